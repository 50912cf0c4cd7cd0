//! Splitting the lengths of the first row into windows, so that a set of them is one word.

/// Some lengths of one window, as bits 1 to 31.
pub type LengthSet = u32;

/// In the second row's set for a suffix, this bit says that the suffix is dead.
pub const DEAD: LengthSet = 1;
pub const WIDTH: u32 = LengthSet::BITS - 1;
/// Sets are tested this many at a time, so a list of them needs this many spare at its end.
pub const GROUP: usize = u32::BITS as usize;

/// The last window ends at the cap. The first may start below 1.
#[derive(Clone, Copy)]
pub struct Windows {
    pub count: u32,
    /// The bits of the first window that stand for no length.
    unused: u32,
}

impl Windows {
    pub fn up_to(cap: u32) -> Self {
        let count = cap.div_ceil(WIDTH);
        Self { count, unused: count * WIDTH - cap }
    }

    /// The window of the shortest first row that can lie over this second row.
    pub fn first_over(self, second: u32) -> u32 {
        (second.max(1) + self.unused - 1) / WIDTH
    }

    /// The longest length in a window.
    pub fn longest(self, window: u32) -> u32 {
        self.length(window, 1 << WIDTH)
    }

    /// The length of a set that has only one.
    #[inline(always)]
    pub fn length(self, window: u32, set: LengthSet) -> u32 {
        window * WIDTH + set.trailing_zeros() - self.unused
    }

    /// The set that has only this length, or else the empty set if it lies in another window.
    pub fn only(self, window: u32, length: u32) -> LengthSet {
        let bit = (length + self.unused).saturating_sub(window * WIDTH);
        LengthSet::unbounded_shl(1, bit) & !DEAD
    }

    /// The bits that cannot be a first row over this second row. [`DEAD`] is one of them.
    pub fn too_short(self, window: u32, second: u32) -> LengthSet {
        let shortest = (second.max(1) + self.unused).saturating_sub(window * WIDTH);
        (1 << shortest.max(1)) - 1
    }
}
