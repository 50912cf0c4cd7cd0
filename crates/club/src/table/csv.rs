//! A table as CSV in which a spreadsheet changes no value, whatever its language.
//!
//! A cell that it would misread goes in square brackets, which make it text. No cell can hold a
//! quotation mark or anything that a person typed.

use crate::answer::Answer;
use crate::words;

/// Excel keeps this many digits of a number, and LibreOffice shows no more.
const KEPT_DIGITS: usize = 15;

/// The first line. A table of `shapes` also has its moves as exponents and rows.
pub fn header(shapes: bool, values: bool) -> String {
    let rows = if shapes { ",winning_exponents,winning_rows" } else { "" };
    let values = if values { ",nim_value,moves_left" } else { "" };
    format!("n,shape,outcome,winning_moves,method,positions,losing_positions{rows}{values}")
}

/// The line of one board.
pub fn line(row: &Answer, values: bool) -> String {
    let unknown = || "unknown".to_owned();
    let mut cells = vec![
        numbers(std::slice::from_ref(&row.n)),
        words::shape(&row.shape),
        row.outcome.name().into(),
        row.winning_moves.as_deref().map_or_else(unknown, numbers),
        row.method.unwrap_or_default().into(),
        numbers(row.positions.as_slice()),
        numbers(row.losing_positions.as_slice()),
    ];
    if let Some(in_rows) = &row.in_rows {
        let written = |lists: &[Vec<u32>]| {
            lists.iter().map(|list| words::exponents(list)).collect::<Vec<_>>().join(" ")
        };
        let quoted = |lists: Option<_>| format!("\"{}\"", lists.map_or_else(unknown, written));
        cells.extend(
            [&row.winning_exponents, &in_rows.winning_rows].map(|it| quoted(it.as_deref())),
        );
    }
    if values {
        let written = |value: Option<u32>| value.map(|value| value.to_string()).unwrap_or_default();
        cells.extend([row.nim_value, row.moves_left].map(written));
    }
    cells.join(",")
}

/// Numbers in one cell, with spaces between them.
fn numbers(numbers: &[String]) -> String {
    let cell = numbers.join(" ");
    let is_misread = match numbers {
        [] => false,
        [one] => one.len() > KEPT_DIGITS && one.bytes().all(|byte| byte.is_ascii_digit()),
        // Where a space marks thousands, as in French, 120 225 is one number.
        [_, later @ ..] => later.iter().all(|number| number.len() == 3),
    };
    if is_misread { format!("[{cell}]") } else { cell }
}

#[test]
fn only_a_cell_that_a_spreadsheet_would_change_is_in_brackets() {
    for (cell, is_safe) in [
        ("", true),
        ("15 20", true),
        ("6 10 150", true),
        ("999999999999999", true),
        ("2^2*3^99999*5^99999", true),
        ("120 225", false),
        ("48 120 225", false),
        ("7412080755407364", false),
    ] {
        let written = numbers(&cell.split_whitespace().map(String::from).collect::<Vec<_>>());
        assert_eq!(written, if is_safe { cell.into() } else { format!("[{cell}]") });
    }
}
