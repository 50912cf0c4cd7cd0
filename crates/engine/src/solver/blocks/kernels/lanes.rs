//! One bit for each row of a strip, handled as a single vector. A row's bit is its *lane*.

use std::ops::Range;
use std::slice::ChunksExact;

/// The most rows in a strip. One column of them fills a cache line.
pub const LANES: usize = 512;

pub type LaneSet<const WORDS: usize> = [u64; WORDS];

/// The words in a column of a strip with this many rows. Narrow columns stay in cache longer.
pub fn words(rows: usize) -> usize {
    rows.min(LANES).div_ceil(64).next_power_of_two()
}

#[inline(always)]
pub fn add<const WORDS: usize>(lanes: &mut LaneSet<WORDS>, lane: usize) {
    lanes[lane / 64 % WORDS] |= 1 << (lane % 64);
}

#[inline(always)]
pub fn range<const WORDS: usize>(lanes: Range<usize>) -> LaneSet<WORDS> {
    std::array::from_fn(|word| {
        let [start, end] =
            [lanes.start, lanes.end].map(|lane| lane.saturating_sub(64 * word) as u32);
        u64::MAX.unbounded_shl(start) & !u64::MAX.unbounded_shl(end)
    })
}

#[inline(always)]
pub fn or<const WORDS: usize>(a: LaneSet<WORDS>, b: LaneSet<WORDS>) -> LaneSet<WORDS> {
    std::array::from_fn(|word| a[word] | b[word])
}

/// `start`, and the sets at these places.
#[inline(always)]
pub fn union<const WORDS: usize>(
    start: LaneSet<WORDS>,
    sets: &[LaneSet<WORDS>],
    places: &[u32],
) -> LaneSet<WORDS> {
    let (mut all, (pairs, rest)) = (start, places.as_chunks());
    for &[a, b] in pairs {
        all = or(all, or(sets[a as usize], sets[b as usize]));
    }
    for &place in rest {
        all = or(all, sets[place as usize]);
    }
    all
}

/// Marks in each column the lanes that are `reached` in the columns that a crossing leads it to.
#[inline(always)]
pub fn cross<const WORDS: usize>(
    marks: &mut [LaneSet<WORDS>],
    reached: &[LaneSet<WORDS>],
    moves: ChunksExact<u32>,
) {
    for (marks, columns) in marks.iter_mut().zip(moves) {
        // A loop of unknown length would hold up the loads of the next columns.
        *marks = match *columns {
            [only] => or(*marks, reached[only as usize]),
            [a, b] => union(*marks, reached, &[a, b]),
            [a, b, c] => union(*marks, reached, &[a, b, c]),
            [a, b, c, d] => union(*marks, reached, &[a, b, c, d]),
            _ => union(*marks, reached, columns),
        };
    }
}

/// Room for vectors of any width, which is reused from strip to strip.
#[derive(Default)]
pub struct Room(Vec<u64>);

impl Room {
    /// Vectors that may hold anything, aligned so that none straddles a cache line.
    #[inline(always)]
    pub fn take<const WORDS: usize>(&mut self, count: usize) -> &mut [LaneSet<WORDS>] {
        const LINE: usize = LANES / 64;
        if self.0.len() < count * WORDS + LINE {
            self.0 = Vec::new();
            self.0 = vec![0; count * WORDS + LINE];
        }
        let skip = self.0.as_ptr().align_offset(8 * LINE).min(LINE);
        self.0[skip..][..count * WORDS].as_chunks_mut().0
    }

    /// Vectors with no lane set.
    #[inline(always)]
    pub fn cleared<const WORDS: usize>(&mut self, count: usize) -> &mut [LaneSet<WORDS>] {
        let vectors = self.take(count);
        vectors.as_flattened_mut().fill(0);
        vectors
    }
}
