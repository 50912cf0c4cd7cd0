//! Gathering the plans that the methods offer for one position.

use std::sync::Arc;

use super::{Goal, METHODS, Method, Plan};
use crate::solver::DownSet;
use crate::solver::blocks::sizing;
use crate::{Budget, Estimate, Position, Unknown};

/// Whether to list every way to solve a position, or only those that might be the cheapest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breadth {
    Promising,
    All,
}

pub struct Planner<'a> {
    pub position: &'a Position,
    pub down_set: Arc<DownSet>,
    pub goal: Goal,
    pub budget: &'a Budget,
    pub breadth: Breadth,
    /// How many positions can arise, once a method has counted them.
    pub positions: Option<f64>,
    /// The refusal to give if no method offers a plan.
    pub gap: Unknown,
    plans: Vec<Plan>,
}

impl Plan {
    /// The ways to solve a position that has at least the poison left, least work first.
    /// There is at least one.
    pub fn list(
        position: &Position,
        goal: Goal,
        budget: &Budget,
        breadth: Breadth,
    ) -> Result<Vec<Self>, Unknown> {
        let down_set = Arc::new(DownSet::of(position));
        sizing::check_not_hopeless(&down_set)?;
        let (positions, gap, plans) = (None, Unknown::PastLimit, Vec::new());
        let mut planner =
            Planner { position, down_set, goal, budget, breadth, positions, gap, plans };
        METHODS.iter().try_for_each(|propose| propose(&mut planner))?;
        planner.plans.sort_by_key(|plan| plan.estimate.work);
        if planner.plans.is_empty() { Err(planner.gap) } else { Ok(planner.plans) }
    }
}

impl Planner<'_> {
    /// No method is sized beside a plan of this little work, which is over sooner than the sizing.
    pub const QUICK: u64 = 150_000;

    pub fn add(
        &mut self,
        down_set: Arc<DownSet>,
        method: impl Method + 'static,
        estimate: Estimate,
    ) {
        // An estimate that saturates is of a solve that no budget can name.
        if estimate.is_finite() && (self.goal != Goal::Shared || method.as_blocks().is_some()) {
            self.plans.push(Plan {
                down_set,
                estimate,
                method: Box::new(method),
                checkpoint: None,
            });
        }
    }

    /// Whether no plan so far fits the budget, and all need more work than this.
    pub fn is_stuck_past(&self, work: u64) -> bool {
        self.plans.iter().all(|plan| plan.estimate.work > work && plan.fits(self.budget).is_err())
    }

    /// The budget to size a method under, unless some plan needs less work than `worthwhile`.
    /// Sizing takes a small part of a budget's work, and so here a small part of what it could save.
    pub fn sizing(&self, worthwhile: u64) -> Option<Budget> {
        let best =
            Plan::choose(&self.plans, self.budget).filter(|_| self.breadth == Breadth::Promising);
        let to_beat = best.map_or(u64::MAX, |best| self.plans[best].ranking().work);
        (to_beat > worthwhile).then(|| self.budget.clone().work(to_beat))
    }

    /// What was sized, if it could be. If not, the reason is kept, unless it ends the planning.
    pub fn sized<T>(&mut self, sized: Result<T, Unknown>) -> Result<Option<T>, Unknown> {
        match sized {
            Err(Unknown::Cancelled) => return Err(Unknown::Cancelled),
            Err(gap @ Unknown::Unsized { .. }) => self.gap = gap,
            _ => {}
        }
        Ok(sized.ok())
    }
}
