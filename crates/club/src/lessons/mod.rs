//! The lessons. Each is a folder, with its state and its actions. `lesson` runs them all.

pub mod backwards;
pub(crate) mod building;
pub(crate) mod conjectures;
pub(crate) mod coverage;
pub(crate) mod every_divisor;
pub(crate) mod game;
pub(crate) mod graph;
pub(crate) mod history;
pub(crate) mod lesson;
pub(crate) mod line;
#[cfg(test)]
mod model;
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
pub(crate) mod tab;
#[cfg(test)]
mod tests;
