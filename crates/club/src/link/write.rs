//! The one writer of a game's link. Whatever goes without saying is left out.

use super::{Link, Settings};
use crate::diagram::View;
use crate::language::Language;

/// A key and its value, if it has one.
pub type Key = (&'static str, Option<String>);

/// Joins keys into a link. Their values must be those of a game, which need no encoding.
pub fn write(keys: impl IntoIterator<Item = Key>) -> String {
    let pairs = keys.into_iter().filter_map(|(key, value)| Some(format!("{key}={}", value?)));
    format!("#{}", pairs.collect::<Vec<_>>().join("&"))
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
