//! The one error type: a code for programs and a sentence for people.

use divisor_nim_engine as engine;
use serde::Serialize;

use crate::language::{Argument, Value};
use crate::say;

/// The result of anything that reads what a person typed.
pub type Result<T> = std::result::Result<T, Error>;

/// The kind of an [`Error`]. The serialised names are public, and never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Code {
    /// Text that is not a usable number or shape.
    BadNumber,
    /// A list of divisors that cannot be read.
    BadList,
    /// A move that the rules do not allow.
    IllegalMove,
    /// Input past a stated limit, or too large to draw, print or solve.
    TooLarge,
    /// Any other malformed request.
    BadRequest,
    /// No such route or file.
    NotFound,
    /// The server has no room for the request just now.
    Busy,
    /// A fault in the program, not in the request.
    Internal,
}

/// Why input was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ApiError"))]
#[error("{message}")]
pub struct Error {
    code: Code,
    message: String,
}

impl Error {
    /// An error whose `message` is whole sentences that name the cause.
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { code, message }
    }

    pub fn code(&self) -> Code {
        self.code
    }

    pub fn message(&self) -> &str {
        &self.message
    }

    /// The body of a refusal: `{"error": {"code": "...", "message": "..."}}`.
    pub fn to_json(&self) -> String {
        serde_json::json!({ "error": self }).to_string()
    }
}

impl Argument for Error {
    fn value(&self) -> Value<'_> {
        self.message.value()
    }
}

impl From<engine::Error> for Error {
    fn from(error: engine::Error) -> Self {
        let code = match error {
            engine::Error::TooManyDigits
            | engine::Error::TooHardToFactor
            | engine::Error::TooManyDivisors => Code::TooLarge,
            engine::Error::NotADivisor | engine::Error::AlreadyRemoved => Code::IllegalMove,
            _ => Code::BadNumber,
        };
        // The others come only from the commands for research, which speak English.
        let message = match error {
            engine::Error::Zero => say!("number-zero"),
            engine::Error::TooManyDigits => {
                say!("number-too-long", most = engine::Number::MAX_DIGITS.to_string())
            }
            engine::Error::TooHardToFactor => say!("number-too-hard"),
            engine::Error::TooManyDivisors => {
                say!("number-too-many-divisors", millions = engine::Board::MAX_DIVISORS / 1_000_000)
            }
            _ => crate::words::sentence(&error.to_string()),
        };
        Self::new(code, message)
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        let cause = crate::words::clipped(&error.to_string(), 200);
        let message = format!("The request cannot be read: {cause}.");
        Self::new(Code::BadRequest, message)
    }
}
