//! Keeping one solve to its budget, across its threads.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::checkpoint::Checkpoint;
use crate::{Budget, Estimate, Unknown};

/// The work between two calls of the watcher: about two milliseconds.
const WATCH_EVERY: u64 = Budget::WORK_PER_SECOND / 500;
/// Lost positions are not spread evenly over the work, so a projection of them is raised this much.
const MARGIN: f64 = 1.5;

pub struct Meter<'a> {
    budget: &'a Budget,
    estimate: Estimate,
    work: AtomicU64,
    cancelled: AtomicBool,
    checkpoint: Option<Arc<Checkpoint>>,
}

impl<'a> Meter<'a> {
    /// Starts a solve, unless its estimate is past the budget or the watcher has cancelled it.
    pub fn start(budget: &'a Budget, estimate: Estimate) -> Result<Self, Unknown> {
        estimate.fits(budget)?;
        let meter = Self {
            budget,
            estimate,
            work: AtomicU64::new(0),
            cancelled: AtomicBool::new(false),
            checkpoint: None,
        };
        meter.watch().map(|()| meter)
    }

    pub fn saving_to(self, checkpoint: Option<Checkpoint>) -> Self {
        Self { checkpoint: checkpoint.map(Arc::new), ..self }
    }

    pub fn checkpoint(&self) -> Option<&Arc<Checkpoint>> {
        self.checkpoint.as_ref()
    }

    pub fn memory(&self) -> u64 {
        self.budget.memory
    }

    /// Counts work as done, in the same units as the estimate.
    pub fn spend(&self, work: f64) -> Result<(), Unknown> {
        let before = self.work.fetch_add(work as u64, Relaxed);
        self.checkpoint().inspect(|checkpoint| checkpoint.count_work(work as u64));
        if self.cancelled.load(Relaxed) {
            Err(Unknown::Cancelled)
        } else if before / WATCH_EVERY == (before + work as u64) / WATCH_EVERY {
            Ok(())
        } else {
            self.watch()
        }
    }

    /// Counts work that a checkpoint holds as done.
    pub fn count_saved(&self, work: u64) {
        self.work.fetch_add(work, Relaxed);
    }

    pub fn spent(&self) -> u64 {
        self.work.load(Relaxed)
    }

    /// Stops a solve whose `growing` memory has outrun its estimate and the budget.
    pub fn check_memory(&self, fixed: u64, growing: u64) -> Result<(), Unknown> {
        if fixed + growing <= self.budget.memory {
            return Ok(());
        }
        let at_the_end = growing as f64 / self.fraction().max(0.1);
        // A checkpoint holds the rest of what is to come.
        let at_the_end = if self.checkpoint.is_some() { growing as f64 } else { at_the_end };
        Err(Unknown::Memory { needed: fixed + (MARGIN * at_the_end) as u64 })
    }

    fn watch(&self) -> Result<(), Unknown> {
        self.budget.report(self.fraction()).inspect_err(|_| self.cancelled.store(true, Relaxed))
    }

    fn fraction(&self) -> f64 {
        (self.work.load(Relaxed) as f64 / self.estimate.work.max(1) as f64).min(1.0)
    }
}

impl Estimate {
    pub(super) fn new(work: f64, memory: f64) -> Self {
        let (work, memory) = (work as u64, memory as u64);
        Self { work, memory }
    }

    pub(super) fn fits(self, budget: &Budget) -> Result<(), Unknown> {
        let Self { work, memory } = self;
        match (memory > budget.memory, work > budget.work) {
            (true, true) => Err(Unknown::MemoryAndWork { memory, work }),
            (true, false) => Err(Unknown::Memory { needed: memory }),
            (false, true) => Err(Unknown::Work { needed: work }),
            (false, false) => Ok(()),
        }
    }
}
