//! `solve --batch`: one request a line in, and one answer a line out.

use std::io::{self, BufRead, BufReader, Read};

use club::request::Request;
use club::{limits, say, words};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{with_output, write_json};
use crate::args::Solve;
use crate::exit::{self, Result, Stop};
use crate::resources::Resources;

pub fn run(args: &Solve) -> Result {
    let (resources, solver) = Resources::new(&args.allowance).keeping_tables();
    let text = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(io::stdin().lock());
    let mut input = BufReader::new(text);
    let (mut line, mut number) = (Vec::new(), 0u64);
    let (mut refused, mut first_refused) = (0, None);
    with_output(|out| {
        resources.run(|budget| {
            while read_line(&mut input, &mut line)? {
                number += 1;
                if line.trim_ascii().is_empty() {
                    continue;
                }
                match request(&line, args).and_then(|request| request.answer(&solver, budget)) {
                    Ok(answer) => {
                        write_json(out, &answer)?;
                        resources.note(answer.unknowns);
                    }
                    Err(error) => {
                        writeln!(out, "{}", error.to_json())?;
                        refused += 1;
                        first_refused.get_or_insert((number, error));
                    }
                }
                out.flush()?;
            }
            Ok(())
        })
    })?;
    let Some((number, error)) = first_refused else {
        return resources.settle(None);
    };
    if let Err(Stop::Undecided(why)) = resources.settle(None) {
        exit::note(&why);
    }
    let refused = words::counted(refused, "line");
    Err(Stop::BadInput(format!(
        "{refused} could not be used, starting with line {number}. {error}"
    )))
}

/// Reads a line, or enough of it to show that it is too long. Returns false at the end.
fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> Result<bool> {
    let unreadable = |error| Stop::Unusable(format!("The input cannot be read: {error}."));
    line.clear();
    let mut limited = input.by_ref().take(limits::BATCH_LINE as u64 + 1);
    limited.read_until(b'\n', line).map_err(unreadable)?;
    if line.len() > limits::BATCH_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n').map_err(unreadable)?;
    }
    Ok(!line.is_empty())
}

/// The command's own flags apply to every line.
fn request(line: &[u8], args: &Solve) -> club::Result<Request> {
    limits::at_most(line.len(), limits::BATCH_LINE, |most| say!("limit-line-bytes", most))?;
    let mut request: Request = serde_json::from_slice(line.trim_ascii_end())?;
    request.values |= args.values;
    request.fresh |= args.fresh;
    request.mirrored |= args.rule.mirrored;
    Ok(request)
}
