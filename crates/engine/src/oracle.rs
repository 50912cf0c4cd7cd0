//! The plain oracle that every method is tested against. It knows only divisibility.

use std::collections::{BTreeSet, HashMap};

use crate::{Board, Position, Rule};

/// The numbers left, ascending.
pub type Left = Vec<u128>;

pub fn left(position: &Position) -> Left {
    values(position.board(), &position.remaining())
}

pub fn values(board: &Board, divisors: &[crate::Divisor]) -> Left {
    divisors.iter().map(|&divisor| board.value(divisor).try_into().unwrap()).collect()
}

#[derive(Clone, Debug)]
pub struct Truth {
    pub winning_moves: Left,
    pub nim_value: u32,
    pub moves_left: u32,
}

pub struct Oracle {
    rule: Rule,
    known: HashMap<Left, Truth>,
}

impl Oracle {
    pub fn new(rule: Rule) -> Self {
        Self { rule, known: HashMap::new() }
    }

    /// The counts of all the positions seen so far, and of the lost ones.
    pub fn counts(&self) -> (u64, u64) {
        let lost = self.known.values().filter(|truth| truth.winning_moves.is_empty());
        (self.known.len() as u64, lost.count() as u64)
    }

    pub fn after(&self, left: &Left, taken: u128) -> Left {
        let spared = |&other: &u128| match self.rule {
            Rule::Standard => !other.is_multiple_of(taken),
            Rule::Mirrored => !taken.is_multiple_of(other),
        };
        left.iter().copied().filter(spared).collect()
    }

    pub fn truth(&mut self, left: &Left) -> Truth {
        if let Some(truth) = self.known.get(left) {
            return truth.clone();
        }
        let mut next = Vec::new();
        for &taken in left {
            let after = self.after(left, taken);
            if !after.is_empty() {
                next.push((taken, self.truth(&after)));
            }
        }
        let winning = || next.iter().filter(|(_, truth)| truth.winning_moves.is_empty());
        let hurried = winning().map(|(_, truth)| truth.moves_left + 1).min();
        let delayed = next.iter().map(|(_, truth)| truth.moves_left + 1).max();
        let nim_values: BTreeSet<u32> = next.iter().map(|(_, truth)| truth.nim_value).collect();
        let truth = Truth {
            winning_moves: winning().map(|(taken, _)| *taken).collect(),
            nim_value: (0..).find(|value| !nim_values.contains(value)).unwrap(),
            moves_left: hurried.or(delayed).unwrap_or(0),
        };
        self.known.insert(left.clone(), truth.clone());
        truth
    }
}
