//! The link that is a game: `#n=12&moves=4,3`. `docs/formats.md` lists the keys.

mod read;
mod slips;
#[cfg(test)]
mod tests;
mod transit;
mod write;

use serde::{Deserialize, Serialize};

pub use read::{Reading, code, is_link, legal_moves, listed_value, read};
pub use write::{Key, language_key, write};

use crate::diagram::View;
use crate::language::Language;
use crate::opponent::Level;

/// The most characters of a link that are read.
pub const LENGTH: usize = 100_000;

const KEYS: [&str; 13] = [
    "n", "numbers", "list", "moves", "opponent", "first", "seed", "rule", "hints", "undo", "view",
    "page", "lang",
];

/// A game and its settings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Link {
    /// The board, as `typed::board_form` writes it. Without it, a number is still to be picked.
    pub n: Option<String>,
    /// The list so far, mistakes and all.
    pub list: Vec<String>,
    /// Legal moves. Without them, the players are still listing.
    pub moves: Option<Vec<String>>,
    /// A u64 in decimal.
    pub seed: Option<String>,
    /// Without one, the device chooses.
    pub lang: Option<Language>,
    #[serde(flatten)]
    pub settings: Settings,
}

/// What holds from one game to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Settings {
    /// Without one, two people play.
    pub opponent: Option<Level>,
    /// Whether the computer, or Player 2, moves first.
    pub swapped: bool,
    pub mirrored: bool,
    pub hints: bool,
    pub undo: bool,
    pub view: View,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            opponent: None,
            swapped: false,
            mirrored: false,
            hints: true,
            undo: true,
            view: View::List,
        }
    }
}
