//! What puzzles are called, in links, in saved data and on the screen.

use serde::Deserialize;

use super::{Grade, Puzzle};
use crate::{Code, Error, Result, game, say, typed, words};

/// The numbers that the club hour sets, and one with two answers.
pub(super) const WHOLE_BOARDS: [u64; 5] = [36, 72, 225, 360, 720];
pub(super) const PUZZLES_ON_A_SHELF: u32 = 12;

pub(super) struct Named {
    pub puzzle: Puzzle,
    /// `GRADE/SEED`, or a board in its link's form.
    pub id: String,
    pub title: String,
    /// The id of the one to try next.
    pub next: String,
}

pub(super) fn id(grade: Grade, seed: u32) -> String {
    format!("{}/{seed}", grade.key())
}

/// The name of a puzzle in saved data.
pub(super) fn task(id: &str) -> String {
    format!("puzzle/{id}")
}

/// Saved ids are in their link form already, so they need not be parsed to be named.
pub(super) fn label(id: &str) -> String {
    match graded(id) {
        Some((grade, seed)) => say!("puzzle-graded", grade = grade.name(), seed = seed.to_string()),
        None => words::clipped(&id.replace("..", "–"), 24),
    }
}

fn graded(id: &str) -> Option<(Grade, u32)> {
    let (grade, seed) = id.split_once('/')?;
    let grade = Grade::ALL.into_iter().find(|each| each.key().eq_ignore_ascii_case(grade));
    grade.zip(seed.parse().ok())
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TypedPuzzle {
    text: String,
    mirrored: bool,
}

/// The id of a puzzle that was typed.
pub fn find(typed: TypedPuzzle) -> Result<String> {
    Ok(Named::find(&typed.text, typed.mirrored)?.id)
}

impl Named {
    /// `name` is `GRADE/SEED`, or a board as typed.
    pub fn find(name: &str, mirrored: bool) -> Result<Self> {
        if let Some((grade, seed)) = graded(name) {
            let harder = Grade::ALL.get(grade as usize + 1).filter(|_| seed == PUZZLES_ON_A_SHELF);
            let next = harder.map_or_else(|| id(grade, seed.wrapping_add(1)), |&next| id(next, 1));
            let puzzle = Puzzle::generate(grade, seed.into(), game::rule(mirrored));
            return Ok(Self { puzzle, id: id(grade, seed), title: label(name), next });
        }
        if name.contains('/') {
            let message = say!("puzzle-unknown", name = words::clipped(name, 30));
            return Err(Error::new(Code::BadRequest, message));
        }
        let board = typed::any_board(name, mirrored)?;
        if board.divisor_count() == 1 {
            return Err(Error::new(Code::BadNumber, say!("puzzle-on-one")));
        }
        let too_big = || Error::new(Code::TooLarge, say!("puzzle-too-big"));
        let larger = WHOLE_BOARDS.into_iter().find(|&next| *board.number().value() < next.into());
        Ok(Self {
            puzzle: Puzzle::opening(&board).ok_or_else(too_big)?,
            id: typed::board_form(&board),
            title: say!("puzzle-title", board = typed::board_name(&board)),
            next: larger.map_or_else(|| id(Grade::Fiendish, 1), |next| next.to_string()),
        })
    }

    /// The board, and how hard it is.
    pub fn about(&self) -> String {
        let (board, odds) = (self.puzzle.position.board(), self.puzzle.odds);
        let odds = if odds > 1e9 {
            say!("puzzle-long-odds")
        } else {
            say!("puzzle-odds", odds = odds.round() as u64)
        };
        let about = if board.is_chosen() {
            odds
        } else {
            say!("puzzle-about", n = words::whole(board.number()), odds)
        };
        if board.rule() == game::rule(true) { say!("puzzle-mirrored", about) } else { about }
    }
}
