//! The hint that a player can ask for during a game.

use divisor_nim_engine::{Budget, Position, Solver};
use serde::Serialize;

use super::THINKING;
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
    /// Every winning move. Empty when there is none, or none is known.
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
        let Ok(solution) = solver.solve(position, &budget.clone().work(THINKING)) else {
            let nudge = say!("hint-too-big");
            return if position.top().is_some() {
                without_moves(nudge, say!("hint-win-unknown"))
            } else {
                without_moves(nudge, say!("hint-ask-later"))
            };
        };
        let winning = solution.winning_moves();
        let Some(after) = winning.first().and_then(|&first| position.play(first).ok()) else {
            return without_moves(say!("hint-lost"), say!("hint-play-small"));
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
