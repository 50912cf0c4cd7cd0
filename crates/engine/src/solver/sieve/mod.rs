//! The block sieve: works up from the empty board through the blocks of a [`Cut`], a strip of
//! rows at a time, and keeps only the lost positions. docs/solver.md works one board by hand.

mod block_cost;
mod cost;
mod dense;
mod kernel;
mod lanes;
mod queue;
mod sparse;
mod store;
mod strip;
mod table;
mod task;
#[cfg(test)]
mod tests;

use std::sync::atomic::Ordering::{AcqRel, Relaxed};
use std::sync::atomic::{AtomicU64, AtomicUsize};

pub use self::cost::{Cost, Setup};
use self::dense::Schedule;
pub use self::kernel::Kernel;
use self::lanes::LANES;
use self::queue::{Job, Queue};
use self::sparse::Occupied;
use self::store::Store;
use self::table::Sieved;
use self::task::{COLUMN_BATCH, ColumnLister, Task};
use super::cut::{Cut, CutSize, Moves, Side};
use super::meter::Meter;
use super::outline::Outline;
use super::table::Solved;
use super::threads;
use super::vector::Vectors;
use crate::Unknown;

pub fn solve(
    outline: &Outline,
    size: &CutSize,
    cost: &Cost,
    vectors: Vectors,
    meter: &Meter,
) -> Result<Solved, Unknown> {
    let (cut, Setup { kernel, threads, keeps_table }) = ((size.build)(), cost.setup);
    let mut store = Store::new(cut.blocks());
    if let Some(checkpoint) = meter.checkpoint() {
        let room = meter.memory().saturating_sub(cost.fixed_bytes + cost.list_bytes);
        let spend = |block: usize, rows| meter.spend(rows as f64 * cost.blocks[block].per_row);
        store.resume(checkpoint, room, spend)?;
    }
    let forgets = !keeps_table && size.last_readers.is_some();
    let sieve = Sieve {
        cut: &*cut,
        store: &store,
        queue: Queue::new(cut.blocks().len(), cost::most_open(threads)),
        readers: forgets.then(|| count_readers(&*cut)),
        list_bytes: AtomicU64::new(0),
        cost,
        vectors,
        meter,
    };
    let done = threads::run(threads, || sieve.work());
    meter.checkpoint().map_or(Ok(()), |checkpoint| checkpoint.flush())?;
    done?;
    let setup_bytes = size.setup_bytes as u64;
    Sieved { cut, kernel, store, setup_bytes }.into_solved(outline, keeps_table)
}

/// For each block, the crossings that lead into it, and one for itself.
fn count_readers(cut: &dyn Cut) -> Vec<AtomicUsize> {
    let mut readers = vec![1; cut.blocks().len()];
    (0..readers.len()).flat_map(|block| cut.crossings(block)).for_each(|read| readers[read] += 1);
    readers.into_iter().map(AtomicUsize::new).collect()
}

struct Sieve<'a> {
    cut: &'a dyn Cut,
    store: &'a Store,
    queue: Queue<Begun>,
    /// If blocks are forgotten, how many readers each has left.
    readers: Option<Vec<AtomicUsize>>,
    /// The memory of the blocks that are begun.
    list_bytes: AtomicU64,
    cost: &'a Cost,
    vectors: Vectors,
    meter: &'a Meter<'a>,
}

/// A block whose columns are listed, with its next strip.
struct Begun {
    block: usize,
    crossings: Vec<usize>,
    columns: Moves,
    /// What the dense kernel, and the sparse one, keep from strip to strip.
    schedule: Schedule,
    occupied: Occupied,
    first_row: usize,
    rows: Moves,
    /// For each crossing, the last row that the next strip reads.
    needs: Vec<usize>,
}

#[derive(Default)]
struct Scratch {
    sparse: sparse::Scratch,
    dense: dense::Scratch,
}

impl Sieve<'_> {
    fn work(&self) -> Result<(), Unknown> {
        let _alarm = PanicAlarm(&self.queue);
        let mut scratch = Scratch::default();
        while let Some(job) = self.queue.next(|begun| self.is_ready(begun)) {
            let begun = match job {
                Job::Open(block) if self.is_done(block) => {
                    self.finish(block, &self.cut.crossings(block));
                    continue;
                }
                Job::Open(block) => self.begin(block),
                Job::Resume(begun) => Ok(begun),
            };
            if let Err(why) = begun.and_then(|begun| self.go_on(begun, &mut scratch)) {
                self.queue.fail(why);
            }
        }
        self.queue.failure().map_or(Ok(()), Err)
    }

    fn is_done(&self, block: usize) -> bool {
        self.store.rows_done(block) == self.cut.blocks()[block].rows
    }

    fn begin(&self, block: usize) -> Result<Begun, Unknown> {
        self.list_bytes.fetch_add(self.cost.blocks[block].lists as u64, Relaxed);
        self.check_memory()?;
        let (blocks, crossings) = (self.cut.blocks(), self.cut.crossings(block));
        let (mut columns, rows) = (Moves::new(crossings.len()), Moves::new(crossings.len()));
        let count = if self.streams(block, &crossings) { 0 } else { blocks[block].columns };
        for first in (0..count).step_by(COLUMN_BATCH) {
            self.column_lister(block).add_batch(first, &mut columns)?;
            columns.reserve_for(count);
        }
        let schedule = match self.cost.setup.kernel {
            Kernel::Sparse => Schedule::default(),
            Kernel::Dense => {
                Schedule::new(&columns, crossings.iter().map(|&to| blocks[to].columns))
            }
        };
        let mut begun = Begun {
            block,
            crossings,
            columns,
            schedule,
            occupied: Occupied::default(),
            first_row: 0,
            rows,
            needs: Vec::new(),
        };
        self.list_rows(&mut begun);
        Ok(begun)
    }

    fn streams(&self, block: usize, crossings: &[usize]) -> bool {
        let blocks = self.cut.blocks();
        let beyond = crossings.iter().map(|&to| blocks[to].columns).sum();
        self.cost.setup.kernel == Kernel::Sparse
            && sparse::streamed::suits(blocks[block], beyond, self.cost.blocks[block].lists)
    }

    fn column_lister(&self, block: usize) -> ColumnLister<'_> {
        let work_each = self.cost.blocks[block].per_column;
        ColumnLister { cut: self.cut, block, meter: self.meter, work_each }
    }

    fn list_rows(&self, begun: &mut Begun) {
        begun.first_row = self.store.rows_done(begun.block);
        let end = self.cut.blocks()[begun.block].rows.min(begun.first_row + LANES);
        begun.rows.clear();
        self.cut.add_moves(begun.block, Side::Row, begun.first_row..end, &mut begun.rows);
        let need = |(crossing, &target): (usize, &usize)| {
            if self.is_done(target) { 0 } else { begun.rows.furthest(crossing) }
        };
        begun.needs = begun.crossings.iter().enumerate().map(need).collect();
    }

    fn is_ready(&self, begun: &Begun) -> bool {
        let mut needs = begun.crossings.iter().zip(&begun.needs);
        needs.all(|(&block, &row)| row < self.store.rows_done(block))
    }

    /// Sieves strips until the block is finished or has to wait.
    fn go_on(&self, mut begun: Begun, scratch: &mut Scratch) -> Result<(), Unknown> {
        let block = begun.block;
        while self.is_ready(&begun) {
            self.sieve_strip(&mut begun, scratch)?;
            if self.is_done(block) {
                let crossings = std::mem::take(&mut begun.crossings);
                drop(begun);
                self.list_bytes.fetch_sub(self.cost.blocks[block].lists as u64, Relaxed);
                self.finish(block, &crossings);
                return Ok(());
            }
            self.queue.strip_done();
            self.list_rows(&mut begun);
        }
        self.queue.park(block, begun);
        Ok(())
    }

    fn sieve_strip(&self, begun: &mut Begun, scratch: &mut Scratch) -> Result<(), Unknown> {
        let task = Task {
            store: self.store,
            blocks: self.cut.blocks(),
            block: begun.block,
            first_row: begun.first_row,
            crossings: &begun.crossings,
            rows: &begun.rows,
            columns: &begun.columns,
            lister: self.column_lister(begun.block),
            vectors: self.vectors,
            meter: self.meter,
            work: begun.rows.len() as f64 * self.cost.blocks[begun.block].per_row,
        };
        let strip = match self.cost.setup.kernel {
            Kernel::Sparse => scratch.sparse.sieve(&task, &mut begun.occupied),
            Kernel::Dense => scratch.dense.sieve(&task, &begun.schedule),
        };
        self.store.put(begun.block, strip?)?;
        self.check_memory()
    }

    fn check_memory(&self) -> Result<(), Unknown> {
        let (Cost { fixed_bytes, list_bytes, .. }, stored) = (self.cost, self.store.bytes());
        if fixed_bytes + self.list_bytes.load(Relaxed) + stored <= self.meter.memory() {
            return Ok(());
        }
        // The advice must leave room for the longest lists, which may be still to come.
        self.meter.check_memory(fixed_bytes + list_bytes, stored)
    }

    fn finish(&self, block: usize, crossings: &[usize]) {
        // The last block has the position itself, whose moves are still to be looked up.
        if let Some(readers) = self.readers.as_ref().filter(|readers| block + 1 < readers.len()) {
            for &read in crossings.iter().chain([&block]) {
                if readers[read].fetch_sub(1, AcqRel) == 1 {
                    self.store.forget(read);
                }
            }
        }
        self.queue.block_done();
    }
}

/// Releases the other threads if this one panics, as the caller's watcher might.
struct PanicAlarm<'a>(&'a Queue<Begun>);

impl Drop for PanicAlarm<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.fail(Unknown::Cancelled);
        }
    }
}
