//! The lanes, around a stand-in for the API whose calls run for as long as a test wants.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use divisor_nim_engine::{Board, Position};
use tokio::task::JoinHandle;

use super::*;

#[derive(Default)]
struct Probe {
    started: AtomicUsize,
    running: AtomicUsize,
    released: AtomicBool,
}

/// Lanes in which a call whose body starts with "hard" keeps solving until released or cancelled.
fn lanes() -> (Arc<Lanes>, Arc<Probe>) {
    let probe = Arc::new(Probe::default());
    let seen = Arc::clone(&probe);
    let position = Position::start(&Board::from_shape(&[3, 2]).unwrap());
    let lanes = Lanes::new(move |_, body, solver, budget| {
        assert_ne!(body, "crash");
        let mut status = 200;
        if body.starts_with("hard") {
            seen.running.fetch_add(1, Ordering::SeqCst);
            seen.started.fetch_add(1, Ordering::SeqCst);
            while status == 200 && !seen.released.load(Ordering::SeqCst) {
                status = if solver.solve_fresh(&position, budget).is_ok() { 200 } else { 499 };
                std::thread::sleep(Duration::from_micros(100));
            }
            seen.running.fetch_sub(1, Ordering::SeqCst);
        }
        if body == "held up" {
            std::thread::sleep(2 * trial::TIME);
            seen.started.fetch_add(1, Ordering::SeqCst);
            assert!(solver.solve_fresh(&position, budget).is_ok());
        }
        Reply { status, content_type: "text/plain", body: body.into() }
    });
    (lanes.unwrap(), probe)
}

fn call(body: &str) -> Call {
    Call { route: "/api/test".into(), body: body.into() }
}

fn ask(lanes: &Arc<Lanes>, body: &str) -> JoinHandle<Outcome> {
    let (lanes, call) = (Arc::clone(lanes), call(body));
    tokio::spawn(async move { lanes.long(call).await })
}

async fn until(condition: impl Fn() -> bool) {
    let waited = async {
        while !condition() {
            tokio::time::sleep(Duration::from_millis(2)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(20), waited).await.expect("the condition never held");
}

#[tokio::test]
async fn equal_calls_share_a_run_that_outlives_its_first_client() {
    let (lanes, probe) = lanes();
    let (first, second) = (ask(&lanes, "hard"), ask(&lanes, "hard"));
    // Its trial, and then its turn in the hard lane.
    until(|| probe.started.load(Ordering::SeqCst) >= 2).await;
    first.abort();
    let third = ask(&lanes, "hard");
    tokio::time::sleep(2 * trial::TIME).await;
    probe.released.store(true, Ordering::SeqCst);
    let (second, third) = (second.await.unwrap().unwrap(), third.await.unwrap().unwrap());
    assert!(Arc::ptr_eq(&second, &third));
    assert_eq!((second.status, probe.started.load(Ordering::SeqCst)), (200, 2));
}

#[tokio::test]
async fn a_run_stops_when_its_client_leaves_and_the_next_client_starts_afresh() {
    let (lanes, probe) = lanes();
    let client = ask(&lanes, "hard");
    until(|| probe.started.load(Ordering::SeqCst) == 2).await;
    client.abort();
    until(|| probe.running.load(Ordering::SeqCst) == 0).await;
    probe.released.store(true, Ordering::SeqCst);
    assert_eq!(lanes.long(call("hard")).await.unwrap().status, 200);
}

#[tokio::test]
async fn a_full_queue_refuses_hard_calls_and_holds_up_no_others() {
    let (lanes, probe) = lanes();
    let clients: Vec<_> =
        (0..HARD_CALLS).map(|index| ask(&lanes, &format!("hard {index}"))).collect();
    until(|| lanes.hard_calls.available_permits() == 0).await;
    assert_eq!(lanes.long(call("hard, and one too many")).await.unwrap_err(), Failure::Busy);
    assert_eq!(lanes.long(call("easy")).await.unwrap().body, b"easy");
    assert_eq!(lanes.instant(call("rules")).await.unwrap().body, b"rules");
    probe.released.store(true, Ordering::SeqCst);
    for client in clients {
        assert_eq!(client.await.unwrap().unwrap().status, 200);
    }
}

#[tokio::test]
async fn a_crash_fails_only_its_own_call() {
    let (lanes, _) = lanes();
    for _ in 0..=TRIAL_PLACES {
        assert_eq!(lanes.long(call("crash")).await.unwrap_err(), Failure::Crashed);
    }
    assert_eq!(lanes.long(call("easy")).await.unwrap().status, 200);
}

#[tokio::test]
async fn an_easy_call_that_a_busy_machine_held_up_is_not_taken_for_hard() {
    let (lanes, probe) = lanes();
    assert_eq!(lanes.long(call("held up")).await.unwrap().status, 200);
    assert_eq!(probe.started.load(Ordering::SeqCst), 1);
}
