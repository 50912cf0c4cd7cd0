//! Solving a position along two different cuts, for the atlas.

use super::{Breadth, Goal, Plan};
use crate::solver::{Solver, solution};
use crate::{Budget, Position, Solution, Unknown};

/// A second plan that shares less with the first is preferred up to this much work, or this many
/// times the work of the cheapest.
const CHEAP: u64 = 10 * Budget::WORK_PER_SECOND;
const AFFORDABLE_TIMES: u64 = 2;

impl Solver {
    /// The answer by the best plan, then by another if one fits, each with the plan's name.
    /// This serves `cargo xtask atlas`. It is not part of the library's interface, and may change.
    #[doc(hidden)]
    pub fn cross_check(
        position: &Position,
        budget: &Budget,
    ) -> Result<Vec<(String, Solution)>, Unknown> {
        let budget = &Budget { table_bytes: 0, ..budget.unsaved() };
        let plans = Plan::list(position, Goal::Outcome, budget, Breadth::All)?;
        let first =
            &plans[Plan::choose(&plans, budget).unwrap_or_else(|| Plan::advised(&plans, budget))];
        let chosen = std::iter::once(first).chain(second(&plans, first, budget));
        chosen.map(|plan| Ok((plan.spec().to_string(), answer(position, plan, budget)?))).collect()
    }
}

/// The plan that shares least with the first, among those that cost little more than any other.
fn second<'a>(plans: &'a [Plan], first: &Plan, budget: &Budget) -> Option<&'a Plan> {
    let way = |plan: &Plan| (plan.spec().method(), plan.spec().cut());
    let is_other = |plan: &&Plan| way(plan) != way(first);
    let others = plans.iter().filter(is_other).filter(|plan| plan.estimate.fits(budget).is_ok());
    let cheapest = others.clone().map(|plan| plan.estimate.work).min()?;
    let most = CHEAP.max(cheapest.saturating_mul(AFFORDABLE_TIMES));
    others.filter(|plan| plan.estimate.work <= most).min_by_key(|plan| {
        let (own, first) = (plan.spec(), first.spec());
        let cuts = own.cut().zip(first.cut());
        let same_place = cuts.is_some_and(|(own, first)| own.place == first.place);
        let same_symmetry = cuts.is_some_and(|(own, first)| own.symmetric && first.symmetric);
        let same_kernel = cuts.is_some() && own.kernel() == first.kernel();
        (same_place, same_symmetry, same_kernel, plan.estimate.work)
    })
}

fn answer(position: &Position, plan: &Plan, budget: &Budget) -> Result<Solution, Unknown> {
    let solved = plan.run(budget)?;
    let (moves, counts) = (&solved.winning_moves, Some(solved.counts));
    Ok(solution(position, &plan.down_set, moves, plan.spec().method(), counts))
}
