//! An exact solver for divisor nim, also known as Schuh's game of divisors or Chomp.
//!
//! Two players take turns crossing out a divisor of N and all its multiples. Whoever must take 1
//! loses. A [`Number`] gives a [`Board`], a board gives a [`Position`], and the [`Solver`] finds
//! every winning move of a position, or says why it could not.
//!
//! ```
//! use divisor_nim_engine::{Board, Budget, Number, Outcome, Position, Solver};
//!
//! let board = Board::new(Number::new(720)?)?;
//! let start = Position::start(&board);
//! let solver = Solver::new();
//!
//! let solution = solver.solve(&start, &Budget::new())?;
//! let moves: Vec<_> = solution.winning_moves().iter().map(|&m| board.value(m)).collect();
//! assert_eq!(moves, [15u8.into(), 20u8.into()]);
//!
//! let after = start.play(board.divisor(&15u8.into())?)?;
//! assert_eq!(solver.solve(&after, &Budget::new())?.outcome(), Outcome::Loss);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A board can also be [any set of numbers](Board::from_numbers), and so any finite poset.
//!
//! The engine uses no file and no clock, and builds for WebAssembly. The caller supplies memory,
//! threads, storage, cancellation and progress through a [`Budget`].

#![warn(missing_docs)]

pub mod atlas;
mod bits;
mod board;
mod budget;
mod chains;
mod chosen;
mod error;
mod factor;
mod grid;
mod layout;
mod number;
mod number_set;
#[cfg(test)]
mod oracle;
mod position;
mod rows;
mod solution;
mod solver;
mod storage;

pub use board::{Board, Divisor, Rule};
pub use budget::{Budget, Progress};
pub use error::Error;
pub use num_bigint::BigUint;
pub use number::Number;
pub use position::Position;
pub use solution::{Estimate, Method, Outcome, Question, Solution, Unknown, Values};
pub use solver::{
    Family, Listed, Listing, Partial, Pattern, Positions, Repeats, Seek, SharedSolve, Solver, Task,
};
pub use storage::{IoError, Storage, StorageFault};

/// Runs the README's Rust example as a test.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
