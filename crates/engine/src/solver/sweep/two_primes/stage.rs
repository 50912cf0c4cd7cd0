//! One stage of the [driver](crate::solver::sweep::driver): a few lengths of the second row.
//!
//! ```text
//! for each window, for each second row, for each part, for each plane
//! ```
//!
//! What stages hand on is the second row's running sets, window after window. A window's sets are
//! made only when some rest is still open there, and dropped once the second row is past it.

use std::ops::Range;

use super::Sweep;
use super::settle::{Cursor, Found, Settler};
use super::window::{DEAD, GROUP, LengthSet};
use crate::solver::sweep::driver::Channel;

/// The second row's sets for one part of the suffixes, in one window.
pub type Part = Vec<LengthSet>;

pub struct Stage {
    seconds: Range<u32>,
    channel: Channel<Part>,
    at: Cursor,
    /// The window's parts so far. Those that have been handed on are empty.
    parts: Vec<Part>,
    /// The parts of a window that the second row has just left, last first. They still say which
    /// suffixes are dead.
    passed: Vec<Part>,
    /// Whether any rest is open in this window.
    any_open: bool,
    /// The work that has not been reported.
    work_left: f64,
    is_done: bool,
}

impl Stage {
    /// The second rows must have the same first window.
    pub fn new(sweep: &Sweep, seconds: Range<u32>, channel: Channel<Part>) -> Self {
        let (second, windows) = (seconds.start, sweep.windows);
        let window = windows.first_over(second);
        let mut passed = Vec::new();
        if second > 0 && windows.first_over(second - 1) < window {
            passed.extend(
                (0..sweep.suffixes.parts_under(second - 1)).map_while(|_| channel.receive()),
            );
            passed.reverse();
        }
        Self {
            work_left: sweep.rests_in(seconds.clone()) as f64 * sweep.work_per_rest,
            seconds,
            channel,
            at: Cursor { window, second, part: 0, suffix: 0 },
            parts: Vec::new(),
            passed,
            any_open: true,
            is_done: false,
        }
    }

    /// Takes a short step, and returns its share of the work, or nothing if the stage is over.
    pub fn step(
        &mut self,
        sweep: &Sweep,
        settler: &mut Settler,
        mut on_lost: impl FnMut(Found),
    ) -> Option<f64> {
        if self.is_done {
            return None;
        }
        let mut rests = 0;
        while rests < sweep.grain && !self.is_done {
            rests += self.settle_next(sweep, settler, &mut on_lost);
        }
        let windows = sweep.windows.count - sweep.windows.first_over(self.seconds.start);
        let share = rests as f64 * sweep.work_per_rest / f64::from(windows);
        let work = if self.is_done { self.work_left } else { share };
        self.work_left -= work;
        Some(work)
    }

    /// Returns how many rests it passed.
    #[inline(always)]
    fn settle_next(
        &mut self,
        sweep: &Sweep,
        settler: &mut Settler,
        on_lost: &mut impl FnMut(Found),
    ) -> usize {
        let at = self.at;
        let range = sweep.suffixes.range(at.part);
        if at.suffix == range.start && !self.open_part(sweep) {
            self.is_done = true;
            return 0;
        }
        let (sets, suffixes) = (&mut self.parts[at.part], sweep.suffixes.under(at.second));
        let end = range.end.min(suffixes);
        let rests = if self.any_open {
            let sets = &mut sets[at.suffix - range.start..];
            settler.settle(sweep, at, sets, on_lost)
        } else {
            end - at.suffix
        };
        self.at.suffix += rests;
        if self.at.suffix == end {
            self.close_part();
        }
        if self.at.suffix == suffixes {
            self.next_second(sweep, settler);
        }
        rests
    }

    /// Gets the cursor's part ready for its second row. Returns false if no more are needed.
    fn open_part(&mut self, sweep: &Sweep) -> bool {
        let Cursor { part, second, .. } = self.at;
        if part == self.parts.len() {
            let mut sets = match self.channel.receive() {
                Some(sets) => sets,
                None if self.any_open => empty_part(sweep, part),
                None => return false,
            };
            let passed = self.passed.pop().unwrap_or_default();
            sets.iter_mut().zip(passed).for_each(|(set, passed)| *set |= passed & DEAD);
            self.parts.push(sets);
        }
        if let Some(heir) = sweep.suffixes.heir(part, second) {
            let mut next = (heir > part).then(|| empty_part(sweep, heir));
            sweep.suffixes.inherit((part, second), &mut self.parts[part], next.as_deref_mut());
            self.parts.extend(next);
        }
        true
    }

    fn close_part(&mut self) {
        if self.at.second + 1 == self.seconds.end {
            self.channel.hand_on(std::mem::take(&mut self.parts[self.at.part]));
        }
        self.at.part += 1;
    }

    fn next_second(&mut self, sweep: &Sweep, settler: &mut Settler) {
        self.at = Cursor { second: self.at.second + 1, part: 0, suffix: 0, ..self.at };
        if self.at.second == self.seconds.end {
            (self.at.second, self.at.window) = (self.seconds.start, self.at.window + 1);
            self.parts.clear();
            self.any_open = settler.rewind();
            self.is_done = self.at.window == sweep.windows.count;
        }
    }
}

fn empty_part(sweep: &Sweep, part: usize) -> Part {
    vec![0; sweep.suffixes.range(part).len() + GROUP]
}
