//! What a checkpoint holds of a sweep between two stages.
//!
//! It is lists of `u32`, each after its length as a `u64`, all little-endian: the numbers of
//! [`Progress`] in halves, each winning move, a family's census in three lists, and then each part
//! in the order it is handed on.

use std::iter;

use super::{Findings, Savable};
use crate::Unknown;
use crate::solution::Counts;
use crate::solver::Census;
use crate::solver::run::checkpoint::{Checkpoint, Contents};

pub struct Progress {
    pub stages: u64,
    pub findings: Findings,
}

/// The parts are most of the sweep's memory, so they are never all copied, here or in [`restore`].
pub fn save<P: Savable>(
    checkpoint: &Checkpoint,
    progress: &Progress,
    parts: &[P],
) -> Result<(), Unknown> {
    let Progress { stages, findings: Findings { counts, winning_moves, census, .. } } = progress;
    // Nothing reads the second number.
    let numbers = [*stages, 0, counts.positions, counts.losing, winning_moves.len() as u64];
    let numbers = numbers.map(halves).concat();
    let census: Vec<Vec<u32>> = census.iter().flat_map(Census::lists).collect();
    let words = || {
        let found = iter::once(&numbers).chain(winning_moves).chain(&census).flat_map(with_length);
        found.chain(parts.iter().flat_map(with_length))
    };
    checkpoint.save_state(words().count() as u64, words())
}

/// Fills in a blank `progress`, and gives the parts. There are none if nothing is saved.
pub fn restore<P: Savable>(
    checkpoint: &Checkpoint,
    progress: &mut Progress,
) -> Result<Vec<P>, Unknown> {
    let Some(lists) = checkpoint.saved_state(read_lists)? else { return Ok(Vec::new()) };
    from_lists(lists, progress).ok_or(checkpoint.damaged())
}

fn with_length(list: &impl Savable) -> impl Iterator<Item = u32> {
    halves(list.words().count() as u64).into_iter().chain(list.words())
}

fn read_lists(contents: &mut Contents) -> Result<Vec<Vec<u32>>, Unknown> {
    let mut lists = Vec::new();
    while contents.left() > 0 {
        let length = contents.words(2)?;
        lists.push(contents.words(whole(&[length[0], length[1]]))?);
    }
    Ok(lists)
}

fn from_lists<P: Savable>(lists: Vec<Vec<u32>>, progress: &mut Progress) -> Option<Vec<P>> {
    let (mut lists, findings) = (lists.into_iter(), &mut progress.findings);
    let numbers: Vec<u64> = lists.next()?.as_chunks().0.iter().map(whole).collect();
    let [stages, _, positions, losing, moves] = numbers.try_into().ok()?;
    (progress.stages, findings.counts) = (stages, Counts { positions, losing });
    findings.winning_moves = (0..moves).map(|_| lists.next()).collect::<Option<_>>()?;
    if let Some(census) = &mut findings.census {
        census.restore([lists.next()?, lists.next()?, lists.next()?]);
    }
    lists.map(P::from_words).collect()
}

pub fn halves(number: u64) -> [u32; 2] {
    [number as u32, (number >> 32) as u32]
}

pub fn whole(&[low, high]: &[u32; 2]) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}
