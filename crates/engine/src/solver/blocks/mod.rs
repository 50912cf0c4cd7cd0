//! Solving by blocks: works up from the empty board through the blocks of a
//! [`Cut`](self::cuts::Cut), a strip of rows at a time. The cut says where moves lead, and a
//! [`Kernel`] computes each strip. docs/solver.md works one board by hand.

mod census;
mod cost;
mod cuts;
mod executor;
mod kernels;
mod lister;
mod queue;
mod resume;
pub mod shared;
mod store;
mod strip;
pub mod survey;
mod table;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use self::census::BlockCensus;
use self::cost::{Cost, Setup};
use self::cuts::{CutSize, Recipe};
pub use self::kernels::Kernel;
use self::kernels::values;
use super::plan::{Breadth, Goal, Method, PlanSpec, Planner};
use super::{Census, DownSet, Meter, Solved};
use crate::{Budget, Unknown};

/// With less work than this, blocks are too narrow to fill the dense kernel's tiles.
const WORTH_DENSE: u64 = Budget::WORK_PER_SECOND / 100;
/// Sizing even a small diagonal cut takes a tenth of this.
const WORTH_DIAGONAL: u64 = Budget::WORK_PER_SECOND / 50;

pub struct ByBlocks {
    recipe: Recipe,
    setup: Setup,
}

impl Method for ByBlocks {
    fn propose(planner: &mut Planner) -> Result<(), Unknown> {
        let Some(budget) = planner.sizing(Planner::QUICK) else { return Ok(()) };
        let cuts = survey::cuts(planner.position, &planner.down_set, planner.breadth, &budget);
        for (down_set, recipe) in planner.sized(cuts)?.unwrap_or_default() {
            Self::add_kernels(planner, &down_set, &recipe);
        }
        Ok(())
    }

    fn spec(&self) -> PlanSpec {
        PlanSpec::Blocks(self.recipe.spec, self.setup.kernel)
    }

    fn leaves_table(&self, _: &DownSet) -> bool {
        self.setup.keeps_table
    }

    fn solve(&self, down_set: &DownSet, meter: &Meter) -> Result<Solved, Unknown> {
        let size = self.recipe.size();
        let cost = Cost::of(&size, down_set, self.setup, meter.budget());
        let finished = executor::solve(((size.build)(), &size), None, &cost, meter)?;
        finished.into_solved(down_set, self.setup.keeps_table)
    }

    fn census(&self, down_set: &DownSet, blank: Census, meter: &Meter) -> Result<Census, Unknown> {
        let size = self.recipe.size();
        let (cut, cost) = ((size.build)(), Cost::of(&size, down_set, self.setup, meter.budget()));
        let census = BlockCensus::new(blank, down_set, &*cut, self.setup.kernel);
        executor::solve((cut, &size), Some(&census), &cost, meter)?;
        Ok(census.into_census())
    }

    fn as_blocks(&self) -> Option<&Self> {
        Some(self)
    }
}

impl ByBlocks {
    pub fn propose_diagonal(planner: &mut Planner) -> Result<(), Unknown> {
        let Some(budget) = planner.sizing(WORTH_DIAGONAL) else { return Ok(()) };
        let cut =
            survey::diagonal_cut(planner.position, &planner.down_set, planner.breadth, &budget);
        if let Some((down_set, recipe)) = planner.sized(cut)?.flatten() {
            Self::add_kernels(planner, &down_set, &recipe);
        }
        Ok(())
    }

    fn add_kernels(planner: &mut Planner, down_set: &Arc<DownSet>, recipe: &Recipe) {
        let size = recipe.size();
        planner.positions = Some(size.positions());
        let kernel = if planner.goal.has_values() { Kernel::Values } else { Kernel::Sparse };
        let work = Self::add(planner, down_set, (recipe, &size), kernel);
        // Two primes lose too few positions for the dense kernel, and their cuts come turned already.
        let (is_all, has_many_primes) =
            (planner.breadth == Breadth::All, down_set.lengths().len() > 2);
        if kernel == Kernel::Sparse && (is_all || has_many_primes && work > Some(WORTH_DENSE)) {
            Self::add(planner, down_set, (recipe, &size), Kernel::Dense);
            if is_all && has_many_primes {
                let turned = recipe.turned();
                Self::add(planner, down_set, (&turned, &turned.size()), Kernel::Dense);
            }
        }
    }

    /// Gives the plan's work, if the kernel can run the cut.
    fn add(
        planner: &mut Planner,
        down_set: &Arc<DownSet>,
        (recipe, size): (&Recipe, &CutSize),
        kernel: Kernel,
    ) -> Option<u64> {
        if !size.is_buildable() || (kernel == Kernel::Values && !values::suits(down_set, size)) {
            return None;
        }
        let Cost { mut estimate, setup, .. } =
            Cost::within(planner.budget, size, down_set, kernel, planner.goal);
        if planner.goal == Goal::Listing {
            let listing = lister::BlockLister::bytes(size, down_set.heights().len());
            estimate.memory = estimate.memory.saturating_add(listing);
        }
        planner.add(Arc::clone(down_set), Self { recipe: recipe.clone(), setup }, estimate);
        Some(estimate.work)
    }
}
