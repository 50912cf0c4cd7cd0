//! The sweep for thin positions of three or more primes.
//!
//! ```text
//! 1   # # # # # # # ? ? ? ?      the first stack
//! q   r r r r r r r              the rest
//! r   r r r r r
//! qr  r r r
//! ```
//!
//! As with [two primes](super::two_primes), at most one height of the first stack is lost with a given
//! rest: the least that no move rules out. Here the other stacks are only partly ordered, so
//! `suffixes` numbers the rests, `settle` finds that height for each, and `stage` is one thread's share.

mod census;
mod settle;
mod stage;
pub mod suffixes;
mod table;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use self::stage::Move;
use self::suffixes::{Size, Stacks, Suffixes};
use self::table::LostHeights;
use super::driver::{self, Keep, Swept};
use crate::solver::blocks::sizing::FULL_SIZING;
use crate::solver::plan::{Goal, Method, PlanSpec, Planner};
use crate::solver::{Census, DownSet, Meter, Solved};
use crate::{Budget, Estimate, Unknown};

/// The driver needs a stack after its two, and past these many another method costs less.
const STACKS: RangeInclusive<usize> = 4..=12;
/// A set of heights has at most 64 words.
const MOST_HEIGHT: u32 = 2047;
/// Past this many rests the lost heights are not kept, so that memory stays small.
const MOST_KEPT: u64 = 1 << 26;
/// Past this many rests the positions might not fit a count.
const MOST_RESTS: u64 = u64::MAX / (MOST_HEIGHT as u64 + 1);

/// The work for each rest, each word of its set, and each run of the last stack.
const REST: f64 = 3.0;
const WORD: f64 = 2.5;
const RUN: f64 = 20.0;
/// The work of finding one branch of the suffixes. Sizing gets a twentieth of a budget's work, and
/// any budget pays for a few branches.
const BRANCH: u64 = 30;
const FREE_BRANCHES: u64 = 15_000;
const MOST_BRANCHES: u64 = 2_000_000;
const FREE_NODE_BYTES: u64 = 1 << 20;
const MOST_NODE_BYTES: u64 = 128 << 20;
/// Sizing even a few branches takes a tenth of this.
const WORTH_SIZING: u64 = Budget::WORK_PER_SECOND / 200;

/// Whether the sweep is for positions of this kind.
fn suits(down_set: &DownSet) -> bool {
    let stacks = down_set.heights().iter().filter(|&&height| height > 0).count();
    down_set.lengths().len() > 2 && STACKS.contains(&stacks) && down_set.heights()[0] <= MOST_HEIGHT
}

pub struct ManyPrimes {
    size: Size,
    /// The full height of the first stack.
    cap: u32,
    threads: usize,
}

impl Method for ManyPrimes {
    fn propose(planner: &mut Planner) -> Result<(), Unknown> {
        let serves = !planner.goal.has_values() && suits(&planner.down_set);
        let Some(budget) = planner.sizing(WORTH_SIZING).filter(|_| serves) else { return Ok(()) };
        match Self::sized(&planner.down_set, &budget) {
            Ok(sweep) if planner.goal != Goal::Listing || sweep.size.counts[0] <= MOST_KEPT => {
                let estimate = Estimate::new(sweep.work(), sweep.bytes());
                driver::propose(planner, sweep, estimate);
            }
            // The other methods' costs may be far too high to advise.
            Err(gap @ Unknown::Unsized { .. })
                if planner.is_stuck_past(20 * BRANCH * MOST_BRANCHES) =>
            {
                return Err(gap);
            }
            _ => {}
        }
        Ok(())
    }

    fn spec(&self) -> PlanSpec {
        PlanSpec::ManyPrimeSweep
    }

    fn leaves_table(&self, _: &DownSet) -> bool {
        self.size.counts[0] <= MOST_KEPT
    }

    fn solve(&self, down_set: &DownSet, meter: &Meter) -> Result<Solved, Unknown> {
        self.sweep(down_set, self.leaves_table(down_set), meter)
    }

    fn census(&self, down_set: &DownSet, blank: Census, meter: &Meter) -> Result<Census, Unknown> {
        let suffixes = Suffixes::new(&Stacks::of(down_set), &self.size);
        Ok(self.run(&suffixes, &[], Keep::Census(blank), meter)?.0.into_census())
    }
}

impl ManyPrimes {
    /// For a down-set that it [`suits`].
    fn sized(down_set: &DownSet, budget: &Budget) -> Result<Self, Unknown> {
        // The sized cuts are still held, so this gets only a part of the memory.
        let bytes = (budget.memory / 2).clamp(FREE_NODE_BYTES, MOST_NODE_BYTES);
        let branches = (budget.work / (20 * BRANCH)).clamp(FREE_BRANCHES, MOST_BRANCHES);
        let is_most = (bytes, branches) == (MOST_NODE_BYTES, MOST_BRANCHES);
        let size = Size::of(&Stacks::of(down_set), bytes as usize, branches as usize);
        let size = size.ok_or(if is_most { Unknown::PastLimit } else { FULL_SIZING })?;
        let stages =
            down_set.heights()[1..].iter().find(|&&height| height > 0).map_or(1, |x| x + 1);
        let (cap, threads) = (down_set.heights()[0], budget.threads.min(stages as usize));
        (size.counts[0] < MOST_RESTS)
            .then_some(Self { size, cap, threads })
            .ok_or(Unknown::PastLimit)
    }

    fn words(&self) -> usize {
        (self.cap as usize / 32 + 1).next_power_of_two()
    }

    fn work(&self) -> f64 {
        let rests = self.size.counts[0] as f64 * (REST + WORD * self.words() as f64);
        rests + RUN * self.size.runs + BRANCH as f64 * self.size.branches as f64
    }

    /// Those being settled, and the running sets of every stack but the one that is listed first.
    fn sets_per_thread(&self) -> u64 {
        self.size.counts[2] + self.size.counts[2..].iter().sum::<u64>()
    }

    fn bytes(&self) -> f64 {
        let (rests, shared) = (self.size.counts[0], self.size.counts[1]);
        let sets = shared as f64 + self.threads as f64 * self.sets_per_thread() as f64;
        let kept = if rests <= MOST_KEPT { 2.0 * rests as f64 } else { 0.0 };
        // Each height has a part to hand on, and a move to try in each stack.
        let per_height = 200.0 + 100.0 * (1 + self.size.counts.len()) as f64;
        let lists = per_height * f64::from(self.cap) + 10_000.0 * self.threads as f64;
        sets * 4.0 * self.words() as f64 + kept + lists + self.size.bytes() as f64
    }

    fn sweep(&self, down_set: &DownSet, has_table: bool, meter: &Meter) -> Result<Solved, Unknown> {
        let suffixes = Suffixes::new(&Stacks::of(down_set), &self.size);
        let (moves, keep) = (moves(&suffixes, down_set), Keep::table_if(has_table));
        let (findings, lost) = self.run(&suffixes, &moves, keep, meter)?;
        let table = |lost| Box::new(LostHeights { suffixes, cap: self.cap, lost }) as _;
        Ok(findings.into_solved(lost.map(table)))
    }

    fn run(
        &self,
        suffixes: &Suffixes,
        moves: &[Move],
        keep: Keep,
        meter: &Meter,
    ) -> Result<Swept<u16>, Unknown> {
        let sweep = match self.words() {
            1 => stage::sweep::<1>,
            2 => stage::sweep::<2>,
            4 => stage::sweep::<4>,
            8 => stage::sweep::<8>,
            16 => stage::sweep::<16>,
            32 => stage::sweep::<32>,
            _ => stage::sweep::<64>,
        };
        sweep(self, suffixes, moves, keep, meter)
    }
}

/// Every move but the poison, by the rest that it leaves.
fn moves(suffixes: &Suffixes, down_set: &DownSet) -> Vec<Move> {
    let mut left = Vec::with_capacity(down_set.cell_count());
    let cells = down_set.moves_to(|after| {
        left.push((suffixes.number(after.heights()), after.heights()[0]));
        true
    });
    let pairs = left.into_iter().zip(cells);
    let mut moves: Vec<_> = pairs.map(|((rest, first), cell)| Move { rest, first, cell }).collect();
    moves.sort_unstable_by_key(|tried| tried.rest);
    moves
}
