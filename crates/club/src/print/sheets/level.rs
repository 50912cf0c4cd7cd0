//! How hard a pack is.

use serde::{Deserialize, Serialize};

use crate::say;

/// `Standard` keeps its boards and puzzles in every release, so that any footer finds its key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SheetLevel"))]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Numbers within the times tables, and the two easiest grades of puzzle.
    Gentle,
    #[default]
    Standard,
    /// Harder puzzles, and a sheet of things to prove.
    Stretch,
}

impl Level {
    pub(super) const ALL: [Self; 3] = [Self::Gentle, Self::Standard, Self::Stretch];

    /// The one of these that is for this level.
    pub(super) fn choose<T>(self, gentle: T, standard: T, stretch: T) -> T {
        match self {
            Self::Gentle => gentle,
            Self::Standard => standard,
            Self::Stretch => stretch,
        }
    }

    pub(super) fn name(self) -> String {
        say!("paper-level", level = self.choose("gentle", "standard", "stretch"))
    }
}
