//! Choosing a method by its estimated cost, or saying what budget would do.

use std::sync::Arc;

use super::batch::Lister;
use super::checkpoint::Claim;
use super::cut::{Recipe, Sketch};
use super::meter::Meter;
use super::outline::Outline;
use super::sieve::{self, Cost, Kernel, Setup};
use super::survey::{self, Breadth};
use super::table::Solved;
use super::vector::Vectors;
use super::{relay, search, sweep, thin, threads, valuation};
use crate::{Budget, Estimate, Method, Position, Unknown};

/// Searching this many positions takes less time than planning anything else.
const TINY: usize = 150;
/// Memory is priced as work: a unit for each byte, and far more past what any machine can spare.
const SPARE_BYTES: u64 = 1 << 30;
const WORK_PER_SCARCE_BYTE: u64 = 20;
/// Advice to raise the memory avoids a plan that needs over this fraction of the work allowed,
/// since the caller's clock might stop it.
const COMFORT: u64 = 8;
/// A seeded opponent plays by what it can solve with up to this much work, so that must never
/// change. Methods that are newer than its games are charged more, and are sized only where the
/// others cost more too.
const OPPONENTS_WORK: u64 = 3 * Budget::WORK_PER_SECOND;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Outcome,
    /// The outcome of every position, to be listed.
    Listing,
    Values,
    /// Values, with a table of them.
    ValueTable,
}

pub struct Plan {
    pub outline: Arc<Outline>,
    pub estimate: Estimate,
    route: Route,
    /// The budget's storage, if it has one.
    claim: Option<Claim>,
}

enum Route {
    Search,
    Sweep(threads::Cost),
    ValueSweep { threads: usize },
    ThinSweep(Arc<thin::Layout>),
    Sieve { recipe: Recipe, setup: Setup },
    Valuation { recipe: Recipe, threads: usize },
}

impl Plan {
    /// The cheapest plan among those that fit the budget.
    pub fn best(position: &Position, goal: Goal, budget: &Budget) -> Result<Self, Unknown> {
        let claim = |storage| Claim::new(storage, &Outline::of(position), goal == Goal::Values);
        let claim = budget.storage.as_ref().map(claim).transpose()?;
        let mut plans = Self::list(position, goal, budget, Breadth::Promising)?;
        if let Some((claim, begun)) =
            claim.as_ref().zip(claim.as_ref().map_or(Ok(None), Claim::plan)?)
        {
            plans.retain(|plan| plan.name().as_bytes() == begun);
            if plans.is_empty() {
                plans = Self::list(position, goal, budget, Breadth::All)?;
                plans.retain(|plan| plan.name().as_bytes() == begun);
            }
            plans.first().ok_or(claim.unknown_plan())?;
        }
        if let Some(best) = Self::choose(&plans, budget, |_| true) {
            return Ok(Self { claim, ..plans.swap_remove(best) });
        }
        let refusal = Self::refusal(&plans, budget);
        drop(plans);
        match refusal {
            // Each thread takes memory of its own.
            Unknown::Memory { .. } if budget.threads > 1 => {
                Self::best(position, goal, &budget.clone().threads(budget.threads / 2))
            }
            refusal => Err(refusal),
        }
    }

    /// The budget to ask for, when none of these fits.
    pub fn refusal(plans: &[Self], budget: &Budget) -> Unknown {
        refusal(&plans.iter().map(|plan| plan.estimate).collect::<Vec<_>>(), budget)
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
        fitting.min_by_key(|(_, plan)| price(plan.estimate)).map(|(place, _)| place)
    }

    /// The ways to solve a position that has at least the poison left, least work first.
    /// There is at least one.
    pub fn list(
        position: &Position,
        goal: Goal,
        budget: &Budget,
        breadth: Breadth,
    ) -> Result<Vec<Self>, Unknown> {
        let outline = Arc::new(Outline::of(position));
        survey::check_not_hopeless(&outline)?;
        let plan =
            |route, estimate| Self { outline: Arc::clone(&outline), estimate, route, claim: None };
        let search = |positions| {
            Some(plan(Route::Search, search::estimate(outline.cell_count(), positions)?))
        };
        let tiny = (breadth == Breadth::Promising).then(|| search::count(&outline, TINY));
        if let Some(plan) = tiny.flatten().and_then(search) {
            return Ok(vec![plan]);
        }

        let cuts = survey::cuts(position, &outline, breadth, budget);
        let gap = cuts.as_ref().err().copied();
        if gap == Some(Unknown::Cancelled) {
            return Err(Unknown::Cancelled);
        }
        let (mut through_cuts, mut positions) = (Vec::new(), None);
        let mut cuts = cuts.unwrap_or_default();
        for (outline, recipe) in &cuts {
            let sketch = recipe.sketch();
            positions = Some(sketch.positions());
            through_cuts.extend(Self::through_cut(
                outline,
                recipe,
                &sketch,
                Kernel::Sparse,
                goal,
                budget,
            ));
        }
        let count = || survey::count(&outline, budget, gap.unwrap_or(Unknown::PastLimit));
        let counted = positions.map_or_else(count, Ok);
        let mut plans: Vec<Self> = counted.ok().and_then(search).into_iter().collect();
        let sweep = Self::sweep(&outline, goal, budget).map(|plan| plan.with_room_to_save(budget));
        plans.extend(sweep.filter(|sweep| goal != Goal::ValueTable || sweep.leaves_table()));
        plans.append(&mut through_cuts);
        let least_work = if breadth == Breadth::All { 0 } else { OPPONENTS_WORK + 1 };
        if plans.iter().all(|plan| plan.estimate.work >= least_work) {
            let thin = Self::thin_sweep(&outline, goal, least_work, budget);
            let is_needed = Self::choose(&plans, budget, |_| true).is_none();
            plans.extend(if_sized(thin, is_needed)?.map(|plan| plan.with_room_to_save(budget)));
            let diagonal = survey::diagonal_cut(position, &outline, breadth, budget);
            if let Some((outline, recipe)) = if_sized(diagonal, plans.is_empty())? {
                let sketch = recipe.sketch();
                let plan =
                    Self::through_cut(&outline, &recipe, &sketch, Kernel::Sparse, goal, budget);
                plans.extend(plan.map(|plan| plan.charged(least_work)));
                cuts.push((outline, recipe));
            }
            let dense = Self::dense(&cuts, goal, budget, breadth);
            plans.extend(dense.into_iter().map(|plan| plan.charged(least_work)));
        }
        // An estimate that saturates is of a solve that no budget can name.
        plans.retain(|plan| plan.estimate.work.max(plan.estimate.memory) < u64::MAX);
        plans.sort_by_key(|plan| plan.estimate.work);
        if plans.is_empty() { Err(counted.err().unwrap_or(Unknown::PastLimit)) } else { Ok(plans) }
    }

    fn through_cut(
        outline: &Arc<Outline>,
        recipe: &Recipe,
        sketch: &Sketch,
        kernel: Kernel,
        goal: Goal,
        budget: &Budget,
    ) -> Option<Self> {
        let (route, estimate) = match goal {
            _ if !sketch.is_buildable() => return None,
            Goal::Outcome | Goal::Listing => {
                let Cost { setup, estimate, .. } =
                    Cost::within(budget, sketch, outline, kernel, goal == Goal::Listing);
                (Route::Sieve { recipe: recipe.clone(), setup }, estimate)
            }
            _ => {
                let cost = valuation::cost(outline, sketch, budget)?;
                (Route::Valuation { recipe: recipe.clone(), threads: cost.threads }, cost.estimate)
            }
        };
        Some(Self { outline: Arc::clone(outline), estimate, route, claim: None })
    }

    /// The dense kernel on each cut. Two primes lose too few positions for it to be promising.
    fn dense(cuts: &survey::Cuts, goal: Goal, budget: &Budget, breadth: Breadth) -> Vec<Self> {
        let mut plans = Vec::new();
        for (outline, recipe) in
            cuts.iter().filter(|_| matches!(goal, Goal::Outcome | Goal::Listing))
        {
            let recipes = match (outline.lengths().len() > 2, breadth) {
                (true, Breadth::All) => vec![recipe.clone(), recipe.turned()],
                (false, Breadth::Promising) => Vec::new(),
                _ => vec![recipe.clone()],
            };
            plans.extend(recipes.iter().filter_map(|recipe| {
                Self::through_cut(outline, recipe, &recipe.sketch(), Kernel::Dense, goal, budget)
            }));
        }
        plans
    }

    /// The sweep for two primes.
    fn sweep(outline: &Arc<Outline>, goal: Goal, budget: &Budget) -> Option<Self> {
        let (route, estimate) = if matches!(goal, Goal::Outcome | Goal::Listing) {
            let cost = if goal == Goal::Listing {
                sweep::listing_cost(outline, OPPONENTS_WORK)
            } else {
                sweep::cost(outline, budget.threads, OPPONENTS_WORK)
            }?;
            (Route::Sweep(cost), cost.estimate)
        } else {
            let cost = sweep::values::cost(outline, budget.threads)?;
            (Route::ValueSweep { threads: cost.threads }, cost.estimate)
        };
        Some(Self { outline: Arc::clone(outline), estimate, route, claim: None })
    }

    /// The sweep for three or more primes, if it serves the goal.
    fn thin_sweep(
        outline: &Arc<Outline>,
        goal: Goal,
        least_work: u64,
        budget: &Budget,
    ) -> Result<Option<Self>, Unknown> {
        if !matches!(goal, Goal::Outcome | Goal::Listing) {
            return Ok(None);
        }
        let layout = survey::thin_sweep(outline, least_work, budget)?;
        let layout = layout.filter(|layout| goal == Goal::Outcome || layout.leaves_table());
        Ok(layout.and_then(|layout| {
            let (outline, estimate) = (Arc::clone(outline), layout.estimate()?);
            Some(Self { outline, estimate, route: Route::ThinSweep(Arc::new(layout)), claim: None })
        }))
    }

    /// For a sweep, which saves its state unless it leaves a table.
    fn with_room_to_save(mut self, budget: &Budget) -> Self {
        if budget.storage.is_some() && !self.leaves_table() {
            self.estimate.memory = relay::bytes_when_saving(self.estimate.memory);
        }
        self
    }

    fn charged(mut self, least_work: u64) -> Self {
        self.estimate.work = self.estimate.work.max(least_work);
        self
    }

    pub fn method(&self) -> Method {
        match self.route {
            Route::Search => Method::Search,
            Route::Sweep(_) | Route::ValueSweep { .. } | Route::ThinSweep(_) => Method::Sweep,
            Route::Sieve { .. } | Route::Valuation { .. } => Method::Sieve,
        }
    }

    pub fn name(&self) -> String {
        let kernel = if self.kernel() == Some(Kernel::Dense) { " (dense)" } else { "" };
        format!("{}{kernel}", self.cut_name())
    }

    pub fn kernel(&self) -> Option<Kernel> {
        if let Route::Sieve { setup, .. } = &self.route { Some(setup.kernel) } else { None }
    }

    /// The name of its cut, or else of its method.
    pub fn cut_name(&self) -> &str {
        self.recipe().map_or(self.method().name(), |recipe| &recipe.name)
    }

    pub fn uses_symmetry(&self) -> bool {
        self.recipe().is_some_and(|recipe| recipe.symmetric)
    }

    /// Whether running it leaves a table that answers for the parts of the position.
    pub fn leaves_table(&self) -> bool {
        match &self.route {
            Route::ThinSweep(layout) => layout.leaves_table(),
            Route::Sweep(_) => sweep::leaves_table(&self.outline),
            Route::ValueSweep { .. } => sweep::values::leaves_table(&self.outline),
            Route::Sieve { setup, .. } => setup.keeps_table,
            _ => true,
        }
    }

    /// The part of the sieve's estimate that does not grow as lost positions are found.
    #[cfg(test)]
    pub fn fixed_bytes(&self) -> u64 {
        let Route::Sieve { recipe, setup } = &self.route else { panic!("it is not the sieve") };
        let cost = Cost::of(&recipe.sketch(), &self.outline, *setup, &Budget::new());
        cost.fixed_bytes + cost.list_bytes
    }

    fn recipe(&self) -> Option<&Recipe> {
        match &self.route {
            Route::Search | Route::Sweep(_) | Route::ValueSweep { .. } | Route::ThinSweep(_) => {
                None
            }
            Route::Sieve { recipe, .. } | Route::Valuation { recipe, .. } => Some(recipe),
        }
    }

    /// Lists the positions. A sweep solves them as it goes, and so needs no table.
    pub fn lister(&self, budget: &Budget, vectors: Vectors) -> Result<Box<dyn Lister>, Unknown> {
        let outline = &self.outline;
        Meter::start(budget, self.estimate)?;
        Ok(match self.route {
            Route::Sweep(_) => {
                Box::new(sweep::SweepLister::new(outline, self.estimate.work, vectors))
            }
            Route::ValueSweep { .. } => Box::new(sweep::values::ValueLister::new(outline, vectors)),
            _ => self.run(budget, vectors)?.table.expect("it leaves a table").into_lister(outline),
        })
    }

    pub fn run(&self, budget: &Budget, vectors: Vectors) -> Result<Solved, Unknown> {
        let (outline, meter) = (&self.outline, Meter::start(budget, self.estimate)?);
        let checkpoint = self.claim.as_ref().map(|claim| claim.begin(&self.name(), budget));
        let meter = &meter.saving_to(checkpoint.transpose()?);
        match &self.route {
            Route::Search => search::solve(outline, meter),
            Route::Sweep(cost) => sweep::solve(outline, *cost, vectors, meter),
            Route::ValueSweep { threads } => {
                sweep::values::solve(outline, *threads, vectors, meter)
            }
            Route::ThinSweep(layout) => thin::solve(outline, layout, meter),
            Route::Sieve { recipe, setup } => {
                let sketch = recipe.sketch();
                let cost = Cost::of(&sketch, outline, *setup, budget);
                sieve::solve(outline, &sketch, &cost, vectors, meter)
            }
            Route::Valuation { recipe, threads } => {
                valuation::solve(outline, &recipe.sketch(), *threads, vectors, meter)
            }
        }
    }
}

/// A method that the budget could not size is passed over, unless it is needed.
fn if_sized<T>(sized: Result<Option<T>, Unknown>, is_needed: bool) -> Result<Option<T>, Unknown> {
    match sized {
        Err(Unknown::Unsized { .. }) if !is_needed => Ok(None),
        sized => sized,
    }
}

fn price(Estimate { work, memory }: Estimate) -> u64 {
    let scarce = memory.saturating_sub(SPARE_BYTES).saturating_mul(WORK_PER_SCARCE_BYTE);
    work.saturating_add(memory).saturating_add(scarce)
}

/// The budget to ask for, when none of these fits. They come least work first.
fn refusal(estimates: &[Estimate], budget: &Budget) -> Unknown {
    let most_work = (budget.work / COMFORT).max(estimates[0].work).min(budget.work);
    let quick = estimates.iter().filter(|estimate| estimate.work <= most_work);
    if let Some(needed) = quick.map(|estimate| estimate.memory).min() {
        return Unknown::Memory { needed };
    }
    let small = estimates.iter().find(|estimate| estimate.memory <= budget.memory);
    let cheapest = estimates.iter().min_by_key(|&&estimate| price(estimate));
    let advised = small.or(cheapest).expect("there is an estimate");
    advised.fits(budget).expect_err("none fits")
}
