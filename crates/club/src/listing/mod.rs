//! Listing the divisors together, and checking the list.

mod ascending;
mod hints;
pub mod steps;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use divisor_nim_engine::{BigUint, Board};
use serde::Serialize;

pub use ascending::ascending;
pub use hints::{Hint, Mistake};

use crate::typed::{self, Entry, List};
use crate::{Error, Result};

/// A list as the players wrote it, mistakes and all.
#[derive(Clone)]
pub struct Listing {
    board: Board,
    entries: Vec<Entry>,
    /// What could not be read in the text that was added last.
    unread: Vec<Error>,
}

/// A list compared with the truth: the JSON of `divisors --check`.
#[derive(Debug, Serialize)]
pub struct Check {
    pub n: String,
    pub complete: bool,
    pub found: Vec<String>,
    pub repeated: Vec<String>,
    pub not_divisors: Vec<String>,
    pub missing: Vec<String>,
}

impl Listing {
    pub fn new(board: &Board) -> Self {
        Self::from_values(board, [])
    }

    /// A list whose numbers have been read already, as from a link.
    pub fn from_values(board: &Board, values: impl IntoIterator<Item = BigUint>) -> Self {
        let entries = values.into_iter().map(Entry::Single).collect();
        Self { board: board.clone(), entries, unread: Vec::new() }
    }

    /// Adds everything in `text`, right or wrong. An item that cannot be read costs only itself,
    /// and earns a [remark](Self::remark). It is an error only when nothing else was there.
    pub fn add(&mut self, text: &str) -> Result<()> {
        let List { entries, unread } = typed::list(text, &self.board, &self.entries)?;
        if let ([], [first, ..]) = (&entries[..], &unread[..]) {
            return Err(first.clone());
        }
        self.entries.extend(entries);
        self.unread = unread;
        Ok(())
    }

    /// Why items of the text that was added last were left out.
    pub fn unread(&self) -> &[Error] {
        &self.unread
    }

    /// Takes `value` off the list, and says whether it was there.
    pub fn remove(&mut self, value: &BigUint) -> bool {
        let listed = self.values().any(|listed| listed == value);
        let others = self.values().filter(|&listed| listed != value).cloned();
        *self = Self::from_values(&self.board, others);
        listed
    }

    /// Drops repeats, and numbers that are not divisors.
    pub fn tidy(&mut self) {
        let mut seen = BTreeSet::new();
        let good = self.values().filter(|&value| self.divides(value) && seen.insert(value));
        *self = Self::from_values(&self.board, good.cloned());
    }

    /// The numbers in the order written.
    pub fn values(&self) -> impl Iterator<Item = &BigUint> {
        self.entries.iter().flat_map(Entry::values)
    }

    /// Whether nothing is missing and nothing listed is wrong. A repeat does no harm.
    pub fn is_complete(&self) -> bool {
        let tally = self.tally();
        tally.len() == self.board.divisor_count()
            && tally.keys().all(|value| self.divides(value))
            && hints::wrong_pair(self).is_none()
    }

    /// A hint about what has been written: a bad item, number or pair, or a repeat. It gives away
    /// nothing about what is missing, so it suits the moment when numbers are added.
    pub fn remark(&self) -> Option<Hint> {
        let wrong = hints::unread(self).or_else(|| hints::misunderstanding(self));
        wrong.or_else(|| hints::repeat(self))
    }

    /// The hint for players who think that they are done. A complete list can still earn one,
    /// for a repeat.
    pub fn hint(&self) -> Option<Hint> {
        let serious = hints::misunderstanding(self).or_else(|| hints::omission(self));
        serious.or_else(|| hints::repeat(self))
    }

    /// For each number in the order written, what is wrong with it. Of a repeated divisor, only
    /// the later ones are marked.
    pub fn faults(&self) -> Vec<Option<Mistake>> {
        let mut seen = BTreeSet::new();
        let fault = |value| match (self.divides(value), seen.insert(value)) {
            (false, _) => Some(Mistake::NotADivisor),
            (true, false) => Some(Mistake::Repeat),
            (true, true) => None,
        };
        self.values().map(fault).collect()
    }

    pub fn check(&self) -> Check {
        let tally = self.tally();
        let listed = |keep: &dyn Fn(&BigUint, usize) -> bool| {
            let kept = tally.iter().filter(|&(value, &times)| keep(value, times));
            kept.map(|(value, _)| value.to_string()).collect()
        };
        Check {
            n: self.n().to_string(),
            complete: self.is_complete(),
            found: listed(&|value, _| self.divides(value)),
            repeated: listed(&|value, times| times > 1 && self.divides(value)),
            not_divisors: listed(&|value, _| !self.divides(value)),
            missing: self.missing(&tally).map(|value| value.to_string()).collect(),
        }
    }

    fn n(&self) -> &BigUint {
        self.board.number().value()
    }

    fn divides(&self, value: &BigUint) -> bool {
        *value != BigUint::ZERO && self.n() % value == BigUint::ZERO
    }

    /// How many times each number is listed.
    fn tally(&self) -> BTreeMap<&BigUint, usize> {
        let mut tally = BTreeMap::new();
        for value in self.values() {
            *tally.entry(value).or_default() += 1;
        }
        tally
    }

    fn missing(&self, tally: &BTreeMap<&BigUint, usize>) -> impl Iterator<Item = BigUint> {
        let all = self.board.divisors().iter().map(|&d| self.board.value(d));
        all.filter(|value| !tally.contains_key(value))
    }
}
