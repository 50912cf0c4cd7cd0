//! The calls that solve: the computer's move, a hint, a review and an analysis.

use std::collections::BTreeMap;

use divisor_nim_engine::{Budget, Method, Position, Solver};
use serde::{Deserialize, Serialize};

use super::board::GameRequest;
use crate::game::Game;
use crate::opponent::{self, Advice, Level, Opponent};
use crate::review::{Review, Verdict};
use crate::{Code, Error, Result, say, words};

/// What a review or an analysis may spend on one position. Both show a Stop button.
const STUDY: u64 = 20 * Budget::WORK_PER_SECOND;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ComputerRequest {
    game: GameRequest,
    level: Level,
    /// In decimal.
    seed: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ComputerMove {
    taken: String,
    /// That the move is a guess, or came from the atlas.
    note: Option<String>,
}

pub(super) fn computer(
    request: ComputerRequest,
    solver: &Solver,
    budget: &Budget,
) -> Result<ComputerMove> {
    let game = request.game.playable()?;
    let bad_seed = |_| Error::new(Code::BadRequest, say!("computer-bad-seed"));
    let opponent = Opponent { level: request.level, seed: request.seed.parse().map_err(bad_seed)? };
    let choice = (opponent.choose(game.position(), solver, budget))
        .ok_or_else(|| Error::new(Code::IllegalMove, say!("game-is-over")))?;
    let looked_up = request.level == Level::Perfect && opens_from_atlas(&game, solver, budget);
    Ok(ComputerMove {
        taken: game.board().value(choice.taken).to_string(),
        note: if choice.sure {
            looked_up.then(|| say!("computer-looked-up"))
        } else {
            Some(say!("computer-not-sure"))
        },
    })
}

fn opens_from_atlas(game: &Game, solver: &Solver, budget: &Budget) -> bool {
    let look_up = || solver.solve(game.position(), &budget.clone().work(0));
    game.moves().is_empty() && look_up().is_ok_and(|solution| solution.method() == Method::Atlas)
}

pub(super) fn hint(request: GameRequest, solver: &Solver, budget: &Budget) -> Result<Advice> {
    let game = request.playable()?;
    let mut advice = Advice::new(game.position(), solver, budget);
    if !advice.moves.is_empty() && opens_from_atlas(&game, solver, budget) {
        advice.tell = say!("hint-from-atlas", answer = advice.tell);
    }
    Ok(advice)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GameReview {
    summary: String,
    moves: Vec<JudgedMove>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct JudgedMove {
    taken: String,
    verdict: Verdict,
    label: String,
    /// It names no better move, so that one can still be looked for.
    reason: String,
    /// The winning reply that the reason speaks of, in decimal.
    reply: Option<String>,
}

pub(super) fn review(request: GameRequest, solver: &Solver, budget: &Budget) -> Result<GameReview> {
    let game = request.playable()?;
    let review = Review::new(&game, solver, &budget.clone().work(STUDY));
    let summary = review.summary();
    let moves = review.moves.into_iter().map(|reviewed| JudgedMove {
        taken: reviewed.taken,
        verdict: reviewed.verdict,
        label: reviewed.verdict.label(),
        reason: reviewed.reason,
        reply: reviewed.refutations.into_iter().flatten().next(),
    });
    Ok(GameReview { summary, moves: moves.collect() })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Analysis {
    summary: String,
    /// Every winning move, or null when they are not known.
    winning: Option<Vec<String>>,
    /// For each move, how long the game lasts with best play, that move included. Empty when
    /// that is costly to find.
    moves_left: BTreeMap<String, u32>,
}

pub(super) fn analysis(request: GameRequest, solver: &Solver, budget: &Budget) -> Result<Analysis> {
    let game = request.replay()?;
    let (board, position) = (game.board(), game.position());
    let solution = match solver.solve(position, &budget.clone().work(STUDY)) {
        Ok(solution) => solution,
        Err(_) => {
            let summary = if position.top().is_some() {
                say!("review-win-unknown")
            } else {
                say!("review-too-big")
            };
            return Ok(Analysis { summary, winning: None, moves_left: BTreeMap::new() });
        }
    };
    let winning = solution.winning_moves();
    let mut summary = match (game.ending(), winning) {
        (Some(ending), _) => ending,
        (None, []) => say!("review-all-lose"),
        (None, [only]) => say!("review-only-winner", taken = words::number(board, *only)),
        (None, _) => say!("review-winners", moves = words::all_of(board, winning)),
    };
    if solution.method() == Method::Atlas {
        summary = say!("hint-from-atlas", answer = summary);
    }
    Ok(Analysis {
        summary,
        winning: Some(words::decimals(board, winning)),
        moves_left: moves_left(position, solver, budget).unwrap_or_default(),
    })
}

fn moves_left(
    position: &Position,
    solver: &Solver,
    budget: &Budget,
) -> Option<BTreeMap<String, u32>> {
    opponent::cheap_moves_left(position, solver, budget)?;
    let length = |taken| {
        let after = opponent::cheap_moves_left(&position.play(taken).ok()?, solver, budget)?;
        Some((position.board().value(taken).to_string(), after + 1))
    };
    position.moves().into_iter().map(length).collect()
}
