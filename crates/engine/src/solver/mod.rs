//! The solver: stored answers first, then the cheapest exact method.

mod blocks;
mod boxes;
mod down_set;
mod enumerate;
mod family;
mod known;
mod listing;
mod packed_values;
mod partial;
mod plan;
mod poset;
mod run;
mod simd;
mod staircases;
mod sums;
mod sweep;
mod table;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use self::blocks::shared::{SharedSolve, Task};
use self::down_set::{Cell, DownSet};
use self::family::Census;
pub use self::family::Family;
use self::known::cache::{CachedTable, TableCache};
use self::listing::Source;
use self::listing::batch::{Batch, Lister};
pub use self::listing::{Listed, Listing, Positions};
use self::packed_values::PackedValues;
pub use self::partial::{Partial, Seek};
use self::plan::Goal;
use self::run::meter::{Allowance, Meter};
pub(crate) use self::simd::Vectors;
use self::staircases::Staircases;
pub use self::sweep::periodic::{Pattern, Repeats};
use self::table::{Solved, Table};
use crate::solution::Counts;
use crate::{Budget, Estimate, Method, Outcome, Position, Question, Solution, Unknown, Values};

/// A solve of this little work is made even where its answer could be inferred, since it also
/// counts the positions, and leaves a table for the rest of the game.
const QUICK_SOLVE: u64 = Budget::WORK_PER_SECOND / 4;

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
#[derive(Debug)]
pub struct Solver {
    cache: TableCache,
}

/// One call of the solver, about a position that has at least the poison left.
#[derive(Clone, Copy)]
struct Call<'a> {
    cache: &'a TableCache,
    position: &'a Position,
    budget: &'a Budget,
}

/// How the positions of one kind of board are solved.
trait BoardSolver {
    /// An answer that follows from other positions. It leaves no table, and may lack the counts.
    fn inferred(&self, _position: &Position) -> Option<Solution> {
        None
    }

    /// Who wins, if that is known without a solve.
    fn known_outcome(&self, position: &Position) -> Option<(Outcome, Method)> {
        position.top().map(|_| (Outcome::Win, Method::StrategyStealing))
    }

    /// A smaller position with the same nim-value, whose winning moves win this one too.
    fn core(&self, _position: &Position) -> Option<Position> {
        None
    }

    fn find(&self, call: Call) -> Result<Found, Unknown>;

    fn solve_fresh(&self, call: Call) -> Result<Solution, Unknown>;

    fn values(&self, call: Call) -> Result<Values, Unknown>;

    fn nim_value(&self, call: Call) -> Result<u32, Unknown>;

    fn plan(&self, call: Call, question: Question) -> Result<(Method, Estimate), Unknown>;

    /// The most that [`find`](Self::find) can have spent on a position that it then refused.
    fn work_to_refuse(&self, _budget: &Budget) -> u64 {
        0
    }

    /// How many positions can arise, the empty board not included.
    fn count(&self, position: &Position, budget: &Budget) -> Result<f64, Unknown>;

    fn list(&self, position: &Position, goal: Goal, budget: &Budget) -> Result<Source, Unknown>;
}

/// There is none for the empty board.
fn solver_for(position: &Position) -> Option<&'static dyn BoardSolver> {
    let solver: &dyn BoardSolver =
        if position.board().is_chosen() { &sums::Sums } else { &boxes::Boxes };
    (position.remaining_count() > 0).then_some(solver)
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

    /// Solves a position, using the atlas, a formula, a reduction or a kept table where one applies.
    /// Where this gives no answer, [`prove`](Self::prove) still gives what can be known.
    pub fn solve(&self, position: &Position, budget: &Budget) -> Result<Solution, Unknown> {
        let Some(solver) = solver_for(position) else { return Ok(after_the_poison()) };
        let (inferred, budget) = (solver.inferred(position), self.for_one(budget));
        let budget = if inferred.is_some() { budget.unsaved().work(QUICK_SOLVE) } else { budget };
        let found = solver.find(self.call(position, &budget));
        found.map(|found| found.solution).or_else(|why| inferred.ok_or(why))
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
        let mut last: Option<(DownSet, Arc<CachedTable>)> = None;
        let mut solve = |position: &Position| {
            let Some(solver) = solver_for(position) else { return Ok(after_the_poison()) };
            if let Some((_, cached)) = last.as_ref().filter(|last| last.0.part(position).is_some())
            {
                let part = cached.root.part(position).expect("a part of a part is a part");
                return Ok(known::stored(position)
                    .unwrap_or_else(|| boxes::looked_up(position, cached, &part)));
            }
            last = None;
            let found = solver.find(self.call(position, &budget));
            let found = match found {
                Ok(found) => found,
                Err(why) => {
                    budget.work -= solver.work_to_refuse(&budget);
                    return solver.inferred(position).ok_or(why);
                }
            };
            budget.work = budget.work.saturating_sub(found.work);
            last = found.table.map(|cached| (DownSet::of(position), cached));
            Ok(found.solution)
        };
        positions.iter().map(&mut solve).collect()
    }

    fn call<'a>(&'a self, position: &'a Position, budget: &'a Budget) -> Call<'a> {
        Call { cache: &self.cache, position, budget }
    }

    /// The budget of a call that solves one position, and whose table only the cache might want.
    fn for_one(&self, budget: &Budget) -> Budget {
        Budget { table_bytes: self.cache.capacity(), ..budget.clone() }
    }

    /// Solves a position from nothing, and counts the positions that can arise from it.
    pub fn solve_fresh(&self, position: &Position, budget: &Budget) -> Result<Solution, Unknown> {
        let Some(solver) = solver_for(position) else { return Ok(after_the_poison()) };
        solver.solve_fresh(self.call(position, &self.for_one(budget)))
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
        let solver = solver_for(position).filter(|_| !position.is_over());
        solver.map_or(Ok(Values::default()), |solver| solver.values(self.call(position, budget)))
    }

    /// The nim-value alone. It can cost far less than [`values`](Self::values), where it follows
    /// from a reduction, or from the [parts](Position::parts) of chosen numbers.
    ///
    /// ```
    /// use divisor_nim_engine::{Board, Budget, Number, Position, Solver};
    ///
    /// let board = Board::from_numbers([2, 4, 8, 3, 9, 5].map(|n| Number::new(n).unwrap()))?;
    /// let (solver, start) = (Solver::new(), Position::start(&board));
    /// assert_eq!(solver.nim_value(&start.parts()[0], &Budget::new())?, 3);
    /// assert_eq!(solver.nim_value(&start, &Budget::new())?, 3 ^ 2 ^ 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn nim_value(&self, position: &Position, budget: &Budget) -> Result<u32, Unknown> {
        let solver = solver_for(position).filter(|_| !position.is_over());
        solver.map_or(Ok(0), |solver| solver.nim_value(self.call(position, budget)))
    }

    /// The method that would answer a question under a budget, and its cost on one thread. Nothing
    /// is solved or saved, and kept tables are not counted on. If no method fits the budget, this
    /// gives the one to raise the budget for.
    ///
    /// ```
    /// use divisor_nim_engine::{Board, Budget, Method, Position, Question, Solver};
    ///
    /// let start = Position::start(&Board::from_shape(&[15, 15])?);
    /// let plan = |question| Solver::new().plan(&start, question, &Budget::new());
    /// assert_eq!(plan(Question::Moves)?.0, Method::Atlas);
    /// assert!(plan(Question::Values)?.1.work() > plan(Question::FreshMoves)?.1.work());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn plan(
        &self,
        position: &Position,
        question: Question,
        budget: &Budget,
    ) -> Result<(Method, Estimate), Unknown> {
        let Some(solver) = solver_for(position) else {
            return Ok((Method::Search, Estimate::NOTHING));
        };
        let plan = |budget| solver.plan(self.call(position, &self.for_one(budget)), question);
        let Some(inferred) = solver.inferred(position).filter(|_| question == Question::Moves)
        else {
            return plan(budget);
        };
        let quick = budget.unsaved().work(QUICK_SOLVE);
        let solve = plan(&quick).ok().filter(|(_, cost)| cost.fits(&quick).is_ok());
        Ok(solve.unwrap_or((inferred.method, Estimate::NOTHING)))
    }

    /// What [`solve_fresh`](Self::solve_fresh) would cost on one thread, given all the memory that
    /// it wants.
    pub fn estimate(position: &Position) -> Estimate {
        let plan =
            Self::new().plan(position, Question::FreshMoves, &Budget::new().memory(u64::MAX));
        plan.map_or(Estimate::UNBOUNDED, |(_, estimate)| estimate)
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

fn solution(
    position: &Position,
    down_set: &DownSet,
    moves: &[Cell],
    method: Method,
    counts: Option<Counts>,
) -> Solution {
    let board = position.board();
    let mut winning_moves: Vec<_> =
        moves.iter().map(|cell| down_set.divisor(board, cell)).collect();
    board.sort(&mut winning_moves);
    let outcome = if moves.is_empty() { Outcome::Loss } else { Outcome::Win };
    Solution { outcome, winning_moves, method, counts, nim_value: None }
}

fn after_the_poison() -> Solution {
    let (outcome, method, counts) = (Outcome::Win, Method::Search, Some(Counts::default()));
    Solution { outcome, winning_moves: Vec::new(), method, counts, nim_value: None }
}
