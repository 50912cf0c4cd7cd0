//! The memory, threads and time that a command may use.

mod cost;
mod refusal;

use std::cell::RefCell;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use clap::Args;
use divisor_nim_engine::{Budget, Progress, Solver, Unknown};
use machine::Folder;
pub use machine::{Memory, cores};

pub use self::cost::in_words;
use self::refusal::{Limits, Shortfall, TIME_SLACK};
use crate::exit::{Result, Stop};
use crate::progress::Bar;

/// The share of the memory that a batch keeps solved tables in.
const TABLE_SHARE: f64 = 0.25;
/// The fraction of its time that a batch spends on single moves of one position that is too large.
const BATCH_PROVING: u64 = 64;

#[derive(Args, Default)]
#[command(next_help_heading = "Limits")]
pub struct Allowance {
    /// Threads to solve with [default: one for each core]
    #[arg(long, value_name = "T")]
    threads: Option<NonZeroUsize>,
    /// Memory to solve in, such as 512M or 8G [default: three quarters of what is free]
    #[arg(long, value_name = "SIZE", value_parser = machine::parse_size)]
    memory: Option<u64>,
    /// Stop solving after this long [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time: Option<Duration>,
}

/// What one command solves with, and what it has had to leave undecided.
pub struct Resources {
    limits: Limits,
    threads: usize,
    /// The work for the single moves of a position that is too large, if it is not the default.
    partial_work: Option<u64>,
    started: Instant,
    shortfall: RefCell<Shortfall>,
}

impl Resources {
    pub fn new(allowance: &Allowance) -> Self {
        let (machine, time) = (Memory::read(), allowance.time);
        let threads = allowance.threads.map_or(cores(), |threads| threads.get().min(4 * cores()));
        let threads = threads.min(machine.most_threads);
        let per_second = TIME_SLACK * Budget::WORK_PER_SECOND as f64 * threads.min(cores()) as f64;
        let work = time.map_or(u64::MAX, |time| (time.as_secs_f64() * per_second) as u64);
        let memory = machine.allowed(allowance.memory);
        let limits = Limits { machine, memory, for_tables: 0.0, time, work, is_saved: false };
        let (partial_work, started) = (None, Instant::now());
        Self { limits, threads, partial_work, started, shortfall: RefCell::default() }
    }

    /// In a hunt for any win, single moves may take all the time that was given.
    pub fn hunting(self, any: bool) -> Self {
        Self { partial_work: (any && self.limits.time.is_some()).then_some(u64::MAX), ..self }
    }

    /// A table has no use for single moves, and they would take the time of its later rows.
    pub fn for_table(self) -> Self {
        Self { partial_work: Some(0), ..self }
    }

    /// A solver for a stream of positions, and what is left to solve with beside its tables.
    pub fn keeping_tables(mut self) -> (Self, Solver) {
        self.limits.for_tables = TABLE_SHARE;
        let share = Some(self.limits.work / BATCH_PROVING);
        self.partial_work = share.filter(|&work| work < Budget::WORK_PER_SECOND);
        let solver = Solver::with_cache(self.limits.memory - self.limits.to_solve());
        (self, solver)
    }

    /// With a checkpoint no solve is too long to begin, since the next run goes on with it.
    pub fn saving(mut self, has_checkpoint: bool) -> Self {
        self.limits.work = if has_checkpoint { u64::MAX } else { self.limits.work };
        self
    }

    /// Once the solving is over: whether a checkpoint has anything for the next run to go on from.
    pub fn having_saved(mut self, has_work: bool) -> Self {
        self.limits.is_saved = has_work;
        self
    }

    pub fn is_out_of_time(&self) -> bool {
        self.limits.time.is_some_and(|time| self.started.elapsed() > time)
    }

    /// Whether the time is up. If so, that is noted as a reason for what is left undone.
    pub fn must_stop(&self) -> bool {
        let is_late = self.is_out_of_time();
        self.note(is_late.then_some(Unknown::Cancelled));
        is_late
    }

    /// Runs `job` within the allowance, showing its progress, and leaves the terminal clean.
    pub fn run<T>(&self, job: impl FnOnce(&Budget) -> T) -> T {
        let bar = Arc::new(Bar::new());
        let (Limits { time, work, .. }, memory) = (self.limits, self.limits.to_solve());
        let (shown, started) = (Arc::clone(&bar), self.started);
        let watcher = move |progress: Progress| {
            shown.show(progress);
            let out_of_time = time.is_some_and(|time| started.elapsed() > time);
            if out_of_time { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let budget = Budget::new().memory(memory).work(work).threads(self.threads);
        let budget = self.partial_work.into_iter().fold(budget, Budget::partial_work);
        let result = job(&budget.on_progress(watcher));
        bar.clear();
        result
    }

    /// The same, with a checkpoint if there is a folder for one.
    pub fn run_saving<T>(&self, folder: Option<&Folder>, job: impl FnOnce(&Budget) -> T) -> T {
        self.run(|budget| {
            job(&folder.map_or_else(|| budget.clone(), |folder| folder.add_to(budget)))
        })
    }

    /// Remembers why some parts of the command got no answer, for [`settle`](Self::settle).
    pub fn note(&self, unknowns: impl IntoIterator<Item = Unknown>) {
        let mut shortfall = self.shortfall.borrow_mut();
        unknowns.into_iter().for_each(|unknown| shortfall.add(unknown, &self.limits));
    }

    /// Ends a command. If any part got no answer, says why, and which flags would answer them all.
    pub fn settle(&self, unknowns: impl IntoIterator<Item = Unknown>) -> Result {
        self.note(unknowns);
        let message = self.shortfall.borrow().message(&self.limits, self.started.elapsed());
        message.map_or(Ok(()), |message| Err(Stop::Undecided(message)))
    }
}

/// A solver for unrelated positions, which keeps no table and so stays within `--memory`.
pub fn forgetful_solver() -> Solver {
    Solver::with_cache(0)
}

fn parse_seconds(text: &str) -> std::result::Result<Duration, String> {
    let seconds = text.trim().trim_end_matches('s').parse().ok().filter(|&seconds| seconds > 0.0);
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or_else(|| "give a number of seconds above 0, such as 30 or 0.5".into())
}
