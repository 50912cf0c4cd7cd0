//! The computer's play, at four levels, and its advice to a player who asks.

mod advice;
mod dice;
mod perfect;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use divisor_nim_engine::{Budget, Divisor, Position, Solver};
use serde::{Deserialize, Serialize};

pub use advice::Advice;
pub use perfect::cheap_moves_left;

use crate::{Code, Error, words};
use dice::Dice;

/// What the perfect opponent, or a hint, may spend on solving: about two seconds.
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

/// The computer as a player. One seed gives one move in each position, on every platform.
#[derive(Clone, Copy, Debug)]
pub struct Opponent {
    pub level: Level,
    pub seed: u64,
}

/// The computer's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub taken: Divisor,
    /// False only when the perfect level could not solve the position.
    pub sure: bool,
}

impl Opponent {
    /// The move to make, or `None` when the game is over.
    pub fn choose(self, position: &Position, solver: &Solver, budget: &Budget) -> Option<Choice> {
        // The count falls with every move, so it tells the turns apart.
        let mut dice = Dice::new(self.seed, position.remaining_count());
        // The middle levels always see a win with `sight` numbers left, and otherwise by chance.
        let (sight, chance) = match self.level {
            Level::Easy => {
                return dice.pick(&position.moves()).map(|&taken| Choice { taken, sure: true });
            }
            Level::Medium => (5, 0.25),
            Level::Hard => (8, 0.7),
            Level::Perfect => return perfect::choose(position, solver, budget, &mut dice),
        };
        if dice.chance(chance) || position.remaining_count() <= sight {
            let solution = solver.solve(position, &budget.clone().work(THINKING / 8));
            if let Some(&taken) = solution.ok().as_ref().and_then(|s| dice.pick(s.winning_moves()))
            {
                return Some(Choice { taken, sure: true });
            }
        }
        // With no win in view, keep the game going past what the level itself can see.
        let options = candidates(position, &mut dice);
        let &(taken, _) =
            choose_least(&options, |(_, after)| after.remaining_count() <= sight, &mut dice)?;
        Some(Choice { taken, sure: true })
    }
}

/// The moves worth a look, each with the position that it leaves.
fn candidates(position: &Position, dice: &mut Dice) -> Vec<(Divisor, Position)> {
    let chosen = dice.deal(position.moves(), CANDIDATES).into_iter();
    chosen.filter_map(|taken| Some((taken, position.play(taken).ok()?))).collect()
}

/// One of the items with the least key, at random.
fn choose_least<'a, T, K: PartialOrd>(
    items: &'a [T],
    key: impl Fn(&T) -> K,
    dice: &mut Dice,
) -> Option<&'a T> {
    let keys: Vec<K> = items.iter().map(key).collect();
    let least = keys.iter().reduce(|least, key| if key < least { key } else { least })?;
    let tied: Vec<&T> =
        items.iter().zip(&keys).filter(|&(_, key)| key == least).map(|(item, _)| item).collect();
    dice.pick(&tied).copied()
}
