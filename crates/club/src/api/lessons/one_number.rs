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
    let message = say!("lesson-one-number");
    typed::board(text, mirrored).map_err(|error| match typed::any_board(text, false) {
        Ok(_) => Error::new(Code::BadNumber, message),
        Err(_) => error,
    })
}
