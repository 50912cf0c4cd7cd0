//! The calls that read and change what is saved on the device.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::lessons::saved::report::{self, Section};
use crate::lessons::saved::{Change, Conjecture, Mark, Saved, Slots, Work};
use crate::lessons::{nim, puzzles, strategies};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stored {
    /// The text in each of the student's slots.
    pub slots: Vec<Option<String>>,
    /// The text that this tab last got, if storage refused it or another tab replaced it.
    pub own: Option<String>,
    /// If one is refused, none is made.
    pub changes: Vec<Change>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Kept {
    /// What to store, and in which slot.
    pub text: String,
    pub slot: usize,
    pub unreadable: Vec<String>,
    /// Whether the student has nothing saved at all.
    pub is_empty: bool,
    pub done: Vec<String>,
    #[cfg_attr(test, ts(type = "Partial<Record<string, Mark>>"))]
    pub marks: BTreeMap<String, Mark>,
    /// Newest first.
    pub work: Vec<Work>,
    /// What `put_back_work` would return.
    pub removed_work: Vec<Work>,
    pub conjectures: Vec<Conjecture>,
    pub rules: Vec<String>,
}

pub fn keep(request: Stored) -> Result<Kept> {
    let Slots { mut saved, writable, unreadable } = Slots::read(&request.slots);
    saved.merge(request.own.as_deref().and_then(Saved::read).unwrap_or_default());
    for change in request.changes {
        saved.apply(change)?;
    }
    Ok(Kept {
        text: saved.write(),
        slot: writable,
        unreadable: unreadable.into_iter().collect(),
        is_empty: saved == Saved::default(),
        done: saved.done().cloned().collect(),
        marks: saved.marks().clone(),
        work: saved.work(),
        removed_work: saved.removed_work(),
        conjectures: saved.conjectures.rows().into_iter().map(Conjecture::from).collect(),
        rules: saved.rules.rows(),
    })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SavedText {
    /// From [`Kept`].
    text: String,
}

pub fn progress(request: SavedText) -> Result<Vec<Section>> {
    Ok(report::sections(&Saved::read(&request.text).unwrap_or_default()))
}

/// For Explore's cards: whether each task of a lesson is done.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tallies {
    puzzles: Vec<bool>,
    strategies: Vec<bool>,
    nim: Vec<bool>,
}

pub fn tallies(request: SavedText) -> Result<Tallies> {
    let saved = Saved::read(&request.text).unwrap_or_default();
    let shelved = puzzles::shelves(&saved).into_iter().flat_map(|shelf| shelf.puzzles);
    Ok(Tallies {
        puzzles: shelved.map(|puzzle| puzzle.solved).collect(),
        strategies: strategies::steps(&saved).iter().map(|step| step.done).collect(),
        nim: nim::won(&saved),
    })
}
