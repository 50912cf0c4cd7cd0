//! What some solves cost together, in words and as JSON.

use std::fmt;
use std::time::Duration;

use divisor_nim_engine::{Budget, Estimate};
use indicatif::HumanDuration;
use machine::size;
use serde_json::{Value, json};

pub struct Cost {
    /// These two are `u64::MAX` where nothing is known.
    work: u64,
    memory: u64,
    pub disk: u64,
    is_bound: bool,
}

impl Cost {
    /// The solves run one after another.
    pub fn of(solves: impl IntoIterator<Item = Estimate>) -> Self {
        let nothing = Self { work: 0, memory: 0, disk: 0, is_bound: false };
        solves.into_iter().fold(nothing, |sum, solve| Self {
            work: sum.work.saturating_add(solve.work()),
            memory: sum.memory.max(solve.memory()),
            disk: sum.disk.saturating_add(solve.disk()),
            is_bound: sum.is_bound || solve.is_bound(),
        })
    }

    fn is_known(&self) -> bool {
        self.work.max(self.memory) < u64::MAX
    }

    pub fn to_json(&self, method: &str) -> Value {
        let mut json = json!({
            "method": method,
            "seconds": self.is_known().then(|| (seconds(self.work) * 1e6).round() / 1e6),
            "memory": self.is_known().then(|| self.memory.to_string()),
            "disk": self.disk.to_string(),
        });
        if self.is_bound && self.is_known() {
            json["at_most"] = true.into();
        }
        json
    }
}

/// It follows the word "needs".
impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_known() {
            return f.write_str("a search whose cost cannot be known beforehand");
        }
        let sizes =
            [(self.memory, "memory"), (self.disk, "disk")].into_iter().filter(|size| size.0 > 0);
        let sizes = sizes.map(|(bytes, kind)| format!("{} of {kind}", size(bytes, f64::ceil)));
        let all = club::words::and(std::iter::once(on_one_core(self.work)).chain(sizes));
        match (self.is_bound, seconds(self.work) < 1.0) {
            (true, _) => write!(f, "{all} at most, and perhaps far less"),
            (false, true) => f.write_str(&all),
            (false, false) => write!(f, "about {all}"),
        }
    }
}

pub fn seconds(work: u64) -> f64 {
    work as f64 / Budget::WORK_PER_SECOND as f64
}

pub fn on_one_core(work: u64) -> String {
    match seconds(work) {
        ..1.0 => "under a second on one core".into(),
        seconds => format!("{} on one core", HumanDuration(Duration::from_secs_f64(seconds))),
    }
}
