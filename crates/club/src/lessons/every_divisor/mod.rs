//! Find every divisor: by pairs or from the primes, step by step, or by tapping numbers to try.

mod stepping;
mod tapping;
#[cfg(test)]
mod tests;

use divisor_nim_engine::{Board, Divisor};
use serde::Serialize;

pub use stepping::{StepAction, StepView, Stepping};
pub use tapping::{TapAction, TapView, Tapping};

use super::lesson::Desk;
use super::one_number::{Chosen, divisors_of};
use crate::limits::at_most;
use crate::{Code, Error, Result, say};

const FIRST_NUMBER: &str = "24";
const MAX_DIVISORS: usize = 240;
const MAX_N: u64 = 1_000_000_000;

/// N squares in equal rows, and those left over.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rectangle {
    rows: u64,
    columns: u64,
    spare: u64,
}

/// A divisor in a list.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Found {
    value: u64,
    /// Whether the last step found it.
    fresh: bool,
}

/// The number whose divisors are sought.
struct Subject {
    board: Board,
    n: u64,
}

/// Reads what was typed in the box for N.
pub fn number(request: Chosen) -> Result<u64> {
    Ok(Subject::read(&request.n)?.n)
}

impl Subject {
    fn of(desk: &Desk) -> Result<Self> {
        Self::read(desk.link.link.n.as_deref().unwrap_or(FIRST_NUMBER))
    }

    fn read(text: &str) -> Result<Self> {
        let board = divisors_of(text, false)?;
        at_most(board.divisor_count(), MAX_DIVISORS, |most| say!("class-list-too-many", most))?;
        let n = u64::try_from(board.number().value()).ok().filter(|&n| n <= MAX_N);
        let too_big = || Error::new(Code::TooLarge, say!("class-list-too-big", most = MAX_N));
        Ok(Self { board, n: n.ok_or_else(too_big)? })
    }

    fn rectangle(&self, rows: u64) -> Rectangle {
        Rectangle { rows, columns: self.n / rows, spare: self.n % rows }
    }

    fn found(&self, divisor: Divisor, fresh: bool) -> Found {
        Found { value: self.board.value(divisor).try_into().unwrap_or(self.n), fresh }
    }

    /// As the student's progress names it.
    fn name(&self) -> String {
        format!("listed/{}", self.n)
    }
}
