//! A small grid of just the numbers in a position, for showing many positions at once.

use divisor_nim_engine::{Board, Position};
use serde::Serialize;

use crate::diagram::{Diagram, Tile, View, close_up};
use crate::limits::at_most;
use crate::{Result, say};

/// The most divisors of an N whose late positions are drawn.
const MAX_DIVISORS: usize = 5_000;

/// From the start of one cell to the next, where a gap parts two layers.
const ACROSS_A_GAP: f64 = 1.35;

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Miniature {
    columns: f64,
    rows: f64,
    cell_aspect: f64,
    /// One for each number left, ascending.
    tiles: Vec<Tile>,
    /// Where the numbers make no grid: the lines of their lattice, between indices of tiles.
    pub edges: Vec<(usize, usize)>,
}

impl Miniature {
    pub fn new(start: &Position, aspect: f64) -> Result<Self> {
        Self::of(start, |board| Diagram::new(board, View::Grid, aspect))
    }

    /// With every row on one line, so that its length can be seen.
    pub fn unwrapped(start: &Position, aspect: f64) -> Result<Self> {
        Self::of(start, |board| Diagram::unwrapped(board, aspect))
    }

    fn of(start: &Position, arrange: impl FnOnce(&Board) -> Diagram) -> Result<Self> {
        let board = start.board();
        at_most(board.divisor_count(), MAX_DIVISORS, |most| {
            say!("backwards-too-many-divisors", most)
        })?;
        let diagram = arrange(board);
        let numbers = start.remaining();
        let place = |tile: usize| numbers.iter().position(|&d| d == board.divisors()[tile]);
        let edges =
            diagram.edges.iter().filter_map(|edge| place(edge.lower).zip(place(edge.upper)));
        let edges = edges.collect();
        let left = diagram.tiles.into_iter().zip(board.divisors());
        let mut tiles: Vec<Tile> =
            left.filter(|(_, d)| start.contains(**d)).map(|(t, _)| t).collect();
        let columns = close_up(tiles.iter_mut().map(|tile| &mut tile.column), ACROSS_A_GAP);
        let rows = close_up(tiles.iter_mut().map(|tile| &mut tile.row), ACROSS_A_GAP);
        Ok(Self { columns, rows, cell_aspect: diagram.cell_aspect, tiles, edges })
    }
}
