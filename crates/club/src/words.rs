//! How numbers, and lists of them, are written for people.

use std::fmt::Display;

use divisor_nim_engine::{BigUint, Board, Divisor, Number};

pub use crate::language::grouped;
use crate::say;

/// How many numbers a sentence names before it only counts the rest.
const NAMED: usize = 12;
/// And how many characters those may take, so that the sentence fits on a phone.
const NAMED_LENGTH: usize = 60;
/// Longer numbers are written by their prime factors, where that is shorter.
const PLAIN_DIGITS: usize = 9;
/// The digits shown of a number that is not on the board, and so has no known factors.
const STRANGER_DIGITS: usize = 30;
/// The most rows that are written one by one.
const SPELT_ROWS: usize = 40;
/// Superscript digits, by value.
pub(crate) const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// Joins items as speech does: `2, 3 and 4`.
pub fn and<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    listed(items, |rest, last| say!("list-and", rest, last))
}

/// Joins items as speech does: `2, 3 or 4`.
pub fn or<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    listed(items, |rest, last| {
        // In some languages the word depends on the sound of the number after it.
        let digit = last.chars().next().and_then(|first| first.to_digit(10)).unwrap_or(0);
        let value: u32 = last.parse().unwrap_or(0);
        say!("list-or", rest, last, digit, value)
    })
}

fn listed<T: Display>(
    items: impl IntoIterator<Item = T>,
    end: impl Fn(&str, &str) -> String,
) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        None => String::new(),
        Some((only, [])) => only.clone(),
        Some((last, rest)) => end(&rest.join(&say!("list-comma")), last),
    }
}

/// A board's number as people read it, on a tile and in every sentence: `720`, or `2⁴¹·3⁹` where
/// the digits are too many. JSON and links carry decimals instead.
pub fn number(board: &Board, divisor: Divisor) -> String {
    let powers = std::iter::zip(board.primes().iter().copied(), board.exponents(divisor));
    let powers: Vec<(u64, u32)> = powers.filter(|&(_, exponent)| exponent > 0).collect();
    readable(&powers, || board.value(divisor).to_string())
}

/// As [`number`], for an N.
pub fn whole(number: &Number) -> String {
    readable(number.factors(), || number.to_string())
}

/// As [`number`], for a value that need not be on the board.
pub fn value(board: &Board, value: &BigUint) -> String {
    let stranger = |_| clipped(&value.to_string(), STRANGER_DIGITS);
    board.divisor(value).map_or_else(stranger, |divisor| number(board, divisor))
}

pub(crate) fn readable(powers: &[(u64, u32)], decimal: impl FnOnce() -> String) -> String {
    let product = product(powers);
    let longest = product.chars().count().max(PLAIN_DIGITS);
    // Writing out thousands of digits is slow, and their logarithm shows that they are too many.
    let log: f64 = powers.iter().map(|&(p, e)| (p as f64).log10() * f64::from(e)).sum();
    let decimal = (log < longest as f64 + 1.0).then(decimal);
    decimal.filter(|decimal| decimal.len() <= longest).unwrap_or(product)
}

/// The prime factors, for people: `2²·3`.
pub fn factorisation(number: &Number) -> String {
    product(number.factors())
}

fn product(powers: &[(u64, u32)]) -> String {
    let powers: Vec<String> = powers.iter().map(|&(p, e)| power(p, e)).collect();
    if powers.is_empty() { "1".into() } else { powers.join("·") }
}

/// One power, for people: `2²`, or just `2` when the exponent is 1.
pub fn power(base: u64, exponent: u32) -> String {
    if exponent == 1 {
        return base.to_string();
    }
    let digits = exponent.to_string().into_bytes();
    let raised = digits.iter().map(|digit| RAISED[usize::from(digit - b'0')]);
    format!("{base}{}", raised.collect::<String>())
}

/// Names divisors in a sentence. A long list ends with a count: `2, 4, … and 30 more`.
pub fn all_of(board: &Board, divisors: &[Divisor]) -> String {
    and(named(board, divisors))
}

/// As [`all_of`], for a choice: `2, 4 or 6`.
pub fn any_of(board: &Board, divisors: &[Divisor]) -> String {
    or(named(board, divisors))
}

fn named(board: &Board, divisors: &[Divisor]) -> Vec<String> {
    let mut names: Vec<String> = divisors.iter().take(NAMED).map(|&d| number(board, d)).collect();
    let length = |names: &[String]| names.iter().map(|name| name.chars().count()).sum::<usize>();
    if divisors.len() > NAMED || (divisors.len() > 2 && length(&names) > NAMED_LENGTH) {
        names.truncate(divisors.len().min(NAMED) - 2);
        while names.len() > 1 && length(&names) > NAMED_LENGTH {
            names.pop();
        }
        names.push(say!("list-more", count = divisors.len() - names.len()));
    }
    names
}

/// A divisor as JSON carries it: in decimal, or as `2^2*3^99999` on a board past the limit on digits.
pub fn decimal(board: &Board, divisor: Divisor) -> String {
    if !board.number().is_past_max_digits() {
        return board.value(divisor).to_string();
    }
    factored(board, divisor)
}

/// A divisor as a product that can be typed back: `2^70*3`.
pub(crate) fn factored(board: &Board, divisor: Divisor) -> String {
    typeable(std::iter::zip(board.primes().iter().copied(), board.exponents(divisor)))
}

/// Each divisor by [`decimal`].
pub fn decimals(board: &Board, divisors: &[Divisor]) -> Vec<String> {
    divisors.iter().map(|&divisor| decimal(board, divisor)).collect()
}

/// As [`decimal`], for an N.
pub fn decimal_whole(number: &Number) -> String {
    let factored = || typeable(number.factors().iter().copied());
    if number.is_past_max_digits() { factored() } else { number.to_string() }
}

/// Prime powers as they are typed: `2^70*3`.
pub(crate) fn typeable(powers: impl Iterator<Item = (u64, u32)>) -> String {
    let power = |(p, e): (u64, u32)| if e == 1 { p.to_string() } else { format!("{p}^{e}") };
    let powers: Vec<String> = powers.filter(|power| power.1 > 0).map(power).collect();
    if powers.is_empty() { "1".into() } else { powers.join("*") }
}

/// The lengths of a board's chains: `10x42`.
pub fn shape(lengths: &[u32]) -> String {
    if lengths.is_empty() { "1".into() } else { parted(lengths, "x") }
}

/// A move by its exponents, as it is typed: `[2,35]`.
pub fn exponents(exponents: &[u32]) -> String {
    format!("[{}]", parted(exponents, ","))
}

/// The lengths of rows, as they are typed: `9,6,2`. Of very many, equal ones are counted.
pub fn rows(lengths: &[u32]) -> String {
    if lengths.len() <= SPELT_ROWS {
        return parted(lengths, ",");
    }
    let run = |run: &[u32]| match run {
        [_] | [_, _] => parted(run, ", "),
        _ => format!("{} ({} times)", run[0], run.len()),
    };
    lengths.chunk_by(u32::eq).map(run).collect::<Vec<_>>().join(", ")
}

fn parted(numbers: &[u32], separator: &str) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(separator)
}

/// A count with its noun, for the commands that speak only English: `1 move`, `2 moves`.
pub fn counted(count: u64, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{} {noun}{ending}", grouped(count))
}

/// Text with a capital letter and a full stop.
pub fn sentence(text: &str) -> String {
    let mut chars = text.chars();
    let capital = chars.next().into_iter().flat_map(char::to_uppercase);
    let stop = (!text.ends_with(['.', '?', '!'])).then_some('.');
    capital.chain(chars).chain(stop).collect()
}

/// Typed text in quotation marks, cut short if it is long.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", clipped(text.trim(), 30))
}

/// Typed text made fit to quote: at most `length` characters, and no control codes.
pub fn clipped(text: &str, length: usize) -> String {
    let shown = |c: char| if c.is_control() { '\u{fffd}' } else { c };
    let cut = text.chars().nth(length).map(|_| '…');
    text.chars().take(length).map(shown).chain(cut).collect()
}
