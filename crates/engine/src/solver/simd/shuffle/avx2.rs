//! The shuffles with AVX2, which moves bytes only within each 16 of them.

use std::arch::x86_64::*;

use bytemuck::{cast, cast_ref, cast_slice, cast_slice_mut};

use super::{Vector, low_bits};

type Sixteen = [u8; 16];

/// A byte of a shuffle that has this bit set becomes zero.
const ZERO: u8 = 0x80;

/// For each mask of eight bytes, the shuffle that packs those bytes.
static PACKING: [[u8; 8]; 256] = shuffles().0;
/// The shuffle that unpacks 16 bytes is the sum of one entry for each half of their mask. The
/// first half's entry also says how many bytes the second half must pass over.
static UNPACKING: [[Sixteen; 256]; 2] = shuffles().1;

const fn shuffles() -> ([[u8; 8]; 256], [[Sixteen; 256]; 2]) {
    let (mut packing, mut unpacking) = ([[0; 8]; 256], [[[0; 16]; 256]; 2]);
    let mut at = 0;
    while at < 256 * 8 {
        let (mask, place) = (at / 8, at % 8);
        let before = ((mask & ((1 << place) - 1)) as u8).count_ones() as u8;
        let source = if mask >> place & 1 == 1 { before } else { ZERO };
        packing[mask][before as usize] = place as u8;
        (unpacking[0][mask][place], unpacking[1][mask][8 + place]) = (source, source);
        unpacking[0][mask][8 + place] = (mask as u8).count_ones() as u8;
        at += 1;
    }
    (packing, unpacking)
}

#[inline]
#[target_feature(enable = "avx2,popcnt")]
pub fn pack(vector: Vector, packed: &mut [u8; 64]) -> u64 {
    let ([low, high], zero): ([__m256i; 2], _) = (cast(vector), _mm256_setzero_si256());
    let low = _mm256_movemask_epi8(_mm256_cmpeq_epi8(low, zero)) as u32;
    let high = _mm256_movemask_epi8(_mm256_cmpeq_epi8(high, zero)) as u32;
    let (places, mut count) = (!(u64::from(high) << 32 | u64::from(low)), 0);
    for (word, mask) in vector.into_iter().zip(places.to_le_bytes()) {
        let shuffle = _mm_cvtsi64_si128(cast(PACKING[usize::from(mask)]));
        let bytes = _mm_cvtsi128_si64(_mm_shuffle_epi8(_mm_cvtsi64_si128(word as i64), shuffle));
        packed[count..][..8].copy_from_slice(&bytes.to_le_bytes());
        count += mask.count_ones() as usize;
    }
    places
}

#[inline]
#[target_feature(enable = "avx2,popcnt")]
pub fn add_unpacked(union: &mut Vector, mask: u64, packed: &[u8; 64]) {
    let (mut halves, masks): ([__m256i; 2], _) = (cast(*union), mask.to_le_bytes());
    for half in 0..2 {
        let entry = |byte: usize| &UNPACKING[byte % 2][usize::from(masks[4 * half + byte])];
        let shuffle = _mm256_add_epi8(join(entry(0), entry(2)), join(entry(1), entry(3)));
        let source = |quarter: usize| {
            let before = (mask & ((1 << (16 * quarter)) - 1)).count_ones() as usize;
            packed[before..].first_chunk().expect("at most 48 bytes come before")
        };
        let bytes = join(source(2 * half), source(2 * half + 1));
        halves[half] = _mm256_or_si256(halves[half], _mm256_shuffle_epi8(bytes, shuffle));
    }
    *union = cast(halves);
}

/// After [`swap_low_bits`], byte `j` of row `8g + b` has column `8j + b` of the rows from `8g` on.
/// So only bytes are left to transpose, which is done in two squares of 16 by 16 at a time.
#[inline]
#[target_feature(enable = "avx2")]
pub fn to_columns<const WORDS: usize>(rows: &mut [Vector], columns: &mut [[u64; WORDS]]) {
    swap_low_bits(rows);
    let rows: &[[[u64; 4]; 2]] = cast_slice(&rows[..64 * WORDS]);
    let columns: &mut [Sixteen] = cast_slice_mut(columns[..512].as_flattened_mut());
    for (bit, half, square) in squares::<WORDS>() {
        let mut all = [_mm256_setzero_si256(); 16];
        for at in 0..16 {
            all[at] = cast(rows[128 * square + 8 * at + bit][half]);
        }
        swap_bytes(&mut all);
        for (at, &both) in all.iter().enumerate() {
            let first = (256 * half + 8 * at + bit) * WORDS / 2 + square;
            [columns[first], columns[first + 64 * WORDS]] = cast(both);
        }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn to_rows<const WORDS: usize>(columns: &[[u64; WORDS]], rows: &mut [Vector]) {
    let columns: &[Sixteen] = cast_slice(columns[..512].as_flattened());
    let halves: &mut [[[u64; 4]; 2]] = cast_slice_mut(&mut rows[..64 * WORDS]);
    for (bit, half, square) in squares::<WORDS>() {
        let mut all = [_mm256_setzero_si256(); 16];
        for (at, both) in all.iter_mut().enumerate() {
            let first = (256 * half + 8 * at + bit) * WORDS / 2 + square;
            *both = join(&columns[first], &columns[first + 64 * WORDS]);
        }
        swap_bytes(&mut all);
        for at in 0..16 {
            halves[128 * square + 8 * at + bit][half] = cast(all[at]);
        }
    }
    swap_low_bits(rows);
}

/// Each pair of squares: its bit `b`, its half of the columns, and which 128 rows it has.
#[inline(always)]
fn squares<const WORDS: usize>() -> impl Iterator<Item = (usize, usize, usize)> {
    (0..8 * WORDS).map(|at| (at / WORDS, 2 * at / WORDS % 2, at % WORDS.div_ceil(2)))
}

#[inline]
#[target_feature(enable = "avx2")]
fn join(low: &Sixteen, high: &Sixteen) -> __m256i {
    _mm256_set_m128i(cast(*high), cast(*low))
}

/// In each half, makes byte `b` of vector `v` into byte `v` of vector `b`.
#[inline]
#[target_feature(enable = "avx2")]
fn swap_bytes(all: &mut [__m256i; 16]) {
    for _ in 0..4 {
        let before = *all;
        for at in 0..8 {
            all[2 * at] = _mm256_unpacklo_epi8(before[at], before[at + 8]);
            all[2 * at + 1] = _mm256_unpackhi_epi8(before[at], before[at + 8]);
        }
    }
}

/// Among each eight rows, and in each byte, makes bit `b` of row `r` into bit `r` of row `b`.
#[inline]
#[target_feature(enable = "avx2")]
fn swap_low_bits(rows: &mut [Vector]) {
    for rows in rows.as_chunks_mut::<8>().0 {
        for half in 0..2 {
            let mut eight = [_mm256_setzero_si256(); 8];
            for at in 0..8 {
                eight[at] = cast(cast_ref::<_, [[u64; 4]; 2]>(&rows[at])[half]);
            }
            round::<1>(&mut eight);
            round::<2>(&mut eight);
            round::<4>(&mut eight);
            for at in 0..8 {
                rows[at].as_chunks_mut::<4>().0[half] = cast(eight[at]);
            }
        }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn round<const SHIFT: i32>(eight: &mut [__m256i; 8]) {
    let (step, low) = (SHIFT as usize, _mm256_set1_epi64x(low_bits(SHIFT as usize) as i64));
    for pair in 0..4 {
        let at = pair / step * 2 * step + pair % step;
        let (a, b) = (eight[at], eight[at + step]);
        let swapped = _mm256_and_si256(_mm256_xor_si256(_mm256_srli_epi64::<SHIFT>(a), b), low);
        eight[at] = _mm256_xor_si256(a, _mm256_slli_epi64::<SHIFT>(swapped));
        eight[at + step] = _mm256_xor_si256(b, swapped);
    }
}
