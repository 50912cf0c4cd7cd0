//! The footer that tells one pack from another, and reading it back to make a lost key.
//!
//! ```text
//! Divisor nim · week 2 · gentle · seed 7 · edition 2
//! on 12, (1..10)
//! ```
//!
//! Edition 1 named no edition, no level, and no week in week 1.

use divisor_nim_engine::{Board, Rule};

use super::level::Level;
use super::order::{Order, boards_of_n};
use super::page::Paper;
use crate::language::Language;
use crate::{Code, Error, Result, game, limits, say, words};

/// Editions 1 and 2 have the same boards and puzzles, so one key serves both. An edition that
/// changes them must go on making the old ones for an old footer.
const EDITION: u64 = 2;
/// Characters that fit a line. A longer list of boards is named by its checksum.
const LONGEST_LIST: usize = 120;
const LONGEST_FOOTER: usize = 1000;

/// What stands at the foot of each page.
#[derive(Clone)]
pub(super) struct Footer {
    pub settings: String,
    pub boards: Option<String>,
}

impl Footer {
    /// Differs whenever the sheets do, so that a pack can be matched with its key.
    pub fn of(order: &Order) -> Self {
        let boards = match order.listed_boards() {
            list if list.is_empty() => None,
            list if list.len() <= LONGEST_LIST => Some(say!("paper-footer-boards", list)),
            list => Some(say!(
                "paper-footer-code",
                count = order.own_boards().len(),
                code = checksum(&list)
            )),
        };
        let settings = [
            say!("paper-footer-game", mirrored = order.rule == Rule::Mirrored),
            say!("paper-footer-week", week = order.week),
            order.level.name(),
            say!("paper-footer-seed", seed = order.seed.to_string()),
            say!("paper-footer-edition", edition = EDITION),
        ];
        Self { settings: settings.join(" · "), boards }
    }

    pub fn for_key(self) -> Self {
        Self { settings: say!("paper-footer-key", footer = self.settings), ..self }
    }
}

/// FNV-1a, since the standard library's hash may change between releases.
fn checksum(text: &str) -> String {
    let mix = |sum: u32, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08X}", text.bytes().fold(0x811c_9dc5, mix))
}

impl Order {
    /// The whole pack that has this footer, of any edition and in any language. Where the footer
    /// has only a code for its boards, `own` must give the boards with that code.
    pub fn from_footer(
        text: &str,
        paper: Paper,
        own: impl FnOnce() -> Result<Vec<Board>>,
    ) -> Result<Self> {
        limits::at_most(text.len(), LONGEST_FOOTER, |most| say!("limit-numbers-characters", most))?;
        let mut typed = Typed::new(text);
        let mut languages = Language::offered().map(|language| language.speak(Vocabulary::new));
        let known = languages.find(|known| typed.words.contains(&known.seed));
        let known = known.ok_or_else(|| refusal(say!("paper-footer-no-seed")))?;

        let list = typed.take_list_after(&known.boards);
        let code = typed.take_after(&known.code);
        let mut number = |word: &str, otherwise: u64| match typed.take_after(word) {
            None => Ok(otherwise),
            Some(value) => value.parse().map_err(|_| refusal(say!("paper-footer-number", word))),
        };
        if number(&known.edition, 1)? > EDITION {
            return Err(refusal(say!("paper-footer-newer")));
        }
        let (week, seed) = (number(&known.week, 1)?, number(&known.seed, 1)?);
        typed.take_after(&known.page);
        // The count of boards stands before their code.
        let is_count = |word: &String| code.is_some() && word.parse::<u8>().is_ok();
        // A slip that went unnoticed would give the key to another pack.
        if let Some(word) = typed.words.iter().find(|word| !known.has(word) && !is_count(word)) {
            return Err(refusal(say!("paper-footer-word", word = words::quoted(word))));
        }

        let mirrored = known.mirrored.iter().any(|word| typed.words.contains(word));
        let level = Level::ALL.into_iter().zip(&known.levels).find(|it| typed.words.contains(it.1));
        let order = Self {
            week: usize::try_from(week).unwrap_or(0),
            level: level.map(|(level, _)| level).unwrap_or_default(),
            only: None,
            boards: if code.is_some() { own()? } else { boards_of_n(&list, mirrored, false)? },
            rule: game::rule(mirrored),
            paper,
            seed,
        };
        super::week(order.week)?;
        match code.map(|code| code.to_uppercase()) {
            Some(code) if code != checksum(&order.listed_boards()) => {
                Err(refusal(say!("paper-footer-other-boards", code)))
            }
            _ => Ok(order),
        }
    }
}

fn refusal(message: String) -> Error {
    Error::new(Code::BadRequest, message)
}

/// A footer as someone typed it. Few keyboards have its dots, so any punctuation parts its words.
struct Typed {
    text: String,
    /// Those not yet taken.
    words: Vec<String>,
}

impl Typed {
    fn new(text: &str) -> Self {
        let unaccented = |letter| match "áéíóú".chars().position(|it| it == letter) {
            Some(at) => char::from(b"aeiou"[at]),
            None if letter.is_whitespace() => ' ',
            None => letter,
        };
        let text = text.to_lowercase().chars().map(unaccented).collect::<String>();
        let words = text.split(|letter: char| !letter.is_alphanumeric());
        Self { words: words.filter(|word| !word.is_empty()).map(String::from).collect(), text }
    }

    /// Takes `word` and the one after it, and gives the second.
    fn take_after(&mut self, word: &str) -> Option<String> {
        let at = self.words.iter().position(|each| each == word)?;
        self.words.remove(at);
        Some(if at < self.words.len() { self.words.remove(at) } else { String::new() })
    }

    /// Takes the list of boards that follows `word`. Call it before any other word is taken.
    fn take_list_after(&mut self, word: &str) -> String {
        let marker = format!("{word} ");
        let starts_word = |&(at, _): &(usize, _)| !self.text[..at].ends_with(char::is_alphabetic);
        let Some((at, _)) = self.text.match_indices(&marker).find(starts_word) else {
            return String::new();
        };
        let after = &self.text[at + marker.len()..];
        let rest = after.trim_start_matches(|c: char| c.is_ascii_digit() || "(),.; ".contains(c));
        let list = after[..after.len() - rest.len()].trim_end_matches([' ', '.', ',']).to_owned();
        *self = Self::new(&format!("{} {rest}", &self.text[..at]));
        list
    }
}

/// The words of one language's footers, as [`Typed`] has them.
struct Vocabulary {
    week: String,
    seed: String,
    edition: String,
    boards: String,
    code: String,
    page: String,
    levels: [String; 3],
    /// Those that only the mirrored rule's footer has.
    mirrored: Vec<String>,
    /// Those that say nothing about the pack.
    idle: Vec<String>,
}

impl Vocabulary {
    fn new() -> Self {
        let last = |text: String| Typed::new(&text).words.pop().unwrap_or_default();
        let idle = [
            say!("paper-footer-game", mirrored = false),
            say!("paper-footer-key", footer = ""),
            say!("paper-page-of-cards", letter = "", title = say!("week1-a-title"), page = ""),
            say!("paper-exit-slips"),
            say!("paper-footer-code", count = 1_u8, code = ""),
            say!("paper-footer-code", count = 2_u8, code = ""),
        ];
        let mut idle = Typed::new(&idle.join(" ")).words;
        idle.retain(|word| word.parse::<u8>().is_err());
        let mut mirrored = Typed::new(&say!("paper-footer-game", mirrored = true)).words;
        mirrored.retain(|word| !idle.contains(word));
        Self {
            week: last(say!("paper-footer-week", week = "")),
            seed: last(say!("paper-footer-seed", seed = "")),
            edition: last(say!("paper-footer-edition", edition = "")),
            boards: last(say!("paper-footer-boards", list = "")),
            code: last(say!("paper-footer-code", count = 2_u8, code = "")),
            page: last(say!("paper-page", page = "")),
            levels: Level::ALL.map(|level| last(level.name())),
            mirrored,
            idle,
        }
    }

    fn has(&self, word: &String) -> bool {
        let is_sheet = matches!(word.as_bytes(), [b'a'..=b'z']);
        // "leaders" is "leader’s" with no apostrophe.
        let is_idle = |idle: &String| idle == word || Some(idle.as_str()) == word.strip_suffix('s');
        is_sheet
            || self.idle.iter().any(is_idle)
            || self.levels.contains(word)
            || self.mirrored.contains(word)
    }
}
