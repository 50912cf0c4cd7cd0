//! The lost length of the first row for every rest, to look up.

use super::SweepLister;
use crate::solver::batch::Lister;
use crate::solver::outline::Outline;
use crate::solver::staircases::Staircases;
use crate::solver::table::Table;
use crate::solver::vector::Vectors;

/// The longest first row that a table can hold.
pub const MOST_LENGTH: u32 = u16::MAX as u32;

pub fn narrow(length: u32) -> u16 {
    length.try_into().expect("no table is planned for a longer first row")
}

pub struct LostLengths {
    rests: Staircases,
    /// 0 where no length is lost.
    lengths: Vec<u16>,
}

impl LostLengths {
    pub fn new(full: &[u32]) -> Self {
        let rests = Staircases::new(full[1..].to_vec());
        Self { lengths: vec![0; rests.len()], rests }
    }

    /// In the dictionary order of the rests.
    pub fn as_mut_slice(&mut self) -> &mut [u16] {
        &mut self.lengths
    }
}

impl Table for LostLengths {
    fn is_lost(&self, outline: &Outline) -> bool {
        let rows = outline.heights();
        u32::from(self.lengths[self.rests.number(rows[1..].iter().copied())]) == rows[0]
    }

    fn bytes(&self) -> u64 {
        size_of_val(&self.lengths[..]) as u64
    }

    fn into_lister(self: Box<Self>, outline: &Outline) -> Box<dyn Lister> {
        Box::new(SweepLister::new(outline, self.lengths.len() as u64, Vectors::best()))
    }
}
