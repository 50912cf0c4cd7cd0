//! Remarks on the slips of a link that was copied by hand. Nothing is guessed: a link with an
//! unknown key opens as it always has.

use super::KEYS;
use crate::say;
use crate::words::quoted;

/// Shorter keys are one letter away from too many others.
const SHORTEST_COMPARED: usize = 4;
const MOST_REMARKS: usize = 3;

/// A sentence for each part of `fragment` that looks like a key or a number gone wrong.
pub fn remarks(fragment: &str) -> impl Iterator<Item = String> {
    let remark = |part: &str| {
        let meant = quoted(&meant(part)?);
        Some(say!("link-slip", part = quoted(part), meant))
    };
    fragment.split('&').map(str::trim).filter_map(remark).take(MOST_REMARKS)
}

fn meant(part: &str) -> Option<String> {
    if part.starts_with(char::is_numeric) && !part.contains('=') {
        return Some(format!("n={part}"));
    }
    // "hints-off" and "n:36" are what a hurried hand makes of the equals sign.
    let (key, value) = part.split_once('=').or_else(|| part.split_once(['-', ':', ' ']))?;
    let key = key.trim().to_lowercase();
    if key == "number" {
        return Some(format!("n={}", value.trim()));
    }
    if KEYS.contains(&key.as_str()) {
        return (!part.contains('=')).then(|| format!("{key}={}", value.trim()));
    }
    let is_near = |known: &&str| {
        known.len() >= SHORTEST_COMPARED
            && known.len().abs_diff(key.len()) <= 2
            && strsim::damerau_levenshtein(known, &key) <= known.len() / 4
    };
    KEYS.into_iter().find(is_near).map(|known| format!("{known}={}", value.trim()))
}
