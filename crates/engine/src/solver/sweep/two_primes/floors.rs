//! Passing over whole groups of the long runs of three rows.
//!
//! A group's *floor* is the lengths that are ruled out for all its living suffixes. Sets only grow,
//! so a floor that is found at the start of a stage holds for all its second rows. Neighbouring
//! suffixes have much the same sets, and most groups are then ruled out by their floors alone.

use super::window::{DEAD, GROUP, LengthSet};
use crate::solver::simd::{Vectors, place_bits};

pub struct Floors {
    /// For each group, the suffixes that were not dead when the stage began.
    alive: Vec<u32>,
    floors: Vec<LengthSet>,
}

impl Floors {
    /// One for each group of this many suffixes, made up to whole spans.
    pub fn words_for(suffixes: usize) -> usize {
        suffixes.div_ceil(GROUP).next_multiple_of(GROUP)
    }

    pub fn new(words: usize) -> Self {
        Self { alive: vec![0; words], floors: vec![0; words] }
    }

    /// The floors of as many groups as can be tested at once.
    pub fn spans(&self) -> &[[LengthSet; GROUP]] {
        self.floors.as_chunks().0
    }

    /// Finds them for a window, from the second row's sets for the `suffixes` that there are so far.
    /// A group that is still to gain suffixes keeps an empty floor.
    #[inline(always)]
    pub fn find(&mut self, sets: &[LengthSet], suffixes: usize, is_first: bool, vectors: Vectors) {
        let (groups, bits) = (sets[..suffixes].as_chunks::<GROUP>().0, place_bits());
        for ((sets, alive), floor) in groups.iter().zip(&mut self.alive).zip(&mut self.floors) {
            if is_first {
                *alive = vectors.with_room(sets, sets, !DEAD);
            }
            let mut common = LengthSet::MAX;
            for at in 0..GROUP {
                common &= sets[at] | u32::from(*alive & bits[at] == 0).wrapping_neg();
            }
            *floor = common;
        }
    }
}
