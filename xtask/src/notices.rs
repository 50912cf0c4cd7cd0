//! The licence notices of everything that is compiled into a release.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::process::{Run, command, root};
use crate::tools::rust;

/// Only a build script uses it, but its fonts end up in the program.
const FONT_CRATE: &str = "dejavu";
/// Deep enough to reach the licence of those fonts.
const SEARCH_DEPTH: usize = 3;
/// It comes from npm, and is part of the page.
const TYPEFACE: &str = "The Nunito typeface";

/// The notices for the given packages, each built for its target. Equal texts appear once.
pub fn text(builds: &[(&str, &str)]) -> Result<String> {
    let mut summary = BTreeSet::new();
    let mut users_by_text = BTreeMap::<String, BTreeSet<String>>::new();
    for (package, target) in builds {
        if target.ends_with("-musl") {
            summary.insert("musl: MIT; Rich Felker, et al.".to_owned());
        }
        if *target == rust::WASM_TARGET {
            summary.insert(format!("{TYPEFACE}: OFL-1.1"));
            let text = fs::read_to_string(root().join("web/typeface/OFL.txt"))?;
            users_by_text.entry(text.trim().to_owned()).or_default().insert(TYPEFACE.to_owned());
        }
        for dependency in dependencies(package, target)? {
            let Dependency { name, licence, authors, folder } = dependency;
            summary.insert(format!("{name}: {licence}{authors}"));
            for file in licence_files(&folder, &licence)? {
                let text = String::from_utf8_lossy(&fs::read(file)?).replace('\r', "");
                users_by_text.entry(text.trim().to_owned()).or_default().insert(name.clone());
            }
        }
    }
    ensure!(
        users_by_text.keys().any(|text| text.contains("Bitstream")),
        "the licence of the DejaVu fonts was not found"
    );

    let mut notices = String::from("divisor-nim is offered under MIT OR Apache-2.0.\n\n");
    notices += &fs::read_to_string(root().join("LICENSE-MIT"))?;
    notices +=
        "\nIt contains the Rust standard library (MIT OR Apache-2.0), the DejaVu fonts, and:\n\n";
    notices += &Vec::from_iter(summary).join("\n");
    for (text, users) in users_by_text {
        notices += &format!("\n\n==== {} ====\n\n{text}", Vec::from_iter(users).join(", "));
    }
    Ok(notices + "\n")
}

/// A wheel carries every file at the root whose name starts with `LICENSE-`.
pub fn write_for_wheel(file: &Path) -> Result<()> {
    Ok(fs::write(file, text(&[("divisor-nim-python", &rust::host()?)])?)?)
}

struct Dependency {
    name: String,
    licence: String,
    authors: String,
    folder: PathBuf,
}

/// The crates from outside the workspace that end up in `package`.
fn dependencies(package: &str, target: &str) -> Result<Vec<Dependency>> {
    let tree = command("cargo", &["tree", "--locked", "--package", package, "--target", target])
        .args(["--edges", "normal,no-proc-macro", "--prefix", "none", "--no-dedupe"])
        .read()?;
    let linked: BTreeSet<&str> = tree.lines().collect();
    let metadata = command("cargo", &["metadata", "--locked", "--format-version", "1"])
        .args(["--filter-platform", target])
        .read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;

    let mut found = Vec::new();
    for package in metadata["packages"].as_array().context("cargo listed no packages")? {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        // The lines of the workspace's own crates end in their paths, so they never match.
        if linked.contains(name.as_str()) || field("name") == FONT_CRATE {
            let authors = package["authors"].as_array().into_iter().flatten();
            found.push(Dependency {
                name,
                licence: field("license").to_owned(),
                authors: authors.filter_map(Value::as_str).map(|who| format!("; {who}")).collect(),
                folder: Path::new(field("manifest_path")).with_file_name(""),
            });
        }
    }
    Ok(found)
}

/// Where a crate offers a choice that includes MIT, we take MIT, whose text is the shortest.
fn licence_files(folder: &Path, licence: &str) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    search(folder, SEARCH_DEPTH, &mut files)?;
    if !licence.contains(" AND ") && files.iter().any(|file| upper_name(file).contains("MIT")) {
        files.retain(|file| !upper_name(file).contains("APACHE"));
    }
    Ok(files)
}

fn search(folder: &Path, depth: usize, files: &mut Vec<PathBuf>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = upper_name(&path);
        if path.is_dir() {
            if depth > 1 {
                search(&path, depth - 1, files)?;
            }
        } else if ["LICENSE", "LICENCE", "COPYING", "NOTICE"]
            .iter()
            .any(|start| name.starts_with(start))
        {
            files.push(path);
        }
    }
    Ok(())
}

fn upper_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_uppercase()
}
