//! How far a student has got with each task, such as `puzzle/72`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// How a task stands. A mark only ever rises, so two copies merge by taking the higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// Not finished, and something went wrong.
    Tried,
    /// Not finished, and a hint has been seen.
    Hinted,
    WithHelp,
    /// Finished after a slip, or under a release that did not record how.
    Done,
    FirstTry,
}

impl Mark {
    pub fn is_finished(self) -> bool {
        self >= Self::WithHelp
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Progress(pub BTreeMap<String, Mark>);

impl Progress {
    pub fn raise(&mut self, task: String, mark: Mark) {
        self.0.entry(task).and_modify(|old| *old = mark.max(*old)).or_insert(mark);
    }

    /// Finishing a task again changes nothing: by then the answer has been seen.
    pub fn finish(&mut self, task: String) {
        let mark = match self.0.get(&task) {
            None => Mark::FirstTry,
            Some(Mark::Tried) => Mark::Done,
            Some(Mark::Hinted) => Mark::WithHelp,
            Some(&finished) => finished,
        };
        self.raise(task, mark);
    }

    pub fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(task, mark)| self.raise(task, mark));
    }
}
