//! What can be wrong with a number, a board or a move.

use crate::{Board, Number};

/// Why a number, board or move was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The number is 0.
    #[error("every number divides 0, so its list of divisors never ends")]
    Zero,
    /// The number has more than [`Number::MAX_DIGITS`] digits.
    #[error("the number is past the size limit of {} digits", Number::MAX_DIGITS)]
    TooManyDigits,
    /// The number has a factor past 2^64 that could not be split.
    #[error("the number is too hard to factor; type it as a product, with no prime past 2^64")]
    TooHardToFactor,
    /// The number has more than [`Board::MAX_DIVISORS`] divisors.
    #[error("the number is past the limit of {} million divisors", Board::MAX_DIVISORS / 1_000_000)]
    TooManyDivisors,
    /// A shape has no chains, too many, or one of length 0.
    #[error("a shape needs 1 to {} chains, each at least 1 long", Board::MAX_CHAINS)]
    BadShape,
    /// The move is not a divisor on this board.
    #[error("the move is not a divisor of the board's number")]
    NotADivisor,
    /// The move has been crossed out.
    #[error("that divisor is already crossed out")]
    AlreadyRemoved,
    /// More than [`Board::MAX_NUMBERS`] numbers were chosen.
    #[error("a board can have at most {} chosen numbers, 1 included", Board::MAX_NUMBERS)]
    TooManyNumbers,
    /// Rows or divisors that no moves could leave.
    #[error("no moves on this board leave exactly those numbers")]
    NotAPosition,
    /// The mirrored rule was asked of chosen numbers.
    #[error("chosen numbers cannot be played under the mirrored rule")]
    CannotMirror,
}
