//! Who sits where. The first seat is always a person's; the computer takes the second.

use serde::Serialize;

use crate::game::Game;
use crate::link::Settings;
use crate::{Code, Error, Result, say};

/// A player, who keeps the seat when a rematch swaps who starts. Serialised as 1 or 2.
/// The page also has a seat 0, for the moves that set a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "0 | 1 | 2"))]
#[serde(into = "u8")]
pub enum Seat {
    First = 1,
    Second,
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> Self {
        seat as u8
    }
}

/// The seating of one game.
#[derive(Clone, Copy, Debug)]
pub struct Seats {
    computer: bool,
    swapped: bool,
}

impl Seats {
    pub fn of(settings: Settings) -> Self {
        Self { computer: settings.opponent.is_some(), swapped: settings.swapped }
    }

    /// Who makes the move at `turn`, counting from 0.
    pub fn of_move(self, turn: usize) -> Seat {
        if turn.is_multiple_of(2) != self.swapped { Seat::First } else { Seat::Second }
    }

    /// Who has won `game`, if anyone has.
    pub fn winner(self, game: &Game) -> Option<Seat> {
        let turn = game.moves().len();
        game.winner().map(|winner| self.of_move(turn + usize::from(winner != game.to_move())))
    }

    pub fn is_computer(self, seat: Seat) -> bool {
        self.computer && seat == Seat::Second
    }

    /// A typed move in decimal, if it is legal and the mover's turn.
    pub fn checked_move(self, game: Game, text: &str, by_computer: bool) -> Result<String> {
        let is_computers = self.is_computer(self.of_move(game.moves().len()));
        let reason = match (is_computers, by_computer) {
            (true, false) if game.winner().is_none() => say!("game-computers-turn"),
            (false, true) if game.winner().is_none() => say!("game-not-computers-turn"),
            _ => return super::round::checked_move(game, text),
        };
        Err(Error::new(Code::IllegalMove, reason))
    }
}
