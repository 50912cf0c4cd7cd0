//! The sizes past which input is refused. `docs/limits.md` states them for users.

use divisor_nim_engine::Board;

use crate::{Code, Error, Result, say};

/// Characters in one typed number: room for the largest N, written with thousands marks.
pub const NUMBER_LENGTH: usize = 20_000;
/// Characters in one typed list. Its numbers, written out, may have as many digits in all.
pub const LIST_LENGTH: usize = 4_000_000;
/// Characters in a list of values of N, each of which has to be factored.
pub const NUMBERS_LENGTH: usize = 1_000;
/// Moves in one game.
pub const MOVES: usize = 2_000;
/// Moves times divisors, which is what replaying a game costs, and reviewing it keeps in bits.
const GAME_SIZE: usize = 400_000_000;
/// Divisors on a board that is played on. Larger boards can still be listed and solved.
pub const PLAYABLE_DIVISORS: usize = 1_000;
/// Digits in the whole list of a number's divisors.
const LISTED_DIGITS: usize = 50_000_000;
/// Rows in one table.
pub const TABLE_ROWS: usize = 10_000_000;
/// Lines in one listing of positions: hours of writing, and hundreds of gigabytes.
pub const LISTED_POSITIONS: u64 = 10_000_000_000;
/// Bytes in one line of a batch: room for the rows of the largest board.
pub const BATCH_LINE: usize = 10_000_000;

/// Refuses a `count` past `most`, in the words that `refusal` has for that limit.
pub fn at_most(count: usize, most: usize, refusal: impl FnOnce(usize) -> String) -> Result<()> {
    if count <= most { Ok(()) } else { Err(Error::new(Code::TooLarge, refusal(most))) }
}

/// Refuses a board whose divisors are too long to write out.
pub fn check_listable(board: &Board) -> Result<()> {
    // Divisors pair up to make N, so on average they have half its digits.
    let digits = board.number().to_string().len().saturating_mul(board.divisor_count()) / 2;
    at_most(digits, LISTED_DIGITS, |most| say!("limit-divisors-digits", most))
}

/// Refuses a board that is too large to play on.
pub fn check_playable(board: &Board) -> Result<()> {
    let count = board.divisor_count();
    at_most(count, PLAYABLE_DIVISORS, |most| say!("limit-playable", count, most))
}

/// Refuses a game of too many moves for `board`.
pub(crate) fn check_moves(count: usize, board: &Board) -> Result<()> {
    at_most(count, MOVES.min(GAME_SIZE / board.divisor_count()), |most| {
        say!("limit-game-moves", most)
    })
}
