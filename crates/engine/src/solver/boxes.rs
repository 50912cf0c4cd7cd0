//! Boards with all the divisors of a number, whose positions lie in the corner of a box.

use std::sync::Arc;

use super::blocks::sizing;
use super::known::cache::CachedTable;
use super::known::{self, reductions, stored};
use super::listing::{Frame, Source};
use super::plan::{Goal, Plan};
use super::{BoardSolver, Call, DownSet, Found, Solved, solution};
use crate::{Budget, Estimate, Method, Outcome, Position, Question, Solution, Unknown, Values};

pub struct Boxes;

impl BoardSolver for Boxes {
    fn inferred(&self, position: &Position) -> Option<Solution> {
        known::inferred(position)
    }

    fn known_outcome(&self, position: &Position) -> Option<(Outcome, Method)> {
        known::outcome(position)
    }

    fn core(&self, position: &Position) -> Option<Position> {
        reductions::core(position)
    }

    fn find(&self, call @ Call { position, .. }: Call) -> Result<Found, Unknown> {
        if let Some(solution) = stored(position) {
            return Ok(Found { solution, table: None, work: 0 });
        }
        let plan = call.plan_if_limited(Goal::Outcome)?;
        let work = plan.as_ref().map_or(0, |plan| plan.estimate.work);
        let leaves_table = plan.as_ref().is_none_or(Plan::leaves_table);
        let found = match call.cache.find(position, |_| true) {
            Some((cached, part)) => {
                Found { solution: looked_up(position, &cached, &part), table: Some(cached), work }
            }
            None => call.run(plan, Goal::Outcome)?.0,
        };
        Ok(Found { table: found.table.filter(|_| leaves_table), work, ..found })
    }

    fn solve_fresh(&self, call: Call) -> Result<Solution, Unknown> {
        Ok(call.run(None, Goal::Outcome)?.0.solution)
    }

    fn values(&self, call: Call) -> Result<Values, Unknown> {
        let plan = call.plan_if_limited(Goal::Values)?;
        let has_values = |cached: &CachedTable| cached.table.values(&cached.root).is_some();
        let values = match call.cache.find(call.position, has_values) {
            Some((cached, part)) => cached.table.values(&part),
            None => call.run(plan, Goal::Values)?.1,
        };
        Ok(values.expect("the table was chosen or made for its values"))
    }

    fn nim_value(&self, call: Call) -> Result<u32, Unknown> {
        if matches!(known::outcome(call.position), Some((Outcome::Loss, _))) {
            return Ok(0);
        }
        let (core, budget) = (reductions::core(call.position), &call.budget.unsaved());
        let position = core.as_ref().unwrap_or(call.position);
        Ok(self.values(Call { position, budget, ..call })?.nim_value)
    }

    fn plan(&self, call: Call, question: Question) -> Result<(Method, Estimate), Unknown> {
        if let Some(solution) = stored(call.position).filter(|_| question == Question::Moves) {
            return Ok((solution.method, Estimate::NOTHING));
        }
        let goal = if question == Question::Values { Goal::Values } else { Goal::Outcome };
        let plan = Plan::best_or_advised(call.position, goal, call.budget)?;
        Ok((plan.spec().method(), plan.estimate))
    }

    fn count(&self, position: &Position, budget: &Budget) -> Result<f64, Unknown> {
        Ok(sizing::positions(position, budget)? - 1.0)
    }

    fn list(&self, position: &Position, goal: Goal, budget: &Budget) -> Result<Source, Unknown> {
        let plan = Plan::best(position, goal, &budget.unsaved())?;
        let lister = plan.lister(budget)?;
        Ok((Frame::of_down_set(position.board(), &plan.down_set), lister))
    }
}

impl Call<'_> {
    /// Under a limit on work a position is sized before any kept table is tried, so that whether
    /// it is answered does not depend on what was solved before.
    fn plan_if_limited(self, goal: Goal) -> Result<Option<Plan>, Unknown> {
        let is_limited = self.budget.work < u64::MAX;
        is_limited.then(|| Plan::best(self.position, goal, self.budget)).transpose()
    }

    /// Runs this plan, or else the best one, and keeps its table.
    fn run(self, plan: Option<Plan>, goal: Goal) -> Result<(Found, Option<Values>), Unknown> {
        let plan = plan.map_or_else(|| Plan::best(self.position, goal, self.budget), Ok)?;
        let Solved { winning_moves, counts, values, table } = plan.run(self.budget)?;
        let (method, work, root) = (plan.spec().method(), plan.estimate.work, plan.down_set);
        let solution = solution(self.position, &root, &winning_moves, method, Some(counts));
        let table = table.map(|table| Arc::new(CachedTable { method, root, counts, table }));
        table.iter().for_each(|kept| self.cache.keep(kept.clone(), kept.table.bytes()));
        Ok((Found { solution, table, work }, values))
    }
}

/// `part` is the position in the box of the table.
pub fn looked_up(position: &Position, cached: &CachedTable, part: &DownSet) -> Solution {
    let moves = part.moves_to(|after| cached.table.is_lost(after));
    let counts = (*part == *cached.root).then_some(cached.counts);
    solution(position, part, &moves, cached.method, counts)
}
