//! Boards of chosen numbers, solved one independent part at a time.
//!
//! With 1 set aside, whoever cannot move loses. So the position is a sum of its parts, and is lost
//! exactly when the exclusive or of their nim-values is 0 (Sprague and Grundy).

mod count;
mod cubes;
mod grid_part;
mod length;
mod part;
mod reduce;
mod search;
#[cfg(test)]
mod tests;

use self::grid_part::GridPart;
use self::part::{Part, Parts, Want};
use super::boxes::Boxes;
use super::enumerate::list_chosen;
use super::known::cache::TableCache;
use super::listing::{Frame, Source};
use super::plan::Goal;
use super::{BoardSolver, Call, Found};
use crate::chosen::Order;
use crate::solution::Counts;
use crate::{
    Board, Budget, Estimate, Method, Outcome, Position, Question, Solution, Unknown, Values,
};

pub struct Sums;

impl BoardSolver for Sums {
    fn find(&self, call @ Call { position, budget, .. }: Call) -> Result<Found, Unknown> {
        if let Some(grid) = only_grid_part(position) {
            let Found { solution, work, .. } = grid.ask(call, |call| Boxes.find(call))?;
            return Ok(Found { solution: grid.translate(solution), table: None, work });
        }
        let Parts { parts, work_left, enough, .. } = Parts::value(call, Want::Moves)?;
        // Within the sure cost a kept table may have spared a trial, so what was spent can vary.
        let work = if enough.fits(budget).is_ok() { enough.work } else { budget.work - work_left };
        let work = if budget.work == u64::MAX { 0 } else { work };
        Ok(Found { solution: solution(position, &parts), table: None, work })
    }

    fn solve_fresh(&self, call: Call) -> Result<Solution, Unknown> {
        let call = Call { cache: &TableCache::new(0), ..call };
        Ok(match fresh_way(call) {
            Way::AsOne(grid) => grid.translate(grid.ask(call, |call| Boxes.solve_fresh(call))?),
            Way::Apart(want) => solution(call.position, &Parts::value(call, want)?.parts),
        })
    }

    fn values(&self, call: Call) -> Result<Values, Unknown> {
        if let Some(grid) = only_grid_part(call.position) {
            return grid.ask(call, |call| Boxes.values(call));
        }
        let parts = Parts::value(call, Want::Length).map_err(length::refusal)?;
        let nim_value = nim_sum(&parts.parts);
        Ok(Values { nim_value, moves_left: length::moves_left(call.position, parts, call.budget)? })
    }

    fn nim_value(&self, call: Call) -> Result<u32, Unknown> {
        Ok(nim_sum(&Parts::value(call, Want::NimValue)?.parts))
    }

    fn plan(&self, call: Call, question: Question) -> Result<(Method, Estimate), Unknown> {
        let way = match question {
            Question::FreshMoves => fresh_way(call),
            _ => only_grid_part(call.position).map_or(Way::Apart(Want::Moves), Way::AsOne),
        };
        match way {
            Way::AsOne(grid) => grid.ask(call, |call| Boxes.plan(call, question)),
            _ if question == Question::Values => {
                Ok((Method::Parts, length::estimate(call.position)))
            }
            Way::Apart(want) => Ok((Method::Parts, Parts::estimate(call, want)?)),
        }
    }

    fn work_to_refuse(&self, budget: &Budget) -> u64 {
        if budget.work < u64::MAX { part::work_for_trials(budget) } else { 0 }
    }

    fn count(&self, position: &Position, _: &Budget) -> Result<f64, Unknown> {
        Ok(count::positions(order(position.board()), position.places()))
    }

    fn list(&self, position: &Position, _: Goal, budget: &Budget) -> Result<Source, Unknown> {
        let count = self.count(position, budget)?;
        let lister = list_chosen(position, order(position.board()), count, budget)?;
        Ok((Frame::of_chosen(position), lister))
    }
}

fn order(board: &Board) -> &Order {
    board.chosen().expect("only boards of chosen numbers are solved by parts").order()
}

/// A position of one part needs no nim-value, so the fastest methods can have it whole.
fn only_grid_part(position: &Position) -> Option<GridPart> {
    let places = position.places();
    let is_one_part = order(position.board()).first_part(&places) == Some(places);
    is_one_part.then(|| GridPart::of(position.board(), places))?
}

/// Whether a position is solved whole, or part by part.
enum Way {
    AsOne(GridPart),
    Apart(Want),
}

/// How to solve a position from nothing. Counting its lost positions visits every one, so they go
/// uncounted where that is past the budget.
fn fresh_way(call @ Call { position, budget, .. }: Call) -> Way {
    if let Some(grid) = only_grid_part(position) {
        return Way::AsOne(grid);
    }
    let apart = Parts::estimate(call, Want::Counts).unwrap_or(Estimate::UNBOUNDED);
    let fits = |estimate: Estimate| estimate.is_finite() && estimate.fits(budget).is_ok();
    // A grid's table cannot count its nim-values, so several parts may be cheaper as one grid.
    if apart.work > Budget::WORK_PER_SECOND
        && let Some(grid) = GridPart::of(position.board(), position.places())
        && let Ok((_, as_one)) = grid.ask(call, |call| Boxes.plan(call, Question::FreshMoves))
        && as_one.work < apart.work
        && fits(as_one)
    {
        return Way::AsOne(grid);
    }
    Way::Apart(if fits(apart) { Want::Counts } else { Want::Moves })
}

fn nim_sum(parts: &[Part]) -> u32 {
    parts.iter().fold(0, |sum, part| sum ^ part.nim_value)
}

fn solution(position: &Position, parts: &[Part]) -> Solution {
    let (board, sum) = (position.board(), nim_sum(parts));
    let mut winning_moves = Vec::new();
    for part in parts {
        let winning = part.options.iter().filter(|option| option.1 == part.nim_value ^ sum);
        winning_moves.extend(winning.map(|option| board.divisor_in(option.0)));
    }
    board.sort(&mut winning_moves);
    let outcome = if sum == 0 { Outcome::Loss } else { Outcome::Win };
    let (method, counts) = (Method::Parts, counts(parts));
    Solution { outcome, winning_moves, method, counts, nim_value: Some(sum) }
}

/// A position that can arise is one from each part, so the tallies of their nim-values combine.
fn counts(parts: &[Part]) -> Option<Counts> {
    let (mut positions, mut so_far) = (1u64, vec![1u64]);
    for part in parts {
        let tally = part.tally.as_ref()?;
        positions = positions.checked_mul(tally.iter().sum())?;
        let mut combined = vec![0; so_far.len().max(tally.len()).next_power_of_two()];
        for (a, &ways) in so_far.iter().enumerate() {
            tally.iter().enumerate().for_each(|(b, &more)| combined[a ^ b] += ways * more);
        }
        so_far = combined;
    }
    Some(Counts { positions, losing: so_far[0] })
}
