//! A rule for the first move, and how it does on each number in the atlas.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use divisor_nim_engine::Number;
use divisor_nim_engine::atlas::{self, Entry};

use super::menus::{Take, When, exponent, least_of_shape};
use crate::lessons::shape::longest_first;
use crate::limits::at_most;
use crate::{Code, Error, Result, say, words};

/// Few enough that a rule cannot be a copy of the atlas.
pub const MOST_LINES: usize = 12;

/// The atlas, by the least number of each shape.
static SHAPES: LazyLock<HashMap<u64, &Entry>> = LazyLock::new(|| {
    let keyed = |entry: &'static Entry| Some((entry.least_number().try_into().ok()?, entry));
    atlas::entries().iter().filter_map(keyed).collect()
});

/// Lines of "when N is …, take …". The first line that fits a number gives its move.
///
/// In links and saved data it is written `prime-power:smallest-prime,else:n`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpeningRule {
    pub(super) lines: Vec<(When, Take)>,
}

/// What a rule does on one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub n: u64,
    /// The index of the line that fits, if one does.
    pub line: Option<usize>,
    /// The move, if that line gives one.
    pub taken: Option<u64>,
    pub wins: bool,
}

impl OpeningRule {
    pub fn lines(&self) -> &[(When, Take)] {
        &self.lines
    }

    /// Each line in words.
    pub fn sentences(&self) -> Vec<String> {
        let sentence = |&(when, take): &(When, Take)| match (when, self.lines.len()) {
            (When::Else, 1) => say!("rules-always", take = take.label()),
            _ => say!("rules-line", when = when.label(), take = take.label()),
        };
        self.lines.iter().map(sentence).collect()
    }

    /// The rule on each number from 2 to the end of the atlas, in turn.
    pub fn attempts(&self) -> impl Iterator<Item = Attempt> {
        (2..=atlas::COMPLETE_TO).filter_map(|n| Some(self.attempt(n, &Number::new(n).ok()?)))
    }

    /// The first number that breaks the rule, which is its score.
    pub fn first_failure(&self) -> Option<Attempt> {
        self.attempts().find(|attempt| !attempt.wins)
    }

    pub(super) fn attempt(&self, n: u64, number: &Number) -> Attempt {
        let line = self.lines.iter().position(|(when, _)| when.holds(number));
        let taken = line.and_then(|line| self.lines[line].1.on(number));
        Attempt { n, line, taken, wins: taken.is_some_and(|taken| wins(number, taken)) }
    }
}

fn wins(number: &Number, taken: u64) -> bool {
    let primes = longest_first(number).into_iter();
    let exponents: Vec<u32> = primes.map(|(prime, _)| exponent(taken, prime)).collect();
    SHAPES[&least_of_shape(number)].winning_exponents().contains(&exponents)
}

impl Attempt {
    /// What happened, in a sentence that names no other move.
    pub fn sentence(&self) -> String {
        let n = self.n.to_string();
        let Some(line) = self.line.map(|index| index + 1) else {
            return say!("rules-no-line", n);
        };
        match self.taken {
            None => {
                say!("rules-no-root", line, n)
            }
            Some(1) => say!("rules-takes-one", n, line),
            Some(taken) => {
                say!("rules-takes", wins = self.wins, n, line, taken = taken.to_string())
            }
        }
    }
}

impl Default for OpeningRule {
    /// "Always take N", which is where most classes start.
    fn default() -> Self {
        Self { lines: vec![(When::Else, Take::N)] }
    }
}

impl FromStr for OpeningRule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        at_most(text.split(',').count(), MOST_LINES, |most| say!("rules-too-many-lines", most))?;
        let read = |text: &str| {
            line(&text.trim().to_lowercase()).ok_or_else(|| {
                let message = say!("rules-bad-line", text = words::quoted(text));
                Error::new(Code::BadRequest, message)
            })
        };
        Ok(Self { lines: text.split(',').map(read).collect::<Result<_>>()? })
    }
}

fn line(text: &str) -> Option<(When, Take)> {
    let (when, take) = text.split_once(':')?;
    let when = When::KINDS.into_iter().chain(When::shapes()).find(|kind| kind.key() == when)?;
    Some((when, when.take(take)?))
}

impl fmt::Display for OpeningRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |(when, take): &(When, Take)| format!("{}:{}", when.key(), take.key());
        f.write_str(&self.lines.iter().map(line).collect::<Vec<_>>().join(","))
    }
}
