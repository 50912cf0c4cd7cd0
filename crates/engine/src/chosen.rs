//! The numbers of a board that need not hold each other's divisors.

use std::collections::BTreeMap;
use std::sync::Arc;

use num_bigint::BigUint;

use crate::layout::{Factors, Layout};
use crate::number_set::NumberSet;
use crate::{Board, Error, Number, bits, number};

/// The numbers in ascending order, so that a number's place is higher than its divisors'.
#[derive(Debug)]
pub(crate) struct Chosen {
    numbers: Vec<Number>,
    order: Order,
    /// Those of their least common multiple.
    factors: Arc<Factors>,
}

/// Which numbers divide which, by their places. Each number is in both of its own sets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Order {
    pub multiples: Vec<NumberSet>,
    pub divisors: Vec<NumberSet>,
}

impl Chosen {
    pub fn new(numbers: impl IntoIterator<Item = Number>) -> Result<Self, Error> {
        let mut sorted = BTreeMap::new();
        for number in std::iter::once(Number::new(1)?).chain(numbers) {
            sorted.insert(number.value().clone(), number);
            if sorted.len() > Board::MAX_NUMBERS {
                return Err(Error::TooManyNumbers);
            }
        }
        let numbers: Vec<Number> = sorted.into_values().collect();
        let order = Order::new(numbers.len(), |a, b| {
            (numbers[a].factors().iter()).all(|&(prime, e)| e <= exponent(&numbers[b], prime))
        });
        let factors = Arc::new(Factors::of(least_common_multiple(&numbers)?));
        Ok(Self { numbers, order, factors })
    }

    pub fn numbers(&self) -> &[Number] {
        &self.numbers
    }

    pub fn order(&self) -> &Order {
        &self.order
    }

    pub fn factors(&self) -> &Arc<Factors> {
        &self.factors
    }
}

impl Layout for Chosen {
    fn count(&self) -> usize {
        self.numbers.len()
    }

    fn find(&self, value: &BigUint) -> Option<usize> {
        self.numbers.binary_search_by(|number| number.value().cmp(value)).ok()
    }

    fn find_exponents(&self, exponents: &[u32]) -> Option<usize> {
        self.find(&number::product(
            self.factors.primes.iter().copied().zip(exponents.iter().copied()),
        ))
    }

    fn value(&self, index: usize) -> BigUint {
        self.numbers[index].value().clone()
    }

    fn exponents(&self, index: usize) -> Vec<u32> {
        self.factors.primes.iter().map(|&prime| exponent(&self.numbers[index], prime)).collect()
    }

    fn sort(&self, indices: &mut [usize]) {
        indices.sort_unstable();
    }

    fn divides(&self, a: usize, b: usize) -> bool {
        self.order.multiples[a].has(b)
    }

    fn covers(&self, index: usize) -> Vec<usize> {
        self.order.covers(index).collect()
    }

    fn multiples(&self, index: usize) -> Vec<usize> {
        self.order.multiples[index].iter().collect()
    }

    fn is_down_set(&self, left: &[u64]) -> bool {
        let left = NumberSet::of(bits::ones(left));
        left.iter().all(|index| (self.order.divisors[index] - left).is_empty())
    }

    fn parts(&self, left: &[u64]) -> Vec<Vec<usize>> {
        let parts = self.order.parts(NumberSet::of(bits::ones(left)).without(0));
        parts.map(|part| part.iter().collect()).collect()
    }

    fn as_chosen(&self) -> Option<&Chosen> {
        Some(self)
    }
}

fn least_common_multiple(numbers: &[Number]) -> Result<Number, Error> {
    let mut highest = BTreeMap::<u64, u32>::new();
    for &(prime, exponent) in numbers.iter().flat_map(Number::factors) {
        let so_far = highest.entry(prime).or_default();
        *so_far = exponent.max(*so_far);
    }
    Number::from_prime_powers(highest)
}

fn exponent(number: &Number, prime: u64) -> u32 {
    let factors = number.factors();
    factors.binary_search_by_key(&prime, |factor| factor.0).map_or(0, |at| factors[at].1)
}

impl Order {
    /// `divides(a, b)` is asked only for `a <= b`.
    pub fn new(count: usize, divides: impl Fn(usize, usize) -> bool) -> Self {
        let (mut multiples, mut divisors) =
            (vec![NumberSet::EMPTY; count], vec![NumberSet::EMPTY; count]);
        for (b, below) in divisors.iter_mut().enumerate() {
            for a in (0..=b).filter(|&a| divides(a, b)) {
                multiples[a].insert(b);
                below.insert(a);
            }
        }
        Self { multiples, divisors }
    }

    /// The divisors of a number with no other between, ascending.
    pub fn covers(&self, upper: usize) -> impl Iterator<Item = usize> {
        let below = self.divisors[upper].without(upper);
        below.iter().filter(move |&lower| (self.multiples[lower] & below).len() == 1)
    }

    /// The numbers of `left` that divide no other in it.
    pub fn tops(&self, left: NumberSet) -> impl Iterator<Item = usize> {
        left.iter().filter(move |&place| (self.multiples[place] & left).without(place).is_empty())
    }

    /// Whether each number of `left` divides the next.
    pub fn is_chain(&self, left: NumberSet) -> bool {
        left.iter().zip(left.iter().skip(1)).all(|(a, b)| self.multiples[a].has(b))
    }

    /// The numbers of `left` that are tied to its first by a path of divisors and multiples.
    pub fn first_part(&self, left: &NumberSet) -> Option<NumberSet> {
        let (mut part, mut seen) = (NumberSet::of([left.first()?]), NumberSet::EMPTY);
        while let Some(next) = (part - seen).first().filter(|_| part != *left) {
            seen.insert(next);
            part = part | (self.multiples[next] | self.divisors[next]) & *left;
        }
        Some(part)
    }

    /// `left` in pieces, so that no number of one divides a number of another.
    pub fn parts(&self, mut left: NumberSet) -> impl Iterator<Item = NumberSet> {
        std::iter::from_fn(move || self.first_part(&left).inspect(|&part| left = left - part))
    }
}
