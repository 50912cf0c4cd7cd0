//! Divisors in pairs that multiply to N.

use divisor_nim_engine::{Board, Divisor};

/// Each pair once, smaller first, from 1 × N to the middle. A square ends with its root twice.
pub fn pairs(board: &Board) -> Vec<(Divisor, Divisor)> {
    let smaller = &board.divisors()[..board.divisor_count().div_ceil(2)];
    smaller.iter().map(|&d| (d, board.partner(d))).collect()
}
