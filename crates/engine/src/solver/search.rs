//! The plain method: list every position that can arise, and value each from its moves.
//!
//! Down-sets are numbered so that a move always leads to a lower number, so one pass in order is
//! exact. It has nothing to set up, which suits tiny positions and those with no good cut.

use super::batch::{Batch, Lister};
use super::down_sets::{DownSets, Poset};
use super::meter::Meter;
use super::outline::Outline;
use super::packed_values::PackedValues;
use super::table::{Solved, Table};
use crate::solution::Counts;
use crate::{Budget, Estimate, Position, Unknown, Values, bits};

/// Positions between two looks at the budget.
const BATCH: usize = 256;

fn poset(outline: &Outline) -> Poset {
    Poset::new(outline.lengths(), outline.cells().collect())
}

/// Whether the search can take this outline, and no simple bound puts its positions past `limit`.
pub fn might_be_within(outline: &Outline, limit: usize) -> bool {
    outline.cell_count() < limit.min(PackedValues::MAX_CELLS + 1) && outline.width() < limit.ilog2()
}

/// Counts the positions one by one, the empty board included, unless they are past `limit`.
pub fn count(outline: &Outline, limit: usize) -> Option<f64> {
    let count = might_be_within(outline, limit).then(|| poset(outline).count(limit))?;
    count.map(|count| count as f64)
}

pub fn estimate(cells: usize, positions: f64) -> Option<Estimate> {
    let memory =
        DownSets::bytes_for(positions, cells) + positions * size_of::<PackedValues>() as f64;
    (cells <= PackedValues::MAX_CELLS && positions < f64::from(u32::MAX))
        .then(|| Estimate::new(positions * work_per_position(cells), memory))
}

/// About half of the cells are moves, and each move is one look into a hash table.
fn work_per_position(cells: usize) -> f64 {
    40.0 + cells as f64 * (4.0 + bits::words_for(cells) as f64)
}

pub fn solve(outline: &Outline, meter: &Meter) -> Result<Solved, Unknown> {
    let table = search(poset(outline), meter)?;
    let counts = Counts {
        positions: table.values.len() as u64 - 1,
        losing: table.values.iter().filter(|packed| packed.is_lost()).count() as u64,
    };
    Ok(Solved::from_table(outline, counts, table))
}

/// Lists the `count` positions of some chosen numbers, each number being a stack of its own.
pub fn list_chosen(
    position: &Position,
    count: f64,
    budget: &Budget,
) -> Result<Box<dyn Lister>, Unknown> {
    let estimate = estimate(position.remaining_count(), count + 1.0).ok_or(Unknown::PastLimit)?;
    let order = position.board().chosen().expect("the numbers are chosen").order();
    let poset =
        Poset::with_order(bits::ones(position.cells()).collect(), |cell| order.covers(cell));
    let table = search(poset, &Meter::start(budget, estimate)?)?;
    Ok(table.lister(1, position.board().divisor_count()))
}

fn search(poset: Poset, meter: &Meter) -> Result<Searched, Unknown> {
    let cells = poset.cells().len();
    // A quarter of the work goes to each of the two passes of listing, and half to the moves.
    let quarter = BATCH as f64 * work_per_position(cells) / 4.0;
    let mut listed = 0usize;
    let go_on = || {
        listed += 1;
        !listed.is_multiple_of(BATCH) || meter.spend(quarter).is_ok()
    };
    let sets = DownSets::new(poset, go_on).ok_or(Unknown::Cancelled)?;

    let mut values = Vec::with_capacity(sets.len());
    values.push(PackedValues::EMPTY);
    let mut next = Vec::with_capacity(cells);
    let mut after = vec![0; sets.poset().words()];
    for number in 1..sets.len() {
        next.clear();
        sets.for_each_move(number, &mut after, |_, after| next.push(values[after]));
        values.push(PackedValues::before(&next));
        if number.is_multiple_of(BATCH) {
            meter.spend(2.0 * quarter)?;
        }
    }
    Ok(Searched { sets, values })
}

struct Searched {
    sets: DownSets,
    values: Vec<PackedValues>,
}

impl Searched {
    /// There are `stacks` stacks, with room for `length` cells in each.
    fn lister(self, length: usize, stacks: usize) -> Box<dyn Lister> {
        let stack_of = self.sets.poset().cells().iter().map(|cell| cell / length).collect();
        Box::new(SearchLister { table: self, next: 1, stack_of, heights: vec![0; stacks] })
    }

    fn packed(&self, outline: &Outline) -> PackedValues {
        let length = outline.lengths()[0] as usize;
        let has = |cell: usize| cell % length < outline.heights()[cell / length] as usize;
        self.values[self.sets.number(&self.sets.poset().set_where(has))]
    }
}

impl Table for Searched {
    fn is_lost(&self, outline: &Outline) -> bool {
        self.packed(outline).is_lost()
    }

    fn values(&self, outline: &Outline) -> Option<Values> {
        Some(self.packed(outline).values())
    }

    fn bytes(&self) -> u64 {
        let cells = self.sets.poset().cells().len();
        DownSets::bytes_for(self.values.len() as f64, cells) as u64
    }

    fn into_lister(self: Box<Self>, outline: &Outline) -> Box<dyn Lister> {
        self.lister(outline.lengths()[0] as usize, outline.heights().len())
    }
}

struct SearchLister {
    table: Searched,
    next: usize,
    stack_of: Vec<usize>,
    heights: Vec<u32>,
}

impl Lister for SearchLister {
    fn list_some(&mut self, batch: &mut Batch) -> bool {
        let packed = self.table.values[self.next];
        if packed.is_lost() || !batch.only_lost {
            self.heights.fill(0);
            let cells = bits::ones(self.table.sets.get(self.next));
            cells.for_each(|cell| self.heights[self.stack_of[cell]] += 1);
            batch.add_valued(packed.values(), self.heights.iter().copied());
        }
        self.next += 1;
        self.next < self.table.values.len()
    }
}
