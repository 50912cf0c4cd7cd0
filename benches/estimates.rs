//! How true `solve --estimate` is: `cargo bench --bench estimates`.
//! Time is processor time on one thread. Each ratio is the estimate over the measurement.

#[path = "support/gauge.rs"]
mod gauge;

use std::process::{Command, Stdio};
use std::time::Duration;

use gauge::Gauge;
use serde_json::Value;

const JOBS: [(&str, &str); 11] = [
    ("sparse kernel", "--shape 18x17 --fresh"),
    ("sparse kernel", "--shape 10x33 --fresh"),
    ("dense kernel", "55440 --fresh"),
    ("dense kernel", "--shape 6x5x5 --fresh"),
    ("dense kernel", "110880 --fresh"),
    ("values kernel", "--shape 14x14 --values"),
    ("values kernel", "--shape 5x5x4 --values"),
    ("two-prime sweep", "--shape 6x150 --fresh"),
    ("many-prime sweep", "--shape 75x3x2 --fresh"),
    ("value sweep", "--shape 4x200 --values"),
    ("parts", "--numbers 1..48 --fresh"),
];
/// The megabytes of the program itself.
const IDLE: f64 = 9.0;

fn main() {
    println!("{:17} {:38} {:>7} {:>6} {:>6} {:>6}", "", "", "seconds", "ratio", "MB", "ratio");
    let mut all_hold = true;
    for (method, job) in JOBS {
        let plan = solve(job).args(["--estimate", "--json"]).output().unwrap().stdout;
        let plan: Value = serde_json::from_slice(&plan).unwrap();
        let bytes: f64 = plan["memory"].as_str().unwrap().parse().unwrap();
        let (seconds, megabytes) = measure(job);
        let time = plan["seconds"].as_f64().unwrap() / seconds;
        let memory = (bytes / f64::from(1 << 20) + IDLE) / megabytes;
        println!("{method:17} {job:38} {seconds:7.2} {time:6.2} {megabytes:6} {memory:6.2}");
        // It sets room aside for every nim-value that could occur, and touches only those that do.
        let most = if method == "value sweep" { 2.0 } else { 1.5 };
        all_hold &= (0.5..=2.0).contains(&time) && (1.0 / 1.5..=most).contains(&memory);
    }
    assert!(all_hold, "time must be within a factor of 2, and memory within 1.5");
}

fn solve(job: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_divisor-nim"));
    command.arg("solve").args(job.split(' ')).args(["--threads", "1"]);
    command
}

fn measure(job: &str) -> (f64, f64) {
    let mut child = solve(job).stdout(Stdio::null()).spawn().unwrap();
    let (mut gauge, mut seconds) = (Gauge::new(child.id()), 0f64);
    while child.try_wait().unwrap().is_none() {
        seconds = seconds.max(gauge.read());
        std::thread::sleep(Duration::from_millis(5));
    }
    assert!(child.wait().unwrap().success(), "{job}");
    (seconds, gauge.peak() as f64)
}
