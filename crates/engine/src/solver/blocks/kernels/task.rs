//! What a kernel is given to sieve.

use std::ops::Range;

use super::values::FirstFormat;
use crate::Unknown;
use crate::solver::blocks::cuts::{Block, Cut, Moves, Side};
use crate::solver::blocks::store::Store;
use crate::solver::{Meter, Vectors};

/// Columns listed between two looks at the budget.
pub const COLUMN_BATCH: usize = 1024;

/// Lists the moves of one block's columns, and counts the work.
pub struct ColumnLister<'a> {
    pub cut: &'a dyn Cut,
    pub block: usize,
    pub meter: &'a Meter<'a>,
    pub work_each: f64,
}

impl ColumnLister<'_> {
    /// Appends the batch that starts at column `first`, and says which columns those are.
    pub fn add_batch(&self, first: usize, moves: &mut Moves) -> Result<Range<usize>, Unknown> {
        let batch = first..self.cut.blocks()[self.block].columns.min(first + COLUMN_BATCH);
        self.meter.spend(batch.len() as f64 * self.work_each)?;
        self.cut.add_moves(self.block, Side::Column, batch.clone(), moves);
        Ok(batch)
    }
}

/// One strip, and where its moves lead.
pub struct Task<'a> {
    pub store: &'a Store,
    pub saved_rows: &'a FirstFormat,
    pub blocks: &'a [Block],
    pub block: usize,
    pub first_row: usize,
    pub crossings: &'a [usize],
    pub rows: &'a Moves,
    pub columns: &'a Moves,
    pub lister: ColumnLister<'a>,
    pub vectors: Vectors,
    pub meter: &'a Meter<'a>,
    pub work: f64,
}

impl Task<'_> {
    /// Whether the strip has the empty board. Whoever faces that has won: the other took the poison.
    pub fn has_empty_board(&self) -> bool {
        (self.block, self.first_row) == (0, 0)
    }

    /// Whether the columns were left for the kernel to list as it goes.
    pub fn is_streamed(&self) -> bool {
        self.columns.len() == 0
    }

    /// Counts one of this many equal parts of the work as done.
    pub fn spend_one_of(&self, parts: usize) -> Result<(), Unknown> {
        self.meter.spend(self.work / parts as f64)
    }
}
