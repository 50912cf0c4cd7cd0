//! The sweep for thin positions of three or more primes.
//!
//! ```text
//! 1   # # # # # # # ? ? ? ?      the first stack
//! q   r r r r r r r              the rest
//! r   r r r r r
//! qr  r r r
//! ```
//!
//! As with [two primes](super::sweep), at most one height of the first stack is lost with a given
//! rest: the least that no move rules out. Here the other stacks are only partly ordered, so
//! `tails` numbers the rests, `settle` finds that height for each, and `leg` is one thread's share.

mod leg;
mod settle;
mod table;
mod tails;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::sync::Arc;

use self::leg::Move;
use self::table::LostHeights;
use self::tails::Tails;
use super::meter::Meter;
use super::outline::Outline;
use super::relay::Findings;
use super::table::Solved;
use crate::{Estimate, Unknown};

/// The relay needs a stack after its two, and past these many another method costs less.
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

/// Whether the sweep is for positions of this kind.
pub fn suits(outline: &Outline) -> bool {
    let stacks = outline.heights().iter().filter(|&&height| height > 0).count();
    outline.lengths().len() > 2 && STACKS.contains(&stacks) && outline.heights()[0] <= MOST_HEIGHT
}

/// A sweep that has been sized.
pub struct Layout {
    tails: Tails,
    /// The full height of the first stack.
    cap: u32,
    threads: usize,
    /// It may be charged more than it needs.
    least_work: f64,
}

impl Layout {
    /// For an outline that it [`suits`]. There is none if sizing takes over `most_bytes`.
    pub fn new(
        outline: &Outline,
        threads: usize,
        least_work: u64,
        most_bytes: u64,
    ) -> Option<Self> {
        let tails = Tails::new(outline, most_bytes as usize)?;
        let threads = threads.min(tails.root.cap as usize + 1);
        Some(Self { tails, cap: outline.heights()[0], threads, least_work: least_work as f64 })
    }

    pub fn leaves_table(&self) -> bool {
        self.tails.root.count <= MOST_KEPT
    }

    pub fn estimate(&self) -> Option<Estimate> {
        (self.tails.root.count < MOST_RESTS).then(|| Estimate::new(self.work(), self.bytes()))
    }

    fn words(&self) -> usize {
        (self.cap as usize / 32 + 1).next_power_of_two()
    }

    fn work(&self) -> f64 {
        let rests = self.tails.root.count as f64 * (REST + WORD * self.words() as f64);
        (rests + RUN * self.tails.runs).max(self.least_work)
    }

    fn work_per_rest(&self) -> f64 {
        self.work() / self.tails.root.count as f64
    }

    /// Those being settled, and the running sets of every stack but the one that is listed first.
    fn sets_per_thread(&self) -> u64 {
        let tails = &self.tails;
        let settled = tails.widest(tails.widest(tails.root));
        let nodes = std::iter::successors(Some(settled), |&node| {
            (!node.is_last()).then(|| tails.widest(node))
        });
        settled.count + nodes.map(|node| node.count).sum::<u64>()
    }

    fn bytes(&self) -> f64 {
        let shared = self.tails.widest(self.tails.root).count as f64;
        let sets = shared + self.threads as f64 * self.sets_per_thread() as f64;
        let kept = if self.leaves_table() { 2.0 * self.tails.root.count as f64 } else { 0.0 };
        // Each height has a part to hand on, and a move to try in each stack.
        let per_height = 200.0 + 100.0 * (1 + self.tails.stacks.len()) as f64;
        let lists = per_height * f64::from(self.cap) + 10_000.0 * self.threads as f64;
        sets * 4.0 * self.words() as f64 + kept + lists + self.tails.bytes as f64
    }

    fn solve(
        self: &Arc<Self>,
        outline: &Outline,
        has_table: bool,
        meter: &Meter,
    ) -> Result<Solved, Unknown> {
        let mut lost = has_table.then(|| vec![Vec::new(); self.tails.root.cap as usize + 1]);
        let sweep = match self.words() {
            1 => leg::sweep::<1>,
            2 => leg::sweep::<2>,
            4 => leg::sweep::<4>,
            8 => leg::sweep::<8>,
            16 => leg::sweep::<16>,
            32 => leg::sweep::<32>,
            _ => leg::sweep::<64>,
        };
        let Findings { counts, winning_moves } =
            sweep(self, &self.moves(outline), lost.as_deref_mut(), meter)?;
        let table = lost.map(|lost| Box::new(LostHeights { layout: Arc::clone(self), lost }) as _);
        Ok(Solved { winning_moves, counts, values: None, table })
    }

    /// Every move but the poison, by the rest that it leaves.
    fn moves(&self, outline: &Outline) -> Vec<Move> {
        let mut left = Vec::with_capacity(outline.cell_count());
        let cells = outline.moves_to(|after| {
            left.push((self.tails.number(after.heights()), after.heights()[0]));
            true
        });
        let pairs = left.into_iter().zip(cells);
        let mut moves: Vec<_> =
            pairs.map(|((rest, first), cell)| Move { rest, first, cell }).collect();
        moves.sort_unstable_by_key(|tried| tried.rest);
        moves
    }
}

pub fn solve(outline: &Outline, layout: &Arc<Layout>, meter: &Meter) -> Result<Solved, Unknown> {
    layout.solve(outline, layout.leaves_table(), meter)
}
