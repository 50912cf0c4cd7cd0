//! What listing, families, patterns and batches cost beside a plain solve: `cargo bench --bench research`.
//! Each time is the least of two runs, with the output read from a pipe.

#[path = "support/gauge.rs"]
mod gauge;

use std::fs::File;
use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use gauge::Gauge;

const CHUNK: usize = 1 << 16;
const BATCH_LINES: u64 = 100_000;

struct Measured {
    seconds: f64,
    megabytes: u64,
    bytes: usize,
}

fn main() {
    println!(
        "{:22} {:>7} {:>7} {:>7} {:>16} {:>9} {:>8}",
        "lost positions of", "solve", "write", "list", "(list-write)/solve", "solve MB", "list MB"
    );
    for board in ["--shape 4x500", "27720"] {
        let solve = measure(&format!("solve {board} --fresh"), None);
        let list = measure(&format!("positions {board} --losing --json"), None);
        let write = (0..2).map(|_| seconds_to_write(list.bytes)).fold(f64::INFINITY, f64::min);
        let ratio = (list.seconds - write) / solve.seconds;
        println!(
            "{board:22} {:7.2} {write:7.2} {:7.2} {ratio:18.1} {:9} {:8}",
            solve.seconds, list.seconds, solve.megabytes, list.megabytes
        );
    }

    println!("\n{:40} {:>7} {:>7} {:>6}", "family", "largest", "all", "ratio");
    for (largest, family, flags) in [
        ("3x2x80", "3x2x1..80", ""),
        ("18x19", "1..18x1..19", " --fresh"),
        ("5x3x2x2x2", "1..5x3x2x2x2", " --fresh"),
        ("3x10000", "3x1..10000", ""),
        ("3x10000", "3x1..10000", " --json"),
        ("3x1000", "3x1..1000", " --values"),
    ] {
        let alone = measure(&format!("solve --shape {largest}{flags}"), None).seconds;
        let all = measure(&format!("table --shape {family}{flags}"), None).seconds;
        println!("{:40} {alone:7.2} {all:7.2} {:6.1}", format!("{family}{flags}"), all / alone);
    }

    println!("\n{:60} {:>7} {:>6}", "long rows", "seconds", "MB");
    for job in [
        "pattern --rows n,n,1000",
        "pattern --rows n,n,10000",
        "pattern --shape 3x2xn --rows n,n,18,18,18,18",
        "solve --rows 1000000,999990,7,7",
        "solve --shape 3x2x2048 --rows 2048,2048,7,7,7,7",
        "solve --rows 5000,5000,3,3,3,3,3,3",
    ] {
        let Measured { seconds, megabytes, .. } = measure(job, None);
        println!("{job:60} {seconds:7.2} {megabytes:6}");
    }

    println!("\n{:40} {:>7} {:>6}", "batch of 100,000", "seconds", "MB");
    for (name, line) in
        [("rows within 5x20", rows as fn(u64) -> String), ("one move on N to 1,000", one_move)]
    {
        let mut file = tempfile::NamedTempFile::new().unwrap();
        let lines: String = (0..BATCH_LINES).map(|index| line(scrambled(index)) + "\n").collect();
        file.write_all(lines.as_bytes()).unwrap();
        let batch = measure("solve --batch", Some(file.path()));
        println!("{name:40} {:7.2} {:6}", batch.seconds, batch.megabytes);
    }
}

fn scrambled(index: u64) -> u64 {
    index.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 20
}

fn rows(random: u64) -> String {
    let mut rows: Vec<u64> = (0..5).map(|row| random / 20u64.pow(row) % 20 + 1).collect();
    rows.sort_by(|a, b| b.cmp(a));
    format!(r#"{{"rows": {rows:?}}}"#)
}

fn one_move(random: u64) -> String {
    let n = random % 999 + 2;
    let moves: Vec<u64> = (2..=n).filter(|&d| n.is_multiple_of(d)).collect();
    format!(r#"{{"n": "{n}", "moves": ["{}"]}}"#, moves[(random / 999) as usize % moves.len()])
}

fn measure(line: &str, input: Option<&std::path::Path>) -> Measured {
    let once = |_| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_divisor-nim"));
        command.args(line.split(' ')).stdout(Stdio::piped());
        command.stdin(input.map_or(Stdio::null(), |path| File::open(path).unwrap().into()));
        let start = Instant::now();
        let mut child = command.spawn().unwrap();
        let (mut gauge, output) = (Gauge::new(child.id()), child.stdout.take().unwrap());
        let reader = std::thread::spawn(move || (drain(output), start.elapsed().as_secs_f64()));
        while !reader.is_finished() {
            gauge.read();
            std::thread::sleep(Duration::from_millis(10));
        }
        assert!(child.wait().unwrap().success(), "{line}");
        let (bytes, seconds) = reader.join().unwrap();
        Measured { seconds, megabytes: gauge.peak(), bytes }
    };
    (0..2).map(once).min_by(|a, b| a.seconds.total_cmp(&b.seconds)).unwrap()
}

/// The time that a pipe takes to carry this many bytes, when they cost nothing to make.
fn seconds_to_write(bytes: usize) -> f64 {
    let (output, mut input) = io::pipe().unwrap();
    let (start, chunk) = (Instant::now(), vec![b'0'; CHUNK]);
    std::thread::spawn(move || (0..bytes / CHUNK).try_for_each(|_| input.write_all(&chunk)));
    drain(output);
    start.elapsed().as_secs_f64()
}

fn drain(mut output: impl Read) -> usize {
    let mut chunk = vec![0; CHUNK];
    std::iter::from_fn(|| Some(output.read(&mut chunk).unwrap()).filter(|&read| read > 0)).sum()
}
