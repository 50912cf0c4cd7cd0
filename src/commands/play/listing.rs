//! The listing step: the players write down the divisors, and say when they think they are done.

use club::listing::Hint;
use club::say;
use club::session::{Action, Listed};

use super::command::{self, Command};
use super::console::refusal;
use super::table::Table;
use crate::exit::Result;

fn help() -> String {
    let rows = [
        (Command::Done.name(), say!("play-help-done")),
        (Command::Hint.name(), say!("play-help-nudge")),
        (say!("play-help-remove-example"), say!("play-help-remove")),
        (command::undo_and_redo(), say!("play-help-undo-change")),
        (Command::Skip.name(), say!("play-help-skip")),
        (Command::Quit.name(), say!("play-help-quit")),
    ];
    command::help(say!("play-help-listing"), &rows)
}

pub fn run(table: &mut Table) -> Result {
    let board = table.round().board()?;
    table.say(say!("play-list-task", n = board.number().to_string()))?;
    // The hint whose nudge was given last, so that asking again tells.
    let mut nudged = None;
    loop {
        let line = table.console.ask(&say!("play-list-prompt"))?;
        let reply = match Command::of(&line) {
            Some(Command::Skip) => return Ok(()),
            Some(Command::Done) => match write_down(table, "", true)? {
                Listed { complete: true, .. } => {
                    return table.say(say!("play-list-complete"));
                }
                Listed { hint, .. } => {
                    say!("play-list-incomplete", hint = help_with(hint, &mut nudged))
                }
            },
            Some(Command::Hint) => {
                let hint = nudged.clone().or(write_down(table, "", true)?.hint);
                help_with(hint, &mut nudged)
            }
            Some(Command::Help) => help(),
            command => match change(table, &line) {
                Ok((reply, remark)) => {
                    nudged = remark;
                    reply
                }
                Err(error) if matches!(command, Some(Command::Undo | Command::Redo)) => {
                    error.to_string()
                }
                Err(error) => refusal(&line, &error),
            },
        };
        table.say(reply)?;
    }
}

/// The list holds only divisors, each once: a wrong number is explained and left off.
fn write_down(table: &mut Table, text: &str, done: bool) -> club::Result<Listed> {
    let outcome = table.act(Action::List { text: text.into(), done, tidy: true })?;
    Ok(outcome.listed.expect("adding to the list has that outcome"))
}

/// Carries out a line that changes the list. Gives the reply, and any hint that it nudges with.
fn change(table: &mut Table, line: &str) -> club::Result<(String, Option<Hint>)> {
    let action = match (Command::of(line), command::removed(line)) {
        (Some(Command::Undo), _) => Action::Undo,
        (Some(Command::Redo), _) => Action::Redo,
        (_, Some(number)) => Action::Unlist { text: number.into() },
        (_, None) => return add(table, line),
    };
    table.act(action)?;
    Ok((so_far(table), None))
}

fn add(table: &mut Table, text: &str) -> club::Result<(String, Option<Hint>)> {
    let Listed { hint, left_off, .. } = write_down(table, text, false)?;
    let mut reply = hint.as_ref().map_or_else(String::new, |hint| format!("{}\n", hint.nudge));
    if left_off > 1 {
        reply += &(say!("play-list-left-off", several = left_off.to_string()) + "\n");
    }
    Ok((reply + &so_far(table), hint))
}

/// The nudge of `hint`, or its telling if the nudge has just been given.
fn help_with(hint: Option<Hint>, nudged: &mut Option<Hint>) -> String {
    let Some(hint) = hint else {
        return say!("play-list-no-hint");
    };
    if nudged.take().is_some_and(|nudged| nudged == hint) {
        return hint.tell;
    }
    nudged.insert(hint).nudge.clone()
}

fn so_far(table: &Table) -> String {
    match table.round().list() {
        [] => say!("play-list-empty"),
        values => say!("play-list-so-far", numbers = values.join(", ")),
    }
}
