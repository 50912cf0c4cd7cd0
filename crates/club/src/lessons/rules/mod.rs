//! Test a rule: a class builds a rule for the first move, and sees how far it gets.

mod menus;
mod report;
mod rule;
#[cfg(test)]
mod tests;
mod view;

use serde::Deserialize;

pub use menus::{Take, When};
pub use report::{RuleRequest, RuleTest, report};
pub use rule::OpeningRule;
pub use view::RuleView;

use super::history::History;
use super::lesson::{Desk, Effect, Lesson, Tone};
use super::saved::{Change, Saved};
use crate::limits::at_most;
use crate::link::Key;
use crate::{Code, Error, Result, say, typed, words};
use rule::MOST_LINES;

/// The menu's one item for every [`When::Shape`]. A box beside it takes the number.
const SHAPE: &str = "shape";
/// The number in that box until a test has failed.
const FIRST_SHAPE: u64 = 12;

pub struct RuleBuilder {
    drafts: History<OpeningRule>,
    /// The rule of the last test, whose report stays while the draft is changed.
    tested: Option<OpeningRule>,
}

/// Lines are counted from 0.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum RuleAction {
    AddLine,
    /// A line, and an item of its first menu.
    When(usize, String),
    /// A line, and a number as typed, whose shape the line is for.
    Shape(usize, String),
    Take(usize, String),
    Raise(usize),
    RemoveLine(usize),
    Undo,
    Redo,
    /// Tests the draft, and keeps it if it is the best so far.
    Test,
    KeepTested,
    /// Puts a kept rule in the builder.
    Open(String),
    Forget(String),
    PutBack,
}

impl Lesson for RuleBuilder {
    type Action = RuleAction;
    type View = RuleView;

    fn open(desk: &mut Desk) -> Result<Self> {
        desk.resume(&place(), &["draft", "test"]);
        desk.say(Tone::Plain, say!("rules-invitation"));
        let [tested, draft] = ["test", "draft"].map(|key| {
            let rule = desk.value(key)?.parse::<OpeningRule>();
            rule.map_err(|cause| desk.warn(say!("rules-left-out", cause))).ok()
        });
        let draft = draft.or(tested.clone()).unwrap_or_default();
        Ok(Self { drafts: History::read(draft, desk, |text| text.parse().ok()), tested })
    }

    fn act(&mut self, action: RuleAction, desk: &mut Desk) -> Result<()> {
        let mut rule = self.drafts.now().clone();
        let lines = &mut rule.lines;
        let (tone, remark) = match action {
            RuleAction::AddLine => {
                at_most(lines.len() + 1, MOST_LINES, |most| say!("rules-too-many-lines", most))?;
                // A new line is an exception to the old ones, so it comes first.
                lines.insert(0, (When::Prime, Take::N));
                (Tone::Plain, say!("rules-added"))
            }
            RuleAction::When(line, key) => {
                set_when(lines.get_mut(line), self.when(&key)?)?;
                (Tone::Plain, if key == SHAPE { say!("rules-type-shape") } else { invitation() })
            }
            RuleAction::Shape(line, text) => {
                let (when, remark) = shape(&text)?;
                set_when(lines.get_mut(line), when)?;
                (Tone::Plain, remark)
            }
            RuleAction::Take(line, key) => {
                let (when, take) = lines.get_mut(line).ok_or_else(impossible)?;
                *take = when.take(&key).ok_or_else(impossible)?;
                (Tone::Plain, invitation())
            }
            RuleAction::Raise(line) if (1..lines.len()).contains(&line) => {
                lines.swap(line - 1, line);
                (Tone::Plain, say!("rules-raised", old = line + 1, now = line))
            }
            RuleAction::RemoveLine(line) if line < lines.len() && lines.len() > 1 => {
                lines.remove(line);
                (Tone::Plain, say!("rules-line-removed", line = line + 1))
            }
            RuleAction::Raise(_) | RuleAction::RemoveLine(_) => return Err(impossible()),
            RuleAction::Undo | RuleAction::Redo => {
                let is_undo = matches!(action, RuleAction::Undo);
                if is_undo { self.drafts.undo() } else { self.drafts.redo() }?;
                (desk.effect, rule) = (Effect::Retraces, self.drafts.now().clone());
                (Tone::Plain, if is_undo { say!("rules-undone") } else { say!("rules-redone") })
            }
            RuleAction::Open(text) => {
                (desk.effect, rule) = (Effect::Leaves, text.parse()?);
                (Tone::Plain, invitation())
            }
            RuleAction::Test => self.test(desk),
            RuleAction::KeepTested => {
                keep(self.tested.as_ref().ok_or_else(impossible)?, say!("rules-kept"), desk)
            }
            RuleAction::Forget(text) => {
                desk.save(Change::RemoveRule(text))?;
                (Tone::Good, say!("rules-removed"))
            }
            RuleAction::PutBack => {
                desk.save(Change::PutBackRules)?;
                (Tone::Good, say!("rules-back"))
            }
        };
        self.drafts.edit(rule);
        desk.say(tone, remark);
        Ok(())
    }

    fn keys(&self) -> Vec<Key> {
        let draft = Some(self.drafts.now()).filter(|&draft| Some(draft) != self.tested.as_ref());
        let rules = [("test", self.tested.as_ref()), ("draft", draft)];
        let rules = rules.map(|(key, rule)| (key, rule.map(ToString::to_string)));
        [rules, self.drafts.keys(ToString::to_string)].concat()
    }

    fn view(&self, saved: &Saved) -> Result<RuleView> {
        Ok(RuleView::of(self, saved))
    }

    fn work(&self) -> Option<Vec<Key>> {
        let draft = [("draft", Some(self.drafts.now().to_string()))];
        Some([&place()[..], &draft, &self.drafts.keys(ToString::to_string)].concat())
    }
}

impl RuleBuilder {
    fn when(&self, key: &str) -> Result<When> {
        if key != SHAPE {
            return When::KINDS.into_iter().find(|kind| kind.key() == key).ok_or_else(impossible);
        }
        // A new line is most often meant for the number that broke the last test.
        let failure = self.tested.as_ref().and_then(OpeningRule::first_failure);
        Ok(shape(&failure.map_or(FIRST_SHAPE, |failure| failure.n).to_string())?.0)
    }

    fn test(&mut self, desk: &mut Desk) -> (Tone, String) {
        let rule = self.tested.insert(self.drafts.now().clone());
        let failure = rule.first_failure();
        let headline = report::headline(failure.as_ref());
        let score = failure.map_or(u64::MAX, |failure| failure.n);
        let kept = view::ranked(desk.saved());
        if kept.iter().all(|other| other.score.is_some_and(|other| other < score)) {
            keep(rule, say!("rules-best", headline), desk)
        } else {
            (Tone::Hint, headline)
        }
    }
}

fn place() -> [Key; 2] {
    [("page", Some("conjectures".into())), ("show", Some("rule".into()))]
}

fn invitation() -> String {
    say!("rules-invitation")
}

/// For an action that the screen no longer offers, such as a second tap on a line that has gone.
fn impossible() -> Error {
    Error::new(Code::BadRequest, say!("rules-no-such-line"))
}

fn set_when(line: Option<&mut (When, Take)>, when: When) -> Result<()> {
    let line = line.ok_or_else(impossible)?;
    // A place on one shape's board means nothing on another's.
    let is_lost = matches!(line.1, Take::Like { .. }) && line.0 != when;
    *line = (when, if is_lost { Take::N } else { line.1 });
    Ok(())
}

/// The shape of a typed number, and a sentence that says which number stands for it.
fn shape(text: &str) -> Result<(When, String)> {
    let number = typed::number(text)?;
    let n = words::whole(&number);
    let Some(when @ When::Shape(least)) = When::shape_of(&number) else {
        return Err(Error::new(Code::BadNumber, say!("rules-shape-untested", n)));
    };
    let least = least.to_string();
    Ok((when, say!("rules-shape-is", same = n == least, n, least)))
}

/// A full list refuses the rule, but not the test that came with it.
fn keep(rule: &OpeningRule, remark: String, desk: &mut Desk) -> (Tone, String) {
    match desk.save(Change::AddRule(rule.to_string())) {
        Ok(()) => (Tone::Good, remark),
        Err(cause) => (Tone::Bad, say!("rules-not-kept", cause)),
    }
}
