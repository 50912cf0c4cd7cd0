//! The commands that work in the terminal.

mod batch;
pub mod divisors;
mod estimate;
pub mod manual;
pub mod play;
pub mod positions;
pub mod print;
pub mod review;
pub mod solve;
pub mod table;

use std::io::{self, BufWriter, Write};

use crate::exit::Result;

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
