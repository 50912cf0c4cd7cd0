//! The moves left with best play.
//!
//! Unlike the nim-value, this does not follow from the parts. But the nim-values tell the winner's
//! few moves, and a game cannot outlast its numbers, so a search of the whole position stays small.

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

use super::part::{Part, Parts, Source, no_bound};
use super::{nim_sum, order};
use crate::chosen::Order;
use crate::number_set::NumberSet;
use crate::solver::{Allowance, Meter};
use crate::{Budget, Estimate, Position, Unknown};

/// Sorting one move, and reading its nim-value from a table.
const WORK_PER_MOVE: u64 = 80;
/// A hash table is under half full just after it has grown, and held the old one while it did.
const BYTES_PER_ENTRY: u64 = 7 * (size_of::<(Left, (u16, u16))>() as u64 + 1) / 2;

/// Nim has a formula. The cost of the search is known only when it ends.
pub fn estimate(position: &Position) -> Estimate {
    let order = order(position.board());
    let is_nim = order.parts(position.places()).all(|part| order.is_chain(part));
    if is_nim { Estimate::NOTHING } else { Estimate::UNBOUNDED }
}

/// A budget that is enough to value the parts may not be enough for the search that follows.
pub fn refusal(of_parts: Unknown) -> Unknown {
    match of_parts {
        Unknown::Memory { .. } => no_bound(true, false),
        Unknown::Work { .. } => no_bound(false, true),
        Unknown::MemoryAndWork { .. } => no_bound(true, true),
        Unknown::NoEstimate { most_memory, most_work } => no_bound(most_memory > 0, most_work > 0),
        other => other,
    }
}

pub fn moves_left(position: &Position, parts: Parts, budget: &Budget) -> Result<u32, Unknown> {
    let Parts { parts, work_left: work, memory_left: memory, .. } = parts;
    if parts.iter().all(|part| matches!(part.source, Source::Heap)) {
        return Ok(of_heaps(&parts));
    }
    let (order, left) = (order(position.board()), position.places());
    let lowest = left.iter().filter(|&place| order.divisors[place].len() == 2).collect();
    let meter = &Meter::pay_as_you_go(budget, None)?;
    let allowance = Allowance { meter, work, memory };
    let mut game = Game { order, lowest, parts, allowance, bounds: HashMap::default() };
    let start = game.settled(left, 0);
    let parity = usize::from(nim_sum(&game.parts) != 0);
    for moves in (1..=left.len()).rev().filter(|moves| moves % 2 == parity) {
        if game.lasts(start, moves)? {
            return Ok(moves as u32);
        }
    }
    Ok(0)
}

/// From a lost position of Nim the loser can make every move take one counter, by taking from
/// the heap that the least power of two divides. So the winner takes all that can be taken at once.
fn of_heaps(heaps: &[Part]) -> u32 {
    let (sum, counters) = (nim_sum(heaps), heaps.iter().map(|heap| heap.nim_value).sum());
    let taken = heaps.iter().map(|heap| heap.nim_value.saturating_sub(heap.nim_value ^ sum));
    taken.max().filter(|&taken| taken > 0).map_or(counters, |taken| counters - taken + 1)
}

/// A position, with the numbers that are tied to no other only counted, since they are all alike.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Left {
    tied: NumberSet,
    loose: usize,
}

struct Game<'a> {
    order: &'a Order,
    /// The numbers with only 1 below them. No others can come loose.
    lowest: Vec<usize>,
    parts: Vec<Part<'a>>,
    allowance: Allowance<'a>,
    /// The least and the most that a position's moves left can be.
    bounds: HashMap<Left, (u16, u16), FxBuildHasher>,
}

impl Game<'_> {
    fn settled(&self, mut tied: NumberSet, mut loose: usize) -> Left {
        for &place in &self.lowest {
            if tied.has(place) && (self.order.multiples[place] & tied.without(place)).is_empty() {
                (tied, loose) = (tied.without(place), loose + 1);
            }
        }
        Left { tied, loose }
    }

    /// Whether the loser can make the game last this many more moves. The winner moves last, so
    /// an even number is asked only of a lost position, and an odd one only of a won position.
    fn lasts(&mut self, left: Left, moves: usize) -> Result<bool, Unknown> {
        let numbers = left.tied.len() + left.loose;
        if moves == 0 || moves > numbers {
            return Ok(moves == 0);
        }
        let known = self.bounds.get(&left).copied();
        let (least, most) = known.unwrap_or((0, numbers as u16));
        if moves <= least.into() || moves > most.into() {
            return Ok(moves <= least.into());
        }
        self.allowance.occupy(if known.is_none() { BYTES_PER_ENTRY } else { 0 })?;
        self.allowance.spend(WORK_PER_MOVE * numbers as u64)?;
        let lasts = if moves.is_multiple_of(2) {
            self.can_delay(left, moves)?
        } else {
            !self.can_hurry(left, moves)?
        };
        let moves = moves as u16;
        self.bounds.insert(left, if lasts { (moves, most) } else { (least, moves - 1) });
        Ok(lasts)
    }

    fn can_delay(&mut self, left: Left, moves: usize) -> Result<bool, Unknown> {
        for taken in self.smallest_moves_first(left) {
            if self.lasts(self.after(left, taken), moves - 1)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn can_hurry(&mut self, left: Left, moves: usize) -> Result<bool, Unknown> {
        let Self { parts, allowance, .. } = self;
        let values = parts.iter_mut().map(|p| p.source.nim_value(left.tied & p.places, allowance));
        let values: Vec<u32> = values.collect::<Result<_, _>>()?;
        let sum = values.iter().fold(left.loose as u32 % 2, |sum, value| sum ^ value);
        for taken in self.smallest_moves_first(left).into_iter().rev() {
            let mut change = 1;
            for (part, value) in self.parts.iter_mut().zip(&values) {
                if let Some(taken) = taken.filter(|&taken| part.places.has(taken)) {
                    let after = (left.tied & part.places) - self.order.multiples[taken];
                    change = value ^ part.source.nim_value(after, &mut self.allowance)?;
                }
            }
            if change == sum && !self.lasts(self.after(left, taken), moves - 1)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// `None` takes a loose number.
    fn smallest_moves_first(&self, left: Left) -> Vec<Option<usize>> {
        let removed = |taken: usize| (left.tied & self.order.multiples[taken]).len();
        let mut moves: Vec<_> = left.tied.iter().map(|at| (removed(at), Some(at))).collect();
        moves.extend((left.loose > 0).then_some((2, None)));
        moves.sort_unstable();
        moves.into_iter().map(|(_, taken)| taken).collect()
    }

    fn after(&self, left: Left, taken: Option<usize>) -> Left {
        match taken {
            Some(taken) => self.settled(left.tied - self.order.multiples[taken], left.loose),
            None => Left { loose: left.loose - 1, ..left },
        }
    }
}
