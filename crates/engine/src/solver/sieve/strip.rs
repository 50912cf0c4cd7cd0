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

use super::lanes::{LANES, Lanes, WORDS};
use super::store::{PAGE, Page, Store, Strip};
use crate::solver::cut::{Block, Moves};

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
    marks: Vec<Lanes>,
    /// For each column of the block that a crossing leads into, the lanes whose rows reach a lost
    /// position in it.
    reached: Vec<Lanes>,
    /// For each lane, the lanes that can move to it.
    parents: Vec<Lanes>,
    targets: Targets,
    lost: Vec<(u16, u16)>,
}

impl Scratch {
    #[inline(always)]
    pub fn sieve(&mut self, task: &Task) -> Strip {
        reset(&mut self.marks, task.columns.len());
        reset(&mut self.parents, task.rows.len());
        for lane in 0..task.rows.len() {
            for &row in task.rows.inside(lane) {
                match (row as usize).checked_sub(task.first_row) {
                    Some(earlier_lane) => self.parents[earlier_lane].add(lane),
                    None => self.targets.add(row, lane),
                }
            }
        }
        self.targets.mark(task.store, task.block, &mut self.marks);
        for crossing in 0..task.crossings.len() {
            self.cross(task, crossing);
        }
        let mut pages = Vec::with_capacity(task.columns.len().div_ceil(PAGE));
        for first in (0..task.columns.len()).step_by(PAGE) {
            pages.push(self.settle(task, first));
        }
        pages.into()
    }

    #[inline(always)]
    fn cross(&mut self, task: &Task, crossing: usize) {
        let target = task.crossings[crossing];
        for (lane, rows) in task.rows.across(crossing).enumerate() {
            for &row in rows {
                self.targets.add(row, lane);
            }
        }
        reset(&mut self.reached, task.blocks[target].columns);
        if !self.targets.mark(task.store, target, &mut self.reached) {
            return;
        }
        let reached = &self.reached[..];
        for (marks, columns) in self.marks.iter_mut().zip(task.columns.across(crossing)) {
            *marks = union(*marks, reached, columns);
        }
    }

    /// Steps 2 and 3, for the page that starts at column `first`.
    #[inline(always)]
    fn settle(&mut self, task: &Task, first: usize) -> Page {
        let lanes = task.rows.len();
        let mut unused = Lanes::NONE;
        (lanes..LANES).for_each(|lane| unused.add(lane));
        if (task.block, task.first_row, first) == (0, 0, 0) {
            // Whoever faces the empty board has won: the other took the poison.
            self.marks[0].add(0);
        }
        self.lost.clear();
        let (marks, parents) = (&mut self.marks[..], &self.parents[..]);
        for column in first..marks.len().min(first + PAGE) {
            let mut won = union(marks[column], marks, task.columns.inside(column));
            won |= &unused;
            let mut lost = Lanes::NONE;
            for word in 0..WORDS {
                let mut open = !won.0[word];
                while open != 0 {
                    let lowest = open & open.wrapping_neg();
                    let lane = word * 64 + open.trailing_zeros() as usize;
                    lost.0[word] |= lowest;
                    open &= !(lowest | parents[lane].0[word]);
                    won |= &parents[lane];
                    self.lost.push((lane as u16, (column - first) as u16));
                }
            }
            marks[column] = lost;
        }
        Page::new(lanes, &self.lost)
    }
}

#[inline(always)]
fn union(mut all: Lanes, by_column: &[Lanes], columns: &[u32]) -> Lanes {
    for &column in columns {
        all |= &by_column[column as usize];
    }
    all
}

#[inline(always)]
fn reset(by_column: &mut Vec<Lanes>, columns: usize) {
    by_column.clear();
    by_column.reserve_exact(columns);
    by_column.resize(columns, Lanes::NONE);
}

/// Finished rows, each with the lanes that move to it. Many lanes share a row, and are then
/// marked together.
#[derive(Default)]
struct Targets {
    rows: Vec<u32>,
    lanes: Vec<Lanes>,
    /// Where a row was last put, by its low bits. A clash only lists a row twice.
    places: Vec<u32>,
}

impl Targets {
    const PLACES: usize = 1 << 13;

    #[inline(always)]
    fn add(&mut self, row: u32, lane: usize) {
        self.places.resize(Self::PLACES, 0);
        let place = &mut self.places[row as usize % Self::PLACES];
        if self.rows.get(*place as usize) != Some(&row) {
            *place = self.rows.len() as u32;
            self.rows.push(row);
            self.lanes.push(Lanes::NONE);
        }
        self.lanes[*place as usize].add(lane);
    }

    /// Marks each row's lanes in its lost columns, and forgets the rows. Says if any was lost.
    #[inline(always)]
    fn mark(&mut self, store: &Store, block: usize, by_column: &mut [Lanes]) -> bool {
        /// Looking up this many rows before reading any lets their cache misses overlap.
        const BATCH: usize = 32;
        let mut any = false;
        for (page, by_column) in by_column.chunks_mut(PAGE).enumerate() {
            for (rows, lanes) in self.rows.chunks(BATCH).zip(self.lanes.chunks(BATCH)) {
                let mut lost: [&[u16]; BATCH] = [&[]; BATCH];
                for (lost, &row) in lost.iter_mut().zip(rows) {
                    *lost = store.lost(block, row as usize, page);
                    any |= std::hint::black_box(lost.first().copied()).is_some();
                }
                for (lost, &lanes) in lost.iter().zip(lanes) {
                    for &column in *lost {
                        by_column[usize::from(column)] |= &lanes;
                    }
                }
            }
        }
        self.rows.clear();
        self.lanes.clear();
        any
    }
}
