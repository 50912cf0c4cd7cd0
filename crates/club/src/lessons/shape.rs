//! A number's shape, written with letters for its primes.

use divisor_nim_engine::Number;
use serde::Serialize;

use crate::words;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shape {
    /// The chains' lengths, longest first: `3×2`.
    pub sides: String,
    /// Such as `p²·q`.
    pub pattern: String,
}

impl Shape {
    pub fn of(number: &Number) -> Self {
        let sides: Vec<String> = lengths(number).iter().map(u32::to_string).collect();
        let sides = if sides.is_empty() { "1".into() } else { sides.join("×") };
        Self { sides, pattern: pattern_of(number, number) }
    }
}

/// The prime factors from the highest power down, and from the least prime among equals.
pub fn longest_first(number: &Number) -> Vec<(u64, u32)> {
    let mut factors = number.factors().to_vec();
    factors.sort_by_key(|&(_, exponent)| std::cmp::Reverse(exponent));
    factors
}

/// The lengths of the chains, longest first, as the atlas has them.
pub fn lengths(number: &Number) -> Vec<u32> {
    longest_first(number).iter().map(|(_, exponent)| exponent + 1).collect()
}

/// The product of powers of primes.
pub fn product(powers: impl IntoIterator<Item = (u64, u32)>) -> crate::Result<Number> {
    powers.into_iter().try_fold(Number::new(1)?, |number, (prime, exponent)| {
        Ok(number.times(&Number::new(prime)?.pow(exponent.into())?)?)
    })
}

/// A divisor in the letters that stand for the primes of `number`.
pub fn pattern_of(divisor: &Number, number: &Number) -> String {
    let letters = ('p'..='z').chain('a'..='o');
    let powers =
        longest_first(number).into_iter().zip(letters).filter_map(|((prime, _), letter)| {
            let &(_, exponent) = divisor.factors().iter().find(|(p, _)| *p == prime)?;
            Some(words::power(1, exponent).replacen('1', &letter.to_string(), 1))
        });
    let powers: Vec<String> = powers.collect();
    if powers.is_empty() { "1".into() } else { powers.join("·") }
}
