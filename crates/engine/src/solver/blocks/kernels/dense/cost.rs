//! What the dense kernel is expected to cost on one block.

use super::TILE;
use super::entry::PAGE;
use crate::solver::blocks::cuts::BlockSize;
use crate::solver::blocks::kernels::cost::{
    BlockCost, column_bytes, frame_bytes, move_bytes, strips,
};
use crate::solver::blocks::kernels::lanes::LANES;

/// Scheduling one move of a column.
const COLUMN_MOVE: f64 = 0.5;
/// Finding one page of the row that a move leads to, and unpacking one tile of it.
const LOOK_UP: f64 = 4.0;
const UNPACK: f64 = 1.8;
/// Turning one vector of a tile, and one other operation on a column.
const TURN: f64 = 4.0;
const VECTOR: f64 = 2.0;
/// However few the columns, their moves make about this many batches.
const LEAST_BATCHES: f64 = 12.0;

pub fn of_block(block: &BlockSize, lost_share: f64) -> BlockCost {
    let (rows, columns) = (block.rows, block.columns);
    let bytes_not_zero = 1.0 - (1.0 - lost_share).powi(8);
    let row_bytes = columns.halves * (1.0 / 8.0 + bytes_not_zero) / 8.0;
    BlockCost {
        per_column: columns.listing + COLUMN_MOVE * (columns.inside + columns.across),
        per_row: per_row(block),
        stored: rows.halves * row_bytes + frame_bytes(block, PAGE),
        lists: move_bytes(block) + 8.0 * columns.halves,
        scratch: (columns.halves + block.widest_beyond) * column_bytes(block)
            + 2.5 * rows.halves.min(LANES as f64) * row_bytes
            + 600_000.0,
    }
}

fn per_row(block: &BlockSize) -> f64 {
    let (rows, columns) = (block.rows, block.columns);
    let beyond = block.columns_beyond / block.crossings.max(1.0);
    let reading = rows.inside * read_row(columns.halves) + rows.across * read_row(beyond);
    let batches = tiles(columns.halves) + LEAST_BATCHES.min(columns.halves);
    let turns = 2.0 * (tiles(columns.halves) + batches) + block.crossings * tiles(beyond);
    let width = column_bytes(block) / 64.0;
    let strip = turns * TILE as f64 * TURN * width
        + columns.halves * (columns.inside + columns.across) * VECTOR * width.max(0.5);
    rows.listing + reading + strip * strips(block) / rows.halves
}

fn tiles(columns: f64) -> f64 {
    (columns / TILE as f64).ceil()
}

fn read_row(columns: f64) -> f64 {
    LOOK_UP * (columns / PAGE as f64).ceil() + UNPACK * tiles(columns)
}
