//! Which numbers the atlas has, and which it lacks, worked out from its entries.

use std::collections::HashSet;
use std::sync::LazyLock;

use divisor_nim_engine::atlas;

/// The atlas aims at every shape up to here.
pub const HORIZON: u64 = 1_000_000;

pub static COVERAGE: LazyLock<Coverage> =
    LazyLock::new(|| Coverage::of(atlas::entries().iter().map(|entry| entry.shape()), HORIZON));

/// Every shape that a number from 2 to the horizon has, in order of its least number.
pub struct Coverage {
    pub shapes: Vec<Covered>,
    horizon: u64,
}

pub struct Covered {
    pub least: u64,
    /// Its numbers up to the horizon, ascending, if the atlas lacks it. Otherwise none.
    pub missing: Vec<u64>,
}

impl Coverage {
    /// Each of `solved` gives the lengths of its chains, longest first.
    fn of<'a>(solved: impl Iterator<Item = &'a [u32]>, horizon: u64) -> Self {
        let solved: HashSet<Vec<u32>> =
            solved.map(|shape| shape.iter().map(|length| length - 1).collect()).collect();
        let covered = |exponents: Vec<u32>| {
            let is_solved = solved.contains(&exponents);
            let mut missing = if is_solved { vec![] } else { numbers(&exponents, &[], horizon) };
            missing.sort_unstable();
            Covered { least: least(&exponents), missing }
        };
        let mut shapes: Vec<Covered> = extensions(&[], horizon).into_iter().map(covered).collect();
        shapes.sort_by_key(|shape| shape.least);
        Self { shapes, horizon }
    }

    /// The shapes that the atlas lacks.
    pub fn gaps(&self) -> impl Iterator<Item = &Covered> {
        self.shapes.iter().filter(|shape| !shape.missing.is_empty())
    }

    /// Every number from 2 to this one is in the atlas.
    pub fn complete_to(&self) -> u64 {
        self.gaps().next().map_or(self.horizon, |gap| gap.least - 1)
    }
}

fn primes() -> impl Iterator<Item = u64> {
    (2..).filter(|&n: &u64| (2..=n.isqrt()).all(|factor| !n.is_multiple_of(factor)))
}

/// The least number with these exponents, which do not rise.
fn least(exponents: &[u32]) -> u64 {
    exponents.iter().zip(primes()).map(|(&exponent, prime)| prime.pow(exponent)).product()
}

/// Every longer list of exponents that starts with these and has a number within the horizon.
fn extensions(exponents: &[u32], horizon: u64) -> Vec<Vec<u32>> {
    let highest = exponents.last().copied().unwrap_or(u32::MAX);
    let longer = (1..=highest).map(|next| [exponents, &[next]].concat());
    let fitting = longer.take_while(|longer| least(longer) <= horizon);
    fitting.flat_map(|longer| [extensions(&longer, horizon), vec![longer]].concat()).collect()
}

/// The numbers up to `most` with these exponents, on primes that are not `used` with theirs.
fn numbers(exponents: &[u32], used: &[(u64, u32)], most: u64) -> Vec<u64> {
    let Some((&exponent, rest)) = exponents.split_first() else { return vec![1] };
    let room = most / least(rest);
    // Equal powers take their primes in rising order, so each number comes once.
    let is_free =
        |&prime: &u64| used.iter().all(|&(p, e)| p != prime && (e != exponent || p < prime));
    let mut found = Vec::new();
    for prime in primes().take_while(|prime| prime.pow(exponent) <= room).filter(is_free) {
        let (power, used) = (prime.pow(exponent), [used, &[(prime, exponent)]].concat());
        found.extend(numbers(rest, &used, most / power).iter().map(|others| others * power));
    }
    found
}

#[cfg(test)]
mod tests {
    use divisor_nim_engine::Number;

    use super::*;
    use crate::lessons::shape::lengths;

    #[test]
    fn exactly_the_numbers_of_the_absent_shapes_are_missing() {
        let shape_of = |n: u64| lengths(&Number::new(n).unwrap());
        for left_out in [2, 3, 7] {
            let kept = atlas::entries().iter().enumerate().filter(|(at, _)| at % left_out != 1);
            let kept: Vec<&[u32]> = kept.map(|(_, entry)| entry.shape()).collect();
            let coverage = Coverage::of(kept.iter().copied(), 3000);
            let mut missing: Vec<u64> =
                coverage.gaps().flat_map(|gap| gap.missing.clone()).collect();
            missing.sort_unstable();
            let absent = (2..=3000).filter(|&n| !kept.contains(&shape_of(n).as_slice()));
            assert_eq!(missing, Vec::from_iter(absent));
            assert_eq!(coverage.complete_to(), missing[0] - 1);
            assert_eq!(
                coverage.shapes.len(),
                HashSet::<_>::from_iter((2..=3000).map(shape_of)).len()
            );
        }
    }

    #[test]
    fn rules_are_tested_only_where_the_atlas_has_no_gap() {
        assert!(atlas::COMPLETE_TO.min(HORIZON) <= COVERAGE.complete_to());
    }
}
