//! `play`: the whole game in the terminal, a line at a time.

mod console;
mod listing;
mod tiles;
mod turns;

use std::hash::{BuildHasher, RandomState};

use club::opponent::Opponent;
use club::{game, limits, typed, words};
use divisor_nim_engine::Board;

use crate::args::Play;
use crate::exit::{Result, Stop};
use console::Console;
use turns::Match;

pub fn run(args: &Play) -> Result {
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let computer = args.opponent.level().map(|level| Opponent { level, seed });
    if args.computer_first && computer.is_none() {
        return Err(Stop::BadInput(
            "--computer-first needs a computer to play, such as --opponent easy.".into(),
        ));
    }
    let mut console = Console::new();
    let board = match &args.n {
        Some(n) => playable(n, args.rule.mirrored)?,
        None => pick(&mut console, args.rule.mirrored)?,
    };
    console.say(format!("Your number is {}.", typed::echo(board.number())))?;
    if !args.skip_listing {
        listing::run(&mut console, &board)?;
    }
    Match::new(&board, computer, args.computer_first).run(&mut console)
}

fn playable(n: &str, mirrored: bool) -> club::Result<Board> {
    let board = typed::board(n, mirrored)?;
    limits::check(
        board.divisor_count(),
        limits::PLAYABLE_DIVISORS,
        "a board to play on",
        "divisors",
    )
    .map_err(|error| {
        club::Error::new(
            error.code(),
            format!("{error} The commands divisors and solve take larger numbers."),
        )
    })?;
    Ok(board)
}

fn pick(console: &mut Console, mirrored: bool) -> Result<Board> {
    let invitation = format!(
        "Pick a number. Good ones, from easy to hard: {}.",
        words::join(game::SUGGESTED, "and")
    );
    console.say(&invitation)?;
    loop {
        match console.ask("N")?.as_str() {
            "help" | "hint" => console.say(format!("{invitation} Type quit to leave."))?,
            "undo" | "redo" => console.say("Nothing has happened yet. Pick a number.")?,
            line => match playable(line, mirrored) {
                Ok(board) => return Ok(board),
                Err(error) => console.say(error)?,
            },
        }
    }
}
