//! The calls that solve: the computer's move, a hint, "Why?", a review and an analysis.

use std::collections::BTreeMap;

use divisor_nim_engine::{Budget, Outcome, Position, Seek, Solver};
use serde::{Deserialize, Serialize};

use super::board::GameRequest;
use crate::opponent::{self, Advice, Level, Opponent};
use crate::proof::Proof;
use crate::review::{Review, Verdict};
use crate::strategy::{self, Slide};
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
    /// That the move is a guess.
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
    Ok(ComputerMove {
        taken: game.board().value(choice.taken).to_string(),
        note: (!choice.sure).then(|| say!("computer-not-sure")),
    })
}

pub(super) fn hint(request: GameRequest, solver: &Solver, budget: &Budget) -> Result<Advice> {
    Ok(Advice::new(request.playable()?.position(), solver, budget))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Explanation {
    slides: Vec<Slide>,
}

/// Why the last move of `request` wins. A hint or a review has said that it does.
pub(super) fn why(request: GameRequest, solver: &Solver, budget: &Budget) -> Result<Explanation> {
    Ok(Explanation { slides: strategy::slides(request.playable()?.position(), solver, budget) })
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
    caption: String,
    /// The winning reply that the caption speaks of, in decimal.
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
        caption: reviewed.caption,
        reply: reviewed.reply,
    });
    Ok(GameReview { summary, moves: moves.collect() })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Analysis {
    summary: String,
    /// The moves that are proved to win.
    winning: Vec<String>,
    /// Those that are proved to lose, or null when all the others do.
    losing: Option<Vec<String>>,
    /// For each move, how long the game lasts with best play, that move included. Empty when
    /// that is costly to find.
    moves_left: BTreeMap<String, u32>,
}

pub(super) fn analysis(request: GameRequest, solver: &Solver, budget: &Budget) -> Result<Analysis> {
    let game = request.replay()?;
    let (board, position) = (game.board(), game.position());
    let proof = Proof::of(&solver.prove(position, Seek::default(), &budget.clone().work(STUDY)));
    let winning = &proof.winning[..];
    let summary = match (game.ending(), winning) {
        (Some(ending), _) => ending,
        (None, []) => match proof.outcome {
            Some(Outcome::Loss) => say!("review-all-lose"),
            Some(Outcome::Win) => say!("review-win-unknown"),
            None => say!("review-too-big"),
        },
        _ if proof.losing.is_some() => {
            say!("review-some-winners", moves = words::any_of(board, winning))
        }
        (None, [only]) => say!("review-only-winner", taken = words::number(board, *only)),
        (None, _) => say!("review-winners", moves = words::all_of(board, winning)),
    };
    Ok(Analysis {
        summary,
        winning: words::decimals(board, winning),
        losing: proof.losing.as_ref().map(|losing| words::decimals(board, losing)),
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
