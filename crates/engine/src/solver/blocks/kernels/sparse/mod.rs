//! The sparse kernel, whose work and memory go with the number of lost positions. It holds a strip
//! as one vector for each column.
//!
//! ```text
//!            column 0   1   2   3 ...
//! lane 0            .   w   w   .        1. Mark as won whatever can move to a lost position in
//! lane 1            w   .   w   w           an earlier strip or block.
//! lane 2            w   w   .   .        2. Go through the columns in order. Mark the lanes that
//! ...                                       can move to a lost position in an earlier column.
//!                                        3. The lowest unmarked lane is lost. Mark the lanes
//!                                           that can move to it, and repeat.
//! ```
//!
//! Every move leads to an earlier block, strip, column or lane, so a position is unmarked at step
//! 3 exactly when none of its moves reaches a lost position.

pub mod cost;
pub mod entry;
mod narrow;
mod occupied;
pub mod streamed;
mod targets;

use std::ops::Range;

use self::entry::{Lost, PAGE};
pub use self::occupied::Occupied;
use self::targets::Targets;
use super::lanes::{self, LaneSet, Room, add, cross, or, union};
use super::task::Task;
use crate::Unknown;
use crate::solver::blocks::cuts::Moves;
use crate::solver::blocks::strip::{Strip, Writer};

/// One thread's working space.
#[derive(Default)]
pub struct Scratch {
    /// For each column, the lanes marked as won. Step 3 replaces them with the lanes lost.
    marks: Room,
    /// For each column of the block that a crossing leads into, the lanes whose rows reach a lost
    /// position in it.
    reached: Room,
    targets: Targets,
    lost: Vec<Lost>,
    writer: Writer,
}

impl Scratch {
    pub fn sieve(&mut self, task: &Task, occupied: &mut Occupied) -> Result<Strip, Unknown> {
        task.spend_one_of(1)?;
        let occupied = occupied.before(task)?;
        match lanes::words(task.rows.len()) {
            1 => self.sieve_with::<1>(task, occupied),
            2 => self.sieve_with::<2>(task, occupied),
            4 => self.sieve_with::<4>(task, occupied),
            _ => self.sieve_with::<8>(task, occupied),
        }
    }

    fn sieve_with<const WORDS: usize>(
        &mut self,
        task: &Task,
        occupied: Option<&[bool]>,
    ) -> Result<Strip, Unknown> {
        if task.is_streamed() {
            return self.stream::<WORDS>(task);
        }
        let (vectors, lanes) = (task.vectors, task.rows.len());
        let marks = self.marks.cleared::<WORDS>(task.columns.len());
        let targets = &mut self.targets;
        vectors.run(
            #[inline(always)]
            || targets.add_inside::<WORDS>(task.rows, task.first_row as u32, occupied),
        );
        vectors.run(
            #[inline(always)]
            || targets.mark(&task.store.read(task.block), marks),
        )?;
        for (crossing, &target) in task.crossings.iter().enumerate() {
            let reached = self.reached.cleared(task.blocks[target].columns);
            vectors.run(
                #[inline(always)]
                || {
                    let block = task.store.read(target);
                    if reached.len() <= narrow::MOST_COLUMNS {
                        narrow::mark(&block, (task.rows.all_across(crossing), lanes), reached)?;
                    } else {
                        targets.add_across::<WORDS>(task.rows.across(crossing));
                        targets.mark(&block, reached)?;
                    }
                    cross(marks, reached, task.columns.across(crossing));
                    Ok(())
                },
            )?;
        }
        if task.has_empty_board() {
            add(&mut marks[0], 0);
        }
        self.writer.start(marks.len().div_ceil(PAGE), lanes);
        let mut lost = 0;
        for first in (0..marks.len()).step_by(PAGE) {
            self.lost.clear();
            let page = first..marks.len().min(first + PAGE);
            vectors.run(
                #[inline(always)]
                || settle(marks, targets.parents(lanes), (task.columns, 0), page, &mut self.lost),
            );
            entry::write_page(&mut self.writer, lanes, &self.lost);
            lost += self.lost.len() as u64;
        }
        targets.clear::<WORDS>(lanes);
        self.writer.finish(lost)
    }
}

/// Steps 2 and 3, for some columns of one page. The `moves` are listed from column `listed` on.
#[inline(always)]
fn settle<const WORDS: usize>(
    marks: &mut [LaneSet<WORDS>],
    parents: &[LaneSet<WORDS>],
    (moves, listed): (&Moves, usize),
    columns: Range<usize>,
    found: &mut Vec<Lost>,
) {
    let unused = lanes::range(parents.len()..64 * WORDS);
    for column in columns {
        let mut won = union(or(marks[column], unused), marks, moves.inside(column - listed));
        let mut lost = [0; WORDS];
        for word in 0..WORDS {
            let mut open = !won[word];
            while open != 0 {
                let lowest = open & open.wrapping_neg();
                let lane = word * 64 + open.trailing_zeros() as usize;
                lost[word] |= lowest;
                open &= !(lowest | parents[lane][word]);
                won = or(won, parents[lane]);
                found.push(Lost::new(lane, column % PAGE));
            }
        }
        marks[column] = lost;
    }
}
