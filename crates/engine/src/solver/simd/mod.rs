//! Running a loop with the widest vector instructions that this processor has.
//!
//! The loops are written once, in plain Rust. Each is compiled again for each instruction set by
//! being inlined into a function that enables it.

mod room;
mod shuffle;

pub use self::room::place_bits;
pub use self::shuffle::{Shuffler, Vector, prefetch};

#[derive(Clone, Copy, Debug)]
pub struct Vectors(Instructions);

#[derive(Clone, Copy, Debug)]
enum Instructions {
    /// Whatever the build targets: SSE2, NEON or WebAssembly's vectors.
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    /// With the instructions that pack and unpack bytes.
    #[cfg(target_arch = "x86_64")]
    Avx512Bytes,
}

impl Vectors {
    /// The sets that this processor has, widest last. There is no other way to name one.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let wider = {
            use std::arch::is_x86_feature_detected as has;
            let avx2 = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt");
            let avx512 = avx2 && has!("avx512f") && has!("avx512vl") && has!("avx512bw");
            let bytes = avx512 && has!("avx512vbmi2");
            [
                avx2.then_some(Instructions::Avx2),
                avx512.then_some(Instructions::Avx512),
                bytes.then_some(Instructions::Avx512Bytes),
            ]
        };
        #[cfg(not(target_arch = "x86_64"))]
        let wider = [];
        std::iter::once(Some(Instructions::Portable)).chain(wider).flatten().map(Self)
    }

    pub fn best() -> Self {
        Self::available().last().unwrap_or(Self(Instructions::Portable))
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
            Instructions::Portable => work(Self(Instructions::Portable)),
            // SAFETY: only `available` makes this value, after detecting these features.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { with_avx2(work) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 | Instructions::Avx512Bytes => unsafe { with_avx512(work) },
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn with_avx2<T>(work: impl FnOnce(Vectors) -> T) -> T {
    work(Vectors(Instructions::Avx2))
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512vl,avx512bw")]
fn with_avx512<T>(work: impl FnOnce(Vectors) -> T) -> T {
    work(Vectors(Instructions::Avx512))
}
