//! Costs in words.

use std::time::Duration;

use club::cost::{Cost, seconds};
use indicatif::HumanDuration;
use machine::size;

/// It follows the word "needs".
pub fn in_words(cost: &Cost) -> String {
    if !cost.is_known() {
        return "a search whose cost cannot be known beforehand".into();
    }
    let sizes =
        [(cost.memory, "memory"), (cost.disk, "disk")].into_iter().filter(|size| size.0 > 0);
    let sizes = sizes.map(|(bytes, kind)| format!("{} of {kind}", size(bytes, f64::ceil)));
    let all = club::words::and(std::iter::once(on_one_core(cost.work)).chain(sizes));
    match (cost.is_bound, seconds(cost.work) < 1.0) {
        (true, _) => format!("{all} at most, and perhaps far less"),
        (false, true) => all,
        (false, false) => format!("about {all}"),
    }
}

pub fn on_one_core(work: u64) -> String {
    match seconds(work) {
        ..1.0 => "under a second on one core".into(),
        seconds => format!("{} on one core", HumanDuration(Duration::from_secs_f64(seconds))),
    }
}
