//! Boards to play on, two of each.

use super::page::{BODY, GUTTER, PANEL, SMALL, blank};
use crate::diagram::{View, has_grid};
use crate::game::Game;
use crate::print::board::{BoardPicture, Strokes};
use crate::print::picture::{GREY, Picture, Rect};
use crate::say;

const PADDING: f64 = 9.0;
const TITLE_HEIGHT: f64 = 24.0;
/// A tile that a child can cross out with a blunt pencil.
pub(super) const CELL: f64 = 36.0;
const COMFORTABLE_FONT: f64 = 11.0;
const SMALLEST_FONT: f64 = 6.5;
pub(super) const GAP: f64 = 8.0;

/// Whether a board can be read on a page of this width.
pub(super) fn is_legible(game: &Game, view: View, width: f64) -> bool {
    layout(game, view, width).0.font_size() >= SMALLEST_FONT
}

/// Side by side where the tiles stay large, and otherwise one under the other.
pub(super) fn twice(game: &Game, title: &str, view: View, width: f64) -> Vec<Picture> {
    let (board, panel_width) = layout(game, view, width);
    let panel = game_panel(title, &board, panel_width);
    if panel_width == width {
        return vec![panel; 2];
    }
    let mut both = Picture::new(width, panel.height);
    both.place(&panel, (0.0, 0.0));
    both.place(&panel, (panel_width + GUTTER, 0.0));
    vec![both]
}

/// The board in the least room that is comfortable, and the width of its panel.
fn layout(game: &Game, view: View, width: f64) -> (BoardPicture<'_>, f64) {
    let view = if view == View::Grid && !has_grid(game.board()) { View::List } else { view };
    let fit = |(width, height): (f64, f64)| {
        (BoardPicture::within(game, view, (width - 2.0 * PADDING, height), CELL), width)
    };
    let half = (width - GUTTER) / 2.0;
    // A list takes as few lines as it can.
    let heights = if view == View::List { &[CELL, 2.0 * CELL, 170.0][..] } else { &[170.0] };
    let rooms = heights.iter().map(|&height| (half, height)).chain([(width, 260.0)]);
    let comfortable = rooms.map(fit).find(|(board, _)| board.font_size() >= COMFORTABLE_FONT);
    comfortable.unwrap_or_else(|| fit((width, 580.0)))
}

fn game_panel(title: &str, board: &BoardPicture, width: f64) -> Picture {
    let tiles = board.draw(Strokes::Grey);
    let mut panel = Picture::new(width, TITLE_HEIGHT + tiles.height + PADDING - 2.0);
    panel.frame(panel.bounds(), 8.0, None, PANEL);
    panel.text((PADDING + 2.0, 14.0), title, BODY.bold().fitted(title, width - 190.0));
    let right = width - PADDING - 2.0;
    blank(&mut panel, (right - 168.0, 14.0), 76.0, &say!("paper-first-move"), SMALL.colour(GREY));
    blank(&mut panel, (right - 86.0, 14.0), 86.0, &say!("paper-winner"), SMALL.colour(GREY));
    panel.centre(&tiles, Rect::new((0.0, TITLE_HEIGHT), width, tiles.height));
    panel
}
