//! The browsers that the page is tested in, and their drivers.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::{DOWNLOAD_LIMIT, Node, Setting, announce, apt_install, conda};
use crate::process::Run;

/// The whole browser, as a player has it.
pub fn chromium(node: &Node) -> Result<Setting> {
    any_chromium(node, "chromium")
}

/// The whole browser builds a window for every test, even unseen, which the shell does not.
pub fn chromium_for_tests(node: &Node) -> Result<Setting> {
    any_chromium(node, "chromium-headless-shell")
}

/// `preferred` names both a program and the Debian package that has it.
fn any_chromium(node: &Node, preferred: &str) -> Result<Setting> {
    let names = [
        preferred,
        "google-chrome",
        "chromium",
        "chromium-browser",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    ];
    find("DIVISOR_NIM_CHROMIUM", &names, || {
        let query = "require('@playwright/test').chromium.executablePath()";
        let own = PathBuf::from(node.command("node", &["--print", query])?.read()?);
        if own.exists() {
            return Ok(own);
        }
        // Debian's package comes first: it brings the system libraries that a browser needs.
        from_apt(preferred, preferred).or_else(|error| {
            eprintln!("{error:#}; trying Playwright's download");
            announce("Chromium", "Playwright", own.display());
            node.command("node", &["node_modules/@playwright/test/cli.js", "install"])?
                .args(["--no-shell", "chromium"])
                .run_within(DOWNLOAD_LIMIT)?;
            Ok(own)
        })
    })
}

pub fn firefox() -> Result<[Setting; 2]> {
    let names = [
        "firefox-esr",
        "firefox",
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        r"C:\Program Files\Mozilla Firefox\firefox.exe",
    ];
    Ok([
        find("DIVISOR_NIM_FIREFOX", &names, || from_apt("firefox-esr", "firefox-esr"))?,
        find("DIVISOR_NIM_GECKODRIVER", &["geckodriver"], || {
            Ok(conda::install("geckodriver", &["geckodriver"])?.join("geckodriver"))
        })?,
    ])
}

/// WebKitGTK, which has Safari's engine. It cannot run without a display.
pub fn webkit() -> Result<[Setting; 2]> {
    const DRIVER: &str = "WebKitWebDriver";
    // Newer releases of Debian and Ubuntu give the package the second name.
    let install = || {
        from_apt("webkit2gtk-driver", DRIVER).or_else(|_| from_apt("webkitgtk-webdriver", DRIVER))
    };
    Ok([
        find("DIVISOR_NIM_WEBKIT_DRIVER", &[DRIVER], install)?,
        find("DIVISOR_NIM_XVFB", &["Xvfb"], || from_apt("xvfb", "Xvfb"))?,
    ])
}

/// Setting `variable` beforehand chooses the program.
fn find(
    variable: &'static str,
    names: &[&str],
    install: impl FnOnce() -> Result<PathBuf>,
) -> Result<Setting> {
    let chosen = env::var_os(variable).map(PathBuf::from);
    let found = chosen.or_else(|| names.iter().find_map(|name| which::which(name).ok()));
    let advice = || format!("install {}, or set {variable} to its path", names[0]);
    Ok((variable, found.map_or_else(install, Ok).with_context(advice)?))
}

fn from_apt(package: &str, program: &str) -> Result<PathBuf> {
    apt_install(&[package])?;
    which::which(program).with_context(|| format!("the {package} package has no {program}"))
}
