//! Keeping one solve to its budget, across its threads.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::checkpoint::Checkpoint;
use crate::{Budget, Estimate, Progress, Unknown};

/// The work between two calls of the watcher: about two milliseconds.
const WATCH_EVERY: u64 = Budget::WORK_PER_SECOND / 500;
/// Lost positions are not spread evenly over the work, so a projection of them is raised this much.
const MARGIN: f64 = 1.5;

pub struct Meter<'a> {
    budget: &'a Budget,
    estimate: Option<Estimate>,
    /// The work that is done, and how much of it a checkpoint already held.
    work: AtomicU64,
    saved: AtomicU64,
    cancelled: AtomicBool,
    checkpoint: Option<Arc<Checkpoint>>,
}

impl<'a> Meter<'a> {
    /// Starts a solve, unless its estimate is past the budget or the watcher has cancelled it.
    pub fn start(budget: &'a Budget, estimate: Estimate) -> Result<Self, Unknown> {
        estimate.fits(budget)?;
        Self::pay_as_you_go(budget, Some(estimate))
    }

    /// Starts a solve that keeps to the budget through an [`Allowance`]. The estimate, if there is
    /// one, only tells the watcher how far the solve has come.
    pub fn pay_as_you_go(budget: &'a Budget, estimate: Option<Estimate>) -> Result<Self, Unknown> {
        let [work, saved] = [0, 0].map(AtomicU64::new);
        let meter = Self {
            budget,
            estimate,
            work,
            saved,
            cancelled: AtomicBool::new(false),
            checkpoint: None,
        };
        meter.watch().map(|()| meter)
    }

    /// The whole of the budget.
    pub fn allowance(&self) -> Allowance<'_> {
        Allowance { meter: self, work: self.budget.work, memory: self.budget.memory }
    }

    pub fn saving_to(self, checkpoint: Option<Checkpoint>) -> Self {
        Self { checkpoint: checkpoint.map(Arc::new), ..self }
    }

    pub fn checkpoint(&self) -> Option<&Arc<Checkpoint>> {
        self.checkpoint.as_ref()
    }

    pub fn budget(&self) -> &Budget {
        self.budget
    }

    /// The work of the estimate.
    pub fn expected(&self) -> u64 {
        self.estimate.map_or(0, |estimate| estimate.work)
    }

    /// Counts work as done, in the same units as the estimate.
    pub fn spend(&self, work: f64) -> Result<(), Unknown> {
        self.checkpoint().inspect(|checkpoint| checkpoint.count_work(work as u64));
        self.count(work)
    }

    fn count(&self, work: f64) -> Result<(), Unknown> {
        let before = self.work.fetch_add(work as u64, Relaxed);
        if self.cancelled.load(Relaxed) {
            Err(Unknown::Cancelled)
        } else if before / WATCH_EVERY == (before + work as u64) / WATCH_EVERY {
            Ok(())
        } else {
            self.watch()
        }
    }

    /// Lets the watcher cancel, during work that the estimate does not count.
    pub fn check(&self) -> Result<(), Unknown> {
        self.budget.report(Progress::UNMEASURED)
    }

    /// Counts work that a checkpoint holds as done.
    pub fn count_saved(&self, work: f64) -> Result<(), Unknown> {
        self.saved.fetch_add(work as u64, Relaxed);
        self.count(work)
    }

    /// Stops a solve whose `growing` memory has outrun its estimate and the budget.
    pub fn check_memory(&self, fixed: u64, growing: u64) -> Result<(), Unknown> {
        if fixed + growing <= self.budget.memory {
            return Ok(());
        }
        let at_the_end = growing as f64 / self.progress().fraction.max(0.1);
        // A checkpoint holds the rest of what is to come.
        let at_the_end = if self.checkpoint.is_some() { growing as f64 } else { at_the_end };
        Err(Unknown::Memory { needed: fixed + (MARGIN * at_the_end) as u64 })
    }

    fn watch(&self) -> Result<(), Unknown> {
        self.budget.report(self.progress()).inspect_err(|_| self.cancelled.store(true, Relaxed))
    }

    pub fn progress(&self) -> Progress {
        let share =
            |work: &AtomicU64| (work.load(Relaxed) as f64 / self.expected().max(1) as f64).min(1.0);
        match self.estimate {
            None if self.work.load(Relaxed) > 0 => Progress::UNMEASURED,
            estimate => {
                Progress { fraction: share(&self.work), saved: share(&self.saved), estimate }
            }
        }
    }
}

/// What is left of a budget, for a search whose cost is known only when it ends. Work is counted in
/// steps and memory in entries, so the search stops at the same place on every machine.
#[derive(Clone, Copy)]
pub struct Allowance<'a> {
    pub meter: &'a Meter<'a>,
    pub work: u64,
    pub memory: u64,
}

impl Allowance<'_> {
    pub const OUT_OF_WORK: Unknown = Unknown::NoEstimate { most_memory: 0, most_work: u64::MAX };
    pub const OUT_OF_MEMORY: Unknown = Unknown::NoEstimate { most_memory: u64::MAX, most_work: 0 };

    pub fn spend(&mut self, work: u64) -> Result<(), Unknown> {
        self.work = self.work.checked_sub(work).ok_or(Self::OUT_OF_WORK)?;
        self.meter.spend(work as f64)
    }

    pub fn occupy(&mut self, bytes: u64) -> Result<(), Unknown> {
        self.memory = self.memory.checked_sub(bytes).ok_or(Self::OUT_OF_MEMORY)?;
        Ok(())
    }

    /// Pays ahead for a method that keeps to its estimate.
    pub fn reserve(&mut self, estimate: Estimate) -> Result<(), Unknown> {
        self.work = self.work.checked_sub(estimate.work).ok_or(Self::OUT_OF_WORK)?;
        self.occupy(estimate.memory)
    }
}
