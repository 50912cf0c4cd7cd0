//! The one undo that the lessons share. It lives in the link, so it survives a reload.

use super::lesson::Desk;
use crate::link::Key;
use crate::{Code, Error, Result, say};

/// How many steps a link carries in each direction.
const MOST_STEPS: usize = 30;
/// The characters that those steps may take. Boards of very long numbers get fewer steps.
const MOST_CHARACTERS: usize = 2_500;
/// Stands between two steps in a link.
const SEPARATOR: &str = "~";

/// A state, the states that Undo goes back through, and those that Redo goes on through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History<T> {
    /// The latest last.
    before: Vec<T>,
    now: T,
    /// The nearest last.
    after: Vec<T>,
}

impl<T: PartialEq> History<T> {
    pub fn new(now: T) -> Self {
        Self { before: Vec::new(), now, after: Vec::new() }
    }

    /// For a link that implies its own past, as a list of moves does. The oldest state comes first.
    pub fn of_steps(first: T, later: impl IntoIterator<Item = T>) -> Self {
        let mut history = Self::new(first);
        later.into_iter().for_each(|state| history.edit(state));
        history
    }

    /// With the steps in the link's `before` and `after`. Any that cannot be parsed are left out.
    pub fn read(now: T, desk: &Desk, parse: impl Fn(&str) -> Option<T>) -> Self {
        let steps = |key| {
            let nearest_first = desk.value(key).unwrap_or_default().rsplit(SEPARATOR);
            let texts = nearest_first.filter(|text| !text.is_empty()).take(MOST_STEPS);
            let mut steps: Vec<T> = texts.filter_map(&parse).collect();
            steps.reverse();
            steps
        };
        Self { before: steps("before"), now, after: steps("after") }
    }

    /// The keys that [`Self::read`] reads.
    pub fn keys(&self, write: impl Fn(&T) -> String) -> [Key; 2] {
        let joined = |steps: &[T]| {
            let mut length = 0;
            let fits = |text: &String| {
                length += text.len();
                length <= MOST_CHARACTERS
            };
            let nearest_first = steps.iter().rev().take(MOST_STEPS).map(&write);
            let mut texts: Vec<String> = nearest_first.take_while(fits).collect();
            texts.reverse();
            (!texts.is_empty()).then(|| texts.join(SEPARATOR))
        };
        [("before", joined(&self.before)), ("after", joined(&self.after))]
    }

    pub fn now(&self) -> &T {
        &self.now
    }

    /// Where Undo would end.
    pub fn oldest(&self) -> &T {
        self.before.first().unwrap_or(&self.now)
    }

    pub fn can_undo(&self) -> bool {
        !self.before.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.after.is_empty()
    }

    /// Goes on to `next`, as one step. An edit that changes nothing is no step.
    pub fn edit(&mut self, next: T) {
        if next != self.now {
            self.before.push(std::mem::replace(&mut self.now, next));
            self.after.clear();
        }
    }

    /// Changes the state as part of the last step.
    pub fn amend(&mut self, next: T) {
        self.now = next;
    }

    pub fn undo(&mut self) -> Result<()> {
        let state = self.before.pop().ok_or_else(|| refusal(say!("game-nothing-to-undo")))?;
        self.after.push(std::mem::replace(&mut self.now, state));
        Ok(())
    }

    pub fn redo(&mut self) -> Result<()> {
        let state = self.after.pop().ok_or_else(|| refusal(say!("game-nothing-to-redo")))?;
        self.before.push(std::mem::replace(&mut self.now, state));
        Ok(())
    }
}

fn refusal(message: String) -> Error {
    Error::new(Code::BadRequest, message)
}
