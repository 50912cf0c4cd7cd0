//! What one block is expected to cost. Work is in nanoseconds on the machine of docs/speed.md, to
//! which each kernel's constants were fitted.

use super::lanes::{self, LANES};
use crate::solver::blocks::cuts::{BlockSize, SideSize};

#[derive(Clone, Copy)]
pub struct BlockCost {
    /// The work of listing one column's moves, and all the work on one row.
    pub per_column: f64,
    pub per_row: f64,
    /// The bytes of its strips, of its moves while it is open, and of a thread that sieves it.
    pub stored: f64,
    pub lists: f64,
    pub scratch: f64,
}

/// The kernels' constants hold for solves that store up to this many bytes. Past that, ever more
/// reads miss the processor's caches, and each doubling adds this share of the work.
const FITTED_BYTES: f64 = 20e6;
const PER_DOUBLING: f64 = 0.1;

pub fn slowed_by_size(mut blocks: Vec<BlockCost>) -> Vec<BlockCost> {
    let stored: f64 = blocks.iter().map(|block| block.stored).sum();
    let slowing = 1.0 + PER_DOUBLING * (stored / FITTED_BYTES).max(1.0).log2();
    for block in &mut blocks {
        block.per_column *= slowing;
        block.per_row *= slowing;
    }
    blocks
}

pub fn strips(block: &BlockSize) -> f64 {
    (block.rows.halves / LANES as f64).ceil()
}

/// The bytes of a block's strips apart from their entries, with this many columns to a page.
pub fn frame_bytes(block: &BlockSize, page: usize) -> f64 {
    4.5 * block.rows.halves * (block.columns.halves / page as f64).ceil() + 200.0 * strips(block)
}

pub fn column_bytes(block: &BlockSize) -> f64 {
    8.0 * lanes::words(block.rows.halves as usize) as f64
}

pub fn move_bytes(block: &BlockSize) -> f64 {
    let each = |side: SideSize| 8.0 + 4.0 * (side.inside + side.across);
    // Lists grow by doubling, but the room that they never touch takes no memory.
    1.25 * block.columns.halves * each(block.columns)
        + 20.0 * block.rows.halves.min(LANES as f64) * each(block.rows)
}
