//! A list of moves on the shared history. One step is a person's move with the reply to it.

use super::history::History;
use super::lesson::list_key;
use crate::Result;
use crate::link::Key;

pub struct Line {
    /// The moves that are made, and then those that Redo would make.
    moves: Vec<String>,
    /// How many of them are made.
    made: History<usize>,
}

impl Default for Line {
    fn default() -> Self {
        Self { moves: Vec::new(), made: History::new(0) }
    }
}

impl Line {
    /// `is_reply` says whether the move at a turn, counting from 0, is the computer's.
    pub fn new(made: Vec<String>, undone: Vec<String>, is_reply: impl Fn(usize) -> bool) -> Self {
        let count = made.len();
        let undone = if is_reply(count) { Vec::new() } else { undone };
        let mut line = Self::default();
        for (turn, taken) in made.into_iter().chain(undone).enumerate() {
            if is_reply(turn) { line.reply(taken) } else { line.take(taken) }
        }
        while line.made().len() > count && line.undo().is_ok() {}
        line
    }

    pub fn made(&self) -> &[String] {
        &self.moves[..*self.made.now()]
    }

    pub fn can_undo(&self) -> bool {
        self.made.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.made.can_redo()
    }

    pub fn take(&mut self, taken: String) {
        let count = self.push(taken);
        self.made.edit(count);
    }

    pub fn reply(&mut self, taken: String) {
        let count = self.push(taken);
        self.made.amend(count);
    }

    fn push(&mut self, taken: String) -> usize {
        self.moves.truncate(*self.made.now());
        self.moves.push(taken);
        self.moves.len()
    }

    pub fn undo(&mut self) -> Result<()> {
        self.made.undo()
    }

    pub fn redo(&mut self) -> Result<()> {
        self.made.redo()
    }

    /// The moves that are made, under the key `name`, and the others under `undone`.
    pub fn keys(&self, name: &'static str) -> [Key; 2] {
        [list_key(name, self.made()), list_key("undone", &self.moves[*self.made.now()..])]
    }
}
