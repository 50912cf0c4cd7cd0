//! Finds the tools that the tasks need, and installs those that are missing.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::process::{Run, command, command_from, root};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
/// Names the browser that the browser tests drive.
pub const CHROMIUM_VARIABLE: &str = "DIVISOR_NIM_CHROMIUM";

/// conda-forge has no wasm target for Rust 1.95.
const CONDA_RUST: &str = "1.96.0";
const OLDEST_NODE: u32 = 20;
/// Behind a firewall a download may hang rather than fail.
const DOWNLOAD_LIMIT: Duration = Duration::from_secs(300);
/// The wait for a download when there is another source to turn to.
const FIRST_CHOICE_LIMIT: Duration = Duration::from_secs(20);

/// Installs rustfmt and clippy if they are missing.
pub fn rust_components() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if command("cargo", &[subcommand, "--version"]).read().is_err() {
            command("rustup", &["component", "add", component]).run_within(DOWNLOAD_LIMIT)?;
        }
    }
    Ok(())
}

/// A `cargo` that can build for WebAssembly.
pub fn wasm_cargo() -> Result<Command> {
    let query = ["--print", "target-libdir", "--target", WASM_TARGET];
    if Path::new(&command("rustc", &query).read()?).is_dir() {
        return Ok(command("cargo", &[]));
    }
    let prefix = cache()?.join(format!("rust-wasm-{CONDA_RUST}"));
    if !is_installed(&prefix) {
        let has_conda = which::which("micromamba").is_ok();
        let limit = if has_conda { FIRST_CHOICE_LIMIT } else { DOWNLOAD_LIMIT };
        match command("rustup", &["target", "add", WASM_TARGET]).run_within(limit) {
            Ok(()) => return Ok(command("cargo", &[])),
            Err(error) => eprintln!("{error:#}; trying conda-forge"),
        }
        let host = host_triple()?;
        let packages = ["rust", &format!("rust-std-{host}"), &format!("rust-std-{WASM_TARGET}")]
            .map(|package| format!("{package}={CONDA_RUST}"));
        conda_install(&prefix, &["--no-deps", &packages[0], &packages[1], &packages[2]])
            .with_context(|| format!("install Rust's {WASM_TARGET} target, then try again"))?;
    }
    let mut cargo = command_from(Some(&prefix.join("bin")), "cargo", &[])?;
    // `cargo xtask` points these at the toolchain that built it.
    cargo.env_remove("CARGO").env_remove("LD_LIBRARY_PATH");
    Ok(cargo)
}

/// The target that this machine's Rust builds for.
pub fn host_triple() -> Result<String> {
    command("rustc", &["--print", "host-tuple"]).read()
}

/// Node.js, with the project's npm packages installed.
pub struct Node {
    /// Where it is, unless that is on the PATH.
    bin: Option<PathBuf>,
}

impl Node {
    pub fn install() -> Result<Self> {
        let node = Self::find()?;
        let lock = fs::read(root().join("package-lock.json"))?;
        let installed = root().join("node_modules/.installed-lock.json");
        if fs::read(&installed).ok().as_ref() != Some(&lock) {
            node.command("npm", &["ci", "--no-audit", "--no-fund"])?.run()?;
            fs::write(installed, lock)?;
        }
        Ok(node)
    }

    fn find() -> Result<Self> {
        let version = command("node", &["--print", "parseInt(process.versions.node)"]).read();
        let major = version.ok().and_then(|text| text.parse::<u32>().ok());
        if major >= Some(OLDEST_NODE) && which::which("npm").is_ok() {
            return Ok(Self { bin: None });
        }
        let prefix = cache()?.join("node");
        if !is_installed(&prefix) {
            conda_install(&prefix, &[&format!("nodejs>={OLDEST_NODE}")]).with_context(|| {
                format!("install Node.js {OLDEST_NODE} or later, then try again")
            })?;
        }
        let bin = if cfg!(windows) { prefix } else { prefix.join("bin") };
        Ok(Self { bin: Some(bin) })
    }

    /// A command for `node` or `npm`.
    pub fn command(&self, program: &str, args: &[&str]) -> Result<Command> {
        command_from(self.bin.as_deref(), program, args)
    }

    /// The path of a Chromium for Playwright to drive.
    pub fn chromium(&self) -> Result<PathBuf> {
        if let Some(path) = env::var_os(CHROMIUM_VARIABLE) {
            return Ok(path.into());
        }
        if let Some(path) = system_chromium() {
            return Ok(path);
        }
        let query = "require('@playwright/test').chromium.executablePath()";
        let own = PathBuf::from(self.command("node", &["--print", query])?.read()?);
        if own.exists() {
            return Ok(own);
        }
        // Debian's package comes first: it brings the system libraries that a browser needs.
        match apt_install("chromium") {
            Ok(()) => return system_chromium().context("the chromium package has no chromium"),
            Err(error) => eprintln!("{error:#}; trying Playwright's download"),
        }
        let install = ["node_modules/@playwright/test/cli.js", "install", "--no-shell", "chromium"];
        self.command("node", &install)?
            .run_within(DOWNLOAD_LIMIT)
            .with_context(|| format!("install Chromium, or set {CHROMIUM_VARIABLE} to its path"))?;
        Ok(own)
    }
}

fn system_chromium() -> Option<PathBuf> {
    let names = [
        "google-chrome",
        "chromium",
        "chromium-browser",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    ];
    names.into_iter().find_map(|name| which::which(name).ok())
}

/// Works only as root on Debian and its kin; it never asks for a password.
fn apt_install(package: &str) -> Result<()> {
    command("apt-get", &["update", "-qq"]).run_within(DOWNLOAD_LIMIT)?;
    command("apt-get", &["install", "-qq", "--yes", "--no-install-recommends", package])
        .env("DEBIAN_FRONTEND", "noninteractive")
        .read()?;
    Ok(())
}

fn conda_install(prefix: &Path, arguments: &[&str]) -> Result<()> {
    command("micromamba", &["create", "--yes", "--quiet", "-c", "conda-forge", "--prefix"])
        .arg(prefix)
        .args(arguments)
        .run_within(DOWNLOAD_LIMIT)?;
    Ok(fs::write(prefix.join(".installed"), "")?)
}

/// An interrupted install leaves a folder but not this mark.
fn is_installed(prefix: &Path) -> bool {
    prefix.join(".installed").exists()
}

/// Toolchains are kept outside the checkout, so that every clone shares them.
fn cache() -> Result<PathBuf> {
    let cache = dirs::cache_dir().context("this user has no cache directory")?;
    Ok(cache.join("divisor-nim"))
}
