//! What a long solve says of itself: its estimate, and on a terminal a progress bar.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use club::cost::Cost;
use divisor_nim_engine::{Budget, Estimate, Progress};
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use crate::exit;
use crate::resources::in_words;

/// A solve that ends sooner than this never shows a bar.
const QUIET: Duration = Duration::from_millis(500);
/// A solve of more work than this gives its estimate before it starts.
const LONG: u64 = 30 * Budget::WORK_PER_SECOND;
const STEPS: u64 = 1000;

pub struct Bar {
    bar: ProgressBar,
    /// When the present solve began, and its estimate. A job can make several solves.
    solve: Mutex<(Instant, Option<Estimate>)>,
}

impl Bar {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("Solving {wide_bar} {msg}");
        let bar = ProgressBar::new(STEPS).with_style(style.expect("the template is valid"));
        Self { bar, solve: Mutex::new((Instant::now(), None)) }
    }

    pub fn show(&self, progress: Progress) {
        let (started, estimate) = &mut *self.solve.lock().unwrap_or_else(PoisonError::into_inner);
        let fraction = progress.fraction();
        if fraction <= 0.0 {
            let new = progress.estimate().filter(|&new| Some(new) != *estimate);
            if let Some(long) = new.filter(|new| new.work() > LONG) {
                self.bar.suspend(|| {
                    exit::note(&format!("This solve needs {}.", in_words(&Cost::of([long]))))
                });
            }
            (*started, *estimate) = (Instant::now(), progress.estimate());
        } else if started.elapsed() > QUIET && !self.bar.is_hidden() {
            self.bar.set_message(time_left(progress, started.elapsed()));
            self.bar.set_position((fraction * STEPS as f64) as u64);
        }
    }

    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }
}

fn time_left(progress: Progress, spent: Duration) -> String {
    let (done, computed) = (progress.fraction(), progress.fraction() - progress.saved());
    if progress.estimate().is_none() || computed <= 0.0 {
        return format!("for {}, with no estimate of the time left", HumanDuration(spent));
    }
    let left = (spent.as_secs_f64() * (1.0 - done) / computed).clamp(1.0, 1e9);
    format!(
        "{}%, about {} left",
        (100.0 * done) as u32,
        HumanDuration(Duration::from_secs_f64(left))
    )
}
