//! The screen that sets up a position.

use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::set_up::{SetUp, StartingKeys};
use crate::{Result, limits, say, typed, words};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SetUpRequest {
    /// The game that the screen was opened from.
    n: String,
    moves: Vec<String>,
    mirrored: bool,
    /// The board whose tiles are switched, if it is not the game's.
    board: Option<String>,
    /// Its tiles that are off, counted from 0. Without them, the position is the game's.
    off: Option<Vec<usize>>,
    /// The tile that has just been pressed.
    flip: Option<usize>,
    /// Whether the second seat is to move.
    second: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SetUpAnswer {
    board: String,
    off: Vec<usize>,
    message: String,
    start: Option<StartingKeys>,
}

pub(super) fn set_up(request: SetUpRequest) -> Result<SetUpAnswer> {
    let SetUpRequest { n, moves, mirrored, board, off, flip, second } = request;
    let playable = |text: &str| {
        let board = typed::any_board(text, mirrored)?;
        limits::check_playable(&board).map(|()| board)
    };
    let mut set_up = match off {
        Some(off) => SetUp::new(&playable(&board.unwrap_or(n))?, &off),
        None => {
            let origin = board.and_then(|text| playable(&text).ok());
            SetUp::of(Game::replay(&playable(&n)?, &moves)?.position(), origin)?
        }
    };
    let refused = flip.is_some_and(|tile| !set_up.flip(tile));
    let (board, start) = (set_up.board(), set_up.start(second));
    let poison = words::number(board, board.poison());
    let message = match start {
        _ if refused => say!("set-up-poison-stays", poison),
        None => say!("set-up-too-few", poison),
        Some(_) => say!("set-up-task", mirrored, count = set_up.left().len()),
    };
    Ok(SetUpAnswer { board: typed::board_form(board), off: set_up.off(), message, start })
}
