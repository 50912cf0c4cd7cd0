//! What the lessons that are about all the divisors of one number are asked.

use divisor_nim_engine::Board;
use serde::Deserialize;

use crate::{Code, Error, Result, say, typed};

/// N, as typed.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chosen {
    pub n: String,
}

/// Other lessons take a list of numbers, so one that is typed here is told why it does not do.
pub fn divisors_of(text: &str, mirrored: bool) -> Result<Board> {
    typed::board(text, mirrored).map_err(|error| {
        let is_board = typed::is_list(text) && typed::chosen_board(text, false).is_ok();
        if is_board { Error::new(Code::BadNumber, say!("lesson-one-number")) } else { error }
    })
}
