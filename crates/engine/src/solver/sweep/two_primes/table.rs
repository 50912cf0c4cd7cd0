//! The lost length of the first row for every rest, to look up.

use crate::solver::{DownSet, Staircases, Table};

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
    /// The `lengths` are in the dictionary order of the rests.
    pub fn new(full: &[u32], lengths: Vec<u16>) -> Self {
        Self { rests: Staircases::new(full[1..].to_vec()), lengths }
    }
}

impl Table for LostLengths {
    fn is_lost(&self, down_set: &DownSet) -> bool {
        let rows = down_set.heights();
        u32::from(self.lengths[self.rests.number(rows[1..].iter().copied())]) == rows[0]
    }

    fn bytes(&self) -> u64 {
        size_of_val(&self.lengths[..]) as u64
    }
}
