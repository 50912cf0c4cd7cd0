//! Draws a game on a diagram of its board.

use divisor_nim_engine::{Board, Divisor};

use super::font::Weight;
use super::picture::{Anchor, BLACK, Colour, FAINT, GREY, Pen, Picture, Rect, SHADE, Style, WHITE};
use super::players::Players;
use crate::diagram::{Diagram, View};
use crate::game::{Game, Player};
use crate::words;

/// How crossed-out numbers are marked.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Strokes {
    /// `/` and `\` in the players' colours, with each chosen number's tile outlined.
    Coloured,
    /// The same in grey, for paper.
    Grey,
    /// Faded, whoever took them: a puzzle has no history.
    Faded,
}

impl Strokes {
    /// The colours are the page's `--player-1` and `--player-2`, which a test checks.
    fn colour(self, player: Player) -> Colour {
        match (self, player) {
            (Self::Coloured, Player::One) => Colour(0xb0, 0x3f, 0x12),
            (Self::Coloured, Player::Two) => Colour(0x1c, 0x5d, 0xa0),
            _ => Colour(120, 120, 120),
        }
    }

    /// Draws one player's stroke across `tile`.
    pub fn draw(self, picture: &mut Picture, tile: Rect, player: Player) {
        let (start, end) = if player == Player::One { (0.86, 0.14) } else { (0.14, 0.86) };
        let pen = Pen::new(self.colour(player), tile.height * 0.06);
        picture.line(tile.at(0.14, start), tile.at(0.86, end), pen);
    }
}

/// A game and its layout, ready to draw at any size.
pub(super) struct BoardPicture<'a> {
    game: &'a Game,
    pub diagram: Diagram,
    /// The height of a cell.
    cell: f64,
}

pub(super) const SMALL_LABEL: Style = Style::new(10.5);
/// Around each tile, as a share of a cell's height.
const GAP: f64 = 0.06;

impl<'a> BoardPicture<'a> {
    /// With cells `cell` high, arranged for a room whose width over its height is `aspect`.
    pub fn new(game: &'a Game, view: View, aspect: f64, cell: f64) -> Self {
        Self { game, diagram: Diagram::new(game.board(), view, aspect), cell }
    }

    /// As large as fits the room, with cells at most `cell` high.
    pub fn within(game: &'a Game, view: View, (width, height): (f64, f64), cell: f64) -> Self {
        let mut board = Self::new(game, view, width / height, cell);
        let Diagram { columns, rows, cell_aspect, .. } = board.diagram;
        board.cell = cell.min(width / (columns * cell_aspect)).min(height / rows);
        board
    }

    /// A lattice with its tiles farther apart, as far as `width` allows, to leave room for a pencil.
    pub fn widened(mut self, width: f64) -> Self {
        const MOST: f64 = 1.7;
        let Diagram { columns, tiles, cell_aspect, .. } = &mut self.diagram;
        let factor = MOST.min((width / (self.cell * *cell_aspect) - 1.0) / (*columns - 1.0));
        tiles.iter_mut().for_each(|tile| tile.column *= factor);
        *columns = (*columns - 1.0) * factor + 1.0;
        self
    }

    /// One size for every label, at which the longest fits its tile.
    pub fn font_size(&self) -> f64 {
        let widths = self.diagram.tiles.iter().map(|tile| Weight::Regular.width(&tile.label));
        let room = self.cell * (self.diagram.cell_aspect - 5.0 * GAP);
        (self.cell * 0.46).min(room / widths.fold(0.0, f64::max))
    }

    pub fn draw(&self, strokes: Strokes) -> Picture {
        self.draw_for(&Players::in_order(self.game), strokes)
    }

    pub fn draw_for(&self, players: &Players, strokes: Strokes) -> Picture {
        let Diagram { columns, rows, tiles, edges, layers, .. } = &self.diagram;
        let whole = self.cells(0.0, 0.0, *columns, *rows);
        let mut picture = Picture::new(whole.width, whole.height);
        for layer in layers {
            let frame = self.cells(layer.column, layer.row, layer.columns, layer.rows);
            picture.frame(frame, self.cell * 0.15, None, Pen::new(FAINT, 0.8));
            let strip = self.cells(layer.column, layer.row, layer.columns, layer.label_rows);
            let style = Style::new(strip.height * 0.72).colour(GREY).anchor(Anchor::Middle);
            picture.text(strip.at(0.5, 0.6), &layer.label, style.fitted(&layer.label, strip.width));
        }
        let divisors = self.game.board().divisors();
        for edge in edges {
            // An edge is part of the game for as long as both its ends are.
            let ends = [edge.lower, edge.upper];
            let live = ends.iter().all(|&end| self.game.position().contains(divisors[end]));
            let pen = if live { Pen::new(GREY, 1.3) } else { Pen::new(FAINT, 1.0).dashed(3.0) };
            let [x, y] = edge.start;
            picture.line(
                self.tile(edge.lower).at(x, y),
                self.tile(edge.upper).at(1.0 - x, 1.0 - y),
                pen,
            );
        }
        let style = Style::new(self.font_size()).anchor(Anchor::Middle);
        for index in 0..tiles.len() {
            self.draw_tile(&mut picture, index, style, players, strokes);
        }
        picture
    }

    /// Draws a thick green ring round each of these tiles, on the `picture` of this board.
    pub fn ring(&self, picture: &mut Picture, ringed: &[Divisor]) {
        let pen = Pen::new(Colour(20, 130, 60), self.cell * 0.09);
        for (index, divisor) in self.game.board().divisors().iter().enumerate() {
            if ringed.contains(divisor) {
                picture.frame(self.tile(index), self.cell * 0.13, None, pen);
            }
        }
    }

    fn draw_tile(
        &self,
        picture: &mut Picture,
        index: usize,
        style: Style,
        players: &Players,
        strokes: Strokes,
    ) {
        let (rect, radius) = (self.tile(index), self.cell * 0.13);
        let board = self.game.board();
        let divisor = board.divisors()[index];
        let outline = Pen::new(BLACK, (self.cell * 0.025).max(0.7));
        let turn = self.game.removed_on(divisor).filter(|_| strokes != Strokes::Faded);
        let colour = match turn.and_then(|turn| Some((turn, players.of_move(turn)?))) {
            None if self.game.position().contains(divisor) => {
                live_frame(picture, rect, radius, outline, divisor == board.poison())
            }
            // A game may start from a position, and then nobody took this.
            None => {
                picture.frame(rect, radius, None, Pen::new(FAINT, 0.6).dashed(2.0));
                picture.line(rect.at(0.14, 0.86), rect.at(0.86, 0.14), Pen::new(FAINT, 0.8));
                Colour(140, 140, 140)
            }
            Some((turn, player)) => {
                let chosen = self.game.moves()[turn] == divisor;
                let pen = if chosen {
                    Pen::new(strokes.colour(player), outline.width * 2.2)
                } else {
                    Pen::new(FAINT, outline.width)
                };
                picture.frame(rect, radius, Some(SHADE), pen);
                strokes.draw(picture, rect, player);
                BLACK
            }
        };
        picture.text(rect.centre(), &self.diagram.tiles[index].label, style.colour(colour));
    }

    fn tile(&self, index: usize) -> Rect {
        let tile = &self.diagram.tiles[index];
        self.cells(tile.column, tile.row, 1.0, 1.0).inset(self.cell * GAP)
    }

    fn cells(&self, column: f64, row: f64, columns: f64, rows: f64) -> Rect {
        let width = self.cell * self.diagram.cell_aspect;
        Rect::new((column * width, row * self.cell), columns * width, rows * self.cell)
    }
}

/// Frames a tile that is in play, and returns the colour for its label.
fn live_frame(picture: &mut Picture, rect: Rect, radius: f64, pen: Pen, poison: bool) -> Colour {
    let (fill, ink) = if poison { (BLACK, WHITE) } else { (WHITE, BLACK) };
    picture.frame(rect, radius, Some(fill), pen);
    ink
}

/// A small tile that is in play, apart from any diagram.
pub(super) fn small_tile(picture: &mut Picture, rect: Rect, board: &Board, divisor: Divisor) {
    let ink = live_frame(picture, rect, 2.5, Pen::new(GREY, 0.6), divisor == board.poison());
    let label = words::number(board, divisor);
    let style = SMALL_LABEL.anchor(Anchor::Middle).colour(ink);
    picture.text(rect.centre(), &label, style.fitted(&label, rect.width - 3.0));
}
