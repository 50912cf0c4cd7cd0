//! The nim-value of every position of one part, at a byte each.
//!
//! Up to twelve numbers that divide no other are the *tops*, and the rest are the *base*. Given
//! what is left of the base, each top that it still holds up can be there or not, freely. So those
//! positions form a cube, numbered by one bit for each such top:
//!
//! ```text
//! base {2, 3, 5}, tops 6, 10, 15:   cube of 8     a move on a top clears one bit of the index
//! base {2, 3},    tops 6:           cube of 2     a move in the base drops the bits of its multiples
//! ```
//!
//! A move in the base costs one hash lookup for the whole cube, and then reads a smaller cube in
//! order. Bases are listed with subsets first, so every move leads to a value already known.

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

use super::{count, order};
use crate::number_set::NumberSet;
use crate::solver::Meter;
use crate::{Board, Estimate, Unknown, bits};

/// The nim-values that a position's moves lead to are kept as the bits of one word.
const MOST_NUMBERS: usize = 63;
/// Those words, for a whole cube, then fill 32 KB: the fastest cache.
const MOST_TOPS: usize = 2 * HALF;
const HALF: usize = 6;

/// `SQUEEZED[keep][index]` is the bits of `index` that `keep` has, closed up.
static SQUEEZED: [[u8; 1 << HALF]; 1 << HALF] = {
    let mut table = [[0; 1 << HALF]; 1 << HALF];
    let mut entry = 0;
    while entry < 1 << (2 * HALF) {
        let (keep, index) = (entry >> HALF, entry % (1 << HALF));
        table[keep][index] = squeeze(index as u64, keep as u64) as u8;
        entry += 1;
    }
    table
};

const fn squeeze(word: u64, mut keep: u64) -> usize {
    let (mut squeezed, mut bit) = (0, 0);
    while keep != 0 {
        squeezed |= ((word >> keep.trailing_zeros() & 1) as usize) << bit;
        (keep, bit) = (keep & (keep - 1), bit + 1);
    }
    squeezed
}

/// A part's numbers as the bits of a word: the base in ascending order, then the tops.
pub struct Layout {
    board: Board,
    part: NumberSet,
    places: Vec<usize>,
    base: usize,
    multiples: Vec<u64>,
    /// For each number, its divisors but itself.
    below: Vec<u64>,
    positions: f64,
    cubes: f64,
}

impl Layout {
    pub fn of(board: &Board, part: NumberSet, positions: f64) -> Option<Self> {
        if part.len() > MOST_NUMBERS {
            return None;
        }
        let order = order(board);
        // The tops with the fewest divisors are held up most often, and make the largest cubes.
        let mut tops: Vec<usize> = order.tops(part).collect();
        tops.sort_by_key(|&top| order.divisors[top].len());
        tops.truncate(MOST_TOPS);
        let base = part - NumberSet::of(tops.iter().copied());
        let places: Vec<usize> = base.iter().chain(tops).collect();
        Some(Self {
            board: board.clone(),
            part,
            base: base.len(),
            multiples: places.iter().map(|&at| word(&places, &order.multiples[at])).collect(),
            below: (places.iter().map(|&at| word(&places, &order.divisors[at].without(at))))
                .collect(),
            places,
            positions,
            cubes: count::positions(order, base).min(positions),
        })
    }

    pub fn estimate(&self) -> Estimate {
        let work = self.cubes * self.work(0) as f64 + self.positions * self.work_per_position();
        let scratch = 2 * size_of::<u64>() as u64 * (1 << (self.places.len() - self.base));
        Estimate::new(work, self.bytes() + scratch as f64)
    }

    fn bytes(&self) -> f64 {
        // A hash table can be under half full.
        self.positions + self.cubes * 2.3 * (size_of::<(u64, usize)>() + 1) as f64
    }

    /// The work for one cube. About two thirds of the base are moves.
    fn work(&self, positions: usize) -> u64 {
        100 + 30 * self.base as u64 + (positions as f64 * self.work_per_position()) as u64
    }

    fn work_per_position(&self) -> f64 {
        5.0 + 0.5 * self.base as f64
    }

    fn tops_on(&self, base: u64) -> u64 {
        let held = (self.base..self.places.len()).filter(|&top| self.below[top] & !base == 0);
        held.fold(0, |tops, top| tops | 1 << top)
    }

    /// The base after this one: the last number that can be added is, and those after it go.
    fn next_base(&self, base: u64) -> Option<u64> {
        let added =
            (0..self.base).rfind(|&at| base >> at & 1 == 0 && self.below[at] & !base == 0)?;
        Some(base & ((1 << added) - 1) | 1 << added)
    }
}

fn word(places: &[usize], set: &NumberSet) -> u64 {
    places.iter().rfold(0, |word, &place| word << 1 | u64::from(set.has(place)))
}

pub struct Cubes {
    layout: Layout,
    starts: HashMap<u64, usize, FxBuildHasher>,
    values: Vec<u8>,
    /// How many positions have each nim-value.
    tally: [u64; MOST_NUMBERS + 1],
}

impl Cubes {
    pub(super) fn fill(layout: Layout, meter: &Meter) -> Result<Self, Unknown> {
        let mut cubes = Self {
            starts: HashMap::with_hasher(FxBuildHasher),
            values: Vec::new(),
            tally: [0; MOST_NUMBERS + 1],
            layout,
        };
        // Within the budget, only the machine itself can run out.
        let short = Unknown::Memory { needed: cubes.layout.estimate().memory };
        cubes.starts.try_reserve(cubes.layout.cubes as usize).map_err(|_| short)?;
        (cubes.values.try_reserve_exact(cubes.layout.positions as usize)).map_err(|_| short)?;
        let (mut reached, mut own) = (Vec::new(), Vec::new());
        let mut next = Some(0);
        while let Some(base) = next {
            cubes.read_base_moves(base, &mut reached);
            cubes.starts.insert(base, cubes.values.len());
            cubes.value_cube(&mut reached, &mut own);
            meter.spend(cubes.layout.work(reached.len()) as f64)?;
            next = cubes.layout.next_base(base);
        }
        Ok(cubes)
    }

    /// For each position of a cube, the nim-values that its moves in the base lead to.
    fn read_base_moves(&self, base: u64, reached: &mut Vec<u64>) {
        let tops = self.layout.tops_on(base);
        reached.clear();
        reached.resize(1 << tops.count_ones(), 0);
        for taken in bits::ones_of(base) {
            let spared = !self.layout.multiples[taken];
            let after = &self.values[self.starts[&(base & spared)]..];
            let keep = squeeze(spared, tops);
            let (low, high) = (keep % (1 << HALF), keep >> HALF);
            for (run, &offset) in reached.chunks_mut(1 << HALF).zip(&SQUEEZED[high]) {
                let after = &after[usize::from(offset) << low.count_ones()..];
                for (reached, &index) in run.iter_mut().zip(&SQUEEZED[low]) {
                    *reached |= 1u64.wrapping_shl(after[usize::from(index)].into());
                }
            }
        }
    }

    /// Values a cube in order. Each finished block is a move on one top away from the next block.
    fn value_cube(&mut self, reached: &mut [u64], own: &mut Vec<u64>) {
        own.clear();
        for index in 0..reached.len() {
            let block = index & index.wrapping_neg();
            for (reached, own) in reached[index..].iter_mut().zip(&own[index - block..]) {
                *reached |= own;
            }
            let value = reached[index].trailing_ones();
            own.push(1 << value);
            self.values.push(value as u8);
            self.tally[value as usize] += 1;
        }
    }

    /// Whether the table has every position of this part.
    pub(super) fn covers(&self, board: &Board, part: NumberSet) -> bool {
        (part - self.layout.part).is_empty() && self.layout.board == *board
    }

    pub(super) fn nim_value(&self, left: &NumberSet) -> u32 {
        let left = word(&self.layout.places, left);
        let base = left & ((1 << self.layout.base) - 1);
        self.values[self.starts[&base] + squeeze(left, self.layout.tops_on(base))].into()
    }

    /// How many positions of `part` have each nim-value, if the table was made for it.
    pub(super) fn tally(&self, part: NumberSet) -> Option<Vec<u64>> {
        (part == self.layout.part).then(|| self.tally.to_vec())
    }

    pub fn bytes(&self) -> u64 {
        self.layout.bytes() as u64
    }
}
