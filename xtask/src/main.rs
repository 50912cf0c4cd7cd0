//! Development tasks, run as `cargo xtask <task>`.

mod checks;
mod process;
mod tools;

use clap::Parser;

/// Development tasks for divisor-nim.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every check and test, after installing whatever they need
    Test(checks::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Test(args) => checks::run(&args),
    }
}
