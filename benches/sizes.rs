//! How time and memory grow with a job, and how soon one past a limit is refused:
//! `cargo bench --bench sizes`. Memory is sampled each millisecond, so a brief run reads low.

#[path = "support/gauge.rs"]
mod gauge;

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use gauge::Gauge;

fn main() {
    let list = |count: usize| format!("divisors 720720 --json --check {}", "720720;".repeat(count));
    let game = |moves: u32| {
        (1..=moves)
            .rev()
            .fold("review 2^2000 --json".into(), |line: String, e| format!("{line} 2^{e}"))
    };
    println!(
        "{:24} {:>9} {:>9} {:>6} {:>6} {:>6}",
        "ten times the", "before", "after", "ratio", "MB", "MB"
    );
    for (name, status, usual, tenfold) in [
        (
            "divisors (18,432)",
            0,
            "divisors 2^7*3^3*5^2*7^2*11*13*17*19*23*29".into(),
            "divisors 18401055938125660800".into(),
        ),
        ("digits (1,000)", 0, "solve 1009^333 1009^300".into(), "solve 1009^3328 1009^3000".into()),
        ("list (1,500 numbers)", 1, list(1_500), list(15_000)),
        ("moves (200)", 0, game(200), game(2_000)),
        ("table (10,000 rows)", 0, "table 2 10000 --csv".into(), "table 2 100000 --csv".into()),
    ] {
        let [(before, before_mb), (after, after_mb)] =
            [usual, tenfold].map(|line: String| measure(&line, status));
        let ratio = after.as_secs_f64() / before.as_secs_f64();
        println!(
            "{name:24} {before:>9.1?} {after:>9.1?} {ratio:>6.1} {before_mb:>6} {after_mb:>6}"
        );
    }

    println!("\n{:40} {:>9} {:>6}", "past a limit", "time", "MB");
    for line in [
        "solve 9^9^9^9",
        "solve 1000000!",
        "solve 100!",
        "solve 2^200*100433627766186892221372630609062766858404681029709092356097",
        "solve --shape 2000x2000",
        "divisors 6^1000",
        "table 1 1e12",
        "play 20!",
        "draw 20! -o refused.svg",
        "sheets 720720 -o refused.pdf",
        &game(2_001),
    ] {
        let (time, megabytes) = measure(line, 2);
        println!("{line:40.40} {time:>9.1?} {megabytes:>6}");
        assert!(time < Duration::from_secs(1) && megabytes < 1024, "the refusal cost too much");
    }
}

fn measure(line: &str, expected_status: i32) -> (Duration, u64) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_divisor-nim"));
    command.args(line.split(' ')).stdout(Stdio::null()).stderr(Stdio::null());
    let start = Instant::now();
    let mut child = command.spawn().unwrap();
    let mut gauge = Gauge::new(child.id());
    while child.try_wait().unwrap().is_none() {
        gauge.read();
        std::thread::sleep(Duration::from_millis(1));
    }
    assert_eq!(child.wait().unwrap().code(), Some(expected_status), "{line:.60}");
    (start.elapsed(), gauge.peak())
}
