//! What every method runs on: one meter of work and memory, threads, and checkpoints.

pub mod checkpoint;
pub mod meter;
pub mod threads;
