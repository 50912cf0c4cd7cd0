//! The sweep for nim-values and moves left, which need store no position.
//!
//! It goes through whole positions in [`Order`]. Each running set holds the nim-values that a
//! row's moves lead to, and the greatest [appeal](crate::solver::packed_values) among them. A
//! position's nim-value is the least that is in none of its sets.

mod leg;
mod lister;
mod sets;

use std::sync::OnceLock;

use self::leg::{Leg, Valuer};
pub use self::lister::ValueLister;
use self::sets::Sets;
use super::order::Order;
use super::tails::Tails;
use super::{move_between, padded_rows, suits};
use crate::solver::batch::Lister;
use crate::solver::meter::Meter;
use crate::solver::outline::Outline;
use crate::solver::relay::{Baton, Findings, Relay};
use crate::solver::staircases::Staircases;
use crate::solver::table::{Solved, Table};
use crate::solver::threads::{self, Cost};
use crate::solver::vector::Vectors;
use crate::{Estimate, Unknown, Values};

/// Past this many positions their values are not kept, so that memory stays small.
const MOST_TABLE_POSITIONS: f64 = (2 << 20) as f64;
/// The work in a part, and between two looks at the budget.
const GRAIN_WORK: f64 = 40_000.0;
/// What a part takes apart from its sets.
const PART_BYTES: f64 = 256.0;

/// A typical nim-value is found about a third of the way through the sets.
fn work_per_position(outline: &Outline) -> f64 {
    let chunks = sets::chunks_for(outline.cell_count());
    12.0 + outline.heights().len() as f64 * (2.0 + 0.6 * chunks as f64)
}

fn grain(outline: &Outline) -> f64 {
    (GRAIN_WORK / work_per_position(outline)).ceil()
}

pub fn leaves_table(outline: &Outline) -> bool {
    Staircases::count(outline.heights()) <= MOST_TABLE_POSITIONS
}

/// On up to `threads`. There is none if the sweep cannot do the position.
pub fn cost(outline: &Outline, threads: usize) -> Option<Cost> {
    let (rows, cells) = (outline.heights(), outline.cell_count());
    if !suits(outline) || cells > sets::MOST_CELLS {
        return None;
    }
    let (positions, sets) = (Staircases::count(rows), Order::sets_for(rows));
    let set_bytes = sets::bytes_per_set(sets::chunks_for(cells)) as f64;
    let work = positions * work_per_position(outline) + sets * set_bytes / 2.0;

    let caps = &padded_rows(outline, 2)[1..];
    let tails = Staircases::count(caps);
    let parts = (tails / grain(outline)).ceil();
    // A leg trails the one before by a part.
    let threads = threads::worth_using(threads.min(parts as usize), work);
    let run_bytes = f64::from(caps[caps.len() - 1] + 1) * size_of::<Values>() as f64;
    let own = Order::sets_for(caps) * set_bytes + run_bytes + threads::OWN_BYTES;
    let table = if leaves_table(outline) { positions * size_of::<Values>() as f64 } else { 0.0 };
    // Staircases are numbered with a few words for each cell.
    let numbering = 4.0 * (2 + threads) as f64 * cells as f64;
    let memory = tails * set_bytes + parts * PART_BYTES + threads as f64 * own + table + numbering;
    // Tails are numbered in 32 bits.
    (sets < f64::from(u32::MAX)).then(|| Cost { estimate: Estimate::new(work, memory), threads })
}

pub fn solve(
    outline: &Outline,
    threads: usize,
    vectors: Vectors,
    meter: &Meter,
) -> Result<Solved, Unknown> {
    ValueSweep::new(outline, vectors).solve(threads, leaves_table(outline), meter)
}

/// What the threads share.
pub struct ValueSweep {
    /// The outline's rows, of which there are at least two.
    full: Vec<u32>,
    tails: Tails,
    chunks: usize,
    work_per_position: f64,
    vectors: Vectors,
}

impl ValueSweep {
    fn new(outline: &Outline, vectors: Vectors) -> Self {
        Self::with_grain(outline, grain(outline) as usize, vectors)
    }

    pub(super) fn with_grain(outline: &Outline, grain: usize, vectors: Vectors) -> Self {
        assert!(outline.cell_count() <= sets::MOST_CELLS);
        let full = padded_rows(outline, 2);
        Self {
            tails: Tails::new(&full[1..], grain),
            chunks: sets::chunks_for(outline.cell_count()),
            work_per_position: work_per_position(outline),
            vectors,
            full,
        }
    }

    pub(super) fn solve(
        &self,
        threads: usize,
        has_table: bool,
        meter: &Meter,
    ) -> Result<Solved, Unknown> {
        let mut table = has_table.then(|| ValueTable::new(&self.full));
        // The empty board comes first, and needs no leg.
        let mut unfilled = table.as_mut().map(|table| &mut table.values[1..]);
        let legs = (1..=self.full[0]).map(|first| {
            let tails = self.tails.under(first);
            (first, unfilled.as_mut().and_then(|values| values.split_off_mut(..tails)))
        });
        let values = OnceLock::new();
        let Findings { counts, winning_moves } = Relay::new(threads, has_table, meter).run(
            legs,
            || Valuer::new(self),
            |valuer, (first, unfilled), baton, findings| {
                self.run_leg(valuer, (first, unfilled), baton, findings, meter)?;
                if first == self.full[0] {
                    values.get_or_init(|| valuer.values[valuer.values.len() - 1]);
                }
                Ok(())
            },
        )?;
        let table = table.map(|table| Box::new(table) as _);
        Ok(Solved { winning_moves, counts, values: values.into_inner(), table })
    }

    /// `unfilled` is the leg's share of the table, if there is one.
    fn run_leg(
        &self,
        valuer: &mut Valuer,
        (first, mut unfilled): (u32, Option<&mut [Values]>),
        baton: Baton<Sets>,
        findings: &mut Findings,
        meter: &Meter,
    ) -> Result<(), Unknown> {
        let (mut leg, mut unspent) = (Leg::new(self, first, baton), 0.0);
        while leg.value_next(self, valuer) {
            let run = &valuer.values;
            // A move joins any two positions of a run, so at most one is lost.
            if let Some(at) = run.iter().position(|values| values.nim_value == 0) {
                findings.counts.losing += 1;
                findings.winning_moves.extend(move_between(&self.full, valuer.rows(at)));
            }
            findings.counts.positions += run.len() as u64;
            if let Some(share) =
                unfilled.as_mut().and_then(|table| table.split_off_mut(..run.len()))
            {
                share.copy_from_slice(run);
            }
            unspent += run.len() as f64 * self.work_per_position;
            if unspent > GRAIN_WORK {
                meter.spend(std::mem::take(&mut unspent))?;
            }
        }
        meter.spend(unspent)
    }
}

struct ValueTable {
    positions: Staircases,
    values: Vec<Values>,
}

impl ValueTable {
    fn new(full: &[u32]) -> Self {
        let positions = Staircases::new(full.to_vec());
        Self { values: vec![Values::default(); positions.len()], positions }
    }
}

impl Table for ValueTable {
    fn is_lost(&self, outline: &Outline) -> bool {
        self.values(outline).is_some_and(|values| values.nim_value == 0)
    }

    fn values(&self, outline: &Outline) -> Option<Values> {
        Some(self.values[self.positions.number(outline.heights().iter().copied())])
    }

    fn bytes(&self) -> u64 {
        size_of_val(&self.values[..]) as u64
    }

    fn into_lister(self: Box<Self>, outline: &Outline) -> Box<dyn Lister> {
        Box::new(ValueLister::new(outline, Vectors::best()))
    }
}
