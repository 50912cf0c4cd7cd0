//! What the lessons keep on a device. docs/saved-data.md describes the format.
//!
//! Two copies merge without loss in either order, so tabs never erase each other's work.

mod ledger;
#[cfg(test)]
mod tests;
mod text;

use std::collections::BTreeSet;

pub use ledger::Finding;
use ledger::{History, Ledger};
use text::{ConjectureText, RuleText, Text};

pub(crate) const MAX_CONJECTURES: usize = 200;
pub(crate) const MAX_RULES: usize = 20;
/// In bytes. With every list full, the whole text still fits in a request twice.
pub(crate) const MAX_RULE_LENGTH: usize = 400;

/// A conjecture: N and the move believed to win.
pub(crate) type Claim = (u64, u64);

/// Progress, conjectures and rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    pub(crate) done: BTreeSet<String>,
    pub(crate) conjectures: Ledger<Claim>,
    /// Each as a link carries it.
    pub(crate) rules: Ledger<String>,
}

impl Saved {
    /// `None` when the text is damaged, or comes from a later release.
    pub fn read(json: &str) -> Option<Self> {
        let text = Text::read(json)?;
        let mut saved = Self { done: text.done, ..Self::default() };
        for ConjectureText { n, take, edits, order, removal, finding } in text.conjectures {
            let (n, take): Claim = (n.parse().ok()?, take.parse().ok()?);
            if n < 2 || !n.is_multiple_of(take) {
                return None;
            }
            saved.conjectures.record((n, take), History { edits, order, removal, finding });
        }
        for RuleText { rule, edits, order, removal } in text.rules {
            saved.rules.record(rule, History { edits, order, removal, finding: None });
        }
        Some(saved)
    }

    /// The text to store. Equal data gives equal text.
    pub fn write(&self) -> String {
        let conjectures = self.conjectures.histories().into_iter().map(|((n, take), history)| {
            let History { edits, order, removal, finding } = history;
            let (n, take) = (n.to_string(), take.to_string());
            ConjectureText { n, take, edits, order, removal, finding }
        });
        let rules = self.rules.histories().into_iter().map(|(rule, history)| {
            let History { edits, order, removal, .. } = history;
            RuleText { rule, edits, order, removal }
        });
        let text = Text::new(self.done.clone(), conjectures.collect(), rules.collect());
        serde_json::to_string(&text).expect("plain data")
    }

    /// Takes in everything that `other` knows.
    pub fn merge(&mut self, other: Self) {
        self.done.extend(other.done);
        self.conjectures.merge(other.conjectures, MAX_CONJECTURES);
        self.rules.merge(other.rules, MAX_RULES);
    }
}

/// What a device's numbered slots hold together.
pub(crate) struct Slots {
    pub saved: Saved,
    /// The first slot that is empty or readable. No other may be written.
    pub writable: usize,
    /// A sentence for each different reason why a slot cannot be read.
    pub unreadable: BTreeSet<String>,
}

impl Slots {
    pub fn read(texts: &[Option<String>]) -> Self {
        let mut slots =
            Self { saved: Saved::default(), writable: texts.len(), unreadable: BTreeSet::new() };
        for (slot, json) in texts.iter().enumerate() {
            match json.as_deref().map_or(Some(Saved::default()), Saved::read) {
                Some(saved) => {
                    slots.saved.merge(saved);
                    slots.writable = slots.writable.min(slot);
                }
                None => {
                    slots.unreadable.insert(text::fault(json.as_deref().unwrap_or_default()));
                }
            }
        }
        slots
    }
}
