//! Rebuilds when the page changes, and embeds the offline file when one is named.

use std::{env, path};

const OFFLINE_PAGE: &str = "DIVISOR_NIM_OFFLINE_PAGE";

fn main() {
    // A debug build reads the page from disk.
    if env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rerun-if-changed=web");
    }
    println!("cargo::rerun-if-env-changed={OFFLINE_PAGE}");
    println!("cargo::rustc-check-cfg=cfg(offline_page)");
    if let Some(file) = env::var_os(OFFLINE_PAGE).and_then(|file| path::absolute(file).ok()) {
        println!("cargo::rustc-cfg=offline_page");
        println!("cargo::rustc-env=OFFLINE_PAGE_PATH={}", file.display());
    }
}
