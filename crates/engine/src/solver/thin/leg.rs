//! One leg of the [relay](crate::solver::relay).
//!
//! Call the two stacks that are listed first `x` and `y`. A leg is one height of `x`, and goes
//! through the heights of `y`. Neither lies above the other, so a move in `x` keeps `y`, and the
//! running sets of `x` fall into a separate part for each height of `y`.

use super::Layout;
use super::settle::{Set, Settler, Stack, lost_height, record_all};
use super::tails::Branch;
use crate::Unknown;
use crate::solution::Counts;
use crate::solver::meter::Meter;
use crate::solver::outline::Cell;
use crate::solver::relay::{self, Baton, Findings, Relay};

/// A move to try, and the position that it leaves.
pub struct Move {
    pub rest: u64,
    pub first: u32,
    pub cell: Cell,
}

/// Finds which of the `moves` win. They come by their rests, ascending. A `table` gets a list for
/// each height of `x`, with the lost height of the first stack for each rest, or 0.
pub fn sweep<const WORDS: usize>(
    layout: &Layout,
    moves: &[Move],
    table: Option<&mut [Vec<u16>]>,
    meter: &Meter,
) -> Result<Findings, Unknown> {
    assert!((layout.cap as usize) < 32 * WORDS);
    let relay = Relay::new(layout.threads, table.is_some(), meter);
    let mut lists = table.into_iter().flatten();
    relay.run(
        (0..=layout.tails.root.cap as usize).map(|x| (x, lists.next())),
        || Worker::<WORDS>::new(layout, moves, meter),
        |worker, (x, list), baton, findings| worker.run_leg(x, list, &baton, findings),
    )
}

type Part<const WORDS: usize> = Vec<Set<WORDS>>;

impl<const WORDS: usize> relay::Part for Part<WORDS> {
    fn words(&self) -> impl Iterator<Item = u32> {
        self.as_flattened().iter().copied()
    }

    fn from_words(words: Vec<u32>) -> Option<Self> {
        Some(words.as_chunks().0.to_vec())
    }
}

/// One thread's sets.
struct Worker<'a, const WORDS: usize> {
    moves: &'a [Move],
    settler: Settler<'a>,
    scratch: Vec<Set<WORDS>>,
}

impl<'a, const WORDS: usize> Worker<'a, WORDS> {
    fn new(layout: &'a Layout, moves: &'a [Move], meter: &'a Meter) -> Self {
        let settler = Settler {
            tails: &layout.tails,
            cap: layout.cap,
            meter,
            work_per_rest: layout.work_per_rest(),
            unspent: 0,
            counts: Counts::default(),
        };
        Self { moves, settler, scratch: vec![[0; WORDS]; layout.sets_per_thread() as usize] }
    }

    fn run_leg(
        &mut self,
        x: usize,
        mut list: Option<&mut Vec<u16>>,
        baton: &Baton<Part<WORDS>>,
        findings: &mut Findings,
    ) -> Result<(), Unknown> {
        let tails = self.settler.tails;
        let [before, own] = [x.saturating_sub(1), x].map(|x| tails.branches(tails.root)[x]);
        let widest = tails.widest(own.node).count as usize;
        let (sets, scratch) = self.scratch.split_at_mut(widest);
        let (running, scratch) = scratch.split_at_mut(widest);
        let mut stack = Stack { running, node: own.node, tallest: x as u32 };
        list.iter_mut().for_each(|list| list.reserve_exact(own.node.count as usize));
        let pairs = tails.branches(before.node).iter().zip(tails.branches(own.node));
        let at_the_end = tails.branches(tails.widest(tails.root));
        for ((y, (old, new)), last) in (0..).zip(pairs).zip(at_the_end) {
            let mut part = match x {
                0 => vec![[0; WORDS]; last.node.count as usize],
                _ => baton.receive().ok_or(Unknown::Cancelled)?,
            };
            let count = new.node.count as usize;
            let (sets, running) = (&mut sets[..count], &mut part[..count]);
            tails.widen(running, old.node, new.node);
            sets.copy_from_slice(running);
            self.settler.grow(&mut stack, (y, new.node), sets, scratch)?;
            record_all(running, sets, x.cmp(&0));
            baton.hand_on(part);
            let rests = Branch { start: own.start + new.start, ..*new };
            findings.winning_moves.extend(winning(self.moves, rests, sets));
            list.iter_mut().for_each(|list| list.extend(sets.iter().map(lost_height)));
        }
        findings.count(std::mem::take(&mut self.settler.counts));
        Ok(())
    }
}

/// Those of the moves that leave one of these rests, with its lost height.
fn winning<const WORDS: usize>(
    moves: &[Move],
    rests: Branch,
    sets: &[Set<WORDS>],
) -> impl Iterator<Item = Cell> {
    let from_here = &moves[moves.partition_point(|other| other.rest < rests.start)..];
    (from_here.iter())
        .take_while(move |tried| tried.rest - rests.start < rests.node.count)
        .filter(move |tried| {
            u32::from(lost_height(&sets[(tried.rest - rests.start) as usize])) == tried.first
        })
        .map(|tried| tried.cell.clone())
}
