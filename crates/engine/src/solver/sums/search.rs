//! Nim-values from the top down, splitting and [reducing](super::reduce) after every move.
//!
//! Each position costs a hundred times what it does in [cubes](super::cubes), but a tree or a
//! graph with much symmetry needs very few of them, however many can arise.

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

use super::reduce::{Reducer, Reduction};
use crate::chosen::Order;
use crate::number_set::NumberSet;
use crate::solver::Allowance;
use crate::{Estimate, Unknown};

/// The work of splitting a position and looking up its parts, and what each number adds to that.
const WORK_PER_LOOKUP: u64 = 150;
const WORK_PER_NUMBER: u64 = 12;
/// A hash table is under half full just after it has grown, and held the old one while it did.
const BYTES_PER_ENTRY: u64 = 7 * (size_of::<(NumberSet, u32)>() as u64 + 1) / 2;

fn work_per_lookup(numbers: usize) -> u64 {
    WORK_PER_LOOKUP + WORK_PER_NUMBER * numbers as u64
}

/// Enough even if no position reduces: each is tried for twins, has each move looked up, and is
/// looked up itself when it is new and when it is tallied.
pub fn estimate(part: NumberSet, positions: f64) -> Estimate {
    let each = (2 * part.len() as u64 + 4) * work_per_lookup(part.len());
    let bound = Estimate::new(positions * each as f64, positions * BYTES_PER_ENTRY as f64);
    Estimate { is_bound: true, ..bound }
}

pub struct Search<'a> {
    order: &'a Order,
    reducer: Reducer<'a>,
    known: HashMap<NumberSet, u32, FxBuildHasher>,
}

/// A part that waits for the values of smaller ones. A game can be too long to recurse on.
struct Waiting {
    part: NumberSet,
    reduction: Option<Reduction>,
    untried: NumberSet,
    reached: NumberSet,
}

impl<'a> Search<'a> {
    pub fn new(order: &'a Order, part: NumberSet) -> Self {
        Self { order, reducer: Reducer::new(order, part), known: HashMap::default() }
    }

    pub fn nim_value(
        &mut self,
        left: NumberSet,
        allowance: &mut Allowance,
    ) -> Result<u32, Unknown> {
        let mut stack: Vec<Waiting> = Vec::new();
        loop {
            let wanted = stack.last().map_or(left, |waiting| self.wanted_by(waiting));
            allowance.spend(work_per_lookup(wanted.len()))?;
            match (self.look_up(wanted), stack.last_mut()) {
                (Err(part), _) => stack.push(self.open(part, allowance)?),
                (Ok(value), None) => return Ok(value),
                (Ok(value), Some(waiting)) => {
                    if let Some(value) = waiting.learn(value) {
                        self.known.insert(waiting.part, value);
                        stack.pop();
                    }
                }
            }
        }
    }

    /// How many positions of `part` have each nim-value.
    pub fn tally(
        &mut self,
        part: NumberSet,
        allowance: &mut Allowance,
    ) -> Result<Vec<u64>, Unknown> {
        let mut tally = vec![0; part.len() + 1];
        let mut stack = vec![(NumberSet::EMPTY, part)];
        while let Some((kept, undecided)) = stack.pop() {
            if let Some(next) = undecided.first() {
                stack.push((kept | NumberSet::of([next]), undecided.without(next)));
                stack.push((kept, undecided - self.order.multiples[next]));
            } else {
                tally[self.nim_value(kept, allowance)? as usize] += 1;
            }
        }
        Ok(tally)
    }

    /// The nim-value, or a part of `left` whose own is not yet known.
    #[expect(clippy::result_large_err, reason = "a set is copied, never boxed")]
    fn look_up(&self, left: NumberSet) -> Result<u32, NumberSet> {
        let value = |part: NumberSet| match part.len() {
            heap @ ..=2 => Ok(heap as u32),
            _ => self.known.get(&part).copied().ok_or(part),
        };
        self.order.parts(left).try_fold(0, |sum, part| Ok(sum ^ value(part)?))
    }

    fn open(&self, part: NumberSet, allowance: &mut Allowance) -> Result<Waiting, Unknown> {
        let mut looks = part.len() as u64;
        let reduction = self.reducer.reduce(part, &mut looks);
        allowance.spend(WORK_PER_NUMBER * looks.min((part.len() * part.len()) as u64))?;
        allowance.occupy(BYTES_PER_ENTRY)?;
        Ok(Waiting { part, reduction, untried: part, reached: NumberSet::EMPTY })
    }

    fn wanted_by(&self, waiting: &Waiting) -> NumberSet {
        match (waiting.reduction, waiting.untried.first()) {
            (Some(reduction), _) => reduction.rest,
            (None, taken) => waiting.part - self.order.multiples[taken.expect("a move is left")],
        }
    }
}

impl Waiting {
    /// Takes in the value that was wanted, and gives the part's own if it was the last.
    fn learn(&mut self, value: u32) -> Option<u32> {
        if let Some(reduction) = self.reduction {
            return Some(value + reduction.plus);
        }
        self.reached.insert(value as usize);
        self.untried = self.untried.without(self.untried.first()?);
        self.untried.is_empty().then(|| self.reached.first_missing() as u32)
    }
}
