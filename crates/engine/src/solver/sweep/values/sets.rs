//! Running sets of values, and valuing a run from them.

use std::ops::Range;

use crate::Values;
use crate::solver::sweep::driver::{self, Savable};
use crate::solver::sweep::order::Start;
use crate::solver::sweep::suffixes::Suffixes;

/// The least appeal of a lost position.
const LOST: u32 = 1 << 31;
/// The most cells that a position may have, so that the two kinds of appeal never meet.
pub const MOST_CELLS: usize = LOST as usize - 2;
const CHUNK_BITS: usize = 512;

/// One cache line of a set of nim-values.
type Chunk = [u64; CHUNK_BITS / 64];

/// A nim-value is less than the number of cells.
pub fn chunks_for(cells: usize) -> usize {
    cells.div_ceil(CHUNK_BITS)
}

pub fn bytes_per_set(chunks: usize) -> usize {
    size_of::<Chunk>() * chunks + size_of::<u32>()
}

pub struct Sets {
    /// The first chunk of every set, then the second, and so on.
    seen: Vec<Chunk>,
    /// How many chunks of any set have been written.
    used: usize,
    /// The greatest appeal in each.
    best: Vec<u32>,
}

impl Sets {
    pub fn new(count: usize, chunks: usize) -> Self {
        Self { seen: vec![Chunk::default(); count * chunks], used: 0, best: vec![0; count] }
    }

    fn layers(&mut self) -> impl Iterator<Item = &mut [Chunk]> {
        self.seen.chunks_exact_mut(self.best.len()).take(self.used)
    }

    #[inline(always)]
    pub fn start(&mut self, start: Start) {
        self.layers().for_each(|layer| start.apply(layer));
        start.apply(&mut self.best);
    }

    /// [`Suffixes::inherit`], for the sets of one part.
    pub fn inherit(&mut self, suffixes: &Suffixes, at: (usize, u32), next: Option<&mut Self>) {
        let Some(next) = next else {
            self.layers().for_each(|layer| suffixes.inherit(at, layer, None));
            return suffixes.inherit(at, &mut self.best, None);
        };
        next.used = self.used;
        self.layers()
            .zip(next.layers())
            .for_each(|(old, new)| suffixes.inherit(at, old, Some(new)));
        suffixes.inherit(at, &mut self.best, Some(&mut next.best));
    }
}

/// How many sets and chunks there are, each set's greatest appeal, and the chunks in use.
impl Savable for Sets {
    fn words(&self) -> impl Iterator<Item = u32> {
        let count = self.best.len();
        let sizes = [count, self.seen.len() / count]
            .map(|size| size.try_into().expect("sets are numbered in 32 bits"));
        let seen = self.seen[..self.used * count].as_flattened().iter().copied();
        sizes.into_iter().chain(self.best.iter().copied()).chain(seen.flat_map(driver::halves))
    }

    fn from_words(words: Vec<u32>) -> Option<Self> {
        let (&[count, chunks], rest) = words.split_first_chunk()?;
        let (best, seen) = rest.split_at_checked(count as usize)?;
        let (seen, mut sets) = (seen.as_chunks().0, Self::new(best.len(), chunks as usize));
        sets.best.copy_from_slice(best);
        sets.used = seen.len().checked_div(best.len() * CHUNK_BITS / 64)?;
        let to = sets.seen.as_flattened_mut().get_mut(..seen.len())?;
        to.iter_mut().zip(seen).for_each(|(word, halves)| *word = driver::whole(halves));
        Some(sets)
    }
}

/// Where the sets of a run's first position are. Those of the next lie beside them.
pub struct Run<'a> {
    pub count: usize,
    /// The first row's, in `upper`.
    pub first: usize,
    /// Those of the rows between, and the last row's one set, in `lower`.
    pub between: &'a [usize],
    pub own: usize,
}

impl Run<'_> {
    #[inline(always)]
    pub fn value(&self, upper: &mut Sets, lower: &mut Sets, values: &mut Vec<Values>) {
        let (upper_stride, lower_stride) = (upper.best.len(), lower.best.len());
        let (upper_seen, lower_seen) = (&mut upper.seen[..], &mut lower.seen[..]);
        let (upper_best, lower_best) = (&mut upper.best[self.places()], &mut lower.best[..]);
        let (mut own_best, mut used) = (lower_best[self.own], 0);
        for (at, upper_best) in upper_best.iter_mut().enumerate() {
            let mut chunk = 0;
            let (word, taken) = loop {
                let layer = &lower_seen[chunk * lower_stride..];
                let mut taken =
                    or(&upper_seen[chunk * upper_stride + self.first + at], &layer[self.own]);
                for set in self.between {
                    taken = or(&taken, &layer[set + at]);
                }
                if let Some(word) = first_with_room(&taken) {
                    break (word, taken[word]);
                }
                chunk += 1;
            };
            let nim_value = (chunk * CHUNK_BITS + word * 64) as u32 + taken.trailing_ones();
            let between = self.between.iter().map(|set| lower_best[set + at]);
            let best = between.fold(own_best.max(*upper_best), u32::max);
            // With only the poison left there is no move, and so no appeal.
            let moves_left = if best >= LOST { !best } else { best } + u32::from(best > 0);
            let appeal = if nim_value == 0 { !moves_left } else { moves_left };

            let bit = 1 << (nim_value % 64);
            upper_seen[chunk * upper_stride + self.first + at][word] |= bit;
            lower_seen[chunk * lower_stride + self.own][word] |= bit;
            (*upper_best, own_best) = (appeal.max(*upper_best), appeal.max(own_best));
            for set in self.between {
                lower_seen[chunk * lower_stride + set + at][word] |= bit;
                lower_best[set + at] = appeal.max(lower_best[set + at]);
            }
            used = used.max(chunk + 1);
            values.push(Values { nim_value, moves_left });
        }
        lower_best[self.own] = own_best;
        (upper.used, lower.used) = (upper.used.max(used), lower.used.max(used));
    }

    fn places(&self) -> Range<usize> {
        self.first..self.first + self.count
    }
}

#[inline(always)]
fn or(a: &Chunk, b: &Chunk) -> Chunk {
    std::array::from_fn(|word| a[word] | b[word])
}

#[inline(always)]
fn first_with_room(chunk: &Chunk) -> Option<usize> {
    let words = (0..chunk.len())
        .fold(0u32, |words, word| words | u32::from(chunk[word] != u64::MAX) << word);
    // `%` changes nothing, but spares a check of bounds.
    (words != 0).then(|| words.trailing_zeros() as usize % chunk.len())
}
