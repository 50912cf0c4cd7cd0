//! Counting and numbering the halves of a layer cut: runs of slices, each nested with the last.
//!
//! A half is read outward from the cut, and numbered in dictionary order. Its number is a sum
//! with a term for each layer, which depends only on that layer's slice and the one before it.

use std::sync::{Arc, OnceLock};

use super::slices::Slices;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Down,
    Up,
}

/// For each layer and slice, the ways to fill the layers beyond it. That is 0 for a slice that
/// does not fit in the layer.
pub struct Fillings {
    pub ways: [Vec<Vec<f64>>; 2],
    /// For each layer but the bottom, the pairs of a slice in it and one in the layer below.
    pub pairs: Vec<f64>,
}

impl Fillings {
    pub fn new(slices: &Slices) -> Self {
        let covers = slices.covers();
        let fits = |layer: usize| -> Vec<f64> {
            let cap = slices.caps()[layer];
            (0..slices.len() as u32).map(|slice| f64::from(slices.is_within(slice, cap))).collect()
        };
        let next = |beyond: &[f64], layer, direction| -> Vec<f64> {
            let mut sums = beyond.to_vec();
            match direction {
                Direction::Up => covers
                    .iter()
                    .for_each(|&(outer, inner)| sums[outer as usize] += sums[inner as usize]),
                Direction::Down => covers
                    .iter()
                    .rev()
                    .for_each(|&(outer, inner)| sums[inner as usize] += sums[outer as usize]),
            }
            sums.iter()
                .zip(fits(layer))
                .map(|(&sum, fits)| if fits > 0.0 { sum } else { 0.0 })
                .collect()
        };
        let top = slices.caps().len() - 1;
        let (mut down, mut up, mut pairs) = (vec![fits(0)], vec![fits(top)], vec![0.0]);
        for far in 0..top {
            down.push(next(&down[far], far + 1, Direction::Down));
            up.push(next(&up[far], top - far - 1, Direction::Up));
            pairs.push(next(&fits(far), far + 1, Direction::Down).iter().sum());
        }
        up.reverse();
        Self { ways: [down, up], pairs }
    }
}

/// The halves on one side of a cut.
pub struct Nests {
    slices: Arc<Slices>,
    fillings: Arc<Fillings>,
    direction: Direction,
    /// The layers, outward from the cut.
    layers: Vec<usize>,
    /// For each depth from the cut and each slice before it. Symmetry leaves many unused.
    choices: Vec<OnceLock<Choices>>,
}

/// The slices that can follow one slice.
struct Choices {
    /// For each 32 slices: which are choices, and how many choices come before them.
    index: Box<[(u32, u32)]>,
    /// Each choice, with the number of halves that make an earlier one.
    terms: Box<[(u32, u32)]>,
}

impl Nests {
    /// The bytes for each slice that is followed, apart from its choices, and for each choice.
    pub fn bytes_each(slices: &Slices) -> (f64, f64) {
        (slices.len() as f64 / 4.0 + 80.0, 8.0)
    }

    pub fn new(
        slices: &Arc<Slices>,
        fillings: &Arc<Fillings>,
        cut: usize,
        direction: Direction,
    ) -> Self {
        let layers: Vec<usize> = match direction {
            Direction::Down => (0..cut).rev().collect(),
            Direction::Up => (cut + 1..slices.caps().len()).collect(),
        };
        let choices = (0..layers.len() * slices.len()).map(|_| OnceLock::new()).collect();
        Self {
            slices: Arc::clone(slices),
            fillings: Arc::clone(fillings),
            direction,
            layers,
            choices,
        }
    }

    pub fn layers(&self) -> &[usize] {
        &self.layers
    }

    /// The term of the layer at `depth`, which holds `slice` and follows `before`.
    #[inline(always)]
    pub fn term(&self, depth: usize, before: u32, slice: u32) -> u32 {
        let choices = self.choices(depth, before);
        let (present, earlier) = choices.index[slice as usize / 32];
        let place = earlier + (present & ((1 << (slice % 32)) - 1)).count_ones();
        choices.terms[place as usize].1
    }

    /// The number of a half. `nest` is the slice on the cut, then the half's slices.
    #[inline(always)]
    pub fn number(&self, nest: impl IntoIterator<Item = u32>) -> u32 {
        let mut nest = nest.into_iter();
        let (mut before, mut number) = (nest.next().unwrap_or(0), 0);
        for (depth, slice) in nest.enumerate() {
            number += self.term(depth, before, slice);
            before = slice;
        }
        number
    }

    /// Fills in the half with this number after `nest[0]`, the slice on the cut.
    pub fn read(&self, mut number: u32, nest: &mut [u32]) {
        for depth in 0..self.layers.len() {
            let terms = &self.choices(depth, nest[depth]).terms;
            let (slice, term) = terms[terms.partition_point(|choice| choice.1 <= number) - 1];
            nest[depth + 1] = slice;
            number -= term;
        }
    }

    #[inline(always)]
    fn choices(&self, depth: usize, before: u32) -> &Choices {
        let choices = &self.choices[depth * self.slices.len() + before as usize];
        choices.get_or_init(|| self.list_choices(depth, before))
    }

    #[cold]
    fn list_choices(&self, depth: usize, before: u32) -> Choices {
        let ways = &self.fillings.ways[self.direction as usize][self.layers[depth]];
        let candidates = match self.direction {
            Direction::Down => before..self.slices.len() as u32,
            Direction::Up => 0..before + 1,
        };
        let mut index = vec![(0, 0); candidates.end.div_ceil(32) as usize];
        let (mut terms, mut earlier) = (Vec::new(), 0);
        for slice in candidates {
            let nested = self.slices.is_within(slice.min(before), slice.max(before));
            if nested && ways[slice as usize] > 0.0 {
                let (present, first) = &mut index[slice as usize / 32];
                if *present == 0 {
                    *first = terms.len() as u32;
                }
                *present |= 1 << (slice % 32);
                terms.push((slice, earlier));
                earlier += ways[slice as usize] as u32;
            }
        }
        Choices { index: index.into(), terms: terms.into() }
    }
}
