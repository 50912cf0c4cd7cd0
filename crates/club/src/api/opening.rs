//! The two ways into a game: a link, and the box for N.

use divisor_nim_engine::Board;
use serde::{Deserialize, Serialize};

use crate::link::{self, Link};
use crate::{Result, diagram, game, typed, words};

/// Characters of a number that fit in a heading, or in the line under the box.
const NAME_LENGTH: usize = 40;
const ECHO_LENGTH: usize = 120;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct OpenRequest {
    link: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Opened {
    /// Every key and its value, decoded.
    keys: Vec<(String, String)>,
    link: Link,
    /// A sentence for each part of the link that could not be used.
    dropped: Vec<String>,
    /// N, short enough for a heading.
    name: Option<String>,
    /// Why the page cannot play on N.
    too_large: Option<String>,
    /// Numbers to play, in order of interest.
    suggested: Vec<String>,
}

pub(super) fn open(request: OpenRequest) -> Result<Opened> {
    let reading = link::read(&request.link);
    let board = reading.board.as_ref();
    let refusal = board.and_then(|board| super::board::check_size(board).err());
    Ok(Opened {
        name: board.and_then(name),
        too_large: refusal.map(|error| error.to_string()),
        suggested: game::SUGGESTED.map(|n| n.to_string()).into(),
        keys: reading.keys,
        link: reading.link,
        dropped: reading.dropped,
    })
}

fn name(board: &Board) -> Option<String> {
    let label = diagram::label(board, board.divisor(board.number().value()).ok()?);
    Some(words::clipped(&label, NAME_LENGTH))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PickRequest {
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(super) enum Picked {
    Number { n: String, echo: String },
    Link { keys: Vec<(String, String)> },
}

pub(super) fn pick(request: PickRequest) -> Result<Picked> {
    if link::is_link(&request.text) {
        let keys = link::read(&request.text).keys;
        return Ok(Picked::Link { keys });
    }
    let board = typed::board(&request.text, false)?;
    // The factors of a plain number would give the listing away.
    let is_plain = !request.text.chars().any(is_operator);
    let echo = if is_plain { board.number().to_string() } else { typed::echo(board.number()) };
    Ok(Picked::Number {
        n: typed::link_form(board.number()),
        echo: words::clipped(&echo, ECHO_LENGTH),
    })
}

fn is_operator(c: char) -> bool {
    "*×xX·⋅^⁰¹²³⁴⁵⁶⁷⁸⁹".contains(c)
}
