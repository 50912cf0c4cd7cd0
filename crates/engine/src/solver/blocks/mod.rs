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
pub mod sizing;
mod store;
mod strip;
mod table;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use self::census::BlockCensus;
use self::cost::{Cost, Setup};
use self::cuts::{CutOption, CutSize};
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
    cut: CutOption,
    setup: Setup,
}

impl Method for ByBlocks {
    fn propose(planner: &mut Planner) -> Result<(), Unknown> {
        let Some(budget) = planner.sizing(Planner::QUICK) else { return Ok(()) };
        let cuts = sizing::cuts(planner.position, &planner.down_set, planner.breadth, &budget);
        for (down_set, option) in planner.sized(cuts)?.unwrap_or_default() {
            Self::add_kernels(planner, &down_set, &option);
        }
        Ok(())
    }

    fn spec(&self) -> PlanSpec {
        PlanSpec::Blocks(self.cut.spec, self.setup.kernel)
    }

    fn leaves_table(&self, _: &DownSet) -> bool {
        self.setup.keeps_table
    }

    fn solve(&self, down_set: &DownSet, meter: &Meter) -> Result<Solved, Unknown> {
        let size = self.cut.size();
        let cost = Cost::of(&size, down_set, self.setup, meter.budget());
        let finished = executor::solve(((size.build)(), &size), None, &cost, meter)?;
        finished.into_solved(down_set, self.setup.keeps_table)
    }

    fn census(&self, down_set: &DownSet, blank: Census, meter: &Meter) -> Result<Census, Unknown> {
        let size = self.cut.size();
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
            sizing::diagonal_cut(planner.position, &planner.down_set, planner.breadth, &budget);
        if let Some((down_set, option)) = planner.sized(cut)?.flatten() {
            Self::add_kernels(planner, &down_set, &option);
        }
        Ok(())
    }

    fn add_kernels(planner: &mut Planner, down_set: &Arc<DownSet>, option: &CutOption) {
        let size = option.size();
        planner.positions = Some(size.positions());
        let kernel = if planner.goal.has_values() { Kernel::Values } else { Kernel::Sparse };
        let work = Self::add(planner, down_set, (option, &size), kernel);
        // Two primes lose too few positions for the dense kernel, and their cuts come turned already.
        let (is_all, has_many_primes) =
            (planner.breadth == Breadth::All, down_set.lengths().len() > 2);
        if kernel == Kernel::Sparse && (is_all || has_many_primes && work > Some(WORTH_DENSE)) {
            Self::add(planner, down_set, (option, &size), Kernel::Dense);
            if is_all && has_many_primes {
                let turned = option.turned();
                Self::add(planner, down_set, (&turned, &turned.size()), Kernel::Dense);
            }
        }
    }

    /// Gives the plan's work, if the kernel can run the cut.
    fn add(
        planner: &mut Planner,
        down_set: &Arc<DownSet>,
        (option, size): (&CutOption, &CutSize),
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
        planner.add(Arc::clone(down_set), Self { cut: option.clone(), setup }, estimate);
        Some(estimate.work)
    }
}
