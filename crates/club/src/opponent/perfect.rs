//! The perfect level: it keeps every win that it can solve, and makes a loss hard to exploit.

use std::cmp::Reverse;

use divisor_nim_engine::{Budget, Divisor, Outcome, Position, Solution, Solver};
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
    dice: &mut ChaCha8Rng,
) -> Option<Choice> {
    let solution = solver.solve(position, &budget.clone().work(THINKING)).ok();
    let length = |taken: Divisor| cheap_moves_left(&position.play(taken).ok()?, solver, budget);
    if let Some(solution) = solution.as_ref().filter(|solution| solution.outcome() == Outcome::Win)
    {
        let &taken = choose_least(
            solution.winning_moves(),
            |&taken| length(taken).unwrap_or(u32::MAX),
            dice,
        )?;
        return Some(Choice { taken, sure: true });
    }

    let options = candidates(position, dice);
    let shares = winning_shares(solution.is_some().then_some(position), &options, solver, budget);
    // A move that cannot be solved ranks after a proved win, and before a proved loss.
    let rank = |share: Option<f64>| share.unwrap_or(f64::MIN_POSITIVE);
    let least = shares.iter().map(|&(_, share)| rank(share)).reduce(f64::min)?;
    let best: Vec<Divisor> = shares
        .iter()
        .filter(|&&(_, share)| rank(share) == least)
        .map(|&(taken, _)| taken)
        .collect();
    let &taken = choose_least(&best, |&taken| Reverse(length(taken).unwrap_or(u32::MAX)), dice)?;
    Some(Choice { taken, sure: solution.is_some() || least == 0.0 })
}

/// For each option, the share of the replies to it that win, where that can be afforded. What is
/// affordable depends on the positions alone, never on the tables that the solver has kept.
fn winning_shares(
    solved: Option<&Position>,
    options: &[(Divisor, Position)],
    solver: &Solver,
    budget: &Budget,
) -> Vec<(Divisor, Option<f64>)> {
    let afters = options.iter().map(|(_, after)| after);
    let solutions = if let Some(position) = solved {
        // Solved together with it, its options are mostly lookups in its table.
        let all: Vec<Position> = [position].into_iter().chain(afters).cloned().collect();
        solver.solve_all(&all, &budget.clone().work(THINKING + THINKING / 2)).split_off(1)
    } else {
        let scrap = budget.clone().work(THINKING / 4 / options.len().max(1) as u64);
        afters.map(|after| solver.solve(after, &scrap)).collect()
    };
    let share = |((taken, after), solution): (&(Divisor, Position), Option<Solution>)| {
        let replies = (after.remaining_count() - 1).max(1) as f64;
        (*taken, solution.map(|solution| solution.winning_moves().len() as f64 / replies))
    };
    options.iter().zip(solutions.into_iter().map(Result::ok)).map(share).collect()
}
