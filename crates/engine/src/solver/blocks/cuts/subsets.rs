//! Sets of slices with their members numbered, such as those that hold a slice or lie within it.

use std::ops::Range;

use super::slices::Slices;
use crate::bits;

/// Which of 32 consecutive slices are members, and how many members come before them.
#[derive(Clone, Copy, Default)]
struct Word {
    members: u32,
    before: u32,
}

pub struct Subsets {
    words: Vec<Word>,
    each: usize,
}

/// One of those sets. Its members are numbered in ascending order.
#[derive(Clone, Copy)]
pub struct Subset<'a>(&'a [Word]);

impl Subsets {
    pub fn bytes_each(slices: usize) -> f64 {
        (slices.div_ceil(32) * size_of::<Word>()) as f64
    }

    /// Room for this many sets.
    pub fn new(slices: &Slices, sets: usize) -> Self {
        let each = slices.len().div_ceil(32);
        Self { words: Vec::with_capacity(sets * each), each }
    }

    /// The set of a slice has each `other` for which `has(slice, other)`.
    pub fn for_each_slice(slices: &Slices, has: impl Fn(u32, u32) -> bool) -> Self {
        let (mut sets, all) = (Self::new(slices, slices.len()), 0..slices.len() as u32);
        for slice in all.clone() {
            sets.add(all.clone(), |other| has(slice, other));
        }
        sets
    }

    /// Adds the set of the `candidates` that pass a test, and gives its place.
    pub fn add(&mut self, candidates: Range<u32>, has: impl Fn(u32) -> bool) -> usize {
        let mut before = 0;
        for first in (0..32 * self.each as u32).step_by(32) {
            let slices = first.max(candidates.start)..candidates.end.min(first + 32);
            let members: u32 = slices.map(|slice| u32::from(has(slice)) << (slice - first)).sum();
            self.words.push(Word { members, before });
            before += members.count_ones();
        }
        self.words.len() / self.each - 1
    }

    #[inline(always)]
    pub fn get(&self, place: usize) -> Subset<'_> {
        Subset(&self.words[place * self.each..][..self.each])
    }
}

impl Subset<'_> {
    /// The number of a member.
    #[inline(always)]
    pub fn number(self, slice: u32) -> u32 {
        let Word { members, before } = self.0[slice as usize / 32];
        before + (members & ((1 << (slice % 32)) - 1)).count_ones()
    }

    pub fn len(self) -> usize {
        self.0.last().map_or(0, |word| word.before + word.members.count_ones()) as usize
    }

    /// Appends up to `most` members, from the one with this number on.
    #[inline(always)]
    pub fn add_members(self, number: usize, most: usize, members: &mut Vec<u32>) {
        let first = if number == 0 { 0 } else { self.word_of(number) };
        let (start, skipped) = (members.len(), number - self.0[first].before as usize);
        for (at, word) in self.0.iter().enumerate().skip(first) {
            if word.before as usize >= number + most {
                break;
            }
            members.extend(bits::ones_of(word.members.into()).map(|bit| (32 * at + bit) as u32));
        }
        members.drain(start..start + skipped);
        members.truncate(start + most);
    }

    pub fn member(self, number: usize) -> u32 {
        let at = self.word_of(number);
        let mut members = bits::ones_of(self.0[at].members.into());
        (32 * at + members.nth(number - self.0[at].before as usize).expect("it exists")) as u32
    }

    fn word_of(self, number: usize) -> usize {
        self.0.partition_point(|word| word.before as usize <= number) - 1
    }
}
