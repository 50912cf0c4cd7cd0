//! The openings of a family of shapes, such as 3x1..200.
//!
//! One solve of the largest board answers for them all. If that is past the budget, the largest
//! part that fits is solved instead, and then another part for the first board that it leaves out.

use std::ops::RangeInclusive;

use divisor_nim_engine::{Board, Budget, Family, Position, Solver, Unknown};

use crate::answer::{Answer, Notation, Wanted};
use crate::game::Game;
use crate::{Result, typed, words};

/// A limit on work stands for a clock, and is several times what there is time for. So the parts
/// grow in steps, with these fractions of it, and the rows of each come before the next is begun.
/// Otherwise a family that just ran out of time would give no row at all.
const STEPS: [u64; 5] = [128, 32, 8, 2, 1];
/// A whole family within this fraction needs no steps.
const SURELY_IN_TIME: u64 = 32;

/// Adds to a budget the checkpoint that has this name.
pub type Saving = Box<dyn Fn(&str, &Budget) -> Budget + Send>;

/// The rows of a family's table, with the last axis running fastest.
pub struct FamilyTable {
    ranges: Vec<RangeInclusive<u32>>,
    largest: Board,
    next: Option<Vec<u32>>,
    wanted: Wanted,
    factored: bool,
    saving: Option<Saving>,
    /// Whether the atlas and the formulas come first. They do unless the whole family is solved.
    looks_up: Option<bool>,
    parts: Vec<Family>,
    /// After a part outgrew its memory, the next may take only this much work.
    most_work: u64,
}

impl FamilyTable {
    /// Reads a shape in which any axis may be a range.
    pub fn new(shapes: &str, wanted: Wanted) -> Result<Self> {
        let ranges = typed::shapes(shapes)?;
        let ends: Vec<u32> = ranges.iter().map(|range| *range.end()).collect();
        Ok(Self {
            largest: Board::from_shape(&ends)?,
            next: Some(ranges.iter().map(|range| *range.start()).collect()),
            ranges,
            wanted,
            factored: false,
            saving: None,
            looks_up: None,
            parts: Vec::new(),
            most_work: u64::MAX,
        })
    }

    /// For a reader who is shown only exponents: long rows then skip their decimals.
    pub fn without_decimals(self, factored: bool) -> Self {
        Self { factored, ..self }
    }

    pub fn saving(self, saving: Option<Saving>) -> Self {
        Self { saving, ..self }
    }

    pub fn has_more(&self) -> bool {
        self.next.is_some()
    }

    /// Whether the next row might take long, so that those before it are worth showing now.
    pub fn may_solve(&self) -> bool {
        self.next.as_ref().is_some_and(|shape| !self.parts.iter().any(|part| part.has(shape)))
    }

    /// A row that is not solved says why. If the checkpoint fails, that is the reason given.
    pub fn next_row(&mut self, budget: &Budget) -> Option<Answer> {
        let shape = self.next.take()?;
        self.next = self.after(&shape);
        let (game, solver) = (Game::new(&board(&shape)), Solver::with_cache(0));
        // Single moves of a board that is out of reach would take the time of the rows after it.
        let budget = &budget.clone().partial_work(0);
        let mut stopped = None;
        if !self.parts.iter().any(|part| part.has(&shape)) {
            if self.looks_up(budget)
                && let Ok(solution) = solver.solve(game.position(), &budget.clone().work(0))
            {
                return Some(Answer::of(&game, Notation::Rows, solution));
            }
            stopped = self.solve_part(&shape, budget).err();
        }
        let Some((solution, values)) = self.parts.iter().find_map(|it| it.opening(game.board()))
        else {
            let budget = &budget.clone().work(if stopped.is_some() { 0 } else { u64::MAX });
            let answer = Answer::find(&game, Notation::Rows, self.wanted, &solver, budget);
            let unknowns = stopped.map_or(answer.unknowns, |why| vec![why]);
            return Some(Answer { unknowns, ..answer });
        };
        let answer = Answer::written(&game, Notation::Rows, Ok(solution), self.factored);
        let answer = Answer { fresh: self.wanted.fresh, ..answer };
        Some(values.into_iter().fold(answer, Answer::with_values))
    }

    fn looks_up(&mut self, budget: &Budget) -> bool {
        let (solver, largest) = (Solver::with_cache(0), Position::start(&self.largest));
        let looks_up = self.looks_up.unwrap_or_else(|| {
            let is_stored = || solver.solve(&largest, &budget.clone().work(0)).is_ok();
            !self.wanted.values && !self.wanted.fresh && (is_stored() || !self.is_whole(budget))
        });
        *self.looks_up.insert(looks_up)
    }

    /// Whether the largest board is to be solved at once.
    fn is_whole(&self, budget: &Budget) -> bool {
        let work = budget.work_limit().map_or(u64::MAX, |work| work / SURELY_IN_TIME);
        self.fits(self.largest.shape(), work, budget)
    }

    /// Solves the largest part that has this board and fits the budget, if any does. It fails only
    /// if the solve is cancelled, or its checkpoint fails.
    fn solve_part(&mut self, shape: &[u32], budget: &Budget) -> std::result::Result<(), Unknown> {
        while let Some(part) = self.part_with(shape, budget) {
            let (budget, board) = (&self.budget_for(&part, budget), &board(&part));
            match Solver::family(board, self.wanted.values, budget) {
                Ok(family) => {
                    self.parts.push(family);
                    break;
                }
                Err(why @ (Unknown::Cancelled | Unknown::Checkpoint { .. })) => return Err(why),
                Err(_) => {
                    let cost = Solver::plan_family(board, self.wanted.values, budget);
                    self.most_work = cost.map_or(0, |cost| cost.work() / 2);
                }
            }
        }
        Ok(())
    }

    fn part_with(&self, shape: &[u32], budget: &Budget) -> Option<Vec<u32>> {
        if self.parts.is_empty() && self.is_whole(budget) {
            return Some(self.largest.shape().to_vec());
        }
        let steps = match budget.work_limit() {
            Some(work) => STEPS.map(|fraction| work / fraction).to_vec(),
            None => vec![u64::MAX],
        };
        let work = steps.into_iter().find(|&work| self.fits(shape, work, budget))?;
        let mut part = shape.to_vec();
        for axis in (0..part.len()).rev() {
            let (mut fitting, mut too_long) = (part[axis], self.ranges[axis].end() + 1);
            while too_long - fitting > 1 {
                // A board that is far too long takes long even to size.
                part[axis] = fitting.midpoint(too_long).min(4 * fitting);
                *(if self.fits(&part, work, budget) { &mut fitting } else { &mut too_long }) =
                    part[axis];
            }
            part[axis] = fitting;
        }
        Some(part)
    }

    /// A checkpoint that fails is found out by solving.
    fn fits(&self, shape: &[u32], work: u64, budget: &Budget) -> bool {
        let budget = self.budget_for(shape, budget).work(work.min(self.most_work));
        let cost = Solver::plan_family(&board(shape), self.wanted.values, &budget);
        matches!(cost, Ok(_) | Err(Unknown::Checkpoint { .. }))
    }

    fn budget_for(&self, shape: &[u32], budget: &Budget) -> Budget {
        let name = format!("family-{}", words::shape(shape));
        self.saving.as_ref().map_or_else(|| budget.clone(), |saving| saving(&name, budget))
    }

    fn after(&self, shape: &[u32]) -> Option<Vec<u32>> {
        let axis = (0..shape.len()).rfind(|&axis| shape[axis] < *self.ranges[axis].end())?;
        let restarted = self.ranges[axis + 1..].iter().map(|range| *range.start());
        Some(shape[..axis].iter().copied().chain([shape[axis] + 1]).chain(restarted).collect())
    }
}

fn board(shape: &[u32]) -> Board {
    Board::from_shape(shape).expect("it is within the largest")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The winning moves of each row, and how many parts were solved.
    fn rows(shapes: &str, budget: &Budget) -> (Vec<Option<Vec<String>>>, usize) {
        let mut table =
            FamilyTable::new(shapes, Wanted { fresh: true, ..Wanted::default() }).unwrap();
        let rows = std::iter::from_fn(|| table.next_row(budget)).map(|row| row.winning_moves);
        (rows.collect(), table.parts.len())
    }

    #[test]
    fn asking_for_more_boards_never_gives_fewer_answers() {
        let (all, parts) = rows("3x2x1..30", &Budget::new());
        assert_eq!((all.iter().flatten().count(), parts), (30, 1));
        for budget in [Budget::new().work(5_000_000), Budget::new().memory(600_000)] {
            let [(some, parts), (more, _)] = ["3x2x1..30", "3x2x1..45"].map(|it| rows(it, &budget));
            let known = some.iter().flatten().count();
            assert!((10..30).contains(&known) && parts <= STEPS.len(), "{known} in {parts}");
            assert!(some[..known] == all[..known] && some == more[..30]);
        }
    }

    #[test]
    fn every_board_that_fits_alone_is_answered_when_several_axes_vary() {
        let (all, budget) = (rows("1..11x1..11", &Budget::new()).0, Budget::new().work(300_000));
        let (some, parts) = rows("1..11x1..11", &budget);
        assert!(parts > 1 && some.contains(&None));
        for (at, (some, all)) in (0..).zip(some.iter().zip(&all)) {
            let start = Position::start(&board(&[at / 11 + 1, at % 11 + 1]));
            assert_eq!(some.is_some(), Solver::new().solve_fresh(&start, &budget).is_ok());
            assert!(some.is_none() || some == all);
        }
    }
}
