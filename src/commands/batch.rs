//! `solve --batch`: one request a line in, and one answer a line out.

use std::io::{self, BufRead, BufReader, Read};

use club::request::Request;
use club::{Code, limits, say, words};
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
                let requests = match requests(&line, args) {
                    Ok(requests) => requests.into_iter().map(Ok).collect(),
                    Err(error) => vec![Err(error)],
                };
                for request in requests {
                    match request.and_then(|request| request.answer(&solver, budget)) {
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

/// The requests of a line, or the one reason why it cannot be read. A line has several where files
/// were joined and the first had no line break at its end.
fn requests(line: &[u8], args: &Solve) -> club::Result<Vec<Request>> {
    limits::at_most(line.len(), limits::BATCH_LINE, |most| say!("limit-line-bytes", most))?;
    // Each file from Windows may start with a byte-order mark, and `copy` ends them with Ctrl-Z.
    let text = String::from_utf8_lossy(line).replace(['\u{feff}', '\u{1a}'], "");
    let with_flags = |mut request: Request| {
        request.values |= args.values;
        request.fresh |= args.fresh;
        request.any |= args.any;
        request.mirrored |= args.rule.mirrored;
        request
    };
    let text = text.trim();
    let requests = serde_json::Deserializer::from_str(text).into_iter();
    requests
        .map(|request| request.map(with_flags).map_err(|error| unreadable(text, error)))
        .collect()
}

/// Names the usual ways in which a file is not one JSON object a line.
fn unreadable(line: &str, error: serde_json::Error) -> club::Error {
    let rest = line.get(error.column().saturating_sub(1)..).unwrap_or(line);
    let message = if line.starts_with('[') {
        "The line is a list, but each line must be one request. In pandas, write with lines=True."
            .into()
    } else if error.is_eof() {
        "The line ends before its request does. Write each request on one line.".into()
    } else if error.is_syntax() && rest.starts_with("NaN") {
        "The line has NaN, which is not JSON. Write null for a missing value.".into()
    } else if error.is_syntax() {
        let (column, rest) = (error.column(), words::clipped(rest, 20));
        format!("The line stops being JSON at column {column}: {rest}")
    } else {
        return error.into();
    };
    club::Error::new(Code::BadRequest, message)
}
