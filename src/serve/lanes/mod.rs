//! Runs API calls in three lanes, so that a hard solve holds up nobody else.
//!
//! ```text
//! instant calls ─► instant lane
//! long calls ────► trial lane ── stopped after 50 ms ──► queue ─► hard lane
//! ```
//!
//! Most long calls, such as the computer's move on 36, finish in their trial. Equal long calls
//! share one run, which is cancelled when the last of their clients leaves.

#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::{Duration, Instant};

use club::api::Reply;
use divisor_nim_engine::{Budget, Solver};
use tokio::sync::{Semaphore, watch};

use crate::resources;

const INSTANT_PLACES: usize = 4;
const TRIAL_PLACES: usize = 4;
const TRIAL: Duration = Duration::from_millis(50);
/// On a busy machine time passes with no work done, so a trial must also have made this much
/// effort. Starting a solve counts 1, and each of its later reports of progress counts more.
const TRIAL_EFFORT: u32 = 300;
const REPORT_EFFORT: u32 = 20;
/// Hard calls that may be running or waiting. The next is told to try again.
const HARD_CALLS: usize = 32;
const SOLVE_MEMORY: u64 = 512 << 20;
const SOLVE_WORK: u64 = 30 * Budget::WORK_PER_SECOND;
/// A call can make many solves, so the whole of it has a limit too.
const HARD_TIME: Duration = Duration::from_secs(120);
const KEPT_TABLES: u64 = 256 << 20;

type Api = dyn Fn(&str, &str, &Solver, &Budget) -> Reply + Send + Sync;
type Outcome = Result<Arc<Reply>, Failure>;
/// Held by every client of a run. When the last lets go, the run sees its channel close.
type Ticket = watch::Receiver<Option<Outcome>>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Call {
    pub route: String,
    pub body: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    Busy,
    Crashed,
}

pub struct Lanes {
    api: Box<Api>,
    solver: Solver,
    budget: Budget,
    instant: Arc<Semaphore>,
    trial: Arc<Semaphore>,
    hard: Arc<Semaphore>,
    hard_calls: Semaphore,
    runs: Mutex<HashMap<Arc<Call>, Weak<Ticket>>>,
}

impl Lanes {
    pub fn new(
        api: impl Fn(&str, &str, &Solver, &Budget) -> Reply + Send + Sync + 'static,
    ) -> Arc<Self> {
        let lane = |places| Arc::new(Semaphore::new(places));
        let spare = resources::free_memory() / 4;
        Arc::new(Self {
            api: Box::new(api),
            solver: Solver::with_cache(KEPT_TABLES.min(spare)),
            budget: Budget::new().memory(SOLVE_MEMORY.min(spare)).work(SOLVE_WORK),
            instant: lane(INSTANT_PLACES),
            trial: lane(TRIAL_PLACES),
            // One core stays free for everybody else.
            hard: lane((resources::cores() - 1).clamp(1, 2)),
            hard_calls: Semaphore::new(HARD_CALLS),
            runs: Mutex::default(),
        })
    }

    pub async fn instant(self: &Arc<Self>, call: Call) -> Outcome {
        self.run_in(&self.instant, Arc::new(call), Budget::clone).await
    }

    pub async fn long(self: &Arc<Self>, call: Call) -> Outcome {
        let ticket = self.join(Arc::new(call));
        let mut waiting = Ticket::clone(&ticket);
        let outcome =
            waiting.wait_for(Option::is_some).await.ok().and_then(|outcome| outcome.clone());
        outcome.unwrap_or(Err(Failure::Crashed))
    }

    /// A ticket for the run of `call`, which is started unless it is under way.
    fn join(self: &Arc<Self>, call: Arc<Call>) -> Arc<Ticket> {
        let mut runs = self.runs.lock().unwrap_or_else(PoisonError::into_inner);
        runs.retain(|_, ticket| ticket.strong_count() > 0);
        let unfinished = |ticket: &Arc<Ticket>| ticket.borrow().is_none();
        if let Some(ticket) = runs.get(&call).and_then(Weak::upgrade).filter(unfinished) {
            return ticket;
        }
        let (clients, ticket) = watch::channel(None);
        let ticket = Arc::new(ticket);
        runs.insert(Arc::clone(&call), Arc::downgrade(&ticket));
        let lanes = Arc::clone(self);
        tokio::spawn(async move {
            tokio::select! {
                outcome = lanes.try_then_queue(call, &clients) => drop(clients.send(Some(outcome))),
                () = clients.closed() => {}
            }
        });
        ticket
    }

    async fn try_then_queue(
        self: &Arc<Self>,
        call: Arc<Call>,
        clients: &watch::Sender<Option<Outcome>>,
    ) -> Outcome {
        let stopped = Arc::new(AtomicBool::new(false));
        let within = |time: Duration, effort: u32| {
            let (clients, stopped) = (clients.clone(), Arc::clone(&stopped));
            move |budget: &Budget| {
                let (started, spent) = (Instant::now(), AtomicU32::new(0));
                budget.clone().on_progress(move |progress| {
                    let cost = if progress.fraction() > 0.0 { REPORT_EFFORT } else { 1 };
                    let used_up = spent.fetch_add(cost, Ordering::Relaxed) >= effort
                        && started.elapsed() > time;
                    if !used_up && !clients.is_closed() {
                        return ControlFlow::Continue(());
                    }
                    stopped.store(true, Ordering::Relaxed);
                    ControlFlow::Break(())
                })
            }
        };
        let trial = self.run_in(&self.trial, Arc::clone(&call), within(TRIAL, TRIAL_EFFORT)).await;
        if !stopped.load(Ordering::Relaxed) {
            return trial;
        }
        let _counted = self.hard_calls.try_acquire().map_err(|_| Failure::Busy)?;
        self.run_in(&self.hard, call, within(HARD_TIME, 0)).await
    }

    /// Waits for a place in `lane`, and makes the call on a thread with the budget `narrowed`.
    async fn run_in(
        self: &Arc<Self>,
        lane: &Arc<Semaphore>,
        call: Arc<Call>,
        narrowed: impl FnOnce(&Budget) -> Budget + Send + 'static,
    ) -> Outcome {
        let place = Arc::clone(lane).acquire_owned().await.map_err(|_| Failure::Crashed)?;
        let lanes = Arc::clone(self);
        let run = tokio::task::spawn_blocking(move || {
            // The thread keeps its place until it really stops, even if its client has left.
            let _place = place;
            (lanes.api)(&call.route, &call.body, &lanes.solver, &narrowed(&lanes.budget))
        });
        run.await.map(Arc::new).map_err(|_| Failure::Crashed)
    }
}
