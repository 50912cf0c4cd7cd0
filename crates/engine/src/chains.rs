//! All the divisors of a number, as a product of chains. A divisor's index is its exponents in
//! mixed radix, the first prime's being the lowest digit.

use std::sync::{Arc, OnceLock};

use num_bigint::BigUint;
use num_integer::Integer;

use crate::layout::{Factors, Layout};
use crate::{Board, Error, bits, grid, number};

/// On a board of this few divisors, long ones are multiplied out once and kept.
const FEW: usize = 2048;

#[derive(Debug)]
pub(crate) struct Chains {
    factors: Arc<Factors>,
    count: usize,
    long_values: OnceLock<LongValues>,
}

#[derive(Debug)]
struct LongValues {
    by_index: Vec<BigUint>,
    ascending: Vec<usize>,
}

impl Chains {
    pub fn new(factors: &Arc<Factors>) -> Result<Self, Error> {
        let count = factors
            .shape
            .iter()
            .try_fold(1usize, |count, &length| count.checked_mul(length as usize));
        let longest = factors.shape.iter().fold(1, |longest, &length| length.max(longest)) as usize;
        let is_within_limit = |&count: &usize| {
            let is_thin = count / longest <= Board::MAX_LONG_LINES;
            (if is_thin { longest } else { count }) <= Board::MAX_DIVISORS
        };
        let count = count.filter(is_within_limit).ok_or(Error::TooManyDivisors)?;
        Ok(Self { factors: Arc::clone(factors), count, long_values: OnceLock::new() })
    }

    fn shape(&self) -> &[u32] {
        &self.factors.shape
    }

    fn digits(&self, index: usize) -> impl Iterator<Item = u32> {
        grid::coordinates(self.shape(), index)
    }

    /// Every value, where they are few and long. One short multiplication for each then costs less
    /// than a few powers do.
    fn long_values(&self) -> Option<&LongValues> {
        let all = || {
            let mut by_index = vec![BigUint::from(1u8)];
            for (&prime, &length) in self.factors.primes.iter().zip(self.shape()) {
                for below in 0..by_index.len() * (length as usize - 1) {
                    by_index.push(&by_index[below] * prime);
                }
            }
            let mut ascending: Vec<usize> = (0..self.count).collect();
            ascending.sort_unstable_by_key(|&index| &by_index[index]);
            LongValues { by_index, ascending }
        };
        (self.count <= FEW && self.factors.number.value().bits() > 64)
            .then(|| self.long_values.get_or_init(all))
    }
}

impl Layout for Chains {
    fn count(&self) -> usize {
        self.count
    }

    fn find(&self, value: &BigUint) -> Option<usize> {
        if let Some(LongValues { by_index, ascending }) = self.long_values() {
            return Some(
                ascending[ascending.binary_search_by(|&at| by_index[at].cmp(value)).ok()?],
            );
        }
        if *value == BigUint::ZERO || !self.factors.number.value().is_multiple_of(value) {
            return None;
        }
        let exponent = |(&prime, &length): (&u64, &u32)| {
            // Bisect, since dividing once for each power is slow on 10,000 digits.
            let (mut divides, mut too_high) = (0, length.min(value.bits() as u32));
            while too_high - divides > 1 {
                let middle = divides.midpoint(too_high);
                if value.is_multiple_of(&BigUint::from(prime).pow(middle)) {
                    divides = middle;
                } else {
                    too_high = middle;
                }
            }
            divides
        };
        Some(grid::cell(self.shape(), self.factors.primes.iter().zip(self.shape()).map(exponent)))
    }

    fn find_exponents(&self, exponents: &[u32]) -> Option<usize> {
        Some(grid::cell(self.shape(), exponents.iter().copied()))
    }

    fn value(&self, index: usize) -> BigUint {
        match self.long_values() {
            Some(values) => values.by_index[index].clone(),
            None => number::product(self.factors.primes.iter().copied().zip(self.digits(index))),
        }
    }

    fn exponents(&self, index: usize) -> Vec<u32> {
        self.digits(index).collect()
    }

    /// Sorts by logarithm, and multiplies out only where that is too close to call.
    fn sort(&self, indices: &mut [usize]) {
        /// Above the rounding error of a sum of logarithms, which is below 2e-9 on any board.
        const CLOSE: f64 = 1e-8;
        let logs: Vec<f64> = self.factors.primes.iter().map(|&p| (p as f64).ln()).collect();
        let log = |index| self.digits(index).zip(&logs).map(|(e, log)| f64::from(e) * log);
        let mut keyed: Vec<(f64, usize)> = indices.iter().map(|&at| (log(at).sum(), at)).collect();
        keyed.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        for close in keyed.chunk_by_mut(|a, b| b.0 - a.0 < CLOSE) {
            close.sort_by_cached_key(|entry| self.value(entry.1));
        }
        indices.iter_mut().zip(keyed).for_each(|(index, entry)| *index = entry.1);
    }

    fn divides(&self, a: usize, b: usize) -> bool {
        self.digits(a).zip(self.digits(b)).all(|(a, b)| a <= b)
    }

    fn covers(&self, index: usize) -> Vec<usize> {
        grid::cells_below(self.shape(), index).collect()
    }

    fn multiples(&self, index: usize) -> Vec<usize> {
        grid::cells_from(self.shape(), index)
    }

    /// The first chain's cells are side by side, so they go a word at a time.
    fn remove_multiples(&self, left: &mut [u64], index: usize) {
        let (&length, others) = self.shape().split_first().unwrap_or((&1, &[]));
        let length = length as usize;
        for line in grid::cells_from(others, index / length) {
            bits::clear_range(left, line * length + index % length..(line + 1) * length);
        }
    }

    fn is_down_set(&self, left: &[u64]) -> bool {
        bits::ones(left)
            .all(|cell| grid::cells_below(self.shape(), cell).all(|at| bits::has(left, at)))
    }

    /// Two chains are in one part when a cell that is left lies along both.
    fn parts(&self, left: &[u64]) -> Vec<Vec<usize>> {
        let chains = |cell| {
            let along = self.digits(cell).enumerate().filter(|step| step.1 > 0);
            along.fold(0u64, |chains, (chain, _)| chains | 1 << chain)
        };
        let cells = || bits::ones(left).skip(1);
        let mut groups: Vec<u64> = Vec::new();
        for own in cells().map(chains) {
            let tied = groups.extract_if(.., |group| *group & own != 0).fold(own, |a, b| a | b);
            groups.push(tied);
        }
        groups.sort_by_key(|group| group.trailing_zeros());
        groups
            .iter()
            .map(|group| cells().filter(|&cell| chains(cell) & group != 0).collect())
            .collect()
    }

    fn partner(&self, index: usize) -> Option<usize> {
        Some(self.count - 1 - index)
    }

    /// In row-major order. A step along a row adds their count to an index.
    fn feet(&self) -> Vec<usize> {
        let across = &self.shape()[..self.shape().len().saturating_sub(1)];
        across.iter().zip(grid::strides(across)).fold(vec![0], |feet, (&length, stride)| {
            let along = |foot| (0..length as usize).map(move |at| foot + at * stride);
            feet.into_iter().flat_map(along).collect()
        })
    }
}
