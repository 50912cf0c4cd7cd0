//! Counting and numbering the halves of a layer cut: runs of slices, each nested with the last.
//!
//! A half is read outward from the cut, and numbered in dictionary order. Its number is a sum
//! with a term for each layer, which depends only on that layer's slice and the one before it.

use std::ops::Range;

use crate::solver::blocks::cuts::slices::Slices;
use crate::solver::blocks::cuts::subsets::{Subset, Subsets};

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

    /// The slices that fit in a layer.
    pub fn fitting(&self, layer: usize) -> impl Iterator<Item = u32> {
        (0..).zip(&self.ways[0][layer]).filter(|(_, ways)| **ways > 0.0).map(|(slice, _)| slice)
    }
}

/// Numbers the halves on one side of a cut.
pub struct Ranking {
    pub direction: Direction,
    /// The layers, outward from the cut.
    pub layers: Vec<usize>,
    slice_count: usize,
    /// For each depth from the cut, and each slice that can come before it.
    forks: Vec<Fork>,
    /// The forks of the last layer. Nothing follows it, so a slice's term is its number in the set.
    last_forks: Subsets,
    /// Each other fork's slices, ascending.
    choices: Vec<u32>,
    /// For each of those and each slice among its [`candidates`]: the halves that choose a lower one.
    terms: Vec<u32>,
}

/// The slices that can follow one slice.
#[derive(Clone, Copy, Default)]
pub struct Fork {
    /// Where slice 0 would be in `terms`, which may wrap below zero. Or its place in `last_forks`.
    place: usize,
    choices: (u32, u32),
}

/// A subset has a lower number, so only these slices can follow `before`.
pub fn candidates(slices: &Slices, direction: Direction, before: u32) -> Range<u32> {
    match direction {
        Direction::Down => before..slices.len() as u32,
        Direction::Up => 0..before + 1,
    }
}

impl Ranking {
    /// `cuts` are the slices on layer `cut` whose halves are wanted.
    pub fn new(
        slices: &Slices,
        fillings: &Fillings,
        cut: usize,
        cuts: &[u32],
        direction: Direction,
    ) -> Self {
        let layers: Vec<usize> = match direction {
            Direction::Down => (0..cut).rev().collect(),
            Direction::Up => (cut + 1..slices.caps().len()).collect(),
        };
        let followed = |depth: usize| match depth {
            0 => cuts.to_vec(),
            _ => fillings.fitting(layers[depth - 1]).collect(),
        };
        let last_forks = layers.len().checked_sub(1).map_or(0, |last| followed(last).len());
        let mut ranking = Self {
            direction,
            layers: layers.clone(),
            slice_count: slices.len(),
            forks: vec![Fork::default(); layers.len() * slices.len()],
            last_forks: Subsets::new(slices, last_forks),
            choices: Vec::new(),
            terms: Vec::new(),
        };
        for (depth, &layer) in layers.iter().enumerate() {
            let ways = &fillings.ways[direction as usize][layer];
            for before in followed(depth) {
                ranking.forks[depth * slices.len() + before as usize] =
                    ranking.add_fork(slices, ways, before, depth + 1 == layers.len());
            }
        }
        ranking
    }

    /// `ways` has, for each slice, the ways to go on from it.
    fn add_fork(&mut self, slices: &Slices, ways: &[f64], before: u32, is_last: bool) -> Fork {
        let candidates = candidates(slices, self.direction, before);
        let can_follow = |slice: u32| {
            slices.is_within(slice.min(before), slice.max(before)) && ways[slice as usize] > 0.0
        };
        if is_last {
            return Fork { place: self.last_forks.add(candidates, can_follow), choices: (0, 0) };
        }
        let place = self.terms.len().wrapping_sub(candidates.start as usize);
        let (first, mut lower) = (self.choices.len(), 0u32);
        self.terms.extend(candidates.map(|slice| {
            let term = lower;
            if can_follow(slice) {
                self.choices.push(slice);
                lower += ways[slice as usize] as u32;
            }
            term
        }));
        let end = u32::try_from(self.choices.len()).expect("a cut that is built has fewer choices");
        Fork { place, choices: (first as u32, end) }
    }

    /// The slices of a fork of the last layer.
    #[inline(always)]
    pub fn last(&self, fork: Fork) -> Subset<'_> {
        self.last_forks.get(fork.place)
    }

    /// The fork at `depth` after a slice. Past the last layer it is never used.
    #[inline(always)]
    pub fn fork(&self, depth: usize, before: u32) -> Fork {
        self.forks.get(depth * self.slice_count + before as usize).copied().unwrap_or_default()
    }

    #[inline(always)]
    pub fn choices(&self, fork: Fork) -> &[u32] {
        &self.choices[fork.choices.0 as usize..fork.choices.1 as usize]
    }

    #[inline(always)]
    pub fn term(&self, fork: Fork, slice: u32) -> u32 {
        self.terms[fork.place.wrapping_add(slice as usize)]
    }

    /// The slices of the half with this number, outward from the slice on the cut.
    pub fn read(&self, cut: u32, number: u32) -> impl Iterator<Item = u32> {
        (0..self.layers.len()).scan((cut, number), |(slice, rest), depth| {
            let fork = self.fork(depth, *slice);
            if depth + 1 == self.layers.len() {
                return Some(self.last(fork).member(*rest as usize));
            }
            let choices = self.choices(fork);
            *slice = choices[choices.partition_point(|&next| self.term(fork, next) <= *rest) - 1];
            *rest -= self.term(fork, *slice);
            Some(*slice)
        })
    }

    /// The number of a half. `nest` is the slice on the cut, then the half's slices.
    pub fn number(&self, nest: &[u32]) -> usize {
        let term = |(depth, pair): (usize, &[u32])| match self.fork(depth, pair[0]) {
            fork if depth + 1 == self.layers.len() => self.last(fork).number(pair[1]),
            fork => self.term(fork, pair[1]),
        };
        nest.windows(2).enumerate().map(term).sum::<u32>() as usize
    }
}
