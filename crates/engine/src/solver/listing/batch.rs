//! Positions as the methods hand them over: some thousands at a time, as the heights of their stacks.

use crate::{Budget, Values};

/// A batch stays in the second-level cache, and takes a few milliseconds at most.
const MOST_HEIGHTS: usize = 1 << 14;
const MOST_WORK: f64 = Budget::WORK_PER_SECOND as f64 / 500.0;

/// Goes through every position of one down-set, each after all that it can move to.
pub trait Lister: Send {
    /// Takes a short step, which may add positions. Returns false when there are no more.
    fn list_some(&mut self, batch: &mut Batch) -> bool;
}

pub struct Batch {
    /// Whether only lost positions are wanted.
    pub only_lost: bool,
    /// The work of solving that was done while listing these.
    pub work: f64,
    stacks: usize,
    heights: Vec<u32>,
    lost: Vec<bool>,
    /// Empty if the method finds none.
    values: Vec<Values>,
}

impl Batch {
    pub fn new(stacks: usize, only_lost: bool) -> Self {
        let (heights, lost, values) = (Vec::new(), Vec::new(), Vec::new());
        Self { only_lost, work: 0.0, stacks, heights, lost, values }
    }

    /// Replaces the positions with the next ones. Returns false if they are the last.
    pub fn refill(&mut self, lister: &mut dyn Lister) -> bool {
        self.work = 0.0;
        self.heights.clear();
        self.lost.clear();
        self.values.clear();
        while !self.is_full() && self.work < MOST_WORK {
            if !lister.list_some(self) {
                return false;
            }
        }
        true
    }

    pub fn is_full(&self) -> bool {
        self.heights.len() >= MOST_HEIGHTS
    }

    /// Adds a position, if it is wanted.
    #[inline(always)]
    pub fn add(&mut self, is_lost: bool, heights: impl Iterator<Item = u32>) {
        if is_lost || !self.only_lost {
            self.heights.extend(heights);
            self.lost.push(is_lost);
        }
    }

    #[inline(always)]
    pub fn add_valued(&mut self, values: Values, heights: impl Iterator<Item = u32>) {
        if values.nim_value == 0 || !self.only_lost {
            self.add(values.nim_value == 0, heights);
            self.values.push(values);
        }
    }

    pub fn len(&self) -> usize {
        self.lost.len()
    }

    #[inline]
    pub fn heights(&self, at: usize) -> &[u32] {
        &self.heights[at * self.stacks..][..self.stacks]
    }

    #[inline]
    pub fn is_lost(&self, at: usize) -> bool {
        self.lost[at]
    }

    #[inline]
    pub fn values(&self, at: usize) -> Option<Values> {
        self.values.get(at).copied()
    }
}
