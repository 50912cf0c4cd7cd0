//! The refusals that several parts of the parser share.

use divisor_nim_engine::Board;

use crate::words::quoted;
use crate::{Code, Error, say};

pub fn bad(message: impl Into<String>) -> Error {
    Error::new(Code::BadNumber, message)
}

pub fn bad_list(message: impl Into<String>) -> Error {
    Error::new(Code::BadList, message)
}

pub fn negative(text: &str) -> Error {
    bad(say!("typed-negative", text = quoted(text), either_sign = text.contains('±')))
}

pub fn not_whole(text: &str) -> Error {
    bad(say!("typed-not-whole", text = quoted(text)))
}

pub fn several(text: &str) -> Error {
    bad(say!("typed-several", text = quoted(text)))
}

pub fn too_many_numbers() -> Error {
    Error::new(Code::TooLarge, say!("limit-chosen-numbers", most = Board::MAX_NUMBERS))
}
