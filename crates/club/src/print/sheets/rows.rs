//! Positions drawn as rows of tiles to count, with boxes for the counts.

use divisor_nim_engine::{Board, Divisor};

use super::page::{BODY, PANEL, SMALL};
use crate::print::board::small_tile;
use crate::print::picture::{Anchor, GREY, Picture, Rect, WHITE};

const CELL: f64 = 27.0;
const BOX: f64 = 24.0;
const HEADS: f64 = 14.0;

pub(super) struct Row {
    pub label: String,
    pub tiles: Vec<Divisor>,
    /// What is written in each box.
    pub boxes: Vec<String>,
}

/// `heads` stand over the columns of boxes.
pub(super) fn draw(page: &mut Picture, room: Rect, board: &Board, rows: &[Row], heads: &[&str]) {
    let pitch = (CELL + 3.0).min((room.height - HEADS) / rows.len() as f64);
    let top = room.centre().1 - (pitch * rows.len() as f64 - HEADS) / 2.0;
    let column = |index: usize| room.x + room.width - BOX * ((heads.len() - index) as f64 - 0.5);
    for (index, head) in heads.iter().enumerate() {
        page.text((column(index), top - HEADS / 2.0), head, SMALL.bold().anchor(Anchor::Middle));
    }
    let left = room.x + rows.iter().map(|row| SMALL.width(&row.label) + 5.0).fold(0.0, f64::max);
    let longest = rows.iter().map(|row| row.tiles.len()).max().unwrap_or(1) as f64;
    let cell = CELL.min(pitch).min((column(0) - 0.75 * BOX - left) / longest);
    for (index, row) in rows.iter().enumerate() {
        let y = top + pitch * (index as f64 + 0.5);
        page.text((room.x, y), &row.label, SMALL.colour(GREY));
        for (place, &divisor) in row.tiles.iter().enumerate() {
            let centre = (left + cell * (place as f64 + 0.5), y);
            small_tile(page, Rect::around(centre, cell, cell).inset(1.2), board, divisor);
        }
        for (place, text) in row.boxes.iter().enumerate() {
            let rect = Rect::around((column(place), y), BOX, pitch);
            page.frame(rect, 0.0, Some(WHITE), PANEL);
            page.text(rect.centre(), text, BODY.anchor(Anchor::Middle));
        }
    }
}
