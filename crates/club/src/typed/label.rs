//! Finds what is written around a list and is not part of it, such as the `D(18) =` of a schoolbook.
//! The N in such a label must not count as listed.

use super::plain;
use crate::{language, say};

/// What may end a label. A sign comes before any sign that it starts with.
const SIGNS: [&str; 8] = ["->", "=>", ":", "=", "→", "⇒", "⟶", "↦"];

/// Leaves out an opening such as `12:`, `D(12) =` or `The divisors of 12 are`.
pub fn without_heading<'a>(text: &'a str, n: &str) -> &'a str {
    let (before, digits) = up_to_a_digit(text);
    let after_n = digits.strip_prefix(n).filter(|rest| !rest.starts_with(is_digit));
    let listed = after_n.and_then(|after_n| after_label_with_n(before, after_n));
    listed.unwrap_or_else(|| &text[end_of_label(before).unwrap_or(0)..])
}

/// The list, if the N between `before` and `after` belongs to a label.
fn after_label_with_n<'a>(before: &str, after: &'a str) -> Option<&'a str> {
    let (gap, numbers) = up_to_a_digit(after);
    // In "Divisors: 12, 6" the words have ended before the first number.
    let open = &before[end_of_label(before).unwrap_or(0)..];
    let is_named = open.rsplit('\n').next().is_some_and(|line| words(line).next().is_some());
    if let Some(end) = end_of_label(gap) {
        let first_item = numbers.split([',', ';', '\n']).next().unwrap_or_default();
        let is_sum = match gap.trim() {
            ":" => numbers.contains('=') && !numbers.contains('*'), // 12:3=4
            "=" => first_item.contains('*'),                        // 12 = 3*4
            _ => false,
        };
        return (is_named || !is_sum).then(|| &after[end..]);
    }
    let is_lone = |sign: char| !numbers.contains([sign, '*']);
    let is_long = || numbers.split(|c| !is_digit(c)).filter(|part| !part.is_empty()).count() > 2;
    let is_label = match gap.trim_matches(' ').split(" (").next().unwrap_or_default() {
        // "N = 12, 1, 2"
        _ if before.replace(' ', "").eq_ignore_ascii_case("n=") => !gap.contains(['*', '/']),
        _ if numbers.is_empty() || gap.contains([',', ';', '*', '/']) => false,
        // "Factors of 12" over a column, or "Factors of 12 - 1, 2"
        _ if is_named && (gap.contains(['\n', '(']) || gap.contains("- ")) => true,
        // "12 {1, 2, 3}", "12) 1, 2, 3" and "12 - 1, 2, 3", where no later sign makes pairs
        "(" => is_lone('(') && is_long(),
        ")" => !before.contains('('),
        "-" => gap.contains("- ") && is_lone('-') && is_long(),
        "|" => is_lone('|') && is_long(),
        // "12 is divisible by 1, 2"
        _ => !gap.split_whitespace().any(plain::is_and) && words(gap).count() > 1,
    };
    is_label.then(|| &after[gap.trim_end_matches(['(', '-', '±']).len()..])
}

/// Where a sign or a verb ends the label in `text`, which has no digits.
fn end_of_label(text: &str) -> Option<usize> {
    let verbs = language::typed_words(|| say!("typed-words-are"));
    let verbs = verbs.iter().flat_map(|verb| [format!(" {verb} "), format!(" {verb}\n")]);
    let text = text.to_ascii_lowercase();
    let ends = verbs.chain(SIGNS.map(String::from));
    ends.filter_map(|end| Some(text.rfind(&end)? + end.len())).max()
}

/// Leaves out the `1.`, `2.`, `3.` of a list that has a numbered line for each item.
pub fn without_numbering(text: &str) -> Option<String> {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let item = |(place, line): (usize, _)| {
        let rest = str::strip_prefix(line, &place.to_string())?;
        rest.strip_prefix(['.', ')'])?.strip_prefix(' ')
    };
    let items: Vec<&str> = (1..).zip(lines).map(item).collect::<Option<_>>()?;
    (items.len() > 1).then(|| items.join("\n"))
}

fn up_to_a_digit(text: &str) -> (&str, &str) {
    text.split_at(text.find(is_digit).unwrap_or(text.len()))
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// The words that cannot join numbers.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty() && !plain::is_and(word))
}
