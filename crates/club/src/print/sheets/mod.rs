//! The pack for each week of a club, and its key.

mod games;
mod hour;
mod key;
mod order;
mod page;
mod positions;
mod puzzles;
mod rows;
mod selection;
mod solved;
mod table;
#[cfg(test)]
mod tests;
mod week1;
mod week2;
mod week3;
mod week4;

use divisor_nim_engine::{Budget, Solver};

use super::formats::pdf;
use crate::{Code, Error, Result, say};
pub use hour::Contents;
use hour::{Pages, Week};
pub use order::{Order, boards_of_n};
pub use page::Paper;
pub use solved::MAX_BOARDS;

const WEEKS: [Week; 4] = [
    Week::of::<week1::Lesson>(),
    Week::of::<week2::Lesson>(),
    Week::of::<week3::Lesson>(),
    Week::of::<week4::Lesson>(),
];

/// Two PDF files.
pub struct Sheets {
    /// For the students.
    pub pack: Vec<u8>,
    /// For the leader: a plan for the hour, and every answer.
    pub key: Vec<u8>,
}

/// What is in each week's pack, from the first.
pub fn weeks() -> Vec<Contents> {
    WEEKS.iter().map(|week| (week.contents)()).collect()
}

/// Makes the pack and its key, or says which board is too large for a page or for the solver.
pub fn sheets(order: &Order, solver: &Solver, budget: &Budget) -> Result<Sheets> {
    let Pages { pack, key } = pages(order, solver, budget)?;
    Ok(Sheets {
        pack: pdf::write(&pack, &say!("paper-pack-title")),
        key: pdf::write(&key, &say!("paper-key-title")),
    })
}

fn pages(order: &Order, solver: &Solver, budget: &Budget) -> Result<Pages> {
    let week = WEEKS
        .get(order.week.wrapping_sub(1))
        .ok_or_else(|| Error::new(Code::BadRequest, say!("paper-bad-week", last = WEEKS.len())))?;
    (week.pages)(order, solver, budget)
}
