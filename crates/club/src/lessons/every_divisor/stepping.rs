//! The two methods that are shown to a class, a step at a time.

use serde::{Deserialize, Serialize};

use super::{Found, Rectangle, Subject};
use crate::lessons::lesson::{Desk, Lesson, Tone};
use crate::lessons::saved::{Change, Saved};
use crate::link::Key;
use crate::listing::steps::{self, PrimeStep, Trial};
use crate::{Result, say};

pub struct Stepping {
    subject: Subject,
    method: Method,
    /// How many steps are shown.
    shown: usize,
}

enum Method {
    Pairs(Vec<Trial>),
    Primes(Vec<PrimeStep>),
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum StepAction {
    Back,
    Next,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StepView {
    n: u64,
    /// Asked before the next step is shown.
    question: String,
    pub(super) rectangle: Option<Rectangle>,
    /// By pairs: the list from both ends, with a gap until they meet.
    pub(super) found: Vec<Option<Found>>,
    /// From the primes: each row's label and its divisors.
    pub(super) rows: Vec<(String, Vec<Found>)>,
    can_go_back: bool,
    pub(super) is_done: bool,
}

impl Lesson for Stepping {
    type Action = StepAction;
    type View = StepView;

    fn open(desk: &mut Desk) -> Result<Self> {
        let subject = Subject::of(desk)?;
        let method = match desk.value("by") {
            Some("primes") => Method::Primes(steps::by_primes(&subject.board)),
            _ => Method::Pairs(steps::by_pairs(&subject.board)),
        };
        let mut lesson = Self { subject, method, shown: 0 };
        lesson.show(desk.value("step").and_then(|step| step.parse().ok()).unwrap_or(0), desk);
        Ok(lesson)
    }

    fn act(&mut self, action: StepAction, desk: &mut Desk) -> Result<()> {
        match action {
            StepAction::Back => self.show(self.shown.saturating_sub(1), desk),
            StepAction::Next => self.show(self.shown + 1, desk),
        }
        if self.shown == self.steps() {
            // The page found these divisors, so this is no first try.
            desk.record(Change::Helped(self.subject.name()));
            desk.record(Change::Finish(self.subject.name()));
        }
        Ok(())
    }

    fn keys(&self) -> Vec<Key> {
        vec![("step", (self.shown > 0).then(|| self.shown.to_string()))]
    }

    fn view(&self, _: &Saved) -> Result<StepView> {
        let (n, is_done) = (self.subject.n, self.shown == self.steps());
        let view = StepView { n, is_done, can_go_back: self.shown > 0, ..StepView::default() };
        Ok(match &self.method {
            Method::Pairs(trials) => self.by_pairs(trials, view),
            Method::Primes(steps) => self.by_primes(&steps[..self.shown], view),
        })
    }
}

impl Stepping {
    fn steps(&self) -> usize {
        match &self.method {
            Method::Pairs(trials) => trials.len(),
            Method::Primes(steps) => steps.len(),
        }
    }

    fn show(&mut self, count: usize, desk: &mut Desk) {
        self.shown = count.min(self.steps());
        let Subject { board, n } = &self.subject;
        let remark = match (&self.method, self.shown.checked_sub(1)) {
            (Method::Pairs(_), None) => say!("class-list-rectangles"),
            (Method::Primes(_), None) => say!("class-list-built"),
            (Method::Pairs(trials), Some(last)) if self.shown == trials.len() => {
                let (answer, count) = (trials[last].answer(board), board.divisor_count());
                say!("class-list-end", answer, n = n.to_string(), count)
            }
            (Method::Pairs(trials), Some(last)) => trials[last].answer(board),
            (Method::Primes(steps), Some(last)) => steps[last].message.clone(),
        };
        desk.say(Tone::Plain, remark);
    }

    fn by_pairs(&self, trials: &[Trial], view: StepView) -> StepView {
        let (subject, board, shown) = (&self.subject, &self.subject.board, &trials[..self.shown]);
        let side = |side: usize| {
            shown.iter().enumerate().filter_map(move |(at, trial)| {
                Some(subject.found(*trial.found().get(side)?, at + 1 == shown.len()))
            })
        };
        let gap = (!view.is_done).then_some(None);
        let rows = shown.last().map(|trial| match trial {
            // The last rectangle, turned round.
            Trial::Stop { .. } => board.value(board.divisors()[board.divisor_count() / 2]),
            _ => trial.tried(board),
        });
        StepView {
            question: trials.get(self.shown).map(|next| next.question(board)).unwrap_or_default(),
            rectangle: rows.map(|rows| subject.rectangle(rows.try_into().unwrap_or(subject.n))),
            found: side(0).map(Some).chain(gap).chain(side(1).rev().map(Some)).collect(),
            ..view
        }
    }

    fn by_primes(&self, shown: &[PrimeStep], view: StepView) -> StepView {
        let Some((last, earlier)) = shown.split_last() else {
            let question = say!("class-list-which-primes", n = view.n.to_string());
            return StepView { question, ..view };
        };
        let old = || earlier.last().into_iter().flat_map(|step| &step.rows);
        let found = |&d: &_| self.subject.found(d, !old().any(|row| row.divisors.contains(&d)));
        let rows = last.rows.iter();
        StepView {
            question: if view.is_done { String::new() } else { say!("class-list-what-next") },
            rows: rows
                .map(|row| (row.label.clone(), row.divisors.iter().map(found).collect()))
                .collect(),
            ..view
        }
    }
}
