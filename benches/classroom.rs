//! A full classroom on one server: `cargo bench --bench classroom`. About 90 seconds.
//!
//! 300 players each make a call every half second, and check every answer. They play first on a
//! calm server, then while eight others ask about positions that take seconds each, and then go
//! on for ten times as long. Everything is on loopback.

#[path = "../tests/commands/client.rs"]
mod client;
#[path = "support/gauge.rs"]
mod gauge;

use std::net::Shutdown;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, Instant};

use divisor_nim_engine::{Board, Budget, Position, Solver};
use serde_json::{Value, json};

use client::{Connection, Server};
use gauge::Gauge;

const PLAYERS: usize = 300;
const HARD_CLIENTS: usize = 8;
const PAUSE: Duration = Duration::from_millis(500);
const ROUND: Duration = Duration::from_secs(7);
/// The room that `docs/limits.md` gives to kept tables, which is all that a longer load may add.
const KEPT_MB: u64 = 256;
const SOLVE: &str = "/api/v1/solve";
/// The bound that `docs/limits.md` states.
const MEMORY_MB: u64 = 2048;

struct Round {
    p95: Duration,
    cores: f64,
    peak_mb: u64,
}

fn main() {
    let server = Server::start();
    let mut gauge = Gauge::new(server.process.id());
    let hard = Mutex::new(hard_requests().into_iter().cycle());
    let solves = AtomicUsize::new(0);
    println!(
        "{:20} {:>7} {:>9} {:>9} {:>6} {:>8}",
        "", "calls", "median", "p95", "cores", "peak MB"
    );
    let calm = round("calm", ROUND, &server, &mut gauge);

    let connections: Vec<Connection> = (0..HARD_CLIENTS).map(|_| server.connect()).collect();
    let sockets: Vec<_> = connections.iter().map(|c| c.0.get_ref().try_clone().unwrap()).collect();
    let (loaded, longer) = thread::scope(|scope| {
        let ask = |mut connection: Connection| {
            let next = || hard.lock().unwrap().next().unwrap();
            while let Ok(response) = connection.post(SOLVE, &next()) {
                assert!(response.json()["winning_moves"].is_array(), "{response:?}");
                solves.fetch_add(1, SeqCst);
            }
        };
        let clients: Vec<_> =
            connections.into_iter().map(|c| scope.spawn(move || ask(c))).collect();
        let loaded = round("with hard solves", ROUND, &server, &mut gauge);
        let longer = round("ten times as long", 10 * ROUND, &server, &mut gauge);
        let still_asking = clients.iter().all(|client| !client.is_finished());
        for socket in &sockets {
            socket.shutdown(Shutdown::Both).unwrap();
        }
        assert!(still_asking);
        (loaded, longer)
    });

    thread::sleep(PAUSE);
    let before = gauge.read();
    thread::sleep(Duration::from_secs(1));
    let idle = gauge.read() - before;
    let ratio = |round: &Round| round.p95.as_secs_f64() / calm.p95.as_secs_f64();
    println!("p95 against calm: {:.1} times, then {:.1} times", ratio(&loaded), ratio(&longer));
    println!(
        "hard solves finished: {}; cores in use once their clients left: {idle:.2}",
        solves.load(SeqCst)
    );

    for round in [&loaded, &longer] {
        assert!(round.cores > calm.cores + 0.5, "the hard solves were not running");
        assert!(
            round.p95 < Duration::from_millis(50) || ratio(round) < 3.0,
            "ordinary calls were held up"
        );
    }
    assert!(longer.peak_mb < loaded.peak_mb + KEPT_MB, "memory grew with the load");
    assert!(idle < 0.1, "a solve outlived its client");
    assert!(gauge.peak() < MEMORY_MB, "the server passed its memory bound");
}

/// A large board after one move. No position lies within another, so no table serves two, and the
/// server cannot keep all their tables.
fn hard_requests() -> Vec<String> {
    let board = Board::from_shape(&[18, 18]).unwrap();
    let request = |across: u32| {
        let taken = board.divisor_at(&[across, 24 - across]).unwrap();
        let estimate = Solver::estimate(&Position::start(&board).play(taken).unwrap());
        assert!(estimate.work() >= 2 * Budget::WORK_PER_SECOND, "the position is not hard");
        let moves = [board.value(taken).to_string()];
        json!({ "n": "6^17", "moves": moves }).to_string()
    };
    (7..=17).map(request).collect()
}

/// Lets the class play for `length`, and prints how it went.
fn round(name: &str, length: Duration, server: &Server, gauge: &mut Gauge) -> Round {
    let (start, cpu) = (Instant::now(), gauge.read());
    let mut times: Vec<Duration> = thread::scope(|scope| {
        let players: Vec<_> = (0..PLAYERS)
            .map(|seat| scope.spawn(move || play(seat, server, start + length)))
            .collect();
        while start.elapsed() < length {
            gauge.read();
            thread::sleep(Duration::from_millis(50));
        }
        players.into_iter().flat_map(|player| player.join().unwrap()).collect()
    });
    let cores = (gauge.read() - cpu) / start.elapsed().as_secs_f64();
    times.sort_unstable();
    let [median, p95] = [50, 95].map(|percent| times[times.len() * percent / 100]);
    println!(
        "{name:20} {:>7} {median:>9.1?} {p95:>9.1?} {cores:>6.2} {:>8}",
        times.len(),
        gauge.peak()
    );
    Round { p95, cores, peak_mb: gauge.peak() }
}

/// One player's calls until `end`, and how long each took.
fn play(seat: usize, server: &Server, end: Instant) -> Vec<Duration> {
    let game = |n: &str, moves: &[&str]| json!({ "n": n, "moves": moves, "mirrored": false });
    let computer =
        json!({ "game": game("12", &["4"]), "level": "perfect", "seed": seat.to_string() });
    let calls: [(&str, Value, &str, Value); 5] = [
        ("/api/page/game", game("360", &["2", "3", "5"]), "winner", json!(1)),
        ("/api/page/computer", computer, "taken", json!("6")),
        ("/api/page/hint", game("360", &[]), "moves", json!(["6"])),
        (SOLVE, game("720", &["15"]), "outcome", json!("loss")),
        (SOLVE, game("720", &[]), "winning_moves", json!(["15", "20"])),
    ];
    let mut connection = server.connect();
    let mut times = Vec::new();
    thread::sleep(PAUSE * seat as u32 / PLAYERS as u32);
    while Instant::now() < end {
        let (route, request, field, expected) = &calls[(seat + times.len()) % calls.len()];
        let asked = Instant::now();
        let response = connection.post(route, &request.to_string()).unwrap();
        times.push(asked.elapsed());
        assert_eq!(response.header("content-type"), Some("application/json"));
        assert_eq!((response.status, &response.json()[field]), (200, expected), "{route}");
        thread::sleep(PAUSE);
    }
    times
}
