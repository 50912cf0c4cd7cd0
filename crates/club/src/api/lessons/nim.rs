//! Why "nim"?

use divisor_nim_engine::{Budget, Solver};
use serde::Serialize;

use super::same_game::Played;
use crate::game::Game;
use crate::lessons::nim::{BOARDS, Heaps, NimPage, pages};
use crate::{Result, limits};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NimLesson {
    boards: Vec<&'static str>,
    pages: Vec<NimPage>,
}

pub fn lesson((): ()) -> Result<NimLesson> {
    Ok(NimLesson { boards: BOARDS.into(), pages: pages() })
}

pub fn heaps(request: Played, solver: &Solver, budget: &Budget) -> Result<Heaps> {
    let game = Game::from_typed(&request.n, &request.moves, request.mirrored)?;
    limits::check_playable(game.board())?;
    Ok(Heaps::of(&game, solver, budget))
}
