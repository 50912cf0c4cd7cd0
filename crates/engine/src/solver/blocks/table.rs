//! Reading the answers out of a finished sieve.

use super::cuts::{Cut, Place};
use super::kernels::Kernel;
use super::kernels::values;
use super::lister::BlockLister;
use super::store::Store;
use super::strip::Strip;
use crate::solution::Counts;
use crate::solver::{Cell, DownSet, Lister, Solved, Table};
use crate::{Unknown, Values};

pub const IN_MEMORY: &str = "a table that is kept is all in memory";

pub struct Finished {
    pub cut: Box<dyn Cut>,
    pub kernel: Kernel,
    pub store: Store,
    pub setup_bytes: u64,
}

/// The winning moves and the counts, once every block is done.
pub fn answer(
    (cut, store): (&dyn Cut, &Store),
    kernel: Kernel,
    down_set: &DownSet,
) -> Result<(Vec<Cell>, Counts), Unknown> {
    let mut counts = Counts::default();
    for (number, block) in cut.blocks().iter().enumerate() {
        counts.positions += block.copies * block.rows as u64 * block.columns as u64;
        counts.losing += block.copies * store.lost(number);
    }
    counts.positions -= 1;
    let mut failure = None;
    let winning_moves = down_set.moves_to(|after| {
        is_lost((cut, store), kernel, after).inspect_err(|&why| failure = Some(why)) == Ok(true)
    });
    failure.map_or(Ok((winning_moves, counts)), Err)
}

fn is_lost(
    (cut, store): (&dyn Cut, &Store),
    kernel: Kernel,
    part: &DownSet,
) -> Result<bool, Unknown> {
    let Place { block, row, column } = cut.place(part);
    let reader = store.read(block);
    let (strip, lane) = reader.find(row)?;
    Ok(kernel.is_lost(strip, lane, cut.blocks()[block].columns, column))
}

impl Finished {
    pub fn into_solved(self, down_set: &DownSet, keeps_table: bool) -> Result<Solved, Unknown> {
        let (winning_moves, counts) = answer((&*self.cut, &self.store), self.kernel, down_set)?;
        let values = self.values_at(self.cut.place(down_set))?;
        let table = keeps_table.then(|| Box::new(self) as _);
        Ok(Solved { winning_moves, counts, values, table })
    }

    /// There are none unless the kernel finds them.
    fn values_at(&self, Place { block, row, column }: Place) -> Result<Option<Values>, Unknown> {
        let values = |strip: &Strip, lane, width| values::at(strip, lane, width, column).values();
        (self.kernel == Kernel::Values).then(|| self.read(block, row, values)).transpose()
    }

    /// Gives `read` a row's strip, its lane there, and its width.
    pub fn read<T>(
        &self,
        block: usize,
        row: usize,
        read: impl FnOnce(&Strip, usize, usize) -> T,
    ) -> Result<T, Unknown> {
        let reader = self.store.read(block);
        let (strip, lane) = reader.find(row)?;
        Ok(read(strip, lane, self.cut.blocks()[block].columns))
    }
}

impl Table for Finished {
    fn is_lost(&self, down_set: &DownSet) -> bool {
        is_lost((&*self.cut, &self.store), self.kernel, down_set).expect(IN_MEMORY)
    }

    fn values(&self, down_set: &DownSet) -> Option<Values> {
        self.values_at(self.cut.place(down_set)).expect(IN_MEMORY)
    }

    fn bytes(&self) -> u64 {
        self.setup_bytes + self.store.bytes()
    }

    fn into_lister(self: Box<Self>, down_set: &DownSet) -> Box<dyn Lister> {
        Box::new(BlockLister::new(*self, down_set.heights().len()))
    }
}
