//! The listing step, and the finished list of a number too large to play on.

use serde::{Deserialize, Serialize};

use crate::listing::{Hint, Listing};
use crate::{Result, limits, link, typed};

/// The finished list is sent a piece at a time, of about this many digits.
const PIECE_DIGITS: usize = 20_000;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ListRequest {
    n: String,
    list: Vec<String>,
    /// What has just been typed.
    add: Option<String>,
    /// Whether the players say that they have them all.
    done: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ListState {
    list: Vec<String>,
    hint: Option<Hint>,
    /// Never true until the players say that they are done.
    complete: bool,
}

pub(super) fn list(request: ListRequest) -> Result<ListState> {
    let board = typed::board(&request.n, false)?;
    super::board::check_size(&board)?;
    check_length(&request.list)?;
    let values = request.list.iter().map(|text| link::listed_value(text));
    let mut listing = Listing::from_values(&board, values.collect::<Result<Vec<_>>>()?);
    if let Some(text) = &request.add {
        listing.add(text)?;
    }
    let list: Vec<String> = listing.values().map(ToString::to_string).collect();
    check_length(&list)?;
    Ok(ListState {
        list,
        hint: if request.done { listing.hint() } else { listing.remark() },
        complete: request.done && listing.is_complete(),
    })
}

/// A list lives in the link, with room to spare for the rest of it.
fn check_length(list: &[String]) -> Result<()> {
    let length = list.iter().map(|value| value.len() + 1).sum();
    limits::check(length, link::LENGTH / 2, "a list in the page", "characters")
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct DivisorsRequest {
    n: String,
    /// How many the page has already.
    skip: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Divisors {
    divisors: Vec<String>,
    count: usize,
}

pub(super) fn divisors(request: DivisorsRequest) -> Result<Divisors> {
    let board = typed::board(&request.n, false)?;
    let mut digits = 0;
    let divisors = (board.divisors().iter().skip(request.skip))
        .map(|&divisor| board.value(divisor).to_string())
        .take_while(|value| {
            digits += value.len();
            digits <= PIECE_DIGITS
        });
    Ok(Divisors { divisors: divisors.collect(), count: board.divisor_count() })
}
