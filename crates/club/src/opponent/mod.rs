//! The computer's play, at four levels, and its advice to a player who asks.

mod advice;
mod perfect;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use divisor_nim_engine::{Budget, Divisor, Position, Solver};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

pub use advice::Advice;
pub use perfect::cheap_moves_left;

use crate::proof::Proof;
use crate::{Code, Error, words};

/// What an opponent of any level, or a hint, may spend on solving: about two seconds.
pub const THINKING: u64 = 2 * Budget::WORK_PER_SECOND;

/// The most moves that are looked at one by one, which keeps a turn on a huge board short.
const CANDIDATES: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Perfect,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let level = Self::ALL.into_iter().find(|level| text.eq_ignore_ascii_case(level.name()));
        level.ok_or_else(|| {
            Error::new(Code::BadRequest, format!("The levels are {}.", words::and(Self::ALL)))
        })
    }
}

/// The computer as a player. Within one version, a seed gives one move in each position, on
/// every platform.
#[derive(Clone, Copy, Debug)]
pub struct Opponent {
    pub level: Level,
    pub seed: u64,
}

/// The computer's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub taken: Divisor,
    /// False when the level looked for a win, and could neither prove one nor rule it out.
    pub sure: bool,
}

impl Opponent {
    /// The move to make, or `None` when the game is over.
    pub fn choose(self, position: &Position, solver: &Solver, budget: &Budget) -> Option<Choice> {
        let mut dice = ChaCha8Rng::seed_from_u64(self.seed);
        // The count falls with every move, so each turn draws from a stream of its own.
        dice.set_stream(position.remaining_count() as u64);
        // The middle levels always see a win with `sight` numbers left, and otherwise by chance.
        let (sight, chance) = match self.level {
            Level::Easy => {
                return position
                    .moves()
                    .choose(&mut dice)
                    .map(|&taken| Choice { taken, sure: true });
            }
            Level::Medium => (5, 0.25),
            Level::Hard => (8, 0.7),
            Level::Perfect => return perfect::choose(position, solver, budget, &mut dice),
        };
        let looks = dice.random_bool(chance) || position.remaining_count() <= sight;
        let proof = looks.then(|| Proof::for_play(position, THINKING, solver, budget));
        if let Some(&taken) = proof.as_ref().and_then(|proof| proof.winning.choose(&mut dice)) {
            return Some(Choice { taken, sure: true });
        }
        // With no win in view, keep the game going past what the level itself can see.
        let options = candidates(position, &mut dice);
        let &(taken, _) =
            choose_least(&options, |(_, after)| after.remaining_count() <= sight, &mut dice)?;
        Some(Choice { taken, sure: proof.is_none_or(|proof| proof.all_winning().is_some()) })
    }
}

/// The moves worth a look, each with the position that it leaves.
fn candidates(position: &Position, dice: &mut ChaCha8Rng) -> Vec<(Divisor, Position)> {
    let mut moves = position.moves();
    let chosen = moves.partial_shuffle(dice, CANDIDATES).0.iter().copied();
    chosen.filter_map(|taken| Some((taken, position.play(taken).ok()?))).collect()
}

/// One of the items with the least key, at random.
fn choose_least<'a, T, K: PartialOrd>(
    items: &'a [T],
    key: impl Fn(&T) -> K,
    dice: &mut ChaCha8Rng,
) -> Option<&'a T> {
    let keys: Vec<K> = items.iter().map(key).collect();
    let least = keys.iter().reduce(|least, key| if key < least { key } else { least })?;
    let tied: Vec<&T> =
        items.iter().zip(&keys).filter(|&(_, key)| key == least).map(|(item, _)| item).collect();
    tied.choose(dice).copied()
}
