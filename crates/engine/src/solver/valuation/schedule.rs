//! Sharing the blocks among threads.
//!
//! A block's *level* is one more than the highest of those that it leads to, and likewise a row's
//! within its block. Those of one level do not need each other. So the threads take jobs level by
//! level, and seldom wait. A job is a whole block, or one strip of a large block's rows.

use std::ops::Range;

use super::BATCH;
use crate::Unknown;
use crate::solver::cut::{Block, Cut, Moves, Side};

/// A strip has at least this many positions, if its block has.
pub const GRAIN: usize = 1 << 11;
/// A block is shared if it is over this fraction of one thread's positions.
pub const SHARES: usize = 16;

/// The order in which a block's rows are valued and stored. A row's *slot* is its place in it.
pub struct RowOrder {
    rows: usize,
    /// A strip has two to this power of slots.
    shift: u32,
    /// The row in each slot, and the slot of each row. Both are empty if rows keep their order.
    by_slot: Vec<u32>,
    slots: Vec<u32>,
}

impl RowOrder {
    fn unchanged(block: &Block, grain: usize) -> Self {
        let shift = grain.div_ceil(block.columns).next_power_of_two().ilog2();
        Self { rows: block.rows, shift, by_slot: Vec::new(), slots: Vec::new() }
    }

    /// Sorts the rows by level, unless most levels have just one.
    fn sort(&mut self, levels: Vec<u32>) {
        if 2 * levels.iter().max().map_or(0, |&top| top as usize + 1) > self.rows {
            return;
        }
        self.by_slot = by_level(&levels);
        self.slots = levels;
        (0..).zip(&self.by_slot).for_each(|(slot, &row)| self.slots[row as usize] = slot);
    }

    pub fn strips(&self) -> usize {
        self.rows.div_ceil(1 << self.shift)
    }

    pub fn rows_of(&self, strip: usize) -> impl ExactSizeIterator<Item = usize> {
        let slots = strip << self.shift..self.rows.min((strip + 1) << self.shift);
        slots.map(|slot| self.by_slot.get(slot).map_or(slot, |&row| row as usize))
    }

    /// A row's strip, and its place there.
    #[inline]
    pub fn find(&self, row: usize) -> (usize, usize) {
        let slot = self.slots.get(row).map_or(row, |&slot| slot as usize);
        (slot >> self.shift, slot & ((1 << self.shift) - 1))
    }

    /// The strips of each of the block's jobs.
    pub fn jobs(&self) -> impl Iterator<Item = Range<usize>> + Send + use<> {
        let size = if self.slots.is_empty() { self.strips() } else { 1 };
        (0..self.strips()).step_by(size).map(move |first| first..first + size)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.by_slot[..]) + size_of_val(&self.slots[..])
    }
}

/// An order for each block's rows. `spend` is told of the rows that are listed.
pub fn row_orders(
    cut: &dyn Cut,
    threads: usize,
    grain: usize,
    spend: impl Fn(usize) -> Result<(), Unknown>,
) -> Result<Vec<RowOrder>, Unknown> {
    let positions: usize = cut.blocks().iter().map(|block| block.rows * block.columns).sum();
    let mut orders = Vec::with_capacity(cut.blocks().len());
    for (number, block) in cut.blocks().iter().enumerate() {
        let mut order = RowOrder::unchanged(block, grain);
        let is_large = block.rows * block.columns > positions / (SHARES * threads);
        if threads > 1 && is_large && order.strips() > 1 {
            order.sort(row_levels(cut, number, &spend)?);
        }
        orders.push(order);
    }
    Ok(orders)
}

/// The blocks in an order for the threads to take them in.
pub fn block_order(cut: &dyn Cut, threads: usize) -> Vec<u32> {
    let mut levels = vec![0; cut.blocks().len()];
    if threads > 1 {
        for block in 0..levels.len() {
            let above = cut.crossings(block).into_iter().map(|target| levels[target] + 1);
            levels[block] = above.max().unwrap_or(0);
        }
    }
    by_level(&levels)
}

fn row_levels(
    cut: &dyn Cut,
    block: usize,
    spend: impl Fn(usize) -> Result<(), Unknown>,
) -> Result<Vec<u32>, Unknown> {
    let count = cut.blocks()[block].rows;
    let (mut levels, mut rows) =
        (Vec::with_capacity(count), Moves::new(cut.crossings(block).len()));
    for first in (0..count).step_by(BATCH) {
        rows.clear();
        cut.add_moves(block, Side::Row, first..count.min(first + BATCH), &mut rows);
        for row in 0..rows.len() {
            let above = rows.inside(row).iter().map(|&target| levels[target as usize] + 1);
            levels.push(above.max().unwrap_or(0));
        }
        spend(rows.len())?;
    }
    Ok(levels)
}

/// The places of `levels`, by level and then by place.
fn by_level(levels: &[u32]) -> Vec<u32> {
    let count = u32::try_from(levels.len()).expect("a buildable cut is numbered in 32 bits");
    let mut places: Vec<u32> = (0..count).collect();
    places.sort_unstable_by_key(|&place| (levels[place as usize], place));
    places
}
