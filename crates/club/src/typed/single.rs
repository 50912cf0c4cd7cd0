//! One number: reading it, echoing it, and writing it for a link.

use divisor_nim_engine::{BigUint, Board, Number, Rule};

use super::expression::{self, Expression};
use super::plain;
use super::refusals::bad;
use crate::words::{self, factorisation};
use crate::{Result, limits, say};

/// Reads N: `5,040`, `2^2*3`, `2²·3`, `6!`, `1e3` and their like.
pub fn number(text: &str) -> Result<Number> {
    let expression = read(text)?;
    if expression.value()? == BigUint::ZERO {
        return Err(bad(say!("typed-zero")));
    }
    let large = expression.large_literals();
    limits::at_most(large, expression::LARGE_LITERALS, |most| say!("limit-product", most))?;
    expression.factored()
}

/// Reads N and lays out its board.
pub fn board(text: &str, mirrored: bool) -> Result<Board> {
    let board = Board::new(number(text)?)?;
    Ok(if mirrored { board.with_rule(Rule::Mirrored)? } else { board })
}

/// Reads a whole number, in any of the forms of [`number`], without factoring it.
pub fn value(text: &str) -> Result<BigUint> {
    read(text)?.value()
}

/// What was understood: `2²·3 = 12`. A prime, or 1, stands alone.
pub fn echo(number: &Number) -> String {
    match number.factors() {
        [] | [(_, 1)] => number.to_string(),
        _ => format!("{} = {number}", factorisation(number)),
    }
}

/// N as links and requests carry it: decimal up to 2^64, and factored (`2^70*3`) past that.
pub fn link_form(number: &Number) -> String {
    if number.value().bits() <= 64 {
        return number.to_string();
    }
    words::typeable(number.factors().iter().copied())
}

pub fn read(text: &str) -> Result<Expression> {
    limits::at_most(text.chars().count(), limits::NUMBER_LENGTH, |most| {
        say!("limit-number-characters", most)
    })?;
    let text = plain::text(text);
    let text = text.trim_matches([' ', '\n', '"', '\'', '`']);
    // Leave out a leading "N =", a spreadsheet's "=", and the full stop of a sentence.
    let named = text.trim_start_matches(['n', 'N']).trim_start().strip_prefix('=');
    let text = named.unwrap_or(text);
    let text = text.strip_suffix(['.', ',', ';']).unwrap_or(text).trim();
    if text.is_empty() {
        return Err(bad(say!("typed-empty")));
    }
    // An echo can be pasted back.
    let Some((left, right)) = text.split_once('=') else {
        return Expression::parse(text);
    };
    let (left, right) = (Expression::parse(left)?, Expression::parse(right)?);
    if left.value()? != right.value()? {
        return Err(bad(say!("typed-unequal-sides")));
    }
    Ok(if matches!(left, Expression::Literal(_)) { right } else { left })
}
