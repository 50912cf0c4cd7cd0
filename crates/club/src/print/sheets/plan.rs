//! The form of a week's plan. The key, the projector and the Print screen are all made from it.

use serde::Serialize;

use crate::say;

/// The core fills about an hour. The extras come after "You can stop here", in any order.
pub(super) struct Plan<H> {
    pub core: Vec<Step<H>>,
    pub extras: Vec<Step<H>>,
}

pub(super) struct Step<H> {
    pub title: String,
    pub minutes: u32,
    /// The letters of the sheets that it needs.
    pub sheets: Vec<char>,
    /// What is said depends on the boards, and on the solver's answers for them.
    pub script: fn(&H) -> Script,
}

impl<H> Step<H> {
    pub fn new(title: String, minutes: u32, sheets: &str, script: fn(&H) -> Script) -> Self {
        Self { title, minutes, sheets: sheets.chars().collect(), script }
    }
}

/// *Stars* mark bold words.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Script {
    /// What the leader does. The class can see it, so it gives nothing away.
    pub activity: String,
    pub question: String,
    pub answer: String,
    /// Every step of the core has some.
    pub tips: Option<Tips>,
    /// The keys of a link to the screen that goes with the question.
    pub screen: String,
    /// The same for the answer, if another screen shows that better.
    pub answer_screen: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tips {
    pub stuck: String,
    pub quick: String,
}

impl Script {
    pub(super) fn new(activity: String, question: String, answer: String, screen: String) -> Self {
        Self { activity, question, answer, tips: None, screen, answer_screen: None }
    }

    pub(super) fn tips(self, stuck: String, quick: String) -> Self {
        Self { tips: Some(Tips { stuck, quick }), ..self }
    }

    pub(super) fn answered_by(self, screen: impl Into<String>) -> Self {
        Self { answer_screen: Some(screen.into()), ..self }
    }
}

/// A step as a leader reads it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LeaderStep {
    /// From 1.
    pub number: usize,
    pub title: String,
    pub core: bool,
    /// When it comes in the hour or, for an extra, how long it takes. Then its sheets.
    pub needs: String,
    pub script: Script,
}

impl<H> Plan<H> {
    pub fn core_sheets(&self) -> Vec<char> {
        self.core.iter().flat_map(|step| step.sheets.clone()).collect()
    }

    /// The steps for these boards.
    pub fn told(self, hour: &H) -> Vec<LeaderStep> {
        let (core_steps, mut clock) = (self.core.len(), 0);
        let tell = |(step, number): (Step<H>, usize)| {
            let (core, from) = (number <= core_steps, clock);
            clock += step.minutes;
            let time = if core {
                say!("key-minutes-from", from, to = clock)
            } else {
                say!("key-minutes", minutes = step.minutes)
            };
            let sheets = step.sheets.iter().map(|it| say!("key-sheet", letter = it.to_string()));
            let needs = [time].into_iter().chain(sheets).collect::<Vec<_>>().join(" · ");
            LeaderStep { number, title: step.title, core, needs, script: (step.script)(hour) }
        };
        self.core.into_iter().chain(self.extras).zip(1..).map(tell).collect()
    }
}
