//! Our conjectures: the rows of the table, and checking one.

use divisor_nim_engine::{Budget, Number, Position, Solver};
use serde::Serialize;

use super::one_number::divisors_of;
use crate::lessons::saved::{Claim, Conjecture, Finding};
use crate::lessons::shape::{Shape, pattern_of};
use crate::{Result, typed, words};

const SECONDS_TO_CHECK: u64 = 2;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ConjectureRow {
    pub n: String,
    pub take: String,
    factors: String,
    shape: Shape,
    /// The move in the letters of its shape, such as `p·q`.
    pub take_pattern: String,
    /// Absent until the row is checked.
    pub finding: Option<Finding>,
}

impl ConjectureRow {
    pub fn new((n, take): Claim, finding: Option<Finding>) -> Result<Self> {
        let number = Number::new(n)?;
        Ok(Self {
            n: n.to_string(),
            take: take.to_string(),
            factors: words::factorisation(&number),
            shape: Shape::of(&number),
            take_pattern: pattern_of(&Number::new(take)?, &number),
            finding,
        })
    }
}

/// Says whether the move wins, and never which move does.
pub fn check(request: Conjecture, solver: &Solver, budget: &Budget) -> Result<Finding> {
    let board = divisors_of(&request.n, false)?;
    let take = typed::divisor(&request.take, &board)?;
    let budget = budget.clone().work(SECONDS_TO_CHECK * Budget::WORK_PER_SECOND);
    Ok(match solver.solve(&Position::start(&board), &budget) {
        Ok(solution) if solution.winning_moves().contains(&take) => Finding::Wins,
        Ok(_) => Finding::Loses,
        Err(_) => Finding::TooBig,
    })
}
