//! The sieve cut at the middle layer across the longest axis. Each slice there has a block, whose
//! rows are the chains of larger slices below it, and whose columns are those of smaller ones above.

use std::collections::HashMap;

use crate::block::{Block, Marks, or};
use crate::chains::Chains;

/// The cells of one layer that are left.
type Slice = u128;

pub fn sieve(height: usize, across: &[u32]) -> Option<Vec<Block>> {
    let board = Board::new(height, across)?;
    let mut blocks = Vec::new();
    for middle in 0..board.slices.len() {
        let (rows, columns) = (board.below.list(middle), board.above.list(middle));
        let mut block = Block::new(board.below.counts[middle], board.above.counts[middle]);
        let halves = Halves { middle, rows: &rows, columns: &columns };
        for cell in cells(board.slices[middle]) {
            board.mark_across(&halves, cell, &blocks, &mut block);
        }
        board.finish(&halves, &mut block);
        blocks.push(block);
    }
    Some(blocks)
}

struct Board {
    /// Ascending, so that a slice comes after all that it holds.
    slices: Vec<Slice>,
    /// For each cell, what taking it makes of each slice.
    bitten: Vec<Vec<u32>>,
    below: Chains,
    above: Chains,
}

/// The chains of one block.
struct Halves<'a> {
    middle: usize,
    rows: &'a [u32],
    columns: &'a [u32],
}

impl Board {
    fn new(height: usize, across: &[u32]) -> Option<Self> {
        let count = across.iter().try_fold(1u32, |count, &length| count.checked_mul(length));
        let count = count.filter(|&count| count <= Slice::BITS)?;
        let mut slices: Vec<Slice> = vec![0];
        for cell in 0..count {
            let needed = slice_where(cell, |other| divides(across, other, cell));
            let holders = slices.iter().filter(|&&slice| slice & needed == needed);
            slices.extend(holders.map(|slice| slice | 1 << cell).collect::<Vec<_>>());
        }
        slices.sort_unstable();
        let numbers: HashMap<Slice, u32> = slices.iter().copied().zip(0..).collect();
        let kept = (0..count).map(|cell| slice_where(count, |other| !divides(across, cell, other)));
        let bitten = kept.map(|kept| slices.iter().map(|slice| numbers[&(slice & kept)]).collect());
        Some(Self {
            bitten: bitten.collect(),
            below: Chains::new(
                (height - 1) / 2,
                followers(&slices, |last, next| last & !next == 0),
            )?,
            above: Chains::new(height / 2, followers(&slices, |last, next| next & !last == 0))?,
            slices,
        })
    }

    /// The moves that take `cell` from the middle layer. Each row that they lead to is spread over
    /// this block's columns once.
    fn mark_across(&self, halves: &Halves, cell: usize, finished: &[Block], block: &mut Block) {
        let (bitten, below, above) = (&self.bitten[cell], &self.below, &self.above);
        let middle = bitten[halves.middle] as usize;
        let (target, words) = (&finished[middle], block.words);
        let moves: Vec<_> = (halves.columns.chunks(above.length).zip(0..))
            .map(|(chain, from)| {
                (above.number(middle, chain, bitten, 0..above.length) as u32, from)
            })
            .collect();
        let marks = Marks::new(target.columns, &moves);
        let (mut places, mut spread) = (vec![None; below.counts[middle]], Vec::new());
        for row in 0..below.counts[halves.middle] {
            let chain = &halves.rows[row * below.length..][..below.length];
            for depth in 0..=below.length {
                let to = below.number(middle, chain, bitten, 0..depth);
                let place = *places[to].get_or_insert_with(|| {
                    let place = spread.len();
                    spread.resize(place + words, 0);
                    marks.mark_all(target.row(to), &mut spread[place..]);
                    place
                });
                or(block.row_mut(row), &spread[place..]);
            }
        }
    }

    /// The moves that keep the middle layer.
    fn finish(&self, &Halves { middle, rows, columns }: &Halves, block: &mut Block) {
        let (below, above, mut moves) = (&self.below, &self.above, Vec::new());
        for (chain, from) in columns.chunks(above.length).zip(0..) {
            for (layer, &slice) in chain.iter().enumerate() {
                for cell in cells(self.slices[slice as usize]) {
                    let to = above.number(middle, chain, &self.bitten[cell], layer..above.length);
                    moves.push((to as u32, from));
                }
            }
        }
        let inside = Marks::new(block.columns, &moves);
        if middle == 0 {
            block.mark_empty_board();
        }
        for row in 0..below.counts[middle] {
            let chain = &rows[row * below.length..][..below.length];
            for (layer, &slice) in chain.iter().enumerate() {
                for cell in cells(self.slices[slice as usize] & !self.slices[middle]) {
                    let to = below.number(middle, chain, &self.bitten[cell], 0..layer + 1);
                    block.mark_from(row, to);
                }
            }
            block.finish_row(row, &inside);
        }
    }
}

fn divides(across: &[u32], mut lower: u32, mut upper: u32) -> bool {
    across.iter().all(|length| {
        let is_within = lower % length <= upper % length;
        (lower, upper) = (lower / length, upper / length);
        is_within
    })
}

fn slice_where(count: u32, has: impl Fn(u32) -> bool) -> Slice {
    (0..count).filter(|&cell| has(cell)).fold(0, |slice, cell| slice | 1 << cell)
}

fn followers(slices: &[Slice], can_follow: impl Fn(Slice, Slice) -> bool) -> Vec<Vec<u32>> {
    let places = 0..slices.len() as u32;
    (slices.iter())
        .map(|&last| places.clone().filter(|&at| can_follow(last, slices[at as usize])).collect())
        .collect()
}

fn cells(mut slice: Slice) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (slice != 0).then(|| slice.trailing_zeros() as usize);
        slice &= slice.wrapping_sub(1);
        cell
    })
}
