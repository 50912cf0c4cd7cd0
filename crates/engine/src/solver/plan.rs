//! Choosing a method by its estimated cost.

use std::sync::Arc;

use super::cut::{LayerCut, PathCut, Sketch, Slices};
use super::meter::Meter;
use super::outline::Outline;
use super::sieve::{self, Cost};
use super::table::Solved;
use super::vector::Vectors;
use super::worth::Worth;
use super::{search, sweep, valuation};
use crate::{Budget, Estimate, Method, Position, Unknown};

/// A position this wide leads to over 10^12 others, which no memory holds.
const MOST_WIDTH: u32 = 40;
/// Searching this many positions takes less time than planning anything else.
const TINY: usize = 150;
/// Memory is priced as work: a unit for each byte, and far more past what any machine can spare.
const SPARE_BYTES: u64 = 1 << 30;
const WORK_PER_SCARCE_BYTE: u64 = 20;
/// Planning builds tables before it can tell whether a position fits the budget. These are the
/// most entries that one may have: under a small budget, as a rule, and as a last resort under a
/// large one. The usual size takes a tenth of a second and some tens of megabytes.
const LEAST_EFFORT: u64 = 300_000;
const USUAL_EFFORT: u64 = 3_000_000;
const MOST_EFFORT: u64 = 40_000_000;
/// The budget that pays for one entry, and for a last resort.
const WORK_PER_ENTRY: u64 = 600;
const BYTES_PER_ENTRY: u64 = 32;
const LAST_RESORT_WORK: u64 = 100 * Budget::WORK_PER_SECOND;
/// An entry costs as much as looking at this many cells while counting positions one by one.
const CELLS_PER_ENTRY: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Outcome,
    Values,
}

/// Whether to list every way to solve a position, or only those that might be the cheapest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breadth {
    Promising,
    All,
}

pub struct Plan {
    pub outline: Arc<Outline>,
    pub estimate: Estimate,
    route: Route,
}

enum Route {
    Search,
    Sweep,
    Sieve(Sketch, Cost),
    Valuation(Sketch),
}

impl Plan {
    /// The cheapest plan among those that fit the budget.
    pub fn best(position: &Position, goal: Goal, budget: &Budget) -> Result<Self, Unknown> {
        let mut plans = Self::list(position, goal, budget, Breadth::Promising);
        if let Some(best) = Self::choose(&plans, budget, |_| true) {
            return Ok(plans.swap_remove(best));
        }
        let affordable = plans.iter().filter(|plan| plan.estimate.work <= budget.work);
        if let Some(needed) = affordable.map(|plan| plan.estimate.memory).min() {
            if budget.threads == 1 {
                return Err(Unknown::Memory { needed });
            }
            // Each thread takes memory of its own.
            return Self::best(position, goal, &budget.clone().threads(budget.threads / 2));
        }
        Err(match plans.first() {
            Some(plan) => Unknown::Work { needed: plan.estimate.work },
            None if budget.work < LAST_RESORT_WORK
                && Outline::of(position).width() <= MOST_WIDTH =>
            {
                Unknown::Work { needed: LAST_RESORT_WORK }
            }
            None => Unknown::TooLarge,
        })
    }

    /// The place of the best `wanted` plan that fits.
    pub fn choose(
        plans: &[Self],
        budget: &Budget,
        wanted: impl Fn(&Self) -> bool,
    ) -> Option<usize> {
        let fitting = plans
            .iter()
            .enumerate()
            .filter(|(_, plan)| wanted(plan) && plan.estimate.fits(budget).is_ok());
        let price = |Estimate { work, memory }| {
            let scarce = memory.saturating_sub(SPARE_BYTES).saturating_mul(WORK_PER_SCARCE_BYTE);
            work.saturating_add(memory).saturating_add(scarce)
        };
        fitting.min_by_key(|(_, plan)| price(plan.estimate)).map(|(place, _)| place)
    }

    /// The ways to solve a position that has at least the poison left, least work first.
    pub fn list(position: &Position, goal: Goal, budget: &Budget, breadth: Breadth) -> Vec<Self> {
        let list =
            |effort| Self::list_with(position, goal, budget.threads, breadth, effort as usize);
        let plans = list((budget.work / WORK_PER_ENTRY).clamp(LEAST_EFFORT, USUAL_EFFORT));
        if plans.is_empty() && budget.work >= LAST_RESORT_WORK {
            return list((budget.memory / BYTES_PER_ENTRY).min(MOST_EFFORT));
        }
        plans
    }

    fn list_with(
        position: &Position,
        goal: Goal,
        threads: usize,
        breadth: Breadth,
        effort: usize,
    ) -> Vec<Self> {
        let outline = Arc::new(Outline::of(position));
        let (width, cells) = (outline.width(), outline.cell_count());
        let can_value = cells <= Worth::MAX_CELLS;
        if width > MOST_WIDTH || (goal == Goal::Values && !can_value) {
            return Vec::new();
        }
        let count = |limit: usize| {
            let might = can_value && cells < limit && width < limit.ilog2();
            might.then(|| search::poset(&outline).count(limit)).flatten().map(|count| count as f64)
        };
        let search = |positions| Self {
            estimate: search::estimate(&outline, positions),
            outline: Arc::clone(&outline),
            route: Route::Search,
        };
        if let Some(positions) = count(TINY).filter(|_| breadth == Breadth::Promising) {
            return vec![search(positions)];
        }

        let sketches = sketches(position, &outline, breadth, effort);
        let positions = sketches.first().map(|(_, sketch)| sketch.positions());
        let mut plans: Vec<Self> = positions
            .or_else(|| count(effort / cells * CELLS_PER_ENTRY))
            .filter(|&positions| can_value && positions < f64::from(u32::MAX))
            .map(search)
            .into_iter()
            .collect();
        if goal == Goal::Outcome && outline.lengths().len() == 2 {
            let plan =
                |estimate| Self { outline: Arc::clone(&outline), estimate, route: Route::Sweep };
            plans.extend(sweep::estimate(&outline).map(plan));
        }
        plans.extend(sketches.into_iter().map(|(outline, sketch)| match goal {
            Goal::Outcome => {
                let cost = Cost::of(&sketch, &outline, threads);
                Self { outline, estimate: cost.estimate, route: Route::Sieve(sketch, cost) }
            }
            Goal::Values => Self {
                estimate: valuation::estimate(&outline, &sketch),
                outline,
                route: Route::Valuation(sketch),
            },
        }));
        plans.sort_by_key(|plan| plan.estimate.work);
        plans
    }

    pub fn method(&self) -> Method {
        match self.route {
            Route::Search => Method::Search,
            Route::Sweep => Method::Sweep,
            Route::Sieve(..) | Route::Valuation(_) => Method::Sieve,
        }
    }

    pub fn name(&self) -> &str {
        self.sketch().map_or(self.method().name(), |sketch| &sketch.name)
    }

    pub fn uses_symmetry(&self) -> bool {
        self.sketch().is_some_and(|sketch| sketch.symmetric)
    }

    fn sketch(&self) -> Option<&Sketch> {
        match &self.route {
            Route::Search | Route::Sweep => None,
            Route::Sieve(sketch, _) | Route::Valuation(sketch) => Some(sketch),
        }
    }

    pub fn run(&self, budget: &Budget, vectors: Vectors) -> Result<Solved, Unknown> {
        let (outline, meter) = (&self.outline, &Meter::start(budget, self.estimate)?);
        match &self.route {
            Route::Search => search::solve(outline, meter),
            Route::Sweep => sweep::solve(outline, meter),
            Route::Sieve(sketch, cost) => sieve::solve(outline, sketch, cost, vectors, meter),
            Route::Valuation(sketch) => valuation::solve(outline, sketch, vectors, meter),
        }
    }
}

/// The cuts to consider, each with the outline turned as it needs. The path cut balances two
/// primes better than the layer cut, which does best across the axis with the fewest slices.
fn sketches(
    position: &Position,
    outline: &Arc<Outline>,
    breadth: Breadth,
    effort: usize,
) -> Vec<(Arc<Outline>, Sketch)> {
    let mut sketches = Vec::new();
    if outline.lengths().len() == 2 {
        sketches.extend(
            PathCut::sketches(outline).into_iter().map(|sketch| (Arc::clone(outline), sketch)),
        );
        if breadth == Breadth::Promising {
            return sketches;
        }
    }
    let (mut axes, mut limit) = (Vec::<(usize, Arc<Outline>)>::new(), usize::MAX);
    for axis in 0..outline.lengths().len() {
        let turned = outline.turned(position, axis);
        let is_alike = |(_, other): &(usize, Arc<Outline>)| {
            (other.lengths(), other.heights()) == (turned.lengths(), turned.heights())
        };
        if let Some(slices) =
            (!axes.iter().any(is_alike)).then(|| Slices::count(&turned, limit, effort)).flatten()
        {
            if breadth == Breadth::Promising {
                (axes, limit) = (Vec::new(), slices - 1);
            }
            axes.push((axis, Arc::new(turned)));
        }
    }
    for (axis, turned) in axes {
        sketches.extend(
            LayerCut::sketches(&turned, axis)
                .into_iter()
                .map(|sketch| (Arc::clone(&turned), sketch)),
        );
    }
    sketches
}
