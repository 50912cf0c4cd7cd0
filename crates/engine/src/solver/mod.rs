//! The solver: stored answers first, then the cheapest exact method.

mod batch;
mod blocks;
mod checkpoint;
mod closed_form;
mod cross_check;
mod cut;
mod down_sets;
mod family;
mod listing;
mod meter;
mod outline;
mod packed_values;
mod parts;
mod plan;
mod relay;
mod search;
mod sieve;
mod staircases;
mod survey;
mod sweep;
mod table;
mod table_cache;
#[cfg(test)]
mod tests;
mod thin;
mod threads;
mod valuation;
mod vector;

use std::sync::Arc;

pub use self::family::Family;
pub use self::listing::{Listed, Listing, Positions};
use self::outline::{Cell, Outline};
use self::plan::{Goal, Plan};
use self::survey::Breadth;
use self::table_cache::{CachedTable, TableCache};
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
    cache: TableCache,
}

impl Solver {
    /// A solver that keeps up to 256 MiB of tables.
    pub fn new() -> Self {
        Self::with_cache(256 << 20)
    }

    /// A solver that keeps up to this many bytes of tables, apart from any solve's [`Budget`].
    pub fn with_cache(bytes: u64) -> Self {
        Self { cache: TableCache::new(bytes) }
    }

    /// Solves a position, using the atlas, a closed form or a kept table where one applies.
    pub fn solve(&self, position: &Position, budget: &Budget) -> Result<Solution, Unknown> {
        self.find(position, &self.for_one(position, budget)).map(|found| found.solution)
    }

    /// Solves positions in order, such as those of a game, or one and all that it leads to.
    ///
    /// One that can arise from an earlier one is read from that one's table, even where it would
    /// be refused alone: a part can cost more than a symmetric whole. The others share the
    /// budget's work. As with [`solve`](Self::solve), what was solved before changes no refusal.
    pub fn solve_all(
        &self,
        positions: &[Position],
        budget: &Budget,
    ) -> Vec<Result<Solution, Unknown>> {
        let mut budget = budget.unsaved();
        // Only the last table is held, so that memory stays within the budget.
        let mut last: Option<(Outline, Arc<CachedTable>)> = None;
        let mut solve = |position: &Position| {
            let holds = |(whole, _): &&(Outline, _)| whole.part(position).is_some();
            if let Some((_, cached)) = last.as_ref().filter(|_| is_piled(position)).filter(holds) {
                let part = cached.root.part(position).expect("a part of a part is a part");
                return Ok(stored(position).unwrap_or_else(|| looked_up(position, cached, &part)));
            }
            last = None;
            let found = self.find(position, &budget);
            let found =
                found.inspect_err(|_| budget.work -= parts::work_to_refuse(position, &budget))?;
            budget.work -= found.work;
            last = found.table.map(|cached| (Outline::of(position), cached));
            Ok(found.solution)
        };
        positions.iter().map(&mut solve).collect()
    }

    /// The budget of a call that solves one position, and whose table only the cache might want.
    fn for_one(&self, position: &Position, budget: &Budget) -> Budget {
        if position.board().is_chosen() {
            return budget.unsaved();
        }
        Budget { table_bytes: self.cache.capacity(), ..budget.clone() }
    }

    fn find(&self, position: &Position, budget: &Budget) -> Result<Found, Unknown> {
        if position.board().is_chosen() && position.remaining_count() > 0 {
            return parts::find(self, position, budget);
        }
        if let Some(solution) = stored(position) {
            return Ok(Found { solution, table: None, work: 0 });
        }
        let plan = Self::plan_if_limited(position, Goal::Outcome, budget)?;
        let work = plan.as_ref().map_or(0, |plan| plan.estimate.work);
        let leaves_table = plan.as_ref().is_none_or(Plan::leaves_table);
        let (solution, table) = match self.cache.find(position, |_| true) {
            Some((cached, part)) => (looked_up(position, &cached, &part), Some(cached)),
            None => {
                let plan = plan.map_or_else(|| Plan::best(position, Goal::Outcome, budget), Ok)?;
                self.run(position, plan, budget)?
            }
        };
        Ok(Found { solution, table: table.filter(|_| leaves_table), work })
    }

    /// Under a limit on work a position is sized before any kept table is tried, so that whether
    /// it is answered does not depend on what was solved before.
    fn plan_if_limited(
        position: &Position,
        goal: Goal,
        budget: &Budget,
    ) -> Result<Option<Plan>, Unknown> {
        (budget.work < u64::MAX).then(|| Plan::best(position, goal, budget)).transpose()
    }

    /// Solves a position from nothing, and counts the positions that can arise from it.
    pub fn solve_fresh(&self, position: &Position, budget: &Budget) -> Result<Solution, Unknown> {
        if position.remaining_count() == 0 {
            return Ok(after_the_poison());
        }
        let budget = &self.for_one(position, budget);
        if position.board().is_chosen() {
            return parts::solve_fresh(self, position, budget);
        }
        let plan = Plan::best(position, Goal::Outcome, budget)?;
        Ok(self.run(position, plan, budget)?.0)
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
        if position.is_over() {
            return Ok(Values::default());
        }
        if position.board().is_chosen() {
            return parts::values(self, position, &budget.unsaved());
        }
        let plan = Self::plan_if_limited(position, Goal::Values, budget)?;
        let has_values = |cached: &CachedTable| cached.table.values(&cached.root).is_some();
        let values = match self.cache.find(position, has_values) {
            Some((cached, part)) => cached.table.values(&part),
            None => {
                let plan = plan.map_or_else(|| Plan::best(position, Goal::Values, budget), Ok)?;
                let solved = plan.run(budget, Vectors::best())?;
                let values = solved.values;
                self.keep(plan, solved);
                values
            }
        };
        Ok(values.expect("the table was chosen or made for its values"))
    }

    /// What [`solve_fresh`](Self::solve_fresh) would cost on one thread. A solve of minutes
    /// looks at more cuts, and may find a cheaper one.
    pub fn estimate(position: &Position) -> Estimate {
        if position.remaining_count() == 0 {
            return Estimate::new(0.0, 0.0);
        }
        if position.board().is_chosen() {
            return parts::estimate(position);
        }
        let budget = Self::new().for_one(position, &Budget::new().memory(u64::MAX));
        let plans = Plan::list(position, Goal::Outcome, &budget, Breadth::Promising);
        let best =
            plans.ok().and_then(|plans| Some(plans[Plan::choose(&plans, &budget)?].estimate));
        best.unwrap_or(Estimate::new(f64::INFINITY, f64::INFINITY))
    }

    fn run(
        &self,
        position: &Position,
        plan: Plan,
        budget: &Budget,
    ) -> Result<(Solution, Option<Arc<CachedTable>>), Unknown> {
        let solved = plan.run(budget, Vectors::best())?;
        let counts = Some(solved.counts);
        let solution =
            solution(position, &plan.outline, &solved.winning_moves, plan.method(), counts);
        Ok((solution, self.keep(plan, solved)))
    }

    fn keep(&self, plan: Plan, solved: table::Solved) -> Option<Arc<CachedTable>> {
        let (method, counts, table) = (plan.method(), solved.counts, solved.table?);
        let cached = Arc::new(CachedTable { method, root: plan.outline, counts, table });
        self.cache.keep(&cached);
        Some(cached)
    }
}

struct Found {
    solution: Solution,
    /// A table that answers for every part of the position.
    table: Option<Arc<CachedTable>>,
    /// What this counts against a limit on work, even if a kept table spared it.
    work: u64,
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

/// Whether a position has an [`Outline`].
fn is_piled(position: &Position) -> bool {
    position.remaining_count() > 0 && !position.board().is_chosen()
}

/// The answer of the atlas or of a closed form.
fn stored(position: &Position) -> Option<Solution> {
    if position.remaining_count() == 0 {
        return Some(after_the_poison());
    }
    let outline = Outline::of(position);
    if let Some(entry) = outline.is_full().then(|| atlas::find(outline.lengths())).flatten() {
        let moves = entry.winning_exponents();
        return Some(solution(position, &outline, moves, Method::Atlas, Some(entry.counts)));
    }
    let moves = closed_form::winning_moves(&outline)?;
    Some(solution(position, &outline, &moves, Method::ClosedForm, closed_form::counts(&outline)))
}

/// `part` is the position in the box of the table.
fn looked_up(position: &Position, cached: &CachedTable, part: &Outline) -> Solution {
    let moves = part.moves_to(|after| cached.table.is_lost(after));
    solution(
        position,
        part,
        &moves,
        cached.method,
        (*part == *cached.root).then_some(cached.counts),
    )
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
