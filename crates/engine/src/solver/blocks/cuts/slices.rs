//! The slices of a down-set: whatever one layer across its first axis can hold.
//!
//! A position is a nest of slices, each layer's within the one below it. Slices are numbered as
//! the down-sets of the bottom layer.

use crate::solver::DownSet;
use crate::solver::poset::{DownSetList, Poset};
use crate::{bits, grid};

/// The most entries in the table of symmetries. Past it, only some of them are used.
const MAX_ENTRIES: usize = 3_000_000;
/// This many are used however large the table: all the swaps of four axes.
const LEAST_GROUP: usize = 24;

pub struct Slices {
    sets: DownSetList,
    /// For each slice and cell, the slice that taking the cell leaves.
    after: Vec<u32>,
    /// The down-set's own slice in each layer.
    caps: Vec<u32>,
    /// The down-set's symmetries that swap other axes than the first, as maps from slice to slice.
    /// They form a group, and the first changes nothing.
    symmetries: Vec<Vec<u32>>,
}

impl Slices {
    /// How many slices there are, unless that is past `limit`.
    pub fn count_across(lengths: &[u32], contents: &[u32], limit: usize) -> Option<usize> {
        let count = || bottom_layer(lengths, contents).count(limit);
        (stacks(contents).count() < limit).then(count).flatten()
    }

    /// The entries that each slice has in the larger of the tables by cell and by layer.
    pub fn entries_each(down_set: &DownSet) -> usize {
        stacks(down_set.heights()).count().max(down_set.lengths()[0] as usize)
    }

    /// The most that [`bytes`](Self::bytes) can be, for this many slices.
    pub fn bytes_across(lengths: &[u32], contents: &[u32], count: usize) -> f64 {
        let cells = stacks(contents).count();
        let swaps = |axis: usize| lengths[..=axis].iter().filter(|&&l| l == lengths[axis]).count();
        let swapped = (0..lengths.len()).map(swaps).fold(count, usize::saturating_mul);
        let maps = 4 * (count * (cells + 1) + swapped.min(MAX_ENTRIES.max(LEAST_GROUP * count)));
        maps as f64 + DownSetList::bytes_for(count as f64, cells)
    }

    pub fn new(down_set: &DownSet) -> Self {
        let mut slices = Self::across(&down_set.lengths()[1..], down_set.heights());
        slices.caps = slices.layers_of(down_set);
        slices
    }

    /// The slices of any cross-section, with no layers. `contents` has a number for each stack: 0
    /// if it is empty, and equal for stacks that hold the same.
    pub fn across(lengths: &[u32], contents: &[u32]) -> Self {
        let sets = DownSetList::new(bottom_layer(lengths, contents), || true)
            .expect("it is never abandoned");
        let cells = sets.poset().cells().len() + 1;
        let mut after = Vec::with_capacity(sets.len() * cells);
        let mut scratch = vec![0; sets.poset().words()];
        for slice in 0..sets.len() {
            after.resize((slice + 1) * cells, slice as u32);
            sets.for_each_move(slice, &mut scratch, |cell, next| {
                after[slice * cells + cell] = next as u32
            });
        }
        let symmetries = symmetries(lengths, contents, &sets);
        Self { sets, after, caps: Vec::new(), symmetries }
    }

    pub fn len(&self) -> usize {
        self.sets.len()
    }

    pub fn caps(&self) -> &[u32] {
        &self.caps
    }

    pub fn symmetries(&self) -> &[Vec<u32>] {
        &self.symmetries
    }

    pub fn bytes(&self) -> f64 {
        let maps = 4 * (self.after.len() + self.symmetries.len() * self.len());
        maps as f64 + DownSetList::bytes_for(self.len() as f64, self.no_cell())
    }

    /// The slice in each layer of a part of the down-set.
    pub fn layers_of(&self, down_set: &DownSet) -> Vec<u32> {
        let slice = |layer| self.slice_where(|stack| down_set.heights()[stack] > layer);
        (0..down_set.lengths()[0]).map(slice).collect()
    }

    /// The slice with a cell of each stack that passes a test.
    pub fn slice_where(&self, has: impl Fn(usize) -> bool) -> u32 {
        self.sets.number(&self.sets.poset().set_where(has)) as u32
    }

    pub fn union(&self, a: u32, b: u32) -> u32 {
        self.combine(a, b, |a, b| a | b)
    }

    pub fn intersection(&self, a: u32, b: u32) -> u32 {
        self.combine(a, b, |a, b| a & b)
    }

    fn combine(&self, a: u32, b: u32, word: impl Fn(u64, u64) -> u64) -> u32 {
        let words = self.cells(a).iter().zip(self.cells(b)).map(|(&a, &b)| word(a, b));
        self.sets.number(&words.collect::<Vec<_>>()) as u32
    }

    /// The cells of `slice` that are not in `except`.
    #[inline(always)]
    pub fn cells_outside(&self, slice: u32, except: u32) -> Cells<'_> {
        let (has, lacks) = (self.cells(slice), self.cells(except));
        Cells { has, lacks, word: 0, left: has[0] & !lacks[0] }
    }

    #[inline(always)]
    pub fn cells(&self, slice: u32) -> &[u64] {
        self.sets.get(slice as usize)
    }

    /// The stacks that a slice has a cell of.
    pub fn stacks(&self, slice: u32) -> impl Iterator<Item = usize> {
        bits::ones(self.cells(slice)).map(|cell| self.sets.poset().cells()[cell])
    }

    #[inline(always)]
    pub fn size(&self, slice: u32) -> usize {
        let mut size = 0;
        for word in self.cells(slice) {
            size += word.count_ones() as usize;
        }
        size
    }

    /// The slice that taking each cell leaves, and last the slice itself.
    #[inline(always)]
    pub fn after(&self, slice: u32) -> &[u32] {
        &self.after[slice as usize * (self.no_cell() + 1)..][..=self.no_cell()]
    }

    /// What taking one cell leaves of each slice, at this many entries apart.
    #[inline(always)]
    pub fn after_cell(&self, cell: usize) -> (&[u32], usize) {
        (&self.after[cell..], self.no_cell() + 1)
    }

    #[inline(always)]
    pub fn is_within(&self, inner: u32, outer: u32) -> bool {
        self.cells(inner).iter().zip(self.cells(outer)).all(|(inner, outer)| inner & !outer == 0)
    }

    /// The pairs of a slice and the slice that is one cell smaller, in order of that cell. Adding
    /// along them in this order sums over all the slices within each, counting each once.
    pub fn covers(&self) -> Vec<(u32, u32)> {
        let sizes: Vec<usize> = (0..self.len() as u32).map(|slice| self.size(slice)).collect();
        let pairs = (0..self.no_cell()).flat_map(|cell| {
            (0..self.len() as u32).map(move |slice| (slice, self.after(slice)[cell]))
        });
        pairs.filter(|&(outer, inner)| sizes[outer as usize] == sizes[inner as usize] + 1).collect()
    }

    /// The number after the last cell's. Taking it changes no slice.
    #[inline(always)]
    pub fn no_cell(&self) -> usize {
        self.sets.poset().cells().len()
    }
}

/// The cells that one slice has and another lacks. Unlike a chain of adapters this is always
/// inlined, and so gets its caller's instructions.
pub struct Cells<'a> {
    has: &'a [u64],
    lacks: &'a [u64],
    word: usize,
    left: u64,
}

impl Iterator for Cells<'_> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.left == 0 {
            self.word += 1;
            self.left = self.has.get(self.word)? & !self.lacks[self.word];
        }
        let cell = 64 * self.word + self.left.trailing_zeros() as usize;
        self.left &= self.left - 1;
        Some(cell)
    }
}

fn stacks(contents: &[u32]) -> impl Iterator<Item = usize> {
    (0..contents.len()).filter(|&stack| contents[stack] > 0)
}

fn bottom_layer(lengths: &[u32], contents: &[u32]) -> Poset {
    Poset::new(lengths, stacks(contents).collect())
}

/// Builds the group an axis at a time: each new symmetry is an old one followed by a swap of the
/// new axis with an earlier one.
fn symmetries(lengths: &[u32], contents: &[u32], sets: &DownSetList) -> Vec<Vec<u32>> {
    let mut group: Vec<Vec<u32>> = vec![(0..sets.len() as u32).collect()];
    for axis in 0..lengths.len() {
        let swaps: Vec<_> = (0..axis)
            .filter_map(|earlier| swap(lengths, contents, sets, [earlier, axis]))
            .collect();
        let known = group.len();
        if known * (swaps.len() + 1) > LEAST_GROUP.max(MAX_ENTRIES / sets.len()) {
            break;
        }
        for swap in swaps {
            for old in 0..known {
                group.push(group[old].iter().map(|&slice| swap[slice as usize]).collect());
            }
        }
    }
    group
}

/// What swapping two axes of the cross-section does to each slice, if it keeps the down-set.
fn swap(
    lengths: &[u32],
    contents: &[u32],
    sets: &DownSetList,
    [a, b]: [usize; 2],
) -> Option<Vec<u32>> {
    let swapped = |stack: usize| -> usize {
        let mut at: Vec<u32> = grid::coordinates(lengths, stack).collect();
        at.swap(a, b);
        at.iter().zip(grid::strides(lengths)).map(|(&at, stride)| at as usize * stride).sum()
    };
    let stacks = sets.poset().cells();
    if lengths[a] != lengths[b]
        || stacks.iter().any(|&stack| contents[stack] != contents[swapped(stack)])
    {
        return None;
    }
    let images: Vec<usize> = stacks
        .iter()
        .map(|&stack| stacks.binary_search(&swapped(stack)).ok())
        .collect::<Option<_>>()?;
    let mut image = vec![0; sets.poset().words()];
    let map = |slice| {
        image.fill(0);
        bits::ones(sets.get(slice)).for_each(|cell| bits::set(&mut image, images[cell]));
        sets.number(&image) as u32
    };
    Some((0..sets.len()).map(map).collect())
}
