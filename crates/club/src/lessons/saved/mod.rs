//! Everything that a student has made or finished. docs/saved-data.md describes the format.
//!
//! Two copies merge without loss in either order, so tabs never erase each other's work.

mod change;
mod conjecture;
mod ledger;
mod progress;
pub(crate) mod report;
#[cfg(test)]
mod tests;
mod text;
mod work;

use std::collections::{BTreeMap, BTreeSet};

pub use change::Change;
use change::{MAX_CONJECTURES, MAX_RULES};
pub(crate) use conjecture::Claim;
pub use conjecture::{Conjecture, Finding};
use ledger::{History, Ledger};
pub use progress::Mark;
use progress::Progress;
use work::Pieces;
pub use work::Work;

/// How many removed pieces of work can still be put back.
const REMOVED_PIECES: usize = 10;

/// One student's progress, pieces of work, conjectures and rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    progress: Progress,
    pieces: Pieces,
    pub(crate) conjectures: Ledger<Claim, Option<Finding>>,
    /// Each as a link carries it.
    pub(crate) rules: Ledger<String>,
}

impl Saved {
    /// A text of any released version. `None` when it is damaged, or comes from a later release.
    pub fn read(json: &str) -> Option<Self> {
        text::read(json)
    }

    /// The text to store. Equal data gives equal text.
    pub fn write(&self) -> String {
        text::write(self)
    }

    /// Takes in everything that another copy on the same device knows, its removals included.
    pub fn merge(&mut self, other: Self) {
        self.progress.merge(other.progress);
        self.pieces.merge(other.pieces, REMOVED_PIECES);
        self.conjectures.merge(other.conjectures, MAX_CONJECTURES);
        self.rules.merge(other.rules, MAX_RULES);
    }

    /// How a task such as `puzzle/72` stands, if it has been begun.
    pub fn mark(&self, task: &str) -> Option<Mark> {
        self.marks().get(task).copied()
    }

    pub fn is_finished(&self, task: &str) -> bool {
        self.mark(task).is_some_and(Mark::is_finished)
    }

    pub fn marks(&self) -> &BTreeMap<String, Mark> {
        &self.progress.0
    }

    /// The tasks that are finished, with or without help.
    pub fn done(&self) -> impl Iterator<Item = &String> {
        self.marks().iter().filter(|(_, mark)| mark.is_finished()).map(|(task, _)| task)
    }

    /// The pieces of work, newest first.
    pub fn work(&self) -> Vec<Work> {
        self.pieces.newest_first(&self.pieces.rows())
    }

    /// What [`Change::PutBackWork`] would return.
    pub fn removed_work(&self) -> Vec<Work> {
        self.pieces.newest_first(&self.pieces.last_removed())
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
                    slots.unreadable.insert(text::slot_fault(json.as_deref().unwrap_or_default()));
                }
            }
        }
        slots
    }
}
