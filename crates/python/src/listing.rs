//! The positions that can arise from one, a batch at a time.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use club::answer::Notation;
use club::words;
use divisor_nim_engine::{Listed, Outcome};
use pyo3::prelude::*;

use crate::limits::Limits;
use crate::{read, refusal, undecided};

/// A batch ends after this long, or once it holds this many numbers.
const BATCH_TIME: Duration = Duration::from_millis(20);
const BATCH_NUMBERS: usize = 1 << 16;

/// Whether it is lost; its rows, or else 1 or 0 for each number; its nim-value and moves left.
type Line = (bool, Vec<u32>, Option<u32>, Option<u32>);

#[pyclass(frozen)]
pub struct Listing {
    /// The numbers on the board, unless it was given by its shape or rows.
    #[pyo3(get)]
    numbers: Option<Vec<String>>,
    #[pyo3(get)]
    shape: Vec<u32>,
    rest: Mutex<Box<dyn Iterator<Item = Listed> + Send>>,
}

#[pymethods]
impl Listing {
    #[new]
    fn new(py: Python, request: &str, losing: bool, limits: Limits) -> PyResult<Self> {
        let request = read(request)?;
        let (game, notation) = (request.game().map_err(refusal)?, request.notation());
        let board = game.board();
        let by_numbers = notation == Notation::Numbers || board.is_chosen();
        if by_numbers {
            club::limits::check_listable(board).map_err(refusal)?;
        }
        let wanted = divisor_nim_engine::Listing::default().losing(losing).values(request.values);
        let rest = limits
            .run(py, |budget| club::positions::list(game.position(), notation, wanted, budget))?
            .map_err(|unknown| undecided(unknown, board.shape(), None))?;
        Ok(Self {
            numbers: by_numbers.then(|| words::decimals(board, board.divisors())),
            shape: board.shape().to_vec(),
            rest: Mutex::new(Box::new(rest)),
        })
    }

    /// The next few positions, or none at the end.
    fn batch(&self, py: Python) -> Vec<Line> {
        py.detach(|| {
            let (started, mut lines, mut size) = (Instant::now(), Vec::new(), 0);
            for listed in &mut *self.rest.lock().unwrap_or_else(PoisonError::into_inner) {
                let line = self.line(&listed);
                size += line.1.len();
                lines.push(line);
                if size > BATCH_NUMBERS || started.elapsed() > BATCH_TIME {
                    break;
                }
            }
            lines
        })
    }
}

impl Listing {
    fn line(&self, listed: &Listed) -> Line {
        let cells = match self.numbers {
            Some(_) => listed.left().map(u32::from).collect(),
            None => listed.rows().collect(),
        };
        let values = listed.values().map(|values| (values.nim_value(), values.moves_left()));
        let (nim_value, moves_left) = values.unzip();
        (listed.outcome() == Outcome::Loss, cells, nim_value, moves_left)
    }
}
