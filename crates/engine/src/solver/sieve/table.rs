//! Reading the answers out of a finished sieve.

use super::kernel::Kernel;
use super::lanes::LANES;
use super::store::Store;
use crate::Unknown;
use crate::solution::Counts;
use crate::solver::batch::Lister;
use crate::solver::blocks::{BlockLister, Blocks};
use crate::solver::cut::{Cut, Place};
use crate::solver::outline::Outline;
use crate::solver::table::{Solved, Table};

const IN_MEMORY: &str = "a table that is kept is all in memory";

pub struct Sieved {
    pub cut: Box<dyn Cut>,
    pub kernel: Kernel,
    pub store: Store,
    pub setup_bytes: u64,
}

impl Sieved {
    pub fn into_solved(self, outline: &Outline, keeps_table: bool) -> Result<Solved, Unknown> {
        let mut counts = Counts::default();
        for (number, block) in self.cut.blocks().iter().enumerate() {
            counts.positions += block.copies * block.rows as u64 * block.columns as u64;
            counts.losing += block.copies * self.store.lost(number);
        }
        counts.positions -= 1;
        let mut failure = None;
        let winning_moves = outline.moves_to(|after| {
            self.look_up(after).inspect_err(|&why| failure = Some(why)) == Ok(true)
        });
        let table = keeps_table.then(|| Box::new(self) as _);
        failure.map_or(Ok(Solved { winning_moves, counts, values: None, table }), Err)
    }

    fn look_up(&self, outline: &Outline) -> Result<bool, Unknown> {
        let Place { block, row, column } = self.cut.place(outline);
        let (reader, width) = (self.store.read(block), self.cut.blocks()[block].columns);
        Ok(self.kernel.is_lost(reader.strip_of(row)?, row % LANES, width, column))
    }
}

impl Table for Sieved {
    fn is_lost(&self, outline: &Outline) -> bool {
        self.look_up(outline).expect(IN_MEMORY)
    }

    fn bytes(&self) -> u64 {
        self.setup_bytes + self.store.bytes()
    }

    fn into_lister(self: Box<Self>, outline: &Outline) -> Box<dyn Lister> {
        Box::new(BlockLister::new(*self, outline.heights().len()))
    }
}

impl Blocks for Sieved {
    fn cut(&self) -> &dyn Cut {
        &*self.cut
    }

    fn add_lost(&self, block: usize, row: usize, columns: &mut Vec<u32>) {
        let (reader, width) = (self.store.read(block), self.cut.blocks()[block].columns);
        self.kernel.add_lost(reader.strip_of(row).expect(IN_MEMORY), row % LANES, width, columns);
    }
}
