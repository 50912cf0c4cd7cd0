//! The `~` of a path. A shell leaves it alone in `--checkpoint=~/work`, and Windows always does.

use std::path::{Component, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};

/// Reads the value of a flag that names a file or a folder.
pub fn path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(expanded)
}

fn expanded(path: PathBuf) -> Result<PathBuf, &'static str> {
    let Some(Component::Normal(first)) = path.components().next() else { return Ok(path) };
    let first = first.as_encoded_bytes();
    if first == b"~" {
        let mut home = std::env::home_dir().ok_or("the home folder is not known; write it out")?;
        home.extend(path.components().skip(1));
        // Keeps the ending that shows a name to be a folder's.
        if path.to_string_lossy().ends_with(std::path::is_separator) {
            home.push("");
        }
        return Ok(home);
    }
    let is_file_name = path.components().count() == 1 && path.extension().is_some();
    if first.starts_with(b"~") && !is_file_name {
        return Err(
            "write that user's home folder out, or put ./ before a name that starts with ~",
        );
    }
    Ok(path)
}
