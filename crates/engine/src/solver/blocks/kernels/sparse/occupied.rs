//! Which rows of a narrow block have a lost position. Few do, and a move to any other marks nothing.

use super::entry::{self, PAGE};
use crate::Unknown;
use crate::solver::blocks::kernels::lanes::LANES;
use crate::solver::blocks::kernels::task::Task;

/// In a wider block most rows have one.
const MOST_COLUMNS: usize = 64;
const _: () = assert!(MOST_COLUMNS <= PAGE, "only the first page is looked at");

/// For each finished row, whether it has one. The rows of the strip in hand still may.
#[derive(Default)]
pub struct Occupied(Vec<bool>);

impl Occupied {
    /// Catches up with the strips before this one. A wide block keeps no such list.
    pub fn before(&mut self, task: &Task) -> Result<Option<&[bool]>, Unknown> {
        if task.columns.len() > MOST_COLUMNS || task.first_row == 0 {
            return Ok(None);
        }
        let (block, known) = (task.store.read(task.block), self.0.len().saturating_sub(LANES));
        self.0.resize(task.first_row + LANES, true);
        for first in (known..task.first_row).step_by(LANES) {
            let strip = block.strip_of(first)?;
            for (lane, has_lost) in self.0[first..][..LANES].iter_mut().enumerate() {
                *has_lost = !entry::columns(strip, 0, lane).is_empty();
            }
        }
        Ok(Some(&self.0))
    }
}

/// Those of the `rows` that are occupied, written into `room`.
#[inline(always)]
pub fn among<'a>(rows: &[u32], occupied: &[bool], room: &'a mut Vec<u32>) -> &'a [u32] {
    room.resize(room.len().max(rows.len()), 0);
    let (room, mut count) = (&mut room[..], 0);
    for &row in rows {
        room[count] = row;
        count += usize::from(occupied[row as usize]);
    }
    &room[..count]
}
