//! Running a loop with the widest vector instructions that this processor has.
//!
//! The loops are written once, in plain Rust. Each is compiled again for each instruction set by
//! being inlined into a function that enables it.

#[derive(Clone, Copy, Debug)]
pub struct Vectors(Set);

#[derive(Clone, Copy, Debug)]
enum Set {
    /// Whatever the build targets: SSE2, NEON or WebAssembly's vectors.
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Vectors {
    /// The sets that this processor has, widest last. There is no other way to name one.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let wider = {
            use std::arch::is_x86_feature_detected as has;
            let avx2 = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt");
            let avx512 = avx2 && has!("avx512f") && has!("avx512vl") && has!("avx512bw");
            [avx2.then_some(Set::Avx2), avx512.then_some(Set::Avx512)]
        };
        #[cfg(not(target_arch = "x86_64"))]
        let wider = [];
        std::iter::once(Some(Set::Portable)).chain(wider).flatten().map(Self)
    }

    pub fn best() -> Self {
        Self::available().last().unwrap_or(Self(Set::Portable))
    }

    /// Runs `work`, which must be marked `#[inline(always)]` along with all that it calls.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        self.run_with(
            #[inline(always)]
            |_| work(),
        )
    }

    /// The same, and gives `work` these vectors as a constant, so that its calls of
    /// [`with_room`](Self::with_room) have no choice left to make.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn run_with<T>(self, work: impl FnOnce(Self) -> T) -> T {
        match self.0 {
            Set::Portable => work(Self(Set::Portable)),
            // SAFETY: only `available` makes this value, after detecting these features.
            #[cfg(target_arch = "x86_64")]
            Set::Avx2 => unsafe { with_avx2(work) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Set::Avx512 => unsafe { with_avx512(work) },
        }
    }

    /// A bit for each place where some bit is in none of `first`, `second` and `common`.
    /// Compilers do not find the one instruction that gathers a vector's comparisons.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn with_room(self, first: &[u32; 32], second: &[u32; 32], common: u32) -> u32 {
        match self.0 {
            Set::Portable => with_room(first, second, common),
            // SAFETY: as in `run_with`.
            #[cfg(target_arch = "x86_64")]
            Set::Avx2 => unsafe { x86::with_room_avx2(first, second, common) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Set::Avx512 => unsafe { x86::with_room_avx512(first, second, common) },
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn with_avx2<T>(work: impl FnOnce(Vectors) -> T) -> T {
    work(Vectors(Set::Avx2))
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512vl,avx512bw")]
fn with_avx512<T>(work: impl FnOnce(Vectors) -> T) -> T {
    work(Vectors(Set::Avx512))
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
