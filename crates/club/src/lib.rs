//! The club crate.
