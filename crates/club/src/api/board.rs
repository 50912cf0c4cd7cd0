//! What the page needs to draw a board: where each tile goes, and how each stands.

use divisor_nim_engine::Divisor;
use serde::{Deserialize, Serialize};

use crate::diagram::{Diagram, View};
use crate::game::{self, Game, LastMove, Player};
use crate::{Result, limits, typed};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct DiagramRequest {
    n: String,
    view: View,
    aspect: f64,
}

pub(super) fn diagram(request: DiagramRequest) -> Result<Diagram> {
    let board = typed::any_board(&request.n, false)?;
    limits::check_playable(&board)?;
    Ok(Diagram::new(&board, request.view, request.aspect))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GameRequest {
    n: String,
    moves: Vec<String>,
    mirrored: bool,
}

impl GameRequest {
    pub(super) fn replay(&self) -> Result<Game> {
        Game::from_typed(&self.n, &self.moves, self.mirrored)
    }

    /// As [`Self::replay`], but a board too large to play on is refused before any move is read.
    pub(super) fn playable(&self) -> Result<Game> {
        let board = typed::any_board(&self.n, self.mirrored)?;
        limits::check_playable(&board)?;
        Game::replay(&board, &self.moves)
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GameState {
    /// In the order of a diagram's tiles.
    tiles: Vec<TileState>,
    /// Player 1 is whoever moved first.
    winner: Option<Player>,
    instructions: String,

    last_move: Option<LastMove>,
    /// Why the game is over.
    ending: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TileState {
    poison: bool,
    /// The tiles that taking this one would cross out, itself included, as indices.
    removes: Vec<usize>,
    gone: Option<Gone>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Gone {
    /// The move that crossed it out, counting from 0.
    turn: usize,
    /// Whether it was itself that move.
    taken: bool,
    /// Why it cannot be taken now.
    reason: String,
}

pub(super) fn game(request: GameRequest) -> Result<GameState> {
    Ok(GameState::of(&request.playable()?))
}

impl GameState {
    pub(super) fn of(game: &Game) -> Self {
        let board = game.board();
        let left: Vec<(usize, Divisor)> = (board.divisors().iter().copied().enumerate())
            .filter(|&(_, divisor)| game.position().contains(divisor))
            .collect();
        let tile = |&divisor: &Divisor| TileState {
            poison: divisor == board.poison(),
            removes: (left.iter())
                .filter(|&&(_, other)| board.removes(divisor, other))
                .map(|&(index, _)| index)
                .collect(),
            gone: gone(game, divisor),
        };
        Self {
            tiles: board.divisors().iter().map(tile).collect(),
            winner: game.winner(),
            instructions: game::instructions(board),

            last_move: game.last_move(),
            ending: game.ending(),
        }
    }
}

fn gone(game: &Game, divisor: Divisor) -> Option<Gone> {
    let turn = game.removed_on(divisor)?;
    Some(Gone {
        turn,
        taken: game.moves()[turn] == divisor,
        reason: game.clone().play(divisor).err()?.to_string(),
    })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TypedMove {
    n: String,
    text: String,
}

/// The tile that was typed, by its value.
pub(super) fn typed_move(request: TypedMove) -> Result<String> {
    let board = typed::any_board(&request.n, false)?;
    Ok(board.value(typed::divisor(&request.text, &board)?).to_string())
}
