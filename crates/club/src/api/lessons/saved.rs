//! The one call that reads and changes what is saved on the device.

use serde::{Deserialize, Serialize};

use super::conjectures::{Conjecture, ConjectureRow};
use crate::lessons::saved::{Finding, MAX_CONJECTURES, MAX_RULE_LENGTH, MAX_RULES, Saved, Slots};
use crate::limits::at_most;
use crate::{Result, say};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stored {
    /// The text in each of the device's slots.
    pub slots: Vec<Option<String>>,
    /// The text that this tab last got, which storage may have refused or another tab replaced.
    pub own: Option<String>,
    pub change: Option<Change>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Finish(String),
    Add(Conjecture),
    Remove(Vec<Conjecture>),
    PutBack,
    Note(Conjecture, Finding),
    AddRule(String),
    RemoveRule(String),
    PutBackRules,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Kept {
    /// What to store, and in which slot.
    pub text: String,
    pub slot: usize,
    pub unreadable: Vec<String>,
    pub done: Vec<String>,
    pub conjectures: Vec<ConjectureRow>,
    /// What `put_back` would return.
    pub removed: Vec<Conjecture>,
    pub rules: Vec<String>,
    /// What `put_back_rules` would return.
    pub removed_rules: Vec<String>,
}

pub fn keep(request: Stored) -> Result<Kept> {
    let Slots { mut saved, writable, unreadable } = Slots::read(&request.slots);
    saved.merge(request.own.as_deref().and_then(Saved::read).unwrap_or_default());
    if let Some(change) = request.change {
        apply(change, &mut saved)?;
    }
    let row = |claim| ConjectureRow::new(claim, saved.conjectures.finding(&claim));
    Ok(Kept {
        text: saved.write(),
        slot: writable,
        unreadable: unreadable.into_iter().collect(),
        conjectures: saved.conjectures.rows().into_iter().map(row).collect::<Result<_>>()?,
        removed: saved.conjectures.last_removed().into_iter().map(Conjecture::from).collect(),
        rules: saved.rules.rows(),
        removed_rules: saved.rules.last_removed(),
        done: saved.done.into_iter().collect(),
    })
}

fn apply(change: Change, saved: &mut Saved) -> Result<()> {
    let (rows, rules) = (saved.conjectures.rows().len(), saved.rules.rows().len());
    match change {
        Change::Finish(name) => drop(saved.done.insert(name)),
        Change::Add(row) => saved.conjectures.add(row.read()?),
        Change::Remove(rows) => {
            at_most(rows.len(), 2 * MAX_CONJECTURES, |most| {
                say!("conjectures-too-many-at-once", most)
            })?;
            saved
                .conjectures
                .remove(&rows.iter().map(Conjecture::read).collect::<Result<Vec<_>>>()?);
        }
        Change::PutBack => saved.conjectures.put_back(),
        Change::Note(row, finding) => saved.conjectures.note(&row.read()?, finding),
        Change::AddRule(rule) => {
            at_most(rule.len(), MAX_RULE_LENGTH, |most| say!("rules-too-long", most))?;
            saved.rules.add(rule);
        }
        Change::RemoveRule(rule) => saved.rules.remove(&[rule]),
        Change::PutBackRules => saved.rules.put_back(),
    }
    // Merging two tabs can overfill a list, and then only making it longer is refused.
    let (rows_now, rules_now) = (saved.conjectures.rows().len(), saved.rules.rows().len());
    if rows_now > rows {
        at_most(rows_now, MAX_CONJECTURES, |most| say!("conjectures-full", most))?;
    }
    if rules_now > rules {
        at_most(rules_now, MAX_RULES, |most| say!("rules-full", most))?;
    }
    Ok(())
}
