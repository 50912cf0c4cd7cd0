//! Moving bytes and words about within vectors, which no compiler makes of plain loops.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

use super::Vectors;

/// 512 bits, or 64 bytes with the lowest first.
pub type Vector = [u64; 8];

/// Whether the processor has AVX-512's instructions for this. Only [`Vectors`] can say so.
#[derive(Clone, Copy)]
pub struct Shuffler {
    #[cfg(target_arch = "x86_64")]
    is_native: bool,
}

impl Vectors {
    /// As [`run`](Self::run), for work that shuffles.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn shuffle<T>(self, work: impl FnOnce(Shuffler) -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if matches!(self.0, super::Set::Avx512Bytes) {
            // SAFETY: only `available` makes this value, after detecting these features.
            return unsafe { natively(work) };
        }
        self.run(
            #[inline(always)]
            || {
                work(Shuffler {
                    #[cfg(target_arch = "x86_64")]
                    is_native: false,
                })
            },
        )
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512vl,avx512bw,avx512vbmi2")]
fn natively<T>(work: impl FnOnce(Shuffler) -> T) -> T {
    work(Shuffler { is_native: true })
}

#[allow(unsafe_code)]
impl Shuffler {
    /// Writes the bytes of a vector that are not zero at the start of `packed`, and gives their
    /// places as a mask. The rest of `packed` may be overwritten.
    #[inline(always)]
    pub fn pack(self, vector: Vector, packed: &mut [u8; 64]) -> u64 {
        #[cfg(target_arch = "x86_64")]
        if self.is_native {
            // SAFETY: only `natively` sets the flag, and it has these features.
            return unsafe {
                let bytes: __m512i = bytemuck::cast(vector);
                let mask = _mm512_test_epi8_mask(bytes, bytes);
                *packed = bytemuck::cast(_mm512_maskz_compress_epi8(mask, bytes));
                mask
            };
        }
        let (mut mask, mut count) = (0, 0);
        for place in 0..64 {
            let byte = (vector[place / 8] >> (place % 8 * 8)) as u8;
            packed[count % 64] = byte;
            mask |= u64::from(byte != 0) << place;
            count += usize::from(byte != 0);
        }
        mask
    }

    /// ORs into `union` the vector that [`pack`](Self::pack) made these of.
    #[inline(always)]
    pub fn add_unpacked(self, union: &mut Vector, mask: u64, packed: &[u8; 64]) {
        #[cfg(target_arch = "x86_64")]
        if self.is_native {
            // SAFETY: as above.
            *union = unsafe {
                let bytes = _mm512_maskz_expand_epi8(mask, bytemuck::cast(*packed));
                bytemuck::cast(_mm512_or_si512(bytemuck::cast(*union), bytes))
            };
            return;
        }
        let mut first = 0;
        for (word, mask) in union.iter_mut().zip(mask.to_le_bytes()) {
            let bytes = packed[first.min(56)..].first_chunk().expect("eight bytes are left");
            *word |= SPREADS[usize::from(mask)].apply(u64::from_le_bytes(*bytes));
            first += SPREADS[usize::from(mask)].count as usize;
        }
    }

    /// Makes word `w` of vector `v` into word `v` of vector `w`.
    #[inline(always)]
    pub fn swap_words(self, vectors: [Vector; 8]) -> [Vector; 8] {
        #[cfg(target_arch = "x86_64")]
        if self.is_native {
            let mut all: [__m512i; 8] = bytemuck::cast(vectors);
            for step in [1, 2, 4] {
                let low: Vector =
                    std::array::from_fn(|w| (w + (w & step) / step * (8 - step)) as _);
                let high: Vector = low.map(|w| w + step as u64);
                for first in (0..8).filter(|first| first & step == 0) {
                    let (a, b) = (all[first], all[first + step]);
                    // SAFETY: as above.
                    unsafe {
                        all[first] = _mm512_permutex2var_epi64(a, bytemuck::cast(low), b);
                        all[first + step] = _mm512_permutex2var_epi64(a, bytemuck::cast(high), b);
                    }
                }
            }
            return bytemuck::cast(all);
        }
        std::array::from_fn(|w| std::array::from_fn(|v| vectors[v][w]))
    }

    /// In each word, makes bit `b` of vector `v` into bit `v` of vector `b`. Each of six rounds
    /// exchanges one bit of `v` with the same bit of `b`.
    #[inline(always)]
    pub fn swap_bits(self, vectors: &mut [Vector; 64]) {
        #[cfg(target_arch = "x86_64")]
        if self.is_native {
            for first in 0..8 {
                // SAFETY: as above.
                unsafe { three_rounds::<8>(vectors, first) };
            }
            for first in 0..8 {
                // SAFETY: as above.
                unsafe { three_rounds::<1>(vectors, 8 * first) };
            }
            return;
        }
        round::<1>(vectors);
        round::<2>(vectors);
        round::<4>(vectors);
        round::<8>(vectors);
        round::<16>(vectors);
        round::<32>(vectors);
    }
}

/// Starts fetching the first cache lines of a list, where the processor can.
#[inline(always)]
#[allow(unsafe_code)]
pub fn prefetch<T>(_list: &[T], _lines: usize) {
    #[cfg(target_arch = "x86_64")]
    for line in 0.._lines {
        // SAFETY: every x86-64 has the instruction, and it faults on no address.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(_list.as_ptr().wrapping_byte_add(64 * line).cast()) };
    }
}

/// The bits of a word whose place has no `shift` in it, for a power of two.
const fn low_bits(shift: usize) -> u64 {
    u64::MAX / ((1 << shift) + 1)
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

/// The rounds among eight vectors that are `STRIDE` apart, done in registers.
#[cfg(target_arch = "x86_64")]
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

#[cfg(target_arch = "x86_64")]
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

#[test]
fn every_pattern_of_bytes_is_unpacked_as_it_was() {
    for (vectors, pattern) in Vectors::available().flat_map(|v| (0..256).map(move |p| (v, p))) {
        let byte = |at: usize| (at as u8 + 1) * ((pattern + at / 8 * 37) >> (at % 8) & 1) as u8;
        let vector: Vector = std::array::from_fn(|word| {
            u64::from_le_bytes(std::array::from_fn(|at| byte(8 * word + at)))
        });
        let (mut packed, mut union) = ([0xff; 64], [0; 8]);
        vectors.shuffle(|shuffler| {
            let mask = shuffler.pack(vector, &mut packed);
            shuffler.add_unpacked(&mut union, mask, &packed);
        });
        assert_eq!(union, vector, "{vectors:?}");
    }
}
