//! Solving a position along two different cuts, for the atlas.

use super::plan::{Goal, Plan};
use super::survey::Breadth;
use super::vector::Vectors;
use super::{Solver, solution};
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
        let Some(first) = Plan::choose(&plans, budget).map(|first| &plans[first]) else {
            return Err(Plan::refusal(&plans, budget));
        };
        let chosen = std::iter::once(first).chain(second(&plans, first, budget));
        chosen.map(|plan| Ok((plan.name(), answer(position, plan, budget)?))).collect()
    }
}

/// The plan that shares least with the first, among those that cost little more than any other.
fn second<'a>(plans: &'a [Plan], first: &Plan, budget: &Budget) -> Option<&'a Plan> {
    let is_other = |plan: &&Plan| plan.cut_name() != first.cut_name();
    let others = plans.iter().filter(is_other).filter(|plan| plan.estimate.fits(budget).is_ok());
    let cheapest = others.clone().map(|plan| plan.estimate.work).min()?;
    let most = CHEAP.max(cheapest.saturating_mul(AFFORDABLE_TIMES));
    others.filter(|plan| plan.estimate.work <= most).min_by_key(|plan| {
        let same_kernel = plan.kernel().is_some() && plan.kernel() == first.kernel();
        let same_symmetry = plan.uses_symmetry() && first.uses_symmetry();
        (place(plan) == place(first), same_symmetry, same_kernel, plan.estimate.work)
    })
}

/// Where a plan cuts, whichever way it is turned and whatever symmetries it uses.
fn place(plan: &Plan) -> &str {
    plan.cut_name().trim_end_matches(" turned").trim_end_matches(" with symmetry")
}

fn answer(position: &Position, plan: &Plan, budget: &Budget) -> Result<Solution, Unknown> {
    let solved = plan.run(budget, Vectors::best())?;
    let (moves, counts) = (&solved.winning_moves, Some(solved.counts));
    Ok(solution(position, &plan.outline, moves, plan.method(), counts))
}
