//! Nim-values and moves left, worked out through the blocks of a [`Cut`](super::cut::Cut).
//!
//! This is the search's rule, applied in the cut's order. The cut turns each move into two small
//! look-ups instead of a hash, but every position is stored, and every move is visited.

mod cost;
mod saved;
mod schedule;
mod sources;
mod table;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::{Arc, Mutex, OnceLock};

pub use self::cost::cost;
use self::cost::work_per_position;
use self::schedule::GRAIN;
use self::sources::Sources;
use self::table::{BlockValues, CutValues};
use super::cut::{CutSize, Moves, Side};
use super::meter::Meter;
use super::outline::Outline;
use super::packed_values::PackedValues;
use super::table::Solved;
use super::threads;
use super::vector::Vectors;
use crate::Unknown;

/// Rows or columns between two looks at the budget.
const BATCH: usize = 1024;

pub fn solve(
    outline: &Outline,
    size: &CutSize,
    threads: usize,
    vectors: Vectors,
    meter: &Meter,
) -> Result<Solved, Unknown> {
    let valuation = Valuation { work_per_position: work_per_position(outline), vectors, meter };
    valuation.solve(outline, size, threads, GRAIN)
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

impl Scratch {
    fn new(sources: &Sources, columns: usize) -> Self {
        let mut buffer = Vec::with_capacity(sources.reach);
        buffer.resize(columns, PackedValues::EMPTY);
        Self { moves: Moves::new(sources.crossings.len()), buffer, next: Vec::new() }
    }
}

impl Valuation<'_> {
    fn solve(
        &self,
        outline: &Outline,
        size: &CutSize,
        threads: usize,
        grain: usize,
    ) -> Result<Solved, Unknown> {
        let cut = (size.build)();
        let checkpoint = self.meter.checkpoint();
        let sharing = checkpoint.map_or(threads, |_| saved::THREADS);
        let orders = schedule::row_orders(&*cut, sharing, grain, |rows| self.spend(rows))?;
        let blocks = orders.into_iter().zip(cut.blocks());
        let blocks = blocks.map(|(order, block)| BlockValues::new(order, block.columns)).collect();
        let table = CutValues { cut, blocks, setup_bytes: size.setup_bytes as u64 };
        if let Some(checkpoint) = checkpoint {
            saved::restore(checkpoint, &table, |positions| self.spend(positions))?;
        }
        let losing = self.fill(&table, threads);
        checkpoint.map_or(Ok(()), |checkpoint| checkpoint.flush())?;
        Ok(Solved::from_table(outline, table.counts(losing?), table))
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
        let (mut scratch, mut losing) = (None, 0);
        for strip in job.strips.clone() {
            let values = match job.values.strips[strip].get() {
                Some(saved) => saved,
                None => self.value_strip(table, job, strip, &mut scratch)?,
            };
            losing += values.iter().filter(|values| values.is_lost()).count() as u64;
        }
        Ok(losing)
    }

    /// A job whose strips are all saved needs no sources, so `scratch` is made on first use.
    fn value_strip<'a>(
        &self,
        table: &CutValues,
        job: &Job<'a>,
        strip: usize,
        scratch: &mut Option<Scratch>,
    ) -> Result<&'a [PackedValues], Unknown> {
        let sources = (job.sources)
            .get_or_init(|| Sources::new(&*table.cut, job.block, |columns| self.spend(columns)));
        let sources = sources.as_ref().map_err(|why| *why)?;
        let (rows, columns) = (job.values.order.rows_of(strip), job.values.columns);
        let scratch = scratch.get_or_insert_with(|| Scratch::new(sources, columns));
        let mut values = Vec::with_capacity(rows.len() * columns);
        for row in rows {
            self.value_row(table, (job.block, row), sources, &values, scratch)?;
            values.extend_from_slice(&scratch.buffer[..columns]);
        }
        let values = job.values.strips[strip].get_or_init(|| values.into());
        if let Some(checkpoint) = self.meter.checkpoint() {
            saved::save(checkpoint, job.block, strip, values)?;
        }
        Ok(values)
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
