//! Sizing a diagonal cut.

use std::sync::Arc;

use super::DiagonalCut;
use super::pairs::{self, Pair, Pairs};
use crate::solver::DownSet;
use crate::solver::blocks::cuts::slices::Slices;
use crate::solver::blocks::cuts::subsets::Subsets;
use crate::solver::blocks::cuts::{BlockSize, CutOption, CutSize, SideSize};
use crate::solver::plan::{CutPlace, CutSpec};

/// Finding where a crossing leads, apart from each symmetry, and for each.
const CROSSING: f64 = 150.0;
const SYMMETRY: f64 = 0.5;
/// Listing one move of a half, and finding the row that it leads to in a far-off block.
const MOVE: f64 = 3.0;
const FAR_ROW: f64 = 18.0;

impl DiagonalCut {
    /// What sizing takes for each block: its pair, two `BlockSize`s and their costs.
    pub const BYTES_PER_BLOCK: u64 = 64 + 2 * size_of::<BlockSize>() as u64;

    /// How many slices there are, unless that is past `limit`. The first two axes make the grid.
    pub fn count_slices(down_set: &DownSet, limit: usize) -> Option<usize> {
        Slices::count_across(&down_set.lengths()[2..], &pairs::contents(down_set), limit)
    }

    /// The memory that sizing takes apart from the blocks, for this many slices.
    pub fn sizing_bytes(down_set: &DownSet, slices: usize) -> f64 {
        2.0 * Slices::bytes_across(&down_set.lengths()[2..], &pairs::contents(down_set), slices)
    }

    /// There is none if it has more than `most_blocks`. `axes` only names it.
    pub fn option(down_set: &DownSet, axes: [usize; 2], most_blocks: usize) -> Option<CutOption> {
        let pairs = Arc::new(Pairs::new(down_set));
        let kinds: Arc<[Pair]> = pairs.kinds(most_blocks)?.into();
        let symmetric = pairs.symmetries() > 1;
        Some(CutOption {
            spec: CutSpec { place: CutPlace::Diagonal { axes }, symmetric, turned: false },
            size: Arc::new(move || size(&pairs, &kinds)),
        })
    }
}

fn size(pairs: &Arc<Pairs>, kinds: &Arc<[Pair]>) -> CutSize {
    let (slices, halves) = (&pairs.slices, count_halves(pairs));
    let blocks: Vec<_> = kinds.iter().map(|&pair| block(pairs, pair, &halves)).collect();
    let crossings: f64 = blocks.iter().map(|block| block.crossings).sum();
    let ranking = 2.0 * (slices.len() as f64).powi(2);
    let per_block = DiagonalCut::BYTES_PER_BLOCK as f64 * kinds.len() as f64;
    let (own_pairs, own_kinds) = (Arc::clone(pairs), Arc::clone(kinds));
    CutSize {
        blocks,
        setup_work: 2.0 * ranking
            + 3.0 * crossings * (CROSSING + SYMMETRY * pairs.symmetries() as f64),
        setup_bytes: 2.0
            * (slices.bytes() + slices.len() as f64 * Subsets::bytes_each(slices.len()))
            + per_block,
        build: Arc::new(move || Box::new(DiagonalCut::new(&own_pairs, &own_kinds))),
        last_readers: None,
    }
}

/// For each slice, the near slices that hold it, and the far slices within it.
fn count_halves(pairs: &Pairs) -> [Vec<f64>; 2] {
    let (slices, covers) = (&pairs.slices, pairs.slices.covers());
    let can_be_far = |slice| f64::from(slices.is_within(slice, pairs.caps.far));
    let mut nears = vec![1.0; slices.len()];
    let mut fars: Vec<f64> = (0..slices.len() as u32).map(can_be_far).collect();
    covers.iter().rev().for_each(|&(outer, inner)| nears[inner as usize] += nears[outer as usize]);
    covers.iter().for_each(|&(outer, inner)| fars[outer as usize] += fars[inner as usize]);
    [nears, fars]
}

fn block(pairs: &Pairs, [a, b]: Pair, [nears, fars]: &[Vec<f64>; 2]) -> BlockSize {
    let slices = &pairs.slices;
    let (union, common) = (slices.union(a, b), slices.intersection(a, b));
    let [all, either, both] = [pairs.caps.near, union, common].map(|s| slices.size(s) as f64);
    let (crossings, columns) = (either + 2.0 * both, fars[common as usize]);
    let side = |halves, inside: f64, across: f64, per_move: f64| SideSize {
        halves,
        inside,
        across,
        listing: 10.0 + per_move * (inside + across),
    };
    BlockSize {
        rows: side(nears[union as usize], (all - either) / 2.0, 2.0 * either + both, FAR_ROW),
        columns: side(columns, both / 2.0, crossings, MOVE),
        crossings,
        columns_beyond: 0.5 * crossings * columns,
        widest_beyond: columns,
        copies: pairs.copies([a, b]) as f64,
    }
}
