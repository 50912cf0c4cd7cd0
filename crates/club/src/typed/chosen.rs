//! Boards of chosen numbers, as people type them and as links carry them.

use std::collections::BTreeSet;

use divisor_nim_engine::{BigUint, Board, Divisor, Number};

use super::expression::LARGE_LITERALS;
use super::refusals::{bad_list, too_many_numbers};
use super::single::{board, echo, link_form, number, read, value};
use super::{dots, numbers, plain};
use crate::words::{self, quoted};
use crate::{Code, Error, Result, language, limits, say};

/// Characters in one typed board.
const LENGTH: usize = 200_000;
/// This many numbers in a row are written as a range.
const RUN: usize = 7;
/// The most numbers and ranges that a board's name spells out.
const NAMED: usize = 12;
/// Every way to write a range is turned into one of these. Dots go on from the numbers before.
const RANGE: &str = "~";
const DOTS: &str = "…";

/// Reads the first screen's box: N where the text is one number, and otherwise a list or a range.
pub fn any_board(text: &str, mirrored: bool) -> Result<Board> {
    board(text, mirrored).or_else(|as_number| {
        if is_list(text) { chosen_board(text, mirrored) } else { Err(as_number) }
    })
}

/// Reads exactly these numbers, and 1: `4, 6, 9, 36`, `1..20` or `1 to 10, 12`.
pub fn chosen_board(text: &str, mirrored: bool) -> Result<Board> {
    chosen_items(&[text], mirrored)
}

/// As [`chosen_board`], for a list that comes in pieces, as a request's does.
pub fn chosen_items(pieces: &[impl AsRef<str>], mirrored: bool) -> Result<Board> {
    let length = pieces.iter().map(|piece| piece.as_ref().chars().count() + 1).sum();
    limits::at_most(length, LENGTH, |most| say!("limit-numbers-characters", most))?;
    let mut list = List::default();
    let items = pieces.iter().map(|piece| items(piece.as_ref())).collect::<Result<Vec<_>>>()?;
    list.read(&items.concat())?;
    if list.numbers.is_empty() {
        return Err(bad_list(say!("typed-list-empty")));
    }
    if mirrored {
        let message = say!("typed-list-mirrored");
        return Err(Error::new(Code::BadRequest, message));
    }
    chosen(list.numbers)
}

/// The board of these numbers and 1, or the limit that they are past.
pub fn chosen(numbers: impl IntoIterator<Item = Number>) -> Result<Board> {
    Board::from_numbers(numbers).map_err(|error| match error {
        divisor_nim_engine::Error::TooManyNumbers => too_many_numbers(),
        _ => Error::new(Code::TooLarge, say!("limit-common-multiple", most = Number::MAX_DIGITS)),
    })
}

/// A board in a title or a sentence: `12`, `1 to 20` or `1, 4, 6, 9, 36`.
pub fn board_name(board: &Board) -> String {
    if !board.is_chosen() {
        return words::whole(board.number());
    }
    let mut names = written(
        board,
        |first, last| say!("board-range", first, last),
        |divisor| words::number(board, divisor),
    );
    if names.len() > NAMED {
        names.splice(NAMED - 2..names.len() - 1, ["…".into()]);
    }
    names.join(", ")
}

/// What was understood: `2²·3 = 12`, or `a board of 20 numbers: 1 to 20`.
pub fn board_echo(board: &Board) -> String {
    if !board.is_chosen() {
        return echo(board.number());
    }
    say!("board-of-numbers", count = board.divisor_count(), name = board_name(board))
}

/// Any board as text that [`any_board`] reads back: `12`, `1..20` or `1, 100`.
pub fn board_form(board: &Board) -> String {
    match board.divisor_count() {
        _ if !board.is_chosen() => link_form(board.number()),
        1 => "1..1".into(),
        _ => numbers_form(board).replace(',', ", "),
    }
}

/// A board's numbers as `numbers=` carries them, for [`chosen_board`]: `1..20` or `1,4,6,9,36`.
pub fn numbers_form(board: &Board) -> String {
    let form = |divisor| {
        let value = board.value(divisor);
        if value.bits() <= 64 {
            return value.to_string();
        }
        let powers = std::iter::zip(board.primes(), board.exponents(divisor)).filter(|p| p.1 > 0);
        let power = |(p, e): (&u64, u32)| if e == 1 { p.to_string() } else { format!("{p}^{e}") };
        powers.map(power).collect::<Vec<_>>().join("*")
    };
    written(board, |first, last| format!("{first}..{last}"), form).join(",")
}

/// Each number by `name`, with a long run as one range.
fn written(
    board: &Board,
    range: impl Fn(String, String) -> String,
    name: impl Fn(Divisor) -> String,
) -> Vec<String> {
    let follows = |&a: &Divisor, &b: &Divisor| {
        board.value(a) + 1u8 == board.value(b) && board.value(b).bits() <= 64
    };
    let write = |run: &[Divisor]| match run {
        [first, .., last] if run.len() >= RUN => vec![range(name(*first), name(*last))],
        _ => run.iter().map(|&divisor| name(divisor)).collect(),
    };
    board.divisors().chunk_by(follows).flat_map(write).collect()
}

/// Whether text that is not one number was meant as several, and not as a sum or a slip.
pub fn is_list(text: &str) -> bool {
    let is_slip = |item: &String| {
        matches!(item.as_str(), "+" | "/" | "=") || (item.len() > 1 && item.starts_with('0'))
    };
    let has_digit = |item: &&String| item.contains(|c: char| c.is_ascii_digit());
    text.len() <= 4 * LENGTH
        && items(text).map_or(true, |items| {
            let ranges = items.iter().filter(|item| is_sign(item)).count().min(1);
            !items.iter().any(is_slip) && items.iter().filter(has_digit).count() + ranges > 1
        })
}

/// The numbers and range signs of a list, each still to be read.
fn items(text: &str) -> Result<Vec<String>> {
    let text = plain::text(text).to_lowercase();
    let text = text.trim_matches([' ', '\n', '"', '\'', '`']);
    let openings = language::typed_words(|| say!("typed-words-from"));
    let text =
        openings.iter().find_map(|from| text.strip_prefix(&format!("{from} "))).unwrap_or(text);
    let inner = text.strip_prefix('(').and_then(|inner| inner.strip_suffix(')'));
    let mut text = inner.filter(|inner| !inner.contains(['(', ')'])).unwrap_or(text).to_string();
    // With no other way to part the numbers, commas do, as in a link. No number starts with 0.
    if !text.contains([' ', '\n', ';']) && !text.contains(",0") {
        text = text.replace(',', ", ");
    }
    for dots in [". . .", "....", "...", "⋯"] {
        text = text.replace(dots, DOTS);
    }
    // After a comma, even two dots mean "and so on".
    text = text.replace(", ..", DOTS).replace(",..", DOTS).replace("….", DOTS).replace("……", DOTS);
    for to in language::typed_words(|| say!("typed-words-to")) {
        text = text.replace(&format!(" {to} "), RANGE);
    }
    for sign in ["..=", "..", "up to", "through", "to"] {
        text = text.replace(sign, RANGE);
    }
    let mut spaced = String::new();
    for c in text.trim_end_matches('.').chars() {
        let after_number = || spaced.trim_end().ends_with(|c: char| c.is_ascii_digit() || c == '!');
        if DOTS.contains(c) {
            spaced.extend([";", DOTS, ";"]);
        } else if RANGE.contains(c) || (c == '-' && after_number()) {
            spaced.extend([";", RANGE, ";"]);
        } else {
            spaced.push(c);
        }
    }
    let items = numbers::items(&spaced)?;
    Ok(items.iter().map(|item| item.trim_matches(['"', '\'']).to_string()).collect())
}

fn is_sign(item: &str) -> bool {
    item == RANGE || item == DOTS
}

#[derive(Default)]
struct List {
    numbers: Vec<Number>,
    values: BTreeSet<BigUint>,
    primes: BTreeSet<u64>,
    /// Where the numbers start that dots would go on from: at the end of the last range.
    pattern_start: usize,
    /// How many numbers were slow to factor.
    hard: usize,
}

impl List {
    fn read(&mut self, mut items: &[String]) -> Result<()> {
        loop {
            items = match items {
                [] => return Ok(()),
                [first, sign, last, rest @ ..] if is_sign(sign) && !is_sign(last) => {
                    let (first, last) = (end_of_range(first)?, end_of_range(last)?);
                    if sign == DOTS {
                        self.add_dots(first, last)
                    } else {
                        self.add_range(first, last)
                    }?;
                    self.pattern_start = self.numbers.len() - 1;
                    rest
                }
                [item, ..] if is_sign(item) => {
                    return Err(bad_list(say!("typed-range-open")));
                }
                [item, rest @ ..] => {
                    let number = self.factored(item)?;
                    self.add(number)?;
                    rest
                }
            };
        }
    }

    fn add_dots(&mut self, first: u64, last: u64) -> Result<()> {
        self.add(Number::new(first)?)?;
        let written = self.numbers[self.pattern_start..].iter().map(|number| small(number.value()));
        let rest = dots::continued(&written.collect::<Result<Vec<_>>>()?, last)?;
        rest.into_iter().try_for_each(|n| self.add(Number::new(n)?))
    }

    fn add_range(&mut self, first: u64, last: u64) -> Result<()> {
        if first > last {
            return Err(bad_list(say!(
                "typed-range-backwards",
                first = first.to_string(),
                last = last.to_string()
            )));
        }
        if last - first >= Board::MAX_NUMBERS as u64 {
            return Err(too_many_numbers());
        }
        (first..=last).try_for_each(|n| self.add(Number::new(n)?))
    }

    fn add(&mut self, number: Number) -> Result<()> {
        if !self.values.insert(number.value().clone()) {
            let name = words::whole(&number);
            return Err(bad_list(say!("typed-twice", name)));
        }
        self.primes.extend(number.factors().iter().map(|factor| factor.0));
        self.numbers.push(number);
        if self.numbers.len() > Board::MAX_NUMBERS { Err(too_many_numbers()) } else { Ok(()) }
    }

    /// Factors an item. A long one is divided by the primes already seen, which leaves little.
    fn factored(&mut self, item: &str) -> Result<Number> {
        let mut rest = positive(item)?;
        if read(item)?.large_literals() == 0 {
            return number(item);
        }
        let mut known = Number::new(1)?;
        for factor in (2..100).chain(self.primes.iter().copied()) {
            let mut exponent = 0;
            while &rest % factor == BigUint::ZERO {
                (rest, exponent) = (rest / factor, exponent + 1);
            }
            if exponent > 0 {
                known = known.times(&Number::new(factor)?.pow(exponent)?)?;
            }
        }
        self.hard += usize::from(rest.bits() > 64);
        limits::at_most(self.hard, LARGE_LITERALS, |most| say!("limit-list-hard-numbers", most))?;
        Ok(known.times(&Number::from_big(&rest)?)?)
    }
}

fn positive(item: &str) -> Result<BigUint> {
    let value = value(item)?;
    if value == BigUint::ZERO {
        return Err(bad_list(say!("typed-zero-on-board", text = quoted(item))));
    }
    Ok(value)
}

fn end_of_range(item: &str) -> Result<u64> {
    small(&positive(item)?)
}

fn small(value: &BigUint) -> Result<u64> {
    value.try_into().map_err(|_| Error::new(Code::TooLarge, say!("limit-range")))
}
