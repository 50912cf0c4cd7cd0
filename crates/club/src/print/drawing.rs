//! One view of one game, with a title and a key.

use divisor_nim_engine::Divisor;
use serde::Deserialize;

use super::backwards::BackwardsPicture;
use super::board::{BoardPicture, Strokes};
use super::formats::Format;
use super::picture::{GREY, Picture, Rect, Style};
use super::players::Players;
use crate::diagram::{self, Axis, Step};
use crate::game::{self, Game};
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

/// What the solver found about the position that is drawn.
#[derive(Clone, Copy)]
pub struct Verdict<'a> {
    /// For the player to move.
    pub wins: bool,
    /// Empty also where they were not looked for.
    pub winning_moves: &'a [Divisor],
}

impl Drawing<'_> {
    /// As a file that stands alone, with Player 1 moving first.
    pub fn file(self, format: Format) -> Result<Vec<u8>> {
        self.file_for(&Players::in_order(self.game), format)
    }

    /// As a file that stands alone, with the players as a screen shows them.
    pub fn file_for(self, players: &Players, format: Format) -> Result<Vec<u8>> {
        self.write(players, None, format)
    }

    /// As [`Self::file`], with the outcome under the title and the winning moves ringed.
    pub fn solved_file(self, verdict: Verdict, format: Format) -> Result<Vec<u8>> {
        self.write(&Players::in_order(self.game), Some(verdict), format)
    }

    fn write(self, players: &Players, verdict: Option<Verdict>, format: Format) -> Result<Vec<u8>> {
        let (picture, title, said) = self.compose(players, verdict)?;
        let left = words::all_of(self.game.board(), &self.game.position().remaining());
        let left = say!("picture-left", left, count = self.game.position().remaining_count());
        Ok(format.write(&picture, &title, &format!("{} {left}", said.join(" "))))
    }

    /// The picture, its title, and the sentences that describe it to a screen reader.
    pub(super) fn compose(
        self,
        players: &Players,
        verdict: Option<Verdict>,
    ) -> Result<(Picture, String, Vec<String>)> {
        let board = self.game.board();
        let (body, key) = self.body(players, verdict.map_or(&[], |it| it.winning_moves))?;
        let title = say!("picture-title", name = words::clipped(&typed::board_name(board), 40));
        let rules = words::clipped(&game::instructions(board), 200);
        let moves = (!self.puzzle).then(|| moves_made(self.game, players)).flatten();
        let caption: Vec<String> = [Some(rules), key, moves].into_iter().flatten().collect();
        let mut said = caption.clone();

        let width = body.width.max(LEAST_WIDTH);
        let mut picture = Picture::new(width + 2.0 * MARGIN, 0.0);
        picture.text(
            (MARGIN, MARGIN + 10.0),
            &title,
            Style::new(22.0).bold().fitted(&title, width),
        );
        let mut top = MARGIN + 38.0;
        if let Some(found) = verdict.map(|verdict| outcome(self.game, verdict)) {
            top = picture.paragraph((MARGIN, top - 6.0), width, &found, Style::new(15.0)) + 12.0;
            said.push(found);
        }
        picture.centre(&body, Rect::new((MARGIN, top), width, body.height));
        let mut y = top + body.height + 16.0;
        let banner = players.banner.iter().filter(|_| !self.puzzle && self.view != View::Backwards);
        // A line for each, so that there is room for any name that the page puts in.
        for (player, words, lit) in banner.flat_map(|banner| banner.lines()) {
            Strokes::Coloured.draw(&mut picture, Rect::new((MARGIN, y - 3.0), 24.0, 24.0), player);
            let style = if lit { Style::new(13.0).bold() } else { Style::new(13.0) };
            picture.text((MARGIN + 30.0, y + 9.0), words, style);
            said.extend(lit.then(|| format!("{words}.")));
            y += 26.0;
        }
        let style = Style::new(13.0).colour(GREY);
        picture.height = picture.paragraph((MARGIN, y), width, &caption.join("\n"), style) + MARGIN;
        Ok((picture, title, said))
    }

    /// The picture without its words, and a key to it.
    fn body(self, players: &Players, ringed: &[Divisor]) -> Result<(Picture, Option<String>)> {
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
        let mut picture = board.draw_for(players, strokes);
        board.ring(&mut picture, ringed);
        Ok((picture, steps(&board.diagram.axes)))
    }
}

fn outcome(game: &Game, Verdict { wins, winning_moves }: Verdict) -> String {
    let (moves, count) = (words::all_of(game.board(), winning_moves), winning_moves.len());
    let found = say!("picture-outcome", wins, moves, count);
    game.ending().filter(|_| game.position().remaining_count() == 0).unwrap_or(found)
}

/// The moves that the players made, if they made any.
fn moves_made(game: &Game, players: &Players) -> Option<String> {
    let made = game.moves().iter().enumerate().filter(|&(turn, _)| players.of_move(turn).is_some());
    let names: Vec<String> =
        made.map(|(_, &taken)| words::clipped(&words::number(game.board(), taken), 40)).collect();
    (!names.is_empty()).then(|| say!("picture-moves", moves = names.join(", ")))
}

/// What the directions of a diagram mean: `Right: ×2. Up: ×3.`
pub(super) fn steps(axes: &[Axis]) -> Option<String> {
    let sentences =
        [Step::Right, Step::Up, Step::Layer, Step::Edge].into_iter().filter_map(|step| {
            let times =
                words::or(axes.iter().filter(|axis| axis.step == step).map(|axis| &axis.label));
            (!times.is_empty()).then(|| match step {
                Step::Right => say!("picture-right", times),
                Step::Up => say!("picture-up", times),
                Step::Layer => say!("picture-layers", times),
                Step::Edge => say!("picture-up-a-line", times),
            })
        });
    (!axes.is_empty()).then(|| sentences.collect::<Vec<_>>().join(" "))
}

fn draw_backwards(game: &Game, solved: bool) -> Result<(Picture, Option<String>)> {
    let position = game.position();
    if position.remaining_count() == 0 {
        let message = say!("picture-nothing-left");
        return Err(Error::new(Code::BadRequest, message));
    }
    let graph = Backwards::new(position).ok_or_else(|| {
        let message = say!("picture-too-many", most = MAX_POSITIONS);
        Error::new(Code::TooLarge, message)
    })?;
    Ok((
        BackwardsPicture::new(&graph, position, solved).draw(),
        Some(say!("picture-labels", solved)),
    ))
}
