//! One stage of the [driver](crate::solver::sweep::driver).
//!
//! Call the two stacks that are listed first `x` and `y`. A stage is one height of `x`, and goes
//! through the heights of `y`. Neither lies above the other, so a move in `x` keeps `y`, and the
//! running sets of `x` fall into a separate part for each height of `y`.

use super::settle::{HeightSet, Settler, Stack, lost_height, record_all};
use super::suffixes::{Branch, Suffixes};
use super::{ManyPrimes, census};
use crate::Unknown;
use crate::solver::sweep::driver::{self, Channel, Findings, Keep, Swept};
use crate::solver::{Cell, Meter};

/// A move to try, and the position that it leaves.
pub struct Move {
    pub rest: u64,
    pub first: u32,
    pub cell: Cell,
}

/// Finds which of the `moves` win. They come by their rests, ascending. A table has the lost height
/// of the first stack for each rest, or 0.
pub fn sweep<const WORDS: usize>(
    plan: &ManyPrimes,
    suffixes: &Suffixes,
    moves: &[Move],
    keep: Keep,
    meter: &Meter,
) -> Result<Swept<u16>, Unknown> {
    assert!((plan.cap as usize) < 32 * WORDS);
    driver::run(&Sweep::<WORDS> { plan, suffixes, moves }, plan.threads, keep, meter)
}

type Part<const WORDS: usize> = Vec<HeightSet<WORDS>>;

impl<const WORDS: usize> driver::Savable for Part<WORDS> {
    fn words(&self) -> impl Iterator<Item = u32> {
        self.as_flattened().iter().copied()
    }

    fn from_words(words: Vec<u32>) -> Option<Self> {
        Some(words.as_chunks().0.to_vec())
    }
}

struct Sweep<'a, const WORDS: usize> {
    plan: &'a ManyPrimes,
    suffixes: &'a Suffixes,
    moves: &'a [Move],
}

impl<const WORDS: usize> driver::Sweep for Sweep<'_, WORDS> {
    /// A height of `x`.
    type Stage = usize;
    type Part = Part<WORDS>;
    type Worker = Vec<HeightSet<WORDS>>;
    type Entry = u16;

    fn stages(&self) -> impl Iterator<Item = (usize, u64)> + Send {
        self.suffixes
            .branches(self.suffixes.root)
            .iter()
            .map(|branch| branch.node.count)
            .enumerate()
    }

    fn worker(&self) -> Self::Worker {
        vec![[0; WORDS]; self.plan.sets_per_thread() as usize]
    }

    fn run_stage(
        &self,
        scratch: &mut Self::Worker,
        (x, channel): (usize, Channel<Part<WORDS>>),
        mut lost: Option<&mut [u16]>,
        findings: &mut Findings,
        meter: &Meter,
    ) -> Result<(), Unknown> {
        let (suffixes, cap) = (self.suffixes, self.plan.cap);
        let work_per_rest = self.plan.work() / suffixes.root.count as f64;
        let mut settler =
            Settler { suffixes, cap, meter, work_per_rest, unspent: 0, counts: findings.counts };
        let [before, own] = [x.saturating_sub(1), x].map(|x| suffixes.branches(suffixes.root)[x]);
        let widest = suffixes.widest(own.node).count as usize;
        let (sets, scratch) = scratch.split_at_mut(widest);
        let (running, scratch) = scratch.split_at_mut(widest);
        let mut stack = Stack { running, node: own.node, tallest: x as u32 };

        let pairs = suffixes.branches(before.node).iter().zip(suffixes.branches(own.node));
        let at_the_end = suffixes.branches(suffixes.widest(suffixes.root));
        for ((y, (old, new)), last) in (0..).zip(pairs).zip(at_the_end) {
            let mut part = match x {
                0 => vec![[0; WORDS]; last.node.count as usize],
                _ => channel.receive().ok_or(Unknown::Cancelled)?,
            };
            let count = new.node.count as usize;
            let (sets, running) = (&mut sets[..count], &mut part[..count]);
            suffixes.widen(running, old.node, new.node);
            sets.copy_from_slice(running);
            settler.grow(&mut stack, (y, new.node), sets, scratch)?;
            record_all(running, sets, x.cmp(&0));
            channel.hand_on(part);
            let rests = Branch { start: own.start + new.start, ..*new };
            findings.winning_moves.extend(winning(self.moves, rests, sets));
            if let Some(lost) = &mut lost {
                let lost = lost[new.range()].iter_mut().zip(&*sets);
                lost.for_each(|(lost, set)| *lost = lost_height(set));
            }
            if let Some(census) = &mut findings.census {
                census::add(census, suffixes, ([x as u32, y], new.node), sets);
            }
        }
        findings.counts = settler.counts;
        meter.spend(settler.unspent as f64 * work_per_rest)
    }
}

/// Those of the moves that leave one of these rests, with its lost height.
fn winning<const WORDS: usize>(
    moves: &[Move],
    rests: Branch,
    sets: &[HeightSet<WORDS>],
) -> impl Iterator<Item = Cell> {
    let from_here = &moves[moves.partition_point(|other| other.rest < rests.start)..];
    (from_here.iter())
        .take_while(move |tried| tried.rest - rests.start < rests.node.count)
        .filter(move |tried| {
            u32::from(lost_height(&sets[(tried.rest - rests.start) as usize])) == tried.first
        })
        .map(|tried| tried.cell.clone())
}
