//! `table`: the winning first moves of a range of numbers, or of a family of shapes.

use std::io::{self, Write};

use club::answer::{Answer, Notation};
use club::table::{self, FamilyTable, Missing, Table, csv};
use club::words;
use divisor_nim_engine::Number;
use machine::Folders;

use super::{check_folder, open_folder, with_output, write_json};
use crate::args;
use crate::exit::{Result, Stop};
use crate::resources::{Resources, forgetful_solver};

const SHAPE_WIDTH: usize = 13;
const ROWS_AT_ONCE: usize = 256;

pub fn run(args: &args::Table) -> Result {
    let resources = Resources::new(&args.allowance).for_table().saving(args.checkpoint.is_some());
    let family = args.shape.as_ref().map(|it| FamilyTable::new(it, args.wanted())).transpose()?;
    let ends = args.from.as_ref().zip(args.to.as_ref());
    let range = ends.map(|(from, to)| table::range(from, to)).transpose()?;
    let folders = open_folder(args.checkpoint.as_deref())?.map(Folders::new);
    let (folders, mut missing) = (folders.as_ref(), Missing::default());
    match (family, range) {
        (Some(family), _) => of_shapes(family, args, &resources, folders),
        (None, Some(range)) => of_numbers(range, args, &resources, folders, &mut missing),
        (None, None) => unreachable!("the parser requires a shape or a range"),
    }?;
    let resources = resources.having_saved(folders.is_some_and(|it| it.last().has_work()));
    resources.settle(None).map_err(|stop| match stop {
        Stop::Undecided(why) => Stop::Undecided(format!("{why}{missing}")),
        stop => stop,
    })
}

fn of_numbers(
    range: std::ops::RangeInclusive<u64>,
    args: &args::Table,
    resources: &Resources,
    folders: Option<&Folders>,
    missing: &mut Missing,
) -> Result {
    let layout = Layout { args, n_width: Some(range.end().to_string().len()) };
    let (mut table, solver) = (Table::default(), forgetful_solver());
    with_output(|out| {
        layout.write_header(out)?;
        for n in range {
            if resources.must_stop() {
                break;
            }
            let (mut flushed, mut saved) = (Ok(()), Ok(()));
            let row = table.row(Number::new(n)?, |game| {
                // A new shape may take a long time, so show the rows before it now.
                flushed = out.flush();
                let answer = resources.run(|budget| {
                    let saving =
                        folders.map(|it| it.add_to(&table::folder_name(game.board()), budget));
                    let budget = saving.as_ref().unwrap_or(budget);
                    Answer::find(game, Notation::Numbers, args.wanted(), &solver, budget)
                });
                saved = check_folder(folders.map(Folders::last).as_ref(), &answer.unknowns);
                resources.note(answer.unknowns.iter().copied());
                answer
            })?;
            flushed?;
            saved?;
            missing.add(&row);
            layout.write_row(out, &row)?;
        }
        Ok(())
    })
}

fn of_shapes(
    table: FamilyTable,
    args: &args::Table,
    resources: &Resources,
    folders: Option<&Folders>,
) -> Result {
    let saving = folders
        .cloned()
        .map(|it| Box::new(move |name: &_, budget: &_| it.add_to(name, budget)) as _);
    let mut table = table.without_decimals(!args.csv && !args.json).saving(saving);
    let layout = Layout { args, n_width: None };
    with_output(|out| {
        layout.write_header(out)?;
        // Rows that are solved already are still written when the time is up.
        while table.has_more() && !(table.may_solve() && resources.must_stop()) {
            out.flush()?;
            // One solve, and then all the rows that it answers for.
            let rows: Vec<Answer> = resources.run(|budget| {
                let first = table.next_row(budget);
                let more =
                    std::iter::from_fn(|| (!table.may_solve()).then(|| table.next_row(budget))?);
                first.into_iter().chain(more.take(ROWS_AT_ONCE)).collect()
            });
            let folder = folders.map(Folders::last);
            for row in rows {
                check_folder(folder.as_ref(), &row.unknowns)?;
                layout.write_row(out, &row)?;
                resources.note(row.unknowns);
            }
        }
        Ok(())
    })
}

struct Layout<'a> {
    args: &'a args::Table,
    /// A table of shapes has no column for N in its text.
    n_width: Option<usize>,
}

impl Layout<'_> {
    fn write_header(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.args.csv {
            writeln!(out, "{}", csv::header(self.n_width.is_none(), self.args.values))
        } else if self.args.json {
            Ok(())
        } else {
            self.write_text(out, ["N", "Shape", "Nim-value", "Moves left", "Winning moves"])
        }
    }

    fn write_row(&self, out: &mut dyn Write, row: &Answer) -> io::Result<()> {
        if self.args.json {
            return write_json(out, row);
        }
        if self.args.csv {
            return writeln!(out, "{}", csv::line(row, self.args.values));
        }
        let leaves = row.in_rows.as_ref().and_then(|in_rows| in_rows.winning_rows.as_ref());
        let moves = match (&row.winning_moves, row.winning_exponents.as_ref().zip(leaves)) {
            (None, _) => "unknown".into(),
            (Some(moves), _) if moves.is_empty() => "none".into(),
            (Some(moves), None) => moves.join(", "),
            (Some(_), Some((exponents, leaves))) => {
                let written = |(exponents, rows): (&Vec<u32>, &Vec<u32>)| {
                    format!("{} leaves {}", words::exponents(exponents), words::rows(rows))
                };
                exponents.iter().zip(leaves).map(written).collect::<Vec<_>>().join("; ")
            }
        };
        let [nim_value, moves_left] = [row.nim_value, row.moves_left]
            .map(|value| value.map_or("unknown".into(), |value| value.to_string()));
        self.write_text(out, [&row.n, &words::shape(&row.shape), &nim_value, &moves_left, &moves])
    }

    fn write_text(&self, out: &mut dyn Write, cells: [&str; 5]) -> io::Result<()> {
        let [n, shape, nim_value, moves_left, moves] = cells;
        if let Some(width) = self.n_width {
            write!(out, "{n:>width$}  ")?;
        }
        write!(out, "{shape:SHAPE_WIDTH$}  ")?;
        if self.args.values {
            write!(out, "{nim_value:>9}  {moves_left:>10}  ")?;
        }
        writeln!(out, "{moves}")
    }
}
