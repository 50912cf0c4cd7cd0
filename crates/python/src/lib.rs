//! `divisor_nim._native`. Requests and answers cross as the JSON of `docs/api.md`, and
//! `python/divisor_nim` gives them Python's types.

mod limits;
mod listing;
mod shared;
mod table;

use std::path::PathBuf;
use std::sync::LazyLock;

use club::answer::Answer;
use club::cost::Plans;
use club::game::Game;
use club::pattern::FixedRows;
use club::print::{Drawing, Format, Verdict, View};
use club::request::Request;
use club::{typed, words};
use divisor_nim_engine::{Board, Budget, Position, Solver, Unknown};
use limits::Limits;
use machine::Folder;
use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;
use serde_json::json;

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{atlas, divisors, draw, estimate, pattern, solve};
    #[pymodule_export]
    use super::{limits::Limits, listing::Listing, shared::Shared, table::Table};

    #[pymodule_export]
    #[allow(non_upper_case_globals, reason = "Python's name")]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}

pyo3::import_exception!(divisor_nim, Undecided);

/// An answer as JSON, and why it is not whole, if it is not.
type Row = (String, Option<String>);

#[pyfunction]
fn solve(py: Python, request: &str, limits: Limits, checkpoint: Option<PathBuf>) -> PyResult<Row> {
    // Calls share their tables, so a loop over the positions of one board solves it once.
    static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::new);
    let request = read(request)?;
    let folder = open_folder(checkpoint)?;
    let answer = limits.run_saving(py, folder.as_ref(), |budget| {
        // In a hunt for any win, single moves may take all the time that was given.
        let hunting = (request.any && limits.has_time()).then_some(u64::MAX);
        request.answer(&SOLVER, &hunting.into_iter().fold(budget.clone(), Budget::partial_work))
    })?;
    row(&answer.map_err(refusal)?, folder.as_ref())
}

#[pyfunction]
fn estimate(
    py: Python,
    request: &str,
    limits: Limits,
    checkpoint: Option<PathBuf>,
) -> PyResult<String> {
    let (request, folder) = (read(request)?, checkpoint.as_deref().map(Folder::at));
    let (game, wanted) = (request.game().map_err(refusal)?, request.wanted());
    let plans = limits
        .run_saving(py, folder.as_ref(), |budget| Plans::new(game.position(), wanted, budget))?;
    let plans =
        plans.map_err(|unknown| undecided(unknown, game.board().shape(), folder.as_ref()))?;
    Ok(plans.to_json().to_string())
}

#[pyfunction]
fn pattern(py: Python, shape: Option<&str>, rows: &str, limits: Limits) -> PyResult<String> {
    let fixed = FixedRows::new(shape, rows).map_err(refusal)?;
    let pattern = limits.run(py, |budget| fixed.pattern(budget))?;
    let failed = pattern.unknown.map(|unknown| undecided(unknown, &[], None));
    failed.map_or_else(|| Ok(json!(pattern).to_string()), Err)
}

#[pyfunction]
fn divisors(py: Python, n: &str) -> PyResult<Vec<String>> {
    let list = || {
        let board = typed::board(n, false)?;
        club::limits::check_listable(&board)?;
        Ok(words::decimals(&board, board.divisors()))
    };
    py.detach(list).map_err(refusal)
}

#[pyfunction]
fn atlas() -> String {
    let entries = divisor_nim_engine::atlas::entries().iter().map(|entry| {
        let board = Board::from_shape(entry.shape()).expect("the atlas holds only boards");
        let moves = entry.winning_exponents().iter().filter_map(|at| board.divisor_at(at));
        json!({
            "n": board.number().to_string(),
            "shape": entry.shape(),
            "winning_moves": words::decimals(&board, &moves.collect::<Vec<_>>()),
            "winning_exponents": entry.winning_exponents(),
            "positions": entry.positions(),
            "losing_positions": entry.losing_positions(),
            "confirmed_by": entry.confirmed_by(),
        })
    });
    serde_json::Value::from_iter(entries).to_string()
}

/// The requested position as SVG, or else the one on its board with only these numbers `left`.
/// It shows whether the player to move `wins`, and the `winning` moves, given by their exponents.
#[pyfunction]
fn draw(
    request: &str,
    left: Option<Vec<String>>,
    wins: bool,
    winning: Vec<Vec<u32>>,
) -> PyResult<String> {
    let request = read(request)?;
    let picture = || {
        let mut game = request.game()?;
        if let Some(left) = left {
            let board = game.board();
            let left = left.iter().map(|text| typed::divisor(text, board));
            game =
                Game::at(Position::from_divisors(board, left.collect::<club::Result<Vec<_>>>()?)?);
        }
        let puzzle = game.moves().is_empty();
        let moves: Vec<_> = winning.iter().filter_map(|at| game.board().divisor_at(at)).collect();
        let verdict = Verdict { wins, winning_moves: &moves };
        Drawing { game: &game, view: View::Grid, puzzle }.solved_file(verdict, Format::Svg)
    };
    Ok(String::from_utf8(picture().map_err(refusal)?)?)
}

fn read(request: &str) -> PyResult<Request> {
    let request: Request = serde_json::from_str(request).map_err(|error| refusal(error.into()))?;
    // A person who types [4] may mean 4, but in Python a list is always exponents.
    if request.moves.iter().any(|text| text.starts_with('[') && !text.contains(',')) {
        let axes = request.start().map_err(refusal)?.board().shape().len();
        if axes != 1 {
            return Err(PyValueError::new_err(format!(
                "A move on this board has {axes} exponents."
            )));
        }
    }
    Ok(request)
}

fn refusal(error: club::Error) -> PyErr {
    PyValueError::new_err(error.message().to_owned())
}

fn open_folder(path: Option<PathBuf>) -> PyResult<Option<Folder>> {
    path.as_deref().map(Folder::open).transpose().map_err(PyOSError::new_err)
}

/// A fault in the checkpoint is an `OSError`.
fn undecided(unknown: Unknown, shape: &[u32], folder: Option<&Folder>) -> PyErr {
    let fault = folder.and_then(|folder| folder.failure(&[unknown]));
    fault.map_or_else(|| Undecided::new_err((why(unknown), shape.to_vec())), PyOSError::new_err)
}

fn row(answer: &Answer, folder: Option<&Folder>) -> PyResult<Row> {
    if let Some(fault) = folder.and_then(|folder| folder.failure(&answer.unknowns)) {
        return Err(PyOSError::new_err(fault));
    }
    // Advice on the greatest obstacle is enough for the others.
    let greatest = answer.unknowns.iter().copied().max_by_key(|unknown| match *unknown {
        Unknown::Cancelled => 0,
        Unknown::Memory { needed } | Unknown::Unsized { memory: needed, .. } => needed,
        Unknown::NoEstimate { .. } => u64::MAX - 1,
        _ => u64::MAX,
    });
    Ok((json!(answer).to_string(), greatest.map(why)))
}

/// Python's calls set no limit on work, and Ctrl-C has an exception of its own.
fn why(unknown: Unknown) -> String {
    match unknown {
        Unknown::Cancelled => "The time ran out. Raise `time`, or leave it out.".into(),
        Unknown::Memory { needed } => {
            let size = machine::size(needed, f64::ceil);
            format!("It needs more memory. Try memory=\"{size}\", if the machine has that much.")
        }
        Unknown::Unsized { .. } | Unknown::NoEstimate { .. } => {
            "It needs more memory, and how much is not known. Raise `memory`, or leave it out."
                .into()
        }
        Unknown::Disk { needed } => {
            let size = machine::size(needed, f64::ceil);
            format!("The checkpoint needs about {size} of disk. Use a folder on a larger disk.")
        }
        _ => format!("No limit would help: {unknown}."),
    }
}
