//! Sharing a sweep among threads.
//!
//! A sweep's outermost loop is split into *legs*. Each leg needs the running sets that the one
//! before it leaves, but only a part of them at a time. So a thread takes the next leg, and hands
//! each part on as it finishes with it: every leg trails one part behind the one before.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};

use super::threads;
use crate::Unknown;

/// One leg's link to its neighbours.
pub struct Baton<P> {
    from: Receiver<P>,
    to: Sender<P>,
}

impl<P> Baton<P> {
    /// Waits for the next part. There is none once the leg before has ended, or was stopped.
    pub fn receive(&self) -> Option<P> {
        self.from.recv().ok()
    }

    pub fn hand_on(&self, part: P) {
        // The leg after may have stopped, and says so itself.
        let _ = self.to.send(part);
    }
}

/// Makes the batons of successive legs. The first receives nothing.
pub struct Batons<P> {
    next: Receiver<P>,
}

impl<P> Batons<P> {
    pub fn new() -> Self {
        Self { next: mpsc::channel().1 }
    }

    pub fn issue(&mut self) -> Baton<P> {
        let (to, next) = mpsc::channel();
        Baton { from: std::mem::replace(&mut self.next, next), to }
    }
}

/// Runs every leg, and returns the state of each thread that took part.
pub fn run<L, P: Send, S: Send>(
    legs: impl Iterator<Item = L> + Send,
    thread_count: usize,
    new_state: impl Fn() -> S + Sync,
    run_leg: impl Fn(&mut S, L, Baton<P>) -> Result<(), Unknown> + Sync,
) -> Result<Vec<S>, Unknown> {
    let mut batons = Batons::new();
    let legs = Mutex::new(legs.map(move |leg| (leg, batons.issue())));
    threads::run(thread_count, || {
        let mut state = new_state();
        while let Some((leg, baton)) = threads::take_next(&legs) {
            run_leg(&mut state, leg, baton)?;
        }
        Ok(state)
    })
}
