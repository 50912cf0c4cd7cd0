//! Cutting each position in two, so that the halves are independent given what lies on the cut.
//!
//! The positions with one cut form a block: a matrix with a row for each possible half on one
//! side and a column for each on the other.
//!
//! ```text
//!          earlier block              this block
//!        . . . . . . . .           . . . . r . .      r  a move inside the row half
//!        . x . x . . . .           . c . c P . .      c  a move inside the column half
//!        . x . x . . . .           . . . . . . .      x  moves across the cut
//! ```
//!
//! Moves across the cut are grouped into crossings. A crossing leads into one earlier block, from
//! each row to some of its rows and from each column to some of its columns, and every pairing of
//! those is a move. Blocks, rows and columns are numbered so that moves only lead downward. The
//! empty board is row 0 and column 0 of block 0.

mod diagonal;
mod layer;
mod path;
mod slices;
mod subsets;
mod turned;

use std::ops::Range;
use std::sync::Arc;

pub use self::diagonal::DiagonalCut;
pub use self::layer::LayerCut;
pub use self::path::PathCut;
pub use self::slices::Slices;
use crate::solver::DownSet;
use crate::solver::plan::CutSpec;

pub trait Cut: Send + Sync {
    fn blocks(&self) -> &[Block];

    /// The block that each crossing out of this one leads into.
    fn crossings(&self, block: usize) -> Vec<usize>;

    /// Appends the moves of some consecutive rows, or columns.
    fn add_moves(&self, block: usize, side: Side, halves: Range<usize>, moves: &mut Moves);

    /// Where a part of the cut's down-set lies.
    fn place(&self, down_set: &DownSet) -> Place;

    /// The symmetries that take a block to each one that it stands for, itself included.
    fn copies(&self, _block: usize) -> Vec<usize> {
        vec![0]
    }

    /// Whether the smallest box that holds a half never shrinks from one half to the next.
    fn boxes_ascend(&self, _block: usize) -> bool {
        false
    }

    /// Adds one half of a position to the heights of its stacks, under one of the block's
    /// [`copies`](Self::copies). The row brings what lies on the cut.
    fn add_heights(&self, block: usize, copy: usize, side: Side, half: usize, heights: &mut [u32]);
}

#[derive(Clone, Copy)]
pub struct Block {
    pub rows: usize,
    pub columns: usize,
    /// How many blocks this one stands for by symmetry, itself included.
    pub copies: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Row,
    Column,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::Row { Self::Column } else { Self::Row }
    }
}

#[derive(Clone, Copy)]
pub struct Place {
    pub block: usize,
    pub row: usize,
    pub column: usize,
}

/// Where the moves of some consecutive rows, or columns, lead.
pub struct Moves {
    inside: Vec<u32>,
    /// Where each half's part of `inside` starts, and where the last ends.
    starts: Vec<usize>,
    /// For each crossing, an equal number of entries for each half.
    across: Vec<Vec<u32>>,
}

impl Moves {
    pub fn new(crossings: usize) -> Self {
        Self { inside: Vec::new(), starts: vec![0], across: vec![Vec::new(); crossings] }
    }

    pub fn clear(&mut self) {
        self.inside.clear();
        self.starts.truncate(1);
        self.across.iter_mut().for_each(Vec::clear);
    }

    /// Makes room for `count` halves in all, as far as those added so far tell how much they take.
    /// Lists left to double would hold up to twice that.
    pub fn reserve_for(&mut self, count: usize) {
        let (added, more) = (self.len(), count - self.len());
        self.starts.reserve_exact(more);
        self.across.iter_mut().for_each(|list| list.reserve_exact(list.len() / added * more));
    }

    /// Adds a half with this many moves inside the block, and gives their room.
    #[inline(always)]
    fn add_half(&mut self, inside: usize) -> &mut [u32] {
        self.starts.push(self.inside.len() + inside);
        grow(&mut self.inside, inside)
    }

    fn end_half(&mut self) {
        self.starts.push(self.inside.len());
    }

    /// How many halves have been added.
    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// How many moves inside the block they have between them.
    pub fn inside_count(&self) -> usize {
        self.inside.len()
    }

    /// The halves in the same block that one half leads to.
    #[inline(always)]
    pub fn inside(&self, half: usize) -> &[u32] {
        &self.inside[self.starts[half]..self.starts[half + 1]]
    }

    /// For each half in turn, the halves that a crossing leads it to.
    #[inline(always)]
    pub fn across(&self, crossing: usize) -> std::slice::ChunksExact<'_, u32> {
        self.across[crossing].chunks_exact(self.across[crossing].len() / self.len())
    }

    /// The same, as one list.
    pub fn all_across(&self, crossing: usize) -> &[u32] {
        &self.across[crossing]
    }

    /// The highest half that a crossing leads to.
    pub fn furthest(&self, crossing: usize) -> usize {
        self.across[crossing].iter().copied().max().unwrap_or(0) as usize
    }
}

/// Makes a list longer, and gives the new part.
#[inline(always)]
fn grow(list: &mut Vec<u32>, more: usize) -> &mut [u32] {
    let start = list.len();
    list.resize(start + more, 0);
    &mut list[start..]
}

/// One way to cut a down-set. Its `CutSize` can take megabytes, so it is made only when asked for.
#[derive(Clone)]
pub struct CutOption {
    pub spec: CutSpec,
    size: Arc<dyn Fn() -> CutSize + Send + Sync>,
}

impl CutOption {
    pub fn size(&self) -> CutSize {
        (self.size)()
    }
}

/// A cut that has been sized but not built.
#[derive(Clone)]
pub struct CutSize {
    pub blocks: Vec<BlockSize>,
    /// The work and memory of the cut's own tables.
    pub setup_work: f64,
    pub setup_bytes: f64,
    pub build: Arc<dyn Fn() -> Box<dyn Cut> + Send + Sync>,
    /// For each block, the last that has a crossing into it, or else itself. A cut has none if
    /// it would save little to forget blocks.
    pub last_readers: Option<Arc<dyn Fn() -> Vec<usize> + Send + Sync>>,
}

#[derive(Clone, Copy)]
pub struct BlockSize {
    pub rows: SideSize,
    pub columns: SideSize,
    pub crossings: f64,
    /// The columns of the blocks that the crossings lead into, added up.
    pub columns_beyond: f64,
    pub widest_beyond: f64,
    pub copies: f64,
}

#[derive(Clone, Copy)]
pub struct SideSize {
    pub halves: f64,
    /// The moves of a typical half, inside it and over all crossings.
    pub inside: f64,
    pub across: f64,
    /// The work of listing them.
    pub listing: f64,
}

impl CutSize {
    /// Whether rows and columns can be numbered in 32 bits.
    pub fn is_buildable(&self) -> bool {
        let widest = |block: &BlockSize| block.rows.halves.max(block.columns.halves);
        self.blocks.iter().all(|block| widest(block) < f64::from(u32::MAX))
    }

    pub fn positions(&self) -> f64 {
        self.blocks
            .iter()
            .map(|block| block.rows.halves * block.columns.halves * block.copies)
            .sum()
    }
}
