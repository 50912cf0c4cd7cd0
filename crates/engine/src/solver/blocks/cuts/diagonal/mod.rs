//! The diagonal cut, for many primes: take two that occur only once as a grid, with a slice of the
//! other axes in each square.
//!
//! ```text
//! near  a        a, b  the pair on the diagonal, which names the block
//! b     far      near  any slice that holds both, which makes the rows
//!                far   any slice within both, which makes the columns
//! ```
//!
//! A move takes one cell from its own square and from those beyond it. In the far square, that
//! changes only the column. In the near one, a cell outside the pair changes only the row. Every
//! other move takes a cell from `a`, from `b` or from both, and each of those is a crossing.
//!
//! Its slices span one axis fewer than the layer cut's: 7,581 of them on seven primes, and not
//! 7,828,354. Of the pairs that swaps of axes relate only the lowest has a block. Swapping the two
//! axes of the grid exchanges `a` and `b`, and so is one of those.

mod pairs;
mod size;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use self::pairs::{Pair, Pairs, Squares};
use super::subsets::{Subset, Subsets};
use super::{Block, Cut, Moves, Place, Side, grow};
use crate::solver::{DownSet, Vectors};

pub struct DiagonalCut {
    pairs: Arc<Pairs>,
    /// The pair of each block, and the reverse.
    kinds: Arc<[Pair]>,
    block_of: hashbrown::HashMap<Pair, u32, FxBuildHasher>,
    blocks: Vec<Block>,
    /// For each slice, the near slices that hold it and the far slices within it.
    nears: Subsets,
    fars: Subsets,
}

/// The moves that take one cell from one slice of the pair, or from both.
struct Crossing {
    cell: usize,
    leaves: Pair,
    /// Whether the near slice can keep the cell, and whether it can lose it.
    near_keeps: bool,
    near_loses: bool,
}

impl DiagonalCut {
    fn new(pairs: &Arc<Pairs>, kinds: &Arc<[Pair]>) -> Self {
        let slices = &pairs.slices;
        let is_far =
            |bound, far| slices.is_within(far, bound) && slices.is_within(far, pairs.caps.far);
        let mut cut = Self {
            pairs: Arc::clone(pairs),
            kinds: Arc::clone(kinds),
            block_of: kinds.iter().copied().zip(0..kinds.len() as u32).collect(),
            blocks: Vec::new(),
            nears: Subsets::for_each_slice(slices, |bound, near| slices.is_within(bound, near)),
            fars: Subsets::for_each_slice(slices, is_far),
        };
        let block = |&pair: &Pair| Block {
            rows: cut.halves(pair, Side::Row).len(),
            columns: cut.halves(pair, Side::Column).len(),
            copies: pairs.copies(pair) as u64,
        };
        cut.blocks = kinds.iter().map(block).collect();
        cut
    }

    /// The slices that make a pair's rows, or its columns.
    fn halves(&self, [a, b]: Pair, side: Side) -> Subset<'_> {
        match side {
            Side::Row => self.nears.get(self.pairs.slices.union(a, b) as usize),
            Side::Column => self.fars.get(self.pairs.slices.intersection(a, b) as usize),
        }
    }

    fn crossings_from(&self, [a, b]: Pair) -> Vec<Crossing> {
        let slices = &self.pairs.slices;
        let mut crossings = Vec::with_capacity(3 * slices.no_cell());
        for cell in 0..slices.no_cell() {
            let [less_a, less_b] = [a, b].map(|slice| slices.after(slice)[cell]);
            let mut add = |leaves, near_keeps, near_loses| {
                crossings.push(Crossing { cell, leaves, near_keeps, near_loses });
            };
            if less_a != a && less_b != b {
                add([less_a, b], true, false);
                add([a, less_b], true, false);
                add([less_a, less_b], false, true);
            } else if less_a != a || less_b != b {
                add([less_a, less_b], true, true);
            }
        }
        crossings
    }

    #[inline(always)]
    fn add_inside(&self, pair: Pair, side: Side, halves: &[u32], moves: &mut Moves) {
        let (slices, ranking) = (&self.pairs.slices, self.halves(pair, side));
        let bound = if side == Side::Row { slices.union(pair[0], pair[1]) } else { 0 };
        for &half in halves {
            let after = slices.after(half);
            for cell in slices.cells_outside(half, bound) {
                moves.inside.push(ranking.number(after[cell]));
            }
            moves.end_half();
        }
    }

    #[inline(always)]
    fn add_across(&self, crossing: &Crossing, side: Side, halves: &[u32], across: &mut Vec<u32>) {
        let (target, symmetry) = self.pairs.lowest(crossing.leaves);
        let (ranking, map) = (self.halves(target, side), self.pairs.map(symmetry));
        let keeps = side == Side::Row && crossing.near_keeps;
        let loses = side == Side::Column || crossing.near_loses;
        let fan = usize::from(keeps) + usize::from(loses);
        let (after, stride) = self.pairs.slices.after_cell(crossing.cell);
        for (numbers, &half) in grow(across, fan * halves.len()).chunks_exact_mut(fan).zip(halves) {
            if keeps {
                numbers[0] = ranking.number(map[half as usize]);
            }
            if loses {
                numbers[fan - 1] = ranking.number(map[after[half as usize * stride] as usize]);
            }
        }
    }

    /// Adds a slice to the heights of the stacks in one row of the grid.
    fn add_slice(&self, slice: u32, grid_row: usize, heights: &mut [u32]) {
        self.pairs.slices.stacks(slice).for_each(|stack| heights[2 * stack + grid_row] += 1);
    }
}

impl Cut for DiagonalCut {
    fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    fn crossings(&self, block: usize) -> Vec<usize> {
        let target = |crossing: Crossing| self.block_of[&self.pairs.lowest(crossing.leaves).0];
        self.crossings_from(self.kinds[block]).into_iter().map(|c| target(c) as usize).collect()
    }

    fn add_moves(&self, block: usize, side: Side, halves: Range<usize>, moves: &mut Moves) {
        let pair = self.kinds[block];
        let mut slices = Vec::new();
        self.halves(pair, side).add_members(halves.start, halves.len(), &mut slices);
        Vectors::best().run(
            #[inline(always)]
            || {
                self.add_inside(pair, side, &slices, moves);
                for (crossing, across) in self.crossings_from(pair).iter().zip(&mut moves.across) {
                    self.add_across(crossing, side, &slices, across);
                }
            },
        );
    }

    fn place(&self, down_set: &DownSet) -> Place {
        let Squares { near, pair, far } = Squares::of(down_set, &self.pairs.slices);
        let (pair, symmetry) = self.pairs.lowest(pair);
        let [row, column] = [(Side::Row, near), (Side::Column, far)].map(|(side, slice)| {
            self.halves(pair, side).number(self.pairs.map(symmetry)[slice as usize]) as usize
        });
        Place { block: self.block_of[&pair] as usize, row, column }
    }

    fn copies(&self, block: usize) -> Vec<usize> {
        let image = |&symmetry: &usize| self.pairs.image(self.kinds[block], symmetry);
        let mut copies: Vec<usize> = (0..self.pairs.symmetries()).collect();
        copies.sort_by_key(image);
        copies.dedup_by_key(|symmetry| image(symmetry));
        copies
    }

    fn add_heights(&self, block: usize, copy: usize, side: Side, half: usize, heights: &mut [u32]) {
        let pair = self.kinds[block];
        let slice = self.halves(pair, side).member(half);
        let slice = self.pairs.map(copy)[slice as usize];
        if side == Side::Column {
            return self.add_slice(slice, 1, heights);
        }
        let [a, b] = self.pairs.image(pair, copy);
        self.add_slice(slice, 0, heights);
        self.add_slice(a, 0, heights);
        self.add_slice(b, 1, heights);
    }
}
