//! Answers that need no solve: formulas, and tables kept from earlier solves.

pub mod cache;
pub mod closed_form;
