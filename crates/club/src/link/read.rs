//! Reading never fails. Whatever is valid is kept, and each part that is not gets a sentence.

use divisor_nim_engine::{BigUint, Board, Number, Rule};
use serde::Serialize;

use super::{KEYS, Link, Settings, slips, transit};
use crate::diagram::View;
use crate::game::Game;
use crate::language::Language;
use crate::opponent::Level;
use crate::words::quoted;
use crate::{Code, Error, Result, limits, say, typed, words};

/// All that could be made of a link.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reading {
    /// Every key and its value, decoded, unknown keys included.
    pub keys: Vec<(String, String)>,
    pub link: Link,
    /// A sentence for each part that could not be used.
    pub dropped: Vec<String>,
}

impl Reading {
    /// The value of any key. The last of a repeated key counts.
    pub fn value(&self, name: &str) -> Option<&str> {
        self.keys.iter().rfind(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// The page that opened this link as a visit: the `from` key, if it could name a page.
    pub fn origin(&self) -> Option<&str> {
        let is_name = |page: &&str| page.bytes().all(|b| b.is_ascii_lowercase() || b == b'-');
        self.value("from").filter(|page| (1..=20).contains(&page.len())).filter(is_name)
    }
}

/// The part of a link from its `#`, as it was before any program encoded it.
pub fn code(text: &str) -> String {
    format!("#{}", transit::fragment(text).0)
}

/// Whether text typed into the box for N is a link or a game code, and not a number.
pub fn is_link(text: &str) -> bool {
    let keys = keys(&transit::fragment(text).0);
    let has = |name: &str| keys.iter().any(|(key, _)| key == name);
    // A bare "n = 12" is how some people write a number.
    let marked = text.contains(['#', '&', '%']);
    KEYS.iter().any(|&key| has(key) && (marked || key != "n"))
}

/// Reads a whole address, or just the part after `#`.
pub fn read(text: &str) -> Reading {
    let (fragment, damage) = transit::fragment(text);
    let dropped = damage.into_iter().chain(slips::remarks(&fragment)).collect();
    let mut reading = Reading { keys: keys(&fragment), link: Link::default(), dropped };
    let board = reading.board();
    let mirrored = reading.is_mirrored(board.as_ref());
    let rule = if mirrored { Rule::Mirrored } else { Rule::Standard };
    let board = board.and_then(|board| board.with_rule(rule).ok());
    let levels = Level::ALL.map(|level| (level.name(), Some(level)));
    let starters = [("human", false), ("1", false), ("computer", true), ("2", true)];
    let views = View::ALL.map(|view| (view.name(), view));
    let switch = [("on", true), ("off", false)];
    reading.link = Link {
        n: board.as_ref().map(typed::board_form),
        list: board.as_ref().map(|_| reading.list()).unwrap_or_default(),
        moves: board.as_ref().and_then(|board| reading.moves(board)),
        seed: reading.parsed("seed", |seed| seed.parse::<u64>().ok()).map(|seed| seed.to_string()),
        lang: reading.parsed("lang", Language::find),
        settings: Settings {
            opponent: reading.choice("opponent", &[&[("human", None)], &levels[..]].concat()),
            swapped: reading.choice("first", &starters),
            mirrored,
            hints: reading.choice("hints", &switch),
            undo: reading.choice("undo", &switch),
            view: reading.choice("view", &views),
        },
    };
    reading
}

/// Plays a link's moves up to the first that cannot be played, since the later ones depend on it.
/// Gives those that were played, and a sentence if any were not.
pub fn legal_moves(mut game: Game, text: &str) -> (Vec<String>, Option<String>) {
    let before = game.moves().len();
    // A short power can stand for thousands of digits, which the link will have to carry.
    let mut digits = 0;
    let mut play = |item| {
        limits::at_most(digits, super::LENGTH, |most| say!("limit-link-digits", most))?;
        let taken = game.play_typed(item)?;
        digits += game.board().value(taken).bits() as usize * 3 / 10;
        Ok::<_, Error>(())
    };
    let error = items(text).find_map(|item| play(item).err());
    let first = game.moves().len() + 1;
    let note = |error: Error| say!("link-bad-moves", first = first.to_string(), error);
    (words::decimals(game.board(), &game.moves()[before..]), error.map(note))
}

fn keys(fragment: &str) -> Vec<(String, String)> {
    let pairs = fragment.split('&').filter_map(|pair| pair.split_once('='));
    pairs.map(|(key, value)| (key.trim().to_lowercase(), value.trim().to_owned())).collect()
}

/// One number of a list in a link. Only digits will do, so a short link is a short list.
pub fn listed_value(text: &str) -> Result<BigUint> {
    limits::at_most(text.len(), Number::MAX_DIGITS, |most| say!("limit-number-digits", most))?;
    let digits = text.bytes().all(|byte| byte.is_ascii_digit());
    let unreadable = || Error::new(Code::BadList, say!("link-not-a-number", text = quoted(text)));
    text.parse().ok().filter(|_| digits).ok_or_else(unreadable)
}

fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(',').map(str::trim).filter(|item| !item.is_empty())
}

impl Reading {
    fn drop_setting(&mut self, key: &str, value: &str) {
        let setting = quoted(&format!("{key}={value}"));
        self.dropped.push(say!("link-bad-setting", setting));
    }

    /// The first option is the default.
    fn choice<T: Copy>(&mut self, key: &str, options: &[(&str, T)]) -> T {
        let default = options[0].1;
        let Some(value) = self.value(key).map(String::from) else {
            return default;
        };
        let chosen = options.iter().find(|(name, _)| value.eq_ignore_ascii_case(name));
        if chosen.is_none() {
            self.drop_setting(key, &value);
        }
        chosen.map_or(default, |&(_, option)| option)
    }

    fn parsed<T>(&mut self, key: &str, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
        let value = self.value(key)?.to_owned();
        let parsed = parse(&value);
        if parsed.is_none() {
            self.drop_setting(key, &value);
        }
        parsed
    }

    fn board(&mut self) -> Option<Board> {
        // In Print and Run the week, `numbers` are one N for each sheet.
        let is_for_sheets = matches!(self.value("page"), Some("print" | "lead"));
        let numbers = self.value("numbers").filter(|_| !is_for_sheets);
        let (board, several) = match (self.value("n"), numbers) {
            (Some(n), _) => (typed::any_board(n, false), false),
            (None, Some(numbers)) => (typed::chosen_board(numbers, false), true),
            (None, None) => {
                if self.value("moves").or(self.value("list")).is_some() {
                    let note = say!("link-no-number");
                    self.dropped.push(note);
                }
                return None;
            }
        };
        board.map_err(|error| self.dropped.push(say!("link-bad-number", error, several))).ok()
    }

    fn is_mirrored(&mut self, board: Option<&Board>) -> bool {
        let asked = self.choice("rule", &[("standard", false), ("mirrored", true)]);
        let refused = asked && board.is_some_and(Board::is_chosen);
        self.dropped.extend(refused.then(|| say!("link-not-mirrored")));
        asked && !refused
    }

    fn list(&mut self) -> Vec<String> {
        let text = self.value("list").unwrap_or_default();
        let (good, bad): (Vec<_>, Vec<_>) = items(text).map(listed_value).partition(Result::is_ok);
        if let Some(Err(first)) = bad.first() {
            self.dropped.push(say!("link-bad-items", count = bad.len(), first));
        }
        good.iter().flatten().map(ToString::to_string).collect()
    }

    fn moves(&mut self, board: &Board) -> Option<Vec<String>> {
        // Chosen numbers have no listing step.
        let text = self.value("moves").or(board.is_chosen().then_some(""))?;
        let (moves, note) = legal_moves(Game::new(board), text);
        self.dropped.extend(note);
        Some(moves)
    }
}
