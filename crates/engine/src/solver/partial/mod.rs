//! What can be proved about a position that is too large to solve whole.

mod prover;
#[cfg(test)]
mod tests;

use self::prover::Prover;
use super::{QUICK_SOLVE, Solver};
use crate::{Budget, Divisor, Method, Outcome, Position, Question, Solution, Unknown};

/// When any win will do, single moves get this fraction of the work of solving the whole position.
const SHARE_FOR_ANY: u64 = 8;

/// What [`Solver::prove`] looks for: by default every winning move, by any means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Seek {
    any: bool,
    fresh: bool,
}

impl Seek {
    /// Whether to stop at the first winning move that is proved.
    pub fn any(self, any: bool) -> Self {
        Self { any, ..self }
    }

    /// Whether to use no stored answer, as in [`Solver::solve_fresh`].
    pub fn fresh(self, fresh: bool) -> Self {
        Self { fresh, ..self }
    }
}

/// What is proved about a position whose winning moves are not all known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Partial {
    /// How the position is known to be won, if it is.
    won_by: Option<Method>,
    winning: Vec<Divisor>,
    losing: Vec<Divisor>,
    unknown: Option<Unknown>,
}

impl Partial {
    /// Who wins, if that is proved. It is never a loss, since a lost position is solved.
    pub fn outcome(&self) -> Option<Outcome> {
        self.won_by.map(|_| Outcome::Win)
    }

    /// How the outcome was proved.
    pub fn method(&self) -> Option<Method> {
        self.won_by
    }

    /// The moves that are proved to win, ascending. Others may win too.
    pub fn proved_winning(&self) -> &[Divisor] {
        &self.winning
    }

    /// The moves that are proved to lose, ascending. The poison is not listed.
    pub fn proved_losing(&self) -> &[Divisor] {
        &self.losing
    }

    /// Why the rest is not known. There is no reason if [any](Seek::any) win was enough.
    pub fn unknown(&self) -> Option<Unknown> {
        self.unknown
    }
}

impl Solver {
    /// Solves a position, or if that is past the budget, proves what it can about single moves.
    /// It uses the atlas, formulas and reductions, and then solves the cheapest moves first, within
    /// the budget's [partial work](Budget::partial_work).
    ///
    /// ```
    /// use divisor_nim_engine::{Board, Budget, Number, Position, Seek, Solver};
    ///
    /// let board = Board::new(Number::new(720_720)?)?;
    /// let position = Position::start(&board).play(board.divisor(&143u8.into())?)?;
    /// let any = Seek::default().any(true);
    /// let partial = Solver::new().prove(&position, any, &Budget::new()).unwrap_err();
    /// assert_eq!(board.value(partial.proved_winning()[0]), 840u16.into());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn prove(
        &self,
        position: &Position,
        seek: Seek,
        budget: &Budget,
    ) -> Result<Solution, Partial> {
        let solve = if seek.fresh { Self::solve_fresh } else { Self::solve };
        let (mut prover, mut solved) = (None, Ok(()));
        if seek.any {
            if let Ok(solution) = solve(self, position, &budget.unsaved().work(QUICK_SOLVE)) {
                return Ok(solution);
            }
            let prover = prover.insert(Prover::new(self, position, seek));
            if !prover.is_done() {
                solved = prover.solve_moves(self.work_before_whole(position, seek, budget), budget);
            }
            if prover.is_done() {
                // The whole solve is called off, and the answer gives no reason.
                solved = Err(Unknown::Cancelled);
            }
        }
        solved.and_then(|()| solve(self, position, budget)).or_else(|why| {
            let mut prover = prover.unwrap_or_else(|| Prover::new(self, position, seek));
            // A fresh solve is wanted for its counts, which single moves do not give.
            let is_refusal = !matches!(why, Unknown::Cancelled | Unknown::Checkpoint { .. });
            if is_refusal && (seek.any || !seek.fresh) {
                // If this is cancelled, the first refusal still has the advice to follow.
                let _ = prover.solve_moves(budget.partial_work.min(budget.work), budget);
            }
            prover.finish(why)
        })
    }

    /// The work to spend on looking for any win, before a whole solve that is going to be made.
    /// With a checkpoint there is none, since every run would spend it again.
    fn work_before_whole(&self, position: &Position, seek: Seek, budget: &Budget) -> u64 {
        let question = if seek.fresh { Question::FreshMoves } else { Question::Moves };
        match self.plan(position, question, budget) {
            _ if budget.storage.is_some() => 0,
            Ok((_, cost)) if cost.is_bound => QUICK_SOLVE.min(budget.work),
            Ok((_, cost)) if cost.fits(budget).is_ok() => cost.work / SHARE_FOR_ANY,
            _ => 0,
        }
    }
}
