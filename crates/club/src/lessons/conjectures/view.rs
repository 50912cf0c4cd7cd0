//! What the page draws of Our conjectures.

use divisor_nim_engine::Number;
use serde::Serialize;

use super::named;
use crate::lessons::saved::{Conjecture, Finding, Saved};
use crate::lessons::shape::{Shape, pattern_of};
use crate::{Result, say, words};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableView {
    by_shape: bool,
    /// Each title with its rows. Unless the rows are grouped by shape, the one title is empty.
    pub(super) groups: Vec<(String, Vec<ConjectureRow>)>,
    /// The rows that "Check all" checks.
    pub(super) unsettled: Vec<Conjecture>,
    /// The words on the button, while there is something to put back.
    pub(super) put_back: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ConjectureRow {
    pub(super) claim: Conjecture,
    /// In a group: N's factors, and the move in the letters of the shape, such as `p·q`.
    pub(super) patterns: Option<(String, String)>,
    /// Absent until the row is checked.
    pub(super) finding: Option<Finding>,
}

impl TableView {
    pub(super) fn of(Saved { conjectures: table, .. }: &Saved, by_shape: bool) -> Result<Self> {
        let mut view = Self { by_shape, groups: Vec::new(), unsettled: Vec::new(), put_back: None };
        for claim in table.rows() {
            let (number, take) = (Number::new(claim.0)?, Number::new(claim.1)?);
            let Shape { sides, pattern } = Shape::of(&number);
            let title =
                if by_shape { say!("conjectures-shape", sides, pattern) } else { "".into() };
            let patterns =
                by_shape.then(|| (words::factorisation(&number), pattern_of(&take, &number)));
            let row =
                ConjectureRow { claim: claim.into(), patterns, finding: table.finding(&claim) };
            if matches!(row.finding, None | Some(Finding::TooBig)) {
                view.unsettled.push(claim.into());
            }
            match view.groups.iter_mut().find(|(each, _)| *each == title) {
                Some((_, rows)) => rows.push(row),
                None => view.groups.push((title, vec![row])),
            }
        }
        let (count, Conjecture { n, take }) = named(&table.last_removed());
        view.put_back = (count > 0).then(|| say!("conjectures-offer-back", count, take, n));
        Ok(view)
    }
}
