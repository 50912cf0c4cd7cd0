//! Choosing a plan by its estimated cost, or saying what budget would do.

use super::{Breadth, Goal, Plan};
use crate::solver::DownSet;
use crate::solver::run::checkpoint::OpenCheckpoint;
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
        let plan = Self::best_or_advised(position, goal, budget)?;
        plan.fits(budget).map(|()| plan)
    }

    /// The [best](Self::best) plan, or if none fits, the one to raise the budget for.
    pub fn best_or_advised(
        position: &Position,
        goal: Goal,
        budget: &Budget,
    ) -> Result<Self, Unknown> {
        let checkpoint = open_checkpoint(position, goal, budget)?;
        let begun = checkpoint.as_ref().map(OpenCheckpoint::plan).transpose()?.flatten();
        let (mut plans, place) = on_best_threads(budget, |budget| match (&checkpoint, &begun) {
            (Some(checkpoint), Some(begun)) => {
                Ok(vec![find(begun, position, goal, budget)?.ok_or(checkpoint.unknown_plan())?])
            }
            _ => candidates(position, goal, budget),
        })?;
        Ok(Self { checkpoint, ..plans.swap_remove(place) })
    }

    /// The plan that has this name in a checkpoint or the atlas.
    pub fn named(
        name: &str,
        position: &Position,
        goal: Goal,
        budget: &Budget,
    ) -> Result<Self, Unknown> {
        let (mut plans, place) = on_best_threads(budget, |budget| {
            Ok(vec![find(name.as_bytes(), position, goal, budget)?.ok_or(Unknown::PastLimit)?])
        })?;
        let checkpoint = open_checkpoint(position, goal, budget)?;
        Ok(Self { checkpoint, ..plans.swap_remove(place) })
    }

    /// The place of the best plan that fits.
    pub fn choose(plans: &[Self], budget: &Budget) -> Option<usize> {
        let fitting = (0..plans.len()).filter(|&at| plans[at].fits(budget).is_ok());
        fitting.min_by_key(|&at| price(plans[at].ranking()))
    }

    /// The place of the plan to raise the budget for, when none fits. They come least work first.
    fn advised(plans: &[Self], budget: &Budget) -> usize {
        let estimates = || plans.iter().map(|plan| plan.estimate).enumerate();
        let lacking_disk =
            estimates().filter(|(_, cost)| matches!(cost.fits(budget), Err(Unknown::Disk { .. })));
        let most_work = (budget.work / COMFORT).max(plans[0].estimate.work).min(budget.work);
        let quick = estimates().filter(|(_, cost)| cost.work <= most_work);
        (lacking_disk.min_by_key(|(_, cost)| cost.disk))
            .or_else(|| quick.min_by_key(|(_, cost)| cost.memory))
            .or_else(|| estimates().find(|(_, cost)| cost.memory <= budget.memory))
            .or_else(|| estimates().min_by_key(|&(_, cost)| price(cost)))
            .map_or(0, |(place, _)| place)
    }
}

/// What `list` gives for the best number of threads, and the place of the best or advised plan.
/// Each thread takes memory of its own. So with fewer, a plan may fit where none did, or one that
/// needs so much less work that it ends sooner.
pub fn on_best_threads(
    budget: &Budget,
    list: impl Fn(&Budget) -> Result<Vec<Plan>, Unknown>,
) -> Result<(Vec<Plan>, usize), Unknown> {
    let (mut threads, mut best, mut soonest) = (budget.threads, None, u64::MAX);
    loop {
        let plans = list(&budget.clone().threads(threads))?;
        let time = |plan: &Plan, threads: usize| plan.ranking().work / threads as u64;
        let lacks_memory =
            |plan: &Plan| matches!(plan.estimate.fits(budget), Err(Unknown::Memory { .. }));
        let fitting = Plan::choose(&plans, budget);
        let place = fitting.unwrap_or_else(|| Plan::advised(&plans, budget));
        let own = fitting.map_or(u64::MAX, |place| time(&plans[place], threads));
        soonest = soonest.min(own);
        let might_end_sooner =
            |plan: &Plan| lacks_memory(plan) && time(plan, threads / 2) < soonest;
        let goes_on = threads > 1
            && match soonest {
                u64::MAX => lacks_memory(&plans[place]),
                _ => plans.iter().any(might_end_sooner),
            };
        if own == soonest && (fitting.is_some() || !goes_on) {
            best = Some((plans, place));
        }
        match best {
            Some(best) if !goes_on => return Ok(best),
            _ => threads /= 2,
        }
    }
}

fn candidates(position: &Position, goal: Goal, budget: &Budget) -> Result<Vec<Plan>, Unknown> {
    let mut plans = Plan::list(position, goal, budget, Breadth::Promising)?;
    let is_long = Plan::choose(&plans, budget).map(|best| &plans[best]).is_some_and(|best| {
        best.spec().cut().is_some()
            && !goal.has_values()
            && best.down_set.lengths().len() > 2
            && best.estimate.work > LONG_WORK
    });
    if is_long && budget.memory >= SPARE_BYTES {
        plans.extend(Plan::list(position, goal, budget, Breadth::All)?);
    }
    Ok(plans)
}

fn open_checkpoint(
    position: &Position,
    goal: Goal,
    budget: &Budget,
) -> Result<Option<OpenCheckpoint>, Unknown> {
    let open = |storage| OpenCheckpoint::new(storage, &DownSet::of(position), goal);
    budget.storage.as_ref().map(open).transpose()
}

fn find(
    name: &[u8],
    position: &Position,
    goal: Goal,
    budget: &Budget,
) -> Result<Option<Plan>, Unknown> {
    // Which plans can be sized depends on the memory, which may be less than it was.
    let roomy = budget.clone().memory(budget.memory.max(SPARE_BYTES));
    for (budget, breadth) in
        [(budget, Breadth::Promising), (budget, Breadth::All), (&roomy, Breadth::All)]
    {
        let mut plans = Plan::list(position, goal, budget, breadth)?.into_iter();
        if let Some(plan) = plans.find(|plan| plan.spec().to_string().as_bytes() == name) {
            return Ok(Some(plan));
        }
    }
    Ok(None)
}

fn price(Estimate { work, memory, .. }: Estimate) -> u64 {
    let scarce = memory.saturating_sub(SPARE_BYTES).saturating_mul(WORK_PER_SCARCE_BYTE);
    work.saturating_add(memory).saturating_add(scarce)
}
