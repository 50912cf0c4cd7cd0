//! The words that players type, in their own language or in English.

use club::language::typed_words;
use club::say;

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Done,
    Skip,
    Hint,
    Undo,
    Redo,
    Review,
    Rematch,
    Back,
    Help,
    Quit,
}

impl Command {
    const ALL: [Self; 10] = [
        Self::Done,
        Self::Skip,
        Self::Hint,
        Self::Undo,
        Self::Redo,
        Self::Review,
        Self::Rematch,
        Self::Back,
        Self::Help,
        Self::Quit,
    ];

    pub fn of(line: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|command| command.words().iter().any(|word| word == line))
    }

    /// The word that help shows.
    pub fn name(self) -> String {
        self.words().swap_remove(0)
    }

    fn words(self) -> Vec<String> {
        typed_words(|| match self {
            Self::Done => say!("play-word-done"),
            Self::Skip => say!("play-word-skip"),
            Self::Hint => say!("play-word-hint"),
            Self::Undo => say!("play-word-undo"),
            Self::Redo => say!("play-word-redo"),
            Self::Review => say!("play-word-review"),
            Self::Rematch => say!("play-word-rematch"),
            Self::Back => say!("play-word-back"),
            Self::Help => say!("play-word-help"),
            Self::Quit => say!("play-word-quit"),
        })
    }
}

/// The number in `remove 3`.
pub fn removed(line: &str) -> Option<&str> {
    after(line, || say!("play-word-remove")).map(without_article)
}

/// The number in `take 4`, or in `4`.
pub fn taken(line: &str) -> &str {
    let number = after(line, || say!("play-word-take")).filter(|rest| !rest.is_empty());
    without_article(number.unwrap_or(line))
}

fn without_article(text: &str) -> &str {
    after(text, || say!("play-word-the")).unwrap_or(text)
}

/// What follows one of `words` at the start of `line`.
fn after(line: &str, words: impl Fn() -> String) -> Option<&str> {
    let words = typed_words(words);
    let mut rests = words.iter().filter_map(|word| line.strip_prefix(word));
    rests.find(|rest| !rest.starts_with(char::is_alphabetic)).map(str::trim_start)
}

/// A heading over a column of things to type, each beside what it does.
pub fn help(heading: String, rows: &[(String, String)]) -> String {
    let width = rows.iter().map(|(typed, _)| typed.chars().count()).max().unwrap_or_default();
    rows.iter().fold(heading, |help, (typed, does)| format!("{help}\n  {typed:width$} {does}"))
}

pub fn undo_and_redo() -> String {
    format!("{}, {}", Command::Undo.name(), Command::Redo.name())
}
