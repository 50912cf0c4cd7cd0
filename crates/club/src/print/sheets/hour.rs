//! What every week has: a question, some sheets, their answers and a plan.

use divisor_nim_engine::{Budget, Rule, Solver};
use serde::Serialize;

use super::briefing::{self, Briefing};
use super::footer::Footer;
use super::key;
use super::level::Level;
use super::order::Order;
use super::page::Booklet;
use super::plan::{LeaderStep, Plan};
use super::proofs::{self, Proofs};
use super::selection::{self, Entry};
use super::solved::Preparer;
use crate::print::picture::Picture;
use crate::{Code, Error, Result, say};

/// One week's boards, each with the solver's answer, and what to make of them.
pub(super) trait Hour: Sized {
    /// Whether the hour makes sense under the mirrored rule.
    const MIRRORS: bool;

    fn question() -> String;
    /// Where the leader's own boards go, in a sentence.
    fn own_boards() -> String;
    /// A sheet keeps its letter in every release, so a new one goes last.
    fn sheets() -> Vec<Sheet<Self>>;
    fn plan() -> Plan<Self>;
    fn proofs() -> Proofs;
    fn prepare(preparer: &Preparer) -> Result<Self>;
    fn briefing(&self, preparer: &Preparer) -> Result<Briefing>;
}

pub(super) struct Sheet<H> {
    pub entry: Entry,
    pub draw: fn(&mut Booklet, &H),
    /// Sheets under one heading share their answers.
    pub key_heading: String,
    /// Blocks of the given width, none taller than a page.
    pub answers: fn(&H, f64) -> Vec<Picture>,
}

/// What is in one week's pack.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Contents {
    pub question: String,
    /// Where the leader's own boards go, in a sentence.
    pub own_boards: String,
    /// Whether it can be played by the mirrored rule.
    pub mirrors: bool,
    /// The sheets that the core of the plan needs.
    pub core: Vec<Entry>,
    pub extras: Vec<Entry>,
}

pub(super) struct Pages {
    pub pack: Vec<Picture>,
    pub key: Vec<Picture>,
}

/// Something that is made by solving a week's boards.
type Maker<T> = fn(&Order, &Solver, &Budget) -> Result<T>;

/// An [`Hour`] whose type no longer matters.
pub(super) struct Week {
    pub contents: fn(Level) -> Contents,
    pub steps: Maker<Vec<LeaderStep>>,
    pub pages: Maker<Pages>,
    /// Every page of the whole pack, with its sheet's letter.
    pub lettered_pages: Maker<Vec<(char, Picture)>>,
}

impl Week {
    pub const fn of<H: Hour>() -> Self {
        Self {
            contents: contents::<H>,
            steps: steps::<H>,
            pages: pages::<H>,
            lettered_pages: lettered_pages::<H>,
        }
    }
}

fn sheets_and_plan<H: Hour>(level: Level) -> (Vec<Sheet<H>>, Plan<H>) {
    let (mut sheets, mut plan) = (H::sheets(), H::plan());
    if level == Level::Stretch {
        sheets.push(proofs::sheet());
        plan.extras.push(proofs::step());
    }
    (sheets, plan)
}

fn contents<H: Hour>(level: Level) -> Contents {
    let (sheets, plan) = sheets_and_plan::<H>(level);
    let entries = sheets.into_iter().map(|sheet| sheet.entry);
    let (core, extras) = entries.partition(|entry| plan.core_sheets().contains(&entry.letter));
    let (question, own_boards) = (H::question(), H::own_boards());
    Contents { question, own_boards, mirrors: H::MIRRORS, core, extras }
}

fn preparer<'a, H: Hour>(
    order: &'a Order,
    solver: &'a Solver,
    budget: &Budget,
) -> Result<Preparer<'a>> {
    if order.rule == Rule::Mirrored && !H::MIRRORS {
        let message = say!("paper-not-mirrored", week = order.week);
        return Err(Error::new(Code::BadRequest, message));
    }
    Ok(Preparer::new(order, solver, budget))
}

fn steps<H: Hour>(order: &Order, solver: &Solver, budget: &Budget) -> Result<Vec<LeaderStep>> {
    let hour = H::prepare(&preparer::<H>(order, solver, budget)?)?;
    Ok(sheets_and_plan::<H>(order.level).1.told(&hour))
}

fn pack<H>(order: &Order, sheets: &[Sheet<H>], hour: &H) -> Vec<(char, Picture)> {
    let (mut pack, mut letters) = (Booklet::new(order.paper, Footer::of(order)), Vec::new());
    for sheet in sheets {
        pack.begin(Some(sheet.entry.letter), &sheet.entry.title);
        (sheet.draw)(&mut pack, hour);
        letters.resize(pack.page_count(), sheet.entry.letter);
    }
    letters.into_iter().zip(pack.finish()).collect()
}

fn lettered_pages<H: Hour>(
    order: &Order,
    solver: &Solver,
    budget: &Budget,
) -> Result<Vec<(char, Picture)>> {
    let hour = H::prepare(&preparer::<H>(order, solver, budget)?)?;
    Ok(pack(order, &sheets_and_plan::<H>(order.level).0, &hour))
}

fn pages<H: Hour>(order: &Order, solver: &Solver, budget: &Budget) -> Result<Pages> {
    let preparer = preparer::<H>(order, solver, budget)?;
    let (mut sheets, plan) = sheets_and_plan::<H>(order.level);
    let core = plan.core_sheets();
    if let Some(only) = &order.only {
        let entries: Vec<Entry> = sheets.iter().map(|sheet| sheet.entry.clone()).collect();
        let letters = selection::letters(only, &entries, &core)?;
        sheets.retain(|sheet| letters.contains(&sheet.entry.letter));
    }
    let hour = H::prepare(&preparer)?;

    let mut key = Booklet::new(order.paper, Footer::of(order).for_key());
    let entries: Vec<&Entry> = sheets.iter().map(|sheet| &sheet.entry).collect();
    // Without the whole core this is homework, which needs only its answers.
    if core.iter().all(|&letter| entries.iter().any(|entry| entry.letter == letter)) {
        key.begin(None, &say!("paper-plan-title", week = order.week, question = H::question()));
        let has_extras = entries.iter().any(|entry| !core.contains(&entry.letter));
        let mut notes = hour.briefing(&preparer)?;
        if has_extras {
            notes.terms.append(&mut notes.extra_terms);
        }
        briefing::before(&mut key, order.rule, notes, &entries);
        let steps = plan.told(&hour);
        briefing::core(&mut key, &steps);
        if has_extras {
            briefing::extras(&mut key, &steps);
        }
    }
    let width = key.width();
    let mut sections: Vec<(&str, Vec<Picture>)> = Vec::new();
    for sheet in &sheets {
        if sections.iter().all(|&(heading, _)| heading != sheet.key_heading) {
            sections.push((&sheet.key_heading, (sheet.answers)(&hour, width)));
        }
    }
    key::answers(&mut key, sections.into_iter());
    let pack = pack(order, &sheets, &hour).into_iter().map(|(_, page)| page).collect();
    Ok(Pages { pack, key: key.finish() })
}
