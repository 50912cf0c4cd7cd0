//! Running any sweep: its threads, its table and its checkpoint.
//!
//! A sweep's outermost loop is split into *stages*. Each stage needs the running sets that the one
//! before it leaves, but only a part of them at a time. So a thread takes the next stage, and hands
//! each part on as it finishes with it: every stage trails one part behind the one before.
//!
//! With a checkpoint the stages go in rounds. Between two, the parts are all that the threads have
//! to save. So a change to how a sweep is split into stages or parts needs a new checkpoint version.

mod state;
#[cfg(test)]
pub mod tests;

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};

use self::state::Progress;
pub use self::state::{halves, whole};
use crate::solution::Counts;
use crate::solver::plan::{Method, Planner};
use crate::solver::run::checkpoint::Checkpoint;
use crate::solver::run::threads;
use crate::solver::{Cell, Census, Meter, Solved, Table};
use crate::{Estimate, Unknown, Values};

/// One stage's link to its neighbours.
pub struct Channel<P> {
    from: Receiver<P>,
    to: Sender<P>,
}

impl<P> Channel<P> {
    /// Waits for the next part. There is none once the stage before has ended, or was stopped.
    pub fn receive(&self) -> Option<P> {
        self.from.recv().ok()
    }

    pub fn hand_on(&self, part: P) {
        // The stage after may have stopped, and says so itself.
        let _ = self.to.send(part);
    }
}

/// Makes the channels of successive stages. The first receives nothing.
pub struct Channels<P> {
    next: Receiver<P>,
}

impl<P> Channels<P> {
    pub fn new() -> Self {
        Self::after(Vec::new())
    }

    /// The first receives these.
    fn after(parts: Vec<P>) -> Self {
        let (to, next) = mpsc::channel();
        parts.into_iter().for_each(|part| to.send(part).expect("the receiver is here"));
        Self { next }
    }

    pub fn issue(&mut self) -> Channel<P> {
        let (to, next) = mpsc::channel();
        Channel { from: std::mem::replace(&mut self.next, next), to }
    }
}

/// Running sets that are handed on, and that a checkpoint can hold.
pub trait Savable: Send + Sized {
    fn words(&self) -> impl Iterator<Item = u32>;
    fn from_words(words: Vec<u32>) -> Option<Self>;
}

impl Savable for Vec<u32> {
    fn words(&self) -> impl Iterator<Item = u32> {
        self.iter().copied()
    }

    fn from_words(words: Vec<u32>) -> Option<Self> {
        Some(words)
    }
}

#[derive(Clone, Default)]
pub struct Findings {
    pub counts: Counts,
    pub winning_moves: Vec<Cell>,
    /// Those of the whole position, which only the last stage can find.
    pub values: Option<Values>,
    /// Only when a family is solved.
    pub census: Option<Census>,
}

impl Findings {
    pub fn into_census(self) -> Census {
        self.census.expect("the sweep was asked to keep one")
    }

    fn add(&mut self, more: Self) {
        self.counts.positions += more.counts.positions;
        self.counts.losing += more.counts.losing;
        self.winning_moves.extend(more.winning_moves);
        self.values = self.values.or(more.values);
        self.census.iter_mut().zip(more.census).for_each(|(census, more)| census.add(more));
    }

    pub fn into_solved(self, table: Option<Box<dyn Table>>) -> Solved {
        let Self { counts, winning_moves, values, .. } = self;
        Solved { winning_moves, counts, values, table }
    }
}

/// What differs from one sweep to another.
pub trait Sweep: Sync {
    type Stage: Send;
    /// What one stage hands on to the next.
    type Part: Savable;
    /// What one thread keeps to itself.
    type Worker;
    /// What a table holds for each rest, or each position.
    type Entry: Clone + Default + Send;

    /// The stages in order, each with the number of entries that it adds to a table.
    fn stages(&self) -> impl Iterator<Item = (Self::Stage, u64)> + Send;

    fn worker(&self) -> Self::Worker;

    /// `entries` is the stage's share of the table, if there is one.
    fn run_stage(
        &self,
        worker: &mut Self::Worker,
        stage: (Self::Stage, Channel<Self::Part>),
        entries: Option<&mut [Self::Entry]>,
        findings: &mut Findings,
        meter: &Meter,
    ) -> Result<(), Unknown>;
}

/// What a sweep keeps, beside the answer for the position itself.
pub enum Keep {
    Nothing,
    Table,
    Census(Census),
}

impl Keep {
    pub fn table_if(is_wanted: bool) -> Self {
        if is_wanted { Self::Table } else { Self::Nothing }
    }
}

/// What a sweep found, and the entries of its table if it filled one.
pub type Swept<Entry> = (Findings, Option<Vec<Entry>>);

/// Adds the plan of a sweep.
pub fn propose(planner: &mut Planner, method: impl Method + 'static, estimate: Estimate) {
    let fills_table = method.leaves_table(&planner.down_set) && !planner.goal.is_family();
    let is_saved = planner.budget.storage.is_some() && !fills_table;
    // The state is most of the memory, and a new one is written before the old one goes.
    let disk = if is_saved { estimate.memory.saturating_mul(2) } else { 0 };
    planner.add(planner.down_set.clone(), method, Estimate { disk, ..estimate });
}

/// Runs every stage that the checkpoint lacks, and the last in any case. A sweep that fills a table
/// takes seconds at most, and is not saved.
pub fn run<S: Sweep>(
    sweep: &S,
    threads: usize,
    keep: Keep,
    meter: &Meter,
) -> Result<Swept<S::Entry>, Unknown> {
    let fills_table = matches!(keep, Keep::Table);
    let census = if let Keep::Census(census) = keep { Some(census) } else { None };
    let blank = Findings { census, ..Findings::default() };
    let checkpoint = meter.checkpoint().filter(|_| !fills_table).map(|checkpoint| &**checkpoint);
    let mut progress = Progress { stages: 0, findings: blank.clone() };
    let restored = checkpoint.map(|checkpoint| state::restore(checkpoint, &mut progress));
    let mut parts: Vec<S::Part> = restored.transpose()?.unwrap_or_default();
    let entries_in = |stages: usize| sweep.stages().take(stages).map(|stage| stage.1).sum::<u64>();
    if progress.stages > 0 {
        let share = entries_in(progress.stages as usize) as f64 / entries_in(usize::MAX) as f64;
        meter.count_saved(share * meter.expected() as f64)?;
    }

    let mut table = fills_table.then(|| vec![S::Entry::default(); entries_in(usize::MAX) as usize]);
    let mut unfilled = table.as_deref_mut();
    let stages = sweep.stages().map(|(stage, entries)| {
        (stage, unfilled.as_mut().and_then(|table| table.split_off_mut(..entries as usize)))
    });
    let mut stages = stages.skip(progress.stages as usize).peekable();
    while stages.peek().is_some() {
        let (mut channels, first) = (Channels::after(parts), progress.stages);
        let round = Mutex::new(std::iter::from_fn(|| {
            let is_due = progress.stages > first && checkpoint.is_some_and(Checkpoint::is_due);
            let (stage, entries) = stages.next_if(|_| !is_due)?;
            progress.stages += 1;
            Some(((stage, channels.issue()), entries))
        }));
        let found = threads::run(threads, || {
            let (mut worker, mut findings) = (sweep.worker(), blank.clone());
            while let Some((stage, entries)) = threads::take_next(&round) {
                sweep.run_stage(&mut worker, stage, entries, &mut findings, meter)?;
            }
            Ok(findings)
        })?;
        found.into_iter().for_each(|findings| progress.findings.add(findings));
        parts = channels.next.try_iter().collect();
        if let Some(checkpoint) = checkpoint.filter(|_| stages.peek().is_some()) {
            state::save(checkpoint, &progress, &parts)?;
        }
    }
    drop(stages);
    Ok((progress.findings, table))
}
