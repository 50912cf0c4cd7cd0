//! Settling a position's moves one at a time: first those that are known, and then the cheapest.

use super::{Partial, Seek};
use crate::solver::{BoardSolver, Solver, solver_for};
use crate::{Budget, Divisor, Method, Outcome, Position, Question, Solution, Unknown, bits, grid};

/// On a larger board, only the moves in a box of this many cells at the poison are looked at.
const MOST_MOVES: usize = 4096;
/// The work that any budget gets for looking moves up, and what one takes: for each move, and for
/// each number on the board.
const LOOKING_UP: u64 = Budget::WORK_PER_SECOND / 4;
const MOVE: u64 = 5_000;
const NUMBER: u64 = 4;
/// Moves are solved in rounds. The first takes those that need this much work, and each later round
/// those that need this many times more.
const FIRST_ROUND: u64 = Budget::WORK_PER_SECOND / 250;
const GROWTH: u64 = 4;
/// Sizing a move takes about this much work, and this fraction of the work that its round allows.
const SIZING: u64 = Budget::WORK_PER_SECOND / 500;
const SIZING_SHARE: u64 = 100;

pub struct Prover<'a> {
    solver: &'a Solver,
    position: &'a Position,
    seek: Seek,
    /// The moves, each after those that cross it out, with whether each wins if that is proved.
    moves: Vec<(Divisor, Option<bool>)>,
    /// The position's core, until it is solved.
    core: Option<Position>,
    outcome: Option<(Outcome, Method)>,
}

impl<'a> Prover<'a> {
    /// Settles the moves that need no solve.
    pub fn new(solver: &'a Solver, position: &'a Position, seek: Seek) -> Self {
        let moves = nearest_moves(position).into_iter().map(|taken| (taken, None)).collect();
        let mut prover = Self { solver, position, seek, moves, core: None, outcome: None };
        if seek.fresh {
            prover.outcome = position.top().map(|_| (Outcome::Win, Method::StrategyStealing));
            return prover;
        }
        let kind = prover.kind();
        (prover.core, prover.outcome) = (kind.core(position), kind.known_outcome(position));
        let affordable = LOOKING_UP / (MOVE + NUMBER * position.board().divisor_count() as u64);
        for place in 0..prover.moves.len().min(affordable as usize) {
            if prover.moves[place].1.is_none()
                && let Some((outcome, method)) = kind.known_outcome(&prover.after(place))
            {
                prover.settle(prover.moves[place].0, outcome == Outcome::Loss, method);
            }
        }
        prover
    }

    /// Whether there is nothing more to look for.
    pub fn is_done(&self) -> bool {
        self.is_complete() || (self.seek.any && self.proved(true).next().is_some())
    }

    /// Spends up to `work` on solving what moves leave. It fails only if it is cancelled.
    pub fn solve_moves(&mut self, mut work: u64, budget: &Budget) -> Result<(), Unknown> {
        let mut round = FIRST_ROUND / GROWTH;
        while round < work && !self.is_done() {
            round = round.saturating_mul(GROWTH);
            let budget = budget.unsaved().work(round);
            if let Some(core) = &self.core
                && let Some(solution) = self.solve(core, &mut work, &budget)?
            {
                self.learn_from_core(&solution);
            }
            // A multiple of a refused move leaves still more.
            let mut refused: Vec<Divisor> = Vec::new();
            for place in 0..self.moves.len() {
                let (taken, wins) = self.moves[place];
                if work == 0 || self.is_done() {
                    return Ok(());
                } else if wins.is_none() && !refused.iter().any(|&it| self.removes(it, taken)) {
                    let after = self.after(place);
                    let core = (!self.seek.fresh).then(|| self.kind().core(&after)).flatten();
                    match self.solve(core.as_ref().unwrap_or(&after), &mut work, &budget)? {
                        Some(replies) => self.learn_from_replies(taken, &replies),
                        None => refused.push(taken),
                    }
                }
            }
        }
        Ok(())
    }

    /// `why` is the reason to give if the moves that were sought are not all known.
    pub fn finish(self, why: Unknown) -> Result<Solution, Partial> {
        let [winning, losing] = [true, false].map(|wins| {
            let mut moves: Vec<Divisor> = self.proved(wins).collect();
            self.position.board().sort(&mut moves);
            moves
        });
        if !self.is_complete() {
            let (won_by, unknown) = (self.outcome.map(|it| it.1), (!self.is_done()).then_some(why));
            return Err(Partial { won_by, winning, losing, unknown });
        }
        let (outcome, method) = match self.outcome {
            Some(lost @ (Outcome::Loss, _)) => lost,
            _ if winning.is_empty() => (Outcome::Loss, Method::MoveByMove),
            _ => (Outcome::Win, Method::MoveByMove),
        };
        Ok(Solution { outcome, winning_moves: winning, method, counts: None, nim_value: None })
    }

    fn is_complete(&self) -> bool {
        let has_all = || self.moves.len() + 1 == self.position.remaining_count();
        matches!(self.outcome, Some((Outcome::Loss, _)))
            || (self.moves.iter().all(|(_, wins)| wins.is_some()) && has_all())
    }

    fn proved(&self, wins: bool) -> impl Iterator<Item = Divisor> {
        self.moves.iter().filter(move |it| it.1 == Some(wins)).map(|it| it.0)
    }

    /// Solves a smaller position and pays for it, unless it is past the budget or the `work` left.
    fn solve(
        &self,
        position: &Position,
        work: &mut u64,
        budget: &Budget,
    ) -> Result<Option<Solution>, Unknown> {
        let (solver, budget) = (self.solver, &budget.clone().work(*work));
        let numbers = position.board().divisor_count() as u64;
        let (question, solve): (_, fn(_, _, _) -> _) = match self.seek.fresh {
            true => (Question::FreshMoves, Solver::solve_fresh),
            false => (Question::Moves, Solver::solve),
        };
        let sizing = SIZING + budget.work / SIZING_SHARE;
        let solved = solver.plan(position, question, budget).and_then(|(_, cost)| {
            // A search with only a bound may well need less.
            cost.fits(budget).or_else(|why| if cost.is_bound { Ok(()) } else { Err(why) })?;
            let cost = cost.work.min(budget.work);
            *work = work.saturating_sub(cost + sizing.min(2 * cost));
            solve(solver, position, budget)
        });
        let refusal = if solved.is_err() { sizing } else { 0 };
        *work = work.saturating_sub(refusal + MOVE + 10 * NUMBER * numbers);
        match solved {
            Err(Unknown::Cancelled) => Err(Unknown::Cancelled),
            solved => Ok(solved.ok()),
        }
    }

    /// A move in the core leaves the same reduction, so it wins here exactly if it wins there.
    fn learn_from_core(&mut self, solution: &Solution) {
        let core = self.core.take().expect("the core was solved");
        self.outcome.get_or_insert((solution.outcome, Method::Reduction));
        for &taken in &solution.winning_moves {
            self.settle(taken, true, Method::Reduction);
        }
        for (_, wins) in self.moves.iter_mut().filter(|(taken, _)| core.contains(*taken)) {
            wins.get_or_insert(false);
        }
    }

    /// If `taken` and then a reply leave a lost position, so do the reply and then `taken`.
    fn learn_from_replies(&mut self, taken: Divisor, replies: &Solution) {
        self.settle(taken, replies.outcome == Outcome::Loss, replies.method);
        for &reply in &replies.winning_moves {
            self.settle(reply, self.removes(reply, taken), replies.method);
        }
    }

    /// If one move crosses out another, a move joins what they leave. So at most one of them wins.
    fn settle(&mut self, taken: Divisor, wins: bool, method: Method) {
        let board = self.position.board();
        for (other, verdict) in &mut self.moves {
            if *other == taken {
                *verdict = Some(wins);
            } else if wins && (board.removes(taken, *other) || board.removes(*other, taken)) {
                *verdict = Some(false);
            }
        }
        if wins && self.outcome.is_none_or(|(_, method)| method == Method::StrategyStealing) {
            self.outcome = Some((Outcome::Win, method));
        }
    }

    fn kind(&self) -> &'static dyn BoardSolver {
        solver_for(self.position).expect("the empty board is always solved")
    }

    fn removes(&self, taken: Divisor, other: Divisor) -> bool {
        self.position.board().removes(taken, other)
    }

    fn after(&self, place: usize) -> Position {
        self.position.play(self.moves[place].0).expect("it is a move")
    }
}

/// Every move, or on a large board those in a box at the poison. Each comes after its divisors.
fn nearest_moves(position: &Position) -> Vec<Divisor> {
    let (board, shape) = (position.board(), position.board().shape());
    let mut cells: Vec<usize> = bits::ones(position.cells()).take(MOST_MOVES + 1).collect();
    if cells.len() > MOST_MOVES {
        let corner = |side: u32| shape.iter().map(move |&length| length.min(side));
        let size = |side| corner(side).map(|length| length as usize).product::<usize>();
        let side = grid::reach(MOST_MOVES as u32, |side| size(side + 1) <= MOST_MOVES);
        let corner: Vec<u32> = corner(side).collect();
        cells =
            (0..size(side)).map(|at| grid::cell(shape, grid::coordinates(&corner, at))).collect();
    }
    if !board.is_chosen() {
        // The moves with the fewest prime factors leave the simplest positions.
        cells.sort_by_cached_key(|&cell| grid::coordinates(shape, cell).sum::<u32>());
    }
    let moves = cells.into_iter().skip(1).map(|cell| board.divisor_in(cell));
    moves.filter(|&taken| position.contains(taken)).collect()
}
