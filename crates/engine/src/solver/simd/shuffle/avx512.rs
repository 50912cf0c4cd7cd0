//! The shuffles with AVX-512, which packs or unpacks a vector in one instruction.

use std::arch::x86_64::*;

use super::{Vector, low_bits};

#[inline]
#[target_feature(enable = "avx512f,avx512bw,avx512vbmi2")]
pub fn pack(vector: Vector, packed: &mut [u8; 64]) -> u64 {
    let bytes: __m512i = bytemuck::cast(vector);
    let mask = _mm512_test_epi8_mask(bytes, bytes);
    *packed = bytemuck::cast(_mm512_maskz_compress_epi8(mask, bytes));
    mask
}

#[inline]
#[target_feature(enable = "avx512f,avx512bw,avx512vbmi2")]
pub fn add_unpacked(union: &mut Vector, mask: u64, packed: &[u8; 64]) {
    let bytes = _mm512_maskz_expand_epi8(mask, bytemuck::cast(*packed));
    *union = bytemuck::cast(_mm512_or_si512(bytemuck::cast(*union), bytes));
}

#[inline]
#[target_feature(enable = "avx512f")]
pub fn swap_words(vectors: [Vector; 8]) -> [Vector; 8] {
    let mut all: [__m512i; 8] = bytemuck::cast(vectors);
    for step in [1, 2, 4] {
        let low: Vector = std::array::from_fn(|w| (w + (w & step) / step * (8 - step)) as _);
        let high: Vector = low.map(|w| w + step as u64);
        for first in (0..8).filter(|first| first & step == 0) {
            let (a, b) = (all[first], all[first + step]);
            all[first] = _mm512_permutex2var_epi64(a, bytemuck::cast(low), b);
            all[first + step] = _mm512_permutex2var_epi64(a, bytemuck::cast(high), b);
        }
    }
    bytemuck::cast(all)
}

#[inline]
#[target_feature(enable = "avx512f")]
pub fn swap_bits(vectors: &mut [Vector; 64]) {
    for first in 0..8 {
        three_rounds::<8>(vectors, first);
    }
    for first in 0..8 {
        three_rounds::<1>(vectors, 8 * first);
    }
}

/// The rounds among eight vectors that are `STRIDE` apart, done in registers.
#[target_feature(enable = "avx512f")]
#[inline]
fn three_rounds<const STRIDE: usize>(vectors: &mut [Vector; 64], first: usize) {
    let mut eight = [_mm512_setzero_si512(); 8];
    for at in 0..8 {
        eight[at] = bytemuck::cast(vectors[first + at * STRIDE]);
    }
    round_of_eight::<1, STRIDE>(&mut eight);
    round_of_eight::<2, STRIDE>(&mut eight);
    round_of_eight::<4, STRIDE>(&mut eight);
    for at in 0..8 {
        vectors[first + at * STRIDE] = bytemuck::cast(eight[at]);
    }
}

#[target_feature(enable = "avx512f")]
#[inline]
fn round_of_eight<const STEP: usize, const STRIDE: usize>(eight: &mut [__m512i; 8]) {
    const SELECT: i32 = 0xca;
    let shift = _mm_cvtsi64_si128((STEP * STRIDE) as i64);
    let low = _mm512_set1_epi64(const { low_bits(STEP * STRIDE) } as i64);
    for pair in 0..4 {
        let at = pair / STEP * 2 * STEP + pair % STEP;
        let (a, b) = (eight[at], eight[at + STEP]);
        eight[at] = _mm512_ternarylogic_epi64::<SELECT>(low, a, _mm512_sll_epi64(b, shift));
        eight[at + STEP] = _mm512_ternarylogic_epi64::<SELECT>(low, _mm512_srl_epi64(a, shift), b);
    }
}
