//! The plain method: list every position that can arise, and value each from its moves.
//!
//! Down-sets are numbered so that a move always leads to a lower number, so one pass in order is
//! exact. It has nothing to set up, which suits tiny positions and those with no good cut.

use super::blocks::sizing;
use super::plan::{Breadth, Method, PlanSpec, Planner};
use super::poset::{DownSetList, Poset};
use super::{Batch, DownSet, Lister, Meter, PackedValues, Solved, Table};
use crate::chosen::Order;
use crate::solution::Counts;
use crate::{Budget, Estimate, Position, Unknown, Values, bits};

/// Positions between two looks at the budget.
const BATCH: usize = 256;

/// Searching this many positions takes less time than sizing any other method.
const TINY: usize = 150;

pub struct Search;

impl Search {
    pub fn propose_if_tiny(planner: &mut Planner) -> Result<(), Unknown> {
        if planner.breadth == Breadth::Promising
            && let Some(positions) = count(&planner.down_set, TINY)
        {
            Self::add(planner, positions);
        }
        Ok(())
    }

    fn add(planner: &mut Planner, positions: f64) {
        if let Some(estimate) = estimate(planner.down_set.cell_count(), positions) {
            planner.add(planner.down_set.clone(), Self, estimate);
        }
    }
}

impl Method for Search {
    fn propose(planner: &mut Planner) -> Result<(), Unknown> {
        if planner.positions.is_none()
            && let Some(budget) = planner.sizing(Planner::QUICK)
        {
            let counted = sizing::count(&planner.down_set, &budget, planner.gap);
            planner.positions = planner.sized(counted)?;
        }
        planner.positions.into_iter().for_each(|positions| Self::add(planner, positions));
        Ok(())
    }

    fn spec(&self) -> PlanSpec {
        PlanSpec::Search
    }

    fn leaves_table(&self, _: &DownSet) -> bool {
        true
    }

    fn solve(&self, down_set: &DownSet, meter: &Meter) -> Result<Solved, Unknown> {
        let table = search(poset(down_set), meter)?;
        let counts = Counts {
            positions: table.values.len() as u64 - 1,
            losing: table.values.iter().filter(|packed| packed.is_lost()).count() as u64,
        };
        let winning_moves = down_set.moves_to(|after| table.is_lost(after));
        Ok(Solved {
            winning_moves,
            counts,
            values: table.values(down_set),
            table: Some(Box::new(table)),
        })
    }
}

fn poset(down_set: &DownSet) -> Poset {
    Poset::new(down_set.lengths(), down_set.cells().collect())
}

/// Whether the search can take this down-set, and no simple bound puts its positions past `limit`.
pub fn might_be_within(down_set: &DownSet, limit: usize) -> bool {
    down_set.cell_count() < limit.min(PackedValues::MAX_CELLS + 1)
        && down_set.width() < limit.ilog2()
}

/// Counts the positions one by one, the empty board included, unless they are past `limit`.
pub fn count(down_set: &DownSet, limit: usize) -> Option<f64> {
    let count = might_be_within(down_set, limit).then(|| poset(down_set).count(limit))?;
    count.map(|count| count as f64)
}

fn estimate(cells: usize, positions: f64) -> Option<Estimate> {
    let memory =
        DownSetList::bytes_for(positions, cells) + positions * size_of::<PackedValues>() as f64;
    (cells <= PackedValues::MAX_CELLS && positions < f64::from(u32::MAX))
        .then(|| Estimate::new(positions * work_per_position(cells), memory))
}

/// About half of the cells are moves, and each move is one look into a hash table.
fn work_per_position(cells: usize) -> f64 {
    40.0 + cells as f64 * (4.0 + bits::words_for(cells) as f64)
}

/// Lists the `count` positions of some chosen numbers, each number being a stack of its own.
pub fn list_chosen(
    position: &Position,
    order: &Order,
    count: f64,
    budget: &Budget,
) -> Result<Box<dyn Lister>, Unknown> {
    let estimate = estimate(position.remaining_count(), count + 1.0).ok_or(Unknown::PastLimit)?;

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
    let sets = DownSetList::new(poset, go_on).ok_or(Unknown::Cancelled)?;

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
    sets: DownSetList,
    values: Vec<PackedValues>,
}

impl Searched {
    /// There are `stacks` stacks, with room for `length` cells in each.
    fn lister(self, length: usize, stacks: usize) -> Box<dyn Lister> {
        let stack_of = self.sets.poset().cells().iter().map(|cell| cell / length).collect();
        Box::new(SearchLister { table: self, next: 1, stack_of, heights: vec![0; stacks] })
    }

    fn packed(&self, down_set: &DownSet) -> PackedValues {
        let length = down_set.lengths()[0] as usize;
        let has = |cell: usize| cell % length < down_set.heights()[cell / length] as usize;
        self.values[self.sets.number(&self.sets.poset().set_where(has))]
    }
}

impl Table for Searched {
    fn is_lost(&self, down_set: &DownSet) -> bool {
        self.packed(down_set).is_lost()
    }

    fn values(&self, down_set: &DownSet) -> Option<Values> {
        Some(self.packed(down_set).values())
    }

    fn bytes(&self) -> u64 {
        let cells = self.sets.poset().cells().len();
        DownSetList::bytes_for(self.values.len() as f64, cells) as u64
    }

    fn into_lister(self: Box<Self>, down_set: &DownSet) -> Box<dyn Lister> {
        self.lister(down_set.lengths()[0] as usize, down_set.heights().len())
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
