//! A sweep needs no more memory to save its state, or to go on from it, than to run.
//! This file has one test, since it counts every allocation of the process.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use divisor_nim_engine::{Board, Budget, Method, Position, Solution, Solver, Storage, Unknown};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// On disk, so that what is saved is not counted.
struct Folder(PathBuf);

impl Storage for Folder {
    fn write(&self, part: u32, pieces: &mut dyn Iterator<Item = Vec<u8>>) -> io::Result<()> {
        let mut file = File::create(self.0.join(part.to_string()))?;
        for piece in pieces {
            file.write_all(&piece)?;
        }
        Ok(())
    }

    fn size(&self, part: u32) -> io::Result<Option<u64>> {
        Ok(self.0.join(part.to_string()).metadata().ok().map(|found| found.len()))
    }

    fn read(&self, part: u32, offset: u64, bytes: &mut [u8]) -> io::Result<()> {
        let mut file = File::open(self.0.join(part.to_string()))?;
        file.seek(SeekFrom::Start(offset))?;
        file.read_exact(bytes)
    }
}

/// The answer, and the most memory that finding it took.
fn solve(position: &Position, budget: &Budget) -> (Result<Solution, Unknown>, u64) {
    HEAP.reset_peak_usage();
    (Solver::with_cache(0).solve_fresh(position, budget), HEAP.peak_usage() as u64)
}

#[test]
fn a_sweep_is_saved_and_goes_on_within_the_memory_that_it_runs_in() {
    for shape in [&[110, 6][..], &[28, 2, 2, 2]] {
        let start = Position::start(&Board::from_shape(shape).unwrap());
        let (expected, plain_peak) = solve(&start, &Budget::new().threads(2));
        assert_eq!(expected.as_ref().unwrap().method(), Method::Sweep);

        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("checkpoint_memory");
        fs::remove_dir_all(&folder).ok();
        fs::create_dir_all(&folder).unwrap();
        let memory = Solver::estimate(&start).memory() * 3 / 2;
        let budget = Budget::new().threads(2).memory(memory).checkpoint(Folder(folder.clone()));
        let stopping = budget.clone().on_progress(|progress| match progress.fraction() {
            ..0.9 => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        });
        let (stopped, saving_peak) = solve(&start, &stopping);
        assert_eq!(stopped, Err(Unknown::Cancelled), "{shape:?}");
        let saved = folder.join("3").metadata().unwrap().len();
        let (solution, restoring_peak) = solve(&start, &budget);
        assert_eq!(solution, expected);

        let peak = saving_peak.max(restoring_peak);
        assert!(peak < plain_peak + saved / 4, "{shape:?}: {peak} bytes, against {plain_peak}");
    }
}
