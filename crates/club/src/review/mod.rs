//! Looking back at a game: a verdict on each move, with its reason in plain words.

mod reasons;
#[cfg(test)]
mod tests;

use divisor_nim_engine::{Budget, Divisor, Outcome, Position, Seek, Solution, Solver, Unknown};
use serde::Serialize;

use crate::game::{Game, Player};
use crate::proof::Proof;
use crate::{say, words};

/// Work that is over before anyone notices.
pub(crate) const GLANCE: u64 = Budget::WORK_PER_SECOND / 100;
/// Of the positions that are out of reach, this many share this much work on their single moves.
const PARTLY_PROVED: usize = 100;
const PROVING: u64 = 2 * Budget::WORK_PER_SECOND;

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
    /// Judges `taken` from what is known of the positions before and after it.
    fn of(taken: Divisor, before: &Proof, after: &Proof) -> Self {
        let wins = before.wins(taken).or(after.outcome.map(|reply| reply == Outcome::Loss));
        match (before.outcome, wins) {
            (_, Some(true)) => Self::Winning,
            (Some(Outcome::Loss), _) => Self::NoWin,
            (Some(Outcome::Win), Some(false)) => Self::Mistake,
            _ => Self::Unknown,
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
    /// The winning reply that the reason speaks of.
    #[serde(skip)]
    pub reply: Option<String>,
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
        let proofs = proofs(&positions, &solved, solver, budget);
        let mut unknowns = Vec::new();
        let mut moves = Vec::new();
        for (index, &taken) in game.moves().iter().enumerate() {
            let [before, after] = [index, index + 1].map(|at| &proofs[at]);
            let verdict = Verdict::of(taken, before, after);
            let replies = after.all_winning().or((verdict == Verdict::Winning).then_some(&[]));
            if before.all_winning().is_none() {
                unknowns.extend(solved[index].as_ref().err());
            }
            if replies.is_none() {
                unknowns.extend(solved[index + 1].as_ref().err());
            }
            let reply = after.winning.first().copied();
            moves.push(ReviewedMove {
                taken: words::decimal(board, taken),
                name: words::number(board, taken),
                better: (verdict == Verdict::Mistake && !before.winning.is_empty())
                    .then(|| say!("review-better", moves = words::any_of(board, &before.winning))),
                player: Player::of_move(index),
                verdict,
                winning_moves: before.all_winning().map(|moves| words::decimals(board, moves)),
                refutations: replies.map(|replies| words::decimals(board, replies)),
                reply: reply.map(|reply| words::decimal(board, reply)),
                reason: reasons::for_move(verdict, taken, &positions[index + 1], reply),
                caption: reasons::caption(verdict, taken, &positions[index + 1], reply),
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

/// What is known of each position. Those that were not solved get a search for one winning move.
fn proofs(
    positions: &[Position],
    solved: &[Result<Solution, Unknown>],
    solver: &Solver,
    budget: &Budget,
) -> Vec<Proof> {
    let mut tries = solved.iter().filter(|it| it.is_err()).count().min(PARTLY_PROVED);
    let (budget, any) =
        (budget.clone().work(PROVING / tries.max(1) as u64), Seek::default().any(true));
    let proof = |(position, solved): (_, &Result<Solution, _>)| match solved {
        Ok(solution) => Proof::solved(solution),
        Err(_) if tries == 0 => Proof::nothing(),
        Err(_) => {
            tries -= 1;
            Proof::of(&solver.prove(position, any, &budget))
        }
    };
    positions.iter().zip(solved).map(proof).collect()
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
