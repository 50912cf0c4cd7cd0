//! The perfect level: it keeps every win that it can solve, and makes a loss hard to exploit.

use std::cmp::Reverse;

use divisor_nim_engine::{Budget, Divisor, Position, Solution, Solver};
use rand_chacha::ChaCha8Rng;

use super::{Choice, THINKING, candidates, choose_least};
use crate::proof::Proof;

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
    let proof = Proof::for_play(position, THINKING, solver, budget);
    let length = |taken: Divisor| cheap_moves_left(&position.play(taken).ok()?, solver, budget);
    let quickest = choose_least(&proof.winning, |&taken| length(taken).unwrap_or(u32::MAX), dice);
    if let Some(&taken) = quickest {
        return Some(Choice { taken, sure: true });
    }
    let options = candidates(position, dice);
    if proof.all_winning().is_none() {
        let &(taken, _) = choose_least(&options, |&(taken, _)| proof.wins(taken).is_some(), dice)?;
        return Some(Choice { taken, sure: false });
    }

    let shares = winning_shares(position, &options, solver, budget);
    // A move that cannot be solved leaves a position that is hard for the other player too.
    let rank = |share: Option<f64>| share.unwrap_or(0.0);
    let least = shares.iter().map(|&(_, share)| rank(share)).reduce(f64::min)?;
    let best: Vec<Divisor> = shares
        .iter()
        .filter(|&&(_, share)| rank(share) == least)
        .map(|&(taken, _)| taken)
        .collect();
    let &taken = choose_least(&best, |&taken| Reverse(length(taken).unwrap_or(u32::MAX)), dice)?;
    Some(Choice { taken, sure: true })
}

/// For each option, the share of the replies to it that win, where that can be afforded. What is
/// affordable depends on the positions alone, never on the tables that the solver has kept.
fn winning_shares(
    position: &Position,
    options: &[(Divisor, Position)],
    solver: &Solver,
    budget: &Budget,
) -> Vec<(Divisor, Option<f64>)> {
    // Solved together with the position, its options are mostly lookups in its table.
    let afters = options.iter().map(|(_, after)| after);
    let all: Vec<Position> = [position].into_iter().chain(afters).cloned().collect();
    let solutions =
        solver.solve_all(&all, &budget.clone().work(THINKING + THINKING / 2)).split_off(1);
    let share = |((taken, after), solution): (&(Divisor, Position), Option<Solution>)| {
        let replies = (after.remaining_count() - 1).max(1) as f64;
        (*taken, solution.map(|solution| solution.winning_moves().len() as f64 / replies))
    };
    options.iter().zip(solutions.into_iter().map(Result::ok)).map(share).collect()
}
