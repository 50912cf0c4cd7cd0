//! A set of places on a board of chosen numbers.

use std::ops::{BitAnd, BitOr, Sub};

use crate::{Board, bits};

const WORDS: usize = 16;
// A nim-value can be as high as the count of numbers, and is kept in a set too.
const _: () = assert!(Board::MAX_NUMBERS < 64 * WORDS);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NumberSet([u64; WORDS]);

impl NumberSet {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub fn of(places: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self::EMPTY;
        places.into_iter().for_each(|place| set.insert(place));
        set
    }

    pub fn insert(&mut self, place: usize) {
        bits::set(&mut self.0, place);
    }

    pub fn without(mut self, place: usize) -> Self {
        bits::clear(&mut self.0, place);
        self
    }

    pub fn has(&self, place: usize) -> bool {
        bits::has(&self.0, place)
    }

    pub fn len(&self) -> usize {
        bits::count(&self.0)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    pub fn first(&self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }

    /// The least place that is not in the set.
    pub fn first_missing(&self) -> usize {
        (0..).find(|&place| !self.has(place)).expect("a set is never full")
    }

    /// The places, ascending.
    pub fn iter(&self) -> impl Iterator<Item = usize> + use<> {
        let word = |(at, word)| bits::ones_of(word).map(move |bit| 64 * at + bit);
        self.0.into_iter().enumerate().flat_map(word)
    }

    #[inline(always)]
    fn zip(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| join(self.0[word], other.0[word])))
    }
}

impl BitAnd for NumberSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for NumberSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl Sub for NumberSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}
