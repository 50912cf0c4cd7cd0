//! What differs between the two kinds of board: all the divisors of a number, and chosen numbers.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use num_bigint::BigUint;

use crate::chosen::Chosen;
use crate::{Number, bits};

/// A board's number, with a chain for each of its primes.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Factors {
    pub number: Number,
    pub primes: Vec<u64>,
    pub shape: Vec<u32>,
}

impl Factors {
    pub fn of(number: Number) -> Self {
        let (primes, shape) =
            number.factors().iter().map(|&(prime, exponent)| (prime, exponent + 1)).unzip();
        Self { number, primes, shape }
    }
}

/// Which numbers a board has, and which divide which. Each number has an index. That of 1 is 0,
/// and a number's is higher than its divisors'. `left` has a bit for each index.
pub(crate) trait Layout: Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    fn count(&self) -> usize;

    fn find(&self, value: &BigUint) -> Option<usize>;

    /// The exponents are within the board's shape.
    fn find_exponents(&self, exponents: &[u32]) -> Option<usize>;

    fn value(&self, index: usize) -> BigUint;

    fn exponents(&self, index: usize) -> Vec<u32>;

    /// Puts indices in the order of their numbers.
    fn sort(&self, indices: &mut [usize]);

    fn divides(&self, a: usize, b: usize) -> bool;

    /// The divisors of a number with no other number between.
    fn covers(&self, index: usize) -> Vec<usize>;

    /// The multiples of a number, itself included.
    fn multiples(&self, index: usize) -> Vec<usize>;

    fn remove_multiples(&self, left: &mut [u64], index: usize) {
        self.multiples(index).into_iter().for_each(|multiple| bits::clear(left, multiple));
    }

    /// Whether every number that is left has all its divisors left too.
    fn is_down_set(&self, left: &[u64]) -> bool;

    /// The numbers left but 1, in groups, so that no number of one divides a number of another.
    fn parts(&self, left: &[u64]) -> Vec<Vec<usize>>;

    /// The index of N divided by a number, if every number has such a partner.
    fn partner(&self, _index: usize) -> Option<usize> {
        None
    }

    /// The first number of each [row](crate::Position::rows), if the board has rows.
    fn feet(&self) -> Vec<usize> {
        Vec::new()
    }

    fn as_chosen(&self) -> Option<&Chosen> {
        None
    }
}
