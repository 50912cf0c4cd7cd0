//! Answers that need no solve: the atlas, formulas, reductions, and tables kept from earlier solves.

pub mod cache;
pub mod closed_form;
pub mod reductions;
#[cfg(test)]
mod tests;

use super::{Cell, DownSet, solution};
use crate::solution::Counts;
use crate::{Method, Outcome, Position, Solution, atlas};

/// The answer of the atlas for an untouched board, or that of a formula.
pub fn stored(position: &Position) -> Option<Solution> {
    let down_set = DownSet::of(position);
    if let Some(entry) = down_set.is_full().then(|| atlas::find(down_set.lengths())).flatten() {
        let moves = entry.winning_exponents();
        return Some(solution(position, &down_set, moves, Method::Atlas, Some(entry.counts)));
    }
    let moves = closed_form::winning_moves(&down_set)?;
    Some(solution(position, &down_set, &moves, Method::ClosedForm, closed_form::counts(&down_set)))
}

/// An answer that follows from what is stored about other positions. It may lack the counts.
pub fn inferred(position: &Position) -> Option<Solution> {
    let down_set = DownSet::of(position);
    let answer = |moves, method, counts| Some(solution(position, &down_set, moves, method, counts));
    if let Some((entry, taken)) = first_move(&down_set) {
        let is_top = taken.iter().zip(down_set.lengths()).all(|(at, length)| at + 1 == *length);
        // Taking the top rules out one position, the untouched board, which is not lost.
        let counts = is_top.then_some(Counts { positions: entry.positions() - 1, ..entry.counts });
        if entry.winning_exponents().contains(&taken) {
            return answer(&[], Method::Atlas, counts);
        } else if is_top {
            // Any other move takes the top too, and so leaves what it would have left before.
            return answer(entry.winning_exponents(), Method::Atlas, counts);
        }
    }
    let (outcome, _) = outcome_as_it_stands(&reductions::core(position)?)?;
    answer(&[], Method::Reduction, None).filter(|_| outcome == Outcome::Loss)
}

/// Who wins, if that follows from what is stored.
pub fn outcome(position: &Position) -> Option<(Outcome, Method)> {
    let by_core = || outcome_as_it_stands(&reductions::core(position)?);
    outcome_as_it_stands(position).or_else(|| Some((by_core()?.0, Method::Reduction)))
}

fn outcome_as_it_stands(position: &Position) -> Option<(Outcome, Method)> {
    let down_set = DownSet::of(position);
    let lost_if = |is_lost| if is_lost { Outcome::Loss } else { Outcome::Win };
    if down_set.is_full() && !position.is_over() {
        Some((Outcome::Win, Method::StrategyStealing))
    } else if let Some((entry, taken)) = first_move(&down_set) {
        Some((lost_if(entry.winning_exponents().contains(&taken)), Method::Atlas))
    } else {
        Some((lost_if(closed_form::winning_moves(&down_set)?.is_empty()), Method::ClosedForm))
    }
}

/// The board of the atlas, and the move on it, that leave this down-set.
fn first_move(down_set: &DownSet) -> Option<(&'static atlas::Entry, Cell)> {
    let taken = down_set.only_move()?;
    Some((atlas::find(down_set.lengths())?, taken))
}
