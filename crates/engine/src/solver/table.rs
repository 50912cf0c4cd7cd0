//! What a method leaves behind.

use super::{Cell, DownSet, Lister};
use crate::Values;
use crate::solution::Counts;

/// The answers for every part of one down-set. Each method asks only about such parts.
pub trait Table: Send + Sync {
    fn is_lost(&self, down_set: &DownSet) -> bool;

    fn values(&self, _down_set: &DownSet) -> Option<Values> {
        None
    }

    fn bytes(&self) -> u64;

    /// Lists the positions of `down_set`, which the table was made for. A method that lists positions
    /// as it solves them has no need of this.
    fn into_lister(self: Box<Self>, _down_set: &DownSet) -> Box<dyn Lister> {
        unreachable!("the method has a lister of its own")
    }
}

pub struct Solved {
    pub winning_moves: Vec<Cell>,
    pub counts: Counts,
    pub values: Option<Values>,
    pub table: Option<Box<dyn Table>>,
}
