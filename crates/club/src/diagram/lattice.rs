//! The lattice, drawn as a shadow of the grid.
//!
//! Multiplying by a prime always moves one level up and a fixed distance sideways, so the edges
//! of one prime are all parallel. That is what keeps sixty divisors readable.

use std::collections::{HashMap, HashSet};

use super::{Chains, Diagram, Edge, Step, best};

/// With more levels than this, the longest chain may run straight up, to save width.
const TALL: usize = 15;

/// The distances between neighbours on a level, and between levels. More primes make flatter
/// edges, which need more height to be told apart.
fn pitch(primes: usize) -> (f64, f64) {
    match primes {
        0..=2 => (1.6, 1.4),
        3 => (1.2, 1.6),
        _ => (1.05, 2.0),
    }
}

fn level(exponents: &[usize]) -> usize {
    exponents.iter().sum()
}

fn offset(exponents: &[usize], strides: &[usize]) -> usize {
    exponents.iter().zip(strides).map(|(e, s)| e * s).sum()
}

/// Gives each chain in turn the least sideways stride that puts no two tiles on one spot.
fn strides(chains: &Chains) -> Vec<usize> {
    let mut strides = Vec::new();
    for axis in 0..chains.lengths.len() {
        let so_far: Vec<&Vec<usize>> = chains
            .exponents
            .iter()
            .filter(|exponents| level(&exponents[axis + 1..]) == 0)
            .collect();
        strides.push(strides.last().map_or(0, |last| last + 1));
        loop {
            let mut spots = HashSet::new();
            if so_far
                .iter()
                .all(|exponents| spots.insert((level(exponents), offset(exponents, &strides))))
            {
                break;
            }
            strides[axis] += 1;
        }
    }
    strides
}

/// The left and right ends of the picture when each level slides `lean` to the left.
fn extent(chains: &Chains, strides: &[usize], lean: f64) -> (f64, f64) {
    let reaches = std::iter::zip(strides, &chains.lengths)
        .map(|(&stride, length)| (stride as f64 - lean) * (length - 1) as f64);
    reaches.fold((0.0, 0.0), |(left, right), reach| (left + reach.min(0.0), right + reach.max(0.0)))
}

pub(super) fn arrange(diagram: &mut Diagram, chains: &Chains) {
    let strides = strides(chains);
    // The narrowest picture in which the first prime leads left and the last leads right.
    let widest = strides.last().copied().unwrap_or(0);
    let top = level(&chains.lengths) - chains.lengths.len();
    let least_lean = if top > TALL { 0 } else { 1 };
    let leans = (least_lean..2 * widest).map(|halves| halves as f64 / 2.0);
    let lean = best(leans, |&lean| {
        let (left, right) = extent(chains, &strides, lean);
        left - right
    })
    .unwrap_or(0.0);
    let (left, right) = extent(chains, &strides, lean);
    let (spacing, level_rows) = pitch(strides.len());

    let index_of: HashMap<&[usize], usize> =
        (chains.exponents.iter().map(Vec::as_slice).zip(0..)).collect();
    for (lower, exponents) in chains.exponents.iter().enumerate() {
        let sideways = offset(exponents, &strides) as f64 - lean * level(exponents) as f64;
        diagram.tiles[lower].column = (sideways - left) * spacing;
        diagram.tiles[lower].row = (top - level(exponents)) as f64 * level_rows;
        for axis in 0..exponents.len() {
            let mut multiple = exponents.clone();
            multiple[axis] += 1;
            if let Some(&upper) = index_of.get(multiple.as_slice()) {
                diagram.edges.push(Edge { lower, upper, axis });
            }
        }
    }
    diagram.columns = (right - left) * spacing + 1.0;
    diagram.rows = top as f64 * level_rows + 1.0;
    diagram.axes = chains.axes(|_| Step::Edge);
}
