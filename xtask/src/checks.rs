//! `cargo xtask test`: every check and test.

use std::time::Instant;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::page;
use crate::process::{Run, command};
use crate::tools::{self, Node};

#[derive(clap::Args)]
pub struct Args {
    /// The checks to run [default: all]
    checks: Vec<Check>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Check {
    /// rustfmt
    Format,
    /// Biome on the JavaScript and CSS
    Lint,
    /// tsc on the page's JSDoc types
    Types,
    /// clippy, with warnings as errors
    Clippy,
    /// The Rust tests and doc tests
    Rust,
    /// The browser tests, on the served page
    Served,
    /// The WebAssembly build, and the browser tests on the offline file
    Offline,
}

/// Runs the checks, all of them even after one fails, and prints how each went.
pub fn run(args: &Args) -> Result<()> {
    let checks = if args.checks.is_empty() { Check::value_variants() } else { &args.checks };
    let mut summary = String::new();
    let mut failures = 0;
    for check in checks {
        let name = format!("{check:?}").to_lowercase();
        println!("\n== {name}");
        let start = Instant::now();
        let result = check.run();
        if let Err(error) = &result {
            eprintln!("error: {error:#}");
            failures += 1;
        }
        let verdict = if result.is_ok() { "ok" } else { "FAILED" };
        summary += &format!("{name:<8} {verdict:<7} {:>4} s\n", start.elapsed().as_secs());
    }
    print!("\n== summary\n{summary}");
    ensure!(failures == 0, "{failures} of {} checks failed", checks.len());
    Ok(())
}

impl Check {
    fn run(self) -> Result<()> {
        match self {
            Self::Format => {
                tools::rust_components()?;
                command("cargo", &["fmt", "--all", "--check"]).run()
            }
            Self::Lint => Node::install()?.command("npm", &["run", "lint"])?.run(),
            Self::Types => Node::install()?.command("npm", &["run", "types"])?.run(),
            Self::Clippy => {
                tools::rust_components()?;
                command("cargo", &["clippy", "--locked", "--workspace", "--all-targets"])
                    .args(["--", "-D", "warnings"])
                    .run()
            }
            Self::Rust => {
                command("cargo", &["test", "--locked", "--workspace", "--no-fail-fast"]).run()
            }
            Self::Served => browser_tests("served"),
            Self::Offline => {
                page::build()?;
                browser_tests("offline")
            }
        }
    }
}

fn browser_tests(project: &str) -> Result<()> {
    // Selecting what the Rust tests select reuses their build of every dependency.
    command("cargo", &["build", "--locked", "--workspace", "--bins", "--tests"]).run()?;
    let node = Node::install()?;
    node.command("npm", &["test", "--", &format!("--project={project}")])?
        .env(tools::CHROMIUM_VARIABLE, node.chromium()?)
        .run()
}
