//! What the page draws of Build a board.

use serde::Serialize;

use super::{Builder, Starter, place, starters};
use crate::lessons::lesson::{OtherWork, other_work};
use crate::lessons::saved::Saved;
use crate::{typed, words};

/// Characters of another board's numbers that fit on a phone.
const NAME_LENGTH: usize = 36;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BuildView {
    /// The board, for other calls.
    n: String,
    /// The board, for a link.
    numbers: String,
    chosen: Vec<String>,
    new_tile: Option<String>,
    starters: Vec<Starter>,
    pub others: Vec<OtherWork>,
    can_add: bool,
    can_remove: bool,
    can_play: bool,
    can_undo: bool,
    can_redo: bool,
}

impl BuildView {
    pub(super) fn of(Builder { boards, drawing, new_tile }: &Builder, saved: &Saved) -> Self {
        let board = drawing.board();
        let name = |numbers: &str| Some(words::clipped(&numbers.replace(',', ", "), NAME_LENGTH));
        Self {
            n: typed::board_form(board),
            numbers: boards.now().clone(),
            chosen: words::decimals(board, drawing.chosen()),
            new_tile: new_tile.as_ref().map(ToString::to_string),
            starters: starters(),
            others: other_work(saved, &place(), ("numbers", boards.now()), name),
            can_add: !drawing.is_full(),
            can_remove: !drawing.removable().is_empty(),
            can_play: board.divisor_count() > 1,
            can_undo: boards.can_undo(),
            can_redo: boards.can_redo(),
        }
    }
}
