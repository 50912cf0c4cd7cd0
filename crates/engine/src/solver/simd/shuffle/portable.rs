//! The shuffles in plain Rust, for any processor.

use super::{Vector, low_bits};

#[inline(always)]
pub fn pack(vector: Vector, packed: &mut [u8; 64]) -> u64 {
    let (mut mask, mut count) = (0, 0);
    for place in 0..64 {
        let byte = (vector[place / 8] >> (place % 8 * 8)) as u8;
        packed[count % 64] = byte;
        mask |= u64::from(byte != 0) << place;
        count += usize::from(byte != 0);
    }
    mask
}

#[inline(always)]
pub fn add_unpacked(union: &mut Vector, mask: u64, packed: &[u8; 64]) {
    let mut first = 0;
    for (word, mask) in union.iter_mut().zip(mask.to_le_bytes()) {
        let bytes = packed[first.min(56)..].first_chunk().expect("eight bytes are left");
        *word |= SPREADS[usize::from(mask)].apply(u64::from_le_bytes(*bytes));
        first += SPREADS[usize::from(mask)].count as usize;
    }
}

#[inline(always)]
pub fn swap_bits(vectors: &mut [Vector; 64]) {
    round::<1>(vectors);
    round::<2>(vectors);
    round::<4>(vectors);
    round::<8>(vectors);
    round::<16>(vectors);
    round::<32>(vectors);
}

#[inline(always)]
fn round<const SHIFT: usize>(vectors: &mut [Vector; 64]) {
    for both in vectors.as_flattened_mut().chunks_exact_mut(16 * SHIFT) {
        // Hiding the start keeps the compiler from making vectors across the turns of this loop.
        let (firsts, seconds) = std::hint::black_box(both)[..16 * SHIFT].split_at_mut(8 * SHIFT);
        for (a, b) in firsts.iter_mut().zip(seconds) {
            let swapped = (*a >> SHIFT ^ *b) & low_bits(SHIFT);
            (*a, *b) = (*a ^ swapped << SHIFT, *b ^ swapped);
        }
    }
}

/// How the lowest bytes of a word go to the places in an 8-bit mask: by four, two and one places.
/// This is the "expand" of Warren's Hacker's Delight, on bytes.
#[derive(Clone, Copy)]
struct Spread {
    arrivals: [u64; 3],
    places: u64,
    count: u64,
}

impl Spread {
    const fn new(mask: usize) -> Self {
        let mut spread = Self { arrivals: [0; 3], places: 0, count: 0 };
        let mut place = 0;
        while place < 8 {
            if mask >> place & 1 == 1 {
                let (mut at, mut hop) = (spread.count, 0);
                while hop < 3 {
                    if place - at >= 4 >> hop {
                        at += 4 >> hop;
                        spread.arrivals[hop] |= 0xff << (8 * at);
                    }
                    hop += 1;
                }
                spread.places |= 0xff << (8 * place);
                spread.count += 1;
            }
            place += 1;
        }
        spread
    }

    #[inline(always)]
    fn apply(&self, mut word: u64) -> u64 {
        for (hop, arrivals) in self.arrivals.iter().enumerate() {
            word ^= (word ^ word << (32 >> hop)) & arrivals;
        }
        word & self.places
    }
}

static SPREADS: [Spread; 256] = {
    let mut spreads = [Spread::new(0); 256];
    let mut mask = 0;
    while mask < 256 {
        spreads[mask] = Spread::new(mask);
        mask += 1;
    }
    spreads
};
