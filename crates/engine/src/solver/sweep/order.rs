//! Going through staircases in dictionary order, with running sets of what their moves lead to.
//!
//! A row's *suffix* is the rows below it. The moves in one row are its shortest move, and then the
//! moves in the same row of what that leaves. So each row keeps a running set for each suffix, and
//! each staircase adds itself to one set of each row. A *run* is the staircases that differ only
//! in the last row; their sets lie side by side.

use std::ops::Range;

use crate::solver::Staircases;

pub struct Order {
    caps: Vec<u32>,
    /// The length of the row above them all.
    ceiling: u32,
    /// The rows of the present run. The last is 0.
    rows: Vec<u32>,
    /// Numbers the suffix of row 0, and from step `row` on the suffix of any row.
    suffixes: Staircases,
    /// Where each row's sets start, and where the last row's end.
    firsts: Vec<usize>,
}

/// How to start some sets that are new.
pub enum Start {
    Copy { from: Range<usize>, to: usize },
    Empty(usize),
}

impl Start {
    pub fn apply<T: Copy + Default>(&self, sets: &mut [T]) {
        match self {
            Self::Copy { from, to } => sets.copy_within(from.clone(), *to),
            Self::Empty(set) => sets[*set] = T::default(),
        }
    }
}

impl Order {
    /// How many sets these caps need, however many that is.
    pub fn sets_for(caps: &[u32]) -> f64 {
        (1..=caps.len()).map(|row| Staircases::count(&caps[row..])).sum()
    }

    pub fn new(caps: &[u32]) -> Self {
        let suffixes = Staircases::new(caps[1..].to_vec());
        let mut firsts = vec![0];
        for row in 0..caps.len() {
            firsts.push(firsts[row] + suffixes.endings(row, u32::MAX));
        }
        Self { rows: vec![0; caps.len()], caps: caps.to_vec(), ceiling: 0, suffixes, firsts }
    }

    pub fn sets(&self) -> usize {
        self.firsts[self.rows.len()]
    }

    /// The rows of the run above the last.
    pub fn above(&self) -> &[u32] {
        &self.rows[..self.rows.len() - 1]
    }

    /// The longest that a row can be under those above it.
    pub fn room(&self, row: usize) -> u32 {
        self.caps[row].min(if row == 0 { self.ceiling } else { self.rows[row - 1] })
    }

    /// Fills in, for each of the first rows, its set for the run's first staircase. The rows
    /// after those must be empty.
    #[inline(always)]
    pub fn find_sets(&self, sets: &mut [usize]) {
        let mut suffix = 0;
        for row in (0..sets.len()).rev() {
            sets[row] = self.firsts[row] + suffix;
            if row > 0 {
                suffix += self.suffixes.term(row - 1, self.rows[row]) as usize;
            }
        }
    }

    /// Goes to the empty staircase, under a row of length `ceiling`.
    pub fn restart(&mut self, ceiling: u32, start: impl FnMut(Start)) {
        self.ceiling = ceiling;
        self.empty_from(0, start);
    }

    /// Steps the first `rows` rows to their next lengths, if they have any.
    pub fn advance(&mut self, rows: usize, mut start: impl FnMut(Start)) -> bool {
        let Some(row) = (0..rows).rfind(|&row| self.rows[row] < self.room(row)) else {
            return false;
        };
        self.rows[row] += 1;
        let first = self.firsts[row];
        for (from, to) in new_suffixes(&self.suffixes, row, self.rows[row]) {
            start(Start::Copy { from: first + from.start..first + from.end, to: first + to });
        }
        self.empty_from(row + 1, start);
        true
    }

    fn empty_from(&mut self, row: usize, mut start: impl FnMut(Start)) {
        self.rows[row..].fill(0);
        self.firsts[row..self.rows.len()].iter().for_each(|&set| start(Start::Empty(set)));
    }
}

/// When a row grows to `length`, the suffixes that start at that length are new. The row's shortest
/// move cuts each by one, so it starts from the set of that shorter suffix. Those with as many rows
/// at the new length are consecutive, and so are their sources.
///
/// Gives the sources of each such group, and its first suffix. The suffixes start at `step`.
pub fn new_suffixes(
    suffixes: &Staircases,
    step: usize,
    length: u32,
) -> impl Iterator<Item = (Range<usize>, usize)> {
    let steps =
        (step..suffixes.caps().len()).take_while(move |&step| length <= suffixes.caps()[step]);
    steps.scan((0, 0), move |(from, to), step| {
        *from += suffixes.term(step, length - 1) as usize;
        *to += suffixes.term(step, length) as usize;
        Some((*from..*from + suffixes.endings(step + 1, length - 1), *to))
    })
}
