//! One description of each picture of a board, for the page, SVG and PDF.
//!
//! Everything is measured in cells, from the top left. A tile fills one cell, less whatever gap
//! the renderer leaves. Cells need not be square: [`Diagram::cell_aspect`] suits the labels.

mod grid;
mod lattice;
mod levels;
#[cfg(test)]
mod tests;

use divisor_nim_engine::{Board, Divisor};
use serde::{Deserialize, Serialize};

use crate::words;

/// A way to arrange the divisors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum View {
    /// In ascending order, wrapped like text.
    #[default]
    List,
    /// By exponents, with 1 at the bottom left. The longest chain runs across, so numbers of one
    /// shape get one picture. Further primes make layers side by side.
    Grid,
    /// The Hasse diagram, with 1 at the bottom.
    Lattice,
}

impl View {
    pub const ALL: [Self; 3] = [Self::List, Self::Grid, Self::Lattice];

    pub fn name(self) -> &'static str {
        match self {
            Self::List => "list",
            Self::Grid => "grid",
            Self::Lattice => "lattice",
        }
    }
}

/// Where everything on a board goes.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Diagram {
    pub view: View,
    /// The width, in cells.
    pub columns: f64,
    /// The height, in cells.
    pub rows: f64,
    /// The width of a cell over its height at which the longest label fits well.
    pub cell_aspect: f64,
    /// One for each divisor, in the order of `Board::divisors`.
    pub tiles: Vec<Tile>,
    /// Lattice only.
    pub edges: Vec<Edge>,
    /// Grids of three or more primes only.
    pub layers: Vec<Layer>,
    /// What a step along each prime means. Empty for the list, and for a lattice with gaps.
    pub axes: Vec<Axis>,
}

/// The place of one divisor.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tile {
    /// In decimal.
    pub value: String,
    /// What to print: the value, or its prime factors when it is long.
    pub label: String,
    /// The left side of its cell.
    pub column: f64,
    /// The top of its cell.
    pub row: f64,
}

/// Joins a number to a multiple with no other number of the board between.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Edge {
    /// An index into the tiles.
    pub lower: usize,
    /// An index into the tiles.
    pub upper: usize,
    /// An index into the axes, or 0 where there are none.
    pub axis: usize,
    /// Where it leaves the lower tile, in shares of that tile's width and height from its top left.
    /// It meets the upper tile at the opposite point, and so never passes behind a third.
    pub start: [f64; 2],
}

/// The middle of a tile's top side, as [`Edge::start`].
const TOP: [f64; 2] = [0.5, 0.0];

/// The frame around one layer of a grid. It takes in a strip above the tiles for the label.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Layer {
    /// What the first layer is multiplied by to give this one, such as `×5`.
    pub label: String,
    pub column: f64,
    pub row: f64,
    pub columns: f64,
    pub rows: f64,
    /// The height of the label's strip.
    pub label_rows: f64,
}

/// One entry of a picture's key.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Axis {
    /// Such as `×2`.
    pub label: String,
    pub step: Step,
}

/// How a picture shows multiplying by one prime.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Step {
    Right,
    Up,
    Layer,
    Edge,
}

impl Diagram {
    /// Arranges `board` to suit a room whose width over its height is `aspect`.
    ///
    /// A board that [has no grid](has_grid) gets its lattice instead. The caller bounds the number
    /// of divisors, since only it knows how many it can show.
    pub fn new(board: &Board, view: View, aspect: f64) -> Self {
        Self::arranged(board, view, aspect, true)
    }

    /// The grid with every row on one line, however long that is.
    pub fn unwrapped(board: &Board, aspect: f64) -> Self {
        Self::arranged(board, View::Grid, aspect, false)
    }

    fn arranged(board: &Board, view: View, aspect: f64, may_wrap: bool) -> Self {
        let view = if view == View::Grid && !has_grid(board) { View::Lattice } else { view };
        let tiles: Vec<Tile> = board
            .divisors()
            .iter()
            .map(|&divisor| Tile {
                value: board.value(divisor).to_string(),
                label: words::number(board, divisor),
                column: 0.0,
                row: 0.0,
            })
            .collect();
        let longest = tiles.iter().map(|tile| tile.label.chars().count()).max();
        let cell_aspect = (0.4 + 0.2 * longest.unwrap_or(1) as f64).clamp(1.0, 3.0);
        let mut diagram = Self {
            view,
            columns: 0.0,
            rows: 0.0,
            cell_aspect,
            tiles,
            edges: Vec::new(),
            layers: Vec::new(),
            axes: Vec::new(),
        };
        let room = Room(aspect.clamp(0.1, 20.0) / cell_aspect);
        match view {
            View::List => diagram.arrange_list(room),
            View::Grid => grid::arrange(&mut diagram, &Chains::of(board), room, may_wrap),
            View::Lattice if cells(board) > board.divisor_count() => {
                levels::arrange(&mut diagram, board, room)
            }
            View::Lattice => lattice::arrange(&mut diagram, &Chains::of(board), room),
        }
        diagram
    }

    fn arrange_list(&mut self, room: Room) {
        let count = self.tiles.len();
        // A full rectangle looks better than a ragged one, and is worth slightly smaller tiles.
        let columns = best(1..=count, |&columns| {
            let ragged = columns * count.div_ceil(columns) - count;
            let neatness = if ragged == 0 { 1.15 } else { 1.0 };
            room.cell_size(columns as f64, count.div_ceil(columns) as f64) * neatness
        })
        .unwrap_or(1);
        let rows = count.div_ceil(columns);
        let columns = count.div_ceil(rows);
        for (index, tile) in self.tiles.iter_mut().enumerate() {
            tile.column = (index % columns) as f64;
            tile.row = (index / columns) as f64;
        }
        self.columns = columns as f64;
        self.rows = rows as f64;
    }
}

/// Whether the grid is worth showing: chosen numbers leave gaps in that of their least common
/// multiple, and with too many gaps it shows nothing.
pub fn has_grid(board: &Board) -> bool {
    let cells_per_tile = if board.shape().len() <= 2 { 4 } else { 2 };
    cells(board) <= cells_per_tile * board.divisor_count()
}

/// The rows of a board's grid, layer by layer. Layers, rows and the numbers in a row are each
/// counted from the number that loses.
pub fn rows(board: &Board) -> Vec<Vec<Vec<Divisor>>> {
    let chains = Chains::of(board);
    let poison = board.divisors().iter().position(|&d| d == board.poison()).unwrap_or(0);
    // How far a tile is from the poison along each chain, with the longest chain last.
    let place = |exponents: &Vec<usize>| -> Vec<usize> {
        let steps = exponents.iter().zip(&chains.exponents[poison]);
        steps.map(|(own, poison)| own.abs_diff(*poison)).rev().collect()
    };
    let mut tiles: Vec<(Vec<usize>, Divisor)> =
        chains.exponents.iter().map(place).zip(board.divisors().iter().copied()).collect();
    tiles.sort_by(|a, b| a.0.cmp(&b.0));
    let alike_but_for = |last: usize| {
        let kept = chains.lengths.len().saturating_sub(last);
        move |a: &(Vec<usize>, Divisor), b: &(Vec<usize>, Divisor)| a.0[..kept] == b.0[..kept]
    };
    let layer = |tiles: &[(Vec<usize>, Divisor)]| -> Vec<Vec<Divisor>> {
        let rows = tiles.chunk_by(alike_but_for(1));
        rows.map(|row| row.iter().map(|tile| tile.1).collect()).collect()
    };
    tiles.chunk_by(alike_but_for(2)).map(layer).collect()
}

fn cells(board: &Board) -> usize {
    board.shape().iter().fold(1, |cells, &length| cells.saturating_mul(length as usize))
}

/// The width of a room that is one cell high, in cells.
#[derive(Clone, Copy)]
struct Room(f64);

impl Room {
    fn cell_size(self, columns: f64, rows: f64) -> f64 {
        (self.0 / columns).min(1.0 / rows)
    }
}

/// The option with the highest score, and the last of equals.
fn best<T>(options: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f64) -> Option<T> {
    options.into_iter().max_by(|a, b| score(a).total_cmp(&score(b)))
}

/// A board's chains of prime powers, longest first, without those of length 1.
struct Chains {
    primes: Vec<u64>,
    lengths: Vec<usize>,
    /// For each tile, its exponent in each chain.
    exponents: Vec<Vec<usize>>,
}

impl Chains {
    fn of(board: &Board) -> Self {
        let shape = board.shape();
        let mut order: Vec<usize> = (0..shape.len()).filter(|&axis| shape[axis] > 1).collect();
        order.sort_by_key(|&axis| std::cmp::Reverse(shape[axis]));
        let exponents = board.divisors().iter().map(|&divisor| {
            let exponents = board.exponents(divisor);
            order.iter().map(|&axis| exponents[axis] as usize).collect()
        });
        Self {
            primes: order.iter().map(|&axis| board.primes()[axis]).collect(),
            lengths: order.iter().map(|&axis| shape[axis] as usize).collect(),
            exponents: exponents.collect(),
        }
    }

    fn axes(&self, step: impl Fn(usize) -> Step) -> Vec<Axis> {
        let axis = |(index, prime)| Axis { label: format!("×{prime}"), step: step(index) };
        self.primes.iter().enumerate().map(axis).collect()
    }
}

/// Moves tiles together along one direction, from 0, until none starts more than `pitch` after
/// the one before. Returns the length that they then fill.
pub(crate) fn close_up<'a>(places: impl Iterator<Item = &'a mut f64>, pitch: f64) -> f64 {
    let mut places: Vec<&mut f64> = places.collect();
    places.sort_by(|a, b| a.total_cmp(b));
    let mut previous = places.first().map_or(0.0, |first| **first);
    let mut moved = 0.0;
    for place in places {
        moved += (*place - previous).min(pitch);
        previous = std::mem::replace(place, moved);
    }
    moved + 1.0
}
