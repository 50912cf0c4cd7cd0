//! The hint that a player can ask for during a game.

use divisor_nim_engine::{Budget, Outcome, Position, Solver};
use serde::Serialize;

use super::THINKING;
use crate::proof::Proof;
use crate::{say, strategy, words};

/// Help in two steps. `nudge` names no move; the other fields give the answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Advice {
    pub nudge: String,
    /// The answer alone, for the page, which draws the plan when it is asked why.
    pub caption: String,
    /// The answer with its plan in words, for the terminal.
    #[serde(skip)]
    pub tell: String,
    /// The moves that are proved to win.
    pub moves: Vec<String>,
}

impl Advice {
    pub fn new(position: &Position, solver: &Solver, budget: &Budget) -> Self {
        let board = position.board();
        let without_moves =
            |nudge, tell: String| Self { nudge, caption: tell.clone(), tell, moves: Vec::new() };
        if position.is_over() {
            return without_moves(say!("game-is-over"), say!("hint-no-move-left"));
        }
        let proof = Proof::for_play(position, THINKING, solver, budget);
        let winning = &proof.winning;
        let Some(after) = winning.first().and_then(|&first| position.play(first).ok()) else {
            return match proof.outcome {
                Some(Outcome::Loss) => without_moves(say!("hint-lost"), say!("hint-play-small")),
                Some(Outcome::Win) => without_moves(say!("hint-too-big"), say!("hint-win-unknown")),
                None => without_moves(say!("hint-too-big"), say!("hint-ask-later")),
            };
        };
        let removed = position.remaining_count() - after.remaining_count();
        let taken = words::number(board, winning[0]);
        let (others, count) = (words::any_of(board, &winning[1..]), winning.len() - 1);
        let plan = strategy::explain(&after, None);
        Self {
            nudge: say!("hint-can-win", count = removed),
            caption: say!("hint-take", taken, others, count),
            tell: say!("hint-take-with-plan", taken, plan, others, count),
            moves: words::decimals(board, winning),
        }
    }
}
