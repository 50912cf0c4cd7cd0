//! The openings of every smaller board, from one solve of the largest.

mod census;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

pub use self::census::Census;
use super::Solver;
use super::blocks::sizing;
use super::plan::{Goal, Plan};
use crate::solution::Counts;
use crate::{Board, Budget, Estimate, Method, Outcome, Position, Solution, Unknown, Values, grid};

/// The untouched boards of every shape within one. Each is known by its top cell in that one.
#[derive(Debug)]
pub struct Family {
    shape: Vec<u32>,
    method: Method,
    /// The lost positions within each board.
    losing: Vec<u64>,
    /// The cells of each board's winning moves. A single chain has no entry.
    winning: HashMap<usize, Vec<usize>>,
    /// Empty unless they were asked for.
    values: Vec<Values>,
}

impl Solver {
    /// Solves the untouched board of a [shape](Board::from_shape), and with it every smaller one.
    ///
    /// ```
    /// use divisor_nim_engine::{Board, Budget, Solver};
    ///
    /// let family = Solver::family(&Board::from_shape(&[3, 50])?, false, &Budget::new())?;
    /// let board = Board::from_shape(&[3, 4])?;
    /// let (solution, _values) = family.opening(&board).unwrap();
    /// assert_eq!(board.exponents(solution.winning_moves()[0]), [1, 2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// A board of [chosen](Board::is_chosen) numbers has no smaller shapes, and is
    /// [past the limits](Unknown::PastLimit) of this call.
    pub fn family(largest: &Board, values: bool, budget: &Budget) -> Result<Family, Unknown> {
        let (plan, budget) = plan(largest, values, budget)?;
        Family::by(&plan, largest, values, &budget)
    }

    /// What [`family`](Self::family) would cost on one thread, if that fits the budget.
    pub fn plan_family(
        largest: &Board,
        values: bool,
        budget: &Budget,
    ) -> Result<Estimate, Unknown> {
        Ok(plan(largest, values, budget)?.0.estimate)
    }
}

fn plan(largest: &Board, values: bool, budget: &Budget) -> Result<(Plan, Budget), Unknown> {
    (!largest.is_chosen()).then_some(()).ok_or(Unknown::PastLimit)?;
    let goal = if values { Goal::FamilyValues } else { Goal::Family };
    let budget = Budget { table_bytes: 0, ..budget.clone() };
    Ok((Plan::best(&Position::start(largest), goal, &budget)?, budget))
}

impl Family {
    fn by(plan: &Plan, largest: &Board, values: bool, budget: &Budget) -> Result<Self, Unknown> {
        let (down_set, boards) = (&plan.down_set, largest.divisor_count());
        let census = Census::new(down_set, values);
        let census = plan.method.census(down_set, census, &plan.start(budget)?)?;
        let strides = down_set.strides_on(largest);
        let on_board = |cell: u32| -> usize {
            let steps = grid::coordinates(down_set.lengths(), cell as usize).zip(&strides);
            steps.map(|(at, stride)| at as usize * stride).sum()
        };
        let mut family = Self {
            shape: largest.shape().to_vec(),
            method: plan.spec().method(),
            losing: vec![0; boards],
            winning: HashMap::new(),
            values: vec![Values::default(); if values { boards } else { 0 }],
        };
        (0..).zip(census.losing).for_each(|(top, lost)| family.losing[on_board(top)] = lost);
        for [top, taken] in census.winning {
            family.winning.entry(on_board(top)).or_default().push(on_board(taken));
        }
        for (top, values) in census.values.into_iter().flatten() {
            family.values[on_board(top)] = values;
        }
        family.even_out_losing();
        family.add_up_losing();
        Ok(family)
    }

    /// Whether a shape has as many chains as the largest, and none longer.
    pub fn has(&self, shape: &[u32]) -> bool {
        shape.len() == self.shape.len()
            && shape.iter().zip(&self.shape).all(|(own, most)| own <= most)
    }

    /// The answer for an untouched board whose shape the family [has](Self::has), with its values
    /// if they were asked for.
    pub fn opening(&self, board: &Board) -> Option<(Solution, Option<Values>)> {
        let shape = Some(board.shape()).filter(|shape| !board.is_chosen() && self.has(shape))?;
        let top = grid::cell(&self.shape, shape.iter().map(|length| length - 1));
        let own_cell = |&cell: &usize| grid::cell(shape, grid::coordinates(&self.shape, cell));
        let cells: Vec<usize> = match self.winning.get(&top) {
            Some(cells) => cells.iter().map(own_cell).collect(),
            // A single chain is won by leaving only the poison.
            None => (1..board.divisor_count()).take(1).collect(),
        };
        let mut winning_moves: Vec<_> = cells.iter().map(|&cell| board.divisor_in(cell)).collect();
        board.sort(&mut winning_moves);
        let solution = Solution {
            outcome: if cells.is_empty() { Outcome::Loss } else { Outcome::Win },
            winning_moves,
            method: self.method,
            nim_value: None,
            counts: positions_on(board)
                .map(|positions| Counts { positions, losing: self.losing[top] }),
        };
        Some((solution, self.values.get(top).copied()))
    }

    /// A method that uses symmetry counts all that swapping axes makes of a position under that one
    /// position's box. Boxes that such swaps relate have equal counts, so each gets their mean.
    fn even_out_losing(&mut self) {
        let shape = &self.shape;
        if (1..shape.len()).all(|axis| !shape[..axis].contains(&shape[axis])) {
            return;
        }
        let kind = |top: usize| {
            let mut axes: Vec<_> = shape.iter().zip(grid::coordinates(shape, top)).collect();
            axes.sort_unstable();
            axes
        };
        let mut kinds = HashMap::new();
        for (top, &lost) in self.losing.iter().enumerate() {
            let (all, boxes) = kinds.entry(kind(top)).or_insert((0, 0));
            (*all, *boxes) = (*all + lost, *boxes + 1);
        }
        for (top, lost) in self.losing.iter_mut().enumerate() {
            let (all, boxes) = kinds[&kind(top)];
            *lost = all / boxes;
        }
    }

    /// Turns the counts by smallest box into counts within each box.
    fn add_up_losing(&mut self) {
        for (&length, stride) in self.shape.iter().zip(grid::strides(&self.shape)) {
            for block in self.losing.chunks_mut(stride * length as usize) {
                (stride..block.len()).for_each(|cell| block[cell] += block[cell - stride]);
            }
        }
    }
}

/// The positions of an untouched board, if they can be counted exactly.
fn positions_on(board: &Board) -> Option<u64> {
    let mut lengths: Vec<u128> = board.shape().iter().map(|&length| length.into()).collect();
    lengths.sort_unstable_by(|a, b| b.cmp(a));
    lengths.resize(lengths.len().max(2), 1);
    if lengths[2..].iter().all(|&length| length == 1) {
        let paths = (1..=lengths[1])
            .try_fold(1u128, |paths, k| Some(paths.checked_mul(lengths[0] + k)? / k));
        return (paths? - 1).try_into().ok();
    }
    let count = sizing::positions(&Position::start(board), &Budget::new()).ok()?;
    (count < (1u64 << f64::MANTISSA_DIGITS) as f64).then_some(count as u64 - 1)
}
