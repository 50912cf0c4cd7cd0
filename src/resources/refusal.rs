//! Saying why a command left something undecided, and which flags would decide it.

use std::time::Duration;

use divisor_nim_engine::{Budget, Unknown};
use indicatif::HumanDuration;
use machine::{Memory, size};

/// Estimates are rough and machines differ. So a job is turned down for `--time` only when it is
/// expected to take this many times too long, and advice asks for this many times the estimate.
pub const TIME_SLACK: f64 = 4.0;
/// Advice to size a position leaves this many times the memory of that, for solving it.
const ROOM_TO_SOLVE: u64 = 4;

/// What a command was allowed.
#[derive(Clone, Copy)]
pub struct Limits {
    pub machine: Memory,
    pub memory: u64,
    /// The share of that which is set aside for solved tables.
    pub for_tables: f64,
    pub time: Option<Duration>,
    pub work: u64,
    /// Whether finished work goes to a checkpoint.
    pub is_saved: bool,
}

impl Limits {
    /// The memory of one solve.
    pub fn to_solve(self) -> u64 {
        self.memory - (self.memory as f64 * self.for_tables) as u64
    }

    /// The memory in all under which one solve gets this much.
    fn in_all(self, to_solve: u64) -> u64 {
        (to_solve as f64 / (1.0 - self.for_tables)).ceil() as u64
    }
}

/// What all the undecided parts of one command lack between them.
#[derive(Default)]
pub struct Shortfall {
    /// The most memory that any part needs, and the work of them all.
    memory: u64,
    work: u64,
    stopped: bool,
    estimated: bool,
    not_sized: bool,
    past_limit: bool,
    too_large: bool,
}

impl Shortfall {
    pub fn add(&mut self, unknown: Unknown, limits: &Limits) {
        let (memory, work) = match unknown {
            Unknown::Memory { needed } => (needed, 0),
            Unknown::Work { needed } => (0, needed),
            Unknown::MemoryAndWork { memory, work } => (memory, work),
            Unknown::Unsized { memory, work } => {
                self.not_sized = true;
                let roomy = if memory > limits.to_solve() { memory * ROOM_TO_SOLVE } else { 0 };
                return self.raise(roomy, if work > limits.work { work } else { 0 });
            }
            Unknown::Cancelled => return self.stopped = true,
            Unknown::TooLarge => return self.too_large = true,
            _ => return self.past_limit = true,
        };
        self.estimated = true;
        self.raise(limits.in_all(memory), work);
    }

    fn raise(&mut self, memory: u64, work: u64) {
        self.memory = self.memory.max(memory);
        self.work = self.work.saturating_add(work);
    }

    /// The reasons and the advice, unless nothing is lacking. The command has run for `spent`.
    pub fn message(&self, limits: &Limits, spent: Duration) -> Option<String> {
        let seconds = limits.time.unwrap_or_default().as_secs_f64();
        let reasons = [
            self.stopped.then(|| format!("It was stopped after {seconds} s.")),
            (self.stopped && limits.is_saved).then(|| "Its finished work is saved: run this again to go on.".into()),
            self.estimated.then(|| self.estimate(limits)),
            self.not_sized.then(|| {
                "A position could not be sized within this budget, so its cost is not known.".into()
            }),
            self.advice(limits, spent),
            self.past_limit.then(|| {
                "A position is past a limit of this program's methods, so no --memory or --time would solve it here.".into()
            }),
            self.too_large.then(|| {
                "A position is provably too large: over 2^40 others can arise from it.".into()
            }),
        ];
        let reasons: Vec<String> = reasons.into_iter().flatten().collect();
        (!reasons.is_empty()).then(|| format!("Not fully decided. {}", reasons.join(" ")))
    }

    fn estimate(&self, limits: &Limits) -> String {
        let memory = (self.memory > 0).then(|| {
            let (needed, allowed) = (size(self.memory, f64::ceil), size(limits.memory, f64::floor));
            format!("{needed} of memory ({allowed} is allowed)")
        });
        let time = (self.work > 0).then(|| {
            let needed = HumanDuration(Duration::from_secs_f64(self.seconds().max(1.0)));
            let needed =
                if self.seconds() < 1.0 { "under a second".into() } else { needed.to_string() };
            let allowed = limits.time.unwrap_or_default().as_secs_f64();
            format!("{needed} on one core ({allowed} s is allowed)")
        });
        format!("The estimate is {}.", club::words::and(memory.into_iter().chain(time)))
    }

    fn advice(&self, limits: &Limits, spent: Duration) -> Option<String> {
        let memory =
            (self.memory > 0).then(|| format!("--memory to {}", size(self.memory, f64::ceil)));
        let time = if self.stopped {
            (!limits.is_saved).then(|| "--time, or leave it out".into())
        } else {
            let seconds = (TIME_SLACK * (self.seconds() + spent.as_secs_f64())).ceil();
            (self.work > 0).then(|| format!("--time to {seconds}"))
        };
        let flags = club::words::and(memory.into_iter().chain(time));
        let aim = if self.not_sized && !self.estimated { " to find that out" } else { "" };
        let Memory { installed, ceiling, .. } = limits.machine;
        let obstacle = if self.memory > installed {
            format!(" This machine has only {}.", size(installed, f64::floor))
        } else if self.memory > ceiling {
            let ceiling = size(ceiling, f64::floor);
            format!(" First raise the ulimit or cgroup limit that holds a solve to {ceiling}.")
        } else {
            String::new()
        };
        (!flags.is_empty()).then(|| format!("Raise {flags}{aim}.{obstacle}"))
    }

    fn seconds(&self) -> f64 {
        self.work as f64 / Budget::WORK_PER_SECOND as f64
    }
}
