//! One page of an explanation: a position, and what is said about it.

use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "LessonPage"))]
pub struct Page {
    /// The board, as typed.
    pub n: &'static str,
    pub moves: Vec<String>,
    pub text: String,
}

pub fn page(n: &'static str, moves: &[u64], text: String) -> Page {
    Page { n, moves: moves.iter().map(u64::to_string).collect(), text }
}
