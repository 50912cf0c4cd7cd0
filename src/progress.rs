//! The progress bar of a long solve. It is drawn only when standard error is a terminal.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

/// A solve that ends sooner than this never shows a bar.
const QUIET: Duration = Duration::from_millis(500);
const STEPS: u64 = 1000;

pub struct Bar {
    bar: ProgressBar,
    /// A job can make several solves, each of which counts from 0.
    solve_started: Mutex<Instant>,
}

impl Bar {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("Solving {wide_bar} {percent}%, about {msg} left");
        let bar = ProgressBar::new(STEPS).with_style(style.expect("the template is valid"));
        Self { bar, solve_started: Mutex::new(Instant::now()) }
    }

    pub fn show(&self, fraction: f64) {
        let mut started = self.solve_started.lock().unwrap_or_else(PoisonError::into_inner);
        if fraction <= 0.0 {
            *started = Instant::now();
        } else if started.elapsed() > QUIET && !self.bar.is_hidden() {
            let left = started.elapsed().as_secs_f64() * (1.0 - fraction) / fraction;
            self.bar.set_message(
                HumanDuration(Duration::from_secs(left.clamp(1.0, 1e9) as u64)).to_string(),
            );
            self.bar.set_position((fraction * STEPS as f64) as u64);
        }
    }

    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }
}
