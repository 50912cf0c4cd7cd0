//! What sieving a cut is expected to cost. Work is in nanoseconds on the machine of
//! docs/solver.md, from which the constants were fitted.

use super::lanes::{self, LANES};
use super::store::PAGE;
use crate::Estimate;
use crate::solver::cut::{BlockSketch, Sketch};
use crate::solver::outline::Outline;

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
/// Below this much work, starting a thread costs more than it saves.
const WORTH_A_THREAD: f64 = 1_000_000.0;

pub struct Cost {
    pub estimate: Estimate,
    pub threads: usize,
    /// The memory that does not grow as lost positions are found.
    pub fixed_bytes: u64,
    pub blocks: Vec<BlockCost>,
}

#[derive(Clone, Copy)]
pub struct BlockCost {
    /// Listing one column's moves, and all the work on one row.
    pub per_column: f64,
    pub per_row: f64,
}

/// Each thread may leave this many blocks begun, to have one that is ready.
pub fn most_open(threads: usize) -> usize {
    3 * threads - 2
}

impl Cost {
    pub fn of(sketch: &Sketch, outline: &Outline, threads: usize) -> Self {
        let lost_share = lost_share(outline);
        let blocks: Vec<BlockCost> =
            sketch.blocks.iter().map(|block| block_cost(block, lost_share)).collect();
        let total = |(block, cost): (&BlockSketch, &BlockCost)| {
            block.columns.halves * cost.per_column + block.rows.halves * cost.per_row
        };
        let work = sketch.setup_work + sketch.blocks.iter().zip(&blocks).map(total).sum::<f64>();
        let threads = threads.min((work / WORTH_A_THREAD) as usize).min(blocks.len()).max(1);

        let scratch = |block: &BlockSketch| {
            let lost_in_a_page = block.columns.halves.min(PAGE as f64)
                * block.rows.halves.min(LANES as f64)
                * lost_share;
            (block.columns.halves + block.widest_beyond) * column_bytes(block)
                + 6.0 * lost_in_a_page
        };
        let scratch = sketch.blocks.iter().map(scratch).fold(0.0, f64::max);
        let mut moves: Vec<f64> = sketch.blocks.iter().map(move_bytes).collect();
        moves.sort_by(|a, b| b.total_cmp(a));
        let open: f64 = moves.iter().take(most_open(threads)).sum();
        let fixed = sketch.setup_bytes + threads as f64 * (scratch + 200_000.0) + open;

        let starts = |block: &BlockSketch| {
            4.5 * block.rows.halves * (block.columns.halves / PAGE as f64).ceil() + 200.0
        };
        let store =
            2.0 * lost_share * sketch.computed() + sketch.blocks.iter().map(starts).sum::<f64>();
        Self {
            estimate: Estimate::new(work, fixed + store),
            threads,
            fixed_bytes: fixed as u64,
            blocks,
        }
    }
}

/// A position has about half the cells as moves, and one to three of them win, more with more
/// primes. That fixes the share of positions that are lost. This errs a little high.
fn lost_share(outline: &Outline) -> f64 {
    ((1.8 + 0.72 * outline.lengths().len() as f64) / outline.cell_count() as f64).min(0.5)
}

fn block_cost(block: &BlockSketch, lost_share: f64) -> BlockCost {
    let (rows, columns) = (block.rows, block.columns);
    let vector = |columns: f64| VECTOR * (1.0 + (columns * column_bytes(block) / CACHE).min(4.0));
    let (here, beyond) =
        (vector(columns.halves), vector(block.columns_beyond / block.crossings.max(1.0)));
    let per_strip_column = COLUMN + here * (columns.inside + columns.across + block.crossings);
    let strips = (rows.halves / LANES as f64).ceil();
    let strip = STRIP + columns.halves * per_strip_column + beyond * block.columns_beyond;
    let marks_inside = here * UNSHARED_INSIDE * rows.inside * columns.halves;
    let marks_across =
        beyond * UNSHARED_ACROSS * rows.across * block.columns_beyond / block.crossings.max(1.0);
    let lost = lost_share * (LOST * columns.halves + 2.0 * (marks_inside + marks_across));
    BlockCost {
        per_column: columns.listing,
        per_row: rows.listing
            + ROW_MOVE * (rows.inside + rows.across)
            + lost
            + strip * strips / rows.halves,
    }
}

fn column_bytes(block: &BlockSketch) -> f64 {
    8.0 * lanes::words(block.rows.halves as usize) as f64
}

fn move_bytes(block: &BlockSketch) -> f64 {
    let each = |side: crate::solver::cut::SideSketch| 8.0 + 4.0 * (side.inside + side.across);
    // Lists grow by doubling, but the room that they never touch takes no memory.
    1.25 * block.columns.halves * each(block.columns)
        + 20.0 * block.rows.halves.min(LANES as f64) * each(block.rows)
}
