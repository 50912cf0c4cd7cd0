//! The openings of a family of shapes, such as 3x1..200, from one solve of the largest.

use std::ops::RangeInclusive;

use divisor_nim_engine::{Board, Budget, Family, Position, Solver};

use crate::answer::{Answer, Notation, Wanted};
use crate::game::Game;
use crate::{Result, typed};

/// The rows of a family's table, with the last axis running fastest.
pub struct FamilyTable {
    ranges: Vec<RangeInclusive<u32>>,
    largest: Board,
    next: Option<Vec<u32>>,
    wanted: Wanted,
    source: Source,
    factored: bool,
}

enum Source {
    Undecided,
    /// The atlas and the closed forms, for as long as they know the boards.
    Stored,
    Largest(Family),
    /// The largest board is past the budget, so each is solved alone.
    Each,
}

impl FamilyTable {
    /// Reads a shape in which any axis may be a range.
    pub fn new(shapes: &str, wanted: Wanted) -> Result<Self> {
        let ranges = typed::shapes(shapes)?;
        let ends: Vec<u32> = ranges.iter().map(|range| *range.end()).collect();
        let next = Some(ranges.iter().map(|range| *range.start()).collect());
        let largest = Board::from_shape(&ends)?;
        Ok(Self { ranges, largest, next, wanted, source: Source::Undecided, factored: false })
    }

    /// For a reader who is shown only exponents: long rows then skip their decimals.
    pub fn without_decimals(self, factored: bool) -> Self {
        Self { factored, ..self }
    }

    pub fn largest(&self) -> &Board {
        &self.largest
    }

    /// Whether the next row might take long, so that those before it are worth showing now.
    pub fn may_solve(&self) -> bool {
        !matches!(self.source, Source::Largest(_))
    }

    pub fn next_row(&mut self, budget: &Budget) -> Option<Answer> {
        let shape = self.next.take()?;
        self.next = self.after(&shape);
        let game = Game::new(&Board::from_shape(&shape).expect("it is within the largest"));
        let solver = Solver::with_cache(0);
        let stored = |start: &Position| solver.solve(start, &budget.clone().work(0));
        if matches!(self.source, Source::Undecided) {
            let Wanted { values, fresh } = self.wanted;
            let is_stored = !values && !fresh && stored(&Position::start(&self.largest)).is_ok();
            self.source = if is_stored { Source::Stored } else { self.solve_largest(budget) };
        }
        if matches!(self.source, Source::Stored) {
            match stored(game.position()) {
                Ok(solution) => return Some(Answer::new(&game, Notation::Rows, Ok(solution))),
                Err(_) => self.source = self.solve_largest(budget),
            }
        }
        let Source::Largest(family) = &self.source else {
            return Some(Answer::find(&game, Notation::Rows, self.wanted, &solver, budget));
        };
        let (solution, values) = family.opening(game.board()).expect("it is within the largest");
        let answer = Answer::written(&game, Notation::Rows, Ok(solution), self.factored);
        let answer = Answer { fresh: self.wanted.fresh, ..answer };
        Some(values.into_iter().fold(answer, Answer::with_values))
    }

    fn solve_largest(&self, budget: &Budget) -> Source {
        Solver::family(&self.largest, self.wanted.values, budget)
            .map_or(Source::Each, Source::Largest)
    }

    fn after(&self, shape: &[u32]) -> Option<Vec<u32>> {
        let axis = (0..shape.len()).rfind(|&axis| shape[axis] < *self.ranges[axis].end())?;
        let restarted = self.ranges[axis + 1..].iter().map(|range| *range.start());
        Some(shape[..axis].iter().copied().chain([shape[axis] + 1]).chain(restarted).collect())
    }
}
