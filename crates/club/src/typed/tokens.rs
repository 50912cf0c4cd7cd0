//! Cuts a list into numbers and signs.

use divisor_nim_engine::{BigUint, Number};

use super::expression::Expression;
use super::plain;
use super::refusals::{bad_list, negative, not_whole};
use crate::words::quoted;
use crate::{Code, Error, Result, limits, say};

#[derive(Clone, PartialEq)]
pub enum Token {
    /// A number, or why the text in its place is not one.
    Item(Result<BigUint>),
    /// `*`, `-`, `/` or `=`: ties the items on its two sides together.
    Tie(char),
    Open,
    Close,
}

/// The tokens of plain text with no thousands marks, which lists divisors of `n`. Only too many
/// digits are refused.
pub fn tokens(text: &str, n: &str) -> Result<Vec<Token>> {
    let mut tokens = Vec::new();
    let mut digits = 0;
    let mut at = 0;
    while let Some(c) = text[at..].chars().next() {
        let (token, length) = token(c, &text[..at], &text[at..], n);
        digits += match &token {
            Some(Token::Item(Ok(value))) => value.bits() as usize * 3 / 10,
            // It may have been worked out up to the limit before it was refused.
            Some(Token::Item(Err(error))) if error.code() == Code::TooLarge => Number::MAX_DIGITS,
            _ => 0,
        };
        limits::at_most(digits, limits::LIST_LENGTH, |most| say!("limit-list-digits", most))?;
        tokens.extend(token);
        at += length;
    }
    Ok(tokens)
}

/// The token, if any, at the `first` character of `rest`, and how many bytes it takes.
fn token(first: char, before: &str, rest: &str, n: &str) -> (Option<Token>, usize) {
    let after = &rest[first.len_utf8()..];
    let sign = |token| (token, first.len_utf8());
    let refused = |why: fn(&str) -> Error| {
        let length = first.len_utf8() + number_length(after);
        (Some(Token::Item(Err(why(&rest[..length])))), length)
    };
    match first {
        '0'..='9' => number(rest),
        '(' => sign(Some(Token::Open)),
        ')' => sign(Some(Token::Close)),
        '-' | '*' if is_bullet(before, after) => sign(None),
        '-' if !before.ends_with(|c: char| c.is_ascii_digit()) && starts_with_digit(after) => {
            refused(negative)
        }
        '±' => refused(negative),
        '.' if starts_with_digit(after) => refused(not_whole),
        '*' | '-' | '/' | '=' => sign(Some(Token::Tie(first))),
        ':' => sign(Some(Token::Tie('/'))),
        '|' => (
            None,
            with_n(rest, "|", n).filter(|&end| is_divides(before, &rest[end..])).unwrap_or(1),
        ),
        ' ' | '\n' | ',' | ';' | '.' | '&' | '+' | '"' | '\'' | '`' => sign(None),
        _ => match letters(rest) {
            word if plain::is_and(word) => (None, word.len()),
            word if plain::is_times(word) => (Some(Token::Tie('*')), word.len()),
            word => unreadable(rest, with_n(rest, word, n).unwrap_or(first.len_utf8())),
        },
    }
}

fn number(text: &str) -> (Option<Token>, usize) {
    let length = number_length(text);
    // "1o" is one slip of the finger, not 1 and a word.
    let word = letters(&text[length..]);
    if !word.is_empty() && !plain::is_and(word) && !plain::is_times(word) {
        return unreadable(text, length);
    }
    let value = Expression::parse(&text[..length]).and_then(|expression| expression.value());
    (Some(Token::Item(value)), length)
}

/// The first `length` bytes of `text` as a bad item, with any letters and digits stuck to them.
fn unreadable(text: &str, length: usize) -> (Option<Token>, usize) {
    let length = text.len() - text[length..].trim_start_matches(char::is_alphanumeric).len();
    let item = quoted(&text[..length]);
    let message = say!("typed-item-unreadable", item);
    (Some(Token::Item(Err(bad_list(message)))), length)
}

fn letters(text: &str) -> &str {
    &text[..text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len())]
}

/// The length of `word` and the N after it. In "3 divides 18" and "D(18)", 18 is not being listed.
fn with_n(text: &str, word: &str, n: &str) -> Option<usize> {
    let rest = text[word.len()..].trim_start_matches([' ', '_', '(']).strip_prefix(n)?;
    let is_whole = !word.is_empty() && !starts_with_digit(rest) && !rest.starts_with(['*', '/']);
    is_whole.then(|| text.len() - rest.strip_prefix(')').unwrap_or(rest).len())
}

/// Whether a bar means "divides", as in `3|18`. Among other bars, as in `6|9|18`, it parts numbers.
fn is_divides(before: &str, after_n: &str) -> bool {
    let earlier = before.trim_end_matches(' ').trim_end_matches(|c: char| c.is_ascii_digit());
    earlier.len() < before.trim_end_matches(' ').len()
        && !earlier.trim_end_matches(' ').ends_with('|')
        && !after_n.trim_start_matches(' ').starts_with('|')
}

/// Whether a sign between `before` and `after` opens a line of a bulleted list.
fn is_bullet(before: &str, after: &str) -> bool {
    let line = before.trim_end_matches(' ');
    (line.is_empty() || line.ends_with('\n')) && after.starts_with([' ', '\n'])
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// How much of `text` is one number, such as `2^3`, `4!` or `1_000`.
fn number_length(text: &str) -> usize {
    let inside = |&(at, c): &(usize, char)| match c {
        '0'..='9' | '!' | '^' => true,
        '.' | '_' | '\'' | 'e' | 'E' => starts_with_digit(&text[at + 1..]),
        _ => false,
    };
    text.char_indices().take_while(inside).count()
}
