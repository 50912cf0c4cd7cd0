//! The lost positions found so far, at two bytes each. Under 6% of a large board's are lost.
//!
//! ```text
//! block -> strip of 512 rows -> page of 65,536 columns -> row -> its lost columns, ascending
//! ```
//!
//! A strip is written once and then only read, so threads share the store without locks.

use std::sync::OnceLock;

use super::lanes::LANES;
use crate::solver::cut::{Block, Place};

/// The columns in a page, so that a column within it fits in 16 bits.
pub const PAGE: usize = 1 << 16;

pub struct Page {
    /// Where each lane's part of `columns` starts, and where the last ends.
    starts: Box<[u32]>,
    columns: Box<[u16]>,
}

impl Page {
    /// Sorts lost positions, given as a lane and a column in order of column, into their lanes.
    pub fn new(lanes: usize, lost: &[(u16, u16)]) -> Self {
        let mut next = [0u32; LANES];
        lost.iter().for_each(|&(lane, _)| next[usize::from(lane) % LANES] += 1);
        let mut starts = Vec::with_capacity(lanes + 1);
        starts.push(0);
        for (lane, next) in next[..lanes].iter_mut().enumerate() {
            starts.push(starts[lane] + std::mem::replace(next, starts[lane]));
        }
        let mut columns = vec![0; lost.len()].into_boxed_slice();
        for &(lane, column) in lost {
            let next = &mut next[usize::from(lane) % LANES];
            columns[*next as usize] = column;
            *next += 1;
        }
        Self { starts: starts.into(), columns }
    }

    #[inline(always)]
    fn lane(&self, lane: usize) -> &[u16] {
        &self.columns[self.starts[lane] as usize..self.starts[lane + 1] as usize]
    }

    pub fn lost(&self) -> u64 {
        self.columns.len() as u64
    }

    pub fn bytes(&self) -> u64 {
        (size_of::<Self>() + size_of_val(&*self.starts) + size_of_val(&*self.columns)) as u64
    }
}

pub type Strip = Box<[Page]>;

pub struct Store {
    blocks: Vec<Box<[OnceLock<Strip>]>>,
}

impl Store {
    pub fn new(blocks: &[Block]) -> Self {
        let strips =
            |block: &Block| (0..block.rows.div_ceil(LANES)).map(|_| OnceLock::new()).collect();
        Self { blocks: blocks.iter().map(strips).collect() }
    }

    pub fn put(&self, block: usize, first_row: usize, strip: Strip) {
        let is_new = self.blocks[block][first_row / LANES].set(strip).is_ok();
        assert!(is_new, "each strip is sieved once");
    }

    /// Whether a row is done. If it is, so are the block's earlier rows.
    pub fn has(&self, block: usize, row: usize) -> bool {
        self.blocks[block][row / LANES].get().is_some()
    }

    /// The lost columns in one page of a row that is done.
    #[inline(always)]
    pub fn lost(&self, block: usize, row: usize, page: usize) -> &[u16] {
        self.blocks[block][row / LANES].get().expect("the row is done")[page].lane(row % LANES)
    }

    pub fn is_lost(&self, place: Place) -> bool {
        let columns = self.lost(place.block, place.row, place.column / PAGE);
        columns.binary_search(&((place.column % PAGE) as u16)).is_ok()
    }

    /// The pages of one block that are done.
    pub fn pages(&self, block: usize) -> impl Iterator<Item = &Page> {
        self.blocks[block].iter().filter_map(OnceLock::get).flatten()
    }
}
