//! The winning first moves of a range of numbers, solving each shape once.

pub mod csv;
mod family;
mod missing;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::RangeInclusive;

use divisor_nim_engine::{Board, Divisor, Number};

pub use self::family::FamilyTable;
pub use self::missing::Missing;
use crate::answer::{Answer, Proved};
use crate::game::Game;
use crate::{Code, Error, Result, limits, say, typed, words};

/// Reads the two ends of a table.
pub fn range(from: &str, to: &str) -> Result<RangeInclusive<u64>> {
    let end = |text| {
        let too_large =
            |_| Error::new(Code::TooLarge, "That is past the size limit: a table ends below 2^64.");
        u64::try_from(typed::number(text)?.value()).map_err(too_large)
    };
    let (from, to) = (end(from)?, end(to)?);
    let Some(span) = to.checked_sub(from) else {
        return Err(Error::new(
            Code::BadNumber,
            format!("A table runs upward, but {from} is more than {to}."),
        ));
    };
    limits::at_most(usize::try_from(span + 1).unwrap_or(usize::MAX), limits::TABLE_ROWS, |most| {
        say!("limit-table-rows", most)
    })?;
    Ok(from..=to)
}

/// The name of the folder, within a table's checkpoint, that has the work on a board's shape.
pub fn folder_name(board: &Board) -> String {
    let mut lengths = board.shape().to_vec();
    lengths.sort_by_key(|&length| Reverse(length));
    format!("shape-{}", words::shape(&lengths))
}

/// The openings of the shapes met so far.
#[derive(Default)]
pub struct Table {
    /// By chain lengths, longest first: the first answer, and the axes of its board in that order.
    shapes: HashMap<Vec<u32>, (Answer, Vec<usize>)>,
}

impl Table {
    /// The opening of `n`. `solve` is called only for the first number of each shape.
    pub fn row(&mut self, number: Number, solve: impl FnOnce(&Game) -> Answer) -> Result<Answer> {
        let board = Board::new(number)?;
        let shape = board.shape();
        let mut axes: Vec<usize> = (0..shape.len()).collect();
        axes.sort_by_key(|&axis| Reverse(shape[axis]));
        let lengths = axes.iter().map(|&axis| shape[axis]).collect();
        let solve = || (solve(&Game::new(&board)), axes.clone());
        let (first, first_axes) = self.shapes.entry(lengths).or_insert_with(solve);

        let carried_over = |theirs: &Vec<u32>| {
            let mut exponents = vec![0; axes.len()];
            for (&axis, &their_axis) in axes.iter().zip(first_axes.iter()) {
                exponents[axis] = theirs[their_axis];
            }
            board.divisor_at(&exponents)
        };
        let carry_over = |moves: &Vec<Vec<u32>>| {
            let mut moves: Vec<Divisor> = moves.iter().filter_map(carried_over).collect();
            moves.sort_by_cached_key(|&d| board.value(d));
            moves
        };
        let winning = first.winning_exponents.as_ref().map(carry_over);
        let proved =
            first.proved.as_ref().map(|proved| proved.exponents.each_ref().map(carry_over));
        Ok(Answer {
            n: board.number().to_string(),
            shape: shape.to_vec(),
            proved: proved.map(|[winning, losing]| Proved::new(&board, [&winning, &losing])),
            winning_moves: winning.as_ref().map(|moves| words::decimals(&board, moves)),
            winning_exponents: winning
                .map(|moves| moves.iter().map(|&d| board.exponents(d)).collect()),
            ..first.clone()
        })
    }
}

#[cfg(test)]
mod tests {
    use divisor_nim_engine::{Budget, Rule, Solver};

    use super::*;
    use crate::answer::{Notation, Wanted};
    use crate::oracle::Oracle;

    #[test]
    fn rows_carried_over_from_another_number_agree_with_the_oracle() {
        let (mut table, solver) = (Table::default(), Solver::new());
        for n in 1..=600 {
            let row = table.row(Number::new(n).unwrap(), |game| {
                Answer::find(game, Notation::Numbers, Wanted::default(), &solver, &Budget::new())
            });
            let mut oracle = Oracle::new(n, Rule::Standard);
            let expected =
                oracle.winning_moves(&oracle.start()).iter().map(u64::to_string).collect();
            assert_eq!(row.unwrap().winning_moves, Some(expected), "{n}");
        }
    }
}
