//! Timing whole runs of programs.

use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

/// A command that takes longer than this is run only once.
const LONG_SECONDS: f64 = 5.0;

pub struct Run {
    pub seconds: f64,
    pub megabytes: f64,
    pub output: String,
}

/// Runs the commands in turn, so that a busy spell slows them all alike.
pub fn medians(commands: &[Vec<String>], rounds: u8) -> Result<Vec<Run>> {
    let mut runs: Vec<Vec<Run>> = commands.iter().map(|_| Vec::new()).collect();
    for _ in 0..rounds {
        for (command, runs) in commands.iter().zip(&mut runs) {
            if runs.first().is_none_or(|run| run.seconds < LONG_SECONDS) {
                runs.push(measure(command).with_context(|| command.join(" "))?);
            }
        }
    }
    Ok(runs.into_iter().map(median).collect())
}

fn median(mut runs: Vec<Run>) -> Run {
    runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    runs.swap_remove(runs.len() / 2)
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
