//! Tells a hard call from an ordinary one, by watching the progress of its solves.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::Duration;

pub const TIME: Duration = Duration::from_millis(50);
/// On a busy machine time passes with no work done, so a call must also have made this much
/// effort. Starting a solve counts 1, and each later report, some milliseconds of work, counts more.
const EFFORT: u32 = 300;
const REPORT_EFFORT: u32 = 20;
/// A solve that has got no further than this by a report is plainly hard. Stopping it at once
/// also keeps it from filling a large table.
const CRAWL: f64 = 0.01;

#[derive(Default)]
pub struct Trial {
    effort: AtomicU32,
    failed: AtomicBool,
}

impl Trial {
    /// Takes a report of progress, and says whether the call has shown itself to be hard.
    pub fn fails(&self, elapsed: Duration, fraction: f64) -> bool {
        let under_way = fraction > 0.0;
        let effort = self.effort.fetch_add(if under_way { REPORT_EFFORT } else { 1 }, Relaxed);
        if (under_way && fraction < CRAWL) || (effort >= EFFORT && elapsed > TIME) {
            self.failed.store(true, Relaxed);
        }
        self.has_failed()
    }

    pub fn has_failed(&self) -> bool {
        self.failed.load(Relaxed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crawling_solve_fails_at_its_first_report() {
        let trial = Trial::default();
        assert!(!trial.fails(Duration::ZERO, 0.0) && !trial.fails(Duration::ZERO, 0.5));
        assert!(trial.fails(Duration::ZERO, 0.001) && trial.fails(Duration::ZERO, 0.0));
    }
}
