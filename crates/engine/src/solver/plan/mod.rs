//! A plan: one way to solve one position, with its estimate.

mod choose;
mod list;

use std::sync::Arc;

use super::batch::Lister;
use super::checkpoint::Claim;
use super::cut::Recipe;
use super::meter::Meter;
use super::outline::Outline;
use super::sieve::{self, Cost, Kernel, Setup};
use super::table::Solved;
use super::vector::Vectors;
use super::{search, sweep, thin, threads, valuation};
use crate::{Budget, Estimate, Method, Unknown};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Outcome,
    /// The outcome of every position, to be listed.
    Listing,
    Values,
    /// Values, with a table of them.
    ValueTable,
}

impl Goal {
    fn has_values(self) -> bool {
        matches!(self, Self::Values | Self::ValueTable)
    }
}

pub struct Plan {
    pub outline: Arc<Outline>,
    pub estimate: Estimate,
    approach: Approach,
    /// The budget's storage, if it has one.
    claim: Option<Claim>,
}

enum Approach {
    Search,
    Sweep(threads::Cost),
    ValueSweep { threads: usize },
    ThinSweep(Arc<thin::Layout>),
    Sieve { recipe: Recipe, setup: Setup },
    Valuation { recipe: Recipe, threads: usize },
}

impl Plan {
    pub fn method(&self) -> Method {
        match self.approach {
            Approach::Search => Method::Search,
            Approach::Sweep(_) | Approach::ValueSweep { .. } | Approach::ThinSweep(_) => {
                Method::Sweep
            }
            Approach::Sieve { .. } | Approach::Valuation { .. } => Method::Sieve,
        }
    }

    pub fn name(&self) -> String {
        let kernel = if self.kernel() == Some(Kernel::Dense) { " (dense)" } else { "" };
        format!("{}{kernel}", self.cut_name())
    }

    pub fn kernel(&self) -> Option<Kernel> {
        if let Approach::Sieve { setup, .. } = &self.approach { Some(setup.kernel) } else { None }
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
        match &self.approach {
            Approach::ThinSweep(layout) => layout.leaves_table(),
            Approach::Sweep(_) => sweep::leaves_table(&self.outline),
            Approach::ValueSweep { .. } => sweep::values::leaves_table(&self.outline),
            Approach::Sieve { setup, .. } => setup.keeps_table,
            _ => true,
        }
    }

    /// The part of the sieve's estimate that does not grow as lost positions are found.
    #[cfg(test)]
    pub fn fixed_bytes(&self) -> u64 {
        let Approach::Sieve { recipe, setup } = &self.approach else {
            panic!("it is not the sieve")
        };
        let cost = Cost::of(&recipe.size(), &self.outline, *setup, &Budget::new());
        cost.fixed_bytes + cost.list_bytes
    }

    fn recipe(&self) -> Option<&Recipe> {
        match &self.approach {
            Approach::Search
            | Approach::Sweep(_)
            | Approach::ValueSweep { .. }
            | Approach::ThinSweep(_) => None,
            Approach::Sieve { recipe, .. } | Approach::Valuation { recipe, .. } => Some(recipe),
        }
    }

    /// Lists the positions. A sweep solves them as it goes, and so needs no table.
    pub fn lister(&self, budget: &Budget, vectors: Vectors) -> Result<Box<dyn Lister>, Unknown> {
        let outline = &self.outline;
        Meter::start(budget, self.estimate)?;
        Ok(match self.approach {
            Approach::Sweep(_) => {
                Box::new(sweep::SweepLister::new(outline, self.estimate.work, vectors))
            }
            Approach::ValueSweep { .. } => {
                Box::new(sweep::values::ValueLister::new(outline, vectors))
            }
            _ => self.run(budget, vectors)?.table.expect("it leaves a table").into_lister(outline),
        })
    }

    pub fn run(&self, budget: &Budget, vectors: Vectors) -> Result<Solved, Unknown> {
        let (outline, meter) = (&self.outline, Meter::start(budget, self.estimate)?);
        let checkpoint = self.claim.as_ref().map(|claim| claim.begin(&self.name(), budget));
        let meter = &meter.saving_to(checkpoint.transpose()?);
        match &self.approach {
            Approach::Search => search::solve(outline, meter),
            Approach::Sweep(cost) => sweep::solve(outline, *cost, vectors, meter),
            Approach::ValueSweep { threads } => {
                sweep::values::solve(outline, *threads, vectors, meter)
            }
            Approach::ThinSweep(layout) => thin::solve(outline, layout, meter),
            Approach::Sieve { recipe, setup } => {
                let size = recipe.size();
                let cost = Cost::of(&size, outline, *setup, budget);
                sieve::solve(outline, &size, &cost, vectors, meter)
            }
            Approach::Valuation { recipe, threads } => {
                valuation::solve(outline, &recipe.size(), *threads, vectors, meter)
            }
        }
    }
}
