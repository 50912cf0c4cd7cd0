//! The wasm crate.
