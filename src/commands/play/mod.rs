//! `play`: the whole game in the terminal, a line at a time.

mod command;
mod console;
mod listing;
mod table;
mod tiles;
mod turns;

use std::hash::{BuildHasher, RandomState};

use club::link::{self, Link, Settings};
use club::session::Action;
use club::{game, limits, say, typed, words};
use divisor_nim_engine::Board;

use crate::args::Play;
use crate::exit::{Result, Stop};
use command::Command;
use table::Table;

pub fn run(args: &Play) -> Result {
    let opponent = args.opponent.level();
    if args.computer_first && opponent.is_none() {
        return Err(Stop::BadInput(
            "--computer-first needs a computer to play, such as --opponent easy.".into(),
        ));
    }
    let mirrored = args.rule.mirrored;
    let settings =
        Settings { opponent, swapped: args.computer_first, mirrored, ..Settings::default() };
    let start = Link { seed: args.seed.map(|seed| seed.to_string()), settings, ..Link::default() };
    let mut table = Table::new(RandomState::new().hash_one(()) as u32);
    table.act(Action::Open { link: link::write(start.keys()), round: None })?;

    let board = match (&args.n, &args.numbers) {
        (Some(n), _) => playable(typed::board(n, mirrored)?)?,
        (None, Some(numbers)) => playable(typed::chosen_board(numbers, mirrored)?)?,
        (None, None) => pick(&mut table, mirrored)?,
    };

    table.say(say!("play-board", echo = typed::board_echo(&board), chosen = board.is_chosen()))?;
    let (n, skip_listing) = (Some(typed::board_form(&board)), args.skip_listing);
    table.act(Action::Start { n, skip_listing })?;
    if table.round().link().moves.is_none() {
        listing::run(&mut table)?;
    }
    table.act(Action::Play)?;
    turns::run(&mut table)
}

fn playable(board: Board) -> club::Result<Board> {
    limits::check_playable(&board).map_err(|error| {
        let message = say!("play-too-large", error);
        club::Error::new(error.code(), message)
    })?;
    Ok(board)
}

fn pick(table: &mut Table, mirrored: bool) -> Result<Board> {
    let invitation = say!("play-pick", numbers = words::and(game::SUGGESTED));
    table.say(&invitation)?;
    loop {
        let line = table.console.ask("N")?;
        match Command::of(&line) {
            Some(Command::Help | Command::Hint) => table.say(say!("play-pick-help", invitation))?,
            Some(Command::Undo | Command::Redo) => table.say(say!("play-nothing-yet"))?,
            _ => match typed::any_board(&line, mirrored).and_then(playable) {
                Ok(board) => return Ok(board),
                Err(error) => table.say(error)?,
            },
        }
    }
}
