//! The four weeks of a club. Each is described once, for its pack, its key and the projector.

mod briefing;
mod footer;
mod games;
mod hour;
mod key;
mod level;
mod order;
mod page;
mod plan;
mod positions;
mod proofs;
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
use serde::Serialize;

use super::formats::{pdf, svg};
use crate::{Code, Error, Result, say};
pub use briefing::rules;
pub use hour::Contents;
use hour::{Pages, Week};
pub use level::Level;
pub use order::{Order, boards_of_n, chosen_boards};
pub use page::Paper;
pub use plan::LeaderStep;
pub use solved::MAX_BOARDS;

static WEEKS: [Week; 4] = [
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

/// One page of a pack, to look at before printing.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PreviewPage {
    /// Its sheet's.
    pub letter: char,
    pub svg: String,
}

/// What is in each week's pack, from the first.
pub fn weeks(level: Level) -> Vec<Contents> {
    WEEKS.iter().map(|week| (week.contents)(level)).collect()
}

/// The steps of the key's plan.
pub fn steps(order: &Order, solver: &Solver, budget: &Budget) -> Result<Vec<LeaderStep>> {
    (week(order.week)?.steps)(order, solver, budget)
}

/// Every page of the whole pack.
pub fn preview(order: &Order, solver: &Solver, budget: &Budget) -> Result<Vec<PreviewPage>> {
    let pages = (week(order.week)?.lettered_pages)(order, solver, budget)?;
    let drawn = |(letter, page)| PreviewPage { letter, svg: svg::write(&page, "", "") };
    Ok(pages.into_iter().map(drawn).collect())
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
    (week(order.week)?.pages)(order, solver, budget)
}

fn week(number: usize) -> Result<&'static Week> {
    let refusal = || Error::new(Code::BadRequest, say!("paper-bad-week", last = WEEKS.len()));
    WEEKS.get(number.wrapping_sub(1)).ok_or_else(refusal)
}
