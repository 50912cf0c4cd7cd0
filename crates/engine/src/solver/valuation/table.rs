//! The values of every position, in strips of rows that are each written once.

use std::sync::OnceLock;

use super::schedule::RowOrder;
use crate::solution::Counts;
use crate::solver::batch::Lister;
use crate::solver::blocks::{BlockLister, Blocks};
use crate::solver::cut::{Cut, Place};
use crate::solver::outline::Outline;
use crate::solver::packed_values::PackedValues;
use crate::solver::table::Table;
use crate::{Unknown, Values};

/// Row after row, or nothing if the solve stopped before them.
pub type Strip = OnceLock<Box<[PackedValues]>>;

pub struct BlockValues {
    pub order: RowOrder,
    pub strips: Vec<Strip>,
    pub columns: usize,
}

impl BlockValues {
    pub fn new(order: RowOrder, columns: usize) -> Self {
        Self { strips: (0..order.strips()).map(|_| Strip::new()).collect(), order, columns }
    }

    /// Waits for a row if another thread is valuing it.
    #[inline]
    pub fn row(&self, row: usize) -> Result<&[PackedValues], Unknown> {
        let (strip, place) = self.order.find(row);
        let columns = place * self.columns..(place + 1) * self.columns;
        self.strips[strip].wait().get(columns).ok_or(Unknown::Cancelled)
    }

    fn bytes(&self) -> usize {
        let values = self.strips.iter().filter_map(Strip::get).map(|strip| size_of_val(&**strip));
        size_of::<Self>()
            + self.order.bytes()
            + size_of_val(&self.strips[..])
            + values.sum::<usize>()
    }
}

pub struct CutValues {
    pub cut: Box<dyn Cut>,
    pub blocks: Vec<BlockValues>,
    pub setup_bytes: u64,
}

impl CutValues {
    pub fn counts(&self, losing: u64) -> Counts {
        let blocks = self.cut.blocks().iter();
        let all: u64 = blocks.map(|block| block.copies * (block.rows * block.columns) as u64).sum();
        // The empty board is not a position.
        Counts { positions: all - 1, losing }
    }

    fn row(&self, block: usize, row: usize) -> &[PackedValues] {
        self.blocks[block].row(row).expect("the solve finished")
    }

    fn at(&self, place: Place) -> PackedValues {
        self.row(place.block, place.row)[place.column]
    }
}

impl Table for CutValues {
    fn is_lost(&self, outline: &Outline) -> bool {
        self.at(self.cut.place(outline)).is_lost()
    }

    fn values(&self, outline: &Outline) -> Option<Values> {
        self.values_at(self.cut.place(outline))
    }

    fn bytes(&self) -> u64 {
        self.setup_bytes + self.blocks.iter().map(|block| block.bytes() as u64).sum::<u64>()
    }

    fn into_lister(self: Box<Self>, outline: &Outline) -> Box<dyn Lister> {
        Box::new(BlockLister::new(*self, outline.heights().len()))
    }
}

impl Blocks for CutValues {
    fn cut(&self) -> &dyn Cut {
        &*self.cut
    }

    fn add_lost(&self, block: usize, row: usize, columns: &mut Vec<u32>) {
        let values = (0..).zip(self.row(block, row));
        columns.extend(values.filter(|(_, values)| values.is_lost()).map(|(column, _)| column));
    }

    fn values_at(&self, place: Place) -> Option<Values> {
        Some(self.at(place).values())
    }
}
