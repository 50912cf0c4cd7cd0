//! The openings of a range of numbers or a family of shapes, each solved when it is asked for.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use club::answer::{Answer, Notation, Wanted};
use club::game::Game;
use club::table::{self, FamilyTable};
use divisor_nim_engine::{Budget, Number, Solver};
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
        let (wanted, folders) = (Wanted { values, fresh, any: false }, open_folder(checkpoint)?);
        Ok(Self(Mutex::new(Box::new(move |budget| {
            let (budget, mut folder) = (budget.clone().partial_work(0), None);
            let solve = |game: &Game| {
                folder = folders.as_ref().map(|it| it.within(&table::folder_name(game.board())));
                let budget = folder.iter().fold(budget, |budget, folder| folder.add_to(&budget));
                Answer::find(game, Notation::Numbers, wanted, &solver, &budget)
            };
            let number = Number::new(range.next()?).map_err(club::Error::from);
            let answer = number.and_then(|number| table.row(number, solve)).map_err(refusal);
            Some(answer.and_then(|answer| row(&answer, folder.as_ref())))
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
        let folder = open_folder(checkpoint)?;
        let saving = folder.clone().map(|it| Box::new(move |budget: &_| it.add_to(budget)) as _);
        let mut table = table.saving(saving);
        Ok(Self(Mutex::new(Box::new(move |budget| {
            table.next_row(budget).map(|answer| row(&answer, folder.as_ref()))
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
