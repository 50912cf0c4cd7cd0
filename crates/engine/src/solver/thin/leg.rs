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
use crate::solver::relay::{self, Baton};

/// What was found for one height of `x`.
#[derive(Default)]
pub struct Found {
    pub counts: Counts,
    /// The lost height of the first stack, or 0: for every rest if a table is kept, and else for
    /// the wanted ones.
    pub lost: Vec<u16>,
}

/// The answers for each height of `x`. `wanted` has numbers of rests, ascending.
pub fn sweep<const WORDS: usize>(
    layout: &Layout,
    wanted: Option<&[u64]>,
    meter: &Meter,
) -> Result<Vec<Found>, Unknown> {
    assert!((layout.cap as usize) < 32 * WORDS);
    let mut found: Vec<Found> = (0..=layout.tails.root.cap).map(|_| Found::default()).collect();
    relay::run(
        found.iter_mut().enumerate(),
        layout.threads,
        || Worker::<WORDS>::new(layout, wanted, meter),
        |worker, (x, found), baton| worker.run_leg(x, &baton).map(|its| *found = its),
    )?;
    Ok(found)
}

type Part<const WORDS: usize> = Vec<Set<WORDS>>;

/// One thread's sets.
struct Worker<'a, const WORDS: usize> {
    wanted: Option<&'a [u64]>,
    settler: Settler<'a>,
    scratch: Vec<Set<WORDS>>,
}

impl<'a, const WORDS: usize> Worker<'a, WORDS> {
    fn new(layout: &'a Layout, wanted: Option<&'a [u64]>, meter: &'a Meter) -> Self {
        let settler = Settler {
            tails: &layout.tails,
            cap: layout.cap,
            meter,
            work_per_rest: layout.work_per_rest(),
            unspent: 0,
            counts: Counts::default(),
        };
        Self { wanted, settler, scratch: vec![[0; WORDS]; layout.sets_per_thread() as usize] }
    }

    fn run_leg(&mut self, x: usize, baton: &Baton<Part<WORDS>>) -> Result<Found, Unknown> {
        let tails = self.settler.tails;
        let [before, own] = [x.saturating_sub(1), x].map(|x| tails.branches(tails.root)[x]);
        let widest = tails.widest(own.node).count as usize;
        let (sets, scratch) = self.scratch.split_at_mut(widest);
        let (running, scratch) = scratch.split_at_mut(widest);
        let mut stack = Stack { running, node: own.node, tallest: x as u32 };
        let mut lost = Vec::with_capacity(self.wanted.map_or(own.node.count as usize, |_| 0));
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
            keep(self.wanted, Branch { start: own.start + new.start, ..*new }, sets, &mut lost);
        }
        Ok(Found { counts: std::mem::take(&mut self.settler.counts), lost })
    }
}

fn keep<const WORDS: usize>(
    wanted: Option<&[u64]>,
    rests: Branch,
    sets: &[Set<WORDS>],
    lost: &mut Vec<u16>,
) {
    let Some(wanted) = wanted else {
        return lost.extend(sets.iter().map(lost_height));
    };
    let from_here = &wanted[wanted.partition_point(|&rest| rest < rests.start)..];
    let places = from_here.iter().map(|rest| rest - rests.start);
    let places = places.take_while(|&place| place < rests.node.count);
    lost.extend(places.map(|place| lost_height(&sets[place as usize])));
}
