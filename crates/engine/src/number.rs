//! Positive integers, held as their factorisations.

use std::collections::BTreeMap;
use std::fmt;

use num_bigint::BigUint;

use crate::{Error, factor};

/// A positive integer with its factorisation. Every prime in it is below 2^64.
///
/// ```
/// use divisor_nim_engine::Number;
///
/// let n = Number::new(2)?.pow(70)?.times(&Number::new(3)?)?;
/// assert_eq!(n.factors(), [(2, 70), (3, 1)]);
/// assert_eq!(n.to_string(), "3541774862152233910272");
/// # Ok::<(), divisor_nim_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Number {
    factors: Vec<(u64, u32)>,
    value: BigUint,
}

impl Number {
    /// The most decimal digits that a number may have.
    pub const MAX_DIGITS: usize = 10_000;

    /// Factors `n`. Only 0 is refused.
    pub fn new(n: u64) -> Result<Self, Error> {
        if n == 0 {
            return Err(Error::Zero);
        }
        Self::from_prime_powers(factor::small(n))
    }

    /// Factors a number of any size, giving up within a second when that is too hard.
    pub fn from_big(n: &BigUint) -> Result<Self, Error> {
        if *n == BigUint::ZERO {
            return Err(Error::Zero);
        }
        check_digits(n)?;
        Self::from_prime_powers(factor::large(n)?)
    }

    /// The product 1 · 2 · … · `n`.
    pub fn factorial(n: u64) -> Result<Self, Error> {
        // From 25 on, n! has more than n digits.
        if n > Self::MAX_DIGITS as u64 {
            return Err(Error::TooManyDigits);
        }
        Self::from_prime_powers((2..=n).flat_map(factor::small))
    }

    /// This number multiplied by another.
    pub fn times(&self, other: &Self) -> Result<Self, Error> {
        let value = &self.value * &other.value;
        check_digits(&value)?;
        let factors = merged(self.factors.iter().chain(&other.factors).copied());
        Ok(Self { factors, value })
    }

    /// This number raised to a power.
    pub fn pow(&self, exponent: u64) -> Result<Self, Error> {
        let exponent = u32::try_from(exponent).unwrap_or(u32::MAX);
        let raise = |&(prime, own): &(u64, u32)| (prime, own.saturating_mul(exponent));
        Self::from_prime_powers(self.factors.iter().map(raise))
    }

    /// The primes in ascending order, each with its exponent. The number 1 has none.
    pub fn factors(&self) -> &[(u64, u32)] {
        &self.factors
    }

    /// The number multiplied out.
    pub fn value(&self) -> &BigUint {
        &self.value
    }

    pub(crate) fn from_prime_powers(
        powers: impl IntoIterator<Item = (u64, u32)>,
    ) -> Result<Self, Error> {
        let factors = merged(powers);
        // Refuse a huge power before multiplying it out. The exact check follows.
        let digits = |&(prime, exponent): &(u64, u32)| (prime as f64).log10() * f64::from(exponent);
        if factors.iter().map(digits).sum::<f64>() > (Self::MAX_DIGITS + 1) as f64 {
            return Err(Error::TooManyDigits);
        }
        let value = product(factors.iter().copied());
        check_digits(&value)?;
        Ok(Self { factors, value })
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(f)
    }
}

pub(crate) fn product(powers: impl IntoIterator<Item = (u64, u32)>) -> BigUint {
    let power = |(prime, exponent)| BigUint::from(prime).pow(exponent);
    powers.into_iter().map(power).product()
}

fn merged(powers: impl IntoIterator<Item = (u64, u32)>) -> Vec<(u64, u32)> {
    let mut exponents = BTreeMap::<u64, u32>::new();
    for (prime, exponent) in powers.into_iter().filter(|power| power.1 > 0) {
        let total = exponents.entry(prime).or_default();
        *total = total.saturating_add(exponent);
    }
    exponents.into_iter().collect()
}

fn check_digits(n: &BigUint) -> Result<(), Error> {
    // A digit holds more than three bits, so most numbers pass without the power of ten.
    let short = n.bits() <= 3 * Number::MAX_DIGITS as u64;
    if short || *n < BigUint::from(10u8).pow(Number::MAX_DIGITS as u32) {
        Ok(())
    } else {
        Err(Error::TooManyDigits)
    }
}
