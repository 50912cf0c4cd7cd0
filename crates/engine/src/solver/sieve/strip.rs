//! Sieving one strip: up to 512 consecutive rows of a block, as one vector for each column.
//!
//! ```text
//!            column 0   1   2   3 ...
//! lane 0            .   w   w   .        1. Mark as won whatever can move to a lost position in
//! lane 1            w   .   w   w           an earlier strip or block.
//! lane 2            w   w   .   .        2. Go through the columns in order. Mark the lanes that
//! ...                                       can move to a lost position in an earlier column.
//!                                        3. The lowest unmarked lane is lost. Mark the lanes
//!                                           that can move to it, and repeat.
//! ```
//!
//! Every move leads to an earlier block, strip, column or lane, so a position is unmarked at step
//! 3 exactly when none of its moves reaches a lost position.

use std::slice::ChunksExact;

use super::lanes::{self, Lanes, Room, add, or};
use super::store::{PAGE, Page, Store, Strip};
use super::targets::Targets;
use crate::solver::cut::{Block, Moves};
use crate::solver::vector::Vectors;

/// The strip to sieve, and where its moves lead.
pub struct Task<'a> {
    pub store: &'a Store,
    pub blocks: &'a [Block],
    pub block: usize,
    pub first_row: usize,
    pub crossings: &'a [usize],
    pub rows: &'a Moves,
    pub columns: &'a Moves,
}

/// One thread's working space.
#[derive(Default)]
pub struct Scratch {
    /// For each column, the lanes marked as won. Step 3 replaces them with the lanes lost.
    marks: Room,
    /// For each column of the block that a crossing leads into, the lanes whose rows reach a lost
    /// position in it.
    reached: Room,
    /// For each lane, the lanes that can move to it.
    parents: Room,
    targets: Targets,
    lost: Vec<(u16, u16)>,
}

impl Scratch {
    pub fn sieve(&mut self, task: &Task, vectors: Vectors) -> Strip {
        match lanes::words(task.rows.len()) {
            1 => self.sieve_with::<1>(task, vectors),
            2 => self.sieve_with::<2>(task, vectors),
            4 => self.sieve_with::<4>(task, vectors),
            _ => self.sieve_with::<8>(task, vectors),
        }
    }

    fn sieve_with<const WORDS: usize>(&mut self, task: &Task, vectors: Vectors) -> Strip {
        let marks = self.marks.cleared::<WORDS>(task.columns.len());
        let parents = self.parents.cleared::<WORDS>(task.rows.len());
        for lane in 0..task.rows.len() {
            for &row in task.rows.inside(lane) {
                match (row as usize).checked_sub(task.first_row) {
                    Some(earlier_lane) => add(&mut parents[earlier_lane], lane),
                    None => self.targets.add::<WORDS>(row, lane),
                }
            }
        }
        self.targets.mark(task.store, task.block, marks, vectors);
        for (crossing, &target) in task.crossings.iter().enumerate() {
            for (lane, rows) in task.rows.across(crossing).enumerate() {
                rows.iter().for_each(|&row| self.targets.add::<WORDS>(row, lane));
            }
            let reached = self.reached.cleared(task.blocks[target].columns);
            self.targets.mark(task.store, target, reached, vectors);
            vectors.run(
                #[inline(always)]
                || cross(marks, reached, task.columns.across(crossing)),
            );
        }
        if (task.block, task.first_row) == (0, 0) {
            // Whoever faces the empty board has won: the other took the poison.
            add(&mut marks[0], 0);
        }
        let page = |first| {
            self.lost.clear();
            vectors.run(
                #[inline(always)]
                || settle(marks, parents, task.columns, first, &mut self.lost),
            );
            Page::new(task.rows.len(), &self.lost)
        };
        (0..task.columns.len()).step_by(PAGE).map(page).collect()
    }
}

#[inline(always)]
fn cross<const WORDS: usize>(
    marks: &mut [Lanes<WORDS>],
    reached: &[Lanes<WORDS>],
    moves: ChunksExact<u32>,
) {
    for (marks, columns) in marks.iter_mut().zip(moves) {
        *marks = match *columns {
            [only] => or(*marks, reached[only as usize]),
            _ => union(*marks, reached, columns),
        };
    }
}

/// Steps 2 and 3, for the page that starts at column `first`.
#[inline(always)]
fn settle<const WORDS: usize>(
    marks: &mut [Lanes<WORDS>],
    parents: &[Lanes<WORDS>],
    moves: &Moves,
    first: usize,
    found: &mut Vec<(u16, u16)>,
) {
    let mut unused = [0; WORDS];
    (parents.len()..64 * WORDS).for_each(|lane| add(&mut unused, lane));
    for column in first..marks.len().min(first + PAGE) {
        let mut won = union(or(marks[column], unused), marks, moves.inside(column));
        let mut lost = [0; WORDS];
        for word in 0..WORDS {
            let mut open = !won[word];
            while open != 0 {
                let lowest = open & open.wrapping_neg();
                let lane = word * 64 + open.trailing_zeros() as usize;
                lost[word] |= lowest;
                open &= !(lowest | parents[lane][word]);
                won = or(won, parents[lane]);
                found.push((lane as u16, (column - first) as u16));
            }
        }
        marks[column] = lost;
    }
}

#[inline(always)]
fn union<const WORDS: usize>(
    start: Lanes<WORDS>,
    by_column: &[Lanes<WORDS>],
    columns: &[u32],
) -> Lanes<WORDS> {
    let mut all = start;
    for &column in columns {
        all = or(all, by_column[column as usize]);
    }
    all
}
