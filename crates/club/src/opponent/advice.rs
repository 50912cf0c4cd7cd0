//! The hint that a player can ask for during a game.

use divisor_nim_engine::{Budget, Position, Solver};
use serde::Serialize;

use super::THINKING;
use crate::{say, strategy, words};

/// Help in two steps. `nudge` names no move; `tell` and `moves` give the answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Advice {
    pub nudge: String,
    pub tell: String,
    /// Every winning move. Empty when there is none, or none is known.
    pub moves: Vec<String>,
}

impl Advice {
    pub fn new(position: &Position, solver: &Solver, budget: &Budget) -> Self {
        let board = position.board();
        let without_moves = |nudge, tell| Self { nudge, tell, moves: Vec::new() };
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
        let tell = say!(
            "hint-take",
            taken = words::number(board, winning[0]),
            plan = strategy::explain(&after, None),
            others = words::any_of(board, &winning[1..]),
            count = winning.len() - 1,
        );
        Self {
            nudge: say!("hint-can-win", count = removed),
            tell,
            moves: words::decimals(board, winning),
        }
    }
}
