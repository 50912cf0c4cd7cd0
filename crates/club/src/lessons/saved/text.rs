//! Saved data as JSON, in each version that has been released.
//!
//! An unknown field would be lost on the next write, so it makes a text unreadable instead.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::ledger::Finding;
use crate::say;

const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Text {
    version: u32,
    pub done: BTreeSet<String>,
    pub conjectures: Vec<ConjectureText>,
    pub rules: Vec<RuleText>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ConjectureText {
    pub n: String,
    pub take: String,
    pub edits: u32,
    pub order: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub removal: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finding: Option<Finding>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RuleText {
    pub rule: String,
    pub edits: u32,
    pub order: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub removal: Option<u32>,
}

/// It had no rules, and its rows had none of the optional fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Version1 {
    #[serde(rename = "version")]
    _version: u32,
    done: BTreeSet<String>,
    conjectures: Vec<ConjectureText>,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

impl Text {
    pub fn new(
        done: BTreeSet<String>,
        conjectures: Vec<ConjectureText>,
        rules: Vec<RuleText>,
    ) -> Self {
        Self { version: VERSION, done, conjectures, rules }
    }

    /// A text of any released version, brought up to this one.
    pub fn read(json: &str) -> Option<Self> {
        match parse::<Header>(json)?.version {
            1 => parse(json).map(|old: Version1| Self::new(old.done, old.conjectures, Vec::new())),
            VERSION => parse(json),
            _ => None,
        }
    }
}

/// Why a text that cannot be read cannot be.
pub(super) fn fault(json: &str) -> String {
    match parse(json) {
        Some(Header { version }) if version > VERSION => say!("saved-newer"),
        // The page blanks a text that does not fit in a request.
        _ if json.is_empty() => say!("saved-too-large"),
        _ => say!("saved-damaged"),
    }
}

fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Option<T> {
    serde_json::from_str(json.trim_start_matches('\u{feff}')).ok()
}
