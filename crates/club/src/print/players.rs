//! Who is who in a picture. The page says so, since a rematch or a puzzle changes who starts.

use serde::Deserialize;

use crate::game::{Game, Player};
use crate::say;

/// The players as the screen shows them. A seat is 1 or 2, and has a colour and a stroke.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PicturePlayers"))]
pub struct Players {
    /// The seat that made each move. Any other number is nobody: the move only set the position.
    pub(super) seats: Vec<u8>,
    /// None where the screen names no players.
    pub(super) banner: Option<Banner>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PictureBanner"))]
pub(super) struct Banner {
    /// What is said of each seat, such as `Player 1` and `Player 2 wins`.
    #[cfg_attr(test, ts(type = "string[]"))]
    pub captions: [String; 2],
    /// The seat that has won, or is to move.
    pub lit: u8,
}

impl Players {
    /// Player 1 moves first, as in the terminal and on paper.
    pub(super) fn in_order(game: &Game) -> Self {
        let lit = game.winner().unwrap_or(game.to_move());
        let caption = |player: Player| match (player == lit, game.winner()) {
            (false, _) => player.to_string(),
            (true, Some(_)) => say!("picture-winner", winner = player.to_string()),
            (true, None) => say!("picture-to-move", player = player.to_string()),
        };
        let banner = Banner { captions: [Player::One, Player::Two].map(caption), lit: lit.into() };
        let seats = (0..game.moves().len()).map(|turn| Player::of_move(turn).into()).collect();
        Self { seats, banner: Some(banner) }
    }

    /// Whose stroke the move at `turn` has.
    pub(super) fn of_move(&self, turn: usize) -> Option<Player> {
        let seat = *self.seats.get(turn)?;
        [Player::One, Player::Two].into_iter().find(|&player| u8::from(player) == seat)
    }
}

impl Banner {
    /// Each player with their caption, and whether that is the one that is lit.
    pub fn lines(&self) -> impl Iterator<Item = (Player, &str, bool)> {
        let seated = [Player::One, Player::Two].into_iter().zip(&self.captions);
        seated.map(|(player, caption)| (player, caption.as_str(), u8::from(player) == self.lit))
    }
}
