//! `cargo xtask page`: the whole product as one HTML file.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::notices;
use crate::process::{Run, build_release, root, target_folder};
use crate::tools::rust::{self, WASM_TARGET};
use crate::tools::{Node, browsers};

pub const PACKAGE: &str = "divisor-nim-wasm";
/// Names the offline file that `build.rs` puts inside the program.
pub const EMBED_VARIABLE: &str = "DIVISOR_NIM_OFFLINE_PAGE";
/// Small enough to send by email.
const SIZE_LIMIT: u64 = 3_000_000;

pub fn path() -> PathBuf {
    root().join("dist").join("divisor-nim.html")
}

/// Writes `web/typeface/`, once in a run. The offline file and a released program both embed it.
pub fn cut_typeface() -> Result<()> {
    static IS_CUT: AtomicBool = AtomicBool::new(false);
    if !IS_CUT.load(Ordering::Relaxed) {
        Node::install()?.command("npm", &["run", "--silent", "typeface"])?.run()?;
        IS_CUT.store(true, Ordering::Relaxed);
    }
    Ok(())
}

/// Builds the offline file and returns its path.
pub fn build() -> Result<PathBuf> {
    // A folder of its own, because the wasm target may come with another compiler.
    let target = target_folder().join("wasm");
    let parts = target.join("page");
    Bindgen::new()
        .input_path(build_wasm(&target)?)
        .out_name("engine")
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&parts)?;
    cut_typeface()?;
    fs::write(parts.join("notices.txt"), notices::text(&[(PACKAGE, WASM_TARGET)])?)?;

    let draft = parts.join("divisor-nim.html");
    Node::install()?.command("node", &["xtask/js/bundle.js"])?.args([&parts, &draft]).run()?;
    let size = fs::metadata(&draft)?.len();
    ensure!(size < SIZE_LIMIT, "the page is {size} bytes, and must be under {SIZE_LIMIT}");

    let page = path();
    fs::create_dir_all(root().join("dist"))?;
    fs::copy(draft, &page)?;
    println!("{} ({:.2} MB)", page.display(), size as f64 / 1e6);
    Ok(page)
}

fn build_wasm(target: &Path) -> Result<PathBuf> {
    let simd = format!("target.{WASM_TARGET}.rustflags=['-Ctarget-feature=+simd128']");
    rust::wasm_cargo()?
        .args(["build", "--locked", "--profile", "wasm", "--package", PACKAGE])
        .args(["--target", WASM_TARGET, "--config", &simd, "--target-dir"])
        .arg(target)
        .run()?;
    Ok(target.join(WASM_TARGET).join("wasm").join("divisor_nim_wasm.wasm"))
}

/// Times what a player waits for in the offline file, and then its solver beside the native one.
pub fn bench() -> Result<()> {
    let page = build()?;
    let program = build_release(&["--locked", "--bin", "divisor-nim"])?;
    let node = Node::install()?;
    let chromium = browsers::chromium(&node)?;
    for script in ["xtask/js/bench-play.js", "xtask/js/bench.js"] {
        node.command("node", &[script])?.args([&page, &program]).envs([chromium.clone()]).run()?;
    }
    Ok(())
}
