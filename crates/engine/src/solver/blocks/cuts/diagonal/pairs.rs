//! The pairs of slices that can lie on the diagonal, with one of each kind under the symmetries.

use crate::solver::DownSet;
use crate::solver::blocks::cuts::slices::Slices;

/// The slices to the right of the corner and below it.
pub type Pair = [u32; 2];

/// A position, as the slice in each square of the grid.
#[derive(Clone, Copy)]
pub struct Squares {
    pub near: u32,
    pub pair: Pair,
    pub far: u32,
}

impl Squares {
    pub fn of(down_set: &DownSet, slices: &Slices) -> Self {
        let square = |x, y| slices.slice_where(|stack| down_set.heights()[2 * stack + y] > x);
        Self { near: square(0, 0), pair: [square(1, 0), square(0, 1)], far: square(1, 1) }
    }
}

pub struct Pairs {
    pub slices: Slices,
    /// The down-set's own slices.
    pub caps: Squares,
    /// Whether exchanging the two slices of a pair keeps the down-set.
    pub can_exchange: bool,
    /// For each slice, its image under each of the slices' symmetries.
    images: Vec<u16>,
}

impl Pairs {
    /// For a down-set whose first two axes have length 2.
    pub fn new(down_set: &DownSet) -> Self {
        let slices = Slices::across(&down_set.lengths()[2..], &contents(down_set));
        assert!(slices.len() <= 1 << 16, "a slice is numbered in 16 bits");
        let caps = Squares::of(down_set, &slices);
        let images_of = |slice| slices.symmetries().iter().map(move |map| map[slice] as u16);
        let images = (0..slices.len()).flat_map(images_of).collect();
        Self { can_exchange: caps.pair[0] == caps.pair[1], slices, caps, images }
    }

    /// How many symmetries there are. Those past the slices' own also exchange the pair.
    pub fn symmetries(&self) -> usize {
        self.slices.symmetries().len() * (1 + usize::from(self.can_exchange))
    }

    /// What a symmetry does to a slice.
    pub fn map(&self, symmetry: usize) -> &[u32] {
        &self.slices.symmetries()[symmetry % self.slices.symmetries().len()]
    }

    pub fn image(&self, pair: Pair, symmetry: usize) -> Pair {
        let [a, b] = pair.map(|slice| self.map(symmetry)[slice as usize]);
        if symmetry < self.slices.symmetries().len() { [a, b] } else { [b, a] }
    }

    fn images_of(&self, slice: u32) -> &[u16] {
        let group = self.slices.symmetries().len();
        &self.images[slice as usize * group..][..group]
    }

    /// The lowest pair of this one's kind, and a symmetry that takes it there.
    #[inline(always)]
    pub fn lowest(&self, [a, b]: Pair) -> (Pair, usize) {
        let [a, b] = [a, b].map(|slice| self.images_of(slice));
        let (mut key, mut symmetry) = lowest_key(a, b);
        if self.can_exchange {
            let (other, place) = lowest_key(b, a);
            (key, symmetry) = (key, symmetry).min((other, place + a.len()));
        }
        ([key >> 16, key & 0xffff], symmetry)
    }

    /// How many pairs are of this one's kind.
    pub fn copies(&self, pair: Pair) -> usize {
        let [a, b] = pair.map(|slice| self.images_of(slice));
        let giving = |wanted: Pair| {
            a.iter().zip(b).filter(|&(&a, &b)| [u32::from(a), u32::from(b)] == wanted).count()
        };
        let exchanged = if self.can_exchange { giving([pair[1], pair[0]]) } else { 0 };
        self.symmetries() / (giving(pair) + exchanged)
    }

    /// The lowest pair of each kind, smallest first, unless there are more than `limit`.
    /// Those of one size can be sieved side by side.
    pub fn kinds(&self, limit: usize) -> Option<Vec<Pair>> {
        let [firsts, seconds] = self.caps.pair.map(|cap| -> Vec<u32> {
            (0..=cap).filter(|&slice| self.slices.is_within(slice, cap)).collect()
        });
        if firsts.len() as u64 * seconds.len() as u64 / self.symmetries() as u64 > limit as u64 {
            return None;
        }
        let is_lowest = |&a: &u32| self.images_of(a).iter().all(|&image| u32::from(image) >= a);
        let pairs = firsts.into_iter().filter(is_lowest);
        let pairs = pairs.flat_map(|a| seconds.iter().map(move |&b| [a, b]));
        let mut kinds: Vec<Pair> =
            pairs.filter(|&pair| self.lowest(pair).0 == pair).take(limit + 1).collect();
        kinds.sort_by_cached_key(|&[a, b]| self.slices.size(a) + self.slices.size(b));
        (kinds.len() <= limit).then_some(kinds)
    }
}

/// For each cell of a slice, a number that tells which squares have it.
pub fn contents(down_set: &DownSet) -> Vec<u32> {
    down_set.heights().chunks(2).map(|rows| rows[0] + 3 * rows[1]).collect()
}

/// The lowest of the pairs, as one number, and its place.
#[inline(always)]
fn lowest_key(firsts: &[u16], seconds: &[u16]) -> (u32, usize) {
    let first = firsts.iter().copied().fold(u16::MAX, u16::min);
    let pairs = || firsts.iter().copied().zip(seconds.iter().copied());
    // Two passes in 16 bits can be made of vector instructions.
    let second = pairs().map(|(a, b)| if a == first { b } else { u16::MAX });
    let second = second.fold(u16::MAX, u16::min);
    let place = pairs().position(|pair| pair == (first, second)).expect("one is the lowest");
    (u32::from(first) << 16 | u32::from(second), place)
}
