//! Development tasks, run as `cargo xtask <task>`.

mod checks;
mod dist;
mod notices;
mod page;
mod process;
mod tools;

use clap::Parser;

/// Development tasks for divisor-nim.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every check and test, after installing whatever they need
    Test(checks::Args),
    /// Build the offline file, dist/divisor-nim.html
    Page,
    /// Time the offline file in a browser, beside the native program
    BenchPage,
    /// Build the release archive for this machine, in dist/
    Dist(dist::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Test(args) => checks::run(&args),
        Task::Page => page::build().map(drop),
        Task::BenchPage => page::bench(),
        Task::Dist(args) => dist::run(&args),
    }
}
