//! Refuses what is past a lesson's limit.

use crate::{Code, Error, Result};

/// `refusal` is given the limit.
pub fn at_most(count: usize, most: usize, refusal: impl FnOnce(usize) -> String) -> Result<()> {
    if count <= most { Ok(()) } else { Err(Error::new(Code::TooLarge, refusal(most))) }
}
