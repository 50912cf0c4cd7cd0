//! The sweep, for thin two-prime positions.
//!
//! ```text
//! # # # # # # # # ? ? ? ?      the first row
//! s s s s s s s                the second row  ┐
//! t t t t                      ┐ its suffix    ├ the rest
//! t t t                        ┘               ┘
//! ```
//!
//! A move can shorten the first row alone, so at most one length of it is lost with a given rest.
//! The sweep goes through the rests in dictionary order and finds that length:
//!
//! - A move in a lower row keeps the first row, so it rules out the lost length of the rest that
//!   it leaves. Those lengths are kept in the running sets of [`order`].
//! - A move in the first row that also cuts the second does the same to every length. If it
//!   reaches a lost position the suffix is *dead*: no length is lost over it again.
//! - Otherwise the least length that is not ruled out is lost.
//!
//! Whether a length is ruled out does not depend on longer ones. So the lengths are taken a
//! [`window`] at a time, in which a set is one word. `stage` has the outer loops, `settle` the
//! middle ones, and `plane` the innermost.

mod census;
mod cost;
mod floors;
mod lister;
mod plane;
mod settle;
mod stage;
mod table;
#[cfg(test)]
mod tests;
mod window;

use std::ops::Range;

use self::cost::leaves_table;
use self::lister::SweepLister;
use self::settle::{Found, Settler};
use self::stage::{Part, Stage};
use self::table::LostLengths;
use self::window::{WIDTH, Windows};
use super::driver::{self, Channel, Findings, Keep};
use super::suffixes::Suffixes;
use crate::Unknown;
use crate::solver::plan::{Method, PlanSpec, Planner};
use crate::solver::{Cell, Census, DownSet, Lister, Meter, Solved, Vectors};

/// Past this many rows another method always costs less.
pub(super) const MOST_ROWS: usize = 7;
/// The rests in a part, and between two looks at the budget.
const GRAIN: usize = 1 << 15;

/// Whether a sweep is for positions of this kind.
pub(super) fn suits(down_set: &DownSet) -> bool {
    down_set.lengths().len() <= 2 && down_set.heights().len() <= MOST_ROWS
}

/// The down-set's rows, with empty ones below to make up `least`.
pub(super) fn padded_rows(down_set: &DownSet, least: usize) -> Vec<u32> {
    let mut rows = down_set.heights().to_vec();
    rows.resize(rows.len().max(least), 0);
    rows
}

/// The most second rows in a stage. Over one row, a single one is too little to hand on.
fn band(suffix_caps: &[u32]) -> u32 {
    if suffix_caps.len() == 1 { WIDTH } else { 1 }
}

pub struct TwoPrimes {
    threads: usize,
}

impl Method for TwoPrimes {
    fn propose(planner: &mut Planner) -> Result<(), Unknown> {
        let budget = planner.sizing(Planner::QUICK).filter(|_| !planner.goal.has_values());
        let cost =
            budget.and_then(|budget| cost::cost(&planner.down_set, budget.threads, planner.goal));
        if let Some((sweep, estimate)) = cost {
            driver::propose(planner, sweep, estimate);
        }
        Ok(())
    }

    fn spec(&self) -> PlanSpec {
        PlanSpec::TwoPrimeSweep
    }

    fn leaves_table(&self, down_set: &DownSet) -> bool {
        leaves_table(down_set)
    }

    fn solve(&self, down_set: &DownSet, meter: &Meter) -> Result<Solved, Unknown> {
        let sweep = Sweep::new(down_set, meter.expected(), GRAIN, meter.budget().vectors);
        sweep.solve(self.threads, leaves_table(down_set), meter)
    }

    fn census(&self, down_set: &DownSet, blank: Census, meter: &Meter) -> Result<Census, Unknown> {
        let mut sweep = Sweep::new(down_set, meter.expected(), GRAIN, meter.budget().vectors);
        sweep.depths = census::depths(&sweep.suffixes.numbers);
        Ok(driver::run(&sweep, self.threads, Keep::Census(blank), meter)?.0.into_census())
    }

    /// It solves positions as it lists them, and so needs no table.
    fn lister(&self, down_set: &DownSet, meter: &Meter) -> Result<Box<dyn Lister>, Unknown> {
        Ok(Box::new(SweepLister::new(down_set, meter.expected(), meter.budget().vectors)))
    }
}

/// What the threads share.
struct Sweep {
    /// The down-set's rows, of which there are at least three.
    full: Vec<u32>,
    windows: Windows,
    suffixes: Suffixes,
    band: u32,
    grain: usize,
    work_per_rest: f64,
    vectors: Vectors,
    /// For a census, how many rows each suffix has.
    depths: Vec<u8>,
}

impl Sweep {
    /// `work` is what the whole sweep is to report.
    fn new(down_set: &DownSet, work: u64, grain: usize, vectors: Vectors) -> Self {
        let full = padded_rows(down_set, 3);
        let caps = &full[2..];
        Self {
            windows: Windows::up_to(full[0]),
            // A run is never split.
            suffixes: Suffixes::new(caps, if caps.len() == 1 { usize::MAX } else { grain }),
            band: band(caps),
            grain,
            work_per_rest: work as f64 / cost::rests(down_set),
            vectors,
            depths: Vec::new(),
            full,
        }
    }

    fn solve(&self, threads: usize, has_table: bool, meter: &Meter) -> Result<Solved, Unknown> {
        let (mut findings, lengths) = driver::run(self, threads, Keep::table_if(has_table), meter)?;
        findings.counts.positions = self.positions();
        Ok(findings.into_solved(
            lengths.map(|lengths| Box::new(LostLengths::new(&self.full, lengths)) as _),
        ))
    }

    fn stage_from(&self, second: u32) -> Option<Range<u32>> {
        let longest = self.windows.longest(self.windows.first_over(second)).min(self.full[1]);
        (second <= longest).then(|| second..(second + self.band).min(longest + 1))
    }

    fn rests_in(&self, seconds: Range<u32>) -> usize {
        seconds.map(|second| self.suffixes.under(second)).sum()
    }

    /// Where the rests of each second row start among those of a stage, and where the last end.
    fn starts_in(&self, seconds: Range<u32>) -> Vec<usize> {
        let mut starts = Vec::with_capacity(seconds.len() + 1);
        starts.push(0);
        seconds
            .for_each(|second| starts.push(starts[starts.len() - 1] + self.suffixes.under(second)));
        starts
    }

    /// The empty board is not one.
    fn positions(&self) -> u64 {
        let over = (0..=self.full[1]).map(|second| {
            self.suffixes.under(second) as u64 * u64::from(self.full[0] + 1 - second)
        });
        over.sum::<u64>() - 1
    }

    /// A move leaves the first two rows whole, or else leaves the suffix as long as it can be.
    #[inline(always)]
    fn add_winning_moves(&self, found: &Found, moves: &mut Vec<Cell>) {
        let (second, longest) = (found.second(), self.suffixes.under(found.second()) - 1);
        let tried = if second == self.full[1] { usize::MAX } else { 1 };
        for (suffix, first) in found.each().rev().take(tried) {
            if suffix == longest || (second, first) == (self.full[1], self.full[0]) {
                let rows = self.rows(first, second, suffix);
                moves.extend(move_between(&self.full, rows.into_iter()));
            }
        }
    }

    /// The rows of a position, and then empty ones.
    fn rows(&self, first: u32, second: u32, suffix: usize) -> [u32; MOST_ROWS] {
        let mut rows = [0; MOST_ROWS];
        (rows[0], rows[1]) = (first, second);
        self.suffixes.numbers.read(suffix, &mut rows[2..self.full.len()]);
        rows
    }
}

impl driver::Sweep for Sweep {
    /// Some lengths of the second row.
    type Stage = Range<u32>;
    type Part = Part;
    type Worker = Settler;
    /// The lost length of the first row.
    type Entry = u16;

    fn stages(&self) -> impl Iterator<Item = (Range<u32>, u64)> + Send {
        let stages =
            std::iter::successors(self.stage_from(0), |before| self.stage_from(before.end));
        stages.map(|seconds| (seconds.clone(), self.rests_in(seconds) as u64))
    }

    fn worker(&self) -> Settler {
        Settler::new(self)
    }

    fn run_stage(
        &self,
        settler: &mut Settler,
        (seconds, channel): (Range<u32>, Channel<Part>),
        mut lengths: Option<&mut [u16]>,
        findings: &mut Findings,
        meter: &Meter,
    ) -> Result<(), Unknown> {
        let starts = self.starts_in(seconds.clone());
        let mut stage = Stage::new(self, seconds.clone(), channel);
        while let Some(work) = stage.step(self, settler, |found| {
            findings.counts.losing += found.each().len() as u64;
            if let Some(lengths) = &mut lengths {
                let start = starts[(found.second() - seconds.start) as usize];
                for (suffix, first) in found.each() {
                    lengths[start + suffix] = table::narrow(first);
                }
            }
            self.add_winning_moves(&found, &mut findings.winning_moves);
            findings.census.iter_mut().for_each(|census| self.add_to_census(&found, census));
        }) {
            meter.spend(work)?;
        }
        Ok(())
    }
}

/// The move that turns the rows `full` into `rows`, if one move does.
pub(super) fn move_between(full: &[u32], rows: impl Iterator<Item = u32>) -> Option<Cell> {
    let rows = rows.zip(full.iter().copied());
    let mut changed = rows.enumerate().skip_while(|(_, (now, full))| now == full);
    let (row, (length, _)) = changed.next()?;
    changed.all(|(_, (now, full))| now == full.min(length)).then(|| vec![length, row as u32])
}
