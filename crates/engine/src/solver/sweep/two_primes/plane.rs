//! Finding the lost positions in one window, for the rests that differ only in their last two rows.
//! Most of the time goes here.
//!
//! Few of a run's rests have their lost length in any one window. So the sets of 32 rests are
//! tested at once, with vector instructions, and only those with a length left are looked at.

use std::ops::Range;

use super::floors::Floors;
use super::window::{DEAD, GROUP, LengthSet};
use crate::solver::Vectors;

/// A lost position: the place of its rest in the plane, and its first row.
#[derive(Clone, Copy, Default)]
pub struct Lost {
    pub place: u32,
    pub length: LengthSet,
}

/// One window's pass over some rests.
pub struct Pass<'a> {
    /// A bit for each rest that is *open*: alive, with no lost length in the windows so far.
    /// Each run starts a new word.
    pub open: &'a mut [u32],
    /// Whether this is their first window, so that `open` is still to be filled in.
    pub is_first: bool,
    pub too_short: LengthSet,
    /// Room for what is found.
    pub lost: &'a mut [Lost],
    pub tally: Tally,
    pub vectors: Vectors,
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// The words of `open` that have been passed.
    pub groups: usize,
    pub rests: usize,
    pub lost: usize,
    /// Whether any rest stayed open.
    pub open: u32,
}

impl<'a> Pass<'a> {
    /// Settles a run for each of the `lengths` of the last row but one, whose sets are `running`.
    /// `above` has the lengths that moves in higher rows rule out.
    #[inline(always)]
    pub fn settle_plane(
        &mut self,
        above: &[LengthSet],
        running: &mut [LengthSet],
        lengths: Range<u32>,
        last_cap: u32,
    ) {
        for length in lengths {
            if length <= last_cap {
                let new = length as usize;
                running[new] = if new == 0 { 0 } else { running[new - 1] };
            }
            let count = length.min(last_cap) as usize + 1;
            let (open, first) = self.start_run(count, count.div_ceil(GROUP));
            let (above, running) = (groups(&above[first..]), running.as_chunks_mut().0);
            let (above, running) = (&above[..open.len()], &mut running[..open.len()]);
            let mut own = self.too_short;
            for (group, open) in open.iter_mut().enumerate() {
                if self.is_first {
                    *open = self.alive(&above[group], count - group * GROUP);
                }
                if *open != 0 {
                    let place = first + group * GROUP;
                    self.settle_group(&above[group], &mut running[group], open, &mut own, place);
                    self.tally.open |= *open;
                }
            }
        }
    }

    /// With three rows, the `count` rests of a second row are one run, and its sets the only ones.
    #[inline(always)]
    pub fn settle_lone_run(&mut self, sets: &mut [LengthSet], floors: &Floors, count: usize) {
        let (open, _) = self.start_run(count, Floors::words_for(count));
        let sets = sets.as_chunks_mut().0;
        if self.is_first {
            open.fill(0);
            for (group, open) in open[..count.div_ceil(GROUP)].iter_mut().enumerate() {
                *open = self.alive(&sets[group], count - group * GROUP);
            }
        }
        let mut own = self.too_short;
        let spans = open.as_chunks_mut::<GROUP>().0.iter_mut().zip(floors.spans());
        for (span, (open, floors)) in spans.enumerate() {
            let settled = std::array::from_fn(|at| !open[at]);
            let mut unsettled = self.vectors.with_room(&settled, &settled, 0);
            let mut to_test = unsettled & self.vectors.with_room(floors, floors, own);
            while to_test != 0 {
                let at = to_test.trailing_zeros() as usize;
                let (group, before) = (span * GROUP + at, own);
                let mut rests = open[at];
                self.settle_group(
                    &[0; GROUP],
                    &mut sets[group],
                    &mut rests,
                    &mut own,
                    group * GROUP,
                );
                to_test &= to_test - 1;
                if own != before {
                    open[at] = rests;
                    unsettled ^= u32::from(rests == 0) << at;
                    to_test &= self.vectors.with_room(floors, floors, own);
                }
            }
            self.tally.open |= unsettled;
        }
    }

    /// The words of `open` for the next run, and the place of its first rest.
    #[inline(always)]
    fn start_run(&mut self, count: usize, words: usize) -> (&'a mut [u32], usize) {
        let open = self.open.split_off_mut(..words).expect("every run has words");
        self.tally.groups += open.len();
        self.tally.rests += count;
        (open, self.tally.rests - count)
    }

    /// A bit for each of the first `count` rests that is not dead.
    #[inline(always)]
    fn alive(&self, sets: &[LengthSet; GROUP], count: usize) -> u32 {
        u32::MAX >> GROUP.saturating_sub(count) & self.vectors.with_room(sets, sets, !DEAD)
    }

    /// `own` is the last row's one running set, and `place` that of the group's first rest.
    #[inline(always)]
    fn settle_group(
        &mut self,
        above: &[LengthSet; GROUP],
        running: &mut [LengthSet; GROUP],
        open: &mut u32,
        own: &mut LengthSet,
        place: usize,
    ) {
        let mut with_room = *open & self.vectors.with_room(running, above, *own);
        while with_room != 0 {
            let rest = with_room.trailing_zeros() as usize;
            let free = !(running[rest] | above[rest] | *own);
            let length = free & free.wrapping_neg();
            (*own, *open) = (*own | length, *open ^ u32::from(length != 0) << rest);
            running[rest] |= length;
            self.lost[self.tally.lost] = Lost { place: (place + rest) as u32, length };
            self.tally.lost += usize::from(length != 0);
            with_room &= with_room - 1;
        }
    }
}

#[inline(always)]
fn groups(sets: &[LengthSet]) -> &[[LengthSet; GROUP]] {
    sets.as_chunks().0
}
