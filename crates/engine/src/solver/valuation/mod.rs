//! Nim-values and moves left, worked out through the blocks of a [`Cut`](super::cut::Cut).
//!
//! This is the search's rule, applied in the cut's order. The cut turns each move into two small
//! look-ups instead of a hash, but every position is stored, and every move is visited.

mod schedule;
mod sources;
mod table;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::{Arc, Mutex, OnceLock};

use self::schedule::{GRAIN, SHARES};
use self::sources::Sources;
use self::table::{BlockValues, CutValues, Strip};
use super::cut::{BlockSketch, Moves, Side, Sketch};
use super::meter::Meter;
use super::outline::Outline;
use super::packed_values::PackedValues;
use super::table::Solved;
use super::threads::{self, Cost};
use super::vector::Vectors;
use crate::{Estimate, Unknown};

/// Rows or columns between two looks at the budget.
const BATCH: usize = 1024;
/// Past this the places of a block's [`Sources`] might not be numbered in 32 bits.
const MOST_SOURCE_BYTES: f64 = 1e10;

fn work_per_position(outline: &Outline) -> f64 {
    15.0 + 0.22 * outline.cell_count() as f64
}

/// On up to `threads`. There is none if the values or the sources would not fit their bits.
pub fn cost(outline: &Outline, sketch: &Sketch, threads: usize) -> Option<Cost> {
    let listing: f64 = sketch.blocks.iter().map(listing_work).sum();
    let work = sketch.setup_work + listing + sketch.computed() * work_per_position(outline);
    let threads = threads::worth_using(threads, work - sketch.setup_work);

    let mut sources: Vec<f64> = sketch.blocks.iter().map(source_bytes).collect();
    sources.sort_unstable_by(|a, b| b.total_cmp(a));
    // A list that grows by doubling is copied when it does.
    let held =
        2.0 * sources.iter().take(threads).sum::<f64>() + threads as f64 * threads::OWN_BYTES;
    let large = if threads > 1 { sketch.computed() / (SHARES * threads) as f64 } else { f64::MAX };
    let stored: f64 = sketch.blocks.iter().map(|block| stored_bytes(block, large)).sum();
    let estimate = Estimate::new(work, sketch.setup_bytes + held + stored);
    let fits = sources[0] < MOST_SOURCE_BYTES && outline.cell_count() <= PackedValues::MAX_CELLS;
    fits.then_some(Cost { estimate, threads })
}

fn listing_work(BlockSketch { rows, columns, .. }: &BlockSketch) -> f64 {
    rows.halves * (500.0 + 4.0 * rows.listing) + columns.halves * columns.listing
}

/// With the buffer that they point into.
fn source_bytes(block: &BlockSketch) -> f64 {
    let (rows, columns) = (block.rows, block.columns);
    let fan = rows.across / block.crossings.max(1.0);
    let places = columns.halves * (2.0 + columns.inside + columns.across + rows.across);
    5.0 * (places + fan * block.columns_beyond)
}

/// A block of over `large` positions has its rows sorted.
fn stored_bytes(block: &BlockSketch, large: f64) -> f64 {
    let positions = block.rows.halves * block.columns.halves;
    let strips = (positions / GRAIN as f64).ceil().min(block.rows.halves);
    let order = if positions > large { 2.0 * block.rows.halves } else { 0.0 } + 2.0;
    positions * size_of::<PackedValues>() as f64
        + strips * size_of::<Strip>() as f64
        + order * size_of::<u32>() as f64
        + size_of::<BlockValues>() as f64
}

pub fn solve(
    outline: &Outline,
    sketch: &Sketch,
    threads: usize,
    vectors: Vectors,
    meter: &Meter,
) -> Result<Solved, Unknown> {
    let valuation = Valuation { work_per_position: work_per_position(outline), vectors, meter };
    valuation.solve(outline, sketch, threads, GRAIN)
}

struct Valuation<'a> {
    work_per_position: f64,
    vectors: Vectors,
    meter: &'a Meter<'a>,
}

/// Some strips of one block.
struct Job<'a> {
    block: usize,
    values: &'a BlockValues,
    strips: Range<usize>,
    /// Listed by the first of the block's jobs to need them.
    sources: Arc<OnceLock<Result<Sources, Unknown>>>,
}

/// However a job ends, no thread is left waiting for it.
impl Drop for Job<'_> {
    fn drop(&mut self) {
        for strip in &self.values.strips[self.strips.clone()] {
            strip.get_or_init(Box::default);
        }
    }
}

/// One thread's lists for the row that it is valuing.
struct Scratch {
    moves: Moves,
    buffer: Vec<PackedValues>,
    next: Vec<PackedValues>,
}

impl Valuation<'_> {
    fn solve(
        &self,
        outline: &Outline,
        sketch: &Sketch,
        threads: usize,
        grain: usize,
    ) -> Result<Solved, Unknown> {
        let cut = (sketch.build)();
        let orders = schedule::row_orders(&*cut, threads, grain, |rows| self.spend(rows))?;
        let blocks = orders.into_iter().zip(cut.blocks());
        let blocks = blocks.map(|(order, block)| BlockValues::new(order, block.columns)).collect();
        let table = CutValues { cut, blocks, setup_bytes: sketch.setup_bytes as u64 };
        let losing = self.fill(&table, threads)?;
        Ok(Solved::from_table(outline, table.counts(losing), table))
    }

    /// Returns how many positions are lost.
    fn fill(&self, table: &CutValues, threads: usize) -> Result<u64, Unknown> {
        let blocks = schedule::block_order(&*table.cut, threads).into_iter();
        let jobs = Mutex::new(blocks.flat_map(|block| jobs_of(table, block as usize)));
        let losing = threads::run(threads, || {
            let mut losing = 0;
            while let Some(job) = threads::take_next(&jobs) {
                losing += table.cut.blocks()[job.block].copies * self.run_job(table, &job)?;
            }
            Ok(losing)
        })?;
        Ok(losing.into_iter().sum())
    }

    fn spend(&self, positions: usize) -> Result<(), Unknown> {
        self.meter.spend(positions as f64 * self.work_per_position)
    }

    /// Returns how many of its positions are lost.
    fn run_job(&self, table: &CutValues, job: &Job) -> Result<u64, Unknown> {
        let sources = job
            .sources
            .get_or_init(|| Sources::new(&*table.cut, job.block, |columns| self.spend(columns)));
        let sources = sources.as_ref().map_err(|why| *why)?;
        let mut scratch = Scratch {
            moves: Moves::new(sources.crossings.len()),
            buffer: Vec::with_capacity(sources.reach),
            next: Vec::new(),
        };
        let (columns, mut losing) = (job.values.columns, 0);
        scratch.buffer.resize(columns, PackedValues::EMPTY);
        for strip in job.strips.clone() {
            let rows = job.values.order.rows_of(strip);
            let mut values = Vec::with_capacity(rows.len() * columns);
            for row in rows {
                self.value_row(table, (job.block, row), sources, &values, &mut scratch)?;
                values.extend_from_slice(&scratch.buffer[..columns]);
            }
            losing += values.iter().filter(|values| values.is_lost()).count() as u64;
            job.values.strips[strip].get_or_init(|| values.into());
        }
        Ok(losing)
    }

    /// Leaves the row at the start of the buffer. `strip` has the rows of its strip so far.
    fn value_row(
        &self,
        table: &CutValues,
        (block, row): (usize, usize),
        sources: &Sources,
        strip: &[PackedValues],
        Scratch { moves, buffer, next }: &mut Scratch,
    ) -> Result<(), Unknown> {
        let own = &table.blocks[block];
        moves.clear();
        table.cut.add_moves(block, Side::Row, row..row + 1, moves);
        buffer.truncate(own.columns);
        for (crossing, &target) in sources.crossings.iter().enumerate() {
            for &row in moves.across(crossing).flatten() {
                buffer.extend_from_slice(table.blocks[target].row(row as usize)?);
            }
        }
        let (own_strip, mut above) =
            (own.order.find(row).0, Vec::with_capacity(moves.inside(0).len()));
        for &target in moves.inside(0) {
            let (its_strip, place) = own.order.find(target as usize);
            let is_near = its_strip == own_strip;
            above.push(if is_near {
                &strip[place * own.columns..]
            } else {
                own.row(target as usize)?
            });
        }
        // The empty board is already in place.
        for first in (usize::from((block, row) == (0, 0))..own.columns).step_by(BATCH) {
            let batch = first..own.columns.min(first + BATCH);
            self.spend(batch.len())?;
            self.vectors.run(
                #[inline(always)]
                || sources.value_columns(batch, &above, buffer, next),
            );
        }
        Ok(())
    }
}

fn jobs_of(table: &CutValues, block: usize) -> impl Iterator<Item = Job<'_>> + Send {
    let (values, sources) = (&table.blocks[block], Arc::default());
    values.order.jobs().map(move |strips| Job {
        block,
        values,
        strips,
        sources: Arc::clone(&sources),
    })
}
