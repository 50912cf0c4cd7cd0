//! The lessons: working backwards, puzzles, listing for a class, strategies and conjectures.

pub mod backwards;
pub(crate) mod building;
pub(crate) mod coverage;
pub(crate) mod graph;
pub(crate) mod nim;
pub(crate) mod one_number;
pub(crate) mod page;
pub mod puzzles;
pub mod rules;
pub(crate) mod same_game;
pub mod saved;
pub(crate) mod shape;
pub(crate) mod strategies;
#[cfg(test)]
mod tests;
