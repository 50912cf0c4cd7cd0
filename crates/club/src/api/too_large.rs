//! The finished list of a number too large to play on.

use serde::{Deserialize, Serialize};

use crate::{Code, Error, Result, listing, say, typed};

/// The finished list is sent a piece at a time, of about this many digits.
const PIECE_DIGITS: usize = 20_000;
/// Each piece works through the divisors before it. This allows all those of any N below 2^64.
const SKIPPED_BITS: u64 = 200_000 * 64;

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
    let mut all = listing::ascending(board.number());
    let mut bits = 0;
    for skipped in all.by_ref().take(request.skip) {
        bits += skipped.bits().max(u64::BITS.into());
        if bits > SKIPPED_BITS {
            let message = say!("listing-no-further");
            return Err(Error::new(Code::TooLarge, message));
        }
    }
    let mut digits = 0;
    let divisors = all.map(|value| value.to_string()).take_while(|value| {
        digits += value.len();
        digits <= PIECE_DIGITS
    });
    Ok(Divisors { divisors: divisors.collect(), count: board.divisor_count() })
}
