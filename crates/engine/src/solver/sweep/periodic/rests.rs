//! The rests of a position with two long stacks: every way that its other stacks can be left.

use crate::solver::Allowance;
use crate::solver::sweep::many_primes::suffixes::{Size, Stacks, Suffixes};
use crate::{Unknown, grid};

/// Numbering the rests goes one call deeper for each stack.
const MOST_STACKS: usize = 1024;
const MOST_NODE_BYTES: u64 = 128 << 20;
const MOST_BRANCHES: u64 = 2_000_000;
/// The work of finding one branch of the numbering, and of numbering one stack of a rest.
const BRANCH: u64 = 30;
const STACK: u64 = 4;
/// What the sweep keeps for a rest, apart from its moves and its set.
const REST_BYTES: u64 = size_of::<Rest>() as u64 + 16;

/// The stacks of a position. The first and the `second` are the long ones.
#[derive(Clone)]
pub struct TwoLong {
    pub across: Vec<u32>,
    pub heights: Vec<u32>,
    pub second: usize,
}

#[derive(Clone, Copy)]
pub struct Rest {
    /// Its tallest stack, and its tallest that lies beyond the second. The first stack is never
    /// lower than the one, nor the second than the other.
    pub tallest: u32,
    pub beyond: u32,
    /// What is left when the first stack is cut one below `tallest`, and the second below `beyond`.
    pub under_tallest: u32,
    pub under_beyond: u32,
    /// The rests from this one on differ from it only in their last stack.
    pub run: u32,
    /// Where its moves in the other stacks are listed, and how many there are.
    pub moves: (u32, u32),
}

/// The rests are numbered so that moves lead to lower numbers. The position's own is the last.
pub struct Rests {
    pub all: Vec<Rest>,
    pub moves: Vec<u32>,
    pub numbers: Suffixes,
}

/// The rests, counted but not listed.
pub struct RestCount {
    size: Size,
    pub rests: u64,
    /// The most moves that they have between them.
    pub moves: u64,
}

impl TwoLong {
    fn fixed(&self) -> impl Iterator<Item = usize> {
        (1..self.heights.len()).filter(|&stack| stack != self.second && self.heights[stack] > 0)
    }

    /// The height of the tallest stack but the two.
    pub fn tallest(&self) -> u32 {
        self.fixed().map(|stack| self.heights[stack]).max().unwrap_or(0)
    }

    /// The most words that a set of offsets can come to. With `c` cells in the rest, a pending set
    /// starts with at most `tallest` members, and gains one only when one of its `c` moves dies.
    /// Moves rule out `c` more. Sets are widened by a half at a time.
    pub fn most_words(&self) -> u64 {
        let cells: u64 = self.fixed().map(|stack| u64::from(self.heights[stack])).sum();
        (3 * (cells + u64::from(self.tallest()) + 1)).div_ceil(64) + 1
    }

    fn stacks(&self) -> Stacks<'_> {
        match self.fixed().next() {
            Some(_) => Stacks::new(&self.across, &self.heights, self.fixed()),
            // The one rest is numbered as that of a stack with no room.
            None => Stacks::new(&self.across, &[0], [0].into_iter()),
        }
    }

    /// Counting takes a small part of this much work and memory.
    pub fn count(&self, work: u64, memory: u64) -> Result<RestCount, Unknown> {
        let bytes = memory.clamp(1 << 20, MOST_NODE_BYTES);
        let branches = (work / (20 * BRANCH)).clamp(15_000, MOST_BRANCHES);
        (self.fixed().count() <= MOST_STACKS).then_some(()).ok_or(Unknown::PastLimit)?;
        let Some(size) = Size::of(&self.stacks(), bytes as usize, branches as usize) else {
            let most = (MOST_NODE_BYTES, MOST_BRANCHES);
            let enough = Unknown::Unsized { memory: most.0, work: 20 * BRANCH * most.1 };
            return Err(if (bytes, branches) == most { Unknown::PastLimit } else { enough });
        };
        let cells: u64 = self.fixed().map(|stack| u64::from(self.heights[stack])).sum();
        let last = size.counts[size.counts.len() - 1] - 1;
        let (rests, moves) = (size.counts[0], size.counts[0].saturating_mul(cells - last));
        let count = RestCount { size, rests, moves };
        (rests.max(moves) < u32::MAX.into()).then_some(count).ok_or(Unknown::PastLimit)
    }

    pub fn list(&self, count: &RestCount, allowance: &mut Allowance) -> Result<Rests, Unknown> {
        allowance.occupy(count.bytes())?;
        let numbers = Suffixes::new(&self.stacks(), &count.size);
        let (&last, others) = numbers.stacks.split_last().expect("there is a stack");
        let from = |stack| {
            let is_above = |other: &usize| grid::is_within(&self.across, stack, *other);
            numbers.stacks.iter().copied().filter(is_above).collect::<Vec<_>>()
        };
        let (above, beyond) = (Vec::from_iter(others.iter().map(|&s| from(s))), from(self.second));
        let (mut all, mut moves) = (Vec::with_capacity(count.rests as usize), Vec::new());
        moves.reserve_exact(count.moves as usize);
        let (mut heights, mut after) = (vec![0; self.heights.len()], vec![0; self.heights.len()]);
        for rest in 0..count.rests {
            numbers.read(rest, &mut heights);
            let mut cut = |stacks: &[usize], level: u32| {
                numbers.stacks.iter().for_each(|&stack| after[stack] = heights[stack]);
                stacks.iter().for_each(|&stack| after[stack] = after[stack].min(level));
                numbers.number(&after) as u32
            };
            let first = moves.len();
            for (&stack, above) in others.iter().zip(&above) {
                moves.extend((0..heights[stack]).map(|level| cut(above, level)));
            }
            let [tallest, tallest_beyond] = [&numbers.stacks, &beyond]
                .map(|stacks| stacks.iter().map(|&stack| heights[stack]).max().unwrap_or(0));
            all.push(Rest {
                tallest,
                beyond: tallest_beyond,
                under_tallest: cut(&numbers.stacks, tallest.saturating_sub(1)),
                under_beyond: cut(&beyond, tallest_beyond.saturating_sub(1)),
                run: rest as u32 - heights[last],
                moves: (first as u32, (moves.len() - first) as u32),
            });
            allowance.spend(STACK * ((moves.len() - first + 3) * numbers.stacks.len()) as u64)?;
        }
        Ok(Rests { all, moves, numbers })
    }
}

impl RestCount {
    pub fn bytes(&self) -> u64 {
        self.size.bytes() as u64 + REST_BYTES * self.rests + 4 * self.moves
    }

    /// The most work that listing them takes.
    pub fn work(&self) -> u64 {
        STACK * (self.moves + 3 * self.rests) * self.size.counts.len() as u64
    }
}
