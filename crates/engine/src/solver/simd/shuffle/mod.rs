//! Moving bytes and bits about within vectors, which no compiler makes of plain loops.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64 as x86;

use super::{Instructions, Vectors};

/// 512 bits, or 64 bytes with the lowest first.
pub type Vector = [u64; 8];

/// The instructions to shuffle with. Only [`Vectors::shuffle`] makes one.
#[derive(Clone, Copy)]
pub struct Shuffler(Instructions);

impl Vectors {
    /// As [`run`](Self::run), for work that shuffles.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn shuffle<T>(self, work: impl FnOnce(Shuffler) -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if matches!(self.0, Instructions::Avx512Bytes) {
            // SAFETY: only `available` makes this value, after detecting these features.
            return unsafe { with_avx512_bytes(work) };
        }
        self.run_with(
            #[inline(always)]
            |vectors| work(Shuffler(vectors.0)),
        )
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512vl,avx512bw,avx512vbmi2")]
fn with_avx512_bytes<T>(work: impl FnOnce(Shuffler) -> T) -> T {
    work(Shuffler(Instructions::Avx512Bytes))
}

#[allow(unsafe_code)]
impl Shuffler {
    /// Writes the bytes of a vector that are not zero at the start of `packed`, and gives their
    /// places as a mask. The rest of `packed` may be overwritten.
    #[inline(always)]
    pub fn pack(self, vector: Vector, packed: &mut [u8; 64]) -> u64 {
        match self.0 {
            Instructions::Portable => portable::pack(vector, packed),
            // SAFETY: the set comes from `available`, which detected its features.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 | Instructions::Avx512 => unsafe { avx2::pack(vector, packed) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512Bytes => unsafe { avx512::pack(vector, packed) },
        }
    }

    /// ORs into `union` the vector that [`pack`](Self::pack) made these of.
    #[inline(always)]
    pub fn add_unpacked(self, union: &mut Vector, mask: u64, packed: &[u8; 64]) {
        match self.0 {
            Instructions::Portable => portable::add_unpacked(union, mask, packed),
            // SAFETY: as in `pack`.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 | Instructions::Avx512 => unsafe {
                avx2::add_unpacked(union, mask, packed)
            },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512Bytes => unsafe { avx512::add_unpacked(union, mask, packed) },
        }
    }

    /// Transposes a matrix of bits with 64 rows for each of the `WORDS`, and 512 columns. It is
    /// given as a vector for each row, which is used up.
    #[inline(always)]
    pub fn to_columns<const WORDS: usize>(self, rows: &mut [Vector], columns: &mut [[u64; WORDS]]) {
        let (rows, columns) = (&mut rows[..64 * WORDS], &mut columns[..512]);
        #[cfg(target_arch = "x86_64")]
        if matches!(self.0, Instructions::Avx2 | Instructions::Avx512) && WORDS > 1 {
            // SAFETY: as in `pack`.
            return unsafe { avx2::to_columns(rows, columns) };
        }
        let groups = rows.as_chunks_mut::<64>().0;
        for group in groups.iter_mut() {
            self.swap_bits(group);
        }
        for bit in 0..64 {
            if WORDS == 8 {
                let sets = self.swap_words(std::array::from_fn(|group| groups[group][bit]));
                for word in 0..8 {
                    columns[64 * word + bit].copy_from_slice(&sets[word]);
                }
            } else {
                for word in 0..8 {
                    columns[64 * word + bit] = std::array::from_fn(|at| groups[at][bit][word]);
                }
            }
        }
    }

    /// The reverse of [`to_columns`](Self::to_columns).
    #[inline(always)]
    pub fn to_rows<const WORDS: usize>(self, columns: &[[u64; WORDS]], rows: &mut [Vector]) {
        let (rows, columns) = (&mut rows[..64 * WORDS], &columns[..512]);
        #[cfg(target_arch = "x86_64")]
        if matches!(self.0, Instructions::Avx2 | Instructions::Avx512) && WORDS > 1 {
            // SAFETY: as in `pack`.
            return unsafe { avx2::to_rows(columns, rows) };
        }
        let groups = rows.as_chunks_mut::<64>().0;
        for bit in 0..64 {
            if WORDS == 8 {
                let mut sets = [[0; 8]; 8];
                for word in 0..8 {
                    sets[word].copy_from_slice(&columns[64 * word + bit]);
                }
                for (group, vector) in groups.iter_mut().zip(self.swap_words(sets)) {
                    group[bit] = vector;
                }
            } else {
                for group in 0..WORDS {
                    groups[group][bit] = std::array::from_fn(|at| columns[64 * at + bit][group]);
                }
            }
        }
        for group in groups.iter_mut() {
            self.swap_bits(group);
        }
    }

    /// Makes word `w` of vector `v` into word `v` of vector `w`.
    #[inline(always)]
    fn swap_words(self, vectors: [Vector; 8]) -> [Vector; 8] {
        match self.0 {
            // SAFETY: as in `pack`.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512Bytes => unsafe { avx512::swap_words(vectors) },
            _ => std::array::from_fn(|w| std::array::from_fn(|v| vectors[v][w])),
        }
    }

    /// In each word, makes bit `b` of vector `v` into bit `v` of vector `b`. Each of six rounds
    /// exchanges one bit of `v` with the same bit of `b`.
    #[inline(always)]
    fn swap_bits(self, vectors: &mut [Vector; 64]) {
        match self.0 {
            // SAFETY: as in `pack`.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512Bytes => unsafe { avx512::swap_bits(vectors) },
            _ => portable::swap_bits(vectors),
        }
    }
}

/// Starts fetching the first cache lines of a list, where the processor can.
#[inline(always)]
#[allow(unsafe_code)]
pub fn prefetch<T>(_list: &[T], _lines: usize) {
    #[cfg(target_arch = "x86_64")]
    for line in 0.._lines {
        // SAFETY: every x86-64 has the instruction, and it faults on no address.
        unsafe {
            x86::_mm_prefetch::<{ x86::_MM_HINT_T0 }>(
                _list.as_ptr().wrapping_byte_add(64 * line).cast(),
            )
        };
    }
}

/// The bits of a word whose place has no `shift` in it, for a power of two.
const fn low_bits(shift: usize) -> u64 {
    u64::MAX / ((1 << shift) + 1)
}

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
