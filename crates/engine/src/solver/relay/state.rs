//! What a checkpoint holds of a relay between two legs.
//!
//! It is lists of `u32`, each after its length as a `u64`, all little-endian: the numbers of
//! [`Progress`] in halves, each winning move, and then each part in the order it is handed on.

use super::{Findings, Part};
use crate::solution::Counts;

#[derive(Default)]
pub struct Progress {
    pub legs: u64,
    pub work: u64,
    pub findings: Findings,
}

pub fn write<P: Part>(progress: &Progress, parts: &[P]) -> Vec<u8> {
    let Progress { legs, work, findings: Findings { counts, winning_moves } } = progress;
    let numbers = [*legs, *work, counts.positions, counts.losing, winning_moves.len() as u64];
    // Reserved exactly, since the parts are most of the sweep's memory.
    let lists = 1 + winning_moves.len() + parts.len();
    let words = 2 * numbers.len()
        + winning_moves.iter().map(Vec::len).sum::<usize>()
        + parts.iter().map(|part| part.words().count()).sum::<usize>();
    let mut bytes = Vec::with_capacity(8 * lists + 4 * words);
    write_list(&mut bytes, numbers.into_iter().flat_map(halves));
    winning_moves.iter().for_each(|cell| write_list(&mut bytes, cell.iter().copied()));
    parts.iter().for_each(|part| write_list(&mut bytes, part.words()));
    bytes
}

pub fn read<P: Part>(mut bytes: &[u8]) -> Option<(Progress, Vec<P>)> {
    let numbers: Vec<u64> = read_list(&mut bytes)?.as_chunks().0.iter().map(whole).collect();
    let [legs, work, positions, losing, moves] = numbers.try_into().ok()?;
    let winning_moves = (0..moves).map(|_| read_list(&mut bytes)).collect::<Option<_>>()?;
    let mut parts = Vec::new();
    while !bytes.is_empty() {
        parts.push(P::from_words(read_list(&mut bytes)?)?);
    }
    let findings = Findings { counts: Counts { positions, losing }, winning_moves };
    Some((Progress { legs, work, findings }, parts))
}

pub fn halves(number: u64) -> [u32; 2] {
    [number as u32, (number >> 32) as u32]
}

pub fn whole(&[low, high]: &[u32; 2]) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

fn write_list(bytes: &mut Vec<u8>, words: impl Iterator<Item = u32>) {
    let start = bytes.len() + 8;
    bytes.resize(start, 0);
    words.for_each(|word| bytes.extend(word.to_le_bytes()));
    let length = (bytes.len() - start) as u64 / 4;
    bytes[start - 8..start].copy_from_slice(&length.to_le_bytes());
}

fn read_list(bytes: &mut &[u8]) -> Option<Vec<u32>> {
    let length = u64::from_le_bytes(*bytes.split_off(..8)?.first_chunk()?);
    let list = bytes.split_off(..usize::try_from(length).ok()?.checked_mul(4)?)?;
    Some(list.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
}
