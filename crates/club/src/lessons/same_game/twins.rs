//! Numbers of one shape are one game.

use std::collections::BTreeMap;

use divisor_nim_engine::{Board, Divisor, Number};

use crate::Result;
use crate::lessons::shape::{longest_first, product};

pub const MAX_DIVISORS: usize = 60;
const BOARDS: usize = 3;

/// Enough for the least three numbers of any shape with up to [`MAX_DIVISORS`].
const PRIMES: [u64; 7] = [2, 3, 5, 7, 11, 13, 17];

/// The number itself, then the least others with its exponents.
pub fn same_shape(number: &Number) -> Result<Vec<Number>> {
    let factors = longest_first(number);
    let mut choices: Vec<Vec<(u64, u32)>> = vec![Vec::new()];
    for &(_, exponent) in &factors {
        let extend = |chosen: &Vec<(u64, u32)>| -> Vec<Vec<(u64, u32)>> {
            // Equal powers take their primes in rising order, so each number comes once.
            let free = |prime: &&u64| {
                chosen.iter().all(|&(p, e)| p != **prime && (e != exponent || p < **prime))
            };
            let primes = PRIMES[..factors.len() + 2].iter().filter(free);
            primes.map(|&prime| [chosen.as_slice(), &[(prime, exponent)]].concat()).collect()
        };
        choices = choices.iter().flat_map(extend).collect();
    }
    let mut others = BTreeMap::new();
    for other in choices.into_iter().map(product) {
        let other = other?;
        others.insert(other.value().clone(), other);
    }
    others.remove(number.value());
    Ok(std::iter::once(number.clone()).chain(others.into_values()).take(BOARDS).collect())
}

/// What `divisors` of the board become in `other`, a number of the same shape.
pub fn echo(board: &Board, divisors: &[Divisor], other: &Number) -> Result<Vec<Number>> {
    let primes: BTreeMap<u64, u64> =
        (longest_first(board.number()).iter().zip(longest_first(other)))
            .map(|(&(prime, _), (twin, _))| (prime, twin))
            .collect();
    let powers = |d| board.primes().iter().map(|prime| primes[prime]).zip(board.exponents(d));
    divisors.iter().map(|&d| product(powers(d))).collect()
}
