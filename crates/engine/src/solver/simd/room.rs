//! Testing 32 words at once for a bit that is not set.

use super::{Instructions, Vectors};

impl Vectors {
    /// A bit for each place where some bit is in none of `first`, `second` and `common`.
    /// Compilers do not find the one instruction that gathers a vector's comparisons.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn with_room(self, first: &[u32; 32], second: &[u32; 32], common: u32) -> u32 {
        match self.0 {
            Instructions::Portable => with_room(first, second, common),
            // SAFETY: as in `run_with`.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { x86::with_room_avx2(first, second, common) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 | Instructions::Avx512Bytes => unsafe {
                x86::with_room_avx512(first, second, common)
            },
        }
    }
}

/// Each place's bit. They are hidden, or the compiler treats each in its own way and makes no
/// vectors.
#[inline(always)]
pub fn place_bits() -> &'static [u32; 32] {
    const BITS: [u32; 32] = {
        let (mut bits, mut place) = ([0; 32], 0);
        while place < 32 {
            (bits[place], place) = (1 << place, place + 1);
        }
        bits
    };
    std::hint::black_box(&BITS)
}

#[inline(always)]
fn with_room(first: &[u32; 32], second: &[u32; 32], common: u32) -> u32 {
    let bits = place_bits();
    let mut room = 0;
    for at in 0..32 {
        room |= bits[at] & u32::from(first[at] | second[at] | common != u32::MAX).wrapping_neg();
    }
    room
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn with_room_avx2(first: &[u32; 32], second: &[u32; 32], common: u32) -> u32 {
        // SAFETY: these are the same size, and any bits make a vector.
        let [first, second]: [[__m256i; 4]; 2] = unsafe { transmute([*first, *second]) };
        let (common, mut full) = (_mm256_set1_epi32(common as i32), 0);
        for at in 0..4 {
            let all = _mm256_or_si256(_mm256_or_si256(first[at], second[at]), common);
            let is_full = _mm256_cmpeq_epi32(all, _mm256_set1_epi32(-1));
            full |= (_mm256_movemask_ps(_mm256_castsi256_ps(is_full)) as u32) << (8 * at);
        }
        !full
    }

    #[inline]
    #[target_feature(enable = "avx512f")]
    pub fn with_room_avx512(first: &[u32; 32], second: &[u32; 32], common: u32) -> u32 {
        // SAFETY: these are the same size, and any bits make a vector.
        let [first, second]: [[__m512i; 2]; 2] = unsafe { transmute([*first, *second]) };
        let (common, mut room) = (_mm512_set1_epi32(common as i32), 0);
        for at in 0..2 {
            let all = _mm512_or_si512(_mm512_or_si512(first[at], second[at]), common);
            room |= u32::from(_mm512_cmpneq_epi32_mask(all, _mm512_set1_epi32(-1))) << (16 * at);
        }
        room
    }
}
