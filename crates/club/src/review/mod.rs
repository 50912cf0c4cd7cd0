//! Looking back at a game: a verdict on each move, with its reason in plain words.

mod reasons;
#[cfg(test)]
mod tests;

use divisor_nim_engine::{Budget, Divisor, Outcome, Position, Solution, Solver, Unknown};
use serde::Serialize;

use crate::game::{Game, Player};
use crate::{say, words};

/// Work that is over before anyone notices.
pub(crate) const GLANCE: u64 = Budget::WORK_PER_SECOND / 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Winning,
    /// A win was given away.
    Mistake,
    /// Every move lost.
    NoWin,
    Unknown,
}

impl Verdict {
    /// Judges `taken` in `position`, from what is known of the positions before and after it.
    fn of(
        taken: Divisor,
        position: &Position,
        before: Option<&Solution>,
        after: Option<&Solution>,
    ) -> Self {
        match (before.map(Solution::winning_moves), after.map(Solution::outcome)) {
            (Some([]), _) => Self::NoWin,
            (Some(winning), _) if winning.contains(&taken) => Self::Winning,
            (Some(_), _) => Self::Mistake,
            (None, Some(Outcome::Loss)) => Self::Winning,
            // By strategy stealing there was a win, so a move that loses gave it away.
            (None, Some(Outcome::Win)) if position.top().is_some() => Self::Mistake,
            (None, _) => Self::Unknown,
        }
    }

    /// The verdict as a heading.
    pub fn label(self) -> String {
        match self {
            Self::Winning => say!("verdict-winning"),
            Self::Mistake => say!("verdict-mistake"),
            Self::NoWin => say!("verdict-no-win"),
            Self::Unknown => say!("verdict-unknown"),
        }
    }
}

/// One move, judged. A list is `None` when it is not known.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewedMove {
    #[serde(rename = "move")]
    pub taken: String,
    pub player: Player,
    pub verdict: Verdict,
    /// Every move that would have won at this turn.
    pub winning_moves: Option<Vec<String>>,
    /// Every winning reply to the move that was made.
    pub refutations: Option<Vec<String>>,
    /// Why, in sentences. It names no better move, so that one can still be looked for.
    #[serde(skip)]
    pub reason: String,
    /// The reason without its plan.
    #[serde(skip)]
    pub caption: String,
    /// The move, as people read it.
    #[serde(skip)]
    pub name: String,
    /// After a mistake, a sentence that names the moves that would have won.
    #[serde(skip)]
    pub better: Option<String>,
}

/// A whole game, judged: the JSON of `review`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Review {
    pub n: String,
    pub winner: Option<Player>,
    pub moves: Vec<ReviewedMove>,
    /// Why each verdict or list that is missing is not known.
    #[serde(skip)]
    pub unknowns: Vec<Unknown>,
}

impl Review {
    pub fn new(game: &Game, solver: &Solver, budget: &Budget) -> Self {
        let board = game.board();
        let positions: Vec<Position> = game.positions().collect();
        let solved = if game.moves().is_empty() {
            Vec::new()
        } else {
            solve_all(&positions, solver, budget)
        };
        let mut unknowns = Vec::new();
        let mut moves = Vec::new();
        for (index, &taken) in game.moves().iter().enumerate() {
            let [before, after] = [index, index + 1].map(|at| solved[at].as_ref().ok());
            let verdict = Verdict::of(taken, &positions[index], before, after);
            let replies = after.map(Solution::winning_moves);
            let replies = replies.or((verdict == Verdict::Winning).then_some(&[]));
            unknowns.extend(solved[index].as_ref().err());
            if replies.is_none() {
                unknowns.extend(solved[index + 1].as_ref().err());
            }
            moves.push(ReviewedMove {
                taken: words::decimal(board, taken),
                name: words::number(board, taken),
                better: before.filter(|_| verdict == Verdict::Mistake).map(|before| {
                    say!("review-better", moves = words::any_of(board, before.winning_moves()))
                }),
                player: Player::of_move(index),
                verdict,
                winning_moves: before.map(|before| words::decimals(board, before.winning_moves())),
                refutations: replies.map(|replies| words::decimals(board, replies)),
                reason: reasons::for_move(verdict, taken, &positions[index + 1], replies),
                caption: reasons::caption(verdict, taken, &positions[index + 1], replies),
            });
        }
        Self { n: words::decimal_whole(board.number()), winner: game.winner(), moves, unknowns }
    }

    /// The story of the game in a sentence: which moves gave a win away.
    pub fn summary(&self) -> String {
        let is = |verdict| move |reviewed: &ReviewedMove| reviewed.verdict == verdict;
        let mistakes =
            self.moves.iter().enumerate().filter(|(_, reviewed)| is(Verdict::Mistake)(reviewed));
        let numbers: Vec<usize> = mistakes.map(|(index, _)| index + 1).collect();
        let unsure = self.moves.iter().any(is(Verdict::Unknown));
        let story = match numbers.as_slice() {
            [] if self.moves.is_empty() => say!("review-no-moves"),
            [] if unsure => say!("review-no-mistake-found"),
            [] => say!("review-no-mistakes"),
            _ => say!("review-turning-points", turns = words::and(&numbers), count = numbers.len()),
        };
        if unsure { say!("review-partly-unknown", story) } else { story }
    }
}

/// Solves the cheap end of the game first, so that it is known even if time runs out. The rest
/// goes from the front, where one table serves every later position.
fn solve_all(
    positions: &[Position],
    solver: &Solver,
    budget: &Budget,
) -> Vec<Result<Solution, Unknown>> {
    let glance = budget.clone().work(GLANCE);
    let ending: Vec<Solution> =
        positions.iter().rev().map_while(|position| solver.solve(position, &glance).ok()).collect();
    let opening =
        solver.solve_all(&positions[..positions.len() - ending.len()], budget).into_iter();
    opening.chain(ending.into_iter().rev().map(Ok)).collect()
}
