//! The two halves of a rule's line: which numbers it is for, and what it takes.

use divisor_nim_engine::{Number, atlas};

use crate::lessons::shape::longest_first;
use crate::say;

/// A number's primes in ascending order, each with its exponent.
type Factors = [(u64, u32)];

/// A kind of number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    Prime,
    PrimePower,
    Square,
    /// With this many different primes.
    Primes(u8),
    NoRepeatedPrime,
    EqualPowers,
    /// With the shape of this number, which is the least of its shape.
    Shape(u64),
    Else,
}

impl When {
    /// The menu, apart from the [shapes](Self::shapes).
    pub const KINDS: [Self; 10] = [
        Self::Prime,
        Self::PrimePower,
        Self::Square,
        Self::Primes(2),
        Self::Primes(3),
        Self::Primes(4),
        Self::Primes(5),
        Self::NoRepeatedPrime,
        Self::EqualPowers,
        Self::Else,
    ];

    /// Each shape that a rule is tested on.
    pub fn shapes() -> impl Iterator<Item = Self> {
        let least = atlas::entries().iter().map_while(|entry| entry.least_number().try_into().ok());
        least.take_while(|&least| least <= atlas::COMPLETE_TO).map(Self::Shape)
    }

    /// The shape of `n`, if rules are tested on it.
    pub fn shape_of(n: &Number) -> Option<Self> {
        let is_tested = n.factors().len() <= PRIMES.len() && n.value().bits() <= 64;
        let shape = is_tested.then(|| Self::Shape(least_of_shape(n)))?;
        Self::shapes().find(|&each| each == shape && each != Self::Shape(1))
    }

    /// Its name in links and saved data, which never changes.
    pub fn key(self) -> String {
        match self {
            Self::Prime => "prime".into(),
            Self::PrimePower => "prime-power".into(),
            Self::Square => "square".into(),
            Self::Primes(count) => format!("primes-{count}"),
            Self::NoRepeatedPrime => "no-repeats".into(),
            Self::EqualPowers => "equal-powers".into(),
            Self::Shape(least) => format!("shape-{least}"),
            Self::Else => "else".into(),
        }
    }

    /// The words that follow "When N".
    pub fn label(self) -> String {
        match self {
            Self::Prime => say!("when-prime"),
            Self::PrimePower => say!("when-prime-power"),
            Self::Square => say!("when-square"),
            Self::Primes(count) => say!("when-primes", count),
            Self::NoRepeatedPrime => say!("when-no-repeats"),
            Self::EqualPowers => say!("when-equal-powers"),
            Self::Shape(least) => say!("when-shape", least = least.to_string()),
            Self::Else => say!("when-else"),
        }
    }

    /// The move called `key`, if a line for these numbers can make it.
    pub fn take(self, key: &str) -> Option<Take> {
        let is_it = |offered: &Take| offered.key() == key;
        Take::ALL.into_iter().find(is_it).or_else(|| self.own_takes().into_iter().find(is_it))
    }

    /// What a line for these numbers can take besides [`Take::ALL`]: on one shape, any divisor.
    pub fn own_takes(self) -> Vec<Take> {
        let Self::Shape(least) = self else { return Vec::new() };
        let divisors = (2..least).filter(|&taken| least.is_multiple_of(taken));
        divisors.map(|taken| Take::Like { taken, least }).collect()
    }

    pub(super) fn holds(self, n: &Number) -> bool {
        let factors = n.factors();
        let all = |test: &dyn Fn(u32) -> bool| factors.iter().all(|&(_, e)| test(e));
        match self {
            Self::Prime => matches!(factors, [(_, 1)]),
            Self::PrimePower => factors.len() == 1,
            Self::Square => all(&|e| e % 2 == 0),
            Self::Primes(count) => factors.len() == usize::from(count),
            Self::NoRepeatedPrime => all(&|e| e == 1),
            Self::EqualPowers => all(&|e| e == factors[0].1),
            Self::Shape(least) => least_of_shape(n) == least,
            Self::Else => true,
        }
    }
}

/// A way to get a move from N.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Take {
    N,
    SmallestPrime,
    LargestPrime,
    Root,
    Product,
    OverSmallest,
    OverLargest,
    OverProduct,
    /// The divisor that stands where `taken` does on the board of `least`.
    Like {
        taken: u64,
        least: u64,
    },
}

impl Take {
    /// The menu for any line.
    pub const ALL: [Self; 8] = [
        Self::N,
        Self::SmallestPrime,
        Self::LargestPrime,
        Self::Root,
        Self::Product,
        Self::OverSmallest,
        Self::OverLargest,
        Self::OverProduct,
    ];

    /// Its name in links and saved data, which never changes.
    pub fn key(self) -> String {
        match self {
            Self::N => "n",
            Self::SmallestPrime => "smallest-prime",
            Self::LargestPrime => "largest-prime",
            Self::Root => "root",
            Self::Product => "product",
            Self::OverSmallest => "n-over-smallest",
            Self::OverLargest => "n-over-largest",
            Self::OverProduct => "n-over-product",
            Self::Like { taken, .. } => return format!("like-{taken}"),
        }
        .into()
    }

    /// The words that follow "take".
    pub fn label(self) -> String {
        match self {
            Self::N => "N".into(),
            Self::SmallestPrime => say!("take-smallest"),
            Self::LargestPrime => say!("take-largest"),
            Self::Root => say!("take-root"),
            Self::Product => say!("take-product"),
            Self::OverSmallest => say!("take-over-smallest"),
            Self::OverLargest => say!("take-over-largest"),
            Self::OverProduct => say!("take-over-product"),
            Self::Like { taken, least } => {
                say!("take-like", taken = taken.to_string(), least = least.to_string())
            }
        }
    }

    /// The move on `number`, which is more than 1. Only a square root can fail to be one.
    pub(super) fn on(self, number: &Number) -> Option<u64> {
        let (n, factors) = (value(number.factors()), number.factors());
        let (smallest, largest) = (factors.first()?.0, factors.last()?.0);
        let product: u64 = factors.iter().map(|&(prime, _)| prime).product();
        Some(match self {
            Self::N => n,
            Self::SmallestPrime => smallest,
            Self::LargestPrime => largest,
            Self::Root => Some(n.isqrt()).filter(|root| root * root == n)?,
            Self::Product => product,
            Self::OverSmallest => n / smallest,
            Self::OverLargest => n / largest,
            Self::OverProduct => n / product,
            Self::Like { taken, .. } => {
                let primes = longest_first(number).into_iter().zip(PRIMES);
                primes.map(|((own, _), prime)| own.pow(exponent(taken, prime))).product()
            }
        })
    }
}

/// Enough for any number up to 9,699,689.
const PRIMES: [u64; 7] = [2, 3, 5, 7, 11, 13, 17];

pub(super) fn least_of_shape(n: &Number) -> u64 {
    longest_first(n).into_iter().zip(PRIMES).map(|((_, e), prime)| prime.pow(e)).product()
}

/// How often `prime` goes into `n`.
pub(super) fn exponent(n: u64, prime: u64) -> u32 {
    if n.is_multiple_of(prime) { 1 + exponent(n / prime, prime) } else { 0 }
}

fn value(factors: &Factors) -> u64 {
    factors.iter().map(|&(prime, exponent)| prime.pow(exponent)).product()
}
