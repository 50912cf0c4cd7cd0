//! The listing step: the players write down the divisors, and say when they think they are done.

use club::listing::{Hint, Listing};
use club::typed;
use divisor_nim_engine::{BigUint, Board};

use super::console::{Console, refusal};
use crate::exit::Result;

const HELP: &str = "\
Type divisors, one or many at a time: 3, or 1, 2, or the pair 3x4.
  done       check the list
  hint       get a nudge; ask again to be told
  remove 3   take a number off the list
  undo, redo take back the last change, or make it again
  skip       go straight to the game
  quit       leave";

struct Step {
    /// Holds only divisors, each once: a wrong number is explained and left off.
    list: Listing,
    before: Vec<Listing>,
    undone: Vec<Listing>,
    /// The hint whose nudge was given last, so that asking again tells.
    nudged: Option<Hint>,
}

pub fn run(console: &mut Console, board: &Board) -> Result {
    let n = board.number();
    console.say(format!(
        "List the divisors of {n} together: the numbers that go into it with nothing left over.\n\
         Type done when you think you have them all, or help."
    ))?;
    let mut step =
        Step { list: Listing::new(board), before: Vec::new(), undone: Vec::new(), nudged: None };
    loop {
        let line = console.ask("List")?;
        let reply = match line.as_str() {
            "skip" => return Ok(()),
            "done" if step.list.is_complete() => {
                return console.say("That is all of them. Well done!");
            }
            "done" => format!("Not there yet. {}", step.help_with(step.list.hint())),
            "hint" => step.help_with(step.nudged.clone().or_else(|| step.list.hint())),
            "help" => HELP.into(),
            "undo" => travel(&mut step.list, &mut step.before, &mut step.undone, "undo"),
            "redo" => travel(&mut step.list, &mut step.undone, &mut step.before, "redo"),
            _ => match line.strip_prefix("remove") {
                Some(number) => step.remove(number),
                None => step.add(&line),
            }
            .unwrap_or_else(|error| refusal(&line, &error)),
        };
        if matches!(line.as_str(), "undo" | "redo") {
            step.nudged = None;
        }
        console.say(reply)?;
    }
}

impl Step {
    fn add(&mut self, text: &str) -> club::Result<String> {
        let mut list = self.list.clone();
        list.add(text)?;
        self.nudged = list.remark();
        let written = list.values().count();
        list.tidy();
        let left_off = written - list.values().count();
        self.change_to(list);
        let mut reply =
            self.nudged.as_ref().map_or_else(String::new, |hint| format!("{}\n", hint.nudge));
        if left_off > 1 {
            reply += &format!("{left_off} of those numbers were left off.\n");
        }
        Ok(reply + &so_far(&self.list))
    }

    fn remove(&mut self, text: &str) -> club::Result<String> {
        let value = typed::value(text)?;
        let mut list = self.list.clone();
        if !list.remove(&value) {
            return Ok(format!("{value} is not on the list."));
        }
        self.nudged = None;
        self.change_to(list);
        Ok(so_far(&self.list))
    }

    fn change_to(&mut self, list: Listing) {
        if !list.values().eq(self.list.values()) {
            self.before.push(std::mem::replace(&mut self.list, list));
            self.undone.clear();
        }
    }

    /// The nudge of `hint`, or its telling if the nudge has just been given.
    fn help_with(&mut self, hint: Option<Hint>) -> String {
        let Some(hint) = hint else {
            return "Do you think you have them all? Type done to find out.".into();
        };
        if self.nudged.take().is_some_and(|nudged| nudged == hint) {
            return hint.tell;
        }
        self.nudged.insert(hint).nudge.clone()
    }
}

/// Moves `list` one step along its history.
fn travel(
    list: &mut Listing,
    from: &mut Vec<Listing>,
    to: &mut Vec<Listing>,
    verb: &str,
) -> String {
    let Some(next) = from.pop() else {
        return format!("There is nothing to {verb}.");
    };
    to.push(std::mem::replace(list, next));
    so_far(list)
}

fn so_far(list: &Listing) -> String {
    let values: Vec<String> = list.values().map(BigUint::to_string).collect();
    if values.is_empty() {
        "The list is empty.".into()
    } else {
        format!("So far: {}", values.join(", "))
    }
}
