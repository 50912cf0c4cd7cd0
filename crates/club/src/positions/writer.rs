//! Writing a listed position as one line. Listings run to billions of lines, so nothing here
//! allocates for a line, and each number of the board is written out only once.

use divisor_nim_engine::{Board, Listed, Rule};

use crate::answer::{Notation, Standing};
use crate::{Result, limits, words};

/// A short name is copied with whatever follows it, which takes one instruction and no branch.
const SHORT: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Csv,
    Json,
}

/// What stands before the outcome, the list, the nim-value and the moves left, and at the end.
struct Punctuation {
    start: &'static str,
    list: [&'static str; 2],
    nim_value: &'static str,
    moves_left: &'static str,
    end: &'static str,
}

pub struct Writer {
    format: Format,
    notation: Notation,
    punctuation: Punctuation,
    /// The JSON fields without which a line, sent as a request, would be about another board.
    origin: String,
    /// Each of the board's numbers with a comma after it, and the length of that.
    names: Vec<u8>,
    lengths: Vec<usize>,
    /// Room for all the names.
    left: Vec<u8>,
}

impl Writer {
    pub fn new(board: &Board, notation: Notation, format: Format) -> Result<Self> {
        let mut names = Vec::new();
        if notation == Notation::Numbers {
            limits::check_listable(board)?;
            let quote = if format == Format::Json { "\"" } else { "" };
            let name = |name| format!("{quote}{name}{quote},");
            names.extend(words::decimals(board, board.divisors()).iter().map(name));
        }
        let (start, list, nim_value, moves_left, end) = match (format, notation) {
            (Format::Text, _) => ("", ["\t", ""], "\tnim-value ", "\tmoves left ", "\n"),
            // A spreadsheet would read bare lengths as a number or a date.
            (Format::Csv, _) => ("", [",\"[", "]\""], ",", ",", "\n"),
            (Format::Json, _) => {
                let list =
                    if notation == Notation::Rows { "\",\"rows\":[" } else { "\",\"left\":[" };
                ("{\"outcome\":\"", [list, "]"], ",\"nim_value\":", ",\"moves_left\":", "}\n")
            }
        };
        let punctuation = Punctuation { start, list, nim_value, moves_left, end };
        let lengths = names.iter().map(String::len).collect();
        let names = [names.concat().as_bytes(), &[0; SHORT]].concat();
        let origin = if format == Format::Json { origin(board, notation) } else { String::new() };
        Ok(Self { format, notation, punctuation, origin, left: names.clone(), names, lengths })
    }

    /// What comes before the first line.
    pub fn header(&self, values: bool) -> String {
        let list = if self.notation == Notation::Rows { "rows" } else { "left" };
        let values = if values { ",nim_value,moves_left" } else { "" };
        if self.format == Format::Csv { format!("outcome,{list}{values}\n") } else { String::new() }
    }

    /// Appends the line of a position.
    pub fn write(&mut self, listed: &Listed, out: &mut Vec<u8>) {
        let Punctuation { start, list: [open, close], nim_value, moves_left, end } =
            self.punctuation;
        let mut digits = itoa::Buffer::new();
        let mut put = |out: &mut Vec<u8>, number: u32| {
            out.extend_from_slice(digits.format(number).as_bytes())
        };
        for text in [start, Standing::from(listed.outcome()).name(), open] {
            out.extend_from_slice(text.as_bytes());
        }
        match self.notation {
            Notation::Rows => listed.rows().for_each(|length| {
                put(out, length);
                out.push(b',');
            }),
            Notation::Numbers => out.extend_from_slice(self.left(listed)),
        }
        out.pop();
        out.extend_from_slice(close.as_bytes());
        if let Some(values) = listed.values() {
            for (label, value) in
                [(nim_value, values.nim_value()), (moves_left, values.moves_left())]
            {
                out.extend_from_slice(label.as_bytes());
                put(out, value);
            }
        }
        out.extend_from_slice(self.origin.as_bytes());
        out.extend_from_slice(end.as_bytes());
    }

    fn left(&mut self, listed: &Listed) -> &[u8] {
        let (names, left) = (&self.names[..], &mut self.left[..]);
        let (mut from, mut to) = (0, 0);
        for (&length, is_left) in self.lengths.iter().zip(listed.left()) {
            if length <= SHORT {
                left[to..to + SHORT].copy_from_slice(&names[from..from + SHORT]);
            } else if is_left {
                left[to..to + length].copy_from_slice(&names[from..from + length]);
            }
            (from, to) = (from + length, to + length * usize::from(is_left));
        }
        &left[..to]
    }
}

fn origin(board: &Board, notation: Notation) -> String {
    // Rows alone are read as Chomp, which has two axes.
    let needs_shape = notation == Notation::Rows && board.shape().len() != 2;
    let shape = needs_shape.then(|| format!(",\"shape\":{}", words::exponents(board.shape())));
    let rule = if board.rule() == Rule::Mirrored { ",\"mirrored\":true" } else { "" };
    shape.unwrap_or_default() + rule
}
