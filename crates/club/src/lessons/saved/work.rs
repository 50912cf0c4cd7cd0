//! Pieces of work: built boards, labels and drafts of rules. Each is kept as the link that shows it.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use serde::Serialize;

use super::ledger::Ledger;

/// What would otherwise be read as part of the link's own syntax.
const ENCODED: &AsciiSet = &CONTROLS.add(b' ').add(b'#').add(b'%').add(b'&').add(b'+').add(b'=');

/// One piece of work.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Work {
    pub page: String,
    /// Without its `#`. Links with the same keys are written alike.
    pub link: String,
    /// The link's keys that have a value, decoded.
    #[cfg_attr(test, ts(type = "Record<string, string>"))]
    pub keys: BTreeMap<String, String>,
}

impl Work {
    /// `None` for a link that names no page.
    pub fn read(link: &str) -> Option<Self> {
        let decoded =
            |text: &str| percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into();
        let pairs = link.trim_start_matches('#').split('&').filter_map(|pair| pair.split_once('='));
        let keys: BTreeMap<String, String> = (pairs.filter(|(_, value)| !value.is_empty()))
            .map(|(key, value)| (decoded(key), decoded(value)))
            .collect();
        let page = keys.get_key_value("page")?;
        let others = keys.iter().filter(|&pair| pair != page);
        let encoded = |text: &String| utf8_percent_encode(text, ENCODED).to_string();
        let written = |(key, value)| format!("{}={}", encoded(key), encoded(value));
        let link = [page].into_iter().chain(others).map(written).collect::<Vec<_>>().join("&");
        Some(Self { page: page.1.clone(), link, keys })
    }
}

/// Each piece's link, under an id that stays the same while the piece is edited.
pub(super) type Pieces = Ledger<u32, String>;

impl Pieces {
    /// Updates the piece that is exactly `replaces`. Without one, a new piece begins, so that an
    /// edit to a friend's link or to an older page overwrites nothing.
    pub(super) fn keep(&mut self, link: String, replaces: Option<&str>) {
        let edited = replaces.and_then(|old| self.with_link(old).pop());
        let id = edited.or_else(|| self.with_link(&link).pop());
        self.put_last(id.unwrap_or_else(|| self.unused_id(&link)), link);
    }

    /// Adds the pieces that only `other` has. Where both have edited one, both versions stay.
    pub(super) fn add_pieces(&mut self, other: &Self) {
        for (&id, theirs) in other.histories().filter(|(_, history)| history.is_present()) {
            let link = theirs.value.clone();
            if !self.with_link(&link).is_empty() {
                continue;
            }
            match self.history(&id) {
                None => {
                    self.record(id, super::History { order: 0, ..theirs.clone() });
                    self.put_last(id, link);
                }
                // An old file must not put its version in front of the later one.
                Some(ours) if ours.is_present() && ours.edits > theirs.edits => {
                    self.put(self.unused_id(&link), link, 0);
                }
                Some(_) => self.put_last(self.unused_id(&link), link),
            }
        }
    }

    /// The pieces in the list that have this link, oldest first.
    pub(super) fn with_link(&self, link: &str) -> Vec<u32> {
        let found = self.histories().filter(|(_, it)| it.is_present() && it.value == link);
        found.map(|(&id, _)| id).collect()
    }

    /// The pieces with these ids in the opposite order, and each link only once.
    pub(super) fn newest_first(&self, ids: &[u32]) -> Vec<Work> {
        let mut seen = BTreeSet::new();
        let links = ids.iter().rev().filter_map(|id| Some(&self.history(id)?.value));
        links.filter(|&link| seen.insert(link)).filter_map(|link| Work::read(link)).collect()
    }

    /// A hash and not a count, so that two tabs do not give one id to different pieces.
    fn unused_id(&self, link: &str) -> u32 {
        let mut hasher = DefaultHasher::new();
        loop {
            link.hash(&mut hasher);
            let id = hasher.finish() as u32;
            if self.history(&id).is_none() {
                return id;
            }
        }
    }
}
