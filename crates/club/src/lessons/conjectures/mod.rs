//! Our conjectures: the class's table of numbers and the moves that it believes win.
//!
//! The table is saved data, which two tabs can change at once. So its way back is the saved list's
//! own "Put back", and not a history in one tab's link.

#[cfg(test)]
mod tests;
mod view;

use divisor_nim_engine::{Budget, Position, Seek, Solver};
use serde::Deserialize;

pub use view::TableView;

use super::lesson::{Desk, Lesson, Tone};
use super::one_number::divisors_of;
use super::saved::{Change, Claim, Conjecture, Finding, Saved};
use crate::link::Key;
use crate::proof::Proof;
use crate::{Result, say, typed};

const SECONDS_TO_CHECK: u64 = 2;

pub struct Conjectures {
    by_shape: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum TableAction {
    Add(Conjecture),
    Remove(Conjecture),
    Clear,
    PutBack,
    /// What [`check`] found.
    Note(Conjecture, Finding),
    Group(bool),
}

impl Lesson for Conjectures {
    type Action = TableAction;
    type View = TableView;

    fn open(desk: &mut Desk) -> Result<Self> {
        desk.say(Tone::Plain, say!("conjectures-opening"));
        Ok(Self { by_shape: desk.value("group") == Some("shape") })
    }

    fn act(&mut self, action: TableAction, desk: &mut Desk) -> Result<()> {
        let table = &desk.saved().conjectures;
        let (change, remark) = match action {
            TableAction::Group(by_shape) => {
                self.by_shape = by_shape;
                return Ok(());
            }
            TableAction::Add(row) => {
                let claim = row.read()?;
                let Conjecture { n, take } = claim.into();
                let remark = if table.rows().contains(&claim) {
                    say!("conjectures-repeated")
                } else {
                    say!("conjectures-added", take, n)
                };
                (Change::Add(row), remark)
            }
            TableAction::Remove(row) => removal(&[row.read()?]),
            TableAction::Clear => removal(&table.rows()),
            TableAction::PutBack => {
                let (count, Conjecture { n, take }) = named(&table.last_removed());
                (Change::PutBack, say!("conjectures-put-back", count, take, n))
            }
            TableAction::Note(row, finding) => {
                let Conjecture { n, take } = row.read()?.into();
                let remark = say!("conjectures-checked", finding = name(finding), take, n);
                (Change::Note(row, finding), remark)
            }
        };
        desk.save(change)?;
        desk.say(Tone::Plain, remark);
        Ok(())
    }

    fn keys(&self) -> Vec<Key> {
        vec![("group", self.by_shape.then(|| "shape".into()))]
    }

    fn view(&self, saved: &Saved) -> Result<TableView> {
        TableView::of(saved, self.by_shape)
    }
}

/// Says whether the move wins, and never which move does.
pub fn check(request: Conjecture, solver: &Solver, budget: &Budget) -> Result<Finding> {
    let board = divisors_of(&request.n, false)?;
    let take = typed::divisor(&request.take, &board)?;
    let budget = budget.clone().work(SECONDS_TO_CHECK * Budget::WORK_PER_SECOND);
    let proof = Proof::of(&solver.prove(&Position::start(&board), Seek::default(), &budget));
    Ok(match proof.wins(take) {
        Some(true) => Finding::Wins,
        Some(false) => Finding::Loses,
        None => Finding::TooBig,
    })
}

fn removal(rows: &[Claim]) -> (Change, String) {
    let (count, Conjecture { n, take }) = named(rows);
    let change = Change::Remove(rows.iter().copied().map(Conjecture::from).collect());
    (change, say!("conjectures-removed", count, take, n))
}

/// A sentence counts several rows, and names a single one.
fn named(rows: &[Claim]) -> (usize, Conjecture) {
    (rows.len(), rows.first().copied().unwrap_or_default().into())
}

/// As the catalogue names it.
fn name(finding: Finding) -> &'static str {
    match finding {
        Finding::Wins => "wins",
        Finding::Loses => "loses",
        Finding::TooBig => "too_big",
    }
}
