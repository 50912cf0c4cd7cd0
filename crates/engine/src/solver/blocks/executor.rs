//! Running the strips of a cut's blocks, on any number of threads.
//!
//! The unit of work is one strip: some consecutive rows of one block. It reads only finished strips
//! of its own block and of earlier ones, and never changes once it is stored.

use std::ops::Range;
use std::sync::atomic::Ordering::{AcqRel, Relaxed};
use std::sync::atomic::{AtomicU64, AtomicUsize};

use super::census::BlockCensus;
use super::cost::{self, Cost};
use super::cuts::{Cut, CutSize, Moves, Side};
use super::kernels::task::{ColumnLister, Task};
use super::kernels::values::FirstFormat;
use super::kernels::{Prepared, Scratch};
use super::queue::{Job, Queue};
use super::resume;
use super::store::{Saving, Store};
use super::table::Finished;
use crate::Unknown;
use crate::solver::Meter;
use crate::solver::run::threads;

/// Sieves every block of a cut, or those that its checkpoint lacks.
pub fn solve(
    (cut, size): (Box<dyn Cut>, &CutSize),
    census: Option<&BlockCensus>,
    cost: &Cost,
    meter: &Meter,
) -> Result<Finished, Unknown> {
    let (setup, mut saved_rows) = (cost.setup, FirstFormat::default());
    let mut store = Store::new(cut.blocks(), setup.kernel);
    if let Some(checkpoint) = meter.checkpoint() {
        saved_rows = resume::restore(checkpoint, (&*cut, &store), cost, meter)?;
        let saving = if setup.keeps_saved { Saving::All } else { Saving::UntilForgotten };
        store.spill_to(checkpoint, cost.room(meter.budget()), saving);
    }
    let forgets = !setup.keeps_table && size.last_readers.is_some();
    let done = Executor {
        readers: forgets.then(|| count_readers(&*cut)),
        census,
        ..Executor::new((&*cut, &store, &saved_rows), 0..cut.blocks().len(), cost, meter)
    }
    .run();
    meter.checkpoint().map_or(Ok(()), |checkpoint| checkpoint.flush())?;
    done.map(|()| Finished {
        cut,
        kernel: setup.kernel,
        store,
        setup_bytes: size.setup_bytes as u64,
    })
}

/// Sieves some blocks. The store has all the others that they read.
pub fn solve_some(
    (cut, store): (&dyn Cut, &Store),
    blocks: Range<usize>,
    cost: &Cost,
    meter: &Meter,
) -> Result<(), Unknown> {
    Executor::new((cut, store, &FirstFormat::default()), blocks, cost, meter).run()
}

/// For each block, the crossings that lead into it, and one for itself.
fn count_readers(cut: &dyn Cut) -> Vec<AtomicUsize> {
    let mut readers = vec![1; cut.blocks().len()];
    (0..readers.len()).flat_map(|block| cut.crossings(block)).for_each(|read| readers[read] += 1);
    readers.into_iter().map(AtomicUsize::new).collect()
}

struct Executor<'a> {
    cut: &'a dyn Cut,
    store: &'a Store,
    saved_rows: &'a FirstFormat,
    queue: Queue<OpenBlock>,
    /// If blocks are forgotten, how many readers each has left.
    readers: Option<Vec<AtomicUsize>>,
    census: Option<&'a BlockCensus>,
    /// The memory of the blocks that are begun.
    list_bytes: AtomicU64,
    cost: &'a Cost,
    meter: &'a Meter<'a>,
}

/// A block whose columns are listed, with its next strip.
struct OpenBlock {
    block: usize,
    crossings: Vec<usize>,
    columns: Moves,
    prepared: Prepared,
    first_row: usize,
    rows: Moves,
    /// For each crossing, the last row that the next strip reads.
    needs: Vec<usize>,
}

impl<'a> Executor<'a> {
    fn new(
        (cut, store, saved_rows): (&'a dyn Cut, &'a Store, &'a FirstFormat),
        blocks: Range<usize>,
        cost: &'a Cost,
        meter: &'a Meter,
    ) -> Self {
        let queue = Queue::new(blocks, cost::most_open(cost.setup.threads));
        let list_bytes = AtomicU64::new(0);
        Self { cut, store, saved_rows, queue, readers: None, census: None, list_bytes, cost, meter }
    }

    fn run(self) -> Result<(), Unknown> {
        threads::run(self.cost.setup.threads, || self.work()).map(drop)
    }

    fn work(&self) -> Result<(), Unknown> {
        let _alarm = PanicAlarm(&self.queue);
        let mut scratch = Scratch::default();
        while let Some(job) = self.queue.next(|open| self.is_ready(open)) {
            let done = match job {
                Job::Open(block) if self.is_done(block) => {
                    self.finish(block, &self.cut.crossings(block))
                }
                Job::Open(block) => {
                    self.begin(block).and_then(|open| self.go_on(open, &mut scratch))
                }
                Job::Resume(open) => self.go_on(open, &mut scratch),
            };
            done.unwrap_or_else(|why| self.queue.fail(why));
        }
        self.queue.failure().map_or(Ok(()), Err)
    }

    fn is_done(&self, block: usize) -> bool {
        self.store.rows_done(block) == self.cut.blocks()[block].rows
    }

    fn begin(&self, block: usize) -> Result<OpenBlock, Unknown> {
        self.list_bytes.fetch_add(self.cost.blocks[block].lists as u64, Relaxed);
        self.check_memory()?;
        let (crossings, lister) = (self.cut.crossings(block), self.column_lister(block));
        let (columns, prepared) =
            self.cost.setup.kernel.open(&lister, &crossings, self.cost.blocks[block].lists)?;
        let (rows, needs) = (Moves::new(crossings.len()), Vec::new());
        let mut open = OpenBlock { block, crossings, columns, prepared, first_row: 0, rows, needs };
        self.list_rows(&mut open);
        Ok(open)
    }

    fn column_lister(&self, block: usize) -> ColumnLister<'_> {
        let work_each = self.cost.blocks[block].per_column;
        ColumnLister { cut: self.cut, block, meter: self.meter, work_each }
    }

    fn list_rows(&self, open: &mut OpenBlock) {
        open.first_row = self.store.rows_done(open.block);
        let block = self.cut.blocks()[open.block];
        let end = block.rows.min(open.first_row + self.cost.setup.kernel.strip_rows(block.columns));
        open.rows.clear();
        self.cut.add_moves(open.block, Side::Row, open.first_row..end, &mut open.rows);
        let need = |(crossing, &target): (usize, &usize)| {
            if self.is_done(target) { 0 } else { open.rows.furthest(crossing) }
        };
        open.needs = open.crossings.iter().enumerate().map(need).collect();
    }

    fn is_ready(&self, open: &OpenBlock) -> bool {
        let mut needs = open.crossings.iter().zip(&open.needs);
        needs.all(|(&block, &row)| row < self.store.rows_done(block))
    }

    /// Sieves strips until the block is finished or has to wait.
    fn go_on(&self, mut open: OpenBlock, scratch: &mut Scratch) -> Result<(), Unknown> {
        let block = open.block;
        while self.is_ready(&open) {
            self.sieve_strip(&mut open, scratch)?;
            if self.is_done(block) {
                let crossings = std::mem::take(&mut open.crossings);
                drop(open);
                self.list_bytes.fetch_sub(self.cost.blocks[block].lists as u64, Relaxed);
                return self.finish(block, &crossings);
            }
            self.queue.strip_done();
            self.list_rows(&mut open);
        }
        self.queue.park(block, open);
        Ok(())
    }

    fn sieve_strip(&self, open: &mut OpenBlock, scratch: &mut Scratch) -> Result<(), Unknown> {
        let task = Task {
            store: self.store,
            saved_rows: self.saved_rows,
            blocks: self.cut.blocks(),
            block: open.block,
            first_row: open.first_row,
            crossings: &open.crossings,
            rows: &open.rows,
            columns: &open.columns,
            lister: self.column_lister(open.block),
            vectors: self.meter.budget().vectors,
            meter: self.meter,
            work: open.rows.len() as f64 * self.cost.blocks[open.block].per_row,
        };
        self.store.put(open.block, scratch.run(&task, &mut open.prepared)?)?;
        self.check_memory()
    }

    fn check_memory(&self) -> Result<(), Unknown> {
        let (Cost { fixed_bytes, list_bytes, .. }, stored) = (self.cost, self.store.bytes());
        if fixed_bytes + self.list_bytes.load(Relaxed) + stored <= self.meter.budget().memory {
            return Ok(());
        }
        // The advice must leave room for the longest lists, which may be still to come.
        self.meter.check_memory(fixed_bytes + list_bytes, stored)
    }

    fn finish(&self, block: usize, crossings: &[usize]) -> Result<(), Unknown> {
        if let Some(census) = self.census {
            // Other blocks may be waiting for the last strip.
            self.queue.strip_done();
            census.add_block(self.cut, self.store, block)?;
        }
        // The last block has the position itself, whose moves are still to be looked up.
        if let Some(readers) = self.readers.as_ref().filter(|readers| block + 1 < readers.len()) {
            for &read in crossings.iter().chain([&block]) {
                if readers[read].fetch_sub(1, AcqRel) == 1 {
                    self.store.forget(read);
                }
            }
        }
        self.queue.block_done();
        Ok(())
    }
}

/// Releases the other threads if this one panics, as the caller's watcher might.
struct PanicAlarm<'a>(&'a Queue<OpenBlock>);

impl Drop for PanicAlarm<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.fail(Unknown::Cancelled);
        }
    }
}
