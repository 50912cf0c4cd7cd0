//! Numbering one half of a layer cut: a chain of slices that leads away from the slice on the cut.

use std::ops::Range;

pub struct Chains {
    pub length: usize,
    /// For each slice, those that can follow it, ascending.
    followers: Vec<Vec<u32>>,
    /// For each layer and each pair of slices, the chains that go on from the first with an
    /// earlier slice than the second.
    offsets: Vec<Vec<u32>>,
    /// For each slice on the cut.
    pub counts: Vec<usize>,
}

impl Chains {
    /// There are none if they cannot be numbered in 32 bits.
    pub fn new(length: usize, followers: Vec<Vec<u32>>) -> Option<Self> {
        let slices = followers.len();
        let (mut offsets, mut counts) = (Vec::new(), vec![1; slices]);
        for _ in 0..length {
            let (mut layer, mut longer) = (vec![0; slices * slices], vec![0u32; slices]);
            for (slice, count) in longer.iter_mut().enumerate() {
                for &next in &followers[slice] {
                    layer[slice * slices + next as usize] = *count;
                    *count = count.checked_add(counts[next as usize])?;
                }
            }
            offsets.insert(0, layer);
            counts = longer;
        }
        let counts = counts.into_iter().map(|count| count as usize).collect();
        Some(Self { length, followers, offsets, counts })
    }

    /// Every chain from a slice, end to end.
    pub fn list(&self, anchor: usize) -> Vec<u32> {
        let mut all = Vec::new();
        self.extend(anchor, &mut Vec::new(), &mut all);
        all
    }

    fn extend(&self, last: usize, chain: &mut Vec<u32>, all: &mut Vec<u32>) {
        if chain.len() == self.length {
            return all.extend_from_slice(chain);
        }
        for &next in &self.followers[last] {
            chain.push(next);
            self.extend(next as usize, chain, all);
            chain.pop();
        }
    }

    /// The number of a chain once a bite is taken from some layers. `bitten` has what that makes
    /// of each slice.
    #[inline]
    pub fn number(
        &self,
        anchor: usize,
        chain: &[u32],
        bitten: &[u32],
        layers: Range<usize>,
    ) -> usize {
        let (mut number, mut last) = (0, anchor);
        for (layer, &slice) in chain.iter().enumerate() {
            let slice = if layers.contains(&layer) { bitten[slice as usize] } else { slice };
            number += self.offsets[layer][last * self.followers.len() + slice as usize] as usize;
            last = slice as usize;
        }
        number
    }
}
