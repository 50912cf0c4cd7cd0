//! Strategies: a path of steps. In each, try to beat the perfect opponent, and then see the idea.

mod challenge;
mod stages;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use challenge::{Challenge, ChallengeView};
pub use stages::{Stage, stages};

use super::lesson::{Desk, Lesson};
use super::saved::{Change, Saved};
use crate::link::Key;
use crate::{Result, say, words};

/// The list of steps, and the idea of the one that the link names.
pub struct Path {
    stage: Option<Stage>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum PathAction {
    /// The last page of the step's idea has been reached.
    Read,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "StrategyStep"))]
pub struct Step {
    stage: Stage,
    boards: Vec<StepBoard>,
    /// Its idea has been read, or all its boards won.
    pub done: bool,
    /// How far the student has got. It names the idea only once that has been read.
    summary: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct StepBoard {
    n: u64,
    won: bool,
}

impl Stage {
    fn of_link(desk: &Desk) -> Option<Self> {
        stages().into_iter().find(|stage| Some(stage.id) == desk.value("stage"))
    }

    /// The name in saved data of reading the idea.
    fn idea_task(&self) -> String {
        format!("strategy/{}", self.id)
    }

    /// The name in saved data of winning on `n`.
    fn board_task(&self, n: u64) -> String {
        format!("strategy/{}/{n}", self.id)
    }

    fn boards(&self, saved: &Saved) -> Vec<StepBoard> {
        let board = |&n| StepBoard { n, won: saved.is_finished(&self.board_task(n)) };
        self.numbers.iter().map(board).collect()
    }
}

/// Every step, with how far the student has got.
pub fn steps(saved: &Saved) -> Vec<Step> {
    let step = |stage: Stage| {
        let (boards, is_read) = (stage.boards(saved), saved.is_finished(&stage.idea_task()));
        let those = |won| boards.iter().filter(move |b| b.won == won).map(|b| b.n.to_string());
        let (won, next) = (words::and(those(true)), those(false).collect::<Vec<_>>().join(", "));
        let done = is_read || next.is_empty();
        let summary = match (is_read, done, those(true).count()) {
            (true, ..) => say!("strategies-read", idea = stage.idea.clone()),
            (_, true, _) => say!("strategies-all-won", won),
            (.., 0) => say!("strategies-try", next),
            _ => say!("strategies-some-won", won, next),
        };
        Step { stage, boards, done, summary }
    };
    stages().into_iter().map(step).collect()
}

impl Lesson for Path {
    type Action = PathAction;
    type View = Vec<Step>;

    fn open(desk: &mut Desk) -> Result<Self> {
        Ok(Self { stage: Stage::of_link(desk) })
    }

    fn act(&mut self, PathAction::Read: PathAction, desk: &mut Desk) -> Result<()> {
        if let Some(stage) = &self.stage {
            desk.record(Change::Finish(stage.idea_task()));
        }
        Ok(())
    }

    fn keys(&self) -> Vec<Key> {
        Vec::new()
    }

    fn view(&self, saved: &Saved) -> Result<Vec<Step>> {
        Ok(steps(saved))
    }
}
