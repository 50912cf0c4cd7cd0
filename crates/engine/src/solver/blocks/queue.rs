//! Sharing the blocks among threads.
//!
//! A block's strips are sieved in order, by one thread at a time. Its next strip needs only some
//! first rows of earlier blocks, so a block can trail behind those it depends on. A thread that
//! cannot go on parks its block and takes another. The lowest unfinished block can always go on.

use std::ops::Range;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use crate::Unknown;

pub enum Job<T> {
    Open(usize),
    Resume(T),
}

pub struct Queue<T> {
    /// One past the last block. Those before the first count as finished.
    blocks: usize,
    most_open: usize,
    state: Mutex<State<T>>,
    changed: Condvar,
}

struct State<T> {
    /// Blocks that are begun and wait for a thread, lowest first.
    parked: Vec<(usize, T)>,
    opened: usize,
    finished: usize,
    waiting_threads: usize,
    failure: Option<Unknown>,
}

impl<T> Queue<T> {
    pub fn new(blocks: Range<usize>, most_open: usize) -> Self {
        let (parked, opened, finished) = (Vec::new(), blocks.start, blocks.start);
        let state = State { parked, opened, finished, waiting_threads: 0, failure: None };
        Self { blocks: blocks.end, most_open, state: Mutex::new(state), changed: Condvar::new() }
    }

    /// Waits for something to do. There is nothing once all blocks are finished, or one failed.
    pub fn next(&self, is_ready: impl Fn(&T) -> bool) -> Option<Job<T>> {
        let mut state = self.lock();
        while state.failure.is_none() && state.finished < self.blocks {
            if let Some(place) = state.parked.iter().position(|parked| is_ready(&parked.1)) {
                return Some(Job::Resume(state.parked.remove(place).1));
            }
            if state.opened < self.blocks.min(state.finished + self.most_open) {
                state.opened += 1;
                return Some(Job::Open(state.opened - 1));
            }
            state.waiting_threads += 1;
            state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
            state.waiting_threads -= 1;
        }
        None
    }

    pub fn park(&self, block: usize, begun: T) {
        self.change(|state| {
            let place = state.parked.partition_point(|parked| parked.0 < block);
            state.parked.insert(place, (block, begun));
        });
    }

    /// Wakes the waiting threads, since a parked block may be ready now.
    pub fn strip_done(&self) {
        self.change(|_| {});
    }

    pub fn block_done(&self) {
        self.change(|state| state.finished += 1);
    }

    pub fn fail(&self, why: Unknown) {
        self.change(|state| state.failure = state.failure.or(Some(why)));
    }

    pub fn failure(&self) -> Option<Unknown> {
        self.lock().failure
    }

    fn change(&self, change: impl FnOnce(&mut State<T>)) {
        let mut state = self.lock();
        change(&mut state);
        if state.waiting_threads > 0 {
            self.changed.notify_all();
        }
    }

    fn lock(&self) -> MutexGuard<'_, State<T>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
