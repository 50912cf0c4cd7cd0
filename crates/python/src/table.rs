//! The openings of a range of numbers or a family of shapes, each solved when it is asked for.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use club::answer::{Answer, Notation, Wanted};
use club::game::Game;
use club::table::{self, FamilyTable};
use divisor_nim_engine::{Budget, Number, Solver};
use machine::Folders;
use pyo3::prelude::*;

use crate::limits::Limits;
use crate::{Row, open_folder, refusal, row};

type NextRow = dyn FnMut(&Budget) -> Option<PyResult<Row>> + Send;

#[pyclass(frozen)]
pub struct Table(Mutex<Box<NextRow>>);

#[pymethods]
impl Table {
    #[staticmethod]
    fn of_numbers(
        first: &str,
        last: &str,
        values: bool,
        fresh: bool,
        checkpoint: Option<PathBuf>,
    ) -> PyResult<Self> {
        let mut range = table::range(first, last).map_err(refusal)?;
        let (mut table, solver) = (table::Table::default(), Solver::with_cache(0));
        let (wanted, folders) = (Wanted { values, fresh, any: false }, open_folders(checkpoint)?);
        Ok(Self(Mutex::new(Box::new(move |budget| {
            let solve = |game: &Game| {
                let (name, budget) =
                    (table::folder_name(game.board()), budget.clone().partial_work(0));
                let budget = folders.iter().fold(budget, |budget, it| it.add_to(&name, &budget));
                Answer::find(game, Notation::Numbers, wanted, &solver, &budget)
            };
            let number = Number::new(range.next()?).map_err(club::Error::from);
            let answer = number.and_then(|number| table.row(number, solve)).map_err(refusal);
            Some(
                answer
                    .and_then(|answer| row(&answer, folders.as_ref().map(Folders::last).as_ref())),
            )
        }))))
    }

    #[staticmethod]
    fn of_shapes(
        shapes: &str,
        values: bool,
        fresh: bool,
        checkpoint: Option<PathBuf>,
    ) -> PyResult<Self> {
        let table =
            FamilyTable::new(shapes, Wanted { values, fresh, any: false }).map_err(refusal)?;
        let folders = open_folders(checkpoint)?;
        let saving =
            |it: Folders| Box::new(move |name: &_, budget: &_| it.add_to(name, budget)) as _;
        let mut table = table.saving(folders.clone().map(saving));
        Ok(Self(Mutex::new(Box::new(move |budget| {
            let answer = table.next_row(budget)?;
            Some(row(&answer, folders.as_ref().map(Folders::last).as_ref()))
        }))))
    }

    fn next_row(&self, py: Python, limits: Limits) -> PyResult<Option<Row>> {
        let next = |budget: &Budget| self.0.lock().unwrap_or_else(PoisonError::into_inner)(budget);
        limits.run(py, next)?.transpose()
    }

    /// Lets go of the checkpoint's folder, which an exception's traceback could hold on to.
    fn close(&self) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Box::new(|_| None);
    }
}

fn open_folders(path: Option<PathBuf>) -> PyResult<Option<Folders>> {
    Ok(open_folder(path)?.map(Folders::new))
}
