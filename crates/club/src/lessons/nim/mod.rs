//! Why "nim"? Beat the computer on four boards of heaps, or see the parts of any board.

mod heaps;
#[cfg(test)]
mod lesson_tests;
mod pages;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use heaps::{Heaps, Weighed, weigh};
pub use pages::{BOARDS, NimPage, rule};

use super::game::{GameAction, LessonGame, Rival, WithGame};
use super::lesson::{Desk, Lesson};
use super::saved::{Change, Saved};
use crate::diagram::View;
use crate::link::Key;
use crate::session::Seat;
use crate::{Result, typed};

const ANY_BOARD: &str = "1..12";

/// Which game is on the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Table {
    /// One of [`BOARDS`], against the computer.
    Challenge { board: usize, it_starts: bool },
    /// A board in its link's form, for two people.
    Any(String),
}

impl Table {
    fn of_link(desk: &Desk) -> Self {
        let board = BOARDS.iter().position(|&board| Some(board) == desk.value("numbers"));
        match (desk.value("any"), board, &desk.link.link.n) {
            (None, Some(_), _) | (None, _, None) => Self::Challenge {
                board: board.unwrap_or(0),
                it_starts: desk.value("starts") == Some("computer"),
            },
            (.., n) => Self::Any(n.as_deref().unwrap_or(ANY_BOARD).into()),
        }
    }

    fn keys(&self) -> [Key; 4] {
        let (numbers, it_starts, n) = match self {
            Self::Challenge { board, it_starts } => (Some(BOARDS[*board].into()), *it_starts, None),
            Self::Any(n) => (None, false, Some(n.clone())),
        };
        let starts = it_starts.then(|| "computer".into());
        [
            ("numbers", numbers),
            ("starts", starts),
            ("any", n.as_ref().map(|_| "1".into())),
            ("n", n),
        ]
    }

    /// As the key `left_on` has it: `you-2` is the second board, with the student to start.
    fn name(&self) -> String {
        match self {
            Self::Challenge { board, it_starts: true } => format!("computer-{}", board + 1),
            Self::Challenge { board, it_starts: false } => format!("you-{}", board + 1),
            Self::Any(n) => format!("any-{n}"),
        }
    }

    fn named(name: &str) -> Option<Self> {
        let (kind, board) = name.split_once('-')?;
        if kind == "any" {
            return Some(Self::Any(board.into()));
        }
        let board = board.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < BOARDS.len())?;
        Some(Self::Challenge { board, it_starts: kind == "computer" })
    }
}

/// How much of the heaps is in sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "NimShow"))]
#[serde(rename_all = "snake_case")]
pub enum Show {
    Nothing,
    Heaps,
    /// This tells who wins, and so is a hint.
    Balance,
}

pub struct Nim {
    table: Table,
    game: LessonGame,
    show: Show,
    /// Where the game that was left was played.
    left_on: Table,
}

/// Each link is given as its changes to the link on the screen.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NimView {
    show: Show,
    /// Null on a board of the student's choice.
    challenge: Option<NimChallenge>,
    to_challenge: Vec<Key>,
    to_any_board: Vec<Key>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct NimChallenge {
    boards: Vec<NimBoard>,
    /// The one on the screen, from 0.
    board: usize,
    it_starts: bool,
    to_other_starter: Vec<Key>,
    is_won: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct NimBoard {
    won: bool,
    link: Vec<Key>,
}

/// The name of a board in saved data.
fn task(board: usize) -> String {
    format!("nim/{}", BOARDS[board])
}

/// For each of [`BOARDS`], whether the computer has been beaten on it.
pub fn won(saved: &Saved) -> Vec<bool> {
    (0..BOARDS.len()).map(|board| saved.is_finished(&task(board))).collect()
}

impl Nim {
    /// A new game on `table`, with a way back to the last game in which a move was made.
    fn link_to(&self, table: Table) -> Vec<Key> {
        let left = self.game.to_leave();
        let left_on = if self.game.is_begun() { &self.table } else { &self.left_on };
        let left_on = ("left_on", (!left.is_empty()).then(|| left_on.name()));
        table.keys().into_iter().chain(LessonGame::keys_of(&[], left)).chain([left_on]).collect()
    }
}

impl Lesson for Nim {
    type Action = GameAction;
    type View = WithGame<NimView>;

    fn open(desk: &mut Desk) -> Result<Self> {
        let (table, settings) = (Table::of_link(desk), desk.link.link.settings);
        let show = match desk.value("show") {
            Some("heaps") => Show::Heaps,
            Some("balance") if settings.hints => Show::Balance,
            _ => Show::Nothing,
        };
        let (board, rival) = match &table {
            &Table::Challenge { board, it_starts } => {
                (typed::any_board(BOARDS[board], false)?, Rival::Computer { starts: it_starts })
            }
            Table::Any(n) => {
                let mirrored = settings.mirrored && desk.link.link.n.is_some();
                (typed::any_board(n, mirrored)?, Rival::Friend)
            }
        };
        // In the lattice each heap is a tower.
        let view = if show == Show::Nothing { settings.view } else { View::Lattice };
        let game = LessonGame::open(desk, board, rival, view)?;
        let left_on = desk.value("left_on").and_then(Table::named).unwrap_or_else(|| table.clone());
        Ok(Self { table, game, show, left_on })
    }

    fn act(&mut self, action: GameAction, desk: &mut Desk) -> Result<()> {
        if self.game.is_begun() {
            self.left_on = self.table.clone();
        }
        let Table::Challenge { board, .. } = self.table else { return self.game.act(action) };
        if self.show == Show::Balance && self.game.winner().is_none() {
            desk.record(Change::Helped(task(board)));
        }
        self.game.attempt(action, task(board), desk)
    }

    fn keys(&self) -> Vec<Key> {
        let is_elsewhere = self.left_on != self.table && self.game.has_way_back();
        let left_on = ("left_on", is_elsewhere.then(|| self.left_on.name()));
        self.table.keys().into_iter().chain(self.game.keys()).chain([left_on]).collect()
    }

    fn view(&self, saved: &Saved) -> Result<Self::View> {
        let to = |board, it_starts| self.link_to(Table::Challenge { board, it_starts });
        let challenge = match self.table {
            Table::Any(_) => None,
            Table::Challenge { board, it_starts } => Some(NimChallenge {
                boards: (won(saved).into_iter().enumerate())
                    .map(|(board, won)| NimBoard { won, link: to(board, false) })
                    .collect(),
                board,
                it_starts,
                to_other_starter: to(board, !it_starts),
                is_won: self.game.winner() == Some(Seat::First),
            }),
        };
        let mut view = self.game.view(NimView {
            show: self.show,
            to_challenge: if challenge.is_some() { Vec::new() } else { to(0, false) },
            to_any_board: self.link_to(Table::Any(ANY_BOARD.into())),
            challenge,
        });
        if let Some(keys) = &mut view.way_back {
            keys.extend(self.left_on.keys().into_iter().chain([("left_on", None)]));
        }
        Ok(view)
    }
}
