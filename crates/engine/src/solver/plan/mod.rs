//! A plan: one way to solve one position, with its estimate.
//!
//! To add a method, implement [`Method`] in a folder of its own, give it a [`PlanSpec`], and list
//! it in [`METHODS`].

mod choose;
mod cross_check;
mod planner;
mod spec;

use std::sync::Arc;

pub use self::planner::{Breadth, Planner};
pub use self::spec::{CutPlace, CutSpec, PlanSpec};
use super::blocks::ByBlocks;
use super::enumerate::Search;
use super::run::checkpoint::OpenCheckpoint;
use super::sweep::many_primes::ManyPrimes;
use super::sweep::periodic::Periodic;
use super::sweep::two_primes::TwoPrimes;
use super::sweep::values::Valuing;
use super::{Census, DownSet, Lister, Meter, Solved};
use crate::{Budget, Estimate, Unknown};

/// Those that are quick to size come first, since a cheap plan spares the sizing of the rest.
const METHODS: [Proposer; 8] = [
    Search::propose_if_tiny,
    TwoPrimes::propose,
    Periodic::propose,
    Valuing::propose,
    ByBlocks::propose,
    Search::propose,
    ManyPrimes::propose,
    ByBlocks::propose_diagonal,
];

type Proposer = fn(&mut Planner) -> Result<(), Unknown>;

/// A method, set up for one down-set.
pub trait Method: Send + Sync {
    /// Sizes the method for the planner's position, and adds each plan that it can offer.
    fn propose(planner: &mut Planner) -> Result<(), Unknown>
    where
        Self: Sized;

    fn spec(&self) -> PlanSpec;

    /// For a method that may end long before its bound, the work to compare with other plans. It is
    /// begun under any limit on work, and stops itself if that runs out.
    fn hope(&self) -> Option<u64> {
        None
    }

    /// Whether solving leaves a table that answers for every later position.
    fn leaves_table(&self, down_set: &DownSet) -> bool;

    fn solve(&self, down_set: &DownSet, meter: &Meter) -> Result<Solved, Unknown>;

    /// Lists the positions. By default they are read from the table.
    fn lister(&self, down_set: &DownSet, meter: &Meter) -> Result<Box<dyn Lister>, Unknown> {
        let table = self.solve(down_set, meter)?.table;
        Ok(table.expect("a plan for listing leaves a table").into_lister(down_set))
    }

    /// Solves an untouched board, and fills in the census of every smaller one.
    fn census(&self, down_set: &DownSet, blank: Census, meter: &Meter) -> Result<Census, Unknown> {
        Ok(blank.of_listing(&mut *self.lister(down_set, meter)?))
    }

    /// Only blocks can be shared among machines.
    fn as_blocks(&self) -> Option<&ByBlocks> {
        None
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Outcome,
    /// The outcome of every position, to be listed.
    Listing,
    Values,
    /// Values, with a table of them.
    ValueTable,
    /// The [`Census`] of an untouched board, without values and with them.
    Family,
    FamilyValues,
    /// The outcome, by tasks that several machines share.
    Shared,
}

impl Goal {
    pub fn has_values(self) -> bool {
        matches!(self, Self::Values | Self::ValueTable | Self::FamilyValues)
    }

    pub fn is_family(self) -> bool {
        matches!(self, Self::Family | Self::FamilyValues)
    }
}

pub struct Plan {
    pub down_set: Arc<DownSet>,
    pub estimate: Estimate,
    pub method: Box<dyn Method>,
    /// The budget's storage, if it has one.
    checkpoint: Option<OpenCheckpoint>,
}

impl Plan {
    pub fn spec(&self) -> PlanSpec {
        self.method.spec()
    }

    pub fn leaves_table(&self) -> bool {
        self.method.leaves_table(&self.down_set)
    }

    /// The cost by which plans are compared.
    pub fn ranking(&self) -> Estimate {
        Estimate { work: self.method.hope().unwrap_or(self.estimate.work), ..self.estimate }
    }

    pub fn fits(&self, budget: &Budget) -> Result<(), Unknown> {
        let work = if self.method.hope().is_some() { 0 } else { self.estimate.work };
        Estimate { work, ..self.estimate }.fits(budget)
    }

    pub fn run(&self, budget: &Budget) -> Result<Solved, Unknown> {
        self.method.solve(&self.down_set, &self.start(budget)?)
    }

    /// Checks the budget, and opens its checkpoint.
    pub fn start<'a>(&self, budget: &'a Budget) -> Result<Meter<'a>, Unknown> {
        self.fits(budget)?;
        // A bound does not tell how far a solve has come.
        let meter = Meter::pay_as_you_go(budget, Some(self.estimate).filter(|it| !it.is_bound))?;
        let checkpoint =
            self.checkpoint.as_ref().map(|open| open.begin(&self.spec().to_string(), budget));
        Ok(meter.saving_to(checkpoint.transpose()?))
    }

    pub fn lister(&self, budget: &Budget) -> Result<Box<dyn Lister>, Unknown> {
        self.method.lister(&self.down_set, &self.start(budget)?)
    }
}
