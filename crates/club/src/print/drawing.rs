//! One view of one game, with a title and a key.

use serde::Deserialize;

use super::backwards::BackwardsPicture;
use super::board::{BoardPicture, Strokes};
use super::formats::Format;
use super::picture::{GREY, Picture, Rect, Style};
use crate::diagram::{self, Axis, Step};
use crate::game::{self, Game, Player};
use crate::lessons::backwards::{Backwards, MAX_POSITIONS};
use crate::{Code, Error, Result, limits, say, typed, words};

const MAX_DIVISORS: usize = 2_000;
/// Past this a lattice is a thicket.
const MAX_LATTICE_DIVISORS: usize = 256;
const MARGIN: f64 = 24.0;
const CELL: f64 = 56.0;
/// Room for the title over a small board.
const LEAST_WIDTH: f64 = 400.0;

/// What to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PictureView"))]
#[serde(rename_all = "lowercase")]
pub enum View {
    List,
    Grid,
    Lattice,
    /// Every position that can still arise, labelled winning or losing.
    Backwards,
}

/// One view of one game.
#[derive(Clone, Copy)]
pub struct Drawing<'a> {
    pub game: &'a Game,
    pub view: View,
    /// Shows only the position: not who took what, nor which positions are won.
    pub puzzle: bool,
}

impl Drawing<'_> {
    /// As a file that stands alone.
    pub fn file(self, format: Format) -> Result<Vec<u8>> {
        let (picture, title, caption) = self.compose()?;
        let left = words::all_of(self.game.board(), &self.game.position().remaining());
        let left = if left.is_empty() { "nothing" } else { &left };
        Ok(format.write(&picture, &title, &format!("{} Still in play: {left}.", caption.join(" "))))
    }

    pub(super) fn compose(self) -> Result<(Picture, String, Vec<String>)> {
        let board = self.game.board();
        let (body, key) = self.body()?;
        let title = format!("Divisor nim on {}", words::clipped(&typed::board_name(board), 40));
        let rules = words::clipped(&game::instructions(board), 140);
        let story = (!self.puzzle).then(|| story(self.game));
        let caption: Vec<String> = [Some(rules), story, key].into_iter().flatten().collect();

        let width = body.width.max(LEAST_WIDTH);
        let mut picture = Picture::new(width + 2.0 * MARGIN, 0.0);
        picture.text(
            (MARGIN, MARGIN + 10.0),
            &title,
            Style::new(22.0).bold().fitted(&title, width),
        );
        let top = MARGIN + 38.0;
        picture.centre(&body, Rect::new((MARGIN, top), width, body.height));
        let mut y = top + body.height + 16.0;
        if !self.puzzle && self.view != View::Backwards && !self.game.moves().is_empty() {
            for (player, x) in [(Player::One, MARGIN), (Player::Two, MARGIN + 110.0)] {
                Strokes::Coloured.draw(&mut picture, Rect::new((x, y - 3.0), 28.0, 28.0), player);
                picture.text((x + 32.0, y + 11.0), &player.to_string(), Style::new(13.0));
            }
            y += 30.0;
        }
        let style = Style::new(13.0).colour(GREY);
        picture.height = picture.paragraph((MARGIN, y), width, &caption.join("\n"), style) + MARGIN;
        Ok((picture, title, caption))
    }

    /// The picture without its words, and a key to it.
    fn body(self) -> Result<(Picture, Option<String>)> {
        let count = self.game.board().divisor_count();
        limits::at_most(count, MAX_DIVISORS, |most| say!("limit-drawing", most))?;
        let view = match self.view {
            View::List => diagram::View::List,
            View::Grid if diagram::has_grid(self.game.board()) => diagram::View::Grid,
            View::Grid | View::Lattice => diagram::View::Lattice,
            View::Backwards => return draw_backwards(self.game, !self.puzzle),
        };
        if view == diagram::View::Lattice {
            limits::at_most(count, MAX_LATTICE_DIVISORS, |most| say!("limit-lattice", most))?;
        }
        // A short list stays on one line, so that it is not mistaken for a grid.
        let short_list = view == diagram::View::List && count <= 12;
        let board = BoardPicture::new(self.game, view, if short_list { 20.0 } else { 1.8 }, CELL);
        let strokes = if self.puzzle { Strokes::Faded } else { Strokes::Coloured };
        Ok((board.draw(strokes), steps(&board.diagram.axes)))
    }
}

fn story(game: &Game) -> String {
    let state = match game.winner() {
        Some(winner) => format!("{winner} wins."),
        None => format!("{} is to move.", game.to_move()),
    };
    let name = |&taken| words::clipped(&words::number(game.board(), taken), 40);
    let moves = game.moves().iter().map(name).collect::<Vec<_>>().join(", ");
    if moves.is_empty() { state } else { format!("Moves: {moves}. {state}") }
}

/// What the directions of a diagram mean: `Right: ×2. Up: ×3.`
pub(super) fn steps(axes: &[Axis]) -> Option<String> {
    let kinds = [
        (Step::Right, "Right"),
        (Step::Up, "Up"),
        (Step::Layer, "Layers"),
        (Step::Edge, "Up a line"),
    ];
    let sentences = kinds.iter().filter_map(|&(step, name)| {
        let labels = axes.iter().filter(|axis| axis.step == step).map(|axis| &axis.label);
        let labels = words::or(labels);
        (!labels.is_empty()).then(|| format!("{name}: {labels}."))
    });
    (!axes.is_empty()).then(|| sentences.collect::<Vec<_>>().join(" "))
}

fn draw_backwards(game: &Game, solved: bool) -> Result<(Picture, Option<String>)> {
    let position = game.position();
    if position.remaining_count() == 0 {
        let message = "Nothing is left to work backwards from. Leave out the last move.";
        return Err(Error::new(Code::BadRequest, message));
    }
    let graph = Backwards::new(position).ok_or_else(|| {
        let message = format!(
            "More than {MAX_POSITIONS} positions can arise from here, which is too many to draw. \
             Choose a smaller board, or give some moves."
        );
        Error::new(Code::TooLarge, message)
    })?;
    let key = "W: the player to move can win. L: the player to move loses.";
    let arrows = if solved { " A thick arrow is a winning move, and ends at an L." } else { "" };
    Ok((BackwardsPicture::new(&graph, position, solved).draw(), Some(format!("{key}{arrows}"))))
}
