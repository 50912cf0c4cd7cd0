//! The game inside Strategies, Why "nim"? and Same game?. All of it is in the lesson's link: its
//! `moves`, those `undone`, and the moves of the game that was `left`.

use divisor_nim_engine::{Board, Rule};
use serde::Deserialize;

use super::lesson::{Desk, list_key};
use super::line::Line;
use super::saved::Change;
use crate::diagram::View;
use crate::game::Game;
use crate::link::{self, Key, Link, Settings};
use crate::opponent::Level;
use crate::session::{Seat, Seats};
use crate::{Code, Error, Result, limits, say, typed};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum GameAction {
    /// A person's move, as typed.
    Take {
        text: String,
    },
    /// The computer's move.
    Reply {
        taken: String,
    },
    Undo,
    Redo,
    /// Begins again, and leaves a way back.
    Restart,
    /// Changes nothing. The page sends it when it has changed how the link shows the game.
    Look,
}

/// Whom the student plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    Friend,
    /// The perfect computer.
    Computer {
        starts: bool,
    },
}

pub struct LessonGame {
    board: Board,
    /// The settings and the seed. Its moves are in `line`.
    link: Link,
    line: Line,
    /// The moves of the game that was left, until a move is made in this one.
    left: Vec<String>,
    /// Whether the link had moves that cannot be made.
    pub is_damaged: bool,
}

/// A lesson's view, with what the page needs of its game.
pub struct WithGame<V> {
    pub lesson: V,
    pub link: Link,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_restart: bool,
    /// The changes to the link that lead to the game that was left.
    pub way_back: Option<Vec<Key>>,
}

impl LessonGame {
    /// The link's game on `board`. Only hints, undo and the seed come from the link's settings.
    pub fn open(desk: &Desk, board: Board, rival: Rival, view: View) -> Result<Self> {
        limits::check_playable(&board)?;
        let read = |game, key| link::legal_moves(game, desk.value(key).unwrap_or_default());
        let (made, fault) = read(Game::new(&board), "moves");
        let (undone, _) = read(Game::replay(&board, &made)?, "undone");
        let settings = Settings {
            opponent: (rival != Rival::Friend).then_some(Level::Perfect),
            swapped: rival == Rival::Computer { starts: true },
            mirrored: board.rule() == Rule::Mirrored,
            view,
            ..desk.link.link.settings
        };
        let (n, seed) = (Some(typed::board_form(&board)), desk.link.link.seed.clone());
        let seats = Seats::of(settings);
        Ok(Self {
            link: Link { n, seed, settings, ..Link::default() },
            line: Line::new(made, undone, |turn| seats.is_computer(seats.of_move(turn))),
            left: desk.list("left").into_iter().map(String::from).collect(),
            is_damaged: fault.is_some(),
            board,
        })
    }

    /// The same, without the link's moves.
    pub fn untouched(self) -> Self {
        Self { line: Line::default(), left: vec![], is_damaged: false, ..self }
    }

    pub fn game(&self) -> Result<Game> {
        Game::replay(&self.board, self.line.made())
    }

    pub fn winner(&self) -> Option<Seat> {
        Seats::of(self.link.settings).winner(&self.game().ok()?)
    }

    /// Whether a person has a move on the board.
    pub fn is_begun(&self) -> bool {
        self.line.can_undo()
    }

    pub fn has_way_back(&self) -> bool {
        !self.left.is_empty()
    }

    /// The moves to offer a way back to, once this game is left.
    pub fn to_leave(&self) -> &[String] {
        if self.is_begun() { self.line.made() } else { &self.left }
    }

    pub fn act(&mut self, action: GameAction) -> Result<()> {
        match action {
            GameAction::Take { text } => {
                let taken = self.checked(&text, false)?;
                self.line.take(taken);
                self.left.clear();
            }
            GameAction::Reply { taken } => {
                let taken = self.checked(&taken, true)?;
                self.line.reply(taken);
            }
            GameAction::Undo | GameAction::Redo if !self.link.settings.undo => {
                return Err(Error::new(Code::IllegalMove, say!("game-nothing-to-undo")));
            }
            GameAction::Undo => self.line.undo()?,
            GameAction::Redo => self.line.redo()?,
            GameAction::Restart => {
                self.left = self.to_leave().to_vec();
                self.line = Line::default();
            }
            GameAction::Look => {}
        }
        Ok(())
    }

    /// Acts, and records how the student is doing at `task`, which is to beat the computer.
    pub fn attempt(&mut self, action: GameAction, task: String, desk: &mut Desk) -> Result<()> {
        let is_move = matches!(action, GameAction::Take { .. } | GameAction::Reply { .. });
        let is_retreat =
            matches!(action, GameAction::Undo | GameAction::Restart) && self.is_begun();
        self.act(action)?;
        match self.winner().filter(|_| is_move) {
            Some(Seat::First) => desk.record(Change::Finish(task)),
            Some(_) => desk.record(Change::Tried(task)),
            None if is_retreat => desk.record(Change::Tried(task)),
            None => {}
        }
        Ok(())
    }

    fn checked(&self, text: &str, by_computer: bool) -> Result<String> {
        Seats::of(self.link.settings).checked_move(self.game()?, text, by_computer)
    }

    pub fn keys(&self) -> Vec<Key> {
        self.line.keys("moves").into_iter().chain([list_key("left", &self.left)]).collect()
    }

    /// The keys of a game that has these moves, and a way back to the moves `left`.
    pub fn keys_of(moves: &[String], left: &[String]) -> Vec<Key> {
        vec![list_key("moves", moves), ("undone", None), list_key("left", left)]
    }

    pub fn view<V>(&self, lesson: V) -> WithGame<V> {
        let may_undo = self.link.settings.undo;
        WithGame {
            lesson,
            link: Link { moves: Some(self.line.made().to_vec()), ..self.link.clone() },
            can_undo: may_undo && self.line.can_undo(),
            can_redo: may_undo && self.line.can_redo(),
            can_restart: self.is_begun(),
            way_back: self.has_way_back().then(|| Self::keys_of(&self.left, &[])),
        }
    }
}
