//! Choosing a method by its estimated cost.

use super::meter::Meter;
use super::outline::Outline;
use super::search;
use super::table::Solved;
use crate::{Budget, Estimate, Method, Position, Unknown};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Outcome,
    Values,
}

pub struct Plan {
    pub outline: Outline,
    pub estimate: Estimate,
}

impl Plan {
    pub fn best(position: &Position, _goal: Goal, _budget: &Budget) -> Result<Self, Unknown> {
        let outline = Outline::of(position).turned(position, 0);
        if outline.width() > 22 || outline.cell_count() > super::worth::Worth::MAX_CELLS {
            return Err(Unknown::TooLarge);
        }
        let positions = search::poset(&outline).count(8_000_000).ok_or(Unknown::TooLarge)?;
        let estimate = search::estimate(&outline, positions as f64);
        Ok(Self { outline, estimate })
    }

    pub fn method(&self) -> Method {
        Method::Search
    }

    pub fn run(&self, budget: &Budget) -> Result<Solved, Unknown> {
        search::solve(&self.outline, &Meter::start(budget, self.estimate)?)
    }
}
