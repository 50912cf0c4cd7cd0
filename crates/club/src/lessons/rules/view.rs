//! What the page draws of Test a rule.

use std::cmp::Reverse;

use serde::Serialize;

use super::{MOST_LINES, OpeningRule, RuleBuilder, SHAPE, Take, When, place};
use crate::lessons::lesson::{OtherWork, other_work};
use crate::lessons::saved::Saved;
use crate::say;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RuleView {
    lines: Vec<RuleLine>,
    /// The rule whose report is shown.
    tested: Option<String>,
    /// Whether the lines have changed since that test.
    has_changed: bool,
    /// The heading of the kept rules.
    to_beat: String,
    /// The best first.
    pub ranked: Vec<RankedRule>,
    others: Vec<OtherWork>,
    can_add: bool,
    can_undo: bool,
    can_redo: bool,
    can_keep: bool,
    can_put_back: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RuleLine {
    when: Menu,
    /// For the box beside the menu, on a line for one shape.
    shape: Option<u64>,
    take: Menu,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Menu {
    /// Each key with its words.
    items: Vec<(String, String)>,
    chosen: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RankedRule {
    rule: String,
    sentences: Vec<String>,
    /// The first N that breaks it, if one in the atlas does.
    pub score: Option<u64>,
}

impl RuleView {
    pub(super) fn of(RuleBuilder { drafts, tested }: &RuleBuilder, saved: &Saved) -> Self {
        let (draft, lines) = (drafts.now().to_string(), drafts.now().lines());
        let tested = tested.as_ref().map(ToString::to_string);
        let (kept, ranked) = (saved.rules.rows(), ranked(saved));
        // A draft that was kept as it is has its row already.
        let name = |text: &str| {
            let rule: OpeningRule = text.parse().ok()?;
            kept.iter().all(|each| each != text).then(|| rule.sentences().join(" "))
        };
        Self {
            lines: lines.iter().enumerate().map(|(at, &line)| RuleLine::new(line, at)).collect(),
            has_changed: tested.as_ref() != Some(&draft),
            to_beat: match ranked.first().map(|best| best.score) {
                None => say!("rules-scoring"),
                Some(None) => say!("rules-unbroken"),
                Some(Some(score)) => say!("rules-to-beat", score = score.to_string()),
            },
            ranked,
            others: other_work(saved, &place(), ("draft", &draft), name),
            can_add: lines.len() < MOST_LINES,
            can_undo: drafts.can_undo(),
            can_redo: drafts.can_redo(),
            can_keep: tested.as_ref().is_some_and(|rule| !kept.contains(rule)),
            can_put_back: !saved.rules.last_removed().is_empty(),
            tested,
        }
    }
}

impl RuleLine {
    fn new((when, take): (When, Take), index: usize) -> Self {
        // Nothing comes before the first line, so there is no "else" yet.
        let label = |kind: When| match (kind, index) {
            (When::Else, 0) => say!("when-any"),
            _ => kind.label(),
        };
        let mut kinds: Vec<_> = When::KINDS.map(|kind| (kind.key(), label(kind))).into();
        kinds.insert(kinds.len() - 1, (SHAPE.into(), say!("when-same-shape")));
        let shape = if let When::Shape(least) = when { Some(least) } else { None };
        let takes = Take::ALL.into_iter().chain(when.own_takes());
        Self {
            when: Menu { items: kinds, chosen: shape.map_or(when.key(), |_| SHAPE.into()) },
            shape,
            take: Menu {
                items: takes.map(|take| (take.key(), take.label())).collect(),
                chosen: take.key(),
            },
        }
    }
}

pub(super) fn ranked(saved: &Saved) -> Vec<RankedRule> {
    let scored = |text: String| {
        let rule: OpeningRule = text.parse().ok()?;
        let score = rule.first_failure().map(|failure| failure.n);
        Some(RankedRule { rule: text, sentences: rule.sentences(), score })
    };
    let mut ranked: Vec<RankedRule> = saved.rules.rows().into_iter().filter_map(scored).collect();
    ranked.sort_by_key(|rule| (Reverse(rule.score.unwrap_or(u64::MAX)), rule.sentences.len()));
    ranked
}
