//! The rounds that were left, so that there is a way back to each.

use serde::{Deserialize, Serialize};

use super::{Round, characters};

const MOST_ROUNDS: usize = 24;
/// However long the game on the screen is, this many characters are left for the earlier ones.
const LEAST_ROOM: usize = 24_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Earlier {
    /// The latest first.
    rounds: Vec<Round>,
    /// The id of the one to offer the way back to.
    just_left: Option<u32>,
}

impl Earlier {
    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.rounds.iter()
    }

    pub fn just_left(&self) -> Option<&Round> {
        self.rounds().find(|round| Some(round.id) == self.just_left)
    }

    pub fn stop_offering(&mut self) {
        self.just_left = None;
    }

    pub fn keep(&mut self, round: Round) {
        let better_offer = self.just_left().is_some_and(Round::has_work);
        if round.has_work() || round.has_board() && !better_offer {
            self.just_left = Some(round.id);
        }
        self.rounds.insert(0, round);
        if self.rounds.len() > MOST_ROUNDS {
            let idle = self.rounds.iter().rposition(|round| !round.has_work());
            self.rounds.remove(idle.unwrap_or(MOST_ROUNDS));
        }
    }

    /// Drops the longest rounds until the rest fit, so that one long game costs no short one.
    /// Says whether any work was dropped.
    pub fn fit(&mut self, room: usize) -> bool {
        let mut has_dropped = false;
        while characters(&self.rounds) > room.max(LEAST_ROOM) {
            let longest = (0..self.rounds.len()).max_by_key(|&at| characters(&self.rounds[at]));
            has_dropped |= self.rounds.remove(longest.unwrap_or(0)).has_work();
        }
        has_dropped
    }

    pub fn take(&mut self, id: u32) -> Option<Round> {
        let place = self.rounds.iter().position(|round| round.id == id)?;
        Some(self.rounds.remove(place))
    }
}
