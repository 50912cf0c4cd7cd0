//! Solving a position along two different cuts, for the atlas. This serves `cargo xtask atlas`. It
//! is not part of the library's interface, and may change.

use super::choose::on_best_threads;
use super::{Breadth, Goal, Plan};
use crate::solver::{Solver, solution};
use crate::{Budget, Estimate, Position, Solution, Unknown};

/// The second plan cuts in another place if that takes no more work than this.
const WORTH_ANOTHER_PLACE: u64 = 3600 * Budget::WORK_PER_SECOND;
/// Within this much work, it also avoids the first plan's symmetries and its kernel.
const CHEAP: u64 = 10 * Budget::WORK_PER_SECOND;

#[doc(hidden)]
impl Solver {
    /// The name and cost of the best plan, and then of another if one fits.
    pub fn two_plans(
        position: &Position,
        budget: &Budget,
    ) -> Result<Vec<(String, Estimate)>, Unknown> {
        let budget = &Budget { table_bytes: 0, ..budget.clone() };
        let list = |budget: &Budget| Plan::list(position, Goal::Outcome, budget, Breadth::All);
        let (plans, place) = on_best_threads(budget, list)?;
        let first = &plans[place];
        first.estimate.fits(budget)?;
        let chosen = std::iter::once(first).chain(second(&plans, first, budget));
        Ok(chosen.map(|plan| (plan.spec().to_string(), plan.estimate)).collect())
    }

    /// Solves by one of [those plans](Self::two_plans).
    pub fn solve_by(name: &str, position: &Position, budget: &Budget) -> Result<Solution, Unknown> {
        let budget = &Budget { table_bytes: 0, ..budget.clone() };
        let plan = Plan::named(name, position, Goal::Outcome, budget)?;
        let solved = plan.run(budget)?;
        let (moves, counts) = (&solved.winning_moves, Some(solved.counts));
        Ok(solution(position, &plan.down_set, moves, plan.spec().method(), counts))
    }
}

/// The plan that shares least with the first, among those that cost little more than any other.
fn second<'a>(plans: &'a [Plan], first: &Plan, budget: &Budget) -> Option<&'a Plan> {
    let way = |plan: &Plan| (plan.spec().method(), plan.spec().cut());
    let place = |plan: &Plan| (plan.spec().method(), plan.spec().cut().map(|cut| cut.place));
    let mut others: Vec<&Plan> = (plans.iter())
        .filter(|plan| way(plan) != way(first) && plan.estimate.fits(budget).is_ok())
        .collect();
    let is_elsewhere = |plan: &&Plan| place(plan) != place(first);
    if others.iter().any(|plan| is_elsewhere(plan) && plan.estimate.work <= WORTH_ANOTHER_PLACE) {
        others.retain(is_elsewhere);
    }
    // The plans come least work first.
    let most = CHEAP.max(others.first()?.estimate.work);
    others.into_iter().filter(|plan| plan.estimate.work <= most).min_by_key(|plan| {
        let (own, first) = (plan.spec(), first.spec());
        let cuts = own.cut().zip(first.cut());
        let same_symmetry = cuts.is_some_and(|(own, first)| own.symmetric && first.symmetric);
        (same_symmetry, cuts.is_some() && own.kernel() == first.kernel())
    })
}
