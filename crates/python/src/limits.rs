//! What a call may spend, and running it so that Python goes on meanwhile.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{panic, thread};

use divisor_nim_engine::Budget;
use machine::{Folder, Memory};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;

/// How often Python gets to notice Ctrl-C.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);
/// As much as the main thread of the program has.
const STACK_BYTES: usize = 8 << 20;

#[pyclass(frozen, from_py_object)]
#[derive(Clone)]
pub struct Limits {
    memory: u64,
    threads: usize,
    time: Option<Duration>,
}

#[pymethods]
impl Limits {
    #[new]
    pub fn new(threads: Option<i64>, memory: Option<&str>, time: Option<f64>) -> PyResult<Self> {
        let (machine, cores) = machine_lately();
        let memory = memory.map(machine::parse_size).transpose();
        let memory = memory.map_err(|advice| PyValueError::new_err(format!("memory: {advice}")))?;
        let threads = match threads {
            None => cores,
            Some(count @ 1..) => count.min(4 * cores as i64) as usize,
            Some(_) => return Err(PyValueError::new_err("threads: give a number above 0")),
        };
        if time.is_some_and(|seconds| seconds.is_nan() || seconds <= 0.0) {
            return Err(PyValueError::new_err("time: give a number of seconds above 0"));
        }
        let time = time.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let threads = threads.min(machine.most_threads);
        Ok(Self { memory: machine.allowed(memory), threads, time })
    }
}

impl Limits {
    /// Runs `job` without the GIL, on another thread, while this one watches for Ctrl-C.
    pub fn run<T: Send>(&self, py: Python, job: impl FnOnce(&Budget) -> T + Send) -> PyResult<T> {
        let stop = Arc::new(AtomicBool::new(false));
        let budget = self.budget(Arc::clone(&stop));
        let started = Instant::now();
        py.detach(|| {
            thread::scope(|scope| {
                let (running, ended) = mpsc::channel::<()>();
                let worker = thread::Builder::new().stack_size(STACK_BYTES);
                let worker = worker.spawn_scoped(scope, move || {
                    let _running = running;
                    job(&budget)
                })?;
                let mut signal = Ok(());
                while ended.recv_timeout(SIGNAL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    signal = signal.and_then(|()| check_signals());
                    let is_late = self.time.is_some_and(|time| started.elapsed() > time);
                    stop.store(is_late || signal.is_err(), Ordering::Relaxed);
                }
                let result = worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
                signal.map(|()| result)
            })
        })
    }

    pub fn has_time(&self) -> bool {
        self.time.is_some()
    }

    /// As [`run`](Self::run), with a checkpoint if there is a folder for one.
    pub fn run_saving<T: Send>(
        &self,
        py: Python,
        folder: Option<&Folder>,
        job: impl FnOnce(&Budget) -> T + Send,
    ) -> PyResult<T> {
        self.run(py, |budget| job(&folder.map_or_else(|| budget.clone(), |it| it.add_to(budget))))
    }

    fn budget(&self, stop: Arc<AtomicBool>) -> Budget {
        Budget::new().memory(self.memory).threads(self.threads).on_progress(move |_| {
            if stop.load(Ordering::Relaxed) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })
    }
}

/// An error here stops the job. A daemon thread may still be solving when Python shuts down.
fn check_signals() -> PyResult<()> {
    Python::try_attach(|py| py.check_signals())
        .unwrap_or_else(|| Err(PyRuntimeError::new_err("Python is shutting down.")))
}

/// The memory and cores of the last second. Asking takes longer than solving a small position.
fn machine_lately() -> (Memory, usize) {
    static LAST: Mutex<Option<(Instant, (Memory, usize))>> = Mutex::new(None);
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    last.take_if(|(read, _)| read.elapsed() > Duration::from_secs(1));
    last.get_or_insert_with(|| (Instant::now(), (Memory::read(), machine::cores()))).1
}
