//! The sweeps, for thin positions. They go through positions in dictionary order, and keep running
//! sets of what moves lead to. One [`driver`] runs all but the [`periodic`] one, which skips ahead.

pub mod driver;
pub mod many_primes;
mod order;
pub mod periodic;
mod suffixes;
pub mod two_primes;
pub mod values;
