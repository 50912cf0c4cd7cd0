//! Reads which sheets a leader wants: `G`, `b, c`, `B-E`, `puzzles` or `core`.

use serde::Serialize;

use crate::{Code, Error, Result, language, say, typed, words};

/// One sheet in a pack's contents.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SheetEntry"))]
pub struct Entry {
    pub letter: char,
    /// A word that chooses it, and any others of its kind.
    pub name: &'static str,
    pub title: String,
    pub about: String,
    pub copies: Copies,
}

/// How many copies of a sheet a class needs.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Copies {
    /// One copy serves this many students. With null, it serves the whole class.
    pub serves: Option<usize>,
}

impl Copies {
    pub const EACH_STUDENT: Self = Self { serves: Some(1) };
    pub const EACH_PAIR: Self = Self { serves: Some(2) };
    pub const EXIT_SLIPS: Self = Self { serves: Some(6) };
    /// Four cards, each for a pair.
    pub const RULE_CARDS: Self = Self { serves: Some(8) };
    pub const ONE: Self = Self { serves: None };
}

pub(super) fn letters(text: &str, entries: &[Entry], core: &[char]) -> Result<Vec<char>> {
    let refuse = |cause: String| {
        let sheets = entries.iter().map(|entry| format!("{} ({})", entry.letter, entry.name));
        let message = say!("paper-sheets-are", cause, sheets = words::and(sheets));
        Error::new(Code::BadRequest, message)
    };
    // Before the capitals, in which the Spanish for "to" is a sheet.
    let words_for_to = language::typed_words(|| say!("typed-words-to"));
    let text =
        words_for_to.iter().fold(text.to_owned(), |text, to| text.replace(&format!(" {to} "), "-"));
    let spaced = text.to_uppercase().replace("..", "-").replace('–', "-").replace([',', ';'], " ");
    // A word for "and" may be a sheet's letter, as the Spanish "e" is.
    let is_sheet = |word: &str| word.len() == 1 && read(word, entries).is_some();
    let words = spaced.split_whitespace().filter(|&word| is_sheet(word) || !typed::is_and(word));
    let words: Vec<&str> = words.collect();
    let joined = words.join(" ").replace(" TO ", "-").replace(" -", "-").replace("- ", "-");
    let mut letters = Vec::new();
    for word in joined.split_whitespace() {
        let unknown = || refuse(say!("paper-no-such-sheet", word = words::quoted(word)));
        let read = if word == "CORE" { Some(core.to_vec()) } else { read(word, entries) };
        letters.extend(read.ok_or_else(unknown)?);
    }
    if letters.is_empty() { Err(refuse(say!("paper-no-sheets"))) } else { Ok(letters) }
}

fn read(word: &str, entries: &[Entry]) -> Option<Vec<char>> {
    let named = entries.iter().filter(|entry| entry.name.eq_ignore_ascii_case(word));
    let named: Vec<char> = named.map(|entry| entry.letter).collect();
    let letters = match word.chars().collect::<Vec<_>>()[..] {
        _ if !named.is_empty() => named,
        [first, '-', last] => {
            // The letters may skip, so only the two ends must exist.
            let (from, to) = (first.min(last), first.max(last));
            let between = entries.iter().map(|it| it.letter).filter(|&it| from < it && it < to);
            [from].into_iter().chain(between).chain([to]).collect()
        }
        ref each => each.to_vec(),
    };
    let exists = |&letter: &char| entries.iter().any(|entry| entry.letter == letter);
    letters.iter().all(exists).then_some(letters)
}

#[test]
fn sheets_are_chosen_as_leaders_type_them() {
    let entries = [('A', "backwards"), ('B', "backwards"), ('C', "puzzles"), ('D', "exit")].map(
        |(letter, name)| Entry {
            letter,
            name,
            title: String::new(),
            about: String::new(),
            copies: Copies::ONE,
        },
    );
    let read = |text| letters(text, &entries, &['A', 'B']).map(String::from_iter);
    for text in [
        "ABC",
        "a,b, c",
        "A-C",
        "c - a",
        "a to c",
        "A..C",
        "Backwards and puzzles",
        "core, C",
        "A, B y C",
    ] {
        assert_eq!(read(text).unwrap(), "ABC", "{text}");
    }
    assert_eq!(language::Language::find("es").unwrap().speak(|| read("B a D")).unwrap(), "BCD");
    for (text, cause) in [("A,Z", "no sheet \"Z\""), ("A-Z", "no sheet"), (" , ", "at least one")] {
        let error = read(text).unwrap_err();
        assert!(error.message().contains(cause) && error.message().ends_with("and D (exit)."));
    }
}
