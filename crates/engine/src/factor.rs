//! Splitting numbers into primes, with a bounded effort past 2^64.

use num_bigint::BigUint;
use num_integer::Integer;

use crate::Error;

/// Trial division alone factors every factorial within the digit limit.
const TRIAL_LIMIT: u64 = 1 << 16;
/// Word multiplications that Pollard's rho may spend on one number. That finds factors of
/// about ten digits in a number of sixty, and gives up in a quarter of a second.
const RHO_EFFORT: u64 = 6_000_000;
/// Past this size, testing whether a number is prime costs more than it can save.
const TESTED_BITS: u64 = 1024;
/// Steps of rho between two greatest common divisors, which cost far more than a step.
const RHO_BATCH: u64 = 128;

pub(crate) fn primes() -> impl Iterator<Item = u64> {
    (2u64..).filter(|&n| (2..=n.isqrt()).all(|d| !n.is_multiple_of(d)))
}

/// The prime powers of `n > 0`, in no particular order.
pub(crate) fn small(n: u64) -> Vec<(u64, u32)> {
    if n == 1 {
        return Vec::new();
    }
    let found = machine_factor::factorize(n);
    (0..found.len).map(|i| (found.factors[i], u32::from(found.powers[i]))).collect()
}

/// The prime powers of `n > 0`, in no particular order and perhaps with a prime repeated.
pub(crate) fn large(n: &BigUint) -> Result<Vec<(u64, u32)>, Error> {
    let mut factors = Vec::new();
    let mut rest = n.clone();
    for prime in primes().take_while(|&prime| prime < TRIAL_LIMIT) {
        if rest.bits() <= 64 {
            break;
        }
        let mut exponent = 0;
        while &rest % prime == BigUint::ZERO {
            rest /= prime;
            exponent += 1;
        }
        factors.extend((exponent > 0).then_some((prime, exponent)));
    }
    let mut effort = RHO_EFFORT;
    let mut parts = vec![rest];
    while let Some(part) = parts.pop() {
        if let Ok(part) = u64::try_from(&part) {
            factors.extend(small(part));
        } else {
            let factor =
                root(&part).or_else(|| rho(&part, &mut effort)).ok_or(Error::TooHardToFactor)?;
            parts.push(&part / &factor);
            parts.push(factor);
        }
    }
    Ok(factors)
}

/// Rho cannot split the square or cube of a large prime, but a root can.
fn root(n: &BigUint) -> Option<BigUint> {
    [2, 3].into_iter().find_map(|degree| {
        let root = n.nth_root(degree);
        (root.pow(degree) == *n).then_some(root)
    })
}

/// A proper factor of `n` by Pollard's rho with Brent's cycle finding.
fn rho(n: &BigUint, effort: &mut u64) -> Option<BigUint> {
    let one = BigUint::from(1u8);
    // Fermat's test: a prime has no factor to find, so do not spend the effort on it.
    if n.bits() <= TESTED_BITS && BigUint::from(3u8).modpow(&(n - 1u8), n) == one {
        return None;
    }
    let step_cost = (n.bits() / 64 + 3).pow(2);
    for offset in 1u32.. {
        let (mut anchor, mut walker) = (one.clone(), one.clone());
        let mut product = one.clone();
        for step in 1u64.. {
            *effort = effort.checked_sub(step_cost)?;
            walker = (&walker * &walker + offset) % n;
            product = product * (&walker + n - &anchor) % n;
            if step.is_power_of_two() {
                anchor = walker.clone();
            }
            if step.is_multiple_of(RHO_BATCH) {
                let factor = product.gcd(n);
                if factor == *n {
                    break;
                } else if factor != one {
                    return Some(factor);
                }
            }
        }
    }
    None
}
