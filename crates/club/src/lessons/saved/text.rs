//! Saved data as JSON, in each version that has been released.
//!
//! An unknown field would be lost on the next write, so it makes a text unreadable instead.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Claim, Finding, History, Mark, Saved, Work};
use crate::say;

/// Tells a file of ours from any other JSON.
const FORMAT: &str = "divisor-nim progress";
const VERSION: u32 = 3;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Version3 {
    format: String,
    version: u32,
    /// The tasks that have each mark.
    progress: BTreeMap<Mark, Vec<String>>,
    work: Vec<WorkText>,
    conjectures: Vec<ConjectureText>,
    rules: Vec<RuleText>,
}

/// Versions 1 and 2, which knew only that a task was finished. Version 1 had no rules.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Earlier {
    version: u32,
    done: Vec<String>,
    conjectures: Vec<ConjectureText>,
    rules: Option<Vec<RuleText>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WorkText {
    id: u32,
    link: String,
    edits: u32,
    order: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    removal: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ConjectureText {
    n: String,
    take: String,
    edits: u32,
    order: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    removal: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    finding: Option<Finding>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RuleText {
    rule: String,
    edits: u32,
    order: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    removal: Option<u32>,
}

/// What every version begins with.
#[derive(Deserialize)]
struct Header {
    version: u32,
}

impl Earlier {
    fn migrated(self) -> Option<Version3> {
        (self.rules.is_some() == (self.version == 2)).then(|| Version3 {
            format: FORMAT.into(),
            version: VERSION,
            progress: BTreeMap::from([(Mark::Done, self.done)]),
            work: Vec::new(),
            conjectures: self.conjectures,
            rules: self.rules.unwrap_or_default(),
        })
    }
}

pub(super) fn read(json: &str) -> Option<Saved> {
    let text = match parse::<Header>(json)?.version {
        1 | 2 => parse::<Earlier>(json)?.migrated()?,
        VERSION => parse::<Version3>(json).filter(|text| text.format == FORMAT)?,
        _ => return None,
    };
    let mut saved = Saved::default();
    for (mark, tasks) in text.progress {
        tasks.into_iter().for_each(|task| saved.progress.raise(task, mark));
    }
    for WorkText { id, link, edits, order, removal } in text.work {
        saved.pieces.record(id, History { edits, order, removal, value: Work::read(&link)?.link });
    }
    for ConjectureText { n, take, edits, order, removal, finding } in text.conjectures {
        let (n, take): Claim = (n.parse().ok()?, take.parse().ok()?);
        if n < 2 || !n.is_multiple_of(take) {
            return None;
        }
        saved.conjectures.record((n, take), History { edits, order, removal, value: finding });
    }
    for RuleText { rule, edits, order, removal } in text.rules {
        saved.rules.record(rule, History { edits, order, removal, value: () });
    }
    Some(saved)
}

pub(super) fn write(saved: &Saved) -> String {
    let mut progress: BTreeMap<Mark, Vec<String>> = BTreeMap::new();
    for (task, &mark) in saved.marks() {
        progress.entry(mark).or_default().push(task.clone());
    }
    let work = saved.pieces.histories().map(|(&id, history)| {
        let History { edits, order, removal, value: link } = history.clone();
        WorkText { id, link, edits, order, removal }
    });
    let conjectures = saved.conjectures.histories().map(|((n, take), history)| {
        let &History { edits, order, removal, value: finding } = history;
        ConjectureText { n: n.to_string(), take: take.to_string(), edits, order, removal, finding }
    });
    let rules = saved.rules.histories().map(|(rule, &History { edits, order, removal, .. })| {
        RuleText { rule: rule.clone(), edits, order, removal }
    });
    let text = Version3 {
        format: FORMAT.into(),
        version: VERSION,
        progress,
        work: work.collect(),
        conjectures: conjectures.collect(),
        rules: rules.collect(),
    };
    serde_json::to_string(&text).expect("plain data")
}

/// Why a text in the browser's storage cannot be read.
pub(super) fn slot_fault(json: &str) -> String {
    if is_newer(json) {
        say!("saved-newer")
    } else if json.is_empty() {
        // The page blanks a text that does not fit in a request.
        say!("saved-too-large")
    } else {
        say!("saved-damaged")
    }
}

/// Why a file cannot be read. Unlike a stored text, it may be anything at all.
pub(super) fn file_fault(text: &str) -> String {
    if text.trim().is_empty() {
        say!("progress-file-empty")
    } else if !text.contains(FORMAT) && !text.contains("\"conjectures\"") {
        say!("progress-file-foreign")
    } else if is_newer(text) {
        say!("progress-file-newer")
    } else {
        say!("progress-file-damaged")
    }
}

fn is_newer(json: &str) -> bool {
    parse(json).is_some_and(|Header { version }| version > VERSION)
}

fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Option<T> {
    serde_json::from_str(json.trim_start_matches('\u{feff}')).ok()
}
