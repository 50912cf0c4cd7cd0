//! `cargo xtask bench`: times whole runs of the solver, beside another program if one is given.

use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use divisor_nim_engine::atlas;
use serde_json::Value;
use wait4::Wait4;

use crate::process::{build_release, root};

const BOARDS: [&str; 10] = [
    "15x15",
    "10x30",
    "16x16",
    "6x93",
    "4x1000",
    "3x10000",
    "2x2x2x2x2x2",
    "4x3x2x2x2",
    "3x2x2x2x2x2",
    "5x3x2x2x2",
];

#[derive(clap::Args)]
pub struct Args {
    /// The shapes to solve, such as 10x30 [default: a standard set]
    shapes: Vec<String>,
    /// A command to compare with. The chain lengths replace its {} words, or else follow it
    #[arg(long, value_name = "COMMAND", conflicts_with = "against_one_thread")]
    against: Option<String>,
    /// Compare with this solver on one thread
    #[arg(long)]
    against_one_thread: bool,
    /// Time nim-values too
    #[arg(long)]
    values: bool,
    /// How many times to run each, in turn. The median counts
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    runs: u8,
}

struct Run {
    seconds: f64,
    megabytes: f64,
    output: String,
}

pub fn lengths(shape: &str) -> Result<Vec<u32>> {
    let lengths = shape.split('x').map(str::parse).collect::<Result<_, _>>();
    lengths.with_context(|| format!("{shape} is not a shape such as 5x3x2"))
}

pub fn run(args: &Args) -> Result<()> {
    let program = build_release(&["--bin", "divisor-nim"])?.to_string_lossy().into_owned();
    let ours = |words: &str| -> Vec<String> {
        std::iter::once(&*program).chain(words.split_whitespace()).map(String::from).collect()
    };
    let shapes = if args.shapes.is_empty() {
        BOARDS.map(String::from).to_vec()
    } else {
        args.shapes.clone()
    };
    println!(
        "{:<13}{:>9}{:>8}{:>10}{:>8}{:>9}{:>8}  checked against",
        "shape", "seconds", "MB", "other: s", "MB", "faster", "memory"
    );
    for shape in &shapes {
        let lengths = lengths(shape)?;
        let solve = format!(
            "solve --shape {shape} --fresh --json {}",
            if args.values { "--values" } else { "" }
        );
        let mut commands = vec![ours(&solve)];
        commands.extend(args.against.as_deref().map(|command| other(command, &lengths)));
        commands.extend(args.against_one_thread.then(|| ours(&format!("{solve} --threads 1"))));
        let runs = medians(&commands, args.runs)?;
        let checks =
            check(&lengths, &runs).with_context(|| format!("{shape} has a wrong answer"))?;
        print!("{shape:<13}{:>9.3}{:>8.0}", runs[0].seconds, runs[0].megabytes);
        match runs.get(1) {
            Some(Run { seconds, megabytes, .. }) => {
                let (faster, memory) = (seconds / runs[0].seconds, runs[0].megabytes / megabytes);
                print!("{seconds:>10.3}{megabytes:>8.0}{faster:>8.1}x{memory:>7.2}x");
            }
            None => print!("{:35}", ""),
        }
        println!("  {}", if checks.is_empty() { "NOTHING".to_owned() } else { checks.join(", ") });
    }
    if args.shapes.is_empty() {
        let runs = medians(
            &[ours("table 2 10000 --fresh --csv"), ours("table 2 100000 --csv")],
            args.runs,
        )?;
        let moves = |run: &Run| {
            run.output
                .lines()
                .take(10_000)
                .map(|row| row.split(',').take(4).collect::<String>())
                .collect::<Vec<_>>()
        };
        ensure!(moves(&runs[0]) == moves(&runs[1]), "the fresh table differs from the atlas");
        println!("every N to 10,000 from nothing: {:.3} s", runs[0].seconds);
        println!("every N to 100,000 from the atlas: {:.3} s", runs[1].seconds);
    }
    Ok(())
}

fn other(command: &str, lengths: &[u32]) -> Vec<String> {
    let mut lengths = lengths.iter().map(u32::to_string);
    let fill = |word: &str| if word == "{}" { lengths.next() } else { Some(word.to_owned()) };
    let words: Vec<String> = command.split_whitespace().filter_map(fill).collect();
    words.into_iter().chain(lengths).collect()
}

/// Runs the commands in turn, so that a busy spell slows them all alike.
fn medians(commands: &[Vec<String>], rounds: u8) -> Result<Vec<Run>> {
    let mut runs: Vec<Vec<Run>> = commands.iter().map(|_| Vec::new()).collect();
    for _ in 0..rounds {
        for (command, runs) in commands.iter().zip(&mut runs) {
            runs.push(measure(command).with_context(|| command.join(" "))?);
        }
    }
    let median = |mut runs: Vec<Run>| {
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        runs.swap_remove(runs.len() / 2)
    };
    Ok(runs.into_iter().map(median).collect())
}

fn measure(command: &[String]) -> Result<Run> {
    let start = Instant::now();
    let mut child = Command::new(&command[0])
        .args(&command[1..])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    let mut output = String::new();
    child.stdout.take().context("no output")?.read_to_string(&mut output)?;
    let usage = child.wait4()?;
    ensure!(usage.status.success(), "{}", usage.status);
    Ok(Run {
        seconds: start.elapsed().as_secs_f64(),
        megabytes: usage.rusage.maxrss as f64 / 1e6,
        output,
    })
}

/// Holds our answer to everything known about the shape, and says what that was.
fn check(lengths: &[u32], runs: &[Run]) -> Result<Vec<&'static str>> {
    let answer: Value = serde_json::from_str(&runs[0].output)?;
    let losing = answer["losing_positions"].as_str().context("it is not decided")?;
    let mut axes: Vec<usize> = (0..lengths.len()).collect();
    axes.sort_by_key(|&axis| std::cmp::Reverse(lengths[axis]));
    let longest_first = |along: &Vec<u32>| axes.iter().map(|&axis| along[axis]).collect::<Vec<_>>();
    let mut checks = Vec::new();
    if let Some(entry) =
        atlas::entries().iter().find(|entry| entry.shape() == longest_first(&lengths.to_vec()))
    {
        let moves: Vec<Vec<u32>> = serde_json::from_value(answer["winning_exponents"].clone())?;
        let is_listed = |taken| entry.winning_exponents().contains(&longest_first(taken));
        let same_moves =
            moves.len() == entry.winning_exponents().len() && moves.iter().all(is_listed);
        ensure!(same_moves && losing == entry.losing_positions().to_string(), "the atlas differs");
        checks.push("atlas");
    }
    let known = std::fs::read_to_string(root().join("crates/engine/tests/data/peers.tsv"))?;
    let shape = lengths.iter().map(u32::to_string).collect::<Vec<_>>().join("x");
    if let Some(row) =
        known.lines().find_map(|row| row.strip_prefix(&format!("{shape}\tlosing_positions\t")))
    {
        ensure!(row.split('\t').next() == Some(losing), "a peer's recorded count differs");
        checks.push("recorded count");
    }
    let theirs = runs
        .get(1)
        .and_then(|run| run.output.split_whitespace().find_map(|word| word.strip_prefix("P=")));
    if let Some(theirs) = theirs {
        ensure!(theirs == losing, "the other program counts {theirs} lost positions, not {losing}");
        checks.push("other's count");
    }
    Ok(checks)
}
