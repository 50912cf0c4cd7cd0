//! Reads a request from JSON as programs really write it, and an answer that is sent back as one.
//!
//! pandas writes `null` for an empty cell, and `3.0` for 3 in a column that has one.

use std::collections::BTreeMap;

use divisor_nim_engine::{BigUint, Board};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::Request;
use crate::{limits, typed, words};

/// The fields of answers that say what was found, and nothing about what was asked.
const FINDINGS: [&str; 10] = [
    "winning_moves",
    "winning_exponents",
    "winning_rows",
    "proved_winning",
    "proved_losing",
    "method",
    "positions",
    "losing_positions",
    "moves_left",
    "winner",
];
/// From here on, a number with a decimal point may have lost digits.
const INEXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
/// More primes than any number within the limit on digits has.
const MOST_PRIMES: usize = 3_000;

/// A request before the types of its fields are checked. A field that is missing is `null`.
#[derive(Default, Deserialize)]
#[serde(default, expecting = r#"an object such as {"n": "12"}"#)]
pub struct Fields {
    n: Value,
    shape: Value,
    rows: Value,
    numbers: Value,
    moves: Value,
    mirrored: Value,
    values: Value,
    fresh: Value,
    any: Value,
    // The rest are written by answers.
    start_rows: Value,
    primes: Value,
    left: Value,
    outcome: Value,
    nim_value: Value,
    ignored: Value,
    #[serde(flatten)]
    others: BTreeMap<String, IgnoredAny>,
}

impl TryFrom<Fields> for Request {
    type Error = String;

    fn try_from(fields: Fields) -> Result<Self, String> {
        let primes = field("primes", &fields.primes, "a list of primes", |value| {
            let primes = list(value, |prime| number(prime)?.parse().ok().filter(|&p: &u64| p > 1));
            primes.filter(|primes| primes.len() <= MOST_PRIMES)
        })?;
        let number = |value: &Value| Some(factored(number(value)?, primes.as_deref()));
        let numbers = |name, value| {
            field(name, value, r#"a list such as ["4", "6"]"#, |value| match value {
                Value::String(text) => Some(vec![text.clone()]),
                // So many are refused later, and need not be factored first.
                Value::Array(all) if all.len() > Board::MAX_NUMBERS => list(value, self::number),
                _ => list(value, number),
            })
        };
        let rows = |name, value| {
            field(name, value, "a list such as [9, 6, 2]", |value| lengths(value, typed::rows))
        };
        let is_set =
            |name, value| field(name, value, "true or false", flag).map(|it| it == Some(true));

        let (given, start) = (rows("rows", &fields.rows)?, rows("start_rows", &fields.start_rows)?);
        let carried = list(&fields.ignored, |name| Some(name.as_str()?.to_owned()));
        let others = fields.others.into_keys().filter(|name| !FINDINGS.contains(&name.as_str()));
        Ok(Self {
            n: field("n", &fields.n, r#"a whole number, as text from 2^53 on: "2^70*3""#, number)?,
            shape: field("shape", &fields.shape, "a list such as [4, 500]", |value| {
                lengths(value, typed::shape)
            })?,
            rows_reached: given.clone().filter(|_| start.is_some()),
            rows: start.or(given),
            numbers: numbers("numbers", &fields.numbers)?.or(numbers("left", &fields.left)?),
            moves: field("moves", &fields.moves, r#"a list such as ["4", "3"]"#, |value| {
                list(value, one_move)
            })?
            .unwrap_or_default(),
            mirrored: is_set("mirrored", &fields.mirrored)?,
            values: is_set("values", &fields.values)? || !fields.nim_value.is_null(),
            fresh: is_set("fresh", &fields.fresh)?,
            any: is_set("any", &fields.any)?,
            is_answer: !fields.outcome.is_null(),
            ignored: carried.into_iter().flatten().chain(others).collect(),
        })
    }
}

/// Reads one field, or says what it should have been.
fn field<T>(
    name: &str,
    value: &Value,
    wanted: &str,
    read: impl FnOnce(&Value) -> Option<T>,
) -> Result<Option<T>, String> {
    let refusal = || {
        let found = words::clipped(&value.to_string(), 40);
        format!("\"{name}\" is {found}, but must be {wanted}")
    };
    (!value.is_null()).then(|| read(value).ok_or_else(refusal)).transpose()
}

fn list<T>(value: &Value, item: impl Fn(&Value) -> Option<T>) -> Option<Vec<T>> {
    value.as_array()?.iter().map(item).collect()
}

/// A number as text for the parser.
fn number(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(whole) if !whole.is_f64() => Some(whole.to_string()),
        _ => {
            let exact = value.as_f64().filter(|real| real.fract() == 0.0 && real.abs() < INEXACT);
            exact.map(|whole| (whole as i64).to_string())
        }
    }
}

/// A list of lengths, or the text that the flag of the same name takes.
fn lengths(value: &Value, typed: fn(&str) -> crate::Result<Vec<u32>>) -> Option<Vec<u32>> {
    match value {
        Value::String(text) => typed(text).ok(),
        _ => list(value, |length| number(length)?.trim().parse().ok()),
    }
}

fn one_move(value: &Value) -> Option<String> {
    match value {
        // As a review has it.
        Value::Object(reviewed) => number(reviewed.get("move")?),
        // One exponent would be taken for a number in brackets on most boards.
        Value::Array(exponents) if exponents.len() > 1 => {
            Some(words::exponents(&lengths(value, typed::rows)?))
        }
        _ => number(value),
    }
}

fn flag(value: &Value) -> Option<bool> {
    value.as_bool().or_else(|| match number(value)?.to_lowercase().as_str() {
        "true" | "1" => Some(true),
        "false" | "0" => Some(false),
        _ => None,
    })
}

/// A long decimal as a product with these `primes` taken out, so that it need not be factored.
fn factored(text: String, primes: Option<&[u64]>) -> String {
    let is_long = (20..=limits::NUMBER_LENGTH).contains(&text.len());
    let Some(primes) = primes.filter(|_| is_long) else { return text };
    let Some(mut rest) = text.parse::<BigUint>().ok().filter(|value| *value != BigUint::ZERO)
    else {
        return text;
    };
    let mut powers = Vec::new();
    for &prime in primes {
        let mut exponent = 0;
        while &rest % prime == BigUint::ZERO {
            (rest, exponent) = (rest / prime, exponent + 1);
        }
        powers.push((prime, exponent));
    }
    format!("{}*{rest}", words::typeable(powers.into_iter()))
}
