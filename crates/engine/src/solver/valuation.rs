//! Nim-values and moves left, worked out through the blocks of a [`Cut`].
//!
//! This is the search's rule, applied in the cut's order. The cut turns each move into two small
//! look-ups instead of a hash, but every position is stored, and every move is visited.

use super::cut::{Cut, Moves, Side, Sketch};
use super::meter::Meter;
use super::outline::Outline;
use super::table::{Solved, Table};
use super::worth::{Tally, Worth};
use crate::solution::Counts;
use crate::{Estimate, Unknown, Values};

/// Columns between two looks at the budget.
const BATCH: usize = 1024;

fn work_per_position(outline: &Outline) -> f64 {
    15.0 + 0.25 * outline.cell_count() as f64
}

pub fn estimate(outline: &Outline, sketch: &Sketch) -> Estimate {
    let (mut listing, mut lists) = (0.0, 0.0f64);
    for block in &sketch.blocks {
        let (rows, columns) = (block.rows, block.columns);
        listing += rows.halves * (500.0 + 4.0 * rows.listing) + columns.halves * columns.listing;
        lists = lists.max(columns.halves * (8.0 + 5.0 * (columns.inside + columns.across)));
    }
    Estimate::new(
        sketch.setup_work + listing + sketch.computed() * work_per_position(outline),
        sketch.setup_bytes + lists + sketch.computed() * size_of::<Worth>() as f64,
    )
}

pub fn solve(outline: &Outline, sketch: &Sketch, meter: &Meter) -> Result<Solved, Unknown> {
    let mut table = Valued {
        cut: (sketch.build)(),
        worths: Vec::new(),
        setup_bytes: sketch.setup_bytes as u64,
    };
    let mut tally = Tally::new(outline.cell_count());
    let mut counts = Counts::default();
    for (number, block) in table.cut.blocks().iter().enumerate() {
        let worths = table.value_block(number, &mut tally, |positions| {
            meter.spend(positions as f64 * work_per_position(outline))
        })?;
        counts.positions += block.copies * worths.len() as u64;
        counts.losing +=
            block.copies * worths.iter().filter(|worth| worth.is_lost()).count() as u64;
        table.worths.push(worths);
    }
    counts.positions -= 1;
    Ok(Solved::from_table(outline, counts, table))
}

struct Valued {
    cut: Box<dyn Cut>,
    /// Each block, row after row.
    worths: Vec<Vec<Worth>>,
    setup_bytes: u64,
}

impl Valued {
    fn value_block(
        &self,
        block: usize,
        tally: &mut Tally,
        spend: impl Fn(usize) -> Result<(), Unknown>,
    ) -> Result<Vec<Worth>, Unknown> {
        let (size, crossings) = (self.cut.blocks()[block], self.cut.crossings(block));
        let (mut rows, mut columns) = (Moves::new(crossings.len()), Moves::new(crossings.len()));
        for first in (0..size.columns).step_by(BATCH) {
            self.cut.add_moves(
                block,
                Side::Column,
                first..size.columns.min(first + BATCH),
                &mut columns,
            );
            spend(BATCH / 8)?;
        }
        let mut worths: Vec<Worth> = Vec::with_capacity(size.rows * size.columns);
        for row in 0..size.rows {
            rows.clear();
            self.cut.add_moves(block, Side::Row, row..row + 1, &mut rows);
            let mut beyond = Vec::new();
            for (crossing, &target) in crossings.iter().enumerate() {
                let width = self.cut.blocks()[target].columns;
                for &row in rows.across(crossing).flatten() {
                    beyond.push((
                        &self.worths[target][row as usize * width..][..width],
                        columns.across(crossing),
                    ));
                }
            }
            let above: Vec<usize> =
                rows.inside(0).iter().map(|&row| row as usize * size.columns).collect();
            for column in 0..size.columns {
                let mut best = 0;
                for start in &above {
                    best = tally.add(best, worths[start + column]);
                }
                let own = &worths[row * size.columns..];
                for &next in columns.inside(column) {
                    best = tally.add(best, own[next as usize]);
                }
                for (row, columns) in &mut beyond {
                    for &next in columns.next().unwrap_or_default() {
                        best = tally.add(best, row[next as usize]);
                    }
                }
                let is_empty = block == 0 && worths.is_empty();
                worths.push(if is_empty { Worth::EMPTY } else { tally.finish(best) });
                if column.is_multiple_of(BATCH) {
                    spend(BATCH.min(size.columns - column))?;
                }
            }
        }
        Ok(worths)
    }

    fn worth(&self, outline: &Outline) -> Worth {
        let place = self.cut.place(outline);
        self.worths[place.block][place.row * self.cut.blocks()[place.block].columns + place.column]
    }
}

impl Table for Valued {
    fn is_lost(&self, outline: &Outline) -> bool {
        self.worth(outline).is_lost()
    }

    fn values(&self, outline: &Outline) -> Option<Values> {
        Some(self.worth(outline).values())
    }

    fn bytes(&self) -> u64 {
        self.setup_bytes
            + self.worths.iter().map(|block| size_of_val(&block[..]) as u64).sum::<u64>()
    }
}
