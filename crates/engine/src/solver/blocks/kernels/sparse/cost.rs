//! What the sparse kernel is expected to cost on one block.

use super::entry::PAGE;
use super::streamed;
use crate::solver::blocks::cuts::BlockSize;
use crate::solver::blocks::kernels::cost::{
    BlockCost, column_bytes, frame_bytes, move_bytes, strips,
};
use crate::solver::blocks::kernels::lanes::LANES;

/// Starting and finishing a strip, and a block.
const STRIP: f64 = 1_500.0;
/// Grouping one move of a row with others, and finding the row that it leads to.
const ROW_MOVE: f64 = 6.0;
/// One vector operation on a column, while a strip's columns fit in the second-level cache.
const VECTOR: f64 = 0.3;
/// The bytes in a strip at which vector operations cost twice that.
const CACHE: f64 = 1_000_000.0;
/// Settling a column of a strip, apart from its moves and lost positions.
const COLUMN: f64 = 12.0;
/// Finding and storing a lost position.
const LOST: f64 = 5.0;
/// The share of a row's moves that lead to a row that no other lane has reached first.
const UNSHARED_INSIDE: f64 = 0.6;
const UNSHARED_ACROSS: f64 = 0.2;

pub fn of_block(block: &BlockSize, lost_share: f64, is_exact: bool) -> BlockCost {
    let (rows, columns) = (block.rows.halves, block.columns.halves);
    let listed = move_bytes(block);
    let lost_in_a_row = |columns: f64| rows.min(LANES as f64) * columns * lost_share;
    BlockCost {
        per_column: block.columns.listing,
        per_row: per_row(block, lost_share),
        stored: 2.0 * lost_share * rows * columns + frame_bytes(block, PAGE),
        lists: streamed::bytes(block).filter(|_| is_exact).unwrap_or(listed).min(listed),
        scratch: (columns + block.widest_beyond) * column_bytes(block)
            + 6.0 * lost_in_a_row(columns.min(PAGE as f64))
            + 2.5 * lost_in_a_row(columns)
            + 200_000.0,
    }
}

fn per_row(block: &BlockSize, lost_share: f64) -> f64 {
    let (rows, columns) = (block.rows, block.columns);
    let vector = |columns: f64| VECTOR * (1.0 + (columns * column_bytes(block) / CACHE).min(4.0));
    let (here, beyond) =
        (vector(columns.halves), vector(block.columns_beyond / block.crossings.max(1.0)));
    let per_strip_column = COLUMN + here * (columns.inside + columns.across + block.crossings);
    let strip = STRIP + columns.halves * per_strip_column + beyond * block.columns_beyond;
    let marks_inside = here * UNSHARED_INSIDE * rows.inside * columns.halves;
    let marks_across =
        beyond * UNSHARED_ACROSS * rows.across * block.columns_beyond / block.crossings.max(1.0);
    let lost = lost_share * (LOST * columns.halves + 2.0 * (marks_inside + marks_across));
    rows.listing
        + ROW_MOVE * (rows.inside + rows.across)
        + lost
        + strip * strips(block) / rows.halves
}
