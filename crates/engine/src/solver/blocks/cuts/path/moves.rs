//! Listing the moves of consecutive halves of a path cut.
//!
//! Each half is the one before with one step a cell longer, and the steps after that flat. So its
//! moves are mostly those of an earlier half, copied.

use std::ops::Range;

use crate::solver::Staircases;
use crate::solver::blocks::cuts::{Moves, grow};

/// Some consecutive halves.
pub struct Run {
    first: u32,
    lengths: Vec<u32>,
    /// How each half after the first is made: a step, and its new length.
    changes: Vec<(usize, u32)>,
}

impl Run {
    /// Reads the halves, and appends their moves inside the block.
    pub fn list(staircases: &Staircases, halves: Range<usize>, moves: &mut Moves) -> Self {
        let mut lengths = vec![0; staircases.caps().len()];
        staircases.read(halves.start, &mut lengths);
        let mut run = Self {
            first: halves.start as u32,
            lengths: lengths.clone(),
            changes: Vec::with_capacity(halves.len()),
        };
        let offset = moves.len();
        add_afresh(staircases, &lengths, run.first, moves);
        // For each step, the half of the run that is like this one up to there, and then flat.
        let mut flat_after: Vec<Option<u32>> = vec![None; lengths.len()];
        for half in 1..halves.len() as u32 {
            let step = staircases.advance(&mut lengths).expect("the half exists");
            run.changes.push((step, lengths[step]));
            match flat_after[step] {
                Some(shorter) => {
                    let like =
                        Like { list: offset + shorter as usize, number: run.first + shorter };
                    add_like(like, &lengths, step, run.first + half, moves);
                }
                None => add_afresh(staircases, &lengths, run.first + half, moves),
            }
            flat_after[step..].fill(Some(half));
        }
        run
    }

    /// Appends where a crossing leads: `back` steps are lost, and the rest grow by as much. A flat
    /// step adds nothing to a number, so flattening gives the partial sums that are `wanted`.
    pub fn add_across(&self, to: &Staircases, back: u32, wanted: Range<usize>, all: &mut Vec<u32>) {
        let steps = self.lengths.len() - back as usize;
        let mut sums = vec![0; steps + 1];
        // What the steps from each one on add, if they were flat before they grew.
        let mut flat = vec![0; steps + 1];
        for step in 0..steps {
            sums[step + 1] = sums[step] + to.term(step, self.lengths[step] + back);
            flat[step + 1] = flat[step] + to.term(step, back);
        }
        let fan = wanted.len();
        let (first, rest) = grow(all, fan * (self.changes.len() + 1)).split_at_mut(fan);
        first.copy_from_slice(&sums[wanted.clone()]);
        for (numbers, &(step, length)) in rest.chunks_exact_mut(fan).zip(&self.changes) {
            if step < steps {
                let sum = (sums[step] + to.term(step, length + back)).wrapping_sub(flat[step + 1]);
                for (later, flat) in sums[step + 1..].iter_mut().zip(&flat[step + 1..]) {
                    *later = sum.wrapping_add(*flat);
                }
            }
            match numbers {
                [only] => *only = sums[wanted.start],
                several => several.copy_from_slice(&sums[wanted.clone()]),
            }
        }
    }
}

/// A move cuts a step to some length, and with it every longer step that follows. They are listed
/// by that length, and then from the last step back.
fn add_afresh(staircases: &Staircases, lengths: &[u32], number: u32, moves: &mut Moves) {
    let mut longer = lengths.len();
    for length in 0..lengths.first().copied().unwrap_or(0) {
        while lengths[longer - 1] <= length {
            longer -= 1;
        }
        let mut after = number;
        moves.inside.extend((0..longer).rev().map(|step| {
            after -= staircases.term(step, lengths[step]) - staircases.term(step, length);
            after
        }));
    }
    moves.end_half();
}

/// A half that is listed, by its place in the lists and its number.
struct Like {
    list: usize,
    number: u32,
}

/// The half has one cell more than `like`, at the end of its last step that is not flat. A move
/// that takes that cell leaves what it left before, and any other leaves one cell more.
fn add_like(like: Like, lengths: &[u32], step: usize, number: u32, moves: &mut Moves) {
    let old = moves.starts[like.list]..moves.starts[like.list + 1];
    let (start, new_cell) = (moves.inside.len(), (lengths[step] as usize - 1) * (step + 1));
    moves.inside.extend_from_within(old.start..old.start + new_cell);
    moves.inside.push(like.number);
    moves.inside.extend_from_within(old.start + new_cell..old.end);
    for after in &mut moves.inside[start + new_cell + step + 1..] {
        *after += number - like.number;
    }
    moves.end_half();
}
