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
//! Swapping axes that the outline treats alike changes no outcome. So of the slices that such
//! swaps relate only the lowest has a block, and positions are swapped into it.

use std::ops::Range;
use std::sync::Arc;

use super::nests::{Direction, Fillings, Nests};
use super::slices::Slices;
use super::{Block, BlockSketch, Cut, Moves, Place, Side, SideSketch, Sketch};
use crate::bits;
use crate::solver::outline::Outline;
use crate::solver::vector::Vectors;

/// Neighbouring layers of a long board cost much the same, so only this many are sized.
const LAYERS_TRIED: usize = 16;

pub struct LayerCut {
    slices: Arc<Slices>,
    layer: usize,
    lower: Nests,
    upper: Nests,
    blocks: Vec<Block>,
    /// The slice of each block.
    cuts: Vec<u32>,
    /// For each slice that fits on the cut: its block, and the symmetry that takes it there.
    homes: Vec<(usize, usize)>,
}

impl LayerCut {
    /// The ways to cut an outline across its first axis. `axis` only names them.
    pub fn sketches(outline: &Outline, axis: usize) -> Vec<Sketch> {
        let slices = Arc::new(Slices::new(outline));
        let fillings = Arc::new(Fillings::new(&slices));
        let mut groups = vec![slices.symmetries().len(), 1];
        groups.dedup();
        let layers = slices.caps().len();
        let mut sketches = Vec::new();
        for group in groups {
            let copies = Arc::new(copies(&slices.symmetries()[..group]));
            for layer in (0..layers).step_by(layers.div_ceil(LAYERS_TRIED)) {
                let (blocks, setup_work, setup_bytes) = size(&slices, &fillings, layer, &copies);
                let with = if group > 1 { " with symmetry" } else { "" };
                let (slices, fillings) = (Arc::clone(&slices), Arc::clone(&fillings));
                sketches.push(Sketch {
                    name: format!("layer cut at {layer} on axis {axis}{with}"),
                    symmetric: group > 1,
                    blocks,
                    setup_work,
                    setup_bytes,
                    build: Arc::new(move || Box::new(Self::new(&slices, &fillings, layer, group))),
                });
            }
        }
        sketches.retain(Sketch::is_buildable);
        sketches
    }

    fn new(slices: &Arc<Slices>, fillings: &Arc<Fillings>, layer: usize, group: usize) -> Self {
        let symmetries = &slices.symmetries()[..group];
        let copies = copies(symmetries);
        let cuts = cuts(slices, layer, &copies);
        let mut block_of = vec![0; slices.len()];
        let mut blocks = Vec::new();
        for &cut in &cuts {
            let [rows, columns] =
                fillings.ways.each_ref().map(|ways| ways[layer][cut as usize] as usize);
            block_of[cut as usize] = blocks.len();
            blocks.push(Block { rows, columns, copies: copies[cut as usize] });
        }
        let home = |slice: usize| {
            let symmetry =
                (0..group).min_by_key(|&symmetry| symmetries[symmetry][slice]).unwrap_or(0);
            (block_of[symmetries[symmetry][slice] as usize], symmetry)
        };
        Self {
            homes: (0..slices.len()).map(home).collect(),
            lower: Nests::new(slices, fillings, layer, Direction::Down),
            upper: Nests::new(slices, fillings, layer, Direction::Up),
            slices: Arc::clone(slices),
            layer,
            blocks,
            cuts,
        }
    }

    /// Each cell of a block's slice, with the block and the symmetry that taking it leads to.
    fn exits(&self, block: usize) -> impl Iterator<Item = (usize, usize, &[u32])> {
        let cut = self.cuts[block];
        bits::ones(self.slices.cells(cut)).map(move |cell| {
            let (target, symmetry) = self.homes[self.slices.after(cut, cell) as usize];
            (cell, target, &self.slices.symmetries()[symmetry][..])
        })
    }

    /// Appends the halves left by taking a cell from `nest[from]` and all beyond, for each `from`.
    #[inline(always)]
    fn take_upward(&self, nest: &[u32], terms: &[u32], cell: usize, out: &mut Vec<u32>) {
        let mut number: u32 = terms.iter().sum();
        let mut beyond = None;
        for depth in (0..terms.len()).rev() {
            let after = self.slices.after(nest[depth + 1], cell);
            if after != nest[depth + 1] {
                if let Some((slice, old)) = beyond {
                    number = number - old + self.upper.term(depth + 1, after, slice);
                }
                let term = self.upper.term(depth, nest[depth], after);
                number = number - terms[depth] + term;
                out.push(number);
                beyond = Some((after, term));
            } else {
                beyond = Some((after, terms[depth]));
            }
        }
    }

    /// Appends the halves left by taking a cell from the cut down to each layer that has it.
    /// Slices are then swapped by `swap`, and `terms` are those of the swapped `nest`.
    #[inline(always)]
    fn take_downward(
        &self,
        nest: &[u32],
        terms: &[u32],
        cell: usize,
        swap: &[u32],
        out: &mut Vec<u32>,
    ) {
        let (mut near, mut far) = (0, terms.iter().fold(0u32, |sum, &term| sum.wrapping_add(term)));
        let mut before = 0;
        for (depth, &slice) in nest.iter().enumerate() {
            let after = self.slices.after(slice, cell);
            let swapped = swap[after as usize];
            if depth > 0 {
                near += if after == slice {
                    terms[depth - 1]
                } else {
                    self.lower.term(depth - 1, before, swapped)
                };
            }
            far = far.wrapping_sub(terms.get(depth).copied().unwrap_or(0));
            if after != slice {
                let next = nest
                    .get(depth + 1)
                    .map(|&next| self.lower.term(depth, swapped, swap[next as usize]));
                out.push(near + next.unwrap_or(0) + far);
            }
            before = swapped;
        }
    }

    #[inline(always)]
    fn add_columns(&self, block: usize, columns: Range<usize>, moves: &mut Moves) {
        let exits: Vec<_> = self.exits(block).collect();
        let mut nest = vec![self.cuts[block]; self.upper.layers().len() + 1];
        let mut terms = vec![0; nest.len() - 1];
        for column in columns {
            self.upper.read(column as u32, &mut nest);
            write_terms(&self.upper, &nest, &self.slices.symmetries()[0], &mut terms);
            for cell in
                nest.get(1).into_iter().flat_map(|&nearest| bits::ones(self.slices.cells(nearest)))
            {
                self.take_upward(&nest, &terms, cell, &mut moves.inside);
            }
            for (&(cell, _, swap), across) in exits.iter().zip(&mut moves.across) {
                let after = nest.iter().map(|&slice| swap[self.slices.after(slice, cell) as usize]);
                across.push(self.upper.number(after));
            }
            moves.end_half();
        }
    }

    #[inline(always)]
    fn add_rows(&self, block: usize, rows: Range<usize>, moves: &mut Moves) {
        let exits: Vec<_> = self.exits(block).collect();
        let (cut, unswapped) = (self.cuts[block], &self.slices.symmetries()[0]);
        let mut nest = vec![cut; self.layer + 1];
        let mut terms = vec![0; self.layer];
        for row in rows {
            self.lower.read(row as u32, &mut nest);
            write_terms(&self.lower, &nest, unswapped, &mut terms);
            let bottom = bits::ones(self.slices.cells(nest[self.layer]));
            for cell in bottom.filter(|&cell| !bits::has(self.slices.cells(cut), cell)) {
                self.take_downward(&nest, &terms, cell, unswapped, &mut moves.inside);
            }
            let mut swapped_by = unswapped.as_ptr();
            for (&(cell, _, swap), across) in exits.iter().zip(&mut moves.across) {
                if std::mem::replace(&mut swapped_by, swap.as_ptr()) != swap.as_ptr() {
                    write_terms(&self.lower, &nest, swap, &mut terms);
                }
                self.take_downward(&nest, &terms, cell, swap, across);
            }
            moves.end_half();
        }
    }
}

#[inline(always)]
fn write_terms(nests: &Nests, nest: &[u32], swap: &[u32], terms: &mut [u32]) {
    for (depth, term) in terms.iter_mut().enumerate() {
        *term = nests.term(depth, swap[nest[depth] as usize], swap[nest[depth + 1] as usize]);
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

/// The slices that have blocks, smallest first. Those of one size can be sieved side by side.
fn cuts(slices: &Slices, layer: usize, copies: &[u64]) -> Vec<u32> {
    let has_block =
        |&slice: &u32| copies[slice as usize] > 0 && slices.is_within(slice, slices.caps()[layer]);
    let mut cuts: Vec<u32> = (0..slices.len() as u32).filter(has_block).collect();
    cuts.sort_by_cached_key(|&cut| slices.size(cut));
    cuts
}

/// The blocks of a cut, then the work and the bytes of its tables.
fn size(
    slices: &Slices,
    fillings: &Fillings,
    layer: usize,
    copies: &[u64],
) -> (Vec<BlockSketch>, f64, f64) {
    let caps = slices.caps();
    let cells = |caps: &[u32]| caps.iter().map(|&cap| slices.size(cap) as f64).sum::<f64>();
    let (below, above) = (cells(&caps[..layer]), cells(&caps[layer + 1..]));
    let (depth, height) = (layer as f64, (caps.len() - 1 - layer) as f64);
    let block = |cut: u32| {
        let size = slices.size(cut) as f64;
        let [rows, columns] = fillings.ways.each_ref().map(|ways| ways[layer][cut as usize]);
        let side = |halves, inside: f64, across: f64, layers: f64| SideSketch {
            halves,
            inside,
            across,
            listing: 20.0 + 12.0 * layers + 5.0 * inside + 3.0 * size * (1.0 + layers),
        };
        BlockSketch {
            rows: side(rows, (below - depth * size) / 2.0, size * (depth + 1.0), depth),
            columns: side(columns, above.min(height * size) / 2.0, size, height),
            crossings: size,
            copies: copies[cut as usize] as f64,
        }
    };
    let blocks: Vec<BlockSketch> = cuts(slices, layer, copies).into_iter().map(block).collect();

    let fitting =
        |layer: usize| fillings.ways[0][layer].iter().filter(|&&ways| ways > 0.0).count() as f64;
    let (mut followed, mut choices) = (0.0, 0.0);
    for next in (0..caps.len()).filter(|&next| next != layer) {
        let before = if next < layer { next + 1 } else { next - 1 };
        let used = if before == layer { blocks.len() as f64 / fitting(layer) } else { 1.0 };
        followed += used * fitting(before);
        choices += used * fillings.pairs[next.max(before)];
    }
    let (per_followed, per_choice) = Nests::bytes_each(slices);
    let counts = (64 * caps.len() * slices.len()) as f64;
    let bytes = slices.bytes() + counts + followed * per_followed + choices * per_choice;
    (blocks, followed * (100.0 + slices.len() as f64) + 3.0 * choices, bytes)
}

impl Cut for LayerCut {
    fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    fn crossings(&self, block: usize) -> Vec<usize> {
        self.exits(block).map(|(_, target, _)| target).collect()
    }

    fn add_moves(&self, block: usize, side: Side, halves: Range<usize>, moves: &mut Moves) {
        // Processors with wide vectors also count bits in one instruction, which each term needs.
        Vectors::best().run(
            #[inline(always)]
            || match side {
                Side::Row => self.add_rows(block, halves, moves),
                Side::Column => self.add_columns(block, halves, moves),
            },
        );
    }

    fn place(&self, outline: &Outline) -> Place {
        let layers = self.slices.layers_of(outline);
        let (block, symmetry) = self.homes[layers[self.layer] as usize];
        let number = |nests: &Nests| {
            let layers =
                std::iter::once(&self.layer).chain(nests.layers()).map(|&layer| layers[layer]);
            nests.number(layers.map(|slice| self.slices.symmetries()[symmetry][slice as usize]))
                as usize
        };
        Place { block, row: number(&self.lower), column: number(&self.upper) }
    }
}
