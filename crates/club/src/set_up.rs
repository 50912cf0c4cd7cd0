//! A position that is set up by switching numbers on and off, and the game that starts from it.

use divisor_nim_engine::{Board, Divisor, Position, Rule};
use serde::Serialize;

use crate::{Result, diagram, limits, typed, words};

/// A board, and which of its numbers are switched on. The one that loses always is.
///
/// Under the usual rule any numbers make a board. The mirrored rule needs the divisors of an N, so
/// there the numbers are kept to a position that a game on N can reach.
pub struct SetUp {
    board: Board,
    /// In the order of the board's divisors.
    on: Vec<bool>,
}

/// The keys of the link that starts a game from a position.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StartingKeys {
    n: Option<String>,
    numbers: Option<String>,
    moves: String,
    first: Option<&'static str>,
    rule: Option<&'static str>,
}

impl SetUp {
    /// With the tiles `off`, counted from 0. Those that the board lacks are passed over.
    pub fn new(board: &Board, off: &[usize]) -> Self {
        let mut set_up = Self { board: board.clone(), on: vec![true; board.divisor_count()] };
        for &tile in off {
            if set_up.on.get(tile) == Some(&true) {
                set_up.flip(tile);
            }
        }
        set_up
    }

    /// With only the numbers `left` switched on, which must be a position of `board`.
    pub fn leaving(board: &Board, left: &[Divisor]) -> Self {
        let on = board.divisors().iter().map(|d| left.contains(d)).collect();
        Self { board: board.clone(), on }
    }

    /// A game's position. A board of chosen numbers may itself have been set up, so it is shown on
    /// a larger one, from which numbers can be put back: on `origin` if that has them all, or else
    /// among the divisors of their least common multiple if those are few.
    pub fn of(position: &Position, origin: Option<Board>) -> Result<Self> {
        let own = position.board();
        let whole =
            if diagram::has_grid(own) { Board::new(own.number().clone()).ok() } else { None };
        let suits = |board: &Board| {
            own.is_chosen()
                && limits::check_playable(board).is_ok()
                && own.divisors().iter().all(|&d| board.divisor(&own.value(d)).is_ok())
        };
        let board = origin.into_iter().chain(whole).find(suits).unwrap_or_else(|| own.clone());
        let mut left = vec![board.poison()];
        for divisor in position.remaining() {
            left.push(board.divisor(&own.value(divisor))?);
        }
        Ok(Self::leaving(&board, &left))
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The tiles that are switched off, counted from 0.
    pub fn off(&self) -> Vec<usize> {
        (0..self.on.len()).filter(|&tile| !self.on[tile]).collect()
    }

    /// The numbers that are switched on, ascending.
    pub fn left(&self) -> Vec<Divisor> {
        let tiles = self.board.divisors().iter().zip(&self.on);
        tiles.filter_map(|(&divisor, &on)| on.then_some(divisor)).collect()
    }

    /// Switches a tile off or on, and says whether it could. Under the mirrored rule its divisors
    /// go off with it, and its multiples come back with it.
    pub fn flip(&mut self, tile: usize) -> bool {
        let Self { board, on } = self;
        let Some(&pressed) = board.divisors().get(tile).filter(|&&d| d != board.poison()) else {
            return false;
        };
        let (was_on, mirrored) = (on[tile], board.rule() == Rule::Mirrored);
        for (&other, on) in board.divisors().iter().zip(on) {
            let (taken, goes) = if was_on { (pressed, other) } else { (other, pressed) };
            if other == pressed || (mirrored && board.removes(taken, goes)) {
                *on = !was_on;
            }
        }
        true
    }

    /// The game from here, with the first or the `second` seat to move. `None` if it would be over
    /// already, or its board is too large to play on.
    pub fn start(&self, second: bool) -> Option<StartingKeys> {
        let (board, left) = (&self.board, self.left());
        let mirrored = board.rule() == Rule::Mirrored;
        let keeps_n = mirrored || (left.len() == self.on.len() && !board.is_chosen());
        if left.len() < 2 || (keeps_n && limits::check_playable(board).is_err()) {
            return None;
        }
        let moves = if mirrored { self.mirrored_moves() } else { Vec::new() };
        let names = || left.iter().map(|&d| words::number(board, d)).collect::<Vec<_>>().join(", ");
        Some(StartingKeys {
            n: keeps_n.then(|| typed::board_form(board)),
            numbers: (!keeps_n).then(names),
            moves: words::decimals(board, &moves).join(","),
            first: (second == moves.len().is_multiple_of(2)).then_some("2"),
            rule: mirrored.then_some("mirrored"),
        })
    }

    /// The fewest moves that lead here: the numbers that are off, and divide no other such number.
    fn mirrored_moves(&self) -> Vec<Divisor> {
        let mut moves: Vec<Divisor> = Vec::new();
        for number in self.off().into_iter().rev().map(|tile| self.board.divisors()[tile]) {
            if !moves.iter().any(|&taken| self.board.removes(taken, number)) {
                moves.push(number);
            }
        }
        moves
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;
    use crate::game::{Game, Player};
    use crate::{link, oracle};

    /// The game that the keys open, and whether the second seat is to move in it.
    pub(crate) fn opened(keys: &StartingKeys) -> (Game, bool) {
        let keys = serde_json::to_value(keys).unwrap();
        let pair = |(key, value): (&String, &serde_json::Value)| {
            Some(format!("{key}={}", value.as_str()?))
        };
        let pairs: Vec<String> = keys.as_object().unwrap().iter().filter_map(pair).collect();
        let reading = link::read(&pairs.join("&"));
        assert_eq!(reading.dropped, [""; 0]);
        let link::Link { n, moves, settings, .. } = reading.link;
        let game = Game::from_typed(&n.unwrap(), &moves.unwrap(), settings.mirrored).unwrap();
        let second = settings.swapped != (game.to_move() == Player::Two);
        (game, second)
    }

    fn left(set_up: &SetUp) -> Vec<u64> {
        oracle::values(set_up.board(), &set_up.left())
    }

    #[test]
    fn whatever_is_set_up_opens_with_its_numbers_its_rule_and_its_turn() {
        for (n, mirrored) in [("36", false), ("36", true), ("30", true), ("1..7", false)] {
            let board = typed::any_board(n, mirrored).unwrap();
            let count = board.divisor_count();
            for bits in 0..1_usize << count {
                let off: Vec<usize> = (0..count).filter(|tile| bits >> tile & 1 == 1).collect();
                let (set_up, second) = (SetUp::new(&board, &off), bits % 3 == 0);
                let Some(keys) = set_up.start(second) else {
                    assert_eq!(set_up.left(), [board.poison()]);
                    continue;
                };
                let (game, is_second) = opened(&keys);
                assert_eq!(oracle::left(game.position()), left(&set_up), "{n} without {off:?}");
                assert_eq!((game.board().rule(), is_second), (board.rule(), second));
            }
        }
    }

    #[test]
    fn long_numbers_open_too() {
        for n in ["1, 100, 200, 5040", "2^70*3", "101^12"] {
            let set_up = SetUp::new(&typed::any_board(n, false).unwrap(), &[2]);
            let (game, _) = opened(&set_up.start(false).unwrap());
            assert_eq!(
                words::decimals(game.board(), game.board().divisors()),
                words::decimals(set_up.board(), &set_up.left())
            );
        }
    }

    #[test]
    fn mirrored_numbers_go_and_come_back_as_in_a_game() {
        let mut set_up = SetUp::new(&typed::any_board("12", true).unwrap(), &[4, 99]);
        assert_eq!(left(&set_up), [4, 12]);
        assert!(set_up.flip(1) && !set_up.flip(5));
        assert_eq!(left(&set_up), [2, 4, 6, 12]);
    }

    #[test]
    fn a_number_that_was_switched_off_can_be_put_back() {
        let shown_on = |n: &str, origin: Option<&str>| {
            let game = Game::from_typed(n, &["4"], false).unwrap();
            let origin = origin.map(|n| typed::any_board(n, false).unwrap());
            let set_up = SetUp::of(game.position(), origin).unwrap();
            assert_eq!(left(&set_up), oracle::left(game.position()));
            typed::board_form(set_up.board())
        };
        assert_eq!(shown_on("1, 2, 3, 4, 6", Some("36")), "36");
        assert_eq!(shown_on("1, 2, 3, 4, 6", Some("30")), "12");
        assert_eq!(shown_on("1, 2, 3, 4, 6", None), "12");
        assert_eq!(shown_on("1..19", Some("1..20")), "1..20");
        assert_eq!(shown_on("1..19", None), "1..19");
        assert_eq!(shown_on("12", Some("36")), "12");
    }
}
