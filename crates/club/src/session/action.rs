//! Everything that a person can do, and what comes of it beyond the new session.

use serde::{Deserialize, Deserializer, Serialize};

use super::Listed;
use crate::diagram::View;
use crate::language::Language;
use crate::link::{Reading, Settings};
use crate::opponent::Level;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Action {
    /// Goes to an address. The link of a lesson brings only its settings.
    Open {
        link: String,
        /// The game that this step of the browser's history showed. It may have gone on since,
        /// and then it is the game that counts, not the link.
        round: Option<u32>,
    },
    /// Notes where a screen other than the game now stands, as a link with its `page`.
    Place {
        link: String,
    },
    /// Chooses the language with the switch.
    Speak {
        language: Language,
    },
    /// Begins a game on a board as typed, or with none goes back to picking one.
    Start {
        n: Option<String>,
        skip_listing: bool,
    },
    /// A new rule or starter begins the game again.
    Set(Changes),
    /// Adds to the list, and checks it if the players say that they are `done`. With `tidy`, wrong
    /// numbers and repeats are remarked on but left off.
    List {
        text: String,
        done: bool,
        tidy: bool,
    },
    /// Takes a number, as typed, off the list once.
    Unlist {
        text: String,
    },
    /// Goes to the board, from the list or the review.
    Play,
    /// A person's move, as typed. In a review it is only tried.
    Take {
        text: String,
    },
    /// The computer's move.
    Reply {
        taken: String,
    },
    /// Takes back a change to the list, or a person's move and the reply to it.
    Undo,
    Redo,
    /// Begins the same game again.
    Restart,
    /// Begins again with the other player first, and counts a win in the score.
    Rematch,
    /// Goes back to a game that was left.
    Resume {
        round: u32,
    },
    /// Opens the review.
    Review,
    /// Shows the review after `at` moves.
    Step {
        at: usize,
        seeking: bool,
    },
    /// Switches the review's marks on every move.
    Analyse {
        on: bool,
    },
    /// Makes a practice game of the review's position, against the same opponent.
    PlayOn,
}

/// The settings to change. The others stay.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct Changes {
    /// Null is a change too: to a game between two people.
    #[serde(deserialize_with = "present")]
    pub opponent: Option<Option<Level>>,
    pub swapped: Option<bool>,
    pub mirrored: Option<bool>,
    pub view: Option<View>,
}

impl Changes {
    pub(super) fn made_to(self, settings: Settings) -> Settings {
        Settings {
            opponent: self.opponent.unwrap_or(settings.opponent),
            swapped: self.swapped.unwrap_or(settings.swapped),
            mirrored: self.mirrored.unwrap_or(settings.mirrored),
            view: self.view.unwrap_or(settings.view),
            ..settings
        }
    }
}

fn present<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Option<Level>>, D::Error> {
    Option::deserialize(field).map(Some)
}

#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ActionOutcome"))]
pub struct Outcome {
    /// After `Open`: what the address says.
    pub opened: Option<Reading>,
    /// After `Open` or `Place`, on a screen other than the game: the link to show for it.
    pub address: Option<String>,
    /// After `List`.
    pub listed: Option<Listed>,
    /// After any action that left no room for an earlier game.
    pub warning: Option<String>,
}
