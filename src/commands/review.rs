//! `review`: a verdict on each move of a game.

use std::io::{self, Write};

use club::answer::{Notation, with_origin};
use club::game::{Game, Player};
use club::review::{Review, ReviewedMove};
use club::{say, typed, words};

use super::{with_output, write_json};
use crate::args;
use crate::exit::Result;
use crate::resources::{Resources, forgetful_solver};

pub fn run(args: &args::Review) -> Result {
    let (game, notation) = args.board.game(args.rule.mirrored)?;
    let resources = Resources::new(&args.allowance);
    let review = resources.run(|budget| Review::new(&game, &forgetful_solver(), budget));
    with_output(|out| {
        if args.json {
            return Ok(write_json(out, &with_origin(&review, &game, notation))?);
        }
        match notation {
            Notation::Rows => describe_rows(out, &game, &review),
            Notation::Numbers => {
                let name = if game.board().is_chosen() { "On" } else { "N:" };
                writeln!(out, "{name} {}\n", typed::board_echo(game.board()))?;
                describe(out, &review, |player| (player.to_string(), false))
            }
        }?;
        match review.winner {
            Some(winner) => writeln!(out, "{winner} won.")?,
            None => writeln!(out, "{} is to move.", game.to_move())?,
        }
        Ok(())
    })?;
    resources.settle(review.unknowns)
}

/// Writes each verdict with its reason, calling each player by a name, which may be "you".
pub fn describe(
    out: &mut dyn Write,
    review: &Review,
    name: impl Fn(Player) -> (String, bool),
) -> io::Result<()> {
    for (number, reviewed) in (1..).zip(&review.moves) {
        let (name, you) = name(reviewed.player);
        let what = say!("play-reviewed-move", name, you, taken = reviewed.name);
        write_verdict(out, &format!("{number}. {what}"), reviewed)?;
    }
    writeln!(out, "\n{}", review.summary())
}

/// As [`describe`], with each move first as exponents and as the rows that it leaves.
fn describe_rows(out: &mut dyn Write, game: &Game, review: &Review) -> io::Result<()> {
    let (board, mut rows) = (game.board(), game.positions().map(|at| words::rows(&at.rows())));
    let start = rows.next().unwrap_or_default();
    writeln!(out, "Shape {}, from rows {start}\n", words::shape(board.shape()))?;
    for ((number, reviewed), (&taken, rows)) in
        (1..).zip(&review.moves).zip(game.moves().iter().zip(rows))
    {
        let (player, exponents) = (reviewed.player, words::exponents(&board.exponents(taken)));
        let what = format!(
            "{number}. {player} took {exponents}, leaving rows {rows} (the number {})",
            reviewed.name
        );
        write_verdict(out, &what, reviewed)?;
    }
    writeln!(out, "\n{}", review.summary())
}

fn write_verdict(out: &mut dyn Write, what: &str, reviewed: &ReviewedMove) -> io::Result<()> {
    writeln!(out, "{what}: {}", reviewed.verdict.label().to_lowercase())?;
    writeln!(out, "   {}", reviewed.reason)?;
    reviewed.better.iter().try_for_each(|better| writeln!(out, "   {better}"))
}
