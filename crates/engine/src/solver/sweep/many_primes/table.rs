//! The lost height for every rest, to look up or to list.

use super::suffixes::Suffixes;
use crate::solver::{Batch, DownSet, Lister, Table};

pub struct LostHeights {
    pub suffixes: Suffixes,
    /// The full height of the first stack.
    pub cap: u32,
    /// 0 where no height is lost.
    pub lost: Vec<u16>,
}

impl Table for LostHeights {
    fn is_lost(&self, down_set: &DownSet) -> bool {
        u32::from(self.lost[self.suffixes.number(down_set.heights()) as usize])
            == down_set.heights()[0]
    }

    fn bytes(&self) -> u64 {
        (size_of_val(&self.lost[..]) + self.suffixes.bytes()) as u64
    }

    fn into_lister(self: Box<Self>, down_set: &DownSet) -> Box<dyn Lister> {
        Box::new(RestLister { table: *self, rest: 0, heights: vec![0; down_set.heights().len()] })
    }
}

/// Lists positions by their rests, and then by the first stack.
struct RestLister {
    table: LostHeights,
    rest: u64,
    heights: Vec<u32>,
}

impl Lister for RestLister {
    fn list_some(&mut self, batch: &mut Batch) -> bool {
        let (table, lost) = (&self.table, u32::from(self.table.lost[self.rest as usize]));
        if lost > 0 || !batch.only_lost {
            table.suffixes.read(self.rest, &mut self.heights);
            let lowest = self.heights[1..].iter().copied().fold(1, u32::max);
            for first in if batch.only_lost { lost..=lost } else { lowest..=table.cap } {
                self.heights[0] = first;
                batch.add(first == lost, self.heights.iter().copied());
            }
        }
        self.rest += 1;
        self.rest < table.suffixes.root.count
    }
}
