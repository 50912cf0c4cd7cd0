//! Lists of numbers, written one by one or in pairs.

use std::collections::HashSet;

use divisor_nim_engine::{BigUint, Board};

use super::refusals::bad_list as bad;
use super::tokens::{Token, tokens};
use super::{label, plain, thousands};
use crate::{Error, Result, limits, say};

/// One thing written in a list. Nothing here has been checked against N.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    Single(BigUint),
    /// `3x4` or `3-4`: a claim that the two multiply to N.
    Pair(BigUint, BigUint),
}

impl Entry {
    /// The numbers that this entry lists. `3x3` lists 3 once.
    pub fn values(&self) -> Vec<&BigUint> {
        match self {
            Self::Pair(a, b) if a != b => vec![a, b],
            Self::Pair(a, _) | Self::Single(a) => vec![a],
        }
    }
}

/// A list as it was read. One bad item costs only itself.
#[derive(Debug, Default)]
pub struct List {
    pub entries: Vec<Entry>,
    /// Why each item that was left out could not be read.
    pub unread: Vec<Error>,
}

/// Numbers tied together, such as `1*12=12`, or one alone.
struct Chain {
    values: Vec<BigUint>,
    ties: String,
}

/// Reads supposed divisors, which go on from those already `listed`. The board settles whether a
/// comma marks thousands, and whether `2*3` is a pair or 6.
pub fn list(text: &str, board: &Board, listed: &[Entry]) -> Result<List> {
    limits::at_most(text.chars().count(), limits::LIST_LENGTH, |most| {
        say!("limit-list-characters", most)
    })?;
    let n = board.number().value();
    let text = plain::text(text);
    let (text, questions) = thousands::unmarked(&text, Some(board));
    let digits_of_n = n.to_string();
    let text = label::without_heading(&text, &digits_of_n);
    let text = label::without_numbering(text).unwrap_or_else(|| text.into());
    let chains = chains(&tokens(&text, &digits_of_n)?, n);

    let mut list = read(&chains, |chain| entries(chain, n));
    if chains.iter().flatten().any(|chain| from_primes(chain, board).is_some()) {
        let as_product = |chain: &Chain| Some(Ok(vec![Entry::Single(from_primes(chain, board)?)]));
        let products =
            read(&chains, |chain| as_product(chain).unwrap_or_else(|| entries(chain, n)));
        // Part of a list cannot be complete, but a power shows how it is being written.
        let is_likelier = text.contains('^') && right_count(listed, &list.entries, n).is_none();
        let count = right_count(listed, &products.entries, n);
        if count.is_some_and(|count| count == board.divisor_count() || is_likelier) {
            list = products;
        }
    }
    list.unread.extend(questions);
    Ok(list)
}

fn read(chains: &[Result<Chain>], entries: impl Fn(&Chain) -> Result<Vec<Entry>>) -> List {
    let mut list = List::default();
    for chain in chains {
        match chain.as_ref().map_err(Error::clone).and_then(&entries) {
            Ok(entries) => list.entries.extend(entries),
            Err(error) => list.unread.push(error),
        }
    }
    list
}

/// How many divisors are listed once `added` is, if it brings nothing wrong and no repeat.
fn right_count(listed: &[Entry], added: &[Entry], n: &BigUint) -> Option<usize> {
    let divides = |value: &BigUint| *value != BigUint::ZERO && n % value == BigUint::ZERO;
    let mut seen: HashSet<_> =
        listed.iter().flat_map(Entry::values).filter(|v| divides(v)).collect();
    let right = added.iter().all(|entry| {
        !matches!(entry, Entry::Pair(a, b) if a * b != *n)
            && entry.values().into_iter().all(|value| divides(value) && seen.insert(value))
    });
    right.then_some(seen.len())
}

/// The divisor that a chain stands for, if it is a product of prime powers such as `2^2*3`.
fn from_primes(chain: &Chain, board: &Board) -> Option<BigUint> {
    if chain.ties.is_empty() || chain.ties.contains(|tie| tie != '*') {
        return None;
    }
    let n = board.number().value();
    let times = |product: BigUint, value: &BigUint| {
        let primes = board.primes().iter().filter(|&&prime| value % prime == BigUint::ZERO);
        (primes.count() == 1).then(|| product * value).filter(|product| product <= n)
    };
    let product = chain.values.iter().try_fold(BigUint::from(1u8), times)?;
    (product != BigUint::ZERO && n % &product == BigUint::ZERO).then_some(product)
}

fn chains(mut rest: &[Token], n: &BigUint) -> Vec<Result<Chain>> {
    let loose = |tie| bad(say!("typed-loose-sign", tie = char::to_string(tie)));
    let mut chains = Vec::new();
    loop {
        rest = match rest {
            [] => return chains,
            [Token::Open, Token::Item(Ok(a)), Token::Item(Ok(b)), Token::Close, after @ ..]
                if a * b == *n =>
            {
                chains.push(Ok(Chain { values: vec![a.clone(), b.clone()], ties: "-".into() }));
                after
            }
            [Token::Item(first), after @ ..] => {
                let (mut items, mut ties, mut after) = (vec![first.clone()], String::new(), after);
                while let [Token::Tie(tie), Token::Item(item), later @ ..] = after {
                    ties.push(*tie);
                    items.push(item.clone());
                    after = later;
                }
                let values: Result<_> = items.into_iter().collect();
                chains.push(values.map(|values| Chain { values, ties }));
                after
            }
            [Token::Tie(tie), after @ ..] => {
                chains.push(Err(loose(tie)));
                after
            }
            [_, after @ ..] => after,
        };
    }
}

/// The entries that a chain means, where a product is a pair.
fn entries(chain: &Chain, n: &BigUint) -> Result<Vec<Entry>> {
    let values: Vec<&BigUint> = chain.values.iter().collect();
    let (values, ties) = (values.as_slice(), chain.ties.as_str());
    let pair = |a: &BigUint, b: &BigUint| Ok(vec![Entry::Pair(a.clone(), b.clone())]);
    let singles = |values: &[&BigUint]| {
        Ok(values.iter().map(|&value| Entry::Single(value.clone())).collect())
    };
    let all = |ties: &str, sign| ties.chars().all(|tie| tie == sign);
    match (ties, values) {
        ("*" | "-", &[a, b]) => pair(a, b),
        ("/", &[a, b]) if a * b == *n => pair(a, b),
        ("*=", &[a, b, product]) | ("=*" | "/=", &[product, a, b]) => {
            if product == n || a * b == *product {
                pair(a, b)
            } else {
                let [a, b, product, n] = [a, b, &(a * b), product].map(BigUint::to_string);
                Err(bad(say!("listing-wrong-pair-tell", a, b, product, n)))
            }
        }
        // 12 = 1*12 = 2*6 = 3*4
        _ if values[0] == n && !ties.is_empty() && ties.split("=*").all(str::is_empty) => {
            let pairs = values[1..].chunks(2);
            Ok(pairs.map(|pair| Entry::Pair(pair[0].clone(), pair[1].clone())).collect())
        }
        _ if all(ties, '-') || all(ties, '/') || all(ties, '*') => singles(values),
        _ if values[0] == n && ties.starts_with('=') && all(&ties[1..], '*') => {
            singles(&values[1..])
        }
        _ => Err(bad(say!("typed-bad-signs"))),
    }
}
