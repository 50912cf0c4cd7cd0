//! The finished rows that a strip's moves lead to, each with the lanes that move to it.
//!
//! Neighbouring lanes often share a row, and one vector then marks them all.

use super::lanes::{Lanes, add, or};
use super::store::{PAGE, Store};
use crate::solver::vector::Vectors;

const PLACES: usize = 1 << 12;
/// Looking up this many rows before going through any lets their cache misses overlap.
const BATCH: usize = 32;

pub struct Targets {
    rows: Vec<u32>,
    /// A vector for each row, and beyond them only zeros.
    lanes: Vec<u64>,
    /// Where a row was last put, by its low bits. A clash only lists a row twice.
    places: Box<[u32; PLACES]>,
}

impl Default for Targets {
    fn default() -> Self {
        Self { rows: Vec::new(), lanes: Vec::new(), places: Box::new([0; PLACES]) }
    }
}

impl Targets {
    #[inline(always)]
    pub fn add<const WORDS: usize>(&mut self, row: u32, lane: usize) {
        let place = &mut self.places[row as usize % PLACES];
        if self.rows.get(*place as usize) != Some(&row) {
            *place = self.rows.len() as u32;
            self.rows.push(row);
            if self.lanes.len() < self.rows.len() * WORDS {
                self.lanes.resize(2 * self.rows.len() * WORDS, 0);
            }
        }
        add::<WORDS>(&mut self.lanes.as_chunks_mut().0[*place as usize], lane);
    }

    /// Marks each row's lanes in its lost columns, and forgets the rows.
    pub fn mark<const WORDS: usize>(
        &mut self,
        store: &Store,
        block: usize,
        by_column: &mut [Lanes<WORDS>],
        vectors: Vectors,
    ) {
        let lanes = &mut self.lanes[..self.rows.len() * WORDS];
        for (page, by_column) in by_column.chunks_mut(PAGE).enumerate() {
            for (rows, lanes) in self.rows.chunks(BATCH).zip(lanes.as_chunks().0.chunks(BATCH)) {
                let mut lost: [&[u16]; BATCH] = [&[]; BATCH];
                for (lost, &row) in lost.iter_mut().zip(rows) {
                    *lost = store.lost(block, row as usize, page);
                    // Reading one entry starts its cache miss now.
                    std::hint::black_box(lost.first().copied());
                }
                vectors.run(
                    #[inline(always)]
                    || mark(by_column, &lost, lanes),
                );
            }
        }
        lanes.fill(0);
        self.rows.clear();
    }
}

#[inline(always)]
fn mark<const WORDS: usize>(
    by_column: &mut [Lanes<WORDS>],
    lost: &[&[u16]],
    lanes: &[Lanes<WORDS>],
) {
    for (lost, &lanes) in lost.iter().zip(lanes) {
        for &column in *lost {
            let marks = &mut by_column[usize::from(column)];
            *marks = or(*marks, lanes);
        }
    }
}
