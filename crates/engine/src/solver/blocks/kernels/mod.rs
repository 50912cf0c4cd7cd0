//! The three ways to compute a strip and to store it.

pub mod cost;
mod dense;
pub mod lanes;
mod sparse;
pub mod task;
pub mod values;

use self::cost::BlockCost;
use self::lanes::LANES;
use self::task::{COLUMN_BATCH, ColumnLister, Task};
use super::cuts::{BlockSize, Moves};
use super::strip::Strip;
use crate::Unknown;
use crate::solver::DownSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kernel {
    /// For small blocks, and for two primes, where under one position in 100 is lost.
    Sparse,
    Dense,
    /// For nim-values and moves left. The other two find only which positions are lost.
    Values,
}

/// What a kernel keeps for a block, from strip to strip.
pub enum Prepared {
    Sparse(sparse::Occupied),
    Dense(dense::Schedule),
    Values(values::Sources),
}

/// One thread's working space.
#[derive(Default)]
pub struct Scratch {
    sparse: sparse::Scratch,
    dense: dense::Scratch,
    values: values::Scratch,
}

impl Scratch {
    pub fn run(&mut self, task: &Task, prepared: &mut Prepared) -> Result<Strip, Unknown> {
        match prepared {
            Prepared::Sparse(occupied) => self.sparse.sieve(task, occupied),
            Prepared::Dense(schedule) => self.dense.sieve(task, schedule),
            Prepared::Values(sources) => self.values.value(task, sources),
        }
    }
}

impl Kernel {
    pub fn cost(self, down_set: &DownSet, blocks: &[BlockSize]) -> Vec<BlockCost> {
        let cells = down_set.cell_count() as f64;
        // A position has about half the cells as moves, and one to three of them win, more with
        // more primes. That fixes the share of positions that are lost. This errs a little high.
        let usual = 1.8 + 0.72 * down_set.lengths().len() as f64;
        let lost_share = (match *down_set.lengths() {
            // In the atlas, a rectangle has fewer the nearer it is to a square.
            [long, short] if down_set.is_full() => {
                usual.min(1.7 + 0.5 * f64::from(long) / f64::from(short))
            }
            _ => usual,
        } / cells)
            .min(0.5);
        let cost = |block| match self {
            // Only a path cut knows the exact widths beyond a block, which decide on streaming.
            Self::Sparse => {
                sparse::cost::of_block(block, lost_share, down_set.lengths().len() == 2)
            }
            Self::Dense => dense::cost::of_block(block, lost_share),
            Self::Values => values::cost(block, cells),
        };
        cost::slowed_by_size(blocks.iter().map(cost).collect())
    }

    /// The rows in each strip of a block that is this wide. That is a power of two.
    pub fn strip_rows(self, width: usize) -> usize {
        if self == Self::Values { values::strip_rows(width) } else { LANES }
    }

    /// Whether it reads one block at a time, so that the others can wait in a checkpoint.
    pub fn can_spill(self) -> bool {
        self != Self::Values
    }

    /// Lists the moves of a block's columns, unless the kernel keeps them in a form of its own, or
    /// lists them as it goes. They were estimated at `list_bytes`.
    pub fn open(
        self,
        lister: &ColumnLister,
        crossings: &[usize],
        list_bytes: f64,
    ) -> Result<(Moves, Prepared), Unknown> {
        let (blocks, mut columns) = (lister.cut.blocks(), Moves::new(crossings.len()));
        let (block, widths) =
            (blocks[lister.block], crossings.iter().map(|&to| blocks[to].columns));
        let mut list_all = || {
            (0..block.columns).step_by(COLUMN_BATCH).try_for_each(|first| {
                lister.add_batch(first, &mut columns).map(|_| columns.reserve_for(block.columns))
            })
        };
        let prepared = match self {
            Self::Sparse => {
                if !sparse::streamed::suits(block, widths.sum(), list_bytes) {
                    list_all()?;
                }
                Prepared::Sparse(sparse::Occupied::default())
            }
            Self::Dense => {
                list_all()?;
                Prepared::Dense(dense::Schedule::new(&columns, widths))
            }
            Self::Values => Prepared::Values(values::Sources::new(lister, crossings)?),
        };
        Ok((columns, prepared))
    }

    /// Whether a column is lost in one lane of a strip that is `width` wide.
    pub fn is_lost(self, strip: &Strip, lane: usize, width: usize, column: usize) -> bool {
        match self {
            Self::Sparse => sparse::entry::is_lost(strip, lane, column),
            Self::Dense => dense::entry::is_lost(strip, lane, width, column),
            Self::Values => values::at(strip, lane, width, column).is_lost(),
        }
    }

    /// Appends the lost columns of one lane, ascending.
    pub fn add_lost(self, strip: &Strip, lane: usize, width: usize, all: &mut Vec<u32>) {
        match self {
            Self::Sparse => sparse::entry::add_lost(strip, lane, width, all),
            Self::Dense => dense::entry::add_lost(strip, lane, width, all),
            Self::Values => {
                let row = (0..).zip(values::of_row(strip, lane, width));
                all.extend(row.filter(|(_, values)| values.is_lost()).map(|(column, _)| column));
            }
        }
    }
}
