//! Reading the values that version 0.1 of the program saved in a checkpoint.
//!
//! Its records held other groups of rows than today's strips, and it took the rows of a large block
//! out of order. So each saved row is kept here until its strip is computed, and is then copied in.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use crate::solver::blocks::cuts::{Cut, Moves, Side};
use crate::solver::blocks::store::{self, Store};

/// A record had at least this many positions, in a number of rows that was a power of two.
const RECORD_POSITIONS: usize = 1 << 11;
/// A block was large if it had over this fraction of all the positions.
const LARGE: usize = 128;

type Rows = HashMap<(usize, usize), Box<[u8]>>;

#[derive(Default)]
pub struct FirstFormat {
    /// For each block that has a record, its rows in the order that they were taken in.
    orders: HashMap<usize, Vec<u32>>,
    /// By block and row. There is none if the checkpoint had no such record.
    rows: Option<Mutex<Rows>>,
}

impl FirstFormat {
    /// Takes in a record, unless it does not fit the cut.
    pub fn add(&mut self, cut: &dyn Cut, key: u64, bytes: &[u8]) -> Option<()> {
        let (block, record) = store::place_of(key);
        let width = cut.blocks().get(block)?.columns;
        let order = self.orders.entry(block).or_insert_with(|| order(cut, block));
        let rows = order.chunks(rows_in_record(width)).nth(record)?;
        let saved = rows
            .iter()
            .map(|&row| (block, row as usize))
            .zip(bytes.chunks(4 * width).map(Box::from));
        let all = self.rows.get_or_insert_default().get_mut().ok()?;
        (bytes.len() == 4 * width * rows.len()).then(|| all.extend(saved))
    }

    /// Lets go of the rows that an earlier run has copied into strips.
    pub fn drop_finished(&mut self, store: &Store) {
        self.orders.clear();
        if let Some(Ok(rows)) = self.rows.as_mut().map(Mutex::get_mut) {
            rows.retain(|&(block, row), _| row >= store.rows_done(block));
        }
    }

    /// Moves a row into `room`, if it was saved.
    pub fn take(&self, block: usize, row: usize, room: &mut [u8]) -> bool {
        let Some(rows) = &self.rows else { return false };
        let saved = rows.lock().unwrap_or_else(PoisonError::into_inner).remove(&(block, row));
        saved.map(|saved| room.copy_from_slice(&saved)).is_some()
    }
}

fn rows_in_record(width: usize) -> usize {
    RECORD_POSITIONS.div_ceil(width).next_power_of_two()
}

/// A row's *level* is one more than the highest of the rows that it leads to within its block. A
/// large block was sorted by level, unless most levels had just one row.
fn order(cut: &dyn Cut, number: usize) -> Vec<u32> {
    let block = cut.blocks()[number];
    let mut rows: Vec<u32> = (0..block.rows as u32).collect();
    let positions: usize = cut.blocks().iter().map(|block| block.rows * block.columns).sum();
    if block.rows * block.columns <= positions / LARGE
        || block.rows <= rows_in_record(block.columns)
    {
        return rows;
    }
    let (mut levels, mut moves) = (Vec::new(), Moves::new(cut.crossings(number).len()));
    for row in 0..block.rows {
        moves.clear();
        cut.add_moves(number, Side::Row, row..row + 1, &mut moves);
        levels.push(
            moves.inside(0).iter().map(|&to| levels[to as usize] + 1).max().unwrap_or(0usize),
        );
    }
    if levels.iter().all(|level| 2 * (level + 1) <= block.rows) {
        rows.sort_by_key(|&row| levels[row as usize]);
    }
    rows
}
