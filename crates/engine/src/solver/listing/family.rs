//! The openings of every smaller board, read from one listing of the largest.
//!
//! A winning first move leaves a lost position that is a box with one bite taken. The box is the
//! smallest that holds the position, since a whole box is never lost unless it is the poison alone.

use std::collections::HashMap;

use crate::solution::Counts;
use crate::solver::blocks::survey;
use crate::solver::plan::{Goal, Plan};
use crate::solver::{Batch, DownSet, Solver};
use crate::{Board, Budget, Method, Outcome, Position, Solution, Unknown, Values, grid};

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
        if largest.is_chosen() {
            return Err(Unknown::PastLimit);
        }
        let goal = if values { Goal::Values } else { Goal::Listing };
        let plan = Plan::best(&Position::start(largest), goal, &budget.unsaved())?;
        let mut lister = plan.lister(budget)?;
        let boards = largest.divisor_count();
        let mut family = Family {
            shape: largest.shape().to_vec(),
            method: plan.spec().method(),
            losing: vec![0; boards],
            winning: HashMap::new(),
            values: vec![Values::default(); if values { boards } else { 0 }],
        };
        let (reader, meter) = (Reader::new(largest, &plan.down_set), plan.start(budget)?);
        let mut batch = Batch::new(plan.down_set.heights().len(), !values);
        let mut has_more = true;
        while has_more {
            has_more = batch.refill(&mut *lister);
            family.take_in(&batch, &reader);
            meter.spend(batch.work.max(batch.len() as f64))?;
        }
        family.add_up_losing();
        Ok(family)
    }
}

impl Family {
    /// The answer for an untouched board, with its values if they were asked for. There is none
    /// unless the board has as many chains as the largest, and none longer.
    pub fn opening(&self, board: &Board) -> Option<(Solution, Option<Values>)> {
        let (shape, pairs) = (board.shape(), board.shape().iter().zip(&self.shape));
        if board.is_chosen() || shape.len() != self.shape.len() || pairs.clone().any(|(a, b)| a > b)
        {
            return None;
        }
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

    fn take_in(&mut self, batch: &Batch, reader: &Reader) {
        for at in 0..batch.len() {
            let heights = batch.heights(at);
            let is_lost = batch.is_lost(at);
            if !is_lost && heights.iter().any(|&height| height != heights[0] && height != 0) {
                continue;
            }
            let (top, far_stack) = reader.top(heights);
            if let Some(values) =
                self.values.get_mut(top).filter(|_| heights[far_stack] == heights[0])
            {
                *values = batch.values(at).expect("values were asked for");
            }
            if is_lost {
                self.losing[top] += 1;
                if let Some(bite) = reader.only_bite(heights, far_stack) {
                    self.winning.entry(top).or_default().push(bite);
                }
            }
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
    let count = survey::positions(&Position::start(board), &Budget::new()).ok()?;
    (count < (1u64 << f64::MANTISSA_DIGITS) as f64).then_some(count as u64 - 1)
}

/// Reads the heights of a down-set's stacks as cells of its board.
struct Reader {
    /// The down-set's axes after the first, and how far a step along each moves a stack's number.
    lengths: Vec<u32>,
    steps: Vec<usize>,
    /// How far a step along each of the down-set's axes moves a cell of the board.
    strides: Vec<usize>,
    /// The cell at the foot of the last stack.
    far_cell: usize,
}

impl Reader {
    fn new(board: &Board, down_set: &DownSet) -> Self {
        let (lengths, strides) = (down_set.lengths()[1..].to_vec(), down_set.strides_on(board));
        let far = |(&length, stride): (&u32, &usize)| (length as usize - 1) * stride;
        let far_cell = lengths.iter().zip(&strides[1..]).map(far).sum();
        Self { steps: grid::strides(&lengths).collect(), lengths, strides, far_cell }
    }

    /// The top cell of the smallest box that holds a position, and the stack that it is in.
    #[inline]
    fn top(&self, heights: &[u32]) -> (usize, usize) {
        // Most positions reach the far corner of the cross-section.
        if heights[heights.len() - 1] > 0 {
            return (
                (heights[0] as usize - 1) * self.strides[0] + self.far_cell,
                heights.len() - 1,
            );
        }
        let (mut cell, mut stack) = ((heights[0] as usize - 1) * self.strides[0], 0);
        for ((&length, step), stride) in
            self.lengths.iter().zip(&self.steps).zip(&self.strides[1..])
        {
            let far = (1..length as usize).rfind(|at| heights[at * step] > 0).unwrap_or(0);
            (cell, stack) = (cell + far * stride, stack + far * step);
        }
        (cell, stack)
    }

    /// The cell whose taking turns the position's smallest box into the position, if one does.
    #[inline]
    fn only_bite(&self, heights: &[u32], far_stack: usize) -> Option<usize> {
        let (whole, level) = (heights[0], heights[far_stack]);
        if level == whole || heights.iter().any(|&h| h != whole && h != level && h != 0) {
            return None;
        }
        let at = |stack| grid::coordinates(&self.lengths, stack);
        let is_within =
            |inner, outer| at(inner).zip(at(outer)).all(|(inner, outer)| inner <= outer);
        let mut stacks = (0..=far_stack).filter(|&stack| is_within(stack, far_stack));
        let bite = stacks.find(|&stack| heights[stack] != whole)?;
        let expected = |stack| if is_within(bite, stack) { level } else { whole };
        let across = at(bite).zip(&self.strides[1..]).map(|(at, stride)| at as usize * stride);
        (heights[bite] == level && stacks.all(|stack| heights[stack] == expected(stack)))
            .then(|| level as usize * self.strides[0] + across.sum::<usize>())
    }
}
