//! The steps before a game: the box for N, which also takes a game's link, and the list.

use serde::{Deserialize, Serialize};

use crate::listing::{Listing, Mistake};
use crate::{Result, link, typed, words};

/// Characters of a number that fit in the line under the box.
const ECHO_LENGTH: usize = 120;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PickRequest {
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(super) enum Picked {
    Board { n: String, echo: String },
    Link { hash: String },
}

pub(super) fn pick(request: PickRequest) -> Result<Picked> {
    // The page's boxes keep a pasted line break as a tab, and mail may have wrapped a long link.
    let wrapped = request.text.replace('\t', "\n");
    if link::is_link(&wrapped) {
        return Ok(Picked::Link { hash: link::code(&wrapped) });
    }
    let board = typed::any_board(&request.text, false)?;
    // The factors of a plain number would give the listing away.
    let is_plain = !board.is_chosen() && !request.text.chars().any(is_operator);
    let echo = if is_plain { board.number().to_string() } else { typed::board_echo(&board) };
    Ok(Picked::Board { n: typed::board_form(&board), echo: words::clipped(&echo, ECHO_LENGTH) })
}

fn is_operator(c: char) -> bool {
    "*×xX·⋅^⁰¹²³⁴⁵⁶⁷⁸⁹".contains(c)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct WrittenList {
    n: String,
    list: Vec<String>,
}

pub(super) fn list_faults(request: WrittenList) -> Result<Vec<Option<Mistake>>> {
    let values: Result<Vec<_>> = request.list.iter().map(|text| link::listed_value(text)).collect();
    Ok(Listing::from_values(&typed::any_board(&request.n, false)?, values?).faults())
}
