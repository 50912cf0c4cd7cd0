//! Listing with no typing: the child chooses which numbers to try, and when to stop.

use divisor_nim_engine::Divisor;
use serde::{Deserialize, Serialize};

use super::{Found, Rectangle, Subject};
use crate::lessons::history::History;
use crate::lessons::lesson::{Desk, Lesson, Tone, list_key};
use crate::lessons::saved::{Change, Saved};
use crate::link::Key;
use crate::listing::steps::Trial;
use crate::{Code, Error, Result, say};

/// Its square root is the last number that a child would try by hand.
const MAX_TAPPED: u64 = 10_000;
/// Up to this N, every number up to N can be tapped.
const ALL_OFFERED: u64 = 40;

pub struct Tapping {
    subject: Subject,
    /// The numbers that were tried, the latest last.
    tapped: History<Vec<u64>>,
    /// Never until the child has said so.
    is_done: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum TapAction {
    Tap(u64),
    Undo,
    /// "I have them all." The answer names no missing divisor.
    Check,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TapView {
    n: u64,
    /// For each number on offer, from 1: whether it divides N, once that is known.
    pub(super) pad: Vec<Option<bool>>,
    pub(super) rectangle: Option<Rectangle>,
    pub(super) found: Vec<Found>,
    can_undo: bool,
    pub(super) is_done: bool,
}

impl Lesson for Tapping {
    type Action = TapAction;
    type View = TapView;

    fn open(desk: &mut Desk) -> Result<Self> {
        let subject = Subject::of(desk)?;
        if subject.n > MAX_TAPPED {
            return Err(Error::new(Code::TooLarge, say!("taps-too-big", most = MAX_TAPPED)));
        }
        let offered = 1..=last_offered(subject.n);
        let listed = desk.list("tapped").into_iter().filter_map(|text| text.parse().ok());
        let all = listed.filter(|number| offered.contains(number)).fold(Vec::new(), ending_with);
        let tapped = History::of_steps(Vec::new(), (1..=all.len()).map(|end| all[..end].to_vec()));
        desk.say(Tone::Plain, say!("taps-opening", n = subject.n.to_string()));
        Ok(Self { subject, tapped, is_done: false })
    }

    fn act(&mut self, action: TapAction, desk: &mut Desk) -> Result<()> {
        let Subject { board, n } = &self.subject;
        match action {
            TapAction::Tap(number) => {
                let number = number.clamp(1, last_offered(*n));
                let trial = self.trial(number);
                let tone = if trial.found().is_empty() { Tone::Hint } else { Tone::Good };
                desk.say(tone, trial.working(board));
                self.tapped.edit(ending_with(self.tapped.now().clone(), number));
            }
            TapAction::Undo => {
                let number = self.tapped.now().last().map(u64::to_string).unwrap_or_default();
                self.tapped.undo()?;
                desk.say(Tone::Plain, say!("taps-taken-back", number));
            }
            TapAction::Check => {
                let count = board.divisor_count();
                self.is_done = self.found().len() == count;
                if self.is_done {
                    desk.say(Tone::Good, say!("taps-complete", n = n.to_string(), count));
                    desk.record(Change::Finish(self.subject.name()));
                } else {
                    desk.say(Tone::Hint, say!("taps-incomplete"));
                    desk.record(Change::Tried(self.subject.name()));
                }
            }
        }
        Ok(())
    }

    fn keys(&self) -> Vec<Key> {
        vec![list_key("tapped", self.tapped.now())]
    }

    fn view(&self, _: &Saved) -> Result<TapView> {
        let (subject, tapped) = (&self.subject, self.tapped.now());
        let fresh = tapped.last().map(|&number| self.trial(number).found()).unwrap_or_default();
        let found: Vec<Found> =
            self.found().into_iter().map(|d| subject.found(d, fresh.contains(&d))).collect();
        let divides = |number| {
            let is_found = found.iter().any(|found| found.value == number);
            (is_found || tapped.contains(&number)).then_some(is_found)
        };
        Ok(TapView {
            n: subject.n,
            pad: (1..=last_offered(subject.n)).map(divides).collect(),
            rectangle: tapped.last().map(|&rows| subject.rectangle(rows)),
            found,
            can_undo: self.tapped.can_undo(),
            is_done: self.is_done,
        })
    }
}

impl Tapping {
    fn trial(&self, number: u64) -> Trial {
        let board = &self.subject.board;
        match board.divisor(&number.into()).ok().and_then(|d| Some((d, board.partner(d)?))) {
            Some((divisor, partner)) => Trial::Pair(divisor, partner),
            None => Trial::Misses { first: number.into(), last: number.into() },
        }
    }

    /// In ascending order. A divisor brings its partner.
    fn found(&self) -> Vec<Divisor> {
        let tapped = self.tapped.now().iter();
        let found: Vec<Divisor> = tapped.flat_map(|&number| self.trial(number).found()).collect();
        self.subject.board.divisors().iter().copied().filter(|d| found.contains(d)).collect()
    }
}

/// The numbers on offer go well past the square root, so that they do not show where to stop.
fn last_offered(n: u64) -> u64 {
    if n <= ALL_OFFERED { n } else { (n.isqrt() + 10).next_multiple_of(10).max(30) }
}

/// A number that is tapped again moves to the end.
fn ending_with(mut tapped: Vec<u64>, number: u64) -> Vec<u64> {
    tapped.retain(|&each| each != number);
    tapped.push(number);
    tapped
}
