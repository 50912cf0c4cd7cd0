//! Sharing a sweep among threads.
//!
//! A sweep's outermost loop is split into *legs*. Each leg needs the running sets that the one
//! before it leaves, but only a part of them at a time. So a thread takes the next leg, and hands
//! each part on as it finishes with it: every leg trails one part behind the one before.
//!
//! With a checkpoint the legs go in rounds. Between two, the parts are all that the threads have
//! to save. So a change to how a sweep is split into legs or parts needs a new checkpoint version.

mod state;
#[cfg(test)]
pub mod tests;

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};

use self::state::Progress;
pub use self::state::{halves, whole};
use super::checkpoint::Checkpoint;
use super::meter::Meter;
use super::outline::Cell;
use super::threads;
use crate::Unknown;
use crate::solution::Counts;

/// One leg's link to its neighbours.
pub struct Baton<P> {
    from: Receiver<P>,
    to: Sender<P>,
}

impl<P> Baton<P> {
    /// Waits for the next part. There is none once the leg before has ended, or was stopped.
    pub fn receive(&self) -> Option<P> {
        self.from.recv().ok()
    }

    pub fn hand_on(&self, part: P) {
        // The leg after may have stopped, and says so itself.
        let _ = self.to.send(part);
    }
}

/// Makes the batons of successive legs. The first receives nothing.
pub struct Batons<P> {
    next: Receiver<P>,
}

impl<P> Batons<P> {
    pub fn new() -> Self {
        Self::after(Vec::new())
    }

    /// The first receives these.
    fn after(parts: Vec<P>) -> Self {
        let (to, next) = mpsc::channel();
        parts.into_iter().for_each(|part| to.send(part).expect("the receiver is here"));
        Self { next }
    }

    pub fn issue(&mut self) -> Baton<P> {
        let (to, next) = mpsc::channel();
        Baton { from: std::mem::replace(&mut self.next, next), to }
    }
}

/// Running sets that are handed on, and that a checkpoint can hold.
pub trait Part: Send + Sized {
    fn words(&self) -> impl Iterator<Item = u32>;
    fn from_words(words: Vec<u32>) -> Option<Self>;
}

impl Part for Vec<u32> {
    fn words(&self) -> impl Iterator<Item = u32> {
        self.iter().copied()
    }

    fn from_words(words: Vec<u32>) -> Option<Self> {
        Some(words)
    }
}

#[derive(Default)]
pub struct Findings {
    pub counts: Counts,
    pub winning_moves: Vec<Cell>,
}

impl Findings {
    pub fn count(&mut self, more: Counts) {
        self.counts.positions += more.positions;
        self.counts.losing += more.losing;
    }

    fn add(&mut self, more: Self) {
        self.count(more.counts);
        self.winning_moves.extend(more.winning_moves);
    }
}

pub struct Relay<'a> {
    threads: usize,
    meter: &'a Meter<'a>,
    checkpoint: Option<&'a Checkpoint>,
}

impl<'a> Relay<'a> {
    /// A sweep that fills a table takes seconds at most, and is not saved.
    pub fn new(threads: usize, fills_table: bool, meter: &'a Meter) -> Self {
        let checkpoint =
            meter.checkpoint().filter(|_| !fills_table).map(|checkpoint| &**checkpoint);
        Self { threads, meter, checkpoint }
    }

    /// Runs every leg that the checkpoint lacks, and the last in any case. Each thread has a
    /// state of its own.
    pub fn run<L: Send, P: Part, S>(
        &self,
        legs: impl Iterator<Item = L> + Send,
        new_state: impl Fn() -> S + Sync,
        run_leg: impl Fn(&mut S, L, Baton<P>, &mut Findings) -> Result<(), Unknown> + Sync,
    ) -> Result<Findings, Unknown> {
        let (mut progress, mut parts) = self.restore()?;
        let mut legs = legs.skip(progress.legs as usize).peekable();
        loop {
            let (mut batons, first) = (Batons::after(parts), progress.legs);
            let round = Mutex::new(std::iter::from_fn(|| {
                let is_due =
                    progress.legs > first && self.checkpoint.is_some_and(Checkpoint::is_due);
                let leg = legs.next_if(|_| !is_due)?;
                progress.legs += 1;
                Some((leg, batons.issue()))
            }));
            let found = threads::run(self.threads, || {
                let (mut state, mut findings) = (new_state(), Findings::default());
                while let Some((leg, baton)) = threads::take_next(&round) {
                    run_leg(&mut state, leg, baton, &mut findings)?;
                }
                Ok(findings)
            })?;
            found.into_iter().for_each(|findings| progress.findings.add(findings));
            let Some(checkpoint) = self.checkpoint.filter(|_| legs.peek().is_some()) else {
                return Ok(progress.findings);
            };
            (parts, progress.work) = (batons.next.try_iter().collect(), self.meter.spent());
            state::save(checkpoint, &progress, &parts)?;
        }
    }

    fn restore<P: Part>(&self) -> Result<(Progress, Vec<P>), Unknown> {
        let saved = self.checkpoint.map(state::restore).transpose()?.flatten();
        let Some((progress, parts)) = saved else {
            return Ok((Progress::default(), Vec::new()));
        };
        self.meter.count_saved(progress.work);
        Ok((progress, parts))
    }
}
