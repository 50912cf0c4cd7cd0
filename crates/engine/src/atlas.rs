//! The stored winning first moves of each shape.
//!
//! ```
//! use divisor_nim_engine::atlas;
//!
//! let entry = atlas::entries().iter().find(|entry| entry.shape() == [5, 3, 2]).unwrap();
//! assert_eq!(entry.least_number(), 720u16.into());
//! assert_eq!(entry.winning_exponents(), [[0, 1, 1], [2, 0, 1]]);
//! ```

use std::sync::LazyLock;

use num_bigint::BigUint;

use crate::solution::Counts;
use crate::{factor, number};

/// Every number from 2 to this one has its shape in the atlas.
pub const COMPLETE_TO: u64 = 277_199;

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let rows = include_str!("../atlas.tsv").lines();
    let rows = rows.filter(|row| !row.starts_with('#')).skip(1);
    rows.map(|row| Entry::parse(row).expect("the embedded atlas is well formed")).collect()
});

/// Every shape in the atlas, in order of its least number.
pub fn entries() -> &'static [Entry] {
    &ENTRIES
}

/// The entry for chains of these lengths, longest first.
pub(crate) fn find(lengths: &[u32]) -> Option<&'static Entry> {
    let shape = lengths.iter().take_while(|&&length| length > 1);
    (entries().iter()).find(|entry| entry.shape.iter().eq(shape.clone()))
}

/// The untouched board of one shape, solved.
#[derive(Clone, Debug)]
pub struct Entry {
    shape: Vec<u32>,
    winning_exponents: Vec<Vec<u32>>,
    pub(crate) counts: Counts,
    confirmed_by: &'static str,
}

impl Entry {
    /// The lengths of the chains, longest first.
    pub fn shape(&self) -> &[u32] {
        &self.shape
    }

    /// The least number of this shape.
    pub fn least_number(&self) -> BigUint {
        number::product(factor::primes().zip(self.shape.iter().map(|length| length - 1)))
    }

    /// Every winning first move, as exponents along [`shape`](Self::shape).
    pub fn winning_exponents(&self) -> &[Vec<u32>] {
        &self.winning_exponents
    }

    /// How many positions can arise, the untouched board included and the empty board not.
    pub fn positions(&self) -> u64 {
        self.counts.positions
    }

    /// How many of those are lost for the player to move.
    pub fn losing_positions(&self) -> u64 {
        self.counts.losing
    }

    /// The second computation that gave the same moves and counts, in words, or `none`.
    pub fn confirmed_by(&self) -> &str {
        self.confirmed_by
    }

    fn parse(row: &'static str) -> Option<Self> {
        let numbers =
            |text: &str, separator| text.split(separator).map(|n| n.parse().ok()).collect();
        let fields: Vec<&str> = row.split('\t').collect();
        let [_least, shape, moves, positions, losing, _computed_by, confirmed_by] = fields[..]
        else {
            return None;
        };
        Some(Self {
            shape: numbers(shape, 'x')?,
            winning_exponents: moves.split(';').map(|m| numbers(m, ',')).collect::<Option<_>>()?,
            counts: Counts { positions: positions.parse().ok()?, losing: losing.parse().ok()? },
            confirmed_by,
        })
    }
}
