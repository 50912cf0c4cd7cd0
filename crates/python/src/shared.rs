//! One solve as tasks in a shared folder. `python/divisor_nim/_shared.py` hands them to Dask.

use std::path::PathBuf;

use club::answer::Answer;
use club::game::Game;
use club::request::Request;
use divisor_nim_engine::{Budget, SharedSolve, Solver, Unknown};
use machine::Folder;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

use crate::limits::Limits;
use crate::{Row, read, refusal, row, undecided};

#[pyclass]
pub struct Shared {
    request: Request,
    game: Game,
    folder: Folder,
    limits: Limits,
    solve: Option<SharedSolve>,
}

#[pymethods]
impl Shared {
    /// The process that `leads` plans the solve, and keeps other solves out. Workers join it.
    #[new]
    fn new(
        py: Python,
        request: &str,
        path: PathBuf,
        limits: Limits,
        leads: bool,
    ) -> PyResult<Self> {
        let request = read(request)?;
        let game = request.game().map_err(refusal)?;
        let folder = if leads { Folder::open(&path) } else { Ok(Folder::at(&path)) };
        let folder = folder.map_err(PyOSError::new_err)?;
        if !leads && !folder.is_begun() {
            return Err(PyOSError::new_err(format!(
                "A worker finds no solve in {}. Every worker must see the same folder at that path.",
                path.display()
            )));
        }
        let solve = limits.run(py, |budget| {
            // Only the leader asks whether the disk has room, since the others are filling it.
            let budget = folder.add_to(budget);
            Solver::share(game.position(), &if leads { budget } else { budget.disk(u64::MAX) })
        })?;
        let solve = solve.map_err(|why| undecided(why, game.board().shape(), Some(&folder)))?;
        Ok(Self { request, game, folder, limits, solve: Some(solve) })
    }

    /// For each task: the tasks that it needs, and its estimated seconds and bytes of strips.
    fn tasks(&self) -> Vec<(Vec<usize>, f64, u64)> {
        let tasks = self.solve.iter().flat_map(SharedSolve::tasks);
        let cost = |task: &divisor_nim_engine::Task| {
            (
                task.needs().to_vec(),
                club::cost::seconds(task.estimate().work()),
                task.estimate().disk(),
            )
        };
        tasks.map(cost).collect()
    }

    fn remaining(&self, py: Python) -> PyResult<Vec<usize>> {
        self.call(py, |solve, _| solve.remaining())
    }

    fn run(&self, py: Python, task: usize) -> PyResult<()> {
        self.call(py, |solve, budget| solve.run(task, budget))
    }

    fn discard(&self, py: Python, task: usize) -> PyResult<()> {
        self.call(py, |solve, _| solve.discard(task))
    }

    fn answer(&self, py: Python) -> PyResult<Row> {
        let solution = self.call(py, SharedSolve::solution)?;
        row(&Answer::of(&self.game, self.request.notation(), solution), None)
    }

    /// Lets go of the folder, which an exception's traceback could hold on to.
    fn close(&mut self) {
        (self.solve, self.folder) = (None, Folder::at(&PathBuf::new()));
    }
}

impl Shared {
    fn call<T: Send>(
        &self,
        py: Python,
        job: impl FnOnce(&SharedSolve, &Budget) -> Result<T, Unknown> + Send,
    ) -> PyResult<T> {
        let solve =
            self.solve.as_ref().ok_or_else(|| PyOSError::new_err("The solve is closed."))?;
        let done = self.limits.run(py, |budget| job(solve, budget))?;
        done.map_err(|why| undecided(why, self.game.board().shape(), Some(&self.folder)))
    }
}
