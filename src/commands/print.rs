//! `draw` and `sheets`: pictures and paper, made in full before any file is touched.

use std::io::{self, IsTerminal};
use std::path::Path;

use clap::ValueEnum;
use club::{game, print, typed};
use divisor_nim_engine::{Board, Solver};

use crate::args::{Draw, Format, Paper, SheetLevel, Sheets, View};
use crate::exit::{Result, Stop};
use crate::files::{self, Output};
use crate::resources::{Allowance, Resources};

/// The longest ending that names a kind of file, as `.keynote` does. `mktemp` makes longer ones.
const LONGEST_ENDING: usize = 7;

pub fn draw(args: &Draw) -> Result {
    let (game, _) = args.board.game(args.rule.mirrored)?;
    let view = match args.view {
        View::List => print::View::List,
        View::Grid => print::View::Grid,
        View::Lattice => print::View::Lattice,
        View::Backwards => print::View::Backwards,
    };
    let format = args.format.or_else(|| named_format(&args.output)).unwrap_or(Format::Svg);
    let output = output(
        &args.output,
        format,
        "End the name in .svg, .png, .pdf or .tex, and let any --format agree.",
    )?;
    let format = match format {
        Format::Svg => print::Format::Svg,
        Format::Png => print::Format::Png,
        Format::Pdf => print::Format::Pdf,
        Format::Tex => print::Format::Tikz,
    };
    files::save(&[(output, &print::Drawing { game: &game, view, puzzle: false }.file(format)?)])
}

fn order(args: &Sheets) -> club::Result<print::Order> {
    let mirrored = args.rule.mirrored;
    let mut boards = Vec::new();
    for text in &args.numbers {
        boards.extend(boards_of_n(text, mirrored)?);
    }
    for list in &args.lists {
        boards.extend(print::chosen_boards(list, mirrored, true)?);
    }
    let only = (!args.only.is_empty()).then(|| args.only.join(","));
    let paper = match args.paper {
        Paper::Letter => print::Paper::Letter,
        Paper::A4 => print::Paper::A4,
    };
    if let Some(footer) = &args.footer {
        let order = print::Order::from_footer(footer, paper, || Ok(boards.clone()))?;
        if !boards.is_empty() && boards != order.boards {
            let message = "The footer names other boards. Leave yours out, or leave --footer out.";
            return Err(club::Error::new(club::Code::BadRequest, message));
        }
        return Ok(print::Order { only, ..order });
    }
    let level = match args.level {
        SheetLevel::Gentle => print::Level::Gentle,
        SheetLevel::Standard => print::Level::Standard,
        SheetLevel::Stretch => print::Level::Stretch,
    };
    let (week, rule, seed) = (args.week, game::rule(mirrored), args.seed);
    Ok(print::Order { week, level, only, boards, rule, paper, seed })
}

pub fn sheets(args: &Sheets) -> Result {
    let order = order(args)?;
    let pdf = |name| output(name, Format::Pdf, "Sheets are PDF files: end the name in .pdf.");
    let (pack, key) = (pdf(&args.output)?, args.key.as_deref().map(pdf).transpose()?);
    if key.as_ref().is_some_and(|key| key.is_same_as(&pack)) {
        let message = "The pack and the key need a file each. Give --key another name.";
        return Err(Stop::BadInput(message.into()));
    }
    let sheets = Resources::new(&Allowance::default())
        .run(|budget| print::sheets(&order, &Solver::new(), budget))?;
    let mut outputs = vec![(pack, sheets.pack.as_slice())];
    outputs.extend(key.map(|key| (key, sheets.key.as_slice())));
    files::save(&outputs)
}

/// One argument may hold several N, as in `24,36,100`. Where that is in doubt it is one: `1,260`.
fn boards_of_n(text: &str, mirrored: bool) -> club::Result<Vec<Board>> {
    match (print::boards_of_n(text, mirrored, true), typed::board(text, false)) {
        (Ok(several), one)
            if one.is_err() && !several.is_empty() || several.len() > 1 && text.contains(',') =>
        {
            Ok(several)
        }
        (Err(error), Err(_)) => Err(error),
        (_, one) => Ok(vec![one?]),
    }
}

fn named_format(name: &Path) -> Option<Format> {
    Format::from_str(name.extension()?.to_str()?, true).ok()
}

/// Whether a name ends as `notes.docx` does, and not as `week.1` or `board.v2`.
fn names_a_kind_of_file(name: &Path) -> bool {
    let ending = name.extension().unwrap_or_default().to_string_lossy();
    let ending = ending.trim();
    let is_version = ending.trim_start_matches('v').bytes().all(|byte| byte.is_ascii_digit());
    !is_version
        && ending.len() <= LONGEST_ENDING
        && ending.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// Refuses a name that promises another format, and a terminal for what is not text.
fn output<'a>(name: &'a Path, format: Format, advice: &str) -> Result<Output<'a>> {
    if names_a_kind_of_file(name) && named_format(name) != Some(format) {
        let name = name.display();
        return Err(Stop::BadInput(format!("{name} would not be what its name says. {advice}")));
    }
    let output = Output::new(name)?;
    let binary = matches!(format, Format::Png | Format::Pdf);
    if binary && output.is_standard_output() && io::stdout().is_terminal() {
        let message = "A terminal cannot show this file. Name a file, or redirect the output.";
        return Err(Stop::BadInput(message.into()));
    }
    Ok(output)
}
