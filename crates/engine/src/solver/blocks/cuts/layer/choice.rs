//! One choice of layer and symmetries for a layer cut, and the size of what it gives.

use std::sync::Arc;

use super::ranking::{self, Direction, Fillings};
use super::{LIST_OVERHEAD, LayerCut};
use crate::bits;
use crate::solver::blocks::cuts::slices::Slices;
use crate::solver::blocks::cuts::subsets::Subsets;
use crate::solver::blocks::cuts::{BlockSize, CutOption, CutSize, SideSize};
use crate::solver::plan::{CutPlace, CutSpec};

#[derive(Clone)]
pub struct Choice {
    pub slices: Arc<Slices>,
    pub fillings: Arc<Fillings>,
    pub layer: usize,
    /// How many of the slices' symmetries are used.
    pub group: usize,
    /// For each slice, how many it stands for under those.
    pub copies: Arc<Vec<u64>>,
}

impl Choice {
    pub fn option(self, axis: usize) -> CutOption {
        let place = CutPlace::Layer { layer: self.layer, axis };
        CutOption {
            spec: CutSpec { place, symmetric: self.group > 1, turned: false },
            size: Arc::new(move || self.size()),
        }
    }

    /// The slices that have blocks, smallest first. Those of one size can be sieved side by side.
    pub fn cuts(&self) -> Vec<u32> {
        let (slices, cap) = (&self.slices, self.slices.caps()[self.layer]);
        let has_block =
            |&slice: &u32| self.copies[slice as usize] > 0 && slices.is_within(slice, cap);
        let mut cuts: Vec<u32> = (0..slices.len() as u32).filter(has_block).collect();
        cuts.sort_by_cached_key(|&cut| slices.size(cut));
        cuts
    }

    /// The rows and the columns of a slice's block.
    pub fn halves(&self, cut: u32) -> [f64; 2] {
        self.fillings.ways.each_ref().map(|ways| ways[self.layer][cut as usize])
    }

    /// For each slice that fits on the cut: its block, and the symmetry that takes it there.
    pub fn homes(&self, cuts: &[u32]) -> Vec<(usize, usize)> {
        let symmetries = &self.slices.symmetries()[..self.group];
        let mut block_of = vec![0; self.slices.len()];
        cuts.iter().enumerate().for_each(|(block, &cut)| block_of[cut as usize] = block);
        let home = |slice: usize| {
            let images = symmetries.iter().map(|symmetry| symmetry[slice]);
            let (lowest, symmetry) = images.zip(0..).min().expect("one changes nothing");
            (block_of[lowest as usize], symmetry)
        };
        (0..self.slices.len()).map(home).collect()
    }

    fn size(&self) -> CutSize {
        let cuts = self.cuts();
        let (setup_work, ranking_bytes) = self.ranking_cost(&cuts);
        let per_slice = 32 * self.slices.caps().len() * (self.slices.len() + LIST_OVERHEAD);
        let per_block = 2 * size_of::<BlockSize>() * cuts.len();
        let (below, above) = self.slices.caps().split_at(self.layer);
        let cells = [below, &above[1..]].map(|caps| self.cells_in(caps));
        let (to_build, to_read) = (self.clone(), self.clone());
        CutSize {
            blocks: cuts.iter().map(|&cut| self.block(cut, cells)).collect(),
            setup_work,
            setup_bytes: self.slices.bytes() + (per_slice + per_block) as f64 + ranking_bytes,
            build: Arc::new(move || Box::new(LayerCut::new(&to_build))),
            last_readers: Some(Arc::new(move || to_read.last_readers())),
        }
    }

    fn cells_in(&self, slices: &[u32]) -> f64 {
        slices.iter().map(|&slice| self.slices.size(slice) as f64).sum()
    }

    /// The down-set has this many cells below the cut, and above it.
    fn block(&self, cut: u32, [below, above]: [f64; 2]) -> BlockSize {
        let (size, [rows, columns]) = (self.slices.size(cut) as f64, self.halves(cut));
        let (depth, height) =
            (self.layer as f64, (self.slices.caps().len() - 1 - self.layer) as f64);
        let side = |halves, inside: f64, across: f64, layers: f64| SideSize {
            halves,
            inside,
            across,
            listing: 25.0 + 4.0 * size + inside + across + 4.0 * layers,
        };
        BlockSize {
            rows: side(rows, (below - depth * size) / 2.0, size * (depth + 1.0), depth),
            columns: side(columns, above.min(height * size) / 2.0, size, height),
            crossings: size,
            widest_beyond: columns,
            columns_beyond: 0.4 * size * columns,
            copies: self.copies[cut as usize] as f64,
        }
    }

    /// The work and the bytes of both rankings.
    fn ranking_cost(&self, cuts: &[u32]) -> (f64, f64) {
        let (slices, top) = (&self.slices, self.slices.caps().len() - 1);
        let (mut all_terms, mut all_choices, mut bytes) = (0.0, 0.0, 0.0);
        for next in (0..=top).filter(|&next| next != self.layer) {
            let (before, direction) = if next < self.layer {
                (next + 1, Direction::Down)
            } else {
                (next - 1, Direction::Up)
            };
            let fitting: Vec<u32> = self.fillings.fitting(before).collect();
            let followed = if before == self.layer { cuts } else { &fitting };
            let candidates =
                followed.iter().map(|&slice| ranking::candidates(slices, direction, slice));
            let terms: f64 = candidates.map(|candidates| candidates.len() as f64).sum();
            let pairs = self.fillings.pairs[next.max(before)];
            let choices = pairs * followed.len() as f64 / fitting.len() as f64;
            (all_terms, all_choices) = (all_terms + terms, all_choices + choices);
            bytes += if next == 0 || next == top {
                followed.len() as f64 * Subsets::bytes_each(slices.len())
            } else {
                4.0 * (terms + choices)
            };
        }
        (3.0 * all_terms + 4.0 * all_choices, bytes)
    }

    fn last_readers(&self) -> Vec<usize> {
        let cuts = self.cuts();
        let homes = self.homes(&cuts);
        let mut last: Vec<usize> = (0..cuts.len()).collect();
        for (block, &cut) in cuts.iter().enumerate() {
            for cell in bits::ones(self.slices.cells(cut)) {
                last[homes[self.slices.after(cut)[cell] as usize].0] = block;
            }
        }
        last
    }
}
