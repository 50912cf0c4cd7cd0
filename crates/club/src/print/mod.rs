//! Pictures and paper: drawings of boards, and the club's pack and key as PDF.
//!
//! Everything is first drawn as a `Picture`, a list of marks that every format can write.

mod backwards;
mod board;
mod drawing;
mod font;
mod formats;
mod picture;
mod players;
mod sheets;
#[cfg(test)]
mod tests;

pub use drawing::{Drawing, Verdict, View};
pub use formats::Format;
pub use players::Players;
pub use sheets::{
    Contents, LeaderStep, Level, MAX_BOARDS, Order, Paper, PreviewPage, Sheets, boards_of_n,
    chosen_boards, preview, rules, sheets, steps, weeks,
};
