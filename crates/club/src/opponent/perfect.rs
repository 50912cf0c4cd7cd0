//! The perfect level: it keeps every win that it can solve, and makes a loss hard to exploit.

use std::cmp::Reverse;

use divisor_nim_engine::{Budget, Divisor, Outcome, Position, Solver};
use rand_chacha::ChaCha8Rng;

use super::{Choice, THINKING, candidates, choose_least};

/// Values cost far more than outcomes, so they are sought only with this many numbers left.
const VALUED_SIZE: usize = 24;

/// The moves until the end with best play, where that takes no time to find.
pub fn cheap_moves_left(position: &Position, solver: &Solver, budget: &Budget) -> Option<u32> {
    let cheap = (1..=VALUED_SIZE).contains(&position.remaining_count());
    let values = cheap.then(|| solver.values(position, &budget.clone().work(THINKING / 50)))?;
    Some(values.ok()?.moves_left())
}

pub fn choose(
    position: &Position,
    solver: &Solver,
    budget: &Budget,
    rng: &mut ChaCha8Rng,
) -> Option<Choice> {
    let solution = solver.solve(position, &budget.clone().work(THINKING)).ok();
    let length = |taken: Divisor| cheap_moves_left(&position.play(taken).ok()?, solver, budget);
    if let Some(solution) = solution.as_ref().filter(|solution| solution.outcome() == Outcome::Win)
    {
        let &taken = choose_least(
            solution.winning_moves(),
            |&taken| length(taken).unwrap_or(u32::MAX),
            rng,
        )?;
        return Some(Choice { taken, sure: true });
    }

    // After a solve these are lookups in its table. Otherwise they share what work is left.
    let options = candidates(position, rng);
    let share_of_work = budget.clone().work(THINKING / 4 / options.len().max(1) as u64);
    let winning_share = |after: &Position| {
        let replies = solver.solve(after, &share_of_work).ok()?.winning_moves().len();
        Some(replies as f64 / (after.remaining_count() - 1).max(1) as f64)
    };
    let shares: Vec<_> =
        options.iter().map(|(taken, after)| (*taken, winning_share(after))).collect();
    // A move that cannot be solved ranks after a proved win, and before a proved loss.
    let rank = |share: Option<f64>| share.unwrap_or(f64::MIN_POSITIVE);
    let least = shares.iter().map(|&(_, share)| rank(share)).reduce(f64::min)?;
    let best: Vec<Divisor> = shares
        .iter()
        .filter(|&&(_, share)| rank(share) == least)
        .map(|&(taken, _)| taken)
        .collect();
    let &taken = choose_least(&best, |&taken| Reverse(length(taken).unwrap_or(u32::MAX)), rng)?;
    Some(Choice { taken, sure: solution.is_some() || least == 0.0 })
}
