//! What the dense kernel works out once for a block, from the moves of its columns.

use super::TILE;
use super::entry::{PAGE, TILES};
use crate::solver::blocks::cuts::Moves;

/// Which tiles of a page are needed, a bit for each.
pub type TileSet = u8;
const _: () = assert!(TILES == TileSet::BITS as usize);

#[derive(Default)]
pub struct Schedule {
    /// Up to a tile of columns each. A column's moves lead only to those of earlier batches.
    pub batches: Vec<Vec<u32>>,
    /// For each crossing, and each page of the block that it leads into, the tiles that it reaches.
    pub reached: Vec<Vec<TileSet>>,
}

impl Schedule {
    /// `widths` has the columns of the block that each crossing leads into.
    pub fn new(columns: &Moves, widths: impl Iterator<Item = usize>) -> Self {
        let reached = widths.enumerate().map(|(at, width)| reached(columns.all_across(at), width));
        Self { batches: batches(columns), reached: reached.collect() }
    }
}

/// Each column joins the first batch that it can, so most are full, and of nearby columns.
fn batches(columns: &Moves) -> Vec<Vec<u32>> {
    let mut batches: Vec<Vec<u32>> = Vec::new();
    // For each column, the number of the batch after its own.
    let mut following = Vec::<u32>::with_capacity(columns.len());
    // For each batch, one that is no earlier and, unless it is itself, has only full ones before it.
    let mut with_room = vec![0];
    for column in 0..columns.len() {
        let earliest = columns.inside(column).iter().map(|&after| following[after as usize]).max();
        let mut batch = earliest.unwrap_or(0) as usize;
        while with_room[batch] != batch {
            with_room[batch] = with_room[with_room[batch]];
            batch = with_room[batch];
        }
        if batch == batches.len() {
            batches.push(Vec::with_capacity(TILE.min(columns.len() - column)));
            with_room.push(batch + 1);
        }
        batches[batch].push(column as u32);
        following.push(batch as u32 + 1);
        if batches[batch].len() == TILE {
            with_room[batch] = batch + 1;
        }
    }
    batches
}

fn reached(columns: &[u32], width: usize) -> Vec<TileSet> {
    let mut tiles = vec![false; width.next_multiple_of(PAGE) / TILE];
    columns.iter().for_each(|&column| tiles[column as usize / TILE] = true);
    let set = |page: &[bool]| page.iter().rev().fold(0, |set, &has| set << 1 | TileSet::from(has));
    tiles.chunks(TILES).map(set).collect()
}
