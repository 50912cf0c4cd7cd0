//! The one parser for what people type: N, shapes, moves and lists.

mod expression;
mod list;
mod literal;
pub(crate) mod plain;
#[cfg(test)]
mod tests;
mod thousands;

use divisor_nim_engine::{BigUint, Board, Divisor, Number};

pub use list::{Entry, list};

use crate::words::quoted;
use crate::{Code, Error, Result, game, limits};
use expression::Expression;

/// Reads N: `5,040`, `2^2*3`, `2²·3`, `6!`, `1e3` and their like.
pub fn number(text: &str) -> Result<Number> {
    let expression = read(text)?;
    if expression.value()? == BigUint::ZERO {
        return Err(bad("Every number divides 0, so its list would never end. Pick 1 or more."));
    }
    let large = expression.large_literals();
    limits::check(large, expression::LARGE_LITERALS, "a product", "numbers past 2^64")?;
    expression.factored()
}

/// Reads N and lays out its board.
pub fn board(text: &str, mirrored: bool) -> Result<Board> {
    Ok(Board::new(number(text)?)?.with_rule(game::rule(mirrored)))
}

/// Reads a whole number, in any of the forms of [`number`], without factoring it.
pub fn value(text: &str) -> Result<BigUint> {
    read(text)?.value()
}

/// Reads a move: any divisor of the board's N, crossed out or not.
pub fn divisor(text: &str, board: &Board) -> Result<Divisor> {
    let value = value(text)?;
    let explained = |_| Error::new(Code::IllegalMove, not_a_divisor(&value, board));
    board.divisor(&value).map_err(explained)
}

/// Reads the lengths of a board's chains: `10x42`.
pub fn shape(text: &str) -> Result<Vec<u32>> {
    let length = |part: &str| match part.trim().parse() {
        Ok(length) if length > 0 => Ok(length),
        _ => Err(bad(format!(
            "{} is not a shape. Give the length of each chain, from 1 to a million or so, as in 10x42.",
            quoted(text)
        ))),
    };
    plain::text(text).split('*').map(length).collect()
}

/// What was understood: `2²·3 = 12`. A prime, or 1, stands alone.
pub fn echo(number: &Number) -> String {
    match number.factors() {
        [] | [(_, 1)] => number.to_string(),
        _ => format!("{} = {number}", factorisation(number)),
    }
}

/// The prime factors, for people: `2²·3`.
pub fn factorisation(number: &Number) -> String {
    let powers: Vec<String> = number.factors().iter().map(|&(p, e)| power(p, e)).collect();
    if powers.is_empty() { "1".into() } else { powers.join("·") }
}

/// One power, for people: `2²`, or just `2` when the exponent is 1.
pub fn power(base: u64, exponent: u32) -> String {
    if exponent == 1 {
        return base.to_string();
    }
    let digits = exponent.to_string().into_bytes();
    let raised = digits.iter().map(|digit| plain::RAISED[usize::from(digit - b'0')]);
    format!("{base}{}", raised.collect::<String>())
}

/// N as links and requests carry it: decimal up to 2^64, and factored (`2^70*3`) past that.
pub fn link_form(number: &Number) -> String {
    if number.value().bits() <= 64 {
        return number.to_string();
    }
    let power = |&(p, e): &(u64, u32)| {
        if e == 1 { p.to_string() } else { format!("{p}^{e}") }
    };
    number.factors().iter().map(power).collect::<Vec<_>>().join("*")
}

/// Shows that `value` does not divide N: `5 is not a divisor of 24: 24 = 4 × 5 + 4.`
pub(crate) fn not_a_divisor(value: &BigUint, board: &Board) -> String {
    let n = board.number().value();
    let why = if *value == BigUint::ZERO {
        "nothing can be divided by 0".to_string()
    } else if value > n {
        "it is too big".to_string()
    } else {
        format!("{n} = {} × {value} + {}", n / value, n % value)
    };
    format!("{value} is not a divisor of {n}: {why}.")
}

fn read(text: &str) -> Result<Expression> {
    limits::check(text.chars().count(), limits::NUMBER_LENGTH, "a number", "characters")?;
    let text = plain::text(text);
    let text = text.trim_matches([' ', '\n', '"', '\'', '`']);
    // Leave out a leading "N =", a spreadsheet's "=", and the full stop of a sentence.
    let named = text.trim_start_matches(['n', 'N']).trim_start().strip_prefix('=');
    let text = named.unwrap_or(text);
    let text = text.strip_suffix(['.', ',', ';']).unwrap_or(text).trim();
    if text.is_empty() {
        return Err(bad("The number is empty. Type one, such as 12."));
    }
    // An echo can be pasted back.
    let Some((left, right)) = text.split_once('=') else {
        return Expression::parse(text);
    };
    let (left, right) = (Expression::parse(left)?, Expression::parse(right)?);
    if left.value()? != right.value()? {
        return Err(bad("The two sides of = are not equal. Type just one of them."));
    }
    Ok(if matches!(left, Expression::Literal(_)) { right } else { left })
}

fn bad(message: impl Into<String>) -> Error {
    Error::new(Code::BadNumber, message)
}
