//! Where the moves of a block's columns lead.
//!
//! A row is valued in a buffer, followed by copies of the rows that its crossings lead to. Each
//! move that changes the column is then one place in that buffer, the same for every row.

use std::ops::Range;

use super::Row;
use crate::Unknown;
use crate::solver::PackedValues;
use crate::solver::blocks::cuts::{Moves, Side};
use crate::solver::blocks::kernels::task::{COLUMN_BATCH, ColumnLister};

pub struct Sources {
    /// The length of the buffer.
    pub reach: usize,
    places: Vec<u32>,
    /// Where each column's places start, and where the last end.
    starts: Vec<usize>,
}

impl Sources {
    pub fn new(lister: &ColumnLister, crossings: &[usize]) -> Result<Self, Unknown> {
        let (cut, block) = (lister.cut, lister.block);
        let count = cut.blocks()[block].columns;
        let mut moves = Moves::new(crossings.len());
        cut.add_moves(block, Side::Row, 0..1, &mut moves);
        // For each crossing, the rows that it leads a row to, and their length.
        let copied: Vec<(usize, usize)> = (crossings.iter().enumerate())
            .map(|(at, &target)| (moves.across(at).flatten().count(), cut.blocks()[target].columns))
            .collect();
        let reach = count + copied.iter().map(|(rows, columns)| rows * columns).sum::<usize>();
        assert!(u32::try_from(reach).is_ok(), "no cut is planned with a longer buffer");

        let mut sources = Self { reach, places: Vec::new(), starts: vec![0] };
        sources.starts.reserve_exact(count);
        for first in (0..count).step_by(COLUMN_BATCH) {
            moves.clear();
            lister.add_batch(first, &mut moves)?;
            sources.add_columns(&moves, count as u32, &copied);
        }
        sources.places.shrink_to_fit();
        Ok(sources)
    }

    fn add_columns(&mut self, columns: &Moves, own_length: u32, copied: &[(usize, usize)]) {
        let mut across: Vec<_> = (0..copied.len()).map(|at| columns.across(at)).collect();
        for column in 0..columns.len() {
            self.places.extend(columns.inside(column));
            let mut start = own_length;
            for (across, &(rows, length)) in across.iter_mut().zip(copied) {
                let targets = across.next().unwrap_or_default();
                for _ in 0..rows {
                    self.places.extend(targets.iter().map(|target| start + target));
                    start += length as u32;
                }
            }
            self.starts.push(self.places.len());
        }
    }

    /// Values some columns of the row in `buffer`. `above` has the rows that it leads to within
    /// its block.
    #[inline(always)]
    pub fn value_columns(
        &self,
        columns: Range<usize>,
        above: &[&Row],
        buffer: &mut [PackedValues],
        next: &mut Vec<PackedValues>,
    ) {
        for column in columns {
            let places = &self.places[self.starts[column]..self.starts[column + 1]];
            next.clear();
            next.extend(above.iter().map(|row| PackedValues::from_le_bytes(row[column])));
            next.extend(places.iter().map(|&place| buffer[place as usize]));
            buffer[column] = PackedValues::before(next);
        }
    }
}
