//! The rows that a strip's moves lead to, each with the lanes that move to it.
//!
//! Neighbouring lanes often share a row, and one vector then marks them all. Whether a row is new,
//! and whether it has a lost position, are as good as random, so nothing here branches on them.

use std::hint::select_unpredictable as select;
use std::ops::Range;
use std::slice::ChunksExact;

use super::entry::{self, Column, PAGE};
use super::occupied;
use crate::Unknown;
use crate::solver::blocks::cuts::Moves;
use crate::solver::blocks::kernels::lanes::{self, LANES, LaneSet, or};
use crate::solver::blocks::store::Reader;
use crate::solver::simd::prefetch;

const PLACES: usize = 1 << 12;
/// Looking up this many rows before going through any lets their cache misses overlap.
const BATCH: usize = 64;

/// The first [`LANES`] targets are the strip's own rows, and finished rows follow.
pub struct Targets {
    count: usize,
    rows: Vec<u32>,
    /// A vector for each target, and beyond them only zeros.
    lanes: Vec<u64>,
    /// Where a row was last put, by its low bits. A clash only lists a row twice.
    places: Box<[u32; PLACES]>,
}

impl Default for Targets {
    fn default() -> Self {
        let places = Box::new([0; PLACES]);
        Self { count: LANES, rows: Vec::new(), lanes: Vec::new(), places }
    }
}

impl Targets {
    /// Begins a strip, with its moves inside the block.
    #[inline(always)]
    pub fn add_inside<const WORDS: usize>(
        &mut self,
        rows: &Moves,
        first_row: u32,
        occupied: Option<&[bool]>,
    ) {
        self.reserve::<WORDS>(0);
        let mut room = Vec::new();
        for lane in 0..rows.len() {
            let all = rows.inside(lane);
            let rows = occupied.map_or(all, |occupied| occupied::among(all, occupied, &mut room));
            self.add::<WORDS>(rows, first_row, lane..lane + 1);
        }
    }

    /// Adds the rows of each lane in turn. Lanes in a run with the same rows go in together.
    #[inline(always)]
    pub fn add_across<const WORDS: usize>(&mut self, by_lane: ChunksExact<u32>) {
        let (mut by_lane, mut first) = (by_lane.peekable(), 0);
        while let Some(rows) = by_lane.next() {
            let mut end = first + 1;
            while by_lane.next_if(|next| next.iter().rev().eq(rows.iter().rev())).is_some() {
                end += 1;
            }
            self.add::<WORDS>(rows, u32::MAX, first..end);
            first = end;
        }
    }

    /// For each lane, the lanes that can move to it.
    pub fn parents<const WORDS: usize>(&self, lanes: usize) -> &[LaneSet<WORDS>] {
        &self.lanes.as_chunks().0[..lanes]
    }

    /// Ends a strip.
    pub fn clear<const WORDS: usize>(&mut self, lanes: usize) {
        self.lanes[..lanes * WORDS].fill(0);
    }

    /// Rows from `own` on are the strip's own.
    #[inline(always)]
    fn add<const WORDS: usize>(&mut self, rows: &[u32], own: u32, movers: Range<usize>) {
        self.reserve::<WORDS>(rows.len());
        let (known, places, mut count) = (&mut self.rows[..], &mut *self.places, self.count);
        let lanes: &mut [LaneSet<WORDS>] = self.lanes.as_chunks_mut().0;
        for word in movers.start / 64..movers.end.div_ceil(64) {
            let start = movers.start.saturating_sub(64 * word);
            let [bits] = lanes::range(start..movers.end - 64 * word);
            for &row in rows {
                let last = places[row as usize % PLACES] as usize;
                let is_known = (LANES..count).contains(&last) & (known[last] == row);
                let place = select(is_known, last, count);
                let place = select(row >= own, row.wrapping_sub(own) as usize, place);
                (known[count], places[row as usize % PLACES]) = (row, place as u32);
                count += usize::from(place == count);
                lanes[place][word % WORDS] |= bits;
            }
        }
        self.count = count;
    }

    /// Makes room for this many more rows in each word.
    #[inline(always)]
    fn reserve<const WORDS: usize>(&mut self, rows: usize) {
        let needed = self.count + WORDS * rows + 1;
        if self.rows.len() < needed || self.lanes.len() < needed * WORDS {
            assert!(u32::try_from(needed).is_ok(), "a place is kept in 32 bits");
            self.rows.resize(self.rows.len().max(needed + needed / 2), 0);
            self.lanes.resize(self.lanes.len().max((needed + needed / 2) * WORDS), 0);
        }
    }

    /// Marks each finished row's lanes in its lost columns, and forgets those rows.
    #[inline(always)]
    pub fn mark<const WORDS: usize>(
        &mut self,
        block: &Reader,
        by_column: &mut [LaneSet<WORDS>],
    ) -> Result<(), Unknown> {
        let rows = &self.rows[LANES..self.count];
        let lanes: &mut [LaneSet<WORDS>] = &mut self.lanes.as_chunks_mut().0[LANES..self.count];
        let mut found: [(&[Column], usize); BATCH] = [(&[], 0); BATCH];
        for (page, by_column) in by_column.chunks_mut(PAGE).enumerate() {
            for (rows, lanes) in rows.chunks(BATCH).zip(lanes.chunks(BATCH)) {
                let mut count = 0;
                for (at, &row) in rows.iter().enumerate() {
                    let strip = block.strip_of(row as usize)?;
                    let lost = entry::columns(strip, page, row as usize % LANES);
                    prefetch(lost, 1);
                    found[count % BATCH] = (lost, at);
                    count += usize::from(!lost.is_empty());
                }
                for &(lost, at) in &found[..count] {
                    let lanes = lanes[at];
                    for &column in lost {
                        let marks = &mut by_column[entry::number(column)];
                        *marks = or(*marks, lanes);
                    }
                }
            }
        }
        lanes.as_flattened_mut().fill(0);
        self.count = LANES;
        Ok(())
    }
}
