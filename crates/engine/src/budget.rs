//! What a solve may spend, and how it reports back.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use crate::solver::Vectors;
use crate::{Estimate, Storage, Unknown};

type Watcher = dyn Fn(Progress) -> ControlFlow<()> + Send + Sync;

/// Limits on one solve. The default is 1 GiB, one thread, and any amount of work.
///
/// The engine has no clock. To stop at a deadline or on Ctrl-C, cancel from
/// [`on_progress`](Self::on_progress).
///
/// ```
/// use std::ops::ControlFlow;
/// use std::time::{Duration, Instant};
/// use divisor_nim_engine::Budget;
///
/// let deadline = Instant::now() + Duration::from_secs(5);
/// let budget = Budget::new().memory(512 << 20).threads(2).on_progress(move |_| {
///     if Instant::now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
/// });
/// ```
#[derive(Clone)]
#[must_use]
pub struct Budget {
    pub(crate) memory: u64,
    pub(crate) work: u64,
    pub(crate) partial_work: u64,
    pub(crate) disk: u64,
    pub(crate) threads: usize,
    pub(crate) watcher: Option<Arc<Watcher>>,
    pub(crate) storage: Option<Arc<dyn Storage>>,
    /// A table past this size would not be kept, so the solve need not leave one.
    pub(crate) table_bytes: u64,
    /// Only tests choose other instructions than the best.
    pub(crate) vectors: Vectors,
}

impl Budget {
    /// The work that one native thread does in about a second.
    pub const WORK_PER_SECOND: u64 = 1_000_000_000;

    /// The default budget.
    pub fn new() -> Self {
        Self {
            memory: 1 << 30,
            work: u64::MAX,
            partial_work: 2 * Self::WORK_PER_SECOND,
            disk: u64::MAX,
            threads: 1,
            watcher: None,
            storage: None,
            table_bytes: u64::MAX,
            vectors: Vectors::best(),
        }
    }

    /// Sets the memory that a solve may use, in bytes. Sizing the position counts too, though it
    /// may take 4 MiB under any budget.
    pub fn memory(mut self, bytes: u64) -> Self {
        self.memory = bytes;
        self
    }

    /// Lowers the limit on work. A solve whose [estimate](crate::Solver::estimate) is past it is
    /// not started, and not looked up in a kept table either. So the same positions are solved on
    /// every machine, whatever was solved before.
    pub fn work(mut self, units: u64) -> Self {
        self.work = self.work.min(units);
        self
    }

    /// The limit on work, if there is one.
    pub fn work_limit(&self) -> Option<u64> {
        Some(self.work).filter(|&work| work < u64::MAX)
    }

    /// Sets the work that [`prove`](crate::Solver::prove) may spend on single moves, when the whole
    /// position is past the budget. The default is two seconds' worth. The limit on
    /// [work](Self::work) holds too.
    pub fn partial_work(mut self, units: u64) -> Self {
        self.partial_work = units;
        self
    }

    /// Sets how many threads a solve may use. WebAssembly always uses one.
    pub fn threads(mut self, count: usize) -> Self {
        self.threads = count.max(1);
        self
    }

    /// Calls `watcher` every few milliseconds of a solve, from any of its threads.
    /// Returning [`ControlFlow::Break`] cancels the solve.
    pub fn on_progress(
        mut self,
        watcher: impl Fn(Progress) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        self.watcher = Some(Arc::new(watcher));
        self
    }

    /// Saves the finished work of [`solve`](crate::Solver::solve),
    /// [`solve_fresh`](crate::Solver::solve_fresh), [`values`](crate::Solver::values) and
    /// [`family`](crate::Solver::family) in `storage`, and goes on from what is there. The sieve then
    /// needs only part of its work in memory. A storage serves one position, or one family. Listings
    /// and boards of chosen numbers ignore it.
    pub fn checkpoint(mut self, storage: impl Storage + 'static) -> Self {
        self.storage = Some(Arc::new(storage));
        self
    }

    /// Sets how many bytes the [checkpoint](Self::checkpoint) may grow to. A solve that is expected
    /// to need more is not started.
    pub fn disk(mut self, bytes: u64) -> Self {
        self.disk = bytes;
        self
    }

    /// The same budget for a call that takes no checkpoint.
    pub(crate) fn unsaved(&self) -> Self {
        Self { storage: None, ..self.clone() }
    }

    /// Tells the watcher how far a solve has come, and fails if it cancels.
    pub(crate) fn report(&self, progress: Progress) -> Result<(), Unknown> {
        let cancels = |watcher: &Arc<Watcher>| watcher(progress).is_break();
        if self.watcher.as_ref().is_some_and(cancels) { Err(Unknown::Cancelled) } else { Ok(()) }
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("memory", &self.memory)
            .field("work", &self.work)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}

/// How far a solve has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub(crate) fraction: f64,
    pub(crate) saved: f64,
    pub(crate) estimate: Option<Estimate>,
}

impl Progress {
    /// Work has begun, and nothing is known of how much is left.
    pub(crate) const UNMEASURED: Self =
        Self { fraction: f64::MIN_POSITIVE, saved: 0.0, estimate: None };

    /// The share of the work that is done, from 0 to 1. Without an [`estimate`](Self::estimate) it
    /// stays just above 0.
    pub fn fraction(&self) -> f64 {
        self.fraction
    }

    /// The share of the work that was read from a checkpoint, and so took little time.
    pub fn saved(&self) -> f64 {
        self.saved
    }

    /// What the whole solve is expected to cost. There is none while a position is being sized, or
    /// during a search whose cost is known only when it ends.
    pub fn estimate(&self) -> Option<Estimate> {
        self.estimate
    }
}
