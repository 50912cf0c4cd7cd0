//! A position as it is asked about: over HTTP, in a batch, on the command line or from Python.

mod json;
#[cfg(test)]
mod tests;

use divisor_nim_engine::{Board, Budget, Position, Solver};
use serde::Deserialize;

use crate::answer::{Answer, Notation, Wanted};
use crate::game::{self, Game};
use crate::{Code, Error, Result, typed, words};

/// The body of `POST /api/v1/solve`. `docs/api.md` describes the fields.
#[derive(Debug, Default, Deserialize)]
#[serde(try_from = "json::Fields")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SolveRequest", optional_fields))]
pub struct Request {
    pub n: Option<String>,
    pub shape: Option<Vec<u32>>,
    // The position before the moves.
    pub rows: Option<Vec<u32>>,
    pub numbers: Option<Vec<String>>,
    #[cfg_attr(test, ts(as = "Option<Vec<String>>"))]
    pub moves: Vec<String>,
    #[cfg_attr(test, ts(as = "Option<bool>"))]
    pub mirrored: bool,
    #[cfg_attr(test, ts(as = "Option<bool>"))]
    pub values: bool,
    #[cfg_attr(test, ts(as = "Option<bool>"))]
    pub fresh: bool,
    #[cfg_attr(test, ts(as = "Option<bool>"))]
    pub any: bool,
    /// The `rows` of an answer that has `start_rows`: a position that the moves must reach.
    #[cfg_attr(test, ts(skip))]
    pub rows_reached: Option<Vec<u32>>,
    /// Whether this is an answer that was sent back.
    #[cfg_attr(test, ts(skip))]
    pub is_answer: bool,
    /// The names of fields that mean nothing here.
    #[cfg_attr(test, ts(skip))]
    pub ignored: Vec<String>,
}

impl Request {
    pub fn answer(&self, solver: &Solver, budget: &Budget) -> Result<Answer> {
        let answer = Answer::find(&self.game()?, self.notation(), self.wanted(), solver, budget);
        Ok(Answer { ignored: self.ignored.clone(), ..answer })
    }

    pub fn wanted(&self) -> Wanted {
        Wanted { values: self.values, fresh: self.fresh, any: self.any }
    }

    pub fn notation(&self) -> Notation {
        // Every answer has a shape, however its board was given.
        let by_shape = self.shape.is_some() && !self.is_answer;
        if by_shape || self.rows.is_some() { Notation::Rows } else { Notation::Numbers }
    }

    pub fn game(&self) -> Result<Game> {
        let game = Game::at(self.start()?).with_moves(&self.moves)?;
        // Moves may have been added to the answer, so its rows need not be the last position.
        let is_reached = |rows: &Vec<u32>| {
            game.position().rows() == *rows || game.positions().any(|at| at.rows() == *rows)
        };
        if !self.rows_reached.as_ref().is_none_or(is_reached) {
            return Err(bad(
                "The moves do not lead from start_rows to rows. Leave one of those out.",
            ));
        }
        Ok(game)
    }

    /// The position before the moves.
    pub fn start(&self) -> Result<Position> {
        let board = self.board()?;
        let Some(rows) = &self.rows else {
            return Ok(Position::start(&board));
        };
        Position::from_rows(&board, rows).map_err(|_| bad(fault_in_rows(&board, rows)))
    }

    fn board(&self) -> Result<Board> {
        let rule = game::rule(self.mirrored);
        let described = match (&self.numbers, &self.shape, &self.rows) {
            (Some(_), _, Some(_)) => {
                return Err(bad("A list of numbers has no rows. Give one or the other."));
            }
            (Some(numbers), ..) => Some(typed::chosen_items(numbers, self.mirrored)?),
            // The answer for N = 1 has a shape with no axes.
            (None, Some(shape), _) if shape.is_empty() && self.n.is_some() => None,
            (None, Some(shape), _) => Some(Board::from_shape(shape)?.with_rule(rule)?),
            (None, None, Some(rows)) if self.n.is_none() => {
                Some(chomp_board(rows)?.with_rule(rule)?)
            }
            (None, None, _) => None,
        };
        // An answer has `n` beside the other fields, even where it is too large to be a board.
        let is_news = |n: &&str| {
            described.as_ref().is_none_or(|board| words::decimal_whole(board.number()) != *n)
        };
        let n = self.n.as_deref().filter(is_news);
        let named = n.map(typed::number).transpose()?;
        let has_shape =
            |board: &Board| self.shape.as_ref().is_none_or(|shape| shape == board.shape());
        let board = match (described, named) {
            (None, None) => return Err(no_board(&self.ignored)),
            (Some(board), None) => Some(board),
            (Some(board), Some(n)) if *board.number() == n => Some(board),
            (Some(board), _) if board.is_chosen() => None,
            (_, Some(n)) => Some(Board::new(n)?.with_rule(rule)?),
        };
        let disagree =
            || bad("The fields describe different boards. Give one of n, shape, rows and numbers.");
        board.filter(has_shape).ok_or_else(disagree)
    }
}

fn chomp_board(rows: &[u32]) -> Result<Board> {
    let longest = rows
        .iter()
        .copied()
        .max()
        .ok_or_else(|| bad("There are no rows. Give their lengths, as in 9,6,2."))?;
    Ok(Board::from_shape(&[rows.len().try_into().unwrap_or(u32::MAX), longest.max(1)])?)
}

fn no_board(ignored: &[String]) -> Error {
    let unknown = ignored.first().map(|name| format!(" {} is not a field.", words::quoted(name)));
    bad(format!(
        "The request names no board: give n, shape, rows or numbers.{}",
        unknown.unwrap_or_default()
    ))
}

/// Says why the engine refused these rows.
fn fault_in_rows(board: &Board, rows: &[u32]) -> String {
    let full = Position::start(board).rows();
    let (count, longest) = (full.len(), full[0]);
    if rows.len() != count {
        let needed = words::counted(count as u64, "row");
        return format!(
            "This shape has {needed}, not {}: one along its last axis for each cell of the others. Keep the zeros.",
            rows.len()
        );
    }
    if let Some(row) = rows.iter().position(|&length| length > longest) {
        return format!(
            "Row {} is {} long, but the shape's last axis is {longest}.",
            row + 1,
            rows[row]
        );
    }
    let mut step = count;
    for &length in &board.shape()[..board.shape().len().saturating_sub(1)] {
        step /= length as usize;
        let rises = |&row: &usize| {
            !(row / step).is_multiple_of(length as usize) && rows[row] > rows[row - step]
        };
        if let Some(row) = (0..count).find(rises) {
            return format!(
                "Row {} is longer than row {}, and no move can leave that. Start with the row that holds 1, which is the longest.",
                row + 1,
                row + 1 - step
            );
        }
    }
    "The first row holds 1, so it is at least 1 long.".into()
}

fn bad(message: impl Into<String>) -> Error {
    Error::new(Code::BadRequest, message)
}
