//! One bit for each row of a strip, handled as a single vector.

pub const WORDS: usize = 8;
/// The rows in a strip. One column of them fills a cache line.
pub const LANES: usize = 64 * WORDS;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Lanes(pub [u64; WORDS]);

impl Lanes {
    pub const NONE: Self = Self([0; WORDS]);

    #[inline(always)]
    pub fn add(&mut self, lane: usize) {
        self.0[lane / 64 % WORDS] |= 1 << (lane % 64);
    }
}

impl std::ops::BitOrAssign<&Self> for Lanes {
    #[inline(always)]
    fn bitor_assign(&mut self, other: &Self) {
        *self = Self(std::array::from_fn(|word| self.0[word] | other.0[word]));
    }
}
