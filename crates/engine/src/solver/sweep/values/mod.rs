//! The sweep for nim-values and moves left, which need store no position.
//!
//! It goes through whole positions in [`Order`]. Each running set holds the nim-values that a
//! row's moves lead to, and the greatest [appeal](crate::solver::packed_values) among them. A
//! position's nim-value is the least that is in none of its sets.

mod lister;
mod sets;
mod stage;

use self::lister::ValueLister;
use self::sets::Sets;
use self::stage::{Stage, Valuer};
use super::driver::{self, Channel, Findings, Keep};
use super::order::Order;
use super::suffixes::Suffixes;
use super::two_primes::{move_between, padded_rows, suits};
use crate::solver::plan::{Goal, Method, PlanSpec, Planner};
use crate::solver::run::threads;
use crate::solver::{Census, DownSet, Lister, Meter, Solved, Staircases, Table, Vectors};
use crate::{Estimate, Unknown, Values};

/// Past this many positions their values are not kept, so that memory stays small.
const MOST_TABLE_POSITIONS: f64 = (2 << 20) as f64;
/// The work in a part, and between two looks at the budget.
const GRAIN_WORK: f64 = 40_000.0;
/// What a part takes apart from its sets.
const PART_BYTES: f64 = 256.0;

/// A typical nim-value is found about a third of the way through the sets.
fn work_per_position(down_set: &DownSet) -> f64 {
    let chunks = sets::chunks_for(down_set.cell_count());
    12.0 + down_set.heights().len() as f64 * (2.0 + 0.6 * chunks as f64)
}

fn grain(down_set: &DownSet) -> f64 {
    (GRAIN_WORK / work_per_position(down_set)).ceil()
}

fn leaves_table(down_set: &DownSet) -> bool {
    Staircases::count(down_set.heights()) <= MOST_TABLE_POSITIONS
}

/// On up to `threads`. There is none if the sweep cannot do the position.
fn cost(down_set: &DownSet, threads: usize) -> Option<(Valuing, Estimate)> {
    let (rows, cells) = (down_set.heights(), down_set.cell_count());
    if !suits(down_set) || cells > sets::MOST_CELLS {
        return None;
    }
    let (positions, sets) = (Staircases::count(rows), Order::sets_for(rows));
    let set_bytes = sets::bytes_per_set(sets::chunks_for(cells)) as f64;
    let work = positions * work_per_position(down_set) + sets * set_bytes / 2.0;

    let caps = &padded_rows(down_set, 2)[1..];
    let suffixes = Staircases::count(caps);
    let parts = (suffixes / grain(down_set)).ceil();
    // A stage trails the one before by a part.
    let threads = threads::worth_using(threads.min(parts as usize), work);
    let run_bytes = f64::from(caps[caps.len() - 1] + 1) * size_of::<Values>() as f64;
    let own = Order::sets_for(caps) * set_bytes + run_bytes + threads::OWN_BYTES;
    let table = if leaves_table(down_set) { positions * size_of::<Values>() as f64 } else { 0.0 };
    // Staircases are numbered with a few words for each cell.
    let numbering = 4.0 * (2 + threads) as f64 * cells as f64;
    let memory =
        suffixes * set_bytes + parts * PART_BYTES + threads as f64 * own + table + numbering;
    // Suffixes are numbered in 32 bits.
    (sets < f64::from(u32::MAX)).then(|| (Valuing { threads }, Estimate::new(work, memory)))
}

pub struct Valuing {
    pub(super) threads: usize,
}

impl Method for Valuing {
    fn propose(planner: &mut Planner) -> Result<(), Unknown> {
        let (down_set, goal) = (&planner.down_set, planner.goal);
        let serves = matches!(goal, Goal::Values | Goal::FamilyValues)
            || (goal == Goal::ValueTable && suits(down_set) && leaves_table(down_set));
        let budget = planner.sizing(Planner::QUICK).filter(|_| serves);
        if let Some((sweep, estimate)) = budget.and_then(|budget| cost(down_set, budget.threads)) {
            driver::propose(planner, sweep, estimate);
        }
        Ok(())
    }

    fn spec(&self) -> PlanSpec {
        PlanSpec::ValueSweep
    }

    fn leaves_table(&self, down_set: &DownSet) -> bool {
        leaves_table(down_set)
    }

    fn solve(&self, down_set: &DownSet, meter: &Meter) -> Result<Solved, Unknown> {
        let sweep = ValueSweep::new(down_set, meter.budget().vectors);
        sweep.solve(self.threads, leaves_table(down_set), meter)
    }

    fn census(&self, down_set: &DownSet, blank: Census, meter: &Meter) -> Result<Census, Unknown> {
        let sweep = ValueSweep::new(down_set, meter.budget().vectors);
        Ok(driver::run(&sweep, self.threads, Keep::Census(blank), meter)?.0.into_census())
    }

    /// It values positions as it lists them, and so needs no table.
    fn lister(&self, down_set: &DownSet, meter: &Meter) -> Result<Box<dyn Lister>, Unknown> {
        Ok(Box::new(ValueLister::new(down_set, meter.budget().vectors)))
    }
}

/// What the threads share.
pub struct ValueSweep {
    /// The down-set's rows, of which there are at least two.
    full: Vec<u32>,
    suffixes: Suffixes,
    chunks: usize,
    work_per_position: f64,
    vectors: Vectors,
}

impl ValueSweep {
    fn new(down_set: &DownSet, vectors: Vectors) -> Self {
        Self::with_grain(down_set, grain(down_set) as usize, vectors)
    }

    pub(super) fn with_grain(down_set: &DownSet, grain: usize, vectors: Vectors) -> Self {
        assert!(down_set.cell_count() <= sets::MOST_CELLS);
        let full = padded_rows(down_set, 2);
        Self {
            suffixes: Suffixes::new(&full[1..], grain),
            chunks: sets::chunks_for(down_set.cell_count()),
            work_per_position: work_per_position(down_set),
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
        let (findings, values) = driver::run(self, threads, Keep::table_if(has_table), meter)?;
        let table = |values| ValueTable { positions: Staircases::new(self.full.clone()), values };
        Ok(findings.into_solved(values.map(|values| Box::new(table(values)) as _)))
    }
}

impl driver::Sweep for ValueSweep {
    /// A length of the first row.
    type Stage = u32;
    type Part = Sets;
    type Worker = Valuer;
    type Entry = Values;

    fn stages(&self) -> impl Iterator<Item = (u32, u64)> + Send {
        (1..=self.full[0]).map(|first| (first, self.suffixes.under(first) as u64))
    }

    fn worker(&self) -> Valuer {
        Valuer::new(self)
    }

    fn run_stage(
        &self,
        valuer: &mut Valuer,
        (first, channel): (u32, Channel<Sets>),
        mut unfilled: Option<&mut [Values]>,
        findings: &mut Findings,
        meter: &Meter,
    ) -> Result<(), Unknown> {
        let (mut stage, mut unspent) = (Stage::new(self, first, channel), 0.0);
        while stage.value_next(self, valuer) {
            let run = &valuer.values;
            // A move joins any two positions of a run, so at most one is lost.
            if let Some(at) = run.iter().position(|values| values.nim_value == 0) {
                findings.counts.losing += 1;
                findings
                    .winning_moves
                    .extend(move_between(&self.full, valuer.rows(at).into_iter()));
                findings.census.iter_mut().for_each(|census| census.add_lost(&valuer.rows(at)));
            }
            if let Some(census) = &mut findings.census {
                // The last row of an untouched board is empty or whole.
                for at in [0, run.len() - 1] {
                    census.add_values(&valuer.rows(at), run[at]);
                }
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
        findings.values = valuer.values.last().copied().filter(|_| first == self.full[0]);
        meter.spend(unspent)
    }
}

struct ValueTable {
    positions: Staircases,
    /// The empty board, which is number 0, has no entry.
    values: Vec<Values>,
}

impl Table for ValueTable {
    fn is_lost(&self, down_set: &DownSet) -> bool {
        self.values(down_set).is_some_and(|values| values.nim_value == 0)
    }

    fn values(&self, down_set: &DownSet) -> Option<Values> {
        Some(self.values[self.positions.number(down_set.heights().iter().copied()) - 1])
    }

    fn bytes(&self) -> u64 {
        size_of_val(&self.values[..]) as u64
    }
}
