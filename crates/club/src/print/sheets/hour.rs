//! What every week has: a question, some sheets, their answers and a plan.

use divisor_nim_engine::{Budget, Rule, Solver};
use serde::Serialize;

use super::key::{self, Plan};
use super::order::Order;
use super::page::Booklet;
use super::selection::{self, Entry};
use super::solved::Preparer;
use crate::print::picture::Picture;
use crate::{Code, Error, Result, say};

/// One week's boards, each with the solver's answer, and what to print from them.
pub(super) trait Hour: Sized {
    /// Whether the hour makes sense under the mirrored rule.
    const MIRRORS: bool;

    fn question() -> String;
    /// Where the leader's own boards go, in a sentence.
    fn own_boards() -> String;
    fn sheets() -> Vec<Sheet<Self>>;
    fn prepare(preparer: &Preparer) -> Result<Self>;
    fn plan(&self) -> Plan;
}

pub(super) struct Sheet<H> {
    pub entry: Entry,
    pub draw: fn(&mut Booklet, &H),
    /// Sheets that follow each other under one heading share their answers.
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
    pub sheets: Vec<Entry>,
}

pub(super) struct Pages {
    pub pack: Vec<Picture>,
    pub key: Vec<Picture>,
}

/// An [`Hour`] whose type no longer matters.
pub(super) struct Week {
    pub contents: fn() -> Contents,
    pub pages: fn(&Order, &Solver, &Budget) -> Result<Pages>,
}

impl Week {
    pub const fn of<H: Hour>() -> Self {
        Self { contents: contents::<H>, pages: pages::<H> }
    }
}

fn contents<H: Hour>() -> Contents {
    let sheets = H::sheets().into_iter().map(|sheet| sheet.entry).collect();
    Contents { question: H::question(), own_boards: H::own_boards(), sheets }
}

fn pages<H: Hour>(order: &Order, solver: &Solver, budget: &Budget) -> Result<Pages> {
    if order.rule == Rule::Mirrored && !H::MIRRORS {
        let message = say!("paper-not-mirrored", week = order.week);
        return Err(Error::new(Code::BadRequest, message));
    }
    let mut sheets = H::sheets();
    let whole = sheets.len();
    if let Some(only) = &order.only {
        let letters = selection::letters(only, &contents::<H>().sheets)?;
        sheets.retain(|sheet| letters.contains(&sheet.entry.letter));
    }
    let hour = H::prepare(&Preparer::new(order, solver, budget))?;

    let mut pack = Booklet::new(order.paper, order.footer());
    for sheet in &sheets {
        pack.begin(Some(sheet.entry.letter), &sheet.entry.title);
        (sheet.draw)(&mut pack, &hour);
    }

    let mut key = Booklet::new(order.paper, say!("paper-footer-key", footer = order.footer()));
    // The plan calls for every sheet, so a part of the pack gets only its answers.
    if sheets.len() == whole {
        key::plan(
            &mut key,
            &say!("paper-plan-title", week = order.week, question = H::question()),
            hour.plan(),
        );
    }
    sheets.dedup_by(|a, b| a.key_heading == b.key_heading);
    let width = key.width();
    let sections =
        sheets.iter().map(|sheet| (sheet.key_heading.as_str(), (sheet.answers)(&hour, width)));
    key::answers(&mut key, sections);
    Ok(Pages { pack: pack.finish(), key: key.finish() })
}
