//! The commands that work in the terminal.

mod batch;
pub mod divisors;
mod estimate;
pub mod manual;
pub mod pattern;
pub mod play;
pub mod positions;
pub mod print;
pub mod review;
pub mod solve;
pub mod table;

use std::io::{self, BufWriter, Write};
use std::path::Path;

use divisor_nim_engine::Unknown;
use machine::Folder;

use crate::exit::{Result, Stop};

fn open_folder(path: Option<&Path>) -> Result<Option<Folder>> {
    path.map(Folder::open).transpose().map_err(Stop::Unusable)
}

/// Fails if one of these reasons is a fault in the checkpoint.
fn check_folder(folder: Option<&Folder>, unknowns: &[Unknown]) -> Result {
    folder
        .and_then(|folder| folder.failure(unknowns))
        .map_or(Ok(()), |why| Err(Stop::Unusable(why)))
}

/// Runs `write` on buffered standard output, and reports a failure to write the last of it too.
fn with_output<T>(write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let mut out = BufWriter::new(io::stdout().lock());
    let result = write(&mut out);
    out.flush()?;
    result
}

fn write_json(out: &mut dyn Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
