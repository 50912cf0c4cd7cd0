//! The notation of Chomp: shapes, families of them, rows, and moves by their exponents.

use std::ops::RangeInclusive;

use divisor_nim_engine::{Board, Divisor};

use super::plain;
use super::refusals::bad;
use crate::words::{self, quoted};
use crate::{Code, Error, Result, say};

const SEPARATORS: [char; 4] = [',', ';', ' ', '\n'];

/// Reads the lengths of a board's chains: `10x42`.
pub fn shape(text: &str) -> Result<Vec<u32>> {
    let single = |range: RangeInclusive<u32>| (range.start() == range.end()).then(|| *range.end());
    let lengths: Option<Vec<u32>> = shapes(text)?.into_iter().map(single).collect();
    lengths.ok_or_else(|| bad(say!("typed-shape-family", text = quoted(text))))
}

/// Reads a shape in which any axis may be a range: `3x1..200`.
pub fn shapes(text: &str) -> Result<Vec<RangeInclusive<u32>>> {
    let length = |part: &str| match part.trim_matches([' ', '(', ')']).parse::<u32>() {
        Ok(length) if length > 0 => Ok(length),
        _ => Err(bad(say!("typed-not-a-shape", text = quoted(text)))),
    };
    let range = |part: &str| {
        let ends =
            ["...", "..=", "..", "…", "-", "to"].iter().find_map(|sign| part.split_once(sign));
        let (first, last) = ends.unwrap_or((part, part));
        match (length(first)?, length(last)?) {
            (first, last) if first <= last => Ok(first..=last),
            (first, last) => Err(bad(say!(
                "typed-shapes-backwards",
                first = first.to_string(),
                last = last.to_string()
            ))),
        }
    };
    plain::text(text).trim().split('*').map(range).collect()
}

/// Reads the lengths of rows: `9,6,2`, `9 6 2` or `[9, 6, 2]`.
pub fn rows(text: &str) -> Result<Vec<u32>> {
    let plain = plain::text(text);
    let rows = counts(plain.trim().trim_matches(['(', ')', '"', '\'']));
    let not_rows = || bad(say!("typed-not-rows", text = quoted(text)));
    rows.filter(|rows| !rows.is_empty()).ok_or_else(not_rows)
}

/// Reads `n,n,7,7`, and gives the rows after the first two.
pub fn rows_after_two_long(text: &str) -> Option<Vec<u32>> {
    let plain = plain::text(text).to_lowercase();
    let items = plain.trim().trim_matches(['(', ')', '"', '\'']).split(SEPARATORS);
    match items.filter(|item| !item.is_empty()).collect::<Vec<_>>()[..] {
        ["n", "n", ref fixed @ ..] => counts(&fixed.join(",")),
        _ => None,
    }
}

/// Reads `3x2xn`, and gives the lengths before the last.
pub fn shape_before_long(text: &str) -> Option<Vec<u32>> {
    let before = text.trim().strip_suffix(['n', 'N'])?;
    let mut lengths = shape(&format!("{before} 1")).ok()?;
    lengths.pop();
    Some(lengths).filter(|lengths| !lengths.is_empty())
}

/// Whole numbers from 0. One that starts with a needless 0 is the tail of some thousands instead.
fn counts(plain: &str) -> Option<Vec<u32>> {
    let items = plain.split(SEPARATORS).filter(|item| !item.is_empty());
    items.map(|item| item.parse().ok().filter(|_| item == "0" || !item.starts_with('0'))).collect()
}

/// The exponents of a move typed as `[2,35]`. One number in brackets is that number, except in
/// square ones on a board of one chain.
fn exponents(text: &str, board: &Board) -> Option<Vec<u32>> {
    let plain = plain::text(text);
    let exponents = counts(plain.trim().strip_prefix('(')?.strip_suffix(')')?)?;
    let is_alone = board.shape().len() == 1 && text.contains('[');
    (exponents.len() > 1 || is_alone).then_some(exponents)
}

/// The exponents of a move written as the answers of a board past the limit on digits write it.
fn factored(text: &str, board: &Board) -> Option<Vec<u32>> {
    let mut exponents = vec![0u32; board.primes().len()];
    for power in plain::text(text).split('*') {
        let (prime, exponent) = power.split_once('^').unwrap_or((power, "1"));
        let axis = board.primes().binary_search(&prime.trim().parse().ok()?).ok()?;
        exponents[axis] = exponents[axis].checked_add(exponent.trim().parse().ok()?)?;
    }
    Some(exponents)
}

/// Reads a move that is given by its exponents, if it is.
pub(super) fn divisor(text: &str, board: &Board) -> Option<Result<Divisor>> {
    let is_huge = || board.number().is_past_max_digits();
    let exponents =
        exponents(text, board).or_else(|| is_huge().then(|| factored(text, board))?)?;
    let top: Vec<u32> = board.shape().iter().map(|length| length - 1).collect();
    Some(board.divisor_at(&exponents).ok_or_else(|| {
        let name = quoted(text);
        let message = if board.is_chosen() {
            say!("typed-not-on-board", name)
        } else {
            let [least, top] = [vec![0; top.len()], top].map(|end| words::exponents(&end));
            say!("typed-exponents-outside", name, least, top)
        };
        Error::new(Code::IllegalMove, message)
    }))
}

/// The moves in `text`, if it is several given by their exponents: `[2,35] [1,40]`.
pub(super) fn moves(text: &str, board: &Board) -> Option<Vec<String>> {
    let parts =
        text.split_inclusive([']', ')']).map(|part| part.trim_start_matches([',', ';', ' ']));
    let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
    let are_moves = !parts.is_empty() && parts.iter().all(|part| exponents(part, board).is_some());
    are_moves.then(|| parts.into_iter().map(String::from).collect())
}
