//! The suffixes of the row that stages go through, split into the parts that stages hand on.
//!
//! A part is the suffixes whose top row is in some range, so its suffixes are consecutive.

use std::ops::Range;

use super::order::new_suffixes;
use crate::solver::Staircases;

pub struct Suffixes {
    pub numbers: Staircases,
    /// The shortest top row of each part, and one past the longest of all.
    tops: Vec<u32>,
}

impl Suffixes {
    /// Each part but the last has at least `grain` suffixes.
    pub fn new(caps: &[u32], grain: usize) -> Self {
        let numbers = Staircases::new(caps.to_vec());
        let (mut tops, mut start) = (vec![0], 0);
        for top in 1..=caps[0] {
            if (numbers.term(0, top) - start) as usize >= grain {
                tops.push(top);
                start = numbers.term(0, top);
            }
        }
        tops.push(caps[0] + 1);
        Self { numbers, tops }
    }

    pub fn caps(&self) -> &[u32] {
        self.numbers.caps()
    }

    /// How many fit under a row of this length. They come first.
    pub fn under(&self, length: u32) -> usize {
        self.numbers.endings(0, length)
    }

    /// How many parts those are in.
    pub fn parts_under(&self, length: u32) -> usize {
        self.tops.partition_point(|&top| top <= length.min(self.caps()[0]))
    }

    /// The lengths of a part's top row that fit under a row of this length.
    pub fn tops(&self, part: usize, length: u32) -> Range<u32> {
        self.tops[part]..self.tops[part + 1].min(length + 1)
    }

    pub fn range(&self, part: usize) -> Range<usize> {
        let (start, end) = (self.tops[part], self.tops[part + 1]);
        self.numbers.term(0, start) as usize..self.numbers.term(0, end) as usize
    }

    /// The part in which a row that grows to `length` gains suffixes, if their sources are in `part`.
    /// That is the same part or the next.
    pub fn heir(&self, part: usize, length: u32) -> Option<usize> {
        let end = self.tops[part + 1];
        let has_sources = (self.tops[part] + 1..=end).contains(&length);
        (has_sources && length <= self.caps()[0]).then(|| part + usize::from(length == end))
    }

    /// Starts the sets of those suffixes. `next` has the sets of the next part, if that is the heir.
    pub fn inherit<T: Copy>(
        &self,
        (part, length): (usize, u32),
        sets: &mut [T],
        mut next: Option<&mut [T]>,
    ) {
        let Range { start, end } = self.range(part);
        for (from, to) in new_suffixes(&self.numbers, 0, length) {
            let from = from.start - start..from.end - start;
            match &mut next {
                Some(next) => next[to - end..][..from.len()].copy_from_slice(&sets[from]),
                None => sets.copy_within(from, to - start),
            }
        }
    }
}
