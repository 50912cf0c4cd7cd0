//! `solve`: who wins from a position, and with which moves.

use std::io::{self, Write};

use club::answer::{Answer, InRows, Proved, Standing};
use club::game::Game;
use club::{typed, words};
use divisor_nim_engine::Unknown;

use super::{batch, check_folder, estimate, open_folder, with_output, write_json};
use crate::args::Solve;
use crate::exit::{Result, Stop};
use crate::resources::{Resources, forgetful_solver};

pub fn run(args: &Solve) -> Result {
    if args.batch {
        return batch::run(args);
    }
    let (game, notation) = args.board.game(args.rule.mirrored)?;
    let resources =
        Resources::new(&args.allowance).saving(args.checkpoint.is_some()).hunting(args.any);
    if args.estimate {
        return estimate::run(args, game.position(), &resources);
    }
    let folder = open_folder(args.checkpoint.as_deref())?;
    let mut begun = None;
    let answer = resources.run_saving(folder.as_ref(), |budget| {
        let (solver, wanted) = (forgetful_solver(), args.wanted());
        // The search for the moves left has no estimate, so what is known does not wait for it.
        Answer::find_in_steps(&game, notation, wanted, &solver, budget, |known| {
            let is_early = !args.json && known.nim_value.is_some();
            begun = is_early.then(|| with_output(|out| Ok(describe_outcome(out, &game, known)?)));
        })
    });
    let is_begun = begun.transpose()?.is_some();
    check_folder(folder.as_ref(), &answer.unknowns)?;
    with_output(|out| {
        if args.json {
            return Ok(write_json(out, &answer)?);
        } else if !is_begun {
            describe_outcome(out, &game, &answer)?;
        }
        Ok(describe_rest(out, &answer)?)
    })?;
    let resources = resources.having_saved(folder.is_some_and(|folder| folder.has_work()));
    let lacks_memory = answer.unknowns.iter().any(|why| matches!(why, Unknown::Memory { .. }));
    resources.settle(answer.unknowns).map_err(|stop| match stop {
        Stop::Undecided(why) if lacks_memory && args.checkpoint.is_none() => {
            let advice = estimate::checkpoint_advice(args, game.position(), &resources);
            Stop::Undecided(why + &advice.unwrap_or_default())
        }
        stop => stop,
    })
}

fn describe_outcome(out: &mut dyn Write, game: &Game, answer: &Answer) -> io::Result<()> {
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
        (None, _) => answer.proved.iter().try_for_each(|proved| list_proved(out, answer, proved)),
        (Some([]), _) => writeln!(out, "Winning moves: none"),
        (Some(moves), None) => writeln!(out, "Winning moves: {}", moves.join(", ")),
        (Some(_), Some((exponents, leaves))) => list_by_exponents(out, game, exponents, leaves),
    }?;
    answer.nim_value.map_or(Ok(()), |nim_value| writeln!(out, "Nim-value: {nim_value}"))
}

fn list_proved(out: &mut dyn Write, answer: &Answer, proved: &Proved) -> io::Result<()> {
    /// More of them would hide the rest of the answer. JSON has them all.
    const LISTED: usize = 20;
    if proved.proved_winning.is_empty() {
        writeln!(out, "Winning moves: unknown")?;
    }
    let lists = [("win", &proved.proved_winning), ("lose", &proved.proved_losing)];
    for ((verdict, numbers), exponents) in lists.into_iter().zip(&proved.exponents) {
        let mut moves = match answer.in_rows {
            Some(_) => exponents.iter().map(|exponents| words::exponents(exponents)).collect(),
            None => numbers.clone(),
        };
        let more = moves.split_off(moves.len().min(LISTED)).len();
        let more = if more > 0 { format!(" and {more} more") } else { String::new() };
        let others = if verdict == "win" { " (others may win too)" } else { "" };
        if !moves.is_empty() {
            writeln!(out, "Proved to {verdict}: {}{more}{others}", moves.join(", "))?;
        }
    }
    Ok(())
}

fn describe_rest(out: &mut dyn Write, answer: &Answer) -> io::Result<()> {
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
