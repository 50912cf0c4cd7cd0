//! `draw` and `sheets`: pictures and paper, made in full before any file is touched.

use club::{game, print, typed};
use divisor_nim_engine::Solver;

use super::replay;
use crate::args::{Allowance, Draw, Paper, Sheets, View};
use crate::exit::{Result, Stop};
use crate::files;
use crate::resources::Resources;

pub fn draw(args: &Draw) -> Result {
    let game = replay(&typed::board(&args.n, args.rule.mirrored)?, &args.moves)?;
    let view = match args.view {
        View::List => print::View::List,
        View::Grid => print::View::Grid,
        View::Lattice => print::View::Lattice,
        View::Backwards => print::View::Backwards,
    };
    files::save(&[(&args.output, print::draw(&game, view)?.as_bytes())])
}

pub fn sheets(args: &Sheets) -> Result {
    if args.key.as_deref().map(files::resolved) == Some(files::resolved(&args.output)) {
        return Err(Stop::BadInput(
            "The pack and the key need a file each. Give --key another name.".into(),
        ));
    }
    let order = print::Order {
        numbers: args.numbers.iter().map(|n| typed::number(n)).collect::<club::Result<_>>()?,
        rule: game::rule(args.rule.mirrored),
        paper: match args.paper {
            Paper::Letter => print::Paper::Letter,
            Paper::A4 => print::Paper::A4,
        },
        seed: args.seed,
    };
    let sheets = Resources::new(&Allowance::default())
        .run(|budget| print::sheets(&order, &Solver::new(), budget))?;
    let mut outputs = vec![(args.output.as_path(), sheets.pack.as_slice())];
    outputs.extend(args.key.as_deref().map(|key| (key, sheets.key.as_slice())));
    files::save(&outputs)
}
