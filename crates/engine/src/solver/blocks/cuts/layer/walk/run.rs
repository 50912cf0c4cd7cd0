//! Halves that differ only in their last layer form a *run*, and are listed in one plain loop.

use std::ops::Range;

use super::{PLAIN, Step, Track, Walk};
use crate::solver::blocks::cuts::layer::ranking::Direction;
use crate::solver::blocks::cuts::subsets::Subset;
use crate::solver::blocks::cuts::{Moves, grow};

/// A track before the last layer.
#[derive(Clone, Copy)]
pub struct End<'a> {
    sum: u32,
    last: Subset<'a>,
}

impl End<'_> {
    /// The sum along the track, with this last slice.
    #[inline(always)]
    fn with(self, slice: u32) -> u32 {
        self.sum.wrapping_add(self.last.number(slice))
    }
}

impl Walk<'_> {
    /// Appends the moves of those `halves` that are in the run after this level. Gives how many.
    #[inline(always)]
    pub(super) fn add_run(
        &mut self,
        level: usize,
        halves: Range<usize>,
        moves: &mut Moves,
    ) -> usize {
        let (ranking, Step { sum, fork, .. }) = (self.ranking, self.plain(level));
        self.run.clear();
        ranking.last(fork).add_members(halves.start - sum as usize, halves.len(), &mut self.run);
        let near = &self.steps[level * self.tracks.len()..][..self.tracks.len()];
        self.ends.clear();
        self.ends
            .extend(near.iter().map(|step| End { sum: step.sum, last: ranking.last(step.fork) }));
        if ranking.direction == Direction::Up {
            self.add_inside_up(level, moves);
            self.add_across_up(moves);
        } else {
            self.add_inside_down(level, halves.start as u32, moves);
            self.add_across_down(level, moves);
        }
        self.run.len()
    }

    /// A move takes a cell from some earlier layer on, or from the last alone.
    #[inline(always)]
    fn add_inside_up(&self, level: usize, moves: &mut Moves) {
        let (slices, ends, tracks) = (self.slices, &self.ends[..], &self.tracks[..]);
        let plain = ends[PLAIN];
        for &slice in &self.run {
            let after = slices.after(slice);
            let numbers = moves.add_half(self.levels[level].switches + slices.size(slice));
            let (earlier, last) = numbers.split_at_mut(self.levels[level].switches);
            for (number, &(constant, track)) in earlier.iter_mut().zip(&self.switches) {
                *number = constant.wrapping_add(ends[track].with(after[tracks[track].cell]));
            }
            for (number, cell) in last.iter_mut().zip(slices.cells_outside(slice, 0)) {
                *number = plain.with(after[cell]);
            }
        }
    }

    #[inline(always)]
    fn add_across_up(&self, moves: &mut Moves) {
        for (across, &(without, _)) in moves.across.iter_mut().zip(&self.crossings) {
            let (Track { cell, symmetry }, losing) = (self.tracks[without], self.ends[without]);
            let (after, stride) = self.slices.after_cell(cell);
            for (number, &slice) in grow(across, self.run.len()).iter_mut().zip(&self.run) {
                *number = losing.with(symmetry[after[slice as usize * stride] as usize]);
            }
        }
    }

    /// A move takes a cell outside the cut, down to some earlier layer, the next to last, or the last.
    #[inline(always)]
    fn add_inside_down(&self, level: usize, first: u32, moves: &mut Moves) {
        let (slices, ends, without) = (self.slices, &self.ends[..], &self.without[..]);
        let [cut, near] = [0, level].map(|level| self.plain(level).slice);
        let (switches, cut_size) = (self.switches.len(), slices.size(cut));
        let near_size = slices.size(near) - cut_size;
        for (half, &slice) in (first..).zip(&self.run) {
            let numbers = moves.add_half(switches + near_size + slices.size(slice) - cut_size);
            let (earlier, rest) = numbers.split_at_mut(switches);
            let (next_to_last, last) = rest.split_at_mut(near_size);
            for (number, &(constant, _)) in earlier.iter_mut().zip(&self.switches) {
                *number = constant.wrapping_add(half);
            }
            let cells = slices.cells_outside(near, cut);
            for (number, cell) in next_to_last.iter_mut().zip(cells) {
                *number = ends[without[cell]].with(slice);
            }
            let (after, cells) = (slices.after(slice), slices.cells_outside(slice, cut));
            for (number, cell) in last.iter_mut().zip(cells) {
                *number = ends[without[cell]].with(after[cell]);
            }
        }
    }

    /// A crossing takes its cell from every layer, or leaves it from some depth on.
    #[inline(always)]
    fn add_across_down(&self, level: usize, moves: &mut Moves) {
        let (fan, constants) = (level + 2, self.crossing_switches.chunks_exact(level + 1));
        for ((across, &(without, with)), constants) in
            moves.across.iter_mut().zip(&self.crossings).zip(constants)
        {
            let Track { cell, symmetry } = self.tracks[without];
            let (losing, keeping) = (self.ends[without], self.ends[with]);
            let (after, stride) = self.slices.after_cell(cell);
            let all = grow(across, fan * self.run.len());
            for (numbers, &slice) in all.chunks_exact_mut(fan).zip(&self.run) {
                let whole = symmetry[slice as usize];
                numbers[0] = losing.with(symmetry[after[slice as usize * stride] as usize]);
                numbers[1] = losing.with(whole);
                match &mut numbers[2..] {
                    [] => {}
                    [only] => *only = constants[0].wrapping_add(keeping.with(whole)),
                    several => {
                        let kept = keeping.with(whole);
                        for (number, constant) in several.iter_mut().zip(constants) {
                            *number = constant.wrapping_add(kept);
                        }
                    }
                }
            }
        }
    }
}
