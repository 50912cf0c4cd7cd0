//! A game in progress: who took what, whose turn it is, and who has won.

use std::fmt;

use divisor_nim_engine::{Board, Divisor, Position, Rule};
use serde::{Serialize, Serializer};

use crate::{Code, Error, Result, limits, say, typed, words};

/// Numbers to try, growing in interest. They are chosen, not random: taking N itself wins for most
/// small numbers, which would teach a false rule.
pub const SUGGESTED: [u64; 14] = [6, 10, 16, 12, 18, 24, 30, 36, 100, 60, 72, 225, 360, 720];

/// A side. Player 1 is whoever moves first. Serialised as `1` or `2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "1 | 2"))]
pub enum Player {
    One,
    Two,
}

impl Player {
    /// Who makes the move at `index`, counting from 0.
    pub fn of_move(index: usize) -> Self {
        if index.is_multiple_of(2) { Self::One } else { Self::Two }
    }

    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

impl From<Player> for u8 {
    fn from(player: Player) -> Self {
        player as u8 + 1
    }
}

impl Serialize for Player {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_u8((*self).into())
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say!("player-numbered", number = u8::from(*self)))
    }
}

/// The rule that a `mirrored` flag stands for.
pub fn rule(mirrored: bool) -> Rule {
    if mirrored { Rule::Mirrored } else { Rule::Standard }
}

/// How to play on `board`, in two sentences.
pub fn instructions(board: &Board) -> String {
    let poison = words::number(board, board.poison());
    say!("game-instructions", poison, mirrored = board.rule() == Rule::Mirrored)
}

/// A move as people read it. The page knows who made it, since names stay on the device.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LastMove {
    taken: String,
    /// What else it crossed out, and how many those are.
    others: String,
    count: usize,
}

/// A board and the legal moves made on it.
#[derive(Clone)]
pub struct Game {
    start: Position,
    moves: Vec<Divisor>,
    position: Position,
}

impl Game {
    pub fn new(board: &Board) -> Self {
        Self::at(Position::start(board))
    }

    /// A game from a position that is given, with no record of the moves that led to it.
    pub fn at(start: Position) -> Self {
        Self { position: start.clone(), start, moves: Vec::new() }
    }

    /// The game that a request describes: the board and each move as typed.
    pub fn from_typed(n: &str, moves: &[impl AsRef<str>], mirrored: bool) -> Result<Self> {
        Self::replay(&typed::any_board(n, mirrored)?, moves)
    }

    /// Plays typed moves from the untouched board.
    pub fn replay(board: &Board, moves: &[impl AsRef<str>]) -> Result<Self> {
        Self::new(board).with_moves(moves)
    }

    /// Plays typed moves. An error says which move was at fault.
    pub fn with_moves(mut self, moves: &[impl AsRef<str>]) -> Result<Self> {
        limits::check_moves(moves.len(), self.board())?;
        for (index, text) in moves.iter().enumerate() {
            let placed = |error: Error| {
                Error::new(
                    error.code(),
                    say!("move-refused-at", turn = (index + 1).to_string(), error),
                )
            };
            self.play_typed(text.as_ref()).map_err(placed)?;
        }
        Ok(self)
    }

    pub fn board(&self) -> &Board {
        self.position.board()
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves so far, in order. [`Player::of_move`] says whose each was.
    pub fn moves(&self) -> &[Divisor] {
        &self.moves
    }

    /// Every position so far, from the start to the present one: one more than there are moves.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves.iter();
        let start = self.start.clone();
        std::iter::successors(Some(start), move |position| position.play(*moves.next()?).ok())
    }

    pub fn to_move(&self) -> Player {
        Player::of_move(self.moves.len())
    }

    /// The winner, once only the losing number is left or somebody has taken it.
    pub fn winner(&self) -> Option<Player> {
        let poison_left = self.position.contains(self.board().poison());
        let winner = if poison_left { self.to_move().other() } else { self.to_move() };
        self.position.is_over().then_some(winner)
    }

    /// Makes a move, or explains why it is illegal and leaves the game as it was.
    pub fn play(&mut self, taken: Divisor) -> Result<()> {
        if let Some(index) = self.removed_on(taken) {
            let board = self.board();
            let (value, by) =
                (words::number(board, taken), words::number(board, self.moves[index]));
            let message = if self.position.remaining_count() == 0 {
                say!("move-after-poison", poison = words::number(board, board.poison()))
            } else if value == by {
                say!("move-taken-already", value)
            } else {
                say!("move-went-with", value, by)
            };
            return Err(Error::new(Code::IllegalMove, message));
        }
        if !self.start.contains(taken) {
            let name = words::number(self.board(), taken);
            let message = say!("move-not-given", name);
            return Err(Error::new(Code::IllegalMove, message));
        }
        limits::check_moves(self.moves.len() + 1, self.board())?;
        self.position = self.position.play(taken)?;
        self.moves.push(taken);
        Ok(())
    }

    /// As [`Game::play`], for a move as somebody typed it.
    pub fn play_typed(&mut self, text: &str) -> Result<Divisor> {
        let taken = typed::divisor(text, self.board())?;
        self.play(taken)?;
        Ok(taken)
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<Divisor> {
        let taken = self.moves.pop()?;
        self.position = self.positions().last()?;
        Some(taken)
    }

    /// The index of the move that crossed out `divisor`, if one has.
    pub fn removed_on(&self, divisor: Divisor) -> Option<usize> {
        if self.position.contains(divisor) || !self.start.contains(divisor) {
            return None;
        }
        self.moves.iter().position(|&taken| self.board().removes(taken, divisor))
    }

    /// The last move, for the message `move-made`.
    pub fn last_move(&self) -> Option<LastMove> {
        let &taken = self.moves.last()?;
        let before = self.positions().nth(self.moves.len() - 1)?;
        let mut others = before.removed_by(taken);
        others.retain(|&d| d != taken);
        Some(LastMove {
            taken: words::number(self.board(), taken),
            others: words::all_of(self.board(), &others),
            count: others.len(),
        })
    }

    /// The last move as a sentence about the player called `name`, who may be `you`.
    pub fn last_move_by(&self, name: &str, you: bool) -> Option<String> {
        let LastMove { taken, others, count } = self.last_move()?;
        Some(say!("move-made", name, you, taken, others, count))
    }

    /// Why the game is over, if it is: `Only 1 is left.`
    pub fn ending(&self) -> Option<String> {
        let poison = words::number(self.board(), self.board().poison());
        match self.position.remaining_count() {
            0 => Some(say!("game-poison-loses", poison)),
            1 => Some(say!("game-only-poison-left", poison)),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(moves: &[&str]) -> Game {
        Game::from_typed("12", moves, false).unwrap()
    }

    #[test]
    fn the_winner_is_the_same_with_or_without_the_forced_move() {
        assert_eq!(game(&["4", "3"]).winner(), None);
        assert_eq!(game(&["4", "3", "2"]).winner(), Some(Player::One));
        assert_eq!(game(&["4", "3", "2", "1"]).winner(), Some(Player::One));
        assert_eq!(game(&["1"]).winner(), Some(Player::Two));
        let one = Game::new(&typed::board("1", false).unwrap());
        assert_eq!(one.winner(), Some(Player::Two));
    }

    #[test]
    fn an_illegal_move_is_explained_and_costs_no_turn() {
        let mut game = game(&["4"]);
        for (typed, why) in [
            ("12", "12 is gone. Taking 4 crossed it out too."),
            ("4", "4 has been taken already."),
            ("5", "5 is not a divisor of 12. It leaves 2 over, because 12 = 2 × 5 + 2."),
        ] {
            assert_eq!(game.play_typed(typed).unwrap_err().message(), why);
            assert_eq!(game.to_move(), Player::Two);
        }
    }

    #[test]
    fn a_mirrored_move_crosses_out_divisors() {
        let game = Game::from_typed("12", &["4", "6"], true).unwrap();
        assert_eq!(
            game.last_move_by("Ana", false).unwrap(),
            "Ana took 6, which also crossed out 3."
        );
        assert_eq!(game.ending().unwrap(), "Only 12 is left.");
        assert_eq!(game.winner(), Some(Player::Two));
    }

    #[test]
    fn a_huge_board_takes_fewer_moves() {
        let moves: Vec<String> = (1..=401).rev().map(|e| format!("2^999*3^{e}")).collect();
        let error = Game::from_typed("6^999", &moves, false).err().unwrap();
        assert!(error.message().ends_with("at most 400 moves."), "{error}");
    }

    #[test]
    fn undo_brings_back_what_a_move_removed() {
        let mut played = game(&["4", "3"]);
        played.undo();
        assert!(played.position() == game(&["4"]).position());
        assert_eq!(played.to_move(), Player::Two);
    }
}
