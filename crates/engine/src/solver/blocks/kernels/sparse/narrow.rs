//! Crossings into a narrow block. Its rows have about one lost position each, so it costs less to
//! mark each lane by itself than to gather the lanes that share a row.

use super::entry::{self, Column};
use crate::Unknown;
use crate::solver::blocks::kernels::lanes::{LANES, LaneSet};
use crate::solver::blocks::store::Reader;
use crate::solver::blocks::strip::PADDING;

pub const MOST_COLUMNS: usize = 128;
/// This many of a row's lost columns are copied at once, whether or not it has so many.
const AT_ONCE: usize = 8;
const _: () = assert!(size_of::<[Column; AT_ONCE]>() <= PADDING);

/// Marks each lane in the lost columns of its rows. `rows` has an equal number for each lane.
///
/// How many lost columns a row has is as good as random. So they are first gathered with no branch,
/// which also lets the cache misses of many rows overlap.
#[inline(always)]
pub fn mark<const WORDS: usize>(
    block: &Reader,
    (rows, lanes): (&[u32], usize),
    by_column: &mut [LaneSet<WORDS>],
) -> Result<(), Unknown> {
    let fan = rows.len() / lanes;
    // Each is a column, and above it a lane.
    let mut found = [0u32; (64 + 1) * AT_ONCE];
    for (word, rows) in rows.chunks(64 * fan).enumerate() {
        for turn in 0..fan {
            let mut count = 0;
            for (bit, rows) in (0u32..).zip(rows.chunks_exact(fan)) {
                let (row, lane) = (rows[turn] as usize, rows[turn] as usize % LANES);
                let strip = block.strip_of(row)?;
                let lost = entry::columns(strip, 0, lane);
                let first: &[Column; AT_ONCE] =
                    strip.entry_onward(0, lane).as_chunks().0.first_chunk().expect("it is padded");
                let first = first.map(|column| entry::number(column) as u32 | bit << 16);
                found[count..][..AT_ONCE].copy_from_slice(&first);
                count += lost.len().min(AT_ONCE);
                for &column in lost.get(AT_ONCE..).unwrap_or_default() {
                    by_column[entry::number(column)][word % WORDS] |= 1 << bit;
                }
            }
            for &found in &found[..count] {
                by_column[found as u16 as usize][word % WORDS] |= 1 << ((found >> 16) % 64);
            }
        }
    }
    Ok(())
}
