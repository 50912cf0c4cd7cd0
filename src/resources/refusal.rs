//! Saying why a command left something undecided, and which flags would decide it.

use std::time::Duration;

use club::cost::seconds;
use divisor_nim_engine::Unknown;
use machine::{Memory, size};

use super::cost::on_one_core;

/// Estimates are rough and machines differ. So a job is turned down for `--time` only when it is
/// expected to take this many times too long, and advice asks for this many times the estimate.
pub const TIME_SLACK: f64 = 4.0;

/// What a command was allowed.
#[derive(Clone, Copy)]
pub struct Limits {
    pub machine: Memory,
    pub memory: u64,
    /// The share of that which is set aside for solved tables.
    pub for_tables: f64,
    pub time: Option<Duration>,
    pub work: u64,
    /// Whether a checkpoint holds finished work.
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
    /// The most memory that any part is estimated to need, and the work of them all.
    memory: u64,
    work: u64,
    /// Memory that is surely enough for the parts that have no estimate, or `u64::MAX`.
    most_memory: u64,
    /// Whether one of those lacked time.
    lacks_time: bool,
    disk: u64,
    stopped: bool,
    not_sized: bool,
    open_ended: bool,
    past_limit: bool,
}

impl Shortfall {
    pub fn add(&mut self, unknown: Unknown, limits: &Limits) {
        let (mut memory, mut work, mut most_memory) = (0, 0, 0);
        match unknown {
            Unknown::Memory { needed } => memory = needed,
            Unknown::Work { needed } => work = needed,
            Unknown::MemoryAndWork { memory: bytes, work: units } => {
                (memory, work) = (bytes, units)
            }
            Unknown::Unsized { memory, work } => {
                self.not_sized = true;
                self.lacks_time |= work > limits.work;
                most_memory = if memory > limits.to_solve() { u64::MAX } else { 0 };
            }
            Unknown::NoEstimate { most_memory: bytes, most_work } => {
                self.open_ended = true;
                self.lacks_time |= most_work > 0;
                most_memory = bytes;
            }
            Unknown::Disk { needed } => self.disk = self.disk.max(needed),
            Unknown::Cancelled => self.stopped = true,
            _ => self.past_limit = true,
        }
        self.memory = self.memory.max(limits.in_all(memory));
        self.most_memory = self.most_memory.max(limits.in_all(most_memory));
        self.work = self.work.saturating_add(work);
    }

    /// The reasons and the advice, unless nothing is lacking. The command has run for `spent`.
    pub fn message(&self, limits: &Limits, spent: Duration) -> Option<String> {
        let seconds = limits.time.unwrap_or_default().as_secs_f64();
        let reasons = [
            self.stopped.then(|| format!("It was stopped after {seconds} s.")),
            (self.stopped && limits.is_saved).then(|| "Its finished work is saved: run this again to go on.".into()),
            self.estimate(limits),
            self.not_sized.then(|| {
                "A position could not be sized within this budget, so its cost is not known.".into()
            }),
            self.open_ended.then(|| "A search needs more than is allowed, and its cost cannot be known beforehand.".into()),
            self.advice(limits, spent),
            (self.disk > 0).then(|| format!(
                "The checkpoint needs about {} of disk, which is more than is free there. Use a folder on a larger disk.",
                size(self.disk, f64::ceil)
            )),
            self.past_limit.then(|| {
                "A position is past a limit of this program's methods, so no --memory or --time would solve that one here.".into()
            }),
        ];
        let reasons: Vec<String> = reasons.into_iter().flatten().collect();
        (!reasons.is_empty()).then(|| format!("Not fully decided. {}", reasons.join(" ")))
    }

    fn estimate(&self, limits: &Limits) -> Option<String> {
        let memory = (self.memory > 0).then(|| {
            let (needed, allowed) = (size(self.memory, f64::ceil), size(limits.memory, f64::floor));
            format!("{needed} of memory ({allowed} is allowed)")
        });
        let allowed = limits.time.unwrap_or_default().as_secs_f64();
        let time =
            (self.work > 0).then(|| format!("{} ({allowed} s is allowed)", on_one_core(self.work)));
        let needs = club::words::and(memory.into_iter().chain(time));
        (!needs.is_empty()).then(|| format!("The estimate is {needs}."))
    }

    /// Where no amount is known to be enough, the advice is to lift the limit, and names no amount.
    fn advice(&self, limits: &Limits, spent: Duration) -> Option<String> {
        let Memory { installed, ceiling, .. } = limits.machine;
        let spare = limits.machine.allowed(None);
        let is_open = self.most_memory > spare.max(self.memory);
        let memory = if is_open { self.memory } else { self.memory.max(self.most_memory) };
        let lifts_memory = is_open && limits.memory < spare && memory <= spare;
        let lifts_time = self.lacks_time || (self.stopped && !limits.is_saved);

        let seconds = (TIME_SLACK * (seconds(self.work) + spent.as_secs_f64())).ceil();
        let raised = [
            (memory > 0 && !lifts_memory)
                .then(|| format!("--memory to {}", size(memory, f64::ceil))),
            (self.work > 0 && !lifts_time).then(|| format!("--time to {seconds}")),
        ];
        let raised = club::words::and(raised.into_iter().flatten());
        let lifted = [lifts_memory.then_some("--memory"), lifts_time.then_some("--time")];
        let lifted = club::words::and(lifted.into_iter().flatten());
        let [installed_size, ceiling_size] =
            [installed, ceiling].map(|bytes| size(bytes, f64::floor));
        let sentences = [
            (!raised.is_empty()).then(|| format!("Raise {raised}.")),
            (!lifted.is_empty()).then(|| format!("Leave out {lifted}.")),
            (is_open && limits.memory >= spare)
                .then(|| "It may need more memory than this machine can spare.".into()),
            (memory > installed).then(|| format!("This machine has only {installed_size}.")),
            (memory <= installed && memory > ceiling).then(|| {
                format!(
                    "First raise the ulimit or cgroup limit that holds a solve to {ceiling_size}."
                )
            }),
        ];
        let sentences: Vec<String> = sentences.into_iter().flatten().collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }
}
