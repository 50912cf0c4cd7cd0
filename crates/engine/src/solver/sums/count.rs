//! Counting the positions that can arise from some numbers, without listing them.

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

use crate::chosen::Order;
use crate::number_set::NumberSet;

/// The numbers that counting may look at in all: about ten milliseconds.
const EFFORT: usize = 200_000;
/// A part with this many numbers that divide no other leads to over 10^12 positions.
const MOST_TOPS: usize = 40;

/// The count, with the empty position. It is infinite where it is far too large, or hard to find.
pub fn positions(order: &Order, left: NumberSet) -> f64 {
    let mut counter = Counter { order, known: HashMap::default(), effort: EFFORT };
    counter.of(left).unwrap_or(f64::INFINITY)
}

struct Counter<'a> {
    order: &'a Order,
    known: HashMap<NumberSet, f64, FxBuildHasher>,
    effort: usize,
}

impl Counter<'_> {
    fn of(&mut self, left: NumberSet) -> Option<f64> {
        self.order.parts(left).map(|part| self.of_part(part)).product()
    }

    /// A position either lacks the pivot and its multiples, or has it and its divisors.
    fn of_part(&mut self, part: NumberSet) -> Option<f64> {
        if part.len() <= 2 {
            return Some(part.len() as f64 + 1.0);
        }
        if let Some(&count) = self.known.get(&part) {
            return Some(count);
        }
        self.effort = self.effort.checked_sub(part.len())?;
        let Order { multiples, divisors } = self.order;
        if self.order.tops(part).count() > MOST_TOPS {
            return None;
        }
        let reach = |&at: &usize| (multiples[at] & part).len() * (divisors[at] & part).len();
        let pivot = part.iter().max_by_key(reach)?;
        let count = self.of(part - multiples[pivot])? + self.of(part - divisors[pivot])?;
        self.known.insert(part, count);
        Some(count)
    }
}
