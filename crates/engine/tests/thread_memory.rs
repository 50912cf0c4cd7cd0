//! The methods stay within the memory that they ask for, on any number of threads.
//! This file has one test, since it counts every allocation of the process.

use divisor_nim_engine::{Board, Budget, Listing, Position, Solver, Unknown};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

#[derive(Clone, Copy, Debug)]
enum Job {
    Solve,
    List,
    Values,
}

fn run(job: Job, start: &Position, budget: &Budget) -> Result<(), Unknown> {
    let solver = Solver::with_cache(0);
    match job {
        Job::Solve => solver.solve_fresh(start, budget).map(drop),
        Job::List => Solver::positions(start, Listing::default().losing(true), budget)
            .map(|all| all.for_each(drop)),
        Job::Values => solver.values(start, budget).map(drop),
    }
}

#[test]
fn the_memory_that_is_asked_for_covers_the_peak() {
    for (job, shape) in [
        (Job::Solve, &[3, 3000][..]),
        (Job::Solve, &[4, 250]),
        (Job::Solve, &[7, 40]),
        (Job::Solve, &[10, 28]),
        (Job::List, &[7, 40]),
        (Job::Values, &[3, 250]),
        (Job::Values, &[11, 12]),
        (Job::Values, &[4, 4, 5]),
    ] {
        let start = Position::start(&Board::from_shape(shape).unwrap());
        let Err(Unknown::Memory { needed }) = run(job, &start, &Budget::new().memory(4 << 20))
        else {
            panic!("{job:?} of {shape:?} is not refused for its memory");
        };
        // With more room, more threads fit.
        for (threads, bytes) in [(1, needed), (3, needed + needed / 4)] {
            let budget = Budget::new().memory(bytes).threads(threads);
            HEAP.reset_peak_usage();
            run(job, &start, &budget).unwrap();
            let peak = HEAP.peak_usage() as u64;
            assert!(peak <= bytes, "{job:?} of {shape:?} took {peak} of {bytes} on {threads}");
        }
    }
}
