//! `pattern`: the lost positions for every length of two long rows.

use std::io::{self, Write};

use club::pattern::{FixedRows, Pattern, Repeats};
use club::words;

use super::{with_output, write_json};
use crate::args;
use crate::exit::Result;
use crate::resources::Resources;

pub fn run(args: &args::Pattern) -> Result {
    let fixed = FixedRows::new(args.shape.as_deref(), &args.rows)?;
    let resources = Resources::new(&args.allowance);
    let pattern = resources.run(|budget| fixed.pattern(budget));
    with_output(|out| {
        Ok(if args.json { write_json(out, &pattern) } else { describe(out, &fixed, &pattern) }?)
    })?;
    resources.settle(pattern.unknown)
}

fn describe(out: &mut dyn Write, fixed: &FixedRows, pattern: &Pattern) -> io::Result<()> {
    let rows: String = fixed.rows().iter().map(|row| format!(",{row}")).collect();
    writeln!(out, "Rows x,y{rows} on the shape {}xn.", words::shape(fixed.across()))?;
    let Some(lost) = &pattern.lost else {
        return writeln!(out, "Which x,y are lost is unknown.");
    };
    if !lost.is_empty() {
        let pairs: Vec<String> = lost.iter().map(|[x, y]| format!("{x},{y}")).collect();
        writeln!(out, "Lost x,y: {}", pairs.join(" "))?;
    }
    match &pattern.repeats {
        None if lost.is_empty() => writeln!(out, "None is lost, however long the rows are."),
        None => writeln!(out, "No other is lost, however long the rows are."),
        Some(Repeats { from, offsets, period: 1 }) => {
            writeln!(out, "For every y from {from} on, the one lost x is y + {}.", offsets[0])
        }
        Some(Repeats { from, offsets, period }) => {
            writeln!(out, "For every y from {from} on, the one lost x is y plus an offset.")?;
            let offsets: Vec<String> = offsets.iter().map(u32::to_string).collect();
            writeln!(out, "The offsets repeat with period {period}: {}", offsets.join(" "))
        }
    }
}
