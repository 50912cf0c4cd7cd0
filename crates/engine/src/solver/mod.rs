//! The solver: stored answers first, then the cheapest exact method.

mod closed_form;
mod cut;
mod down_sets;
mod meter;
mod outline;
mod plan;
mod search;
mod shelf;
mod sieve;
mod staircases;
mod sweep;
mod table;
#[cfg(test)]
mod tests;
mod twice;
mod valuation;
mod vector;
mod worth;

use self::outline::{Cell, Outline};
use self::plan::{Goal, Plan};
use self::shelf::{Kept, Shelf};
use self::vector::Vectors;
use crate::solution::Counts;
use crate::{Budget, Estimate, Method, Outcome, Position, Solution, Unknown, Values, atlas};

/// Finds every winning move of a position, exactly.
///
/// A solver keeps the tables that it computes, so the later positions of a game, and the same
/// positions of other numbers of the same shape, are answered at once. Threads can share it.
///
/// ```
/// use divisor_nim_engine::{Board, Budget, Position, Solver, Unknown};
///
/// let solver = Solver::new();
/// let start = Position::start(&Board::from_shape(&[5, 3, 2])?);
/// let solution = solver.solve_fresh(&start, &Budget::new())?;
/// assert_eq!((solution.positions(), solution.losing_positions()), (Some(1175), Some(80)));
///
/// let starved = solver.solve_fresh(&start, &Budget::new().memory(100));
/// assert!(matches!(starved, Err(Unknown::Memory { .. })));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    shelf: Shelf,
}

impl Solver {
    /// A solver that keeps up to 256 MiB of tables.
    pub fn new() -> Self {
        Self::with_cache(256 << 20)
    }

    /// A solver that keeps up to this many bytes of tables, apart from any solve's [`Budget`].
    pub fn with_cache(bytes: u64) -> Self {
        Self { shelf: Shelf::new(bytes) }
    }

    /// Solves a position, using the atlas, a closed form or a kept table where one applies.
    pub fn solve(&self, position: &Position, budget: &Budget) -> Result<Solution, Unknown> {
        if position.remaining_count() == 0 {
            return Ok(after_the_poison());
        }
        let outline = Outline::of(position);
        if let Some(entry) = outline.is_full().then(|| atlas::find(outline.lengths())).flatten() {
            let moves = entry.winning_exponents();
            return Ok(solution(position, &outline, moves, Method::Atlas, Some(entry.counts)));
        }
        if let Some(moves) = closed_form::winning_moves(&outline) {
            return Ok(solution(position, &outline, &moves, Method::ClosedForm, None));
        }
        // A table that this budget could not have paid for would make answers depend on history.
        if let Some((kept, outline)) = self.shelf.find(position, |kept| kept.work <= budget.work) {
            let moves = outline.moves_to(|after| kept.table.is_lost(after));
            let counts = (outline == *kept.root).then_some(kept.counts);
            return Ok(solution(position, &outline, &moves, kept.method, counts));
        }
        self.solve_fresh(position, budget)
    }

    /// Solves a position from nothing, and counts the positions that can arise from it.
    pub fn solve_fresh(&self, position: &Position, budget: &Budget) -> Result<Solution, Unknown> {
        if position.remaining_count() == 0 {
            return Ok(after_the_poison());
        }
        let plan = Plan::best(position, Goal::Outcome, budget)?;
        let solved = plan.run(budget, Vectors::best())?;
        let counts = Some(solved.counts);
        let solution =
            solution(position, &plan.outline, &solved.winning_moves, plan.method(), counts);
        self.keep(plan, solved);
        Ok(solution)
    }

    /// The nim-value and the moves left with best play. This costs far more than
    /// [`solve`](Self::solve), in work and in memory.
    ///
    /// ```
    /// use divisor_nim_engine::{Board, Budget, Position, Solver};
    ///
    /// let start = Position::start(&Board::from_shape(&[3, 2])?);
    /// let values = Solver::new().values(&start, &Budget::new())?;
    /// assert_eq!((values.nim_value(), values.moves_left()), (4, 5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn values(&self, position: &Position, budget: &Budget) -> Result<Values, Unknown> {
        const HAS_VALUES: &str = "the table was chosen or made for its values";
        if position.is_over() {
            return Ok(Values::default());
        }
        let suitable =
            |kept: &Kept| kept.work <= budget.work && kept.table.values(&kept.root).is_some();
        if let Some((kept, outline)) = self.shelf.find(position, suitable) {
            return Ok(kept.table.values(&outline).expect(HAS_VALUES));
        }
        let plan = Plan::best(position, Goal::Values, budget)?;
        let solved = plan.run(budget, Vectors::best())?;
        let values = solved.table.as_ref().and_then(|table| table.values(&plan.outline));
        self.keep(plan, solved);
        Ok(values.expect(HAS_VALUES))
    }

    /// What [`solve_fresh`](Self::solve_fresh) would cost on one thread.
    pub fn estimate(position: &Position) -> Estimate {
        if position.remaining_count() == 0 {
            return Estimate::new(0.0, 0.0);
        }
        let plan = Plan::best(position, Goal::Outcome, &Budget::new().memory(u64::MAX));
        plan.map_or(Estimate::new(f64::INFINITY, f64::INFINITY), |plan| plan.estimate)
    }

    fn keep(&self, plan: Plan, solved: table::Solved) {
        if let Some(table) = solved.table {
            self.shelf.keep(Kept {
                method: plan.method(),
                work: plan.estimate.work,
                root: plan.outline,
                counts: solved.counts,
                table,
            });
        }
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

fn solution(
    position: &Position,
    outline: &Outline,
    moves: &[Cell],
    method: Method,
    counts: Option<Counts>,
) -> Solution {
    let board = position.board();
    let mut winning_moves: Vec<_> = moves.iter().map(|cell| outline.divisor(board, cell)).collect();
    board.sort(&mut winning_moves);
    let outcome = if moves.is_empty() { Outcome::Loss } else { Outcome::Win };
    Solution { outcome, winning_moves, method, counts }
}

fn after_the_poison() -> Solution {
    Solution {
        outcome: Outcome::Win,
        winning_moves: Vec::new(),
        method: Method::Search,
        counts: Some(Counts::default()),
    }
}
