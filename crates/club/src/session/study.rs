//! A place in the review of a game, and the other moves being tried from there.

use serde::{Deserialize, Serialize};

use super::round::{Round, checked_move};
use crate::Result;
use crate::link::{self, Reading};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Study {
    /// How many of the game's own moves are on the board.
    pub at: usize,
    /// The moves being tried after them.
    pub line: Vec<String>,
    /// Whether the player is looking for a better move, so that nothing may give it away.
    pub seeking: bool,
    /// Whether the verdict on the last move is hidden until it is asked for.
    pub asking: bool,
    pub analysing: bool,
}

impl Study {
    /// A finished game is reviewed from its first move, and any other from where it stands.
    pub(super) fn first(round: &Round) -> Result<Self> {
        let is_over = round.game_after(round.moves())?.winner().is_some();
        Ok(Self { at: if is_over { 1 } else { round.moves().len() }, ..Self::default() })
    }

    /// The place that a link names, if there is a game to review.
    pub(super) fn read(reading: &mut Reading, round: &Round) -> Option<Self> {
        let at = reading.value("at").map_or(1, |at| at.parse().unwrap_or(0));
        let at = at.min(round.moves().len());
        let game = round.game_after(&round.moves()[..at]).ok()?;
        let (line, note) = link::legal_moves(game, reading.value("line").unwrap_or_default());
        reading.dropped.extend(note);
        let is_on = |key| reading.value(key) == Some("on");
        let seeking = is_on("better") && at < round.moves().len();
        let asking = is_on("ask") && at > 0 && !seeking;
        Some(Self { at, line, seeking, asking, analysing: is_on("analysis") })
    }

    pub(super) fn keys(&self) -> [(&'static str, Option<String>); 5] {
        let switch = |on: bool| on.then(|| "on".to_owned());
        [
            ("at", Some(self.at.to_string())),
            ("line", (!self.line.is_empty()).then(|| self.line.join(","))),
            ("better", switch(self.seeking)),
            ("ask", switch(self.asking)),
            ("analysis", switch(self.analysing)),
        ]
    }

    pub(super) fn moves(&self, played: &[String]) -> Vec<String> {
        played.iter().take(self.at).chain(&self.line).cloned().collect()
    }

    pub(super) fn step(&mut self, at: usize, seeking: bool) {
        *self = Self { at, seeking, analysing: self.analysing && !seeking, ..Self::default() };
    }

    pub(super) fn try_move(&mut self, round: &Round, text: &str) -> Result<()> {
        self.line.push(checked_move(round.game_after(&self.moves(round.moves()))?, text)?);
        Ok(())
    }
}
