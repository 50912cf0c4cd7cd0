//! The baseline for `cargo xtask bench`: the block sieve of docs/solver.md with one thread, no
//! symmetry, no tuning and a bit for each position. It shares no code with the engine, and has no
//! guard against a board that is too large.
//!
//! `plain_sieve 5 3 2 2 2` takes the lengths of the chains, and prints how many positions are lost.

mod block;
mod chains;
mod layer;
mod path;

use std::process::ExitCode;

fn main() -> ExitCode {
    let lengths: Result<Vec<u32>, _> = std::env::args().skip(1).map(|word| word.parse()).collect();
    let mut lengths = lengths.unwrap_or_default();
    lengths.sort_by(|a, b| b.cmp(a));
    let blocks = match lengths[..] {
        [.., 0 | 1] => None,
        [long, short] => path::sieve(long, short),
        [height, _, _, ..] => layer::sieve(height as usize, &lengths[1..]),
        _ => None,
    };
    let Some(blocks) = blocks else {
        eprintln!("Give two or more lengths, each at least 2, of a board that is not too large.");
        return ExitCode::FAILURE;
    };
    println!("P={}", blocks.iter().map(block::Block::lost).sum::<u64>());
    ExitCode::SUCCESS
}
