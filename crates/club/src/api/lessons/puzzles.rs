//! Puzzles: the shelves of them, their names, and one being solved.

use serde::{Deserialize, Serialize};

use crate::lessons::puzzles::attempt::Attempt;
use crate::lessons::puzzles::{Grade, Puzzle};
use crate::{Code, Error, Result, game, say, typed, words};

/// The numbers that the club hour sets, and one with two answers.
const WHOLE_BOARDS: [u64; 5] = [36, 72, 225, 360, 720];
const PUZZLES_IN_A_SET: u32 = 12;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SolvedPuzzles {
    /// Puzzles' ids. Those that are on no shelf get one of their own.
    pub solved: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleSet {
    /// As a link carries it.
    id: &'static str,
    pub name: String,
    /// Each puzzle's id and short label.
    pub puzzles: Vec<(String, String)>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Try {
    /// `GRADE/SEED`, or a board as typed.
    pub puzzle: String,
    /// The solver's own moves so far. Those from the first that does not win are dropped.
    pub moves: Vec<String>,
    pub mirrored: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleState {
    pub id: String,
    title: String,
    /// The board, and how hard it is.
    pub about: String,
    pub n: String,
    /// Every move from the untouched board: those that set the puzzle, then both sides'.
    pub line: Vec<String>,
    /// How many of them set the puzzle.
    set_by: usize,
    /// The solver's moves that were accepted.
    pub moves: Vec<String>,
    pub solved: bool,
    pub message: String,
    /// After a wrong move: how it would be beaten. To be shown only on request.
    pub why_not: Option<String>,
    /// Each tells more than the one before. To be shown only on request.
    pub hints: Vec<String>,
    next: String,
}

fn id(grade: Grade, seed: u32) -> String {
    format!("{}/{seed}", grade.key())
}

pub fn sets(request: SolvedPuzzles) -> Result<Vec<PuzzleSet>> {
    let graded = Grade::ALL.map(|grade| PuzzleSet {
        id: grade.key(),
        name: grade.name(),
        puzzles: (1..=PUZZLES_IN_A_SET).map(|seed| (id(grade, seed), seed.to_string())).collect(),
    });
    let puzzles = WHOLE_BOARDS.iter().map(|n| (n.to_string(), n.to_string())).collect();
    let mut sets = Vec::from_iter(graded);
    sets.push(PuzzleSet { id: "whole", name: say!("puzzles-whole"), puzzles });

    let is_shelved = |id: &String| sets.iter().flat_map(|set| &set.puzzles).any(|p| p.0 == *id);
    let others = request.solved.into_iter().filter(|id| !is_shelved(id));
    let mut puzzles: Vec<_> = others.map(|id| (id.clone(), label(&id))).collect();
    puzzles.sort_by_key(|(id, _)| (id.len(), id.clone()));
    if !puzzles.is_empty() {
        sets.push(PuzzleSet { id: "own", name: say!("puzzles-own"), puzzles });
    }
    Ok(sets)
}

/// Saved ids are in their link form already, so they need not be parsed to be named.
fn label(id: &str) -> String {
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

/// A puzzle with its id, its title and the id of the one to try next.
fn find(name: &str, mirrored: bool) -> Result<(Puzzle, [String; 3])> {
    if let Some((grade, seed)) = graded(name) {
        let harder = Grade::ALL.get(grade as usize + 1).filter(|_| seed == PUZZLES_IN_A_SET);
        let next = harder.map_or_else(|| id(grade, seed.wrapping_add(1)), |&harder| id(harder, 1));
        let puzzle = Puzzle::generate(grade, seed.into(), game::rule(mirrored));
        return Ok((puzzle, [id(grade, seed), label(name), next]));
    }
    if name.contains('/') {
        let message = say!("puzzle-unknown", name = words::clipped(name, 30));
        return Err(Error::new(Code::BadRequest, message));
    }
    let board = typed::any_board(name, mirrored)?;
    let n = board.number();
    if board.divisor_count() == 1 {
        return Err(Error::new(Code::BadNumber, say!("puzzle-on-one")));
    }
    let puzzle = Puzzle::opening(&board)
        .ok_or_else(|| Error::new(Code::TooLarge, say!("puzzle-too-big")))?;
    let larger = WHOLE_BOARDS.into_iter().find(|&next| *n.value() < next.into());
    let next = larger.map_or_else(|| id(Grade::Fiendish, 1), |next| next.to_string());
    Ok((
        puzzle,
        [typed::board_form(&board), say!("puzzle-title", board = typed::board_name(&board)), next],
    ))
}

pub fn play(request: Try) -> Result<PuzzleState> {
    let (puzzle, [id, title, next]) = find(&request.puzzle, request.mirrored)?;
    let board = puzzle.position.board();
    let Attempt { game, moves, message, why_not, hints } = Attempt::new(&puzzle, &request.moves)?;
    let odds = difficulty(puzzle.odds);
    let about = if board.is_chosen() {
        odds
    } else {
        format!("N = {}. {odds}", words::whole(board.number()))
    };
    Ok(PuzzleState {
        id,
        title,
        about,
        n: typed::board_form(board),
        line: words::decimals(board, game.moves()),
        set_by: puzzle.moves.len(),
        moves: words::decimals(board, &moves),
        solved: game.position().is_over(),
        message,
        why_not,
        hints,
        next,
    })
}

fn difficulty(odds: f64) -> String {
    if odds > 1e9 {
        return say!("puzzle-long-odds");
    }
    say!("puzzle-odds", odds = odds.round() as u64)
}
