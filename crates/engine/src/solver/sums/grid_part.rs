//! Chosen numbers that are ordered like a position on the divisors of some N, whatever their
//! values. The sieve, the sweep, the atlas and the closed forms can then have them.

use std::collections::BTreeMap;

use super::order;
use crate::number_set::NumberSet;
use crate::solver::Call;
use crate::{Board, Divisor, Position, Solution, grid};

/// Below this size, a part is valued sooner than a grid part is planned.
const LEAST_NUMBERS: usize = 16;
/// The fast methods slice a box, so with many chains they suit only a grid part that fills much of it.
const FEW_CHAINS: usize = 4;
const LEAST_SHARE: usize = 3;

pub struct GridPart {
    chosen: Board,
    position: Position,
    /// The cell of each chosen number.
    cells: BTreeMap<usize, usize>,
}

impl GridPart {
    /// The grid part that `left` makes, if it makes one that suits the fast methods.
    pub fn of(chosen: &Board, left: NumberSet) -> Option<Self> {
        let chains = (left.len() >= LEAST_NUMBERS).then(|| chains(chosen, left))??;
        let shape: Vec<u32> = chains.iter().map(|chain| chain.len() as u32 + 1).collect();
        let board = Board::from_shape(&shape).ok()?;
        if shape.len() > FEW_CHAINS && board.divisor_count() > LEAST_SHARE * left.len() {
            return None;
        }
        let divisors = &order(chosen).divisors;
        let steps = |place: usize| chains.iter().map(move |&chain| (divisors[place] & chain).len());
        let cell = |place| steps(place).zip(grid::strides(&shape)).map(|(a, b)| a * b).sum();
        let cells: BTreeMap<usize, usize> = left.iter().map(|place| (place, cell(place))).collect();
        let position = Position::of_cells(&board, cells.values().copied());
        // A number's divisors lie in the box below its cell. If no two numbers share a cell, and
        // the divisors are as many as that box holds, then the two orders are the same.
        let fills_box = |place: usize| {
            steps(place).map(|steps| steps + 1).product::<usize>() == divisors[place].len()
        };
        (position.remaining_count() == left.len() + 1 && left.iter().all(fills_box)).then(|| Self {
            chosen: chosen.clone(),
            position,
            cells,
        })
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Makes a call about the grid part, in place of the chosen numbers. They take no checkpoint.
    pub(super) fn ask<T>(&self, call: Call, ask: impl FnOnce(Call) -> T) -> T {
        ask(Call { position: &self.position, budget: &call.budget.unsaved(), ..call })
    }

    /// The position on the grid with only these numbers.
    pub fn with(&self, left: NumberSet) -> Position {
        Position::of_cells(self.position.board(), left.iter().map(|place| self.cells[&place]))
    }

    /// The grid part's solution, in the chosen numbers.
    pub fn translate(&self, solution: Solution) -> Solution {
        let wins = |&cell: &usize| {
            solution.winning_moves.contains(&self.position.board().divisor_in(cell))
        };
        let winning_moves: Vec<Divisor> = (self.cells.iter().filter(|(_, cell)| wins(cell)))
            .map(|(&place, _)| self.chosen.divisor_in(place))
            .collect();
        Solution { winning_moves, ..solution }
    }
}

/// What would be the powers of each prime: the towers of numbers that sit on just one other.
fn chains(chosen: &Board, left: NumberSet) -> Option<Vec<NumberSet>> {
    let order = order(chosen);
    let mut chains: Vec<NumberSet> = Vec::new();
    for place in left.iter() {
        let below = (order.divisors[place] & left).without(place);
        if below.is_empty() {
            chains.push(NumberSet::of([place]));
        } else if let Some(chain) = chains.iter_mut().find(|chain| **chain == below) {
            chain.insert(place);
        }
        if chains.len() > Board::MAX_CHAINS {
            return None;
        }
    }
    Some(chains)
}
