//! The periodic sweep, for positions with one or two long stacks, on any number of primes.
//!
//! ```text
//! # # # # # # # # # # # # # # # # # # # #      the first stack, of height x
//! # # # # # # # # # # # # # # # #              the second, of height y
//! r r r r                                      the rest
//! r r
//! ```
//!
//! It goes up through `y`, for every smaller rest at once. Its [`state`] is finite, so it comes round
//! again, and whole periods can then be skipped. `pattern` reports the period itself.

mod pattern;
mod rests;
mod state;
#[cfg(test)]
mod tests;

pub use self::pattern::{Pattern, Repeats};
use self::rests::{Rest, RestCount, Rests, TwoLong};
use self::state::State;
use super::driver::Findings;
use crate::solver::plan::{Goal, Method, PlanSpec, Planner};
use crate::solver::{Allowance, DownSet, Meter, Solved};
use crate::{Budget, Estimate, Unknown};

/// A stack is long from twice the height of the rest, and this many cells more.
const LONG: u32 = 32;
/// With a short second stack there is no period to skip. The other sweeps are then quicker, unless
/// the first stack is this high, which is past what the sweep for many primes takes.
const LONG_ALONE: u32 = if cfg!(test) { 36 } else { 2048 };
/// Most periods show within moments. So sizing tries the sweep for this fraction of the work of the
/// best other plan, and at most for this much work.
const TRIAL_SHARE: u64 = 4;
const MOST_TRIAL: u64 = Budget::WORK_PER_SECOND / 4;
/// A second stack this many times as high as the rest is usually far past the first repeat. The
/// sweep is then preferred to any plan of more than this much work. If no state does repeat, it
/// takes a few times as long as that plan would have.
const FAR: u32 = 64;
const HOPE: u64 = Budget::WORK_PER_SECOND;

pub struct Periodic {
    stacks: TwoLong,
    count: RestCount,
    hope: Option<u64>,
    /// The answer, if the trial was enough.
    found: Option<Findings>,
}

impl Method for Periodic {
    fn propose(planner: &mut Planner) -> Result<(), Unknown> {
        let stacks = Self::stacks(&planner.down_set);
        let (x, y) = (stacks.heights[0], stacks.heights.get(stacks.second).copied().unwrap_or(0));
        let long = 2 * stacks.tallest() + LONG;
        let serves = planner.goal == Goal::Outcome && (y >= long || (x >= LONG_ALONE && y > 0));
        let Some(budget) = planner.sizing(Planner::QUICK).filter(|_| serves) else { return Ok(()) };
        let Some(count) = planner.sized(stacks.count(budget.work, budget.memory))? else {
            return Ok(());
        };
        let words = stacks.most_words();
        let step = state::work_of_step(count.rests, count.moves, words) as f64;
        let work_to = |y: u32| count.work() as f64 + step * f64::from(y + 1);
        let memory = (count.bytes() + State::bytes(count.rests, words)) as f64;
        let bound = Estimate { is_bound: true, ..Estimate::new(work_to(y), memory) };
        if count.rests.checked_mul(u64::from(x + 1) * u64::from(y + 1)).is_none() {
            return Ok(());
        }
        let may_end_early = y >= long && (work_to(long) as u64) < planner.budget.work;
        // A checkpoint would save nothing of this sweep.
        let is_far = y / FAR > stacks.tallest() && planner.budget.storage.is_none();
        let hope = may_end_early.then(|| bound.work.min(if is_far { HOPE } else { u64::MAX }));
        let trial = budget.unsaved().work((budget.work / TRIAL_SHARE).min(MOST_TRIAL));
        let mut method = Self { stacks, count, hope, found: None };
        if may_end_early && method.count.work() < trial.work && bound.memory <= trial.memory {
            let meter = Meter::pay_as_you_go(&trial, None)?;
            method.found =
                planner.sized(method.sweep(&planner.down_set, &mut meter.allowance()))?;
        }
        let estimate = if method.found.is_some() { Estimate::new(0.0, memory) } else { bound };
        planner.add(planner.down_set.clone(), method, estimate);
        Ok(())
    }

    fn hope(&self) -> Option<u64> {
        self.hope.filter(|_| self.found.is_none())
    }

    fn spec(&self) -> PlanSpec {
        PlanSpec::PeriodicSweep
    }

    fn leaves_table(&self, _: &DownSet) -> bool {
        false
    }

    fn solve(&self, down_set: &DownSet, meter: &Meter) -> Result<Solved, Unknown> {
        let found = self.found.clone();
        Ok(found
            .map_or_else(|| self.sweep(down_set, &mut meter.allowance()), Ok)?
            .into_solved(None))
    }
}

impl Periodic {
    /// The second stack is the tallest after the first. Of several, the nearest is next to the first.
    fn stacks(down_set: &DownSet) -> TwoLong {
        let heights = down_set.heights().to_vec();
        let second = (1..heights.len()).rev().max_by_key(|&stack| heights[stack]).unwrap_or(1);
        TwoLong { across: down_set.lengths()[1..].to_vec(), heights, second }
    }

    fn sweep(&self, down_set: &DownSet, allowance: &mut Allowance) -> Result<Findings, Unknown> {
        let TwoLong { ref heights, second, .. } = self.stacks;
        let (most_x, most_y) = (heights[0], heights[second]);
        let mut state = State::new(self.stacks.list(&self.count, allowance)?, allowance)?;
        let (mut findings, mut after) = (Findings::default(), vec![0; heights.len()]);
        findings.counts.positions = positions(&state.rests, most_x, most_y);
        while state.y <= most_y {
            let y = state.y;
            state.step(allowance, |rests, rest, offset| {
                let x = y + offset;
                findings.counts.losing += u64::from(x <= most_x);
                // A move leaves one of the two whole, or else cuts both to one height.
                if x == most_x || y == most_y || x == y {
                    rests.numbers.read(rest.into(), &mut after);
                    (after[0], after[second]) = (x, y);
                    findings.winning_moves.extend(down_set.move_to(&after));
                }
            })?;
            if let Some(period) = state.period() {
                // No rest dies there, and each living one is lost with a first stack short of whole.
                let plain = most_y.min(most_x.saturating_sub(state.reach()));
                let skipped = plain.saturating_sub(state.y) / period * period;
                findings.counts.losing += u64::from(skipped) * state.living() as u64;
                state.skip(skipped);
            }
        }
        Ok(findings)
    }
}

/// How many positions have a first stack up to `most_x` and a second up to `most_y`.
fn positions(rests: &Rests, most_x: u32, most_y: u32) -> u64 {
    let (x, y) = (u64::from(most_x), u64::from(most_y));
    let with = |&Rest { tallest, beyond, .. }: &Rest| {
        let (lowest, beyond) = (u64::from(tallest.max(1)), u64::from(beyond));
        (lowest + 1 - beyond) * (x + 1 - lowest) + (y - lowest) * (2 * x + 1 - lowest - y) / 2
    };
    rests.all.iter().map(with).sum()
}
