//! The sweep, for thin two-prime positions.
//!
//! ```text
//! # # # # # # # # ? ? ? ?      the first row
//! s s s s s s s                the second row  ┐
//! t t t t                      ┐ its tail      ├ the rest
//! t t t                        ┘               ┘
//! ```
//!
//! A move can shorten the first row alone, so at most one length of it is lost with a given rest.
//! The sweep goes through the rests in dictionary order and finds that length:
//!
//! - A move in a lower row keeps the first row, so it rules out the lost length of the rest that
//!   it leaves. Those lengths are kept in the running sets of [`order`].
//! - A move in the first row that also cuts the second does the same to every length. If it
//!   reaches a lost position the tail is *dead*: no length is lost over it again.
//! - Otherwise the least length that is not ruled out is lost.
//!
//! Whether a length is ruled out does not depend on longer ones. So the lengths are taken a
//! [`window`] at a time, in which a set is one word. `leg` has the outer loops, `settle` the
//! middle ones, and `plane` the innermost.

mod cost;
mod floors;
mod leg;
mod lister;
mod order;
mod plane;
mod settle;
mod table;
mod tails;
#[cfg(test)]
mod tests;
pub mod values;
mod window;

use std::ops::Range;

pub use self::cost::{cost, leaves_table, listing_cost};
use self::leg::{Leg, Part};
pub use self::lister::SweepLister;
use self::settle::Settler;
use self::table::LostLengths;
use self::tails::Tails;
use self::window::{WIDTH, Windows};
use super::meter::Meter;
use super::outline::{Cell, Outline};
use super::relay::{Baton, Findings, Relay};
use super::table::Solved;
use super::threads::Cost;
use super::vector::Vectors;
use crate::Unknown;
use crate::solution::Counts;

/// Past this many rows another method always costs less.
const MOST_ROWS: usize = 7;
/// The rests in a part, and between two looks at the budget.
const GRAIN: usize = 1 << 15;

/// Whether a sweep is for positions of this kind.
fn suits(outline: &Outline) -> bool {
    outline.lengths().len() <= 2 && outline.heights().len() <= MOST_ROWS
}

/// The outline's rows, with empty ones below to make up `least`.
fn padded_rows(outline: &Outline, least: usize) -> Vec<u32> {
    let mut rows = outline.heights().to_vec();
    rows.resize(rows.len().max(least), 0);
    rows
}

/// The most second rows in a leg. Over one row, a single one is too little to hand on.
fn band(tail_caps: &[u32]) -> u32 {
    if tail_caps.len() == 1 { WIDTH } else { 1 }
}

pub fn solve(
    outline: &Outline,
    cost: Cost,
    vectors: Vectors,
    meter: &Meter,
) -> Result<Solved, Unknown> {
    Sweep::new(outline, cost.estimate.work, GRAIN, vectors).solve(
        cost.threads,
        leaves_table(outline),
        meter,
    )
}

/// What the threads share.
struct Sweep {
    /// The outline's rows, of which there are at least three.
    full: Vec<u32>,
    windows: Windows,
    tails: Tails,
    band: u32,
    grain: usize,
    work_per_rest: f64,
    vectors: Vectors,
}

impl Sweep {
    /// `work` is what the whole sweep is to report.
    fn new(outline: &Outline, work: u64, grain: usize, vectors: Vectors) -> Self {
        let full = padded_rows(outline, 3);
        let caps = &full[2..];
        Self {
            windows: Windows::up_to(full[0]),
            // A run is never split.
            tails: Tails::new(caps, if caps.len() == 1 { usize::MAX } else { grain }),
            band: band(caps),
            grain,
            work_per_rest: work as f64 / cost::rests(outline),
            vectors,
            full,
        }
    }

    fn solve(&self, threads: usize, has_table: bool, meter: &Meter) -> Result<Solved, Unknown> {
        let mut table = has_table.then(|| LostLengths::new(&self.full));
        let mut unfilled = table.as_mut().map(LostLengths::as_mut_slice);
        let legs = self.legs().map(|seconds| {
            let rests = self.rests_in(seconds.clone());
            (seconds, unfilled.as_mut().and_then(|lengths| lengths.split_off_mut(..rests)))
        });
        let Findings { counts, winning_moves } = Relay::new(threads, has_table, meter).run(
            legs,
            || Settler::new(self),
            |settler, leg, baton, findings| self.run_leg(settler, leg, baton, findings, meter),
        )?;
        Ok(Solved {
            winning_moves,
            counts: Counts { positions: self.positions(), ..counts },
            values: None,
            table: table.map(|table| Box::new(table) as _),
        })
    }

    /// `lengths` is the leg's share of the table, if there is one.
    fn run_leg(
        &self,
        settler: &mut Settler,
        (seconds, mut lengths): (Range<u32>, Option<&mut [u16]>),
        baton: Baton<Part>,
        findings: &mut Findings,
        meter: &Meter,
    ) -> Result<(), Unknown> {
        let starts = self.starts_in(seconds.clone());
        let mut leg = Leg::new(self, seconds.clone(), baton);
        while let Some(work) = leg.step(self, settler, |second, tail, first| {
            findings.counts.losing += 1;
            let start = (second - seconds.start) as usize;
            if let Some(lengths) = &mut lengths {
                lengths[starts[start] + tail] = table::narrow(first);
            }
            let is_longest_tail = starts[start] + tail + 1 == starts[start + 1];
            if self.may_follow_a_move(first, second, is_longest_tail) {
                findings.winning_moves.extend(self.move_to(first, second, tail));
            }
        }) {
            meter.spend(work)?;
        }
        Ok(())
    }

    /// The second rows of each leg.
    fn legs(&self) -> impl Iterator<Item = Range<u32>> + Send {
        std::iter::successors(self.leg_from(0), |before| self.leg_from(before.end))
    }

    fn leg_from(&self, second: u32) -> Option<Range<u32>> {
        let longest = self.windows.longest(self.windows.first_over(second)).min(self.full[1]);
        (second <= longest).then(|| second..(second + self.band).min(longest + 1))
    }

    fn rests_in(&self, seconds: Range<u32>) -> usize {
        seconds.map(|second| self.tails.under(second)).sum()
    }

    /// Where the rests of each second row start among those of a leg, and where the last end.
    fn starts_in(&self, seconds: Range<u32>) -> Vec<usize> {
        let mut starts = Vec::with_capacity(seconds.len() + 1);
        starts.push(0);
        seconds.for_each(|second| starts.push(starts[starts.len() - 1] + self.tails.under(second)));
        starts
    }

    /// The empty board is not one.
    fn positions(&self) -> u64 {
        let over = (0..=self.full[1])
            .map(|second| self.tails.under(second) as u64 * u64::from(self.full[0] + 1 - second));
        over.sum::<u64>() - 1
    }

    /// A move leaves the first two rows whole, or else leaves the tail as long as it can be.
    #[inline(always)]
    fn may_follow_a_move(&self, first: u32, second: u32, is_longest_tail: bool) -> bool {
        if second == self.full[1] {
            is_longest_tail || first == self.full[0]
        } else {
            is_longest_tail && (first == second || first == self.full[0])
        }
    }

    #[cold]
    fn move_to(&self, first: u32, second: u32, tail: usize) -> Option<Cell> {
        let mut rows = [0; MOST_ROWS];
        (rows[0], rows[1]) = (first, second);
        self.tails.numbers.read(tail, &mut rows[2..self.full.len()]);
        move_between(&self.full, rows.into_iter())
    }
}

/// The move that turns the rows `full` into `rows`, if one move does.
fn move_between(full: &[u32], rows: impl Iterator<Item = u32>) -> Option<Cell> {
    let rows = rows.zip(full.iter().copied());
    let mut changed = rows.enumerate().skip_while(|(_, (now, full))| now == full);
    let (row, (length, _)) = changed.next()?;
    changed.all(|(_, (now, full))| now == full.min(length)).then(|| vec![length, row as u32])
}
