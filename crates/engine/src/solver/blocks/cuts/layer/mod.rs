//! The layer cut, for any number of primes: cut a position at one layer across its first axis.
//!
//! ```text
//! layer 3   u            u  the upper half, which makes the columns
//! layer 2   u u
//! layer 1   # # #        #  the slice on the cut, which names the block
//! layer 0   l l l l l    l  the lower half, which makes the rows
//! ```
//!
//! Any upper half within the slice fits with any lower half around it. A move takes one cell of
//! the cross-section from its own layer and from all above. Above the cut, that changes only the
//! upper half. Below it, a cell outside the slice changes only the lower half. Each cell of the
//! slice is a crossing: the upper half loses the cell, and the lower half loses it down to any
//! layer, or not at all.
//!
//! Swapping axes that the down-set treats alike changes no outcome. So of the slices that such
//! swaps relate only the lowest has a block, and positions are swapped into it.

mod choice;
mod ranking;
mod walk;

use std::ops::Range;
use std::sync::Arc;

use self::choice::Choice;
use self::ranking::{Direction, Fillings, Ranking};
use self::walk::Walk;
use super::slices::Slices;
use super::{Block, BlockSize, Cut, CutOption, Moves, Place, Side};
use crate::bits;
use crate::solver::{DownSet, Vectors};

/// Neighbouring layers of a long board cost much the same, so only this many are sized.
const LAYERS_TRIED: usize = 16;
/// Each layer has lists with an entry for each slice. Keeping one costs as much as this many more.
const LIST_OVERHEAD: usize = 10;

pub struct LayerCut {
    slices: Arc<Slices>,
    layer: usize,
    /// How many of the slices' symmetries are used.
    group: usize,
    lower: Ranking,
    upper: Ranking,
    blocks: Vec<Block>,
    /// The slice of each block.
    cuts: Vec<u32>,
    /// For each slice that fits on the cut: its block, and the symmetry that takes it there.
    homes: Vec<(usize, usize)>,
}

impl LayerCut {
    /// The ways to cut a down-set across its first axis. `axis` only names them.
    pub fn options(down_set: &DownSet, axis: usize) -> Vec<CutOption> {
        let slices = Arc::new(Slices::new(down_set));
        let fillings = Arc::new(Fillings::new(&slices));
        let mut groups = vec![slices.symmetries().len(), 1];
        groups.dedup();
        let layers = slices.caps().len();
        let mut options = Vec::new();
        for group in groups {
            let copies = Arc::new(copies(&slices.symmetries()[..group]));
            for layer in (0..layers).step_by(layers.div_ceil(LAYERS_TRIED)) {
                let (slices, fillings) = (Arc::clone(&slices), Arc::clone(&fillings));
                let choice = Choice { slices, fillings, layer, group, copies: Arc::clone(&copies) };
                options.push(choice.option(axis));
            }
        }
        options
    }

    /// The memory that making the options and sizing one of them takes, for this many slices.
    pub fn sizing_bytes(down_set: &DownSet, slices: usize) -> f64 {
        let fillings = 16 * down_set.lengths()[0] as usize * (slices + LIST_OVERHEAD);
        // The list of covers, or else the blocks' sizes and costs.
        let passing = (4 * down_set.width() as usize + 64).max(2 * size_of::<BlockSize>());
        Slices::bytes_across(&down_set.lengths()[1..], down_set.heights(), slices)
            + (fillings + slices * passing) as f64
    }

    fn new(choice: &Choice) -> Self {
        let Choice { slices, fillings, copies, .. } = choice;
        let (layer, cuts) = (choice.layer, choice.cuts());
        let block = |&cut: &u32| {
            let [rows, columns] = choice.halves(cut).map(|halves| halves as usize);
            Block { rows, columns, copies: copies[cut as usize] }
        };
        Self {
            homes: choice.homes(&cuts),
            lower: Ranking::new(slices, fillings, layer, &cuts, Direction::Down),
            upper: Ranking::new(slices, fillings, layer, &cuts, Direction::Up),
            slices: Arc::clone(slices),
            layer,
            group: choice.group,
            blocks: cuts.iter().map(block).collect(),
            cuts,
        }
    }

    /// Each cell of a block's slice, with the block and the symmetry that taking it leads to.
    fn exits(&self, block: usize) -> impl Iterator<Item = (usize, (usize, usize))> {
        let cut = self.cuts[block];
        bits::ones(self.slices.cells(cut))
            .map(move |cell| (cell, self.homes[self.slices.after(cut)[cell] as usize]))
    }
}

/// For each slice, how many slices it stands for: 0 unless it is the lowest of its kind.
fn copies(symmetries: &[Vec<u32>]) -> Vec<u64> {
    let mut lowest = symmetries[0].clone();
    for symmetry in symmetries {
        lowest.iter_mut().zip(symmetry).for_each(|(lowest, &image)| *lowest = image.min(*lowest));
    }
    let mut copies = vec![0; lowest.len()];
    lowest.iter().for_each(|&lowest| copies[lowest as usize] += 1);
    copies
}

impl Cut for LayerCut {
    fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    fn crossings(&self, block: usize) -> Vec<usize> {
        self.exits(block).map(|(_, (target, _))| target).collect()
    }

    fn add_moves(&self, block: usize, side: Side, halves: Range<usize>, moves: &mut Moves) {
        let ranking = if side == Side::Row { &self.lower } else { &self.upper };
        let exits = self.exits(block).map(|(cell, (_, symmetry))| (cell, symmetry));
        let mut walk = Walk::new(&self.slices, ranking, self.cuts[block], exits);
        Vectors::best().run(
            #[inline(always)]
            || walk.add_moves(halves, moves),
        );
    }

    fn place(&self, down_set: &DownSet) -> Place {
        let layers = self.slices.layers_of(down_set);
        let (block, symmetry) = self.homes[layers[self.layer] as usize];
        let swapped = |&layer: &usize| self.slices.symmetries()[symmetry][layers[layer] as usize];
        let number = |ranking: &Ranking| {
            ranking.number(
                &std::iter::once(&self.layer)
                    .chain(&ranking.layers)
                    .map(swapped)
                    .collect::<Vec<_>>(),
            )
        };
        Place { block, row: number(&self.lower), column: number(&self.upper) }
    }

    fn copies(&self, block: usize) -> Vec<usize> {
        let image =
            |&symmetry: &usize| self.slices.symmetries()[symmetry][self.cuts[block] as usize];
        let mut copies: Vec<usize> = (0..self.group).collect();
        copies.sort_by_key(image);
        copies.dedup_by_key(|symmetry| image(symmetry));
        copies
    }

    fn add_heights(&self, block: usize, copy: usize, side: Side, half: usize, heights: &mut [u32]) {
        let (cut, is_row) = (self.cuts[block], side == Side::Row);
        let nest = if is_row { &self.lower } else { &self.upper }.read(cut, half as u32);
        for slice in is_row.then_some(cut).into_iter().chain(nest) {
            let swapped = self.slices.symmetries()[copy][slice as usize];
            self.slices.stacks(swapped).for_each(|stack| heights[stack] += 1);
        }
    }
}
