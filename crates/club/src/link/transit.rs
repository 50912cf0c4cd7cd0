//! Undoes what mail and chat programs do to a link.

use percent_encoding::percent_decode_str;

use super::{KEYS, LENGTH};
use crate::say;

/// A link forwarded through several programs may be encoded by each.
const DECODINGS: usize = 3;
/// Line breaks, and the marks that let a long link wrap or set its direction.
const INVISIBLE: [char; 8] =
    ['\r', '\n', '\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}'];
/// What may stand before a game code.
const OPENERS: [char; 11] = [' ', '#', '(', '[', '<', '"', '\'', '`', '“', '‘', '«'];

/// What follows a link's `#`, decoded, and a sentence if its end is missing.
pub fn fragment(text: &str) -> (String, Option<String>) {
    let (text, mut damage) = within_limit(text);
    let mut text = text.to_owned();
    for _ in 0..DECODINGS {
        text = percent_decode_str(&text).decode_utf8_lossy().into_owned();
    }
    let text = text.replace(INVISIBLE, "").replace("&amp;", "&");
    let fragment = text.split_once('#').map_or(text.as_str(), |(_, after)| after);
    let fragment = without_punctuation(fragment.trim_start_matches(OPENERS));
    let whole = without_half_escape(fragment);

    let last = whole.rsplit('&').next().unwrap_or_default();
    let half_key = !last.is_empty() && KEYS.iter().any(|key| key.starts_with(last));
    if half_key || whole != fragment {
        damage = damage.or(Some(say!("link-cut-off")));
    }
    (whole.to_owned(), damage)
}

/// Cuts an overlong link between two items, so that no number is changed.
fn within_limit(text: &str) -> (&str, Option<String>) {
    let Some((end, _)) = text.char_indices().nth(LENGTH) else {
        return (text, None);
    };
    let kept = &text[..text[..end].rfind([',', '&']).unwrap_or(0)];

    let note = say!("link-too-long", limit = LENGTH);
    (kept, Some(note))
}

/// Drops the end of the sentence, quotation or brackets that a link stood in.
fn without_punctuation(mut text: &str) -> &str {
    let mut unopened = (text.matches(')').count()).saturating_sub(text.matches('(').count());
    loop {
        text =
            text.trim_end_matches(|c: char| c.is_whitespace() || ".,;:?>]\"'`”’»…。".contains(c));
        // After N, "!" is a factorial.
        let ends_with_n = || text.rsplit('&').next().is_some_and(|pair| pair.starts_with("n="));
        if text.ends_with(')') && unopened > 0 {
            unopened -= 1;
            text = &text[..text.len() - 1];
        } else if text.ends_with('!') && !ends_with_n() {
            return text.trim_end_matches('!');
        } else {
            return text;
        }
    }
}

/// Drops a `%` or `%2` at the very end.
fn without_half_escape(text: &str) -> &str {
    match text.rsplit_once('%') {
        Some((before, after)) if after.len() < 2 => before,
        _ => text,
    }
}
