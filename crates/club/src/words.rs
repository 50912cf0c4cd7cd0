//! Small pieces of English that many messages share.

use std::fmt::Display;

use divisor_nim_engine::{Board, Divisor};

/// How many numbers a sentence names before it only counts the rest.
const NAMED: usize = 12;

/// Joins items as speech does: `2, 3 and 4`, with `conjunction` before the last.
pub fn join<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        None => String::new(),
        Some((only, [])) => only.clone(),
        Some((last, rest)) => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

/// Names divisors in a sentence. A long list ends with a count: `2, 4, … and 30 more`.
pub fn divisors(board: &Board, divisors: &[Divisor], conjunction: &str) -> String {
    let named = if divisors.len() > NAMED { NAMED - 2 } else { divisors.len() };
    let names = divisors[..named].iter().map(|&d| board.value(d).to_string());
    let rest = divisors.len() - named;
    let more = (rest > 0).then(|| format!("{} more", grouped(rest as u64)));
    join(names.chain(more), conjunction)
}

/// The values of divisors as decimal strings, which is how JSON carries them.
pub fn decimals(board: &Board, divisors: &[Divisor]) -> Vec<String> {
    divisors.iter().map(|&d| board.value(d).to_string()).collect()
}

/// A count with thousands marks: `184,320`.
pub fn grouped(count: u64) -> String {
    match count {
        0..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

/// A count with its noun: `1 move`, `2 moves`.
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
