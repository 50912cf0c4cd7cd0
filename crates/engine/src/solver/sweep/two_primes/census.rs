//! Taking the census of a family while its largest board is swept.

use super::settle::Found;
use super::{MOST_ROWS, Sweep};
use crate::solver::{Census, Staircases};

/// For each suffix, how many of its rows are not empty.
pub fn depths(suffixes: &Staircases) -> Vec<u8> {
    let (mut rows, mut depths) =
        (vec![0; suffixes.caps().len()], Vec::with_capacity(suffixes.len()));
    depths.push(0);
    // The rows after the one that grows are empty.
    depths.extend(std::iter::from_fn(|| suffixes.advance(&mut rows).map(|row| row as u8 + 1)));
    depths
}

impl Sweep {
    /// A board with one move made has rows of at most two lengths. So its first two are equal, or
    /// each row of its suffix is empty or as long as the second. Other positions are only counted.
    #[inline(always)]
    pub(super) fn add_to_census(&self, found: &Found, census: &mut Census) {
        let (second, numbers) = (found.second(), &self.suffixes.numbers);
        // By its depth, the suffix whose rows are as long as the second.
        let mut level = [0; MOST_ROWS];
        for (row, &cap) in numbers.caps().iter().enumerate() {
            level[row + 1] = level[row] + numbers.term(row, second.min(cap)) as usize;
        }
        for (suffix, first) in found.each() {
            let depth = usize::from(self.depths[suffix]);
            if first == second || suffix == level[depth] {
                census.add_lost(&self.rows(first, second, suffix));
            } else {
                let top = census.top_at(depth + 1, first);
                census.losing[top] += 1;
            }
        }
    }
}
