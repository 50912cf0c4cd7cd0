//! Build a board.

use serde::{Deserialize, Serialize};

use crate::lessons::building::{Changed, Drawing, Starter, pages, starters};
use crate::lessons::page::Page;
use crate::{Result, typed, words};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BuildLesson {
    starters: Vec<Starter>,
    pages: Vec<Page>,
}

pub fn lesson((): ()) -> Result<BuildLesson> {
    Ok(BuildLesson { starters: starters(), pages: pages() })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BuildRequest {
    /// The board, as a link's `numbers` has it.
    numbers: String,
    chosen: Vec<String>,
    change: Option<BuildChange>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum BuildChange {
    Add,
    Remove,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Built {
    /// The board, for other calls.
    n: String,
    /// The board, for a link.
    numbers: String,
    chosen: Vec<String>,
    new_tile: Option<String>,
    message: String,
    can_add: bool,
    can_remove: bool,
    can_play: bool,
}

pub fn build(request: BuildRequest) -> Result<Built> {
    let drawing = Drawing::new(&typed::chosen_board(&request.numbers, false)?, &request.chosen)?;
    let Changed { drawing, new_tile, message } = match request.change {
        Some(BuildChange::Add) => drawing.add()?,
        Some(BuildChange::Remove) => drawing.remove()?,
        None => Changed { message: drawing.prompt(), new_tile: None, drawing },
    };
    let board = drawing.board();
    Ok(Built {
        n: typed::board_form(board),
        numbers: typed::numbers_form(board),
        chosen: words::decimals(board, drawing.chosen()),
        new_tile: new_tile.map(|value| value.to_string()),
        message,
        can_add: !drawing.is_full(),
        can_remove: !drawing.removable().is_empty(),
        can_play: board.divisor_count() > 1,
    })
}
