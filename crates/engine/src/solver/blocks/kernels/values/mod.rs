//! The kernel for nim-values and moves left.
//!
//! This is the search's rule, applied in the cut's order. The cut turns each move into two small
//! look-ups instead of a hash, but every move is visited, and every position is stored. A strip
//! holds its positions row by row, in four bytes each.

mod first_format;
mod sources;
#[cfg(test)]
mod tests;

pub use self::first_format::FirstFormat;
pub use self::sources::Sources;
use super::cost::BlockCost;
use super::lanes::LANES;
use super::task::Task;
use crate::Unknown;
use crate::solver::blocks::cuts::{BlockSize, CutSize};
use crate::solver::blocks::store::Reader;
use crate::solver::blocks::strip::{HEAD, Strip};
use crate::solver::{DownSet, PackedValues};

/// The positions in a strip, and between two looks at the budget. That is half a millisecond:
/// long enough to repay taking a lock, and short enough for a block to trail closely behind another.
const GRAIN: usize = 1 << 13;
/// Past this the places of a block's [`Sources`] might not be numbered in 32 bits.
const MOST_SOURCE_BYTES: f64 = 1e10;
/// The work for each row, each position, and each cell of the down-set in each position.
const ROW: f64 = 200.0;
const POSITION: f64 = 25.0;
const CELL: f64 = 0.4;

type Row = [[u8; 4]];

pub fn strip_rows(width: usize) -> usize {
    GRAIN.div_ceil(width).next_power_of_two().min(LANES)
}

/// Whether the values and the sources fit their bits.
pub fn suits(down_set: &DownSet, size: &CutSize) -> bool {
    down_set.cell_count() <= PackedValues::MAX_CELLS
        && size.blocks.iter().all(|block| source_bytes(block) < MOST_SOURCE_BYTES)
}

pub fn cost(block: &BlockSize, cells: f64) -> BlockCost {
    let (rows, columns) = (block.rows, block.columns);
    let strip_rows = rows.halves.min(strip_rows(columns.halves as usize) as f64);
    let row_bytes = 4.0 * columns.halves;
    BlockCost {
        per_column: columns.listing + rows.across,
        per_row: ROW + 2.0 * rows.listing + columns.halves * (POSITION + CELL * cells),
        stored: rows.halves * row_bytes + HEAD as f64 * (rows.halves / strip_rows).ceil(),
        // A list that grows by doubling is copied when it does.
        lists: 2.0 * (source_bytes(block) + 4.0 * strip_rows * (2.0 + rows.inside + rows.across)),
        scratch: strip_rows * row_bytes + 32_768.0,
    }
}

/// With the buffer that they point into.
fn source_bytes(block: &BlockSize) -> f64 {
    let (rows, columns) = (block.rows, block.columns);
    let fan = rows.across / block.crossings.max(1.0);
    let places = columns.halves * (2.0 + columns.inside + columns.across + rows.across);
    5.0 * (places + fan * block.columns_beyond)
}

#[inline(always)]
fn row_in(strip: &[u8], lane: usize, width: usize) -> &Row {
    &strip[HEAD..].as_chunks().0[lane * width..][..width]
}

fn finished_row<'a>(block: &'a Reader, row: u32, width: usize) -> Result<&'a Row, Unknown> {
    block.find(row as usize).map(|(strip, lane)| row_in(strip.as_bytes(), lane, width))
}

fn unpack(row: &Row) -> impl Iterator<Item = PackedValues> {
    row.iter().copied().map(PackedValues::from_le_bytes)
}

pub fn at(strip: &Strip, lane: usize, width: usize, column: usize) -> PackedValues {
    PackedValues::from_le_bytes(row_in(strip.as_bytes(), lane, width)[column])
}

pub fn of_row(strip: &Strip, lane: usize, width: usize) -> impl Iterator<Item = PackedValues> {
    unpack(row_in(strip.as_bytes(), lane, width))
}

/// One thread's working space.
#[derive(Default)]
pub struct Scratch {
    /// The row that is being valued, and then the rows that its crossings lead to.
    buffer: Vec<PackedValues>,
    next: Vec<PackedValues>,
}

impl Scratch {
    pub fn value(&mut self, task: &Task, sources: &Sources) -> Result<Strip, Unknown> {
        let (lanes, width) = (task.rows.len(), task.blocks[task.block].columns);
        let own = task.store.read(task.block);
        let beyond: Vec<Reader> = task.crossings.iter().map(|&to| task.store.read(to)).collect();
        let work_per_row = task.work / lanes as f64;
        let (mut bytes, mut unspent) = (vec![0; HEAD + 4 * lanes * width], 0);
        self.buffer.clear();
        self.buffer.reserve_exact(sources.reach);
        self.buffer.resize(width, PackedValues::EMPTY);
        for lane in 0..lanes {
            let (earlier, later) = bytes.split_at_mut(HEAD + 4 * lane * width);
            if task.saved_rows.take(task.block, task.first_row + lane, &mut later[..4 * width]) {
                task.meter.count_saved(work_per_row)?;
                continue;
            }
            self.copy_rows_beyond(task, &beyond, lane)?;
            let mut above = Vec::with_capacity(task.rows.inside(lane).len());
            for &row in task.rows.inside(lane) {
                above.push(match (row as usize).checked_sub(task.first_row) {
                    Some(lane) => row_in(earlier, lane, width),
                    None => finished_row(&own, row, width)?,
                });
            }
            // The empty board is already in place.
            for first in (usize::from(task.has_empty_board() && lane == 0)..width).step_by(GRAIN) {
                let batch = first..width.min(first + GRAIN);
                unspent += batch.len();
                task.vectors.run(
                    #[inline(always)]
                    || sources.value_columns(batch, &above, &mut self.buffer, &mut self.next),
                );
                if unspent >= GRAIN {
                    task.meter
                        .spend(std::mem::take(&mut unspent) as f64 * work_per_row / width as f64)?;
                }
            }
            let row = later.as_chunks_mut().0.iter_mut().zip(&self.buffer[..width]);
            row.for_each(|(bytes, values)| *bytes = values.to_le_bytes());
        }
        task.meter.spend(unspent as f64 * work_per_row / width as f64)?;
        let lost = unpack(bytes[HEAD..].as_chunks().0).filter(|values| values.is_lost()).count();
        bytes[..HEAD].copy_from_slice(&(lost as u64).to_le_bytes());
        Ok(Strip::from_bytes(bytes, lanes))
    }

    fn copy_rows_beyond(
        &mut self,
        task: &Task,
        beyond: &[Reader],
        lane: usize,
    ) -> Result<(), Unknown> {
        self.buffer.truncate(task.blocks[task.block].columns);
        for (crossing, (&to, block)) in task.crossings.iter().zip(beyond).enumerate() {
            for &row in task.rows.across(crossing).nth(lane).unwrap_or_default() {
                self.buffer.extend(unpack(finished_row(block, row, task.blocks[to].columns)?));
            }
        }
        Ok(())
    }
}
