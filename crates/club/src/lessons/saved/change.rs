//! Every change to saved data, and the limits past which one is refused.

use serde::{Deserialize, Serialize};

use super::{Conjecture, Finding, Mark, Saved, Work, text};
use crate::limits::at_most;
use crate::{Code, Error, Result, say};

pub(crate) const MAX_CONJECTURES: usize = 200;
pub(crate) const MAX_RULES: usize = 20;
/// In bytes.
pub(crate) const MAX_RULE_LENGTH: usize = 400;
/// Bytes in the links of all pieces of work, which leaves the rest of the room for progress.
pub(super) const MAX_WORK_BYTES: usize = 60_000;
/// Bytes in the whole text, quoted as a request carries it. Two such texts fit in one request.
pub(super) const MAX_BYTES: usize = 125_000;

/// Something that a student did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// A wrong move, a lost game or a wrong list, in the task of this name.
    Tried(String),
    /// A hint or an answer was shown.
    Helped(String),
    Finish(String),
    /// A piece of work, as its link. `replaces` is its link before this edit.
    Keep {
        link: String,
        replaces: Option<String>,
    },
    RemoveWork(String),
    PutBackWork,
    Add(Conjecture),
    Remove(Vec<Conjecture>),
    PutBack,
    Note(Conjecture, Finding),
    AddRule(String),
    RemoveRule(String),
    PutBackRules,
    /// The text of a file from My progress. It adds what is missing, and takes nothing away.
    Load(String),
    /// The text that version 2 kept apart, as `divisor-nim.places`: links, the newest first.
    Places(String),
}

impl Saved {
    /// A change that is refused changes nothing.
    pub fn apply(&mut self, change: Change) -> Result<()> {
        let mut next = self.clone();
        next.make(change)?;
        refuse_growth(self.bytes(), next.bytes(), MAX_BYTES, |_| say!("saved-full"))?;
        *self = next;
        Ok(())
    }

    fn make(&mut self, change: Change) -> Result<()> {
        let (rows, rules) = (self.conjectures.rows().len(), self.rules.rows().len());
        let work = self.work_bytes();
        match change {
            Change::Tried(task) => self.progress.raise(task, Mark::Tried),
            Change::Helped(task) => self.progress.raise(task, Mark::Hinted),
            Change::Finish(task) => self.progress.finish(task),
            Change::Keep { link, replaces } => {
                let replaced = replaces.as_deref().and_then(Work::read).map(|work| work.link);
                self.pieces.keep(piece(&link)?, replaced.as_deref());
            }
            Change::RemoveWork(link) => self.pieces.remove(&self.pieces.with_link(&piece(&link)?)),
            Change::PutBackWork => self.pieces.put_back(),
            Change::Add(row) => self.conjectures.add(row.read()?),
            Change::Remove(rows) => {
                at_most(rows.len(), 2 * MAX_CONJECTURES, |most| {
                    say!("conjectures-too-many-at-once", most)
                })?;
                let claims: Result<Vec<_>> = rows.iter().map(Conjecture::read).collect();
                self.conjectures.remove(&claims?);
            }
            Change::PutBack => self.conjectures.put_back(),
            Change::Note(row, finding) => self.conjectures.note(&row.read()?, finding),
            Change::AddRule(rule) => {
                at_most(rule.len(), MAX_RULE_LENGTH, |most| say!("rules-too-long", most))?;
                self.rules.add(rule);
            }
            Change::RemoveRule(rule) => self.rules.remove(&[rule]),
            Change::PutBackRules => self.rules.put_back(),
            // Work that exists already is taken in whole, even where it overfills a list.
            Change::Load(file) => return self.load(&file),
            Change::Places(lines) => {
                for work in lines.lines().rev().filter_map(Work::read) {
                    self.pieces.keep(work.link, None);
                }
                return Ok(());
            }
        }
        refuse_growth(rows, self.conjectures.rows().len(), MAX_CONJECTURES, |most| {
            say!("conjectures-full", most)
        })?;
        refuse_growth(rules, self.rules.rows().len(), MAX_RULES, |most| say!("rules-full", most))?;
        refuse_growth(work, self.work_bytes(), MAX_WORK_BYTES, |_| say!("saved-work-full"))
    }

    fn load(&mut self, file: &str) -> Result<()> {
        let unreadable = || Error::new(Code::BadRequest, text::file_fault(file));
        let other = Self::read(file).ok_or_else(unreadable)?;
        self.conjectures.add_all(&other.conjectures);
        self.rules.add_all(&other.rules);
        self.pieces.add_pieces(&other.pieces);
        self.progress.merge(other.progress);
        Ok(())
    }

    pub(super) fn bytes(&self) -> usize {
        serde_json::Value::from(self.write()).to_string().len()
    }

    fn work_bytes(&self) -> usize {
        let present = self.pieces.histories().filter(|(_, history)| history.is_present());
        present.map(|(_, history)| history.value.len()).sum()
    }
}

fn piece(link: &str) -> Result<String> {
    let work = Work::read(link).ok_or_else(|| Error::new(Code::BadRequest, say!("saved-no-page")));
    Ok(work?.link)
}

/// Merging can overfill a list, and then only making it longer is refused.
fn refuse_growth(
    before: usize,
    after: usize,
    most: usize,
    refusal: impl FnOnce(usize) -> String,
) -> Result<()> {
    if after > before { at_most(after, most, refusal) } else { Ok(()) }
}
