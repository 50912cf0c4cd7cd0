//! Turning a tile of 512 columns between its two forms: a vector for each lane, with a bit for
//! each column, and a [`LaneSet`] for each column.

use crate::solver::blocks::kernels::lanes::LaneSet;
use crate::solver::simd::{Shuffler, Vector};

/// The columns in a tile.
pub const TILE: usize = 512;

/// `by_lane` has 64 vectors for each word of a set, and is used up.
#[inline(always)]
pub fn to_columns<const WORDS: usize>(
    by_lane: &mut [Vector],
    by_column: &mut [LaneSet<WORDS>],
    shuffler: Shuffler,
) {
    let groups = &mut by_lane.as_chunks_mut::<64>().0[..WORDS];
    let by_column = &mut by_column[..TILE];
    for group in groups.iter_mut() {
        shuffler.swap_bits(group);
    }
    for bit in 0..64 {
        if WORDS == 8 {
            let sets = shuffler.swap_words(std::array::from_fn(|group| groups[group][bit]));
            for word in 0..8 {
                by_column[64 * word + bit].copy_from_slice(&sets[word]);
            }
        } else {
            for word in 0..8 {
                by_column[64 * word + bit] = std::array::from_fn(|group| groups[group][bit][word]);
            }
        }
    }
}

#[inline(always)]
pub fn to_lanes<const WORDS: usize>(
    by_column: &[LaneSet<WORDS>],
    by_lane: &mut [Vector],
    shuffler: Shuffler,
) {
    let groups = &mut by_lane.as_chunks_mut::<64>().0[..WORDS];
    let by_column = &by_column[..TILE];
    for bit in 0..64 {
        if WORDS == 8 {
            let mut sets = [[0; 8]; 8];
            for word in 0..8 {
                sets[word].copy_from_slice(&by_column[64 * word + bit]);
            }
            for (group, vector) in groups.iter_mut().zip(shuffler.swap_words(sets)) {
                group[bit] = vector;
            }
        } else {
            for group in 0..WORDS {
                groups[group][bit] = std::array::from_fn(|word| by_column[64 * word + bit][group]);
            }
        }
    }
    for group in groups.iter_mut() {
        shuffler.swap_bits(group);
    }
}
