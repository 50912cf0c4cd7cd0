//! Listing a table that lies in the blocks of a cut: block by block, each copy of it, row by row.

use super::cuts::{CutSize, Place, Side};
use super::kernels::Kernel;
use super::kernels::values;
use super::table::{Finished, IN_MEMORY};
use crate::solver::{Batch, Lister, PackedValues};

/// A block's columns are read once each and remembered, in room for this many heights.
const MOST_REMEMBERED: usize = 1 << 21;

fn slots(columns: usize, stacks: usize) -> usize {
    columns.min(MOST_REMEMBERED.div_ceil(stacks))
}

pub struct BlockLister {
    table: Finished,
    /// The next position.
    place: Place,
    /// The copies of the block that are still to come, the present one last.
    copies: Vec<usize>,
    row_heights: Vec<u32>,
    /// The row's lost columns that are still to come, descending.
    lost: Vec<u32>,
    /// The row's values, if the kernel found them.
    values: Vec<PackedValues>,
    /// The column in each slot of `column_heights`. Columns share slots only if they must.
    remembered: Vec<Option<u32>>,
    column_heights: Vec<u32>,
}

impl BlockLister {
    /// The memory that it takes beside the table.
    pub fn bytes(size: &CutSize, stacks: usize) -> u64 {
        let widest = size.blocks.iter().map(|block| block.columns.halves).fold(0.0, f64::max);
        (slots(widest as usize, stacks) * (4 * stacks + size_of::<Option<u32>>())) as u64
    }

    pub fn new(table: Finished, stacks: usize) -> Self {
        let widest = table.cut.blocks().iter().map(|block| block.columns).max().unwrap_or(0);
        let mut lister = Self {
            copies: table.cut.copies(0),
            table,
            // The empty board is left out.
            place: Place { block: 0, row: 0, column: 1 },
            row_heights: vec![0; stacks],
            lost: Vec::new(),
            values: Vec::new(),
            remembered: Vec::with_capacity(slots(widest, stacks)),
            column_heights: vec![0; slots(widest, stacks) * stacks],
        };
        lister.open_row();
        lister
    }

    fn copy(&self) -> usize {
        self.copies[self.copies.len() - 1]
    }

    fn open_row(&mut self) {
        let (Place { block, row, .. }, cut) = (self.place, &self.table.cut);
        if row == 0 {
            let slots = slots(cut.blocks()[block].columns, self.row_heights.len());
            self.remembered.clear();
            self.remembered.resize(slots, None);
        }
        self.row_heights.fill(0);
        cut.add_heights(block, self.copy(), Side::Row, row, &mut self.row_heights);
        self.values.clear();
        let kernel = self.table.kernel;
        let read = self.table.read(block, row, |strip, lane, width| {
            kernel.add_lost(strip, lane, width, &mut self.lost);
            if kernel == Kernel::Values {
                self.values.extend(values::of_row(strip, lane, width));
            }
        });
        read.expect(IN_MEMORY);
        self.lost.reverse();
    }

    fn next_row(&mut self) -> bool {
        let (cut, place) = (&self.table.cut, &mut self.place);
        (place.row, place.column) = (place.row + 1, 0);
        if place.row == cut.blocks()[place.block].rows {
            place.row = 0;
            self.copies.pop();
        }
        if self.copies.is_empty() {
            place.block += 1;
            if place.block == cut.blocks().len() {
                return false;
            }
            self.copies = cut.copies(place.block);
        }
        self.open_row();
        true
    }

    fn add(&mut self, column: usize, batch: &mut Batch) {
        let (stacks, slots, copy) = (self.row_heights.len(), self.remembered.len(), self.copy());
        let slot = if column < slots { column } else { column % slots };
        let own = &mut self.column_heights[slot * stacks..][..stacks];
        if self.remembered[slot].replace(column as u32) != Some(column as u32) {
            own.fill(0);
            self.table.cut.add_heights(self.place.block, copy, Side::Column, column, own);
        }
        let heights = self.row_heights.iter().zip(&*own).map(|(row, column)| row + column);
        let is_lost = self.lost.pop_if(|lost| *lost as usize == column).is_some();
        match self.values.get(column) {
            Some(values) => batch.add_valued(values.values(), heights),
            None => batch.add(is_lost, heights),
        }
    }
}

impl Lister for BlockLister {
    fn list_some(&mut self, batch: &mut Batch) -> bool {
        let columns = self.table.cut.blocks()[self.place.block].columns;
        while !batch.is_full() {
            let next_lost = self.lost.last().map_or(columns, |&column| column as usize);
            let column = if batch.only_lost { next_lost } else { self.place.column };
            if column == columns {
                return self.next_row();
            }
            self.add(column, batch);
            self.place.column = column + 1;
        }
        true
    }
}
