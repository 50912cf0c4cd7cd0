//! The one writer of links. Whatever goes without saying is left out.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::{Link, Settings};
use crate::diagram::View;
use crate::language::Language;

/// Commas and powers stay as they are, so that a link can be read and copied by hand.
const ENCODED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b',')
    .remove(b'^')
    .remove(b'*')
    .remove(b'.')
    .remove(b'-')
    .remove(b'_')
    .remove(b'~')
    .remove(b'!')
    .remove(b'(')
    .remove(b')');

/// A key and its value, if it has one.
pub type Key = (&'static str, Option<String>);

/// Joins keys into a link. A key with no value is left out.
pub fn write<K: AsRef<str>>(keys: impl IntoIterator<Item = (K, Option<String>)>) -> String {
    let encode = |text: &str| utf8_percent_encode(text, ENCODED).to_string();
    let pair = |(key, value): (K, Option<String>)| {
        Some(format!("{}={}", encode(key.as_ref()), encode(&value?)))
    };
    format!("#{}", keys.into_iter().filter_map(pair).collect::<Vec<_>>().join("&"))
}

pub fn language_key(language: Option<Language>) -> Key {
    ("lang", language.map(|language| language.code().to_owned()))
}

impl Link {
    pub fn keys(&self) -> Vec<Key> {
        let listing = self.moves.is_none() && !self.list.is_empty();
        let [opponent, first, rule, hints, undo, view] = self.settings.keys();
        // Only a list has commas, or the dots of a range.
        let numbers = self.n.as_ref().filter(|n| n.contains([',', '.']));
        vec![
            numbers.map_or(("n", self.n.clone()), |list| ("numbers", Some(list.replace(' ', "")))),
            ("list", listing.then(|| self.list.join(","))),
            ("moves", self.moves.as_ref().map(|moves| moves.join(","))),
            opponent,
            first,
            ("seed", self.settings.opponent.and(self.seed.clone())),
            rule,
            hints,
            undo,
            view,
            language_key(self.lang),
        ]
    }
}

impl Settings {
    pub fn keys(&self) -> [Key; 6] {
        let when = |condition: bool, value: &str| condition.then(|| value.to_owned());
        let second = if self.opponent.is_some() { "computer" } else { "2" };
        [
            ("opponent", self.opponent.map(|level| level.name().to_owned())),
            ("first", when(self.swapped, second)),
            ("rule", when(self.mirrored, "mirrored")),
            ("hints", when(!self.hints, "off")),
            ("undo", when(!self.undo, "off")),
            ("view", when(self.view != View::List, self.view.name())),
        ]
    }
}
