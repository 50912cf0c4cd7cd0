//! `solve`: who wins from a position, and with which moves.

use std::io::{self, Write};

use club::answer::{Answer, InRows, Standing, Wanted};
use club::game::Game;
use club::{typed, words};
use divisor_nim_engine::Unknown;

use super::{batch, with_output, write_json};
use crate::args::Solve;
use crate::exit::Result;
use crate::files::checkpoint::{self, Folder};
use crate::resources::{Resources, forgetful_solver};

pub fn run(args: &Solve) -> Result {
    if args.batch {
        return batch::run(args);
    }
    let (game, notation) = args.board.game(args.rule.mirrored)?;
    let wanted = Wanted { values: args.values, fresh: args.fresh };
    let folder = args.checkpoint.as_deref().map(Folder::open).transpose()?;
    let resources = Resources::new(&args.allowance).saving(folder.is_some());
    let answer = resources.run(|budget| {
        let saving = folder.map(|folder| budget.clone().checkpoint(folder));
        Answer::find(
            &game,
            notation,
            wanted,
            &forgetful_solver(),
            saving.as_ref().unwrap_or(budget),
        )
    });
    for (unknown, folder) in answer.unknowns.iter().zip(args.checkpoint.iter().cycle()) {
        if let Unknown::Checkpoint { part, fault } = *unknown {
            return Err(checkpoint::failure(folder, part, fault));
        }
    }
    with_output(|out| {
        Ok(if args.json { write_json(out, &answer) } else { describe(out, &game, &answer) }?)
    })?;
    resources.settle(answer.unknowns)
}

fn describe(out: &mut dyn Write, game: &Game, answer: &Answer) -> io::Result<()> {
    match &answer.in_rows {
        Some(in_rows) => introduce_rows(out, game, in_rows),
        None => introduce_numbers(out, game, answer),
    }?;
    let player = game.to_move();
    match (game.winner().zip(game.ending()), answer.outcome) {
        (Some((winner, ending)), _) => writeln!(out, "{ending} {winner} has won."),
        (None, Standing::Win) => writeln!(out, "{player} is to move, and can win."),
        (None, Standing::Loss) => {
            writeln!(out, "{player} is to move, and loses against the best play.")
        }
        (None, Standing::Unknown) => writeln!(out, "{player} is to move. Who wins is unknown."),
    }?;
    let leaves = answer.in_rows.as_ref().and_then(|in_rows| in_rows.winning_rows.as_ref());
    match (answer.winning_moves.as_deref(), answer.winning_exponents.as_ref().zip(leaves)) {
        (None, _) => writeln!(out, "Winning moves: unknown"),
        (Some([]), _) => writeln!(out, "Winning moves: none"),
        (Some(moves), None) => writeln!(out, "Winning moves: {}", moves.join(", ")),
        (Some(_), Some((exponents, leaves))) => list_by_exponents(out, game, exponents, leaves),
    }?;
    if let Some(nim_value) = answer.nim_value {
        writeln!(out, "Nim-value: {nim_value}")?;
    }
    if let Some(moves_left) = answer.moves_left {
        writeln!(out, "Moves left with best play: {moves_left}")?;
    }
    if let Some((all, losing)) = answer.positions.as_ref().zip(answer.losing_positions.as_ref()) {
        writeln!(out, "Positions: {all} ({losing} lost for the player to move)")?;
    }
    answer.method.map_or(Ok(()), |method| writeln!(out, "Method: {}", method.replace('_', " ")))
}

fn introduce_numbers(out: &mut dyn Write, game: &Game, answer: &Answer) -> io::Result<()> {
    let (board, echo) = (game.board(), typed::board_echo(game.board()));
    if board.is_chosen() {
        writeln!(out, "{}", words::sentence(&echo))?;
    } else {
        writeln!(out, "{echo} has {}.", words::counted(board.divisor_count() as u64, "divisor"))?;
    }
    if !answer.moves.is_empty() {
        writeln!(out, "Moves so far: {}", answer.moves.join(", "))?;
    }
    Ok(())
}

fn introduce_rows(out: &mut dyn Write, game: &Game, in_rows: &InRows) -> io::Result<()> {
    let board = game.board();
    let (shape, n) = (words::shape(board.shape()), words::whole(board.number()));
    writeln!(out, "The shape {shape} is the divisors of {n}.")?;
    let moves: Vec<String> =
        game.moves().iter().map(|&taken| words::exponents(&board.exponents(taken))).collect();
    if !moves.is_empty() {
        writeln!(out, "Moves so far: {}", moves.join(" "))?;
    }
    writeln!(out, "Rows: {}", words::rows(&in_rows.rows))
}

fn list_by_exponents(
    out: &mut dyn Write,
    game: &Game,
    moves: &[Vec<u32>],
    leaves: &[Vec<u32>],
) -> io::Result<()> {
    writeln!(out, "Winning moves:")?;
    for (exponents, rows) in moves.iter().zip(leaves) {
        let taken = game.board().divisor_at(exponents).expect("a winning move is on the board");
        let (number, rows) = (words::number(game.board(), taken), words::rows(rows));
        writeln!(out, "  {} leaves rows {rows} (take {number})", words::exponents(exponents))?;
    }
    Ok(())
}
