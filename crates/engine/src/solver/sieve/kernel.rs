//! The two ways to sieve a strip and to store it.

use super::block_cost::BlockCost;
use super::strip::Strip;
use super::{dense, sparse};
use crate::solver::cut::BlockSize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kernel {
    /// For small blocks, and for two primes, where under one position in 100 is lost.
    Sparse,
    Dense,
}

impl Kernel {
    pub(super) fn cost(self, block: &BlockSize, lost_share: f64) -> BlockCost {
        match self {
            Self::Sparse => sparse::cost::of_block(block, lost_share),
            Self::Dense => dense::cost::of_block(block, lost_share),
        }
    }

    /// Whether a column is lost in one lane of a strip that is `width` wide.
    pub(super) fn is_lost(self, strip: &Strip, lane: usize, width: usize, column: usize) -> bool {
        match self {
            Self::Sparse => sparse::entry::is_lost(strip, lane, column),
            Self::Dense => dense::entry::is_lost(strip, lane, width, column),
        }
    }

    /// Appends the lost columns of one lane, ascending.
    pub(super) fn add_lost(self, strip: &Strip, lane: usize, width: usize, all: &mut Vec<u32>) {
        match self {
            Self::Sparse => sparse::entry::add_lost(strip, lane, width, all),
            Self::Dense => dense::entry::add_lost(strip, lane, width, all),
        }
    }
}
