//! A step of Strategies: a few boards on which to try to beat the perfect opponent.

use serde::Serialize;

use super::{Stage, StepBoard};
use crate::lessons::game::{GameAction, LessonGame, Rival, WithGame};
use crate::lessons::lesson::{Desk, Lesson};
use crate::lessons::saved::{Change, Saved};
use crate::link::Key;
use crate::session::Seat;
use crate::{Code, Error, Result, say, typed};

pub struct Challenge {
    stage: Stage,
    n: u64,
    game: LessonGame,
    /// Whether the tab has the mirrored rule, which these steps do not follow.
    mirrored: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChallengeView {
    title: String,
    task: String,
    pub(super) n: u64,
    pub(super) boards: Vec<StepBoard>,
    /// What to do next, once the game is over.
    pub(super) onward: Option<Onward>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "to", rename_all = "snake_case")]
pub(super) enum Onward {
    Again,
    Board { n: u64 },
    Idea,
}

impl Lesson for Challenge {
    type Action = GameAction;
    type View = WithGame<ChallengeView>;

    fn open(desk: &mut Desk) -> Result<Self> {
        let unknown = || Error::new(Code::BadRequest, say!("page-unknown"));
        let stage = Stage::of_link(desk).ok_or_else(unknown)?;
        let link = &desk.link.link;
        let linked = stage.numbers.iter().copied().find(|n| link.n == Some(n.to_string()));
        let unbeaten = stage.boards(desk.saved()).into_iter().find(|board| !board.won);
        let n = linked.or(unbeaten.map(|board| board.n)).unwrap_or(stage.numbers[0]);
        let view = desk.value("view").map_or(stage.view, |_| link.settings.view);
        let mirrored = link.settings.mirrored;
        let rival = Rival::Computer { starts: stage.computer_first };
        let game = LessonGame::open(desk, typed::board(&n.to_string(), false)?, rival, view)?;
        let game = if linked.is_some() { game } else { game.untouched() };
        if game.is_damaged {
            desk.warn(say!("strategy-bad-moves"));
        }
        Ok(Self { stage, n, game, mirrored })
    }

    fn act(&mut self, action: GameAction, desk: &mut Desk) -> Result<()> {
        // Where the computer starts it cannot be beaten, so a loss there is nothing to record.
        if self.stage.computer_first {
            return self.game.act(action);
        }
        let task = self.stage.board_task(self.n);
        let is_move = matches!(action, GameAction::Take { .. });
        if is_move && desk.saved().is_finished(&self.stage.idea_task()) {
            desk.record(Change::Helped(task.clone()));
        }
        self.game.attempt(action, task, desk)
    }

    fn keys(&self) -> Vec<Key> {
        [("n", Some(self.n.to_string()))].into_iter().chain(self.game.keys()).collect()
    }

    fn view(&self, saved: &Saved) -> Result<Self::View> {
        let Self { stage, n, .. } = self;
        let following = stage.numbers.iter().skip_while(|&each| each != n).nth(1);
        let onward = self.game.winner().map(|winner| match following {
            _ if winner != Seat::First && !stage.computer_first => Onward::Again,
            Some(&n) => Onward::Board { n },
            None => Onward::Idea,
        });
        let task = stage.challenge.clone();
        Ok(self.game.view(ChallengeView {
            title: stage.title.clone(),
            task: if self.mirrored { say!("strategy-mirrored", task) } else { task },
            n: *n,
            boards: stage.boards(saved),
            onward,
        }))
    }
}
