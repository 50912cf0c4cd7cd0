//! One number written in digits, with any thousands marks, decimal point or `e`.

use divisor_nim_engine::{BigUint, Number};

use super::refusals::{bad, not_whole, several};
use crate::words::quoted;
use crate::{Result, limits, say};

/// What may stand between the digits of one number.
pub const MARKS: [char; 5] = [',', '.', '_', '\'', ' '];

/// Reads `5,040`, `12.0` or `1.5e3`.
pub fn read(text: &str) -> Result<BigUint> {
    let (written, scale) = match text.split_once(['e', 'E']) {
        // A scale too long to parse is past the size limit either way.
        Some((written, scale)) => (written, Some(scale.parse().unwrap_or(i32::MAX))),
        None => (text, None),
    };
    let (whole, fraction) = split_point(written, scale.is_some())?;
    let digits = ungrouped(whole)? + fraction;
    let significant = digits.trim_end_matches('0');
    let zeros = (digits.len() - significant.len()) as i64 - fraction.len() as i64;
    let zeros = zeros + i64::from(scale.unwrap_or(0));
    let significant = significant.trim_start_matches('0');
    if significant.is_empty() {
        return Ok(BigUint::ZERO);
    }
    let zeros = u32::try_from(zeros).map_err(|_| not_whole(text))?;
    let length = significant.len().saturating_add(zeros as usize);
    limits::at_most(length, Number::MAX_DIGITS, |most| say!("limit-number-digits", most))?;
    let value: BigUint = significant.parse().map_err(|_| not_whole(text))?;
    Ok(value * BigUint::from(10u8).pow(zeros))
}

/// Splits at the decimal point, if the last mark is one.
fn split_point(text: &str, scaled: bool) -> Result<(&str, &str)> {
    let Some(at) = text.rfind(MARKS) else {
        return Ok((text, ""));
    };
    let (whole, mark, fraction) = (&text[..at], &text[at..=at], &text[at + 1..]);
    if !matches!(mark, "." | ",") || whole.contains(mark) {
        return Ok((text, ""));
    }
    let alone = !whole.contains(MARKS) && !scaled;
    match mark {
        "." if alone && is_like_thousands(whole, fraction) => {
            // Where people write thousands so, 1.200 can only be 1200, since 1.2 is not whole.
            if fraction != "000" && say!("typed-thousands-marks").contains('.') {
                return Ok((text, ""));
            }
            let small = text.trim_end_matches('0').trim_end_matches('.');
            Err(bad(say!("typed-point-unclear", text, small, large = [whole, fraction].concat())))
        }
        "," if alone && fraction != "0" => Ok((text, "")),
        _ => Ok((whole, fraction)),
    }
}

/// Whether the digits on the two sides of one mark could be thousands.
pub fn is_like_thousands(before: &str, after: &str) -> bool {
    after.len() == 3 && (1..=3).contains(&before.len()) && !before.starts_with('0')
}

/// Drops thousands marks, which must fall in threes, or as in India (`1,00,000`).
fn ungrouped(text: &str) -> Result<String> {
    let groups: Vec<&str> = text.split(MARKS).collect();
    let regular = match groups.as_slice() {
        [first, middle @ .., last] => {
            let all = |length| middle.iter().all(|group| group.len() == length);
            let indian = all(2) && first.len() <= 2 && text.contains(',');
            first.len() <= 3 && !first.starts_with('0') && last.len() == 3 && (all(3) || indian)
        }
        _ => true,
    };
    if regular {
        Ok(groups.concat())
    } else if text.contains(' ') {
        Err(several(text))
    } else {
        Err(bad(say!("typed-bad-thousands", text = quoted(text))))
    }
}
