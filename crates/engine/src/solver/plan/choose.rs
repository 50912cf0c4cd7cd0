//! Choosing a plan by its estimated cost, or saying what budget would do.

use super::{Goal, Plan};
use crate::solver::checkpoint::Claim;
use crate::solver::outline::Outline;
use crate::solver::survey::Breadth;
use crate::{Budget, Estimate, Position, Unknown};

/// Memory is priced as work: a unit for each byte, and far more past what any machine can spare.
const SPARE_BYTES: u64 = 1 << 30;
const WORK_PER_SCARCE_BYTE: u64 = 20;
/// Advice to raise the memory avoids a plan that needs over this fraction of the work allowed,
/// since the caller's clock might stop it.
const COMFORT: u64 = 8;
/// A sieve this long repays the few seconds, and the spare memory, of sizing every cut.
const LONG_WORK: u64 = 60 * Budget::WORK_PER_SECOND;

impl Plan {
    /// The cheapest plan among those that fit the budget, or the one that its checkpoint began.
    pub fn best(position: &Position, goal: Goal, budget: &Budget) -> Result<Self, Unknown> {
        let (claim, mut plans) = match &budget.storage {
            None => (None, candidates(position, goal, budget)?),
            Some(storage) => {
                let claim = Claim::new(storage, &Outline::of(position), goal == Goal::Values)?;
                let plans = begun_or_candidates(&claim, position, goal, budget)?;
                (Some(claim), plans)
            }
        };
        if let Some(best) = Self::choose(&plans, budget) {
            return Ok(Self { claim, ..plans.swap_remove(best) });
        }
        let refusal = Self::refusal(&plans, budget);
        drop(plans);
        match refusal {
            // Each thread takes memory of its own.
            Unknown::Memory { .. } if budget.threads > 1 => {
                Self::best(position, goal, &budget.clone().threads(budget.threads / 2))
            }
            refusal => Err(refusal),
        }
    }

    /// The place of the best plan that fits.
    pub fn choose(plans: &[Self], budget: &Budget) -> Option<usize> {
        let fitting =
            plans.iter().enumerate().filter(|(_, plan)| plan.estimate.fits(budget).is_ok());
        fitting.min_by_key(|(_, plan)| price(plan.estimate)).map(|(place, _)| place)
    }

    /// The budget to ask for, when none of these fits. They come least work first.
    pub fn refusal(plans: &[Self], budget: &Budget) -> Unknown {
        let estimates = plans.iter().map(|plan| plan.estimate);
        let most_work = (budget.work / COMFORT).max(plans[0].estimate.work).min(budget.work);
        let quick = estimates.clone().filter(|estimate| estimate.work <= most_work);
        if let Some(needed) = quick.map(|estimate| estimate.memory).min() {
            return Unknown::Memory { needed };
        }
        let small = estimates.clone().find(|estimate| estimate.memory <= budget.memory);
        let cheapest = estimates.min_by_key(|&estimate| price(estimate));
        let advised = small.or(cheapest).expect("there is an estimate");
        advised.fits(budget).expect_err("none fits")
    }
}

fn candidates(position: &Position, goal: Goal, budget: &Budget) -> Result<Vec<Plan>, Unknown> {
    let mut plans = Plan::list(position, goal, budget, Breadth::Promising)?;
    let is_long = Plan::choose(&plans, budget).map(|best| &plans[best]).is_some_and(|best| {
        best.kernel().is_some()
            && best.outline.lengths().len() > 2
            && best.estimate.work > LONG_WORK
    });
    if is_long && budget.memory >= SPARE_BYTES {
        plans.extend(Plan::list(position, goal, budget, Breadth::All)?);
    }
    Ok(plans)
}

fn begun_or_candidates(
    claim: &Claim,
    position: &Position,
    goal: Goal,
    budget: &Budget,
) -> Result<Vec<Plan>, Unknown> {
    let Some(begun) = claim.plan()? else { return candidates(position, goal, budget) };
    // Which plans can be sized depends on the memory, which may be less than it was.
    let roomy = budget.clone().memory(budget.memory.max(SPARE_BYTES));
    for (budget, breadth) in
        [(budget, Breadth::Promising), (budget, Breadth::All), (&roomy, Breadth::All)]
    {
        let mut plans = Plan::list(position, goal, budget, breadth)?;
        plans.retain(|plan| plan.name().as_bytes() == begun);
        if !plans.is_empty() {
            return Ok(plans);
        }
    }
    Err(claim.unknown_plan())
}

fn price(Estimate { work, memory }: Estimate) -> u64 {
    let scarce = memory.saturating_sub(SPARE_BYTES).saturating_mul(WORK_PER_SCARCE_BYTE);
    work.saturating_add(memory).saturating_add(scarce)
}
