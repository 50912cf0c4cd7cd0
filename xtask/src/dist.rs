//! `cargo xtask dist`: the release archive for this machine.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::process::{Run, command, root, target_folder};
use crate::tools::rust::{self, WASM_TARGET};
use crate::{notices, page};

const PROGRAM: &str = "divisor-nim";
/// Each shell, with the file name under which it looks for completions.
const COMPLETIONS: [(&str, &str); 5] = [
    ("bash", "divisor-nim.bash"),
    ("zsh", "_divisor-nim"),
    ("fish", "divisor-nim.fish"),
    ("powershell", "_divisor-nim.ps1"),
    ("elvish", "divisor-nim.elv"),
];

#[derive(clap::Args)]
pub struct Args {
    /// An offline file built earlier, so that the archives of every system hold the same one
    #[arg(long, value_name = "FILE")]
    page: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let page = match &args.page {
        Some(page) => {
            page::cut_typeface()?;
            path::absolute(page)?
        }
        None => page::build()?,
    };
    ensure!(page.is_file(), "there is no file {}", page.display());
    // Built against musl, the program runs on any Linux, however old its C library.
    let target = rust::host()?.replace("-linux-gnu", "-linux-musl");
    let program = build(&target, &page)?;

    let name = format!("{PROGRAM}-{}-{target}", env!("CARGO_PKG_VERSION"));
    let stage = empty_folder(target_folder().join("dist"))?;
    gather(&stage.join(&name), &program, &page, &target)?;

    // Every supported system has a tar, and the one in Windows also writes zip files.
    let archive = format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" });
    command(tar(), &["-caf", &archive, &name]).current_dir(&stage).run()?;
    check_unpacked(&stage, &archive, &name)?;

    let published = root().join("dist").join(&archive);
    fs::create_dir_all(root().join("dist"))?;
    fs::copy(stage.join(&archive), &published)?;
    println!("{}", published.display());
    Ok(())
}

fn build(target: &str, page: &Path) -> Result<PathBuf> {
    rust::target(target)?;
    // Otherwise Windows asks for VCRUNTIME140.dll, which takes an administrator to install.
    let static_runtime = "target.'cfg(windows)'.rustflags=['-Ctarget-feature=+crt-static']";
    command("cargo", &["build", "--locked", "--release", "--target", target])
        .args(["--config", static_runtime])
        .env(page::EMBED_VARIABLE, page)
        .run()?;
    let folder = target_folder().join(target).join("release");
    let program = folder.join(format!("{PROGRAM}{EXE_SUFFIX}"));
    let contents = String::from_utf8_lossy(&fs::read(&program)?).to_lowercase();
    for library in ["vcruntime140.dll", "libc.so.6"] {
        ensure!(!contents.contains(library), "{} needs {library}", program.display());
    }
    Ok(program)
}

fn gather(folder: &Path, built: &Path, page: &Path, target: &str) -> Result<()> {
    let program = folder.join(format!("{PROGRAM}{EXE_SUFFIX}"));
    copy(built, &program)?;
    copy(page, &folder.join("divisor-nim.html"))?;
    for file in ["README.md", "CHANGELOG.md", "LICENSE-MIT", "LICENSE-APACHE"] {
        copy(&root().join(file), &folder.join(file))?;
    }
    for entry in fs::read_dir(root().join("docs"))? {
        let entry = entry?;
        copy(&entry.path(), &folder.join("docs").join(entry.file_name()))?;
    }
    let notices = notices::text(&[(PROGRAM, target), (page::PACKAGE, WASM_TARGET)])?;
    fs::write(folder.join("NOTICES.txt"), notices)?;

    let write_output = |args: &[&str], file: PathBuf| -> Result<()> {
        fs::create_dir_all(file.with_file_name(""))?;
        Ok(fs::write(file, command(&program, args).read()? + "\n")?)
    };
    write_output(&["man"], folder.join("man").join("divisor-nim.1"))?;
    for (shell, file) in COMPLETIONS {
        write_output(&["completions", shell], folder.join("completions").join(file))?;
    }
    Ok(())
}

/// Unpacks the archive in another folder, and solves a board with the program inside it.
fn check_unpacked(stage: &Path, archive: &str, name: &str) -> Result<()> {
    let elsewhere = empty_folder(stage.join("unpacked"))?;
    command(tar(), &["-xf", archive, "-C", "unpacked"]).current_dir(stage).run()?;
    let program = elsewhere.join(name).join(PROGRAM);
    let answer =
        command(program, &["solve", "720", "--fresh", "--json"]).current_dir(&elsewhere).read()?;
    let moves = &serde_json::from_str::<Value>(&answer)?["winning_moves"];
    ensure!(*moves == json!(["15", "20"]), "the unpacked program answered {answer}");
    Ok(())
}

/// On Windows the PATH may hold Git's tar first, which cannot write a zip file.
fn tar() -> PathBuf {
    match std::env::var_os("SystemRoot") {
        Some(windows) => Path::new(&windows).join("System32").join("tar.exe"),
        None => "tar".into(),
    }
}

fn empty_folder(path: PathBuf) -> Result<PathBuf> {
    if path.exists() {
        fs::remove_dir_all(&path)?;
    }
    fs::create_dir_all(&path)?;
    Ok(path)
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to.with_file_name(""))?;
    fs::copy(from, to).with_context(|| format!("cannot copy {}", from.display()))?;
    Ok(())
}
