//! The memory, threads and time that a command may use.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use divisor_nim_engine::{Budget, Progress, Solver, Unknown};
use indicatif::HumanDuration;
use sysinfo::{MemoryRefreshKind, RefreshKind, System};

use crate::args::Allowance;
use crate::exit::Stop;
use crate::progress::Bar;

const MEGABYTE: u64 = 1 << 20;
const GIGABYTE: u64 = 1 << 30;
/// Estimates are rough and machines differ, so a job is turned down for `--time` only when it is
/// expected to take this many times too long. The clock stops the rest.
const TIME_SLACK: f64 = 4.0;

/// What one command solves with.
pub struct Resources {
    memory: u64,
    threads: usize,
    time: Option<Duration>,
    started: Instant,
}

impl Resources {
    pub fn new(allowance: &Allowance) -> Self {
        Self {
            memory: allowance.memory.unwrap_or_else(|| free_memory() / 4 * 3),
            threads: allowance.threads.map_or(cores(), |threads| threads.get().min(4 * cores())),
            time: allowance.time,
            started: Instant::now(),
        }
    }

    /// A solver for the positions of one game, whose first table serves all the rest.
    pub fn game_solver(&self) -> Solver {
        Solver::with_cache(self.memory)
    }

    /// Runs `job` within the allowance, showing its progress, and leaves the terminal clean.
    pub fn run<T>(&self, job: impl FnOnce(&Budget) -> T) -> T {
        let bar = Arc::new(Bar::new());
        let (shown, time, started) = (Arc::clone(&bar), self.time, self.started);
        let watcher = move |progress: Progress| {
            shown.show(progress.fraction());
            let out_of_time = time.is_some_and(|time| started.elapsed() > time);
            if out_of_time { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let work = time.map(|time| time.as_secs_f64() * TIME_SLACK * self.work_per_second());
        let budget = Budget::new().memory(self.memory).threads(self.threads).on_progress(watcher);
        let result = job(&budget.work(work.map_or(u64::MAX, |work| work as u64)));
        bar.clear();
        result
    }

    /// Says why a solve gave no answer, and which flag to raise.
    pub fn undecided(&self, unknown: Unknown) -> Stop {
        let allowed = self.time.unwrap_or_default().as_secs_f64();
        Stop::Undecided(match unknown {
            Unknown::Memory { needed } => format!(
                "Not fully decided: this needs about {} of memory, and {} is allowed. Raise --memory to go further.",
                size(needed),
                size(self.memory)
            ),
            Unknown::Work { needed } if self.time.is_some() => format!(
                "Not fully decided: this would take about {}, and {allowed} s is allowed. Raise --time to go further.",
                HumanDuration(Duration::from_secs_f64(
                    (needed as f64 / self.work_per_second()).max(1.0)
                ))
            ),
            Unknown::Cancelled => {
                format!("Not fully decided: stopped after {allowed} s. Raise --time to go further.")
            }
            _ => format!("Not fully decided: {unknown}, with any --memory or --time."),
        })
    }

    fn work_per_second(&self) -> f64 {
        Budget::WORK_PER_SECOND as f64 * self.threads.min(cores()) as f64
    }
}

/// A solver for unrelated positions, which keeps no table and so stays within `--memory`.
pub fn forgetful_solver() -> Solver {
    Solver::with_cache(0)
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

/// The memory that can be had now, within any limit on this process or its container.
pub fn free_memory() -> u64 {
    let wanted = RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram());
    let system = System::new_with_specifics(wanted).ok();
    let machine = system.as_ref().map_or(GIGABYTE, System::available_memory);
    let container = system.and_then(|system| system.cgroup_limits());
    let container = container.map(|limits| limits.total_memory.saturating_sub(limits.rss));
    [container, address_space()].into_iter().flatten().fold(machine, u64::min)
}

#[cfg(target_os = "linux")]
fn address_space() -> Option<u64> {
    rlimit::Resource::AS.get_soft().ok()
}

#[cfg(not(target_os = "linux"))]
fn address_space() -> Option<u64> {
    None
}

/// A size as `--memory` takes it, rounded up.
fn size(bytes: u64) -> String {
    match bytes {
        0..MEGABYTE => format!("{}K", bytes.div_ceil(1024)),
        MEGABYTE..GIGABYTE => format!("{}M", bytes.div_ceil(MEGABYTE)),
        _ => format!("{}G", (bytes as f64 / GIGABYTE as f64 * 10.0).ceil() / 10.0),
    }
}

/// Reads `512M`, `1.5 GB` or `8GiB`. Each unit is 1024 of the one before; no unit means bytes.
pub fn parse_size(text: &str) -> Result<u64, String> {
    let text = text.trim().to_ascii_uppercase();
    let digits = text.trim_end_matches(char::is_alphabetic);
    let unit = &text[digits.len()..];
    let unit = unit.strip_suffix("IB").or(unit.strip_suffix('B')).unwrap_or(unit);
    let power = ["", "K", "M", "G", "T"].iter().position(|&known| known == unit);
    match (digits.trim().parse::<f64>(), power) {
        (Ok(amount), Some(power)) if amount > 0.0 => {
            Ok((amount * 1024f64.powi(power as i32)) as u64)
        }
        _ => Err("give a size above 0, such as 512M or 8G".into()),
    }
}

pub fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().trim_end_matches('s').parse().ok().filter(|&seconds| seconds > 0.0);
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or_else(|| "give a number of seconds above 0, such as 30 or 0.5".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_in_their_usual_spellings() {
        for text in ["512M", "512m", "512 MB", "512MiB", "0.5G", "524288K", "536870912"] {
            assert_eq!(parse_size(text), Ok(512 * MEGABYTE), "{text}");
        }
        for text in ["", "G", "0", "-1G", "8X", "lots", "NaN", "inf"] {
            assert!(parse_size(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_size_that_is_suggested_is_enough() {
        for bytes in [1, 1025, MEGABYTE + 1, GIGABYTE + 1, 37 * GIGABYTE / 3] {
            assert!(parse_size(&size(bytes)).unwrap() >= bytes);
        }
    }
}
