//! What every lesson is, and the one step that runs them all.
//!
//! A lesson's whole state is its link and the saved data. A step reads both, makes one action, and
//! answers with the link's new keys, what to draw, and what to save. Opening a link saves nothing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::saved::{Change, Saved, Work};
use crate::Result;
use crate::link::{self, Key, Reading};

/// How many other pieces of work a lesson offers. My progress lists them all.
const OTHERS_SHOWN: usize = 8;

pub trait Lesson: Sized {
    type Action;
    type View;

    /// The state that the link describes.
    fn open(desk: &mut Desk) -> Result<Self>;

    /// An action that is refused changes nothing.
    fn act(&mut self, action: Self::Action, desk: &mut Desk) -> Result<()>;

    /// The lesson's own keys of the link. They never include a setting.
    fn keys(&self) -> Vec<Key>;

    fn view(&self, saved: &Saved) -> Result<Self::View>;

    /// Where the student makes something: the link under which it is saved.
    fn work(&self) -> Option<Vec<Key>> {
        None
    }

    fn step(asked: Asked<Self::Action>) -> Result<Drawn<Self::View>> {
        let mut desk = Desk::new(&asked.link, &asked.saved);
        let mut lesson = Self::open(&mut desk)?;
        if let Some(action) = asked.action {
            let before = lesson.work();
            (desk.remark, desk.warning) = (None, None);
            lesson.act(action, &mut desk)?;
            if let Some(after) = lesson.work().filter(|after| Some(after) != before.as_ref()) {
                desk.keep(before, after);
            }
        }
        let view = lesson.view(&desk.saved)?;
        let Desk { remark, warning, changes, .. } = desk;
        Ok(Drawn { keys: lesson.keys(), view, remark, warning, save: changes })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Asked<Action> {
    pub link: String,
    /// The text of the saved data.
    pub saved: String,
    /// Without one, the link is only opened.
    pub action: Option<Action>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Drawn<View> {
    pub keys: Vec<Key>,
    pub view: View,
    /// Without one, the last remark stands.
    pub remark: Option<Remark>,
    /// What was left out of the link, or could not be saved.
    pub warning: Option<String>,
    pub save: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Remark {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    Plain,
    Good,
    Hint,
    Bad,
}

/// What an action means for the piece of work that is on the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    /// It is saved. If what was on the screen was not a saved piece, a new piece starts.
    Edits,
    /// Undo and Redo. A saved piece follows them, but they start none.
    Retraces,
    /// Something else is put on the screen, and the piece stays as it was.
    Leaves,
}

/// What a lesson has to hand during one step.
pub struct Desk {
    pub link: Reading,
    pub effect: Effect,
    saved: Saved,
    /// The keys of a saved piece of work, which stand in for those that the link lacks.
    resumed: BTreeMap<String, String>,
    remark: Option<Remark>,
    warning: Option<String>,
    changes: Vec<Change>,
}

impl Desk {
    fn new(link: &str, saved: &str) -> Self {
        Self {
            link: link::read(link),
            effect: Effect::Edits,
            saved: Saved::read(saved).unwrap_or_default(),
            resumed: BTreeMap::new(),
            remark: None,
            warning: None,
            changes: Vec::new(),
        }
    }

    pub fn value(&self, key: &str) -> Option<&str> {
        self.link.value(key).or_else(|| self.resumed.get(key).map(String::as_str))
    }

    /// The items of a key that holds a list.
    pub fn list(&self, key: &str) -> Vec<&str> {
        let items = self.value(key).unwrap_or_default().split(',').map(str::trim);
        items.filter(|item| !item.is_empty()).collect()
    }

    /// If the link has none of the keys `own`, goes on with the newest piece of work at `place`.
    pub fn resume(&mut self, place: &[Key], own: &[&str]) {
        if own.iter().all(|key| self.link.value(key).is_none())
            && let Some(piece) = work_at(&self.saved, place).next()
        {
            self.resumed = piece.keys;
        }
    }

    pub fn saved(&self) -> &Saved {
        &self.saved
    }

    pub fn save(&mut self, change: Change) -> Result<()> {
        self.saved.apply(change.clone())?;
        self.changes.push(change);
        Ok(())
    }

    /// Saves progress or work. With no room left for that, it warns, and the lesson still goes on.
    pub fn record(&mut self, change: Change) {
        if let Err(error) = self.save(change) {
            self.warn(error.message().into());
        }
    }

    pub fn say(&mut self, tone: Tone, text: String) {
        self.remark = Some(Remark { text, tone });
    }

    pub fn warn(&mut self, text: String) {
        self.warning = Some(text);
    }

    fn keep(&mut self, before: Option<Vec<Key>>, after: Vec<Key>) {
        let stored =
            before.and_then(|keys| self.saved.work().into_iter().find(|piece| is(piece, &keys)));
        let replaces = match (self.effect, stored) {
            (Effect::Leaves, _) | (Effect::Retraces, None) => return,
            (_, stored) => stored.map(|piece| piece.link),
        };
        self.record(Change::Keep { link: link::write(after).split_off(1), replaces });
    }
}

/// A key that holds a list, and is left out while that is empty.
pub fn list_key<T: ToString>(key: &'static str, items: impl IntoIterator<Item = T>) -> Key {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    (key, (!items.is_empty()).then(|| items.join(",")))
}

/// The pieces of work that have these keys, the newest first.
pub fn work_at(saved: &Saved, place: &[Key]) -> impl Iterator<Item = Work> {
    saved.work().into_iter().filter(move |piece| has(piece, place))
}

fn has(piece: &Work, keys: &[Key]) -> bool {
    keys.iter().all(|(key, value)| piece.keys.get(*key) == value.as_ref())
}

fn is(piece: &Work, keys: &[Key]) -> bool {
    has(piece, keys) && piece.keys.len() == keys.iter().filter(|(_, value)| value.is_some()).count()
}

/// A saved piece of work that is not the one on the screen.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OtherWork {
    pub name: String,
    pub keys: Vec<(String, String)>,
}

/// The newest pieces at `place` whose value of `key` is not `shown`, each named after that value.
pub fn other_work(
    saved: &Saved,
    place: &[Key],
    (key, shown): (&str, &str),
    name: impl Fn(&str) -> Option<String>,
) -> Vec<OtherWork> {
    let other = |piece: Work| {
        let name = name(piece.keys.get(key).filter(|&value| value != shown)?)?;
        Some(OtherWork { name, keys: piece.keys.into_iter().collect() })
    };
    work_at(saved, place).filter_map(other).take(OTHERS_SHOWN).collect()
}
