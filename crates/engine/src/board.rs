//! The divisors of a number, as a product of chains.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

use num_bigint::BigUint;
use num_integer::Integer;

use crate::{Error, Number, factor, number};

/// What a move crosses out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rule {
    /// A move crosses out a number's multiples, and whoever must take 1 loses.
    #[default]
    Standard,
    /// A move crosses out a number's divisors, and whoever must take N loses.
    Mirrored,
}

/// One divisor on a [`Board`], which is also a move. [`Board::value`] gives the number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Divisor {
    /// The exponents in mixed radix, the first prime's being the lowest digit.
    index: u32,
    /// Tells one number's divisors from another's.
    board: u32,
}

/// All the divisors of a number, and the rule of play. Cloning is cheap.
///
/// Methods that take a [`Divisor`] panic if it came from the board of another number.
///
/// ```
/// use divisor_nim_engine::{Board, Number};
///
/// let board = Board::new(Number::new(12)?)?;
/// assert_eq!(board.shape(), [3, 2]);
/// let six = board.divisor(&6u8.into())?;
/// assert_eq!(board.exponents(six), [1, 1]);
/// assert_eq!(board.value(board.partner(six)), 2u8.into());
/// # Ok::<(), divisor_nim_engine::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Board {
    chains: Arc<Chains>,
    rule: Rule,
}

#[derive(Debug)]
struct Chains {
    number: Number,
    primes: Vec<u64>,
    shape: Vec<u32>,
    count: u32,
    tag: u32,
    ascending: OnceLock<Vec<Divisor>>,
}

impl Board {
    /// The most divisors that a board may have.
    pub const MAX_DIVISORS: usize = 2_000_000;
    pub(crate) const MAX_CHAINS: usize = 64;

    /// The board of a number, under the standard rule.
    pub fn new(number: Number) -> Result<Self, Error> {
        let chain = |&(prime, exponent): &(u64, u32)| (prime, exponent + 1);
        let (primes, shape) = number.factors().iter().map(chain).unzip();
        Self::build(number, primes, shape)
    }

    /// The board with these chain lengths on the primes 2, 3, 5, … in turn: `[3, 2]` is 12.
    /// Chains of length 1 stay in [`shape`](Self::shape) and in exponents.
    pub fn from_shape(shape: &[u32]) -> Result<Self, Error> {
        if shape.is_empty() || shape.len() > Self::MAX_CHAINS || shape.contains(&0) {
            return Err(Error::BadShape);
        }
        let primes: Vec<u64> = factor::primes().take(shape.len()).collect();
        let powers = primes.iter().zip(shape).map(|(&p, &length)| (p, length - 1));
        Self::build(Number::from_prime_powers(powers)?, primes, shape.to_vec())
    }

    fn build(number: Number, primes: Vec<u64>, shape: Vec<u32>) -> Result<Self, Error> {
        let count = (shape.iter())
            .try_fold(1u32, |count, &length| count.checked_mul(length))
            .filter(|&count| count as usize <= Self::MAX_DIVISORS)
            .ok_or(Error::TooManyDivisors)?;
        let chains = Chains {
            tag: rustc_hash::FxBuildHasher.hash_one(number.factors()) as u32,
            number,
            primes,
            shape,
            count,
            ascending: OnceLock::new(),
        };
        Ok(Self { chains: Arc::new(chains), rule: Rule::Standard })
    }

    /// The same divisors under another rule.
    #[must_use]
    pub fn with_rule(&self, rule: Rule) -> Self {
        let chains = Arc::clone(&self.chains);
        Self { chains, rule }
    }

    /// The number whose divisors these are.
    pub fn number(&self) -> &Number {
        &self.chains.number
    }

    /// The rule of play.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The length of each prime's chain: its exponent plus one.
    pub fn shape(&self) -> &[u32] {
        &self.chains.shape
    }

    /// The prime of each chain, ascending.
    pub fn primes(&self) -> &[u64] {
        &self.chains.primes
    }

    /// How many divisors there are.
    pub fn divisor_count(&self) -> usize {
        self.chains.count as usize
    }

    /// Every divisor, ascending.
    pub fn divisors(&self) -> &[Divisor] {
        self.chains.ascending.get_or_init(|| {
            let mut all: Vec<_> = (0..self.divisor_count()).map(|i| self.at(i)).collect();
            self.sort(&mut all);
            all
        })
    }

    /// The divisor with this value, found by dividing by the board's primes.
    pub fn divisor(&self, value: &BigUint) -> Result<Divisor, Error> {
        if *value == BigUint::ZERO || !self.number().value().is_multiple_of(value) {
            return Err(Error::NotADivisor);
        }
        let exponent = |(&prime, &length): (&u64, &u32)| {
            // Bisect, since dividing once for each power is slow on 10,000 digits.
            let (mut divides, mut too_high) = (0, length);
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
        let exponents: Vec<u32> = self.primes().iter().zip(self.shape()).map(exponent).collect();
        self.divisor_at(&exponents).ok_or(Error::NotADivisor)
    }

    /// The divisor with these exponents, one for each chain.
    pub fn divisor_at(&self, exponents: &[u32]) -> Option<Divisor> {
        let digits = || exponents.iter().zip(self.shape());
        let fits = exponents.len() == self.shape().len() && digits().all(|(e, length)| e < length);
        fits.then(|| self.at(digits().rfold(0, |index, (e, length)| index * length + e) as usize))
    }

    /// The number that a divisor stands for.
    pub fn value(&self, divisor: Divisor) -> BigUint {
        number::product(self.primes().iter().copied().zip(self.digits(divisor)))
    }

    /// A divisor's exponent of each prime.
    pub fn exponents(&self, divisor: Divisor) -> Vec<u32> {
        self.digits(divisor).collect()
    }

    /// The divisor that this one multiplies with to make the board's number.
    pub fn partner(&self, divisor: Divisor) -> Divisor {
        self.at(self.divisor_count() - 1 - self.index(divisor))
    }

    /// Whether `a` divides `b`.
    pub fn divides(&self, a: Divisor, b: Divisor) -> bool {
        self.digits(a).zip(self.digits(b)).all(|(a, b)| a <= b)
    }

    /// Whether taking `taken` crosses out `other` under the board's rule.
    pub fn removes(&self, taken: Divisor, other: Divisor) -> bool {
        match self.rule {
            Rule::Standard => self.divides(taken, other),
            Rule::Mirrored => self.divides(other, taken),
        }
    }

    /// The divisor whose taker loses: 1, or N under the mirrored rule.
    pub fn poison(&self) -> Divisor {
        self.divisor_in(0)
    }

    pub(crate) fn owns(&self, divisor: Divisor) -> bool {
        divisor.board == self.chains.tag && divisor.index < self.chains.count
    }

    /// The cell that a divisor fills. Cells count from the poison, so both rules are one game.
    pub(crate) fn cell(&self, divisor: Divisor) -> usize {
        self.mirror(self.index(divisor))
    }

    pub(crate) fn divisor_in(&self, cell: usize) -> Divisor {
        self.at(self.mirror(cell))
    }

    /// Sorts by logarithm, and multiplies out only where that is too close to call.
    pub(crate) fn sort(&self, divisors: &mut [Divisor]) {
        /// Far above the rounding error of a sum of logarithms, which is below 1e-10.
        const CLOSE: f64 = 1e-8;
        let logs: Vec<f64> = self.primes().iter().map(|&p| (p as f64).ln()).collect();
        let log = |d| self.digits(d).zip(&logs).map(|(e, log)| f64::from(e) * log);
        let mut keyed: Vec<(f64, Divisor)> = divisors.iter().map(|&d| (log(d).sum(), d)).collect();
        keyed.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        for close in keyed.chunk_by_mut(|a, b| b.0 - a.0 < CLOSE) {
            close.sort_by_cached_key(|entry| self.value(entry.1));
        }
        for (slot, entry) in divisors.iter_mut().zip(keyed) {
            *slot = entry.1;
        }
    }

    fn mirror(&self, index: usize) -> usize {
        match self.rule {
            Rule::Standard => index,
            Rule::Mirrored => self.divisor_count() - 1 - index,
        }
    }

    fn at(&self, index: usize) -> Divisor {
        let (index, board) = (index as u32, self.chains.tag);
        Divisor { index, board }
    }

    fn index(&self, divisor: Divisor) -> usize {
        assert!(self.owns(divisor), "the divisor is from another board");
        divisor.index as usize
    }

    fn digits(&self, divisor: Divisor) -> impl Iterator<Item = u32> {
        crate::grid::coordinates(self.shape(), self.index(divisor))
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (self.rule, self.shape(), self.primes()) == (other.rule, other.shape(), other.primes())
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.rule, self.chains.tag).hash(state);
    }
}
