//! Working out a position's values from those of the positions that it leads to.

use crate::Values;

/// The nim-value and the moves left, packed small. Both are below the number of cells.
#[derive(Clone, Copy)]
pub struct Worth {
    nim_value: u16,
    /// How much a player likes moving here. A lost position has an even number of moves left, and
    /// counts down from the top: the sooner the better. Any other counts up: the later the better.
    appeal: u16,
}

impl Worth {
    /// The most cells that a position may have, so that the two kinds of appeal never meet.
    pub const MAX_CELLS: usize = LOST as usize - 2;
    /// The empty board, which no player moves to while another move exists.
    pub const EMPTY: Self = Self { nim_value: u16::MAX, appeal: 0 };

    pub fn is_lost(self) -> bool {
        self.nim_value == 0
    }

    pub fn values(self) -> Values {
        Values { nim_value: self.nim_value.into(), moves_left: moves_left(self.appeal).into() }
    }
}

const LOST: u16 = 1 << 15;

fn moves_left(appeal: u16) -> u16 {
    if appeal >= LOST { !appeal } else { appeal }
}

/// Gathers the moves of one position after another.
pub struct Tally {
    /// A byte for each nim-value. Storing one is faster than setting a bit.
    seen: Box<[bool; 1 << 16]>,
    cells: usize,
}

impl Tally {
    pub fn new(cells: usize) -> Self {
        let seen = vec![false; 1 << 16].try_into().expect("the lengths agree");
        Self { seen, cells }
    }

    /// Notes a move to `next`. The caller keeps the best appeal so far, starting from 0.
    #[inline(always)]
    pub fn add(&mut self, best: u16, next: Worth) -> u16 {
        self.seen[usize::from(next.nim_value)] = true;
        best.max(next.appeal)
    }

    /// The worth of the position whose moves were added.
    #[inline(always)]
    pub fn finish(&mut self, best: u16) -> Worth {
        let nim_value = self.seen.iter().take_while(|&&seen| seen).count() as u16;
        self.seen[..self.cells].fill(false);
        let left = if best == 0 { 0 } else { moves_left(best) + 1 };
        let appeal = if nim_value == 0 { !left } else { left };
        Worth { nim_value, appeal }
    }
}
