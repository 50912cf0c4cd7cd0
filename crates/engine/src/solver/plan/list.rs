//! Listing the ways to solve a position, each with its estimate.

use std::sync::Arc;

use super::{Approach, Goal, Plan};
use crate::solver::cut::{CutSize, Recipe};
use crate::solver::outline::Outline;
use crate::solver::sieve::{Cost, Kernel};
use crate::solver::survey::{self, Breadth, Cuts};
use crate::solver::{search, sweep, valuation};
use crate::{Budget, Estimate, Position, Unknown};

/// Searching this many positions takes less time than planning anything else.
const TINY: usize = 150;
/// A seeded opponent plays by what it can solve with up to this much work, so that must never
/// change. Methods that are newer than its games are charged more, and are sized only where the
/// others cost more too.
const OPPONENTS_WORK: u64 = 3 * Budget::WORK_PER_SECOND;

impl Plan {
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
        let least_work = if breadth == Breadth::All { 0 } else { OPPONENTS_WORK + 1 };
        Planner { position, outline, goal, budget, breadth, least_work }.list()
    }

    fn new(outline: &Arc<Outline>, approach: Approach, estimate: Estimate) -> Self {
        Self { outline: Arc::clone(outline), estimate, approach, claim: None }
    }
}

struct Planner<'a> {
    position: &'a Position,
    outline: Arc<Outline>,
    goal: Goal,
    budget: &'a Budget,
    breadth: Breadth,
    /// What the newer methods are charged at the least.
    least_work: u64,
}

impl Planner<'_> {
    fn list(&self) -> Result<Vec<Plan>, Unknown> {
        let tiny = (self.breadth == Breadth::Promising).then(|| search::count(&self.outline, TINY));
        if let Some(plan) = tiny.flatten().and_then(|positions| self.search(positions)) {
            return Ok(vec![plan]);
        }
        let (cuts, gap) =
            match survey::cuts(self.position, &self.outline, self.breadth, self.budget) {
                Err(Unknown::Cancelled) => return Err(Unknown::Cancelled),
                Err(gap) => (Cuts::new(), gap),
                Ok(cuts) => (cuts, Unknown::PastLimit),
            };
        let (mut through_cuts, mut positions) = (Vec::new(), None);
        for (outline, recipe) in &cuts {
            let size = recipe.size();
            positions = Some(size.positions());
            through_cuts.extend(self.through_cut(outline, recipe, &size, Kernel::Sparse));
        }
        let counted = positions.map_or_else(|| survey::count(&self.outline, self.budget, gap), Ok);
        let search = counted.ok().and_then(|positions| self.search(positions));
        let mut plans: Vec<Plan> =
            search.into_iter().chain(self.sweep()).chain(through_cuts).collect();
        if plans.iter().all(|plan| plan.estimate.work >= self.least_work) {
            self.add_newer(cuts, &mut plans)?;
        }
        // An estimate that saturates is of a solve that no budget can name.
        plans.retain(|plan| plan.estimate.work.max(plan.estimate.memory) < u64::MAX);
        plans.sort_by_key(|plan| plan.estimate.work);
        if plans.is_empty() { Err(counted.err().unwrap_or(Unknown::PastLimit)) } else { Ok(plans) }
    }

    /// The sweep of three or more primes, the diagonal cut and the dense kernel.
    fn add_newer(&self, mut cuts: Cuts, plans: &mut Vec<Plan>) -> Result<(), Unknown> {
        let (older, is_needed) = (plans.len(), Plan::choose(plans, self.budget).is_none());
        plans.extend(if_sized(self.thin_sweep(), is_needed)?);
        let diagonal =
            survey::diagonal_cut(self.position, &self.outline, self.breadth, self.budget);
        if let Some((outline, recipe)) = if_sized(diagonal, plans.is_empty())? {
            plans.extend(self.through_cut(&outline, &recipe, &recipe.size(), Kernel::Sparse));
            cuts.push((outline, recipe));
        }
        for (outline, recipe) in &cuts {
            for recipe in self.for_dense_kernel(recipe) {
                plans.extend(self.through_cut(outline, &recipe, &recipe.size(), Kernel::Dense));
            }
        }
        for plan in &mut plans[older..] {
            plan.estimate.work = plan.estimate.work.max(self.least_work);
        }
        Ok(())
    }

    /// Two primes lose too few positions for it to be promising, and their cuts come turned already.
    fn for_dense_kernel(&self, recipe: &Recipe) -> Vec<Recipe> {
        match (self.outline.lengths().len(), self.breadth) {
            _ if self.goal.has_values() => Vec::new(),
            (2, Breadth::Promising) => Vec::new(),
            (2, _) | (_, Breadth::Promising) => vec![recipe.clone()],
            _ => vec![recipe.clone(), recipe.turned()],
        }
    }

    fn search(&self, positions: f64) -> Option<Plan> {
        let estimate = search::estimate(self.outline.cell_count(), positions)?;
        Some(Plan::new(&self.outline, Approach::Search, estimate))
    }

    fn through_cut(
        &self,
        outline: &Arc<Outline>,
        recipe: &Recipe,
        size: &CutSize,
        kernel: Kernel,
    ) -> Option<Plan> {
        let recipe = size.is_buildable().then(|| recipe.clone())?;
        Some(if self.goal.has_values() {
            let cost = valuation::cost(outline, size, self.budget)?;
            Plan::new(outline, Approach::Valuation { recipe, threads: cost.threads }, cost.estimate)
        } else {
            let cost = Cost::within(self.budget, size, outline, kernel, self.goal == Goal::Listing);
            Plan::new(outline, Approach::Sieve { recipe, setup: cost.setup }, cost.estimate)
        })
    }

    /// The sweep for two primes, if it serves the goal.
    fn sweep(&self) -> Option<Plan> {
        let (outline, threads) = (&self.outline, self.budget.threads);
        let cost = match self.goal {
            Goal::Outcome => sweep::cost(outline, threads, OPPONENTS_WORK),
            Goal::Listing => sweep::listing_cost(outline, OPPONENTS_WORK),
            Goal::Values | Goal::ValueTable => sweep::values::cost(outline, threads),
        }?;
        let approach = if self.goal.has_values() {
            Approach::ValueSweep { threads: cost.threads }
        } else {
            Approach::Sweep(cost)
        };
        let plan = Plan::new(outline, approach, cost.estimate);
        (self.goal != Goal::ValueTable || plan.leaves_table()).then_some(plan)
    }

    /// The sweep for three or more primes, if it serves the goal.
    fn thin_sweep(&self) -> Result<Option<Plan>, Unknown> {
        if self.goal.has_values() {
            return Ok(None);
        }
        let layout = survey::thin_sweep(&self.outline, self.least_work, self.budget)?;
        let layout = layout.filter(|layout| self.goal == Goal::Outcome || layout.leaves_table());
        Ok(layout.and_then(|layout| {
            let estimate = layout.estimate()?;
            Some(Plan::new(&self.outline, Approach::ThinSweep(Arc::new(layout)), estimate))
        }))
    }
}

/// A method that the budget could not size is passed over, unless it is needed.
fn if_sized<T>(sized: Result<Option<T>, Unknown>, is_needed: bool) -> Result<Option<T>, Unknown> {
    match sized {
        Err(Unknown::Unsized { .. }) if !is_needed => Ok(None),
        sized => sized,
    }
}
