//! The parts of a solve that several machines share. Each task saves its strips as one *bundle*.
//!
//! ```text
//! part 3          the first block of each task, and one past the last block: u64
//! part 4 + 2t     the strips of task t, one after another
//! part 5 + 2t     their index: for each strip its length, its CRC-32 and its first eight bytes: u64
//! ```
//!
//! The index is written last, and says that the task is done. A task writes the same bytes wherever
//! it runs, so running it twice does no harm. An empty part counts as none.

use std::io;

use super::{Address, Checkpoint, PIECE, STUB};
use crate::{StorageFault, Unknown};

const TASKS: u32 = 3;

fn strips_part(task: usize) -> u32 {
    TASKS + 1 + 2 * task as u32
}

fn index_part(task: usize) -> u32 {
    strips_part(task) + 1
}

impl Checkpoint {
    /// Where the tasks start. The first process to ask decides, so that all agree.
    pub fn task_starts(&self, choose: impl FnOnce() -> Vec<u64>) -> Result<Vec<u64>, Unknown> {
        if let Some(starts) = self.numbers(TASKS)? {
            return Ok(starts);
        }
        let starts = choose();
        self.write_numbers(TASKS, &starts).map(|()| starts)
    }

    pub fn save_bundle(&self, task: usize, strips: &[&[u8]]) -> Result<(), Unknown> {
        let length = strips.iter().map(|strip| strip.len() as u64).sum();
        let pieces = strips.iter().flat_map(|strip| strip.chunks(PIECE)).map(<[u8]>::to_vec);
        self.parts.write_pieces(strips_part(task), length, pieces)?;
        let entry = |strip: &&[u8]| {
            let stub = *strip.first_chunk::<STUB>().expect("a strip is longer than its stub");
            [strip.len() as u64, crc32fast::hash(strip).into(), u64::from_le_bytes(stub)]
        };
        self.write_numbers(index_part(task), &Vec::from_iter(strips.iter().flat_map(entry)))
    }

    /// The stub and the address of each strip of a task that is done.
    pub fn bundle(&self, task: usize) -> Result<Vec<([u8; STUB], Address)>, Unknown> {
        let missing = StorageFault::Unreadable(io::Error::from(io::ErrorKind::NotFound).into());
        let index = self.numbers(index_part(task))?.ok_or(missing.in_part(index_part(task)))?;
        let (part, mut end) = (strips_part(task), 0);
        let strip = |&[length, checksum, stub]: &[u64; 3]| {
            end += length;
            let (offset, length, checksum) = (end - length, length as usize, checksum as u32);
            (stub.to_le_bytes(), Address { part, offset, length, checksum })
        };
        Ok(index.as_chunks().0.iter().map(strip).collect())
    }

    pub fn is_done(&self, task: usize) -> Result<bool, Unknown> {
        self.parts.has_contents(index_part(task))
    }

    pub fn has_strips(&self, task: usize) -> Result<bool, Unknown> {
        self.parts.has_contents(strips_part(task))
    }

    /// The task stays done.
    pub fn delete_strips(&self, task: usize) -> Result<(), Unknown> {
        self.parts.write(strips_part(task), &[])
    }

    pub fn mark_undone(&self, task: usize) -> Result<(), Unknown> {
        self.parts.write(index_part(task), &[])
    }

    fn numbers(&self, part: u32) -> Result<Option<Vec<u64>>, Unknown> {
        let bytes = self.parts.read(part)?.filter(|bytes| !bytes.is_empty());
        Ok(bytes.map(|bytes| bytes.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect()))
    }

    fn write_numbers(&self, part: u32, numbers: &[u64]) -> Result<(), Unknown> {
        self.parts.write(part, &Vec::from_iter(numbers.iter().flat_map(|it| it.to_le_bytes())))
    }
}
