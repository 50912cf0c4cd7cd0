//! Running one piece of work on several threads.

use std::sync::{Mutex, PoisonError};
use std::{panic, thread};

use crate::{Budget, Unknown};

/// Starting a thread must be repaid by this much work for it.
const WORK_PER_THREAD: f64 = Budget::WORK_PER_SECOND as f64 / 500.0;

/// What a thread takes for its channels and short lists.
pub const OWN_BYTES: f64 = 32_768.0;

/// How many of the `allowed` threads this much work is worth.
pub fn worth_using(allowed: usize, work: f64) -> usize {
    ((work / WORK_PER_THREAD) as usize).clamp(1, allowed)
}

/// Runs `work` on this thread and on others, up to `count` in all. Where a thread cannot be
/// started, as in a browser, the others do its share.
pub fn run<T: Send>(
    count: usize,
    work: impl Fn() -> Result<T, Unknown> + Sync,
) -> Result<Vec<T>, Unknown> {
    thread::scope(|scope| {
        let others: Vec<_> = (1..count)
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, &work).ok())
            .collect();
        let mut results = vec![work()];
        for other in others {
            results.push(other.join().unwrap_or_else(|panic| panic::resume_unwind(panic)));
        }
        // One thread's failure stops those that wait for it, as if they were cancelled.
        results.sort_by_key(|result| matches!(result, Err(Unknown::Cancelled)));
        results.into_iter().collect()
    })
}

/// The next of the jobs that the threads share.
pub fn take_next<T>(jobs: &Mutex<impl Iterator<Item = T>>) -> Option<T> {
    jobs.lock().unwrap_or_else(PoisonError::into_inner).next()
}
