//! Sieving a wide block that is a single strip. Each column's moves are used only once, so they
//! are listed a batch at a time: touching fresh memory for them all costs more than the sieving.

use super::entry::{self, PAGE};
use super::{Scratch, settle};
use crate::Unknown;
use crate::solver::blocks::cuts::{Block, BlockSize, Moves, SideSize};
use crate::solver::blocks::kernels::cost::{column_bytes, move_bytes};
use crate::solver::blocks::kernels::lanes::{self, LANES, LaneSet, Room, add, cross};
use crate::solver::blocks::kernels::task::{COLUMN_BATCH, Task};
use crate::solver::blocks::strip::Strip;

/// The moves of fewer columns stay in cache anyway.
const LEAST_COLUMNS: usize = 4 * COLUMN_BATCH;
const _: () = assert!(PAGE.is_multiple_of(COLUMN_BATCH), "no batch lies across two pages");

/// Every crossing is held at once, for `columns_beyond` in all. That must fit in the `list_bytes`
/// that the block was estimated at.
pub fn suits(block: Block, columns_beyond: usize, list_bytes: f64) -> bool {
    let bytes = columns_beyond as f64 * (8 * lanes::words(block.rows)) as f64;
    block.rows <= LANES && block.columns >= LEAST_COLUMNS && bytes <= list_bytes
}

/// What a block takes in place of the lists of its moves, if it is streamed.
pub fn bytes(block: &BlockSize) -> Option<f64> {
    let batch =
        BlockSize { columns: SideSize { halves: COLUMN_BATCH as f64, ..block.columns }, ..*block };
    (block.rows.halves <= LANES as f64 && block.columns.halves >= LEAST_COLUMNS as f64)
        .then(|| block.columns_beyond * column_bytes(block) + 2.0 * move_bytes(&batch))
}

impl Scratch {
    pub(super) fn stream<const WORDS: usize>(&mut self, task: &Task) -> Result<Strip, Unknown> {
        let (lanes, width) = (task.rows.len(), task.blocks[task.block].columns);
        let mut rooms: Vec<Room> = task.crossings.iter().map(|_| Room::default()).collect();
        self.targets.add_inside::<WORDS>(task.rows, 0, None);
        let reached = self.reach_across::<WORDS>(task, &mut rooms)?;
        let marks = self.marks.cleared::<WORDS>(width);
        if task.has_empty_board() {
            add(&mut marks[0], 0);
        }
        self.writer.start(width.div_ceil(PAGE), lanes);
        let (mut moves, mut lost) = (Moves::new(reached.len()), 0);
        for page in (0..width).step_by(PAGE) {
            self.lost.clear();
            for first in (page..width.min(page + PAGE)).step_by(COLUMN_BATCH) {
                moves.clear();
                let batch = task.lister.add_batch(first, &mut moves)?;
                let parents = self.targets.parents(lanes);
                task.vectors.run(
                    #[inline(always)]
                    || {
                        for (crossing, reached) in reached.iter().enumerate() {
                            cross(&mut marks[batch.clone()], reached, moves.across(crossing));
                        }
                        settle(marks, parents, (&moves, first), batch, &mut self.lost);
                    },
                );
            }
            entry::write_page(&mut self.writer, lanes, &self.lost);
            lost += self.lost.len() as u64;
        }
        self.targets.clear::<WORDS>(lanes);
        self.writer.finish(lost)
    }

    /// For each crossing, and each column that it leads into, the lanes that reach a lost position.
    fn reach_across<'a, const WORDS: usize>(
        &mut self,
        task: &Task,
        rooms: &'a mut [Room],
    ) -> Result<Vec<&'a [LaneSet<WORDS>]>, Unknown> {
        let mut all = Vec::new();
        for (crossing, (&target, room)) in task.crossings.iter().zip(rooms).enumerate() {
            let reached = room.cleared(task.blocks[target].columns);
            self.targets.add_across::<WORDS>(task.rows.across(crossing));
            task.vectors.run(
                #[inline(always)]
                || self.targets.mark(&task.store.read(target), reached),
            )?;
            all.push(&*reached);
        }
        Ok(all)
    }
}
