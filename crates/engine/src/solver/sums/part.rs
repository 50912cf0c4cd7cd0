//! Choosing a method for each part, and keeping them all to one budget.
//!
//! Each part has a *sure* valuer, whose cost is known ahead. Where that cost is high, a search is
//! tried first on a small share of it. A kept table saves time but is paid for like a new one, so
//! what a budget can solve never depends on what was solved before.

use std::sync::Arc;

use super::cubes::{Cubes, Layout};
use super::grid_part::GridPart;
use super::search::{self, Search};
use super::{count, order};
use crate::number_set::NumberSet;
use crate::solver::plan::{Goal, Plan};
use crate::solver::{Allowance, Call, DownSet, Meter, Table};
use crate::{Board, Budget, Estimate, Position, Unknown};

/// A trial has this share of the sure valuer's work, and all trials this share of the budget.
const TRIAL_SHARE: u64 = 16;
const BUDGET_SHARE: u64 = 16;
/// No trial is made on less than a millisecond, and all end within seconds.
const LEAST_TRIAL: u64 = Budget::WORK_PER_SECOND / 1000;
const MOST_TRIAL: u64 = 3 * Budget::WORK_PER_SECOND;
/// A part that reduces well has its own nim-value this soon. The rest of a trial is for its moves.
const PATIENCE: u64 = Budget::WORK_PER_SECOND / 4;
/// Reading one position from a table.
const WORK_PER_READ: f64 = 200.0;

/// What is wanted besides the nim-value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Want {
    NimValue,
    Moves,
    /// The moves, and the tallies, from nothing.
    Counts,
    /// A table to look up the later positions in.
    Length,
}

pub struct Parts<'a> {
    pub parts: Vec<Part<'a>>,
    /// What valuing them left of the budget.
    pub work_left: u64,
    pub memory_left: u64,
    /// What the parts were sure to be valued within.
    pub enough: Estimate,
}

pub struct Part<'a> {
    pub places: NumberSet,
    pub nim_value: u32,
    /// Each move, with the nim-value that it leaves the part.
    pub options: Vec<(usize, u32)>,
    /// How many of the part's positions have each nim-value.
    pub tally: Option<Vec<u64>>,
    pub source: Source<'a>,
}

/// Where the nim-values of a part's positions come from.
pub enum Source<'a> {
    Heap,
    Cubes(Arc<Cubes>),
    GridPart(GridPart, Arc<DownSet>, Box<dyn Table>),
    Search(Search<'a>),
}

struct Planned {
    places: NumberSet,
    valuer: Valuer,
    estimate: Estimate,
}

enum Valuer {
    Heap,
    Cubes(Layout),
    GridPart(GridPart, Plan),
    Search,
    /// A grid part that is past the budget.
    Refused,
}

impl<'a> Parts<'a> {
    pub(super) fn value(call: Call<'a>, want: Want) -> Result<Self, Unknown> {
        let Call { cache, position, budget } = call;
        let board = position.board();
        let plans = Planned::all(position, want, budget)?;
        let enough = total(&plans, want);
        let is_expected = !enough.is_bound && enough.fits(budget).is_ok();
        let meter = Meter::pay_as_you_go(budget, is_expected.then(|| expected(&plans, want)))?;
        let mut allowance = meter.allowance();
        let kept = |plan: &Planned| {
            let covers = |cubes: &Cubes| cubes.covers(board, plan.places).then_some(());
            (want != Want::Counts).then(|| cache.find_map(covers))?.map(|kept| kept.0)
        };

        let is_sure = enough.fits(budget).is_ok() && want != Want::Length;
        let trials = plans.iter().filter(|plan| plan.trial(want) > 0).count() as u64;
        let (mut parts, mut unsolved) = (Vec::new(), Vec::new());
        // Whether the budget cut a trial short, so that a larger one might let the trial finish.
        let (mut lacked_memory, mut lacked_work) = (false, false);
        for plan in plans {
            let work = plan.trial(want).min(work_for_trials(budget) / trials.max(1));
            let needless = work == 0 || (is_sure && kept(&plan).is_some());
            let tried = (!needless).then(|| plan.try_search(board, want, work, &mut allowance));
            match tried.unwrap_or(Err(Allowance::OUT_OF_WORK)) {
                Ok(part) => parts.push(part),
                Err(Unknown::Cancelled) => return Err(Unknown::Cancelled),
                Err(why) => {
                    lacked_memory |=
                        why == Allowance::OUT_OF_MEMORY && allowance.memory < plan.estimate.memory;
                    lacked_work |= why == Allowance::OUT_OF_WORK && work < plan.trial(want);
                    unsolved.push(plan);
                }
            }
        }

        let refusal = match (enough.is_finite(), lacked_memory || lacked_work) {
            (false, false) => Unknown::PastLimit,
            (false, true) => no_bound(lacked_memory, lacked_work),
            (true, was_cut_short) => {
                let enough = Estimate { is_bound: enough.is_bound || was_cut_short, ..enough };
                enough.fits(budget).err().unwrap_or(Unknown::PastLimit)
            }
        };
        let mut check = allowance;
        unsolved.iter().try_for_each(|plan| check.reserve(plan.estimate)).or(Err(refusal))?;
        for plan in unsolved {
            if !matches!(plan.valuer, Valuer::Search) {
                allowance.reserve(plan.estimate)?;
            }
            let kept = kept(&plan);
            let source = match (plan.valuer, kept) {
                (Valuer::Heap, _) => Source::Heap,
                (Valuer::Search, _) => Source::Search(Search::new(order(board), plan.places)),
                (Valuer::Cubes(_), Some(cubes)) => Source::Cubes(cubes),
                (Valuer::Cubes(layout), None) => {
                    let cubes = Arc::new(Cubes::fill(layout, &meter)?);
                    cache.keep(cubes.clone(), cubes.bytes());
                    Source::Cubes(cubes)
                }
                (Valuer::GridPart(grid, plan), _) => {
                    let table = plan.run(budget)?.table;
                    Source::GridPart(grid, plan.down_set, table.expect("values leave a table"))
                }
                (Valuer::Refused, _) => return Err(refusal),
            };
            parts.push(Part::read(board, plan.places, source, want, &mut allowance)?);
        }
        Ok(Self { parts, work_left: allowance.work, memory_left: allowance.memory, enough })
    }

    pub(super) fn estimate(call: Call, want: Want) -> Result<Estimate, Unknown> {
        Ok(expected(&Planned::all(call.position, want, call.budget)?, want))
    }
}

/// The [`total`] is only a bound where a trial might spare a sure valuer.
fn expected(plans: &[Planned], want: Want) -> Estimate {
    let (sure, has_trial) = (total(plans, want), plans.iter().any(|plan| plan.trial(want) > 0));
    Estimate { is_bound: sure.is_bound || has_trial, ..sure }
}

/// The refusal of a search that lacked these, when no amount of them is known to be enough.
pub fn no_bound(memory: bool, work: bool) -> Unknown {
    let [most_memory, most_work] = [memory, work].map(|lacks| if lacks { u64::MAX } else { 0 });
    Unknown::NoEstimate { most_memory, most_work }
}

pub fn work_for_trials(budget: &Budget) -> u64 {
    (budget.work / BUDGET_SHARE).min(MOST_TRIAL)
}

/// Enough for every trial to fail, and for every sure valuer. A trial that succeeds keeps its table.
fn total(plans: &[Planned], want: Want) -> Estimate {
    let sum = |of: &dyn Fn(&Planned) -> u64| plans.iter().map(|plan| of(plan) as f64).sum::<f64>();
    let work = sum(&|plan| plan.estimate.work) + sum(&|plan| plan.trial(want));
    let is_bound = plans.iter().any(|plan| plan.estimate.is_bound);
    Estimate { is_bound, ..Estimate::new(work, sum(&|plan| plan.estimate.memory)) }
}

impl Planned {
    fn all(position: &Position, want: Want, budget: &Budget) -> Result<Vec<Self>, Unknown> {
        let board = position.board();
        let parts = order(board).parts(position.places());
        parts.map(|places| Self::new(board, places, want, budget)).collect()
    }

    fn new(board: &Board, places: NumberSet, want: Want, budget: &Budget) -> Result<Self, Unknown> {
        let order = order(board);
        let planned = |valuer, estimate| Ok(Self { places, valuer, estimate });
        if order.is_chain(places) {
            return planned(Valuer::Heap, Estimate::NOTHING);
        }
        if let Some(grid) = (want != Want::Counts).then(|| GridPart::of(board, places)).flatten() {
            let refused = |work, memory| {
                planned(Valuer::Refused, Estimate { work, memory, ..Estimate::NOTHING })
            };
            return match Plan::best(grid.position(), Goal::ValueTable, &budget.unsaved()) {
                Ok(plan) => Ok(Self {
                    estimate: plan.estimate,
                    valuer: Valuer::GridPart(grid, plan),
                    places,
                }),
                Err(Unknown::Work { needed }) => refused(needed, 0),
                Err(Unknown::Memory { needed }) => refused(0, needed),
                Err(Unknown::MemoryAndWork { memory, work }) => refused(work, memory),
                Err(unknown) => Err(unknown),
            };
        }
        let positions = count::positions(order, places);
        match positions.is_finite().then(|| Layout::of(board, places, positions)).flatten() {
            Some(layout) => {
                Ok(Self { estimate: layout.estimate(), valuer: Valuer::Cubes(layout), places })
            }
            None => planned(Valuer::Search, search::estimate(places, positions)),
        }
    }

    /// The work that a trial is worth.
    fn trial(&self, want: Want) -> u64 {
        let work = (self.estimate.work / TRIAL_SHARE).min(MOST_TRIAL);
        let is_open = matches!(self.valuer, Valuer::Cubes(_) | Valuer::Search);
        if is_open && want != Want::Counts && work >= LEAST_TRIAL { work } else { 0 }
    }

    fn try_search<'a>(
        &self,
        board: &'a Board,
        want: Want,
        work: u64,
        allowance: &mut Allowance,
    ) -> Result<Part<'a>, Unknown> {
        let memory = allowance.memory.min(self.estimate.memory);
        let mut trial = *allowance;
        (trial.work, trial.memory) = (work.min(PATIENCE), memory);
        let mut search = Source::Search(Search::new(order(board), self.places));
        let valued = search.nim_value(self.places, &mut trial);
        trial.work += work.saturating_sub(PATIENCE);
        let part = valued.and_then(|_| Part::read(board, self.places, search, want, &mut trial));
        allowance.work -= work - trial.work;
        allowance.memory -= if part.is_ok() { memory - trial.memory } else { 0 };
        part
    }
}

impl<'a> Part<'a> {
    fn read(
        board: &Board,
        places: NumberSet,
        mut source: Source<'a>,
        want: Want,
        allowance: &mut Allowance,
    ) -> Result<Self, Unknown> {
        let nim_value = source.nim_value(places, allowance)?;
        let mut options = Vec::new();
        for taken in places.iter().filter(|_| want != Want::NimValue) {
            let after = places - order(board).multiples[taken];
            options.push((taken, source.nim_value(after, allowance)?));
        }
        let tally = match &mut source {
            Source::Heap => Some(vec![1; places.len() + 1]),
            Source::Cubes(cubes) => cubes.tally(places),
            Source::Search(search) if want == Want::Counts => {
                Some(search.tally(places, allowance)?)
            }
            _ => None,
        };
        Ok(Self { places, nim_value, options, tally, source })
    }
}

impl Source<'_> {
    pub fn nim_value(
        &mut self,
        left: NumberSet,
        allowance: &mut Allowance,
    ) -> Result<u32, Unknown> {
        const IS_PART: &str = "the table has the values of every position of the grid";
        allowance.meter.spend(WORK_PER_READ)?;
        Ok(match self {
            Self::Heap => left.len() as u32,
            Self::Cubes(cubes) => cubes.nim_value(&left),
            Self::Search(search) => search.nim_value(left, allowance)?,
            Self::GridPart(grid, root, table) => {
                let down_set = root.part(&grid.with(left)).expect(IS_PART);
                table.values(&down_set).expect(IS_PART).nim_value
            }
        })
    }
}
