//! One bit for each row of a strip, handled as a single vector.

/// The most rows in a strip. One column of them fills a cache line.
pub const LANES: usize = 512;

pub type Lanes<const WORDS: usize> = [u64; WORDS];

/// The words in a column of a strip with this many rows. Narrow columns stay in cache longer.
pub fn words(rows: usize) -> usize {
    rows.min(LANES).div_ceil(64).next_power_of_two()
}

#[inline(always)]
pub fn add<const WORDS: usize>(lanes: &mut Lanes<WORDS>, lane: usize) {
    lanes[lane / 64 % WORDS] |= 1 << (lane % 64);
}

#[inline(always)]
pub fn or<const WORDS: usize>(a: Lanes<WORDS>, b: Lanes<WORDS>) -> Lanes<WORDS> {
    std::array::from_fn(|word| a[word] | b[word])
}

/// Room for vectors of any width, which is reused from strip to strip.
#[derive(Default)]
pub struct Room(Vec<u64>);

impl Room {
    /// Vectors with no lane set, aligned so that none straddles a cache line.
    #[inline(always)]
    pub fn cleared<const WORDS: usize>(&mut self, count: usize) -> &mut [Lanes<WORDS>] {
        const LINE: usize = LANES / 64;
        if self.0.len() < count * WORDS + LINE {
            self.0 = Vec::new();
            self.0 = vec![0; count * WORDS + LINE];
        }
        let skip = self.0.as_ptr().align_offset(8 * LINE).min(LINE);
        let words = &mut self.0[skip..][..count * WORDS];
        words.fill(0);
        words.as_chunks_mut().0
    }
}
