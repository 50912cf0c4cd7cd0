//! Working out a position's values from those of the positions that it leads to.

use crate::Values;

/// The nim-value in the low 16 bits, and in the high 16 how much a player likes moving here.
///
/// A lost position's appeal counts down from the top with its moves left: the sooner the better.
/// Any other's counts up from the bottom: the later the better. So the best move is the greatest.
#[derive(Clone, Copy)]
pub struct PackedValues(u32);

/// The least appeal of a lost position.
const LOST: u16 = 1 << 15;

impl PackedValues {
    /// The most cells that a position may have, so that the two kinds of appeal never meet.
    pub const MAX_CELLS: usize = LOST as usize - 2;
    /// The empty board. It has no appeal, and a nim-value that no position needs.
    pub const EMPTY: Self = Self(u16::MAX as u32);

    /// The values of a position whose moves lead to `next`.
    #[inline(always)]
    pub fn before(next: &[Self]) -> Self {
        // The nim-value and the moves left are at most the number of moves.
        assert!(next.len() <= Self::MAX_CELLS);
        let mut nim_value = 0;
        // Each pass looks at 64 values, with no branch or store, so that it runs in vectors.
        loop {
            let taken = next.iter().fold(0, |all, next| all | next.bit_from(nim_value));
            let taken = taken.trailing_ones();
            nim_value += taken;
            if taken < 64 {
                break;
            }
        }
        let best = Self(next.iter().fold(0, |best, next| best.max(next.0)));
        // A move to the empty board is the only one exactly when the game is over.
        let left = if next.len() <= 1 { 0 } else { best.moves_left() + 1 };
        let appeal = if nim_value == 0 { !left } else { left };
        Self(u32::from(appeal) << 16 | nim_value)
    }

    pub fn to_le_bytes(self) -> [u8; 4] {
        self.0.to_le_bytes()
    }

    pub fn from_le_bytes(bytes: [u8; 4]) -> Self {
        Self(u32::from_le_bytes(bytes))
    }

    pub fn is_lost(self) -> bool {
        self.nim_value() == 0
    }

    pub fn values(self) -> Values {
        Values { nim_value: self.nim_value(), moves_left: self.moves_left().into() }
    }

    /// Its nim-value as a bit among the 64 from `least` on, if it is one of them.
    #[inline(always)]
    fn bit_from(self, least: u32) -> u64 {
        1u64.unbounded_shl(self.nim_value().wrapping_sub(least))
    }

    #[inline(always)]
    fn nim_value(self) -> u32 {
        self.0 & u32::from(u16::MAX)
    }

    #[inline(always)]
    fn moves_left(self) -> u16 {
        let appeal = (self.0 >> 16) as u16;
        if appeal >= LOST { !appeal } else { appeal }
    }
}
