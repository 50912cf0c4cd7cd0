//! Every sentence that a person reads comes from a Fluent catalogue in `locales/`, by [`say!`].
//!
//! A host names the language once, around all that it does for one person, with
//! [`Language::speak`]. Outside that, and on other threads, the language is English.
//!
//! [`say!`]: crate::say

mod catalogue;
mod lengthened;
mod pieces;
mod say;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub(crate) use pieces::Piece;
pub use say::{Argument, Value};

use catalogue::{CATALOGUES, Catalogue, ENGLISH, SPOKEN};

/// A language that has a catalogue.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Language(usize);

impl Language {
    pub fn english() -> Self {
        Self(ENGLISH)
    }

    /// The language of a tag such as `es` or `es-MX`.
    pub fn find(tag: &str) -> Option<Self> {
        look_up(tag, |tag| Self::all().find(|each| each.code().eq_ignore_ascii_case(tag)))
    }

    /// The languages that people can choose from.
    pub fn offered() -> impl Iterator<Item = Self> {
        Self::all().filter(|language| language.code() != lengthened::CODE)
    }

    /// With the made-up one, in a build for tests.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..CATALOGUES.len()).map(Self)
    }

    /// The language that this thread is speaking.
    pub fn spoken() -> Self {
        Self(SPOKEN.get())
    }

    pub fn code(self) -> &'static str {
        &self.catalogue().code
    }

    /// Does `work` with every sentence in this language.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        /// A server's thread outlives a panic, so the language must not.
        struct Restore(usize);
        impl Drop for Restore {
            fn drop(&mut self) {
                SPOKEN.set(self.0);
            }
        }
        let _before = Restore(SPOKEN.replace(self.0));
        work()
    }

    /// Every message, for the page to fill in.
    pub(crate) fn messages(self) -> BTreeMap<&'static str, Vec<Piece>> {
        pieces::of(self.catalogue())
    }

    fn catalogue(self) -> &'static Catalogue {
        &CATALOGUES[self.0]
    }
}

/// The "lookup" of RFC 4647, section 3.4: tries `zh-Hant-TW`, then `zh-Hant`, then `zh`. A locale
/// of Unix, such as `es_MX.UTF-8`, counts as its tag.
fn look_up<T>(tag: &str, named: impl Fn(&str) -> Option<T>) -> Option<T> {
    let tag = tag.trim().split(['.', '@']).next()?.replace('_', "-");
    std::iter::successors(Some(tag.as_str()), |tag| Some(tag.rsplit_once('-')?.0)).find_map(named)
}

/// What [`say!`](crate::say) calls.
#[doc(hidden)]
pub fn format(key: &str, arguments: &[(&'static str, &dyn Argument)]) -> String {
    let values = arguments.iter().map(|&(name, argument)| (name, argument.value()));
    Language::spoken().catalogue().format(key, &values.collect())
}

/// The words that may be typed for one thing, from a message that lists them with commas. Those of
/// the language being spoken come first, and the English ones always work too.
pub fn typed_words(message: impl Fn() -> String) -> Vec<String> {
    let lists = [message(), Language::english().speak(&message)];
    lists.iter().flat_map(|list| list.split(',')).map(|word| word.trim().to_lowercase()).collect()
}

/// As [`typed_words`], for the small words of a list, which are understood in every language.
pub(crate) fn words_of_every_language(message: impl Fn() -> String) -> Vec<String> {
    Language::offered().flat_map(|language| language.speak(|| typed_words(&message))).collect()
}

/// For tests: whether `text` has the message `key` in it, with any arguments, in the language that
/// is being spoken.
///
/// # Panics
///
/// If there is no such message.
pub fn says(text: &str, key: &str) -> bool {
    let messages = Language::spoken().messages();
    let pieces = messages.get(key).unwrap_or_else(|| panic!("no message is called {key}"));
    pieces::after(text, pieces).is_some()
}

/// A count with thousands marks: `184,320`.
pub fn grouped(count: u64) -> String {
    Language::spoken().catalogue().grouped(count)
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.code())
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let tag = String::deserialize(deserializer)?;
        Self::find(&tag).ok_or_else(|| de::Error::custom("there is no such language"))
    }
}
