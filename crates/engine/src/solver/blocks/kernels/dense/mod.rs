//! The dense kernel, which never looks at one position alone: every move is an OR of 512 bits.
//!
//! A move that changes the row wants a vector for each row, and one that changes the column wants
//! a vector for each column. So tiles are turned from one form to the other.
//!
//! 1. For each lane, OR the finished rows that it can move to, and turn the result. Within the
//!    block, that marks positions as won. Across the cut, each column then takes the marks of the
//!    columns that it leads to.
//! 2. Take a batch of columns with no move between them. Mark in each the lanes that can move to a
//!    lost position in an earlier batch, and turn the batch.
//! 3. Go through the lanes in order. A lane is lost in the columns where it is unmarked and can
//!    move to no lost lane. Turn the batch back.

pub mod cost;
pub mod entry;
mod schedule;

use std::ops::Range;

use self::entry::{PAGE, TILES, page_width};
pub use self::schedule::Schedule;
use self::schedule::TileSet;
use super::lanes::{self, LANES, LaneSet, Room, add, cross, union};
use super::task::Task;
use crate::Unknown;
use crate::solver::blocks::cuts::Moves;
use crate::solver::blocks::store::Reader;
use crate::solver::blocks::strip::{Strip, Writer};
use crate::solver::simd::{Shuffler, Vector, Vectors, prefetch};

/// The columns in a tile.
const TILE: usize = 512;
/// The vectors for each tile of a panel. One is spare, so that tiles fall in different cache sets.
const TILE_ROOM: usize = LANES + 1;
/// A row, or a column, is fetched this many ahead of the one being read.
const AHEAD: usize = 8;

/// One thread's working space.
#[derive(Default)]
pub struct Scratch {
    /// For each column, the lanes marked as won. Step 3 replaces them with the lanes lost.
    marks: Room,
    /// For each column of the block that a crossing leads into, the lanes whose rows reach a lost
    /// position in it.
    reached: Room,
    /// A page, as a vector for each tile and lane.
    panel: Room,
    batch: Room,
    /// For each lane, the rows of earlier strips that it can move to, and the earlier lanes.
    earlier_rows: ByLane,
    earlier_lanes: ByLane,
    writer: Writer,
}

/// A list for each lane.
#[derive(Default)]
struct ByLane {
    items: Vec<u32>,
    counts: Vec<usize>,
}

impl ByLane {
    /// Keeps the moves inside the block that lead to these rows, counted from the first of them.
    fn fill(&mut self, rows: &Moves, wanted: Range<u32>) {
        self.items.resize(rows.inside_count() + 1, 0);
        self.counts.clear();
        let mut end = 0;
        for lane in 0..rows.len() {
            let start = end;
            // No branch could foresee which are kept.
            for &row in rows.inside(lane) {
                self.items[end] = row.wrapping_sub(wanted.start);
                end += usize::from(row.wrapping_sub(wanted.start) < wanted.end - wanted.start);
            }
            self.counts.push(end - start);
        }
        self.items.truncate(end);
    }
}

/// Some finished rows of a block that is `width` wide: `counts` of them for each lane in turn.
struct Sources<'a> {
    block: Reader<'a>,
    width: usize,
    rows: &'a [u32],
    counts: &'a [usize],
}

impl Scratch {
    pub fn sieve(&mut self, task: &Task, schedule: &Schedule) -> Result<Strip, Unknown> {
        let first_row = task.first_row as u32;
        self.earlier_rows.fill(task.rows, 0..first_row);
        self.earlier_lanes.fill(task.rows, first_row..u32::MAX);
        match lanes::words(task.rows.len()) {
            1 => self.sieve_with::<1>(task, schedule),
            2 => self.sieve_with::<2>(task, schedule),
            4 => self.sieve_with::<4>(task, schedule),
            _ => self.sieve_with::<8>(task, schedule),
        }
    }

    fn sieve_with<const WORDS: usize>(
        &mut self,
        task: &Task,
        schedule: &Schedule,
    ) -> Result<Strip, Unknown> {
        let (vectors, lanes, width) = (task.vectors, task.rows.len(), task.columns.len());
        let steps = task.crossings.len() + 1;
        let panel = self.panel.take(TILES * TILE_ROOM);
        let marks = self.marks.take::<WORDS>(width.next_multiple_of(TILE));
        let ByLane { items: rows, counts } = &self.earlier_rows;
        let inside = Sources { block: task.store.read(task.block), width, rows, counts };
        inside.unite(|_| TileSet::MAX, panel, marks, vectors)?;
        for (crossing, &target) in task.crossings.iter().enumerate() {
            let (rows, width) = (task.rows.all_across(crossing), task.blocks[target].columns);
            let counts = &[rows.len() / lanes; LANES][..lanes];
            let reached = self.reached.take(width.next_multiple_of(TILE));
            let across = Sources { block: task.store.read(target), width, rows, counts };
            across.unite(|page| schedule.reached[crossing][page], panel, reached, vectors)?;
            vectors.run(
                #[inline(always)]
                || cross(marks, reached, task.columns.across(crossing)),
            );
            task.spend_one_of(steps)?;
        }
        if task.has_empty_board() {
            add(&mut marks[0], 0);
        }
        let (tile, earlier) = (self.batch.take(TILE), &self.earlier_lanes);
        for batch in &schedule.batches {
            vectors.shuffle(
                #[inline(always)]
                |shuffler| settle(batch, task.columns, earlier, marks, tile, panel, shuffler),
            );
        }
        task.spend_one_of(steps)?;
        marks[width..].fill([0; WORDS]);
        self.writer.start(width.div_ceil(PAGE), lanes);
        let lost = vectors.shuffle(
            #[inline(always)]
            |shuffler| write(marks, width, lanes, panel, &mut self.writer, shuffler),
        );
        self.writer.finish(lost)
    }
}

impl Sources<'_> {
    /// Step 1: sets each column in the `wanted` tiles to the lanes with a row that is lost there.
    fn unite<const WORDS: usize>(
        self,
        wanted: impl Fn(usize) -> TileSet,
        panel: &mut [Vector],
        by_column: &mut [LaneSet<WORDS>],
        vectors: Vectors,
    ) -> Result<(), Unknown> {
        let mut entries = Vec::with_capacity(self.rows.len());
        for (page, by_column) in by_column.chunks_mut(PAGE).enumerate() {
            let wanted = wanted(page);
            if wanted == 0 {
                continue;
            }
            entries.clear();
            for &row in self.rows {
                let strip = self.block.strip_of(row as usize)?;
                entries.push(strip.entry_onward(page, row as usize % LANES));
            }
            unite_page(&entries, self.counts, page_width(self.width, page), panel, vectors);
            let tiles = panel.chunks_mut(TILE_ROOM).zip(by_column.chunks_mut(TILE)).enumerate();
            for (_, (by_lane, by_column)) in tiles.filter(|(tile, _)| wanted >> tile & 1 == 1) {
                vectors.shuffle(
                    #[inline(always)]
                    |shuffler| shuffler.to_columns(by_lane, by_column),
                );
            }
        }
        Ok(())
    }
}

fn unite_page(
    entries: &[&[u8]],
    counts: &[usize],
    width: usize,
    panel: &mut [Vector],
    by: Vectors,
) {
    let (tiles, is_wide) = (width.div_ceil(TILE), width > 2 * TILE);
    by.shuffle(
        #[inline(always)]
        |shuffler| {
            let mut first = 0;
            for (lane, &count) in counts.iter().enumerate() {
                let mut union = [[0; 8]; TILES];
                for at in first..first + count {
                    if let Some(later) = entries.get(at + AHEAD) {
                        prefetch(later, 1);
                        if is_wide {
                            prefetch(later, 4);
                        }
                    }
                    entry::add_page(&mut union, entries[at], width, shuffler);
                }
                first += count;
                for tile in 0..TILES {
                    if tile < tiles {
                        panel[tile * TILE_ROOM + lane] = union[tile];
                    }
                }
            }
        },
    );
}

/// Steps 2 and 3, for one batch.
#[inline(always)]
fn settle<const WORDS: usize>(
    batch: &[u32],
    columns: &Moves,
    earlier_lanes: &ByLane,
    marks: &mut [LaneSet<WORDS>],
    by_column: &mut [LaneSet<WORDS>],
    by_lane: &mut [Vector],
    shuffler: Shuffler,
) {
    for (at, (won, &column)) in by_column.iter_mut().zip(batch).enumerate() {
        if let Some(&later) = batch.get(at + AHEAD) {
            prefetch(columns.inside(later as usize), 2);
            prefetch(&marks[later as usize], 1);
        }
        *won = union(marks[column as usize], marks, columns.inside(column as usize));
    }
    shuffler.to_rows(by_column, by_lane);
    let mut first = 0;
    for (lane, &count) in earlier_lanes.counts.iter().enumerate() {
        let won = union(by_lane[lane], by_lane, &earlier_lanes.items[first..first + count]);
        by_lane[lane] = won.map(|word| !word);
        first += count;
    }
    shuffler.to_columns(by_lane, by_column);
    for (lost, &column) in by_column.iter().zip(batch) {
        marks[column as usize] = *lost;
    }
}

/// Writes the strip's entries, and gives how many positions are lost.
#[inline(always)]
fn write<const WORDS: usize>(
    lost: &[LaneSet<WORDS>],
    width: usize,
    lanes: usize,
    panel: &mut [Vector],
    writer: &mut Writer,
    shuffler: Shuffler,
) -> u64 {
    let mut count = 0;
    for (page, lost) in lost.chunks(PAGE).enumerate() {
        for (by_column, by_lane) in lost.chunks(TILE).zip(panel.chunks_mut(TILE_ROOM)) {
            shuffler.to_rows(by_column, by_lane);
        }
        for lane in 0..lanes {
            let tiles = panel[lane..].iter().step_by(TILE_ROOM).take(lost.len() / TILE);
            count += entry::write(writer, page_width(width, page), tiles, shuffler);
        }
    }
    count
}
