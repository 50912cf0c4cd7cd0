//! The checks, in the order in which they run: those with least to install come first.

use std::fmt;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use clap::ValueEnum;

use super::needs::Need;
use crate::page;
use crate::process::{Run, command};
use crate::tools::{Node, Python, Setting};

#[derive(Clone, Copy, ValueEnum)]
pub enum Check {
    /// rustfmt
    Format,
    /// clippy, with warnings as errors, on everything including the fuzz targets
    Clippy,
    /// The Rust tests and doc tests, with the engine's released API
    Rust,
    /// Biome on the JavaScript and CSS
    Lint,
    /// tsc on the page's JSDoc types
    Types,
    /// That the page uses nothing that its oldest browsers lack
    Browsers,
    /// ruff's rules and its format, on all the Python
    Ruff,
    /// mypy, strict, on all the Python
    Mypy,
    /// The Python package's tests, once pip has built and installed it
    Python,
    /// The browser tests that need a server
    Served,
    /// The WebAssembly build, and all the other browser tests, on the offline file
    Offline,
    /// The main path in Firefox, on both forms of the page
    Firefox,
    /// The same in WebKit
    Webkit,
    /// The server's tests on a program with the page and the offline file inside it
    Embedded,
}

impl Check {
    pub fn runs_here(self) -> bool {
        cfg!(target_os = "linux") || !matches!(self, Self::Webkit)
    }

    pub fn needs(self) -> &'static [Need] {
        match self {
            Self::Format | Self::Clippy => &[],
            Self::Rust => &[Need::Python],
            Self::Lint | Self::Types | Self::Browsers => &[Need::Node],
            Self::Ruff | Self::Mypy | Self::Python => &[Need::PythonTools],
            Self::Served => &[Need::Chromium, Need::Typeface],
            Self::Offline => &[Need::Chromium, Need::OfflineFile],
            Self::Firefox => &[Need::Firefox, Need::OfflineFile],
            Self::Webkit => &[Need::WebKit, Need::OfflineFile],
            Self::Embedded => &[Need::OfflineFile],
        }
    }

    pub fn run(self, found: &[Setting]) -> Result<()> {
        match self {
            Self::Format => command("cargo", &["fmt", "--all", "--check"]).run(),
            Self::Clippy => command("cargo", &["clippy", "--locked", "--workspace"])
                .args(["--all-targets", "--all-features", "--", "-D", "warnings"])
                .run(),
            Self::Rust => rust_tests(found),
            Self::Lint | Self::Types | Self::Browsers => {
                Node::install()?.command("npm", &["run", &self.to_string()])?.run()
            }
            Self::Ruff => {
                let python = Python::install()?;
                let rules = python.command("ruff", &["check"])?.run();
                rules.and(python.command("ruff", &["format", "--check"])?.run())
            }
            Self::Mypy => Python::install()?.command("mypy", &[])?.run(),
            Self::Python => python_tests(),
            Self::Served | Self::Offline | Self::Firefox | Self::Webkit => {
                browser_tests(&self.to_string(), found)
            }
            Self::Embedded => embedded(),
        }
    }
}

impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}

/// Selecting the same crates each time gives dependencies the same features, and one build.
fn cargo_test() -> Command {
    command("cargo", &["test", "--locked", "--workspace", "--exclude", "xtask"])
}

fn rust_tests(found: &[Setting]) -> Result<()> {
    let product = cargo_test().arg("--no-fail-fast").envs(found.iter().cloned()).run();
    // In the profile that has built their dependencies already.
    let tasks = ["test", "--locked", "--package", "xtask", "--profile", "xtask", "--bins"];
    product.and(command("cargo", &tasks).run())
}

fn python_tests() -> Result<()> {
    let python = Python::install()?;
    python
        .command("pip", &["install", "--quiet", "--no-build-isolation", "--force-reinstall", "."])?
        // This shares much with the Rust tests' build, whose engine is optimised too.
        .env("MATURIN_PEP517_ARGS", "--locked --profile dev")
        .run()?;
    python.command("pytest", &["--quiet"])?.run()
}

fn browser_tests(project: &str, found: &[Setting]) -> Result<()> {
    // This builds the program with the features of the Rust tests, which `cargo build` would not.
    cargo_test().args(["--quiet", "--no-run", "--test", "commands"]).run()?;
    Node::install()?
        .command("npm", &["test", "--", "--workers=2", &format!("--project={project}")])?
        // The served page can run any spec, but most need run only once, on the offline file.
        .args((project == "served").then_some(r"--grep=served[\w-]*\.spec|@served|@both"))
        .envs(found.iter().cloned())
        .run()
}

/// Builds the program as a release is built, but unoptimised, and tests what it hands out.
fn embedded() -> Result<()> {
    const TESTS: [&str; 2] = [
        "serve::the_offline_file_is_offered_only_when_it_is_there",
        "serve::only_the_page_is_served_and_under_a_strict_policy",
    ];
    let report = cargo_test()
        .args(["--features", "rust-embed/debug-embed", "--test", "commands", "--", "--exact"])
        .args(TESTS)
        .env(page::EMBED_VARIABLE, page::path())
        .stderr(Stdio::inherit())
        .read()?;
    println!("{report}");
    ensure!(report.contains(&format!(" {} passed", TESTS.len())), "a test has been renamed");
    Ok(())
}
