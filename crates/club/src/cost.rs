//! What answering would cost, found without solving: `solve --estimate`.

use divisor_nim_engine::{Budget, Estimate, Method, Position, Question, Solver, Unknown};
use serde_json::{Value, json};

use crate::answer::Wanted;

/// The solves that an answer takes, one after another.
pub struct Plans(Vec<(Method, Estimate)>);

/// What some solves cost together.
pub struct Cost {
    /// These two are `u64::MAX` where nothing is known.
    pub work: u64,
    pub memory: u64,
    pub disk: u64,
    pub is_bound: bool,
}

impl Plans {
    pub fn new(position: &Position, wanted: Wanted, budget: &Budget) -> Result<Self, Unknown> {
        let solver = Solver::with_cache(0);
        // A win that is known at once may be all that is wanted.
        let known =
            wanted.any.then(|| solver.prove(position, wanted.seek(), &budget.clone().work(0)));
        let known = known.and_then(Result::err).filter(|partial| partial.unknown().is_none());
        let question = if wanted.fresh { Question::FreshMoves } else { Question::Moves };
        let moves = match known.and_then(|partial| partial.method()) {
            Some(method) => (method, Estimate::NOTHING),
            None => solver.plan(position, question, budget)?,
        };
        let values = wanted.values.then(|| solver.plan(position, Question::Values, budget));
        Ok(Self([moves].into_iter().chain(values.transpose()?).collect()))
    }

    /// That of the costliest solve.
    pub fn method(&self) -> &'static str {
        let costliest = self.0.iter().max_by_key(|(_, cost)| cost.work());
        costliest.expect("the moves are always asked for").0.name()
    }

    pub fn cost(&self) -> Cost {
        Cost::of(self.0.iter().map(|plan| plan.1))
    }

    /// Why the solves would be refused. A search with only a bound may be begun all the same.
    pub fn refusals(&self, budget: &Budget) -> Vec<Unknown> {
        let estimated = self.0.iter().filter(|(_, cost)| !cost.is_bound());
        estimated.filter_map(|(_, cost)| cost.fits(budget).err()).collect()
    }

    pub fn to_json(&self) -> Value {
        let cost = self.cost();
        let mut json = json!({
            "method": self.method(),
            "seconds": cost.is_known().then(|| (seconds(cost.work) * 1e6).round() / 1e6),
            "memory": cost.is_known().then(|| cost.memory.to_string()),
            "disk": cost.disk.to_string(),
        });
        if cost.is_bound && cost.is_known() {
            json["at_most"] = true.into();
        }
        json
    }
}

impl Cost {
    /// The solves run one after another.
    pub fn of(solves: impl IntoIterator<Item = Estimate>) -> Self {
        let nothing = Self { work: 0, memory: 0, disk: 0, is_bound: false };
        solves.into_iter().fold(nothing, |sum, solve| Self {
            work: sum.work.saturating_add(solve.work()),
            memory: sum.memory.max(solve.memory()),
            disk: sum.disk.saturating_add(solve.disk()),
            is_bound: sum.is_bound || solve.is_bound(),
        })
    }

    pub fn is_known(&self) -> bool {
        self.work.max(self.memory) < u64::MAX
    }
}

pub fn seconds(work: u64) -> f64 {
    work as f64 / Budget::WORK_PER_SECOND as f64
}
