//! What people do with divisor nim: listing, games, opponents, reviews, lessons and printing.
//!
//! This crate is internal to the `divisor-nim` program and may change in any release. The public
//! library is `divisor-nim-engine`. Nothing here reads a clock, a file or the system's randomness,
//! so it behaves the same natively and in a browser.

pub mod answer;
pub mod api;
pub mod cost;
pub mod diagram;
mod error;
pub mod game;
pub mod language;
pub mod lessons;
pub mod limits;
pub mod link;
pub mod listing;
pub mod opponent;
#[cfg(test)]
mod oracle;
pub mod pattern;
pub mod positions;
pub mod print;
mod proof;
pub mod request;
pub mod review;
pub mod session;
mod set_up;
mod strategy;
pub mod table;
pub mod typed;
pub mod words;

pub use error::{Code, Error, Result};
