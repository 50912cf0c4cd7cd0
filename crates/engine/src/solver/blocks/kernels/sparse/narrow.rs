//! Crossings into a narrow block. Its rows have about one lost position each, so it costs less to
//! mark each lane by itself than to gather the lanes that share a row.

use super::entry::{self, Column};
use crate::Unknown;
use crate::solver::blocks::kernels::lanes::{LANES, LaneSet};
use crate::solver::blocks::store::Reader;

pub const MOST_COLUMNS: usize = 128;

/// Marks each lane in the lost columns of its rows. `rows` has an equal number for each lane.
#[inline(always)]
pub fn mark<const WORDS: usize>(
    block: &Reader,
    (rows, lanes): (&[u32], usize),
    by_column: &mut [LaneSet<WORDS>],
) -> Result<(), Unknown> {
    let fan = rows.len() / lanes;
    let mut found: [(&[Column], u64); 64] = [(&[], 0); 64];
    for (word, rows) in rows.chunks(64 * fan).enumerate() {
        for turn in 0..fan {
            let mut count = 0;
            for (bit, rows) in rows.chunks_exact(fan).enumerate() {
                let row = rows[turn] as usize;
                let lost = entry::columns(block.strip_of(row)?, 0, row % LANES);
                found[count % 64] = (lost, 1 << bit);
                count += usize::from(!lost.is_empty());
            }
            for &(lost, bit) in &found[..count] {
                for &column in lost {
                    by_column[entry::number(column)][word % WORDS] |= bit;
                }
            }
        }
    }
    Ok(())
}
