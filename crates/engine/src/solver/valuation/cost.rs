//! What a valuation will cost.

use super::saved;
use super::schedule::{GRAIN, SHARES};
use super::table::{BlockValues, Strip};
use crate::solver::checkpoint::Checkpoint;
use crate::solver::cut::{BlockSize, CutSize};
use crate::solver::outline::Outline;
use crate::solver::packed_values::PackedValues;
use crate::solver::threads::{self, Cost};
use crate::{Budget, Estimate};

/// Past this the places of a block's [`Sources`] might not be numbered in 32 bits.
const MOST_SOURCE_BYTES: f64 = 1e10;

pub fn work_per_position(outline: &Outline) -> f64 {
    15.0 + 0.22 * outline.cell_count() as f64
}

/// There is none if the values or the sources would not fit their bits.
pub fn cost(outline: &Outline, size: &CutSize, budget: &Budget) -> Option<Cost> {
    let listing: f64 = size.blocks.iter().map(listing_work).sum();
    let work = size.setup_work + listing + size.computed() * work_per_position(outline);
    let threads = threads::worth_using(budget.threads, work - size.setup_work);

    let mut sources: Vec<f64> = size.blocks.iter().map(source_bytes).collect();
    sources.sort_unstable_by(|a, b| b.total_cmp(a));
    // A list that grows by doubling is copied when it does.
    let held =
        2.0 * sources.iter().take(threads).sum::<f64>() + threads as f64 * threads::OWN_BYTES;
    let sharing = if budget.storage.is_some() { saved::THREADS } else { threads };
    let large = if sharing > 1 { size.computed() / (SHARES * sharing) as f64 } else { f64::MAX };
    let stored: f64 = size.blocks.iter().map(|block| stored_bytes(block, large)).sum();
    let estimate =
        Estimate::new(work, size.setup_bytes + held + stored + saving_bytes(size, threads, budget));
    let fits = sources[0] < MOST_SOURCE_BYTES && outline.cell_count() <= PackedValues::MAX_CELLS;
    fits.then_some(Cost { estimate, threads })
}

fn saving_bytes(size: &CutSize, threads: usize, budget: &Budget) -> f64 {
    if budget.storage.is_none() {
        return 0.0;
    }
    let widest = size.blocks.iter().map(|block| block.columns.halves).fold(0.0, f64::max);
    let strip = (widest + 4.0 * GRAIN as f64) * size_of::<PackedValues>() as f64;
    Checkpoint::bytes(budget.memory, strip as u64) as f64 + threads as f64 * strip
}

fn listing_work(BlockSize { rows, columns, .. }: &BlockSize) -> f64 {
    rows.halves * (500.0 + 4.0 * rows.listing) + columns.halves * columns.listing
}

/// With the buffer that they point into.
fn source_bytes(block: &BlockSize) -> f64 {
    let (rows, columns) = (block.rows, block.columns);
    let fan = rows.across / block.crossings.max(1.0);
    let places = columns.halves * (2.0 + columns.inside + columns.across + rows.across);
    5.0 * (places + fan * block.columns_beyond)
}

/// A block of over `large` positions has its rows sorted.
fn stored_bytes(block: &BlockSize, large: f64) -> f64 {
    let positions = block.rows.halves * block.columns.halves;
    let strips = (positions / GRAIN as f64).ceil().min(block.rows.halves);
    let order = if positions > large { 2.0 * block.rows.halves } else { 0.0 } + 2.0;
    positions * size_of::<PackedValues>() as f64
        + strips * size_of::<Strip>() as f64
        + order * size_of::<u32>() as f64
        + size_of::<BlockValues>() as f64
}
