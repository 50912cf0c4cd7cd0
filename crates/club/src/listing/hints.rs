//! Recognises the mistakes that students make when listing, and words a hint for each.

use divisor_nim_engine::BigUint;
use serde::Serialize;

use super::Listing;
use crate::typed::{self, Entry};
use crate::{say, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Mistake {
    Unreadable,
    WrongPair,
    Multiples,
    PrimeFactors,
    NotADivisor,
    EndForgotten,
    NoPartner,
    PairMissed,
    RootTwice,
    PastTheMiddle,
    Repeat,
}

impl Mistake {
    /// Whether the mistake is something left out, so that telling gives an answer away.
    pub fn is_omission(self) -> bool {
        matches!(self, Self::EndForgotten | Self::NoPartner | Self::PairMissed)
    }
}

/// Help in two steps. Show `nudge` first, and `tell` only when asked again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ListingHint"))]
pub struct Hint {
    pub mistake: Mistake,
    pub nudge: String,
    pub tell: String,
}

fn hint(mistake: Mistake, nudge: String, tell: String) -> Option<Hint> {
    Some(Hint { mistake, nudge, tell })
}

fn names<const N: usize>(listing: &Listing, values: [&BigUint; N]) -> [String; N] {
    values.map(|value| words::value(&listing.board, value))
}

/// Something that could not be read, and was left out.
pub fn unread(listing: &Listing) -> Option<Hint> {
    let (first, others) = listing.unread.split_first()?;
    let nudge = say!(
        "listing-unread-nudge",
        first,
        has_more = !others.is_empty(),
        more = others.len().to_string()
    );
    hint(Mistake::Unreadable, nudge, say!("listing-unread-tell"))
}

/// Something written that should not be there.
pub fn misunderstanding(listing: &Listing) -> Option<Hint> {
    wrong_pair(listing).or_else(|| not_a_divisor(listing))
}

pub fn wrong_pair(listing: &Listing) -> Option<Hint> {
    let (a, b) = listing.entries.iter().find_map(|entry| match entry {
        Entry::Pair(a, b) if a * b != *listing.n() => Some((a, b)),
        _ => None,
    })?;
    let [a, b, product, n] = names(listing, [a, b, &(a * b), listing.n()]);
    hint(
        Mistake::WrongPair,
        say!("listing-wrong-pair-nudge", n, a, b),
        say!("listing-wrong-pair-tell", a, b, product, n),
    )
}

fn not_a_divisor(listing: &Listing) -> Option<Hint> {
    let n = listing.n();
    let wrong = || listing.values().filter(|value| !listing.divides(value));
    if let Some(multiple) = wrong().find(|&value| value > n && value % n == BigUint::ZERO) {
        let [multiple, n] = names(listing, [multiple, n]);
        return hint(
            Mistake::Multiples,
            say!("listing-multiple-nudge", multiple, n),
            say!("listing-multiple-tell", multiple, n),
        );
    }
    let value = wrong().next()?;
    let [name, n] = names(listing, [value, n]);
    hint(
        Mistake::NotADivisor,
        say!("listing-not-a-divisor-nudge", name, n),
        typed::not_a_divisor(value, &listing.board),
    )
}

fn prime_factors(listing: &Listing) -> Option<Hint> {
    let [n] = names(listing, [listing.n()]);
    let mut tally = listing.tally();
    tally.remove(&BigUint::from(1u8));
    let factors = listing.board.number().factors();
    let factorisation = tally.len() == factors.len()
        && factors.iter().all(|&(p, e)| tally.get(&BigUint::from(p)) == Some(&(e as usize)));
    // For 6, "2, 3" is as likely to be the divisors without the two ends.
    let only_ends_missing =
        listing.board.divisor_count() <= tally.len() + 2 && factors.iter().all(|&(_, e)| e == 1);
    if !factorisation || only_ends_missing {
        return None;
    }
    hint(
        Mistake::PrimeFactors,
        say!("listing-prime-factors-nudge", n),
        say!("listing-prime-factors-tell", n),
    )
}

/// Something that is not there yet.
pub fn omission(listing: &Listing) -> Option<Hint> {
    if let Some(hint) = prime_factors(listing) {
        return Some(hint);
    }
    let n = listing.n();
    let tally = listing.tally();
    let one = BigUint::from(1u8);
    let [name] = names(listing, [n]);
    let end = |nudge, tell| hint(Mistake::EndForgotten, nudge, tell);
    match (tally.contains_key(&one), tally.contains_key(n)) {
        (true, true) => {}
        (true, false) => {
            return end(say!("listing-biggest-nudge"), say!("listing-biggest-tell", name));
        }
        (false, false) if *n != one => {
            return end(say!("listing-ends-nudge"), say!("listing-ends-tell", name));
        }
        (false, _) => {
            return end(say!("listing-smallest-nudge"), say!("listing-smallest-tell"));
        }
    }
    let mut found = tally.keys().filter(|value| listing.divides(value));
    if let Some(&lonely) = found.find(|&&value| !tally.contains_key(&(n / value))) {
        let [lonely, partner, n] = names(listing, [lonely, &(n / lonely), n]);
        return hint(
            Mistake::NoPartner,
            say!("listing-no-partner-nudge", lonely, n),
            say!("listing-no-partner-tell", lonely, partner, n),
        );
    }
    let small = listing.missing(&tally).next()?;
    let [small, large, n] = names(listing, [&small, &(n / &small), n]);
    let tell = say!("listing-pair-missed-tell", small, large, n);
    let nudge = if small == large {
        say!("listing-root-missed-nudge", n)
    } else {
        say!("listing-pair-missed-nudge")
    };
    hint(Mistake::PairMissed, nudge, tell)
}

/// Something written twice, which earns only a remark.
pub fn repeat(listing: &Listing) -> Option<Hint> {
    let n = listing.n();
    let tally = listing.tally();
    let repeated = |value: &BigUint| {
        listing.divides(value) && tally.get(value).is_some_and(|&times| times > 1)
    };
    let repeats = || tally.keys().copied().filter(|value| repeated(value));
    if let Some(small) = repeats().find(|&value| value * value < *n && repeated(&(n / value))) {
        let [small, large] = names(listing, [small, &(n / small)]);
        return hint(
            Mistake::PastTheMiddle,
            say!("listing-past-middle-nudge", large, small),
            say!("listing-past-middle-tell", large, small),
        );
    }
    let value = repeats().next()?;
    let is_root = value * value == *n;
    let [value, n] = names(listing, [value, n]);
    prime_factors(listing).or_else(|| {
        if is_root {
            hint(
                Mistake::RootTwice,
                say!("listing-root-twice-nudge", value, n),
                say!("listing-root-twice-tell", value),
            )
        } else {
            hint(
                Mistake::Repeat,
                say!("listing-repeat-nudge", value),
                say!("listing-repeat-tell", value),
            )
        }
    })
}
