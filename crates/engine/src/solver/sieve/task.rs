//! What a kernel is given to sieve.

use super::store::Store;
use crate::Unknown;
use crate::solver::cut::{Block, Moves};
use crate::solver::meter::Meter;
use crate::solver::vector::Vectors;

/// One strip, and where its moves lead.
pub struct Task<'a> {
    pub store: &'a Store,
    pub blocks: &'a [Block],
    pub block: usize,
    pub first_row: usize,
    pub crossings: &'a [usize],
    pub rows: &'a Moves,
    pub columns: &'a Moves,
    pub vectors: Vectors,
    pub meter: &'a Meter<'a>,
    pub work: f64,
}

impl Task<'_> {
    /// Whether the strip has the empty board. Whoever faces that has won: the other took the poison.
    pub fn has_empty_board(&self) -> bool {
        (self.block, self.first_row) == (0, 0)
    }

    /// Counts one of this many equal parts of the work as done.
    pub fn spend_one_of(&self, parts: usize) -> Result<(), Unknown> {
        self.meter.spend(self.work / parts as f64)
    }
}
