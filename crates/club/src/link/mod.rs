//! Reads the link that is a game: `#n=12&moves=4,3`. `docs/formats.md` lists the keys.
//!
//! Reading never fails. Whatever is valid is kept, and each part that is not gets a sentence.

#[cfg(test)]
mod tests;
mod transit;

use divisor_nim_engine::{BigUint, Board, Number};
use serde::Serialize;

use crate::diagram::View;
use crate::game::Game;
use crate::opponent::Level;
use crate::words::quoted;
use crate::{Code, Error, Result, limits, typed, words};

/// The most characters of a link that are read.
pub const LENGTH: usize = 100_000;

const KEYS: [&str; 11] =
    ["n", "list", "moves", "opponent", "first", "seed", "rule", "hints", "undo", "view", "page"];

/// A game and its settings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Link {
    /// As [`typed::link_form`] writes it. Without it, a number is still to be picked.
    pub n: Option<String>,
    /// The list so far, mistakes and all.
    pub list: Vec<String>,
    /// Legal moves. Without them, the players are still listing.
    pub moves: Option<Vec<String>>,
    /// Without one, two people play.
    pub opponent: Option<Level>,
    /// Whether the computer, or Player 2, moves first.
    pub swapped: bool,
    /// A u64 in decimal.
    pub seed: Option<String>,
    pub mirrored: bool,
    pub hints: bool,
    pub undo: bool,
    pub view: View,
}

/// All that could be made of a link.
pub struct Reading {
    /// Every key and its value, decoded, unknown keys included.
    pub keys: Vec<(String, String)>,
    pub link: Link,
    /// The board of `link.n`.
    pub board: Option<Board>,
    /// A sentence for each part that could not be used.
    pub dropped: Vec<String>,
}

/// Whether text typed into the box for N is a link or a game code, and not a number.
pub fn is_link(text: &str) -> bool {
    let (keys, _) = transit::keys(text);
    let has = |name: &str| keys.iter().any(|(key, _)| key == name);
    // A bare "n = 12" is how some people write a number.
    let marked = text.contains(['#', '&', '%']);
    KEYS.iter().any(|&key| has(key) && (marked || key != "n"))
}

/// Reads a whole address, or just the part after `#`.
pub fn read(text: &str) -> Reading {
    let (keys, damage) = transit::keys(text);
    let mut reader = Reader { keys, dropped: damage.into_iter().collect() };
    let mirrored = reader.choice("rule", &[("standard", false), ("mirrored", true)]);
    let board = reader.board(mirrored);
    let levels = Level::ALL.map(|level| (level.name(), Some(level)));
    let starters = [("human", false), ("1", false), ("computer", true), ("2", true)];
    let views = [("list", View::List), ("grid", View::Grid), ("lattice", View::Lattice)];
    let switch = [("on", true), ("off", false)];
    let link = Link {
        n: board.as_ref().map(|board| typed::link_form(board.number())),
        list: board.as_ref().map(|_| reader.list()).unwrap_or_default(),
        moves: board.as_ref().and_then(|board| reader.moves(board)),
        opponent: reader.choice("opponent", &[&[("human", None)], &levels[..]].concat()),
        swapped: reader.choice("first", &starters),
        seed: reader.seed(),
        mirrored,
        hints: reader.choice("hints", &switch),
        undo: reader.choice("undo", &switch),
        view: reader.choice("view", &views),
    };
    Reading { keys: reader.keys, link, board, dropped: reader.dropped }
}

/// One number of a list in a link. Only digits will do, so a short link is a short list.
pub fn listed_value(text: &str) -> Result<BigUint> {
    limits::check(text.len(), Number::MAX_DIGITS, "a number", "digits")?;
    let digits = text.bytes().all(|byte| byte.is_ascii_digit());
    let unreadable = || Error::new(Code::BadList, format!("{} is not a number.", quoted(text)));
    text.parse().ok().filter(|_| digits).ok_or_else(unreadable)
}

fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(',').map(str::trim).filter(|item| !item.is_empty())
}

struct Reader {
    keys: Vec<(String, String)>,
    dropped: Vec<String>,
}

impl Reader {
    fn value(&self, name: &str) -> Option<String> {
        let (_, value) = self.keys.iter().rfind(|(key, _)| key == name)?;
        Some(value.clone())
    }

    fn drop_setting(&mut self, key: &str, value: &str) {
        let setting = quoted(&format!("{key}={value}"));
        self.dropped.push(format!("The link's {setting} was not understood, and was left out."));
    }

    /// The first option is the default.
    fn choice<T: Copy>(&mut self, key: &str, options: &[(&str, T)]) -> T {
        let default = options[0].1;
        let Some(value) = self.value(key) else {
            return default;
        };
        let chosen = options.iter().find(|(name, _)| value.eq_ignore_ascii_case(name));
        if chosen.is_none() {
            self.drop_setting(key, &value);
        }
        chosen.map_or(default, |&(_, option)| option)
    }

    fn seed(&mut self) -> Option<String> {
        let value = self.value("seed")?;
        let seed = value.parse::<u64>().ok();
        if seed.is_none() {
            self.drop_setting("seed", &value);
        }
        seed.map(|seed| seed.to_string())
    }

    fn board(&mut self, mirrored: bool) -> Option<Board> {
        let Some(n) = self.value("n") else {
            if self.value("moves").or(self.value("list")).is_some() {
                self.dropped.push("The link has lost its number, so its game was left out.".into());
            }
            return None;
        };
        let note = |error| format!("The link's number was left out. {error}");
        let board = typed::board(&n, mirrored);
        board.map_err(|error| self.dropped.push(note(error))).ok()
    }

    fn list(&mut self) -> Vec<String> {
        let text = self.value("list").unwrap_or_default();
        let (good, bad): (Vec<_>, Vec<_>) = items(&text).map(listed_value).partition(Result::is_ok);
        if let Some(Err(first)) = bad.first() {
            let count = words::counted(bad.len() as u64, "item");
            self.dropped.push(format!("The link's list lost {count}. {first}"));
        }
        good.iter().flatten().map(ToString::to_string).collect()
    }

    /// Keeps the moves up to the first that cannot be played, since the later ones depend on it.
    fn moves(&mut self, board: &Board) -> Option<Vec<String>> {
        let text = self.value("moves")?;
        let mut game = Game::new(board);
        if let Some(error) = items(&text).find_map(|item| game.play_typed(item).err()) {
            let first = game.moves().len() + 1;
            self.dropped
                .push(format!("The link's moves from move {first} on were left out. {error}"));
        }
        Some(words::decimals(board, game.moves()))
    }
}
