//! The list that the players write together, with its own undo and redo.

use divisor_nim_engine::Board;
use serde::{Deserialize, Serialize};

use super::commas;
use crate::listing::{Hint, Listing};
use crate::{Code, Error, Result, link, say};

/// The characters kept for undoing. Past that, the oldest changes can no longer be undone.
const HISTORY_LENGTH: usize = 12_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct List {
    #[serde(with = "commas")]
    pub values: Vec<String>,
    /// Earlier and later states of the list, the nearest last.
    before: Vec<String>,
    undone: Vec<String>,
}

/// What there is to say of an addition to the list.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Listed {
    pub added: Vec<String>,
    /// How many numbers were wrong or repeated, and were tidied away.
    pub left_off: usize,
    pub hint: Option<Hint>,
    /// Never true until the players say that they are done.
    pub complete: bool,
}

impl List {
    pub fn of(values: Vec<String>) -> Self {
        Self { values, ..Self::default() }
    }

    pub fn add(&mut self, board: &Board, text: &str, done: bool, tidy: bool) -> Result<Listed> {
        let values = self.values.iter().map(|text| link::listed_value(text));
        let mut listing = Listing::from_values(board, values.collect::<Result<Vec<_>>>()?);
        if !text.trim().is_empty() {
            listing.add(text)?;
        }
        let hint = if done { listing.hint() } else { listing.remark() };
        let (complete, written) = (done && listing.is_complete(), listing.values().count());
        if tidy {
            listing.tidy();
        }
        let values: Vec<String> = listing.values().map(ToString::to_string).collect();
        let added = values.iter().skip(self.values.len()).cloned().collect();
        let left_off = written - values.len();
        self.change_to(values);
        Ok(Listed { added, left_off, hint, complete })
    }

    /// Of a repeated number, the later one goes.
    pub fn remove(&mut self, value: &str) -> Result<()> {
        let absent = || Error::new(Code::BadList, say!("listing-not-there", value));
        let mut values = self.values.clone();
        values.remove(values.iter().rposition(|listed| listed == value).ok_or_else(absent)?);
        self.change_to(values);
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        !self.before.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        travel(&mut self.values, &mut self.before, &mut self.undone);
    }

    pub fn redo(&mut self) {
        travel(&mut self.values, &mut self.undone, &mut self.before);
    }

    fn change_to(&mut self, values: Vec<String>) {
        if values == self.values {
            return;
        }
        self.before.push(std::mem::replace(&mut self.values, values).join(","));
        self.undone.clear();
        while self.before.len() > 1
            && self.before.iter().map(|list| list.len() + 3).sum::<usize>() > HISTORY_LENGTH
        {
            self.before.remove(0);
        }
    }
}

fn travel(values: &mut Vec<String>, from: &mut Vec<String>, to: &mut Vec<String>) {
    if let Some(next) = from.pop() {
        to.push(std::mem::replace(values, commas::split(&next)).join(","));
    }
}
