//! A lesson that holds a game, answered so that the page can draw it as it draws any game.

use serde::Serialize;

use crate::Result;
use crate::api::session::SessionView;
use crate::lessons::game::{GameAction, WithGame};
use crate::lessons::lesson::{Asked, Drawn, Lesson};
use crate::link::Key;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameLesson<V> {
    lesson: V,
    game: SessionView,
    can_restart: bool,
    /// The changes to the link that lead to the game that was left.
    way_back: Option<Vec<Key>>,
}

pub trait Played<V>: Lesson<Action = GameAction, View = WithGame<V>> {
    fn play(asked: Asked<GameAction>) -> Result<Drawn<GameLesson<V>>> {
        let Drawn { keys, view, remark, warning, save } = Self::step(asked)?;
        let WithGame { lesson, link, can_undo, can_redo, can_restart, way_back } = view;
        let game = SessionView::of_lesson(&link, can_undo, can_redo)?;
        let view = GameLesson { lesson, game, can_restart, way_back };
        Ok(Drawn { keys, view, remark, warning, save })
    }
}

impl<V, L: Lesson<Action = GameAction, View = WithGame<V>>> Played<V> for L {}
