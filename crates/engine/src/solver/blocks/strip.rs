//! The lost positions of one strip, as bytes that can go to a checkpoint as they are.
//!
//! ```text
//! lost: u64   where each entry starts, and the last ends: u32   entries   padding
//! ```
//!
//! There is an entry for each page of columns and each lane, page by page. The kernel says what a
//! page is, and what an entry holds. The kernel for values has only the count, and then its rows.

use crate::Unknown;

pub const HEAD: usize = 8;
/// An entry may be read this far past its end.
pub const PADDING: usize = 72;

pub struct Strip {
    bytes: Box<[u8]>,
    lanes: usize,
}

impl Strip {
    pub fn from_bytes(bytes: Vec<u8>, lanes: usize) -> Self {
        Self { bytes: bytes.into(), lanes }
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// How many lost positions the strip with these bytes has.
    pub fn lost(bytes: &[u8]) -> u64 {
        u64::from_le_bytes(*bytes.first_chunk().expect("a strip has a head"))
    }

    #[inline(always)]
    fn start(&self, entry: usize) -> usize {
        u32::from_le_bytes(self.bytes[HEAD..].as_chunks().0[entry]) as usize
    }

    #[inline(always)]
    pub fn entry(&self, page: usize, lane: usize) -> &[u8] {
        let entry = page * self.lanes + lane;
        &self.bytes[self.start(entry)..self.start(entry + 1)]
    }

    /// An entry, and all that follows it.
    #[inline(always)]
    pub fn entry_onward(&self, page: usize, lane: usize) -> &[u8] {
        &self.bytes[self.start(page * self.lanes + lane)..]
    }
}

/// Room to write strips in, which is reused from one to the next.
#[derive(Default)]
pub struct Writer {
    bytes: Vec<u8>,
    lanes: usize,
    entries: usize,
    end: usize,
}

impl Writer {
    pub fn start(&mut self, pages: usize, lanes: usize) {
        (self.lanes, self.entries, self.end) = (lanes, 0, 0);
        let first = HEAD + 4 * (pages * lanes + 1);
        self.room(first);
        self.end_entry(first);
    }

    /// This many bytes after the last entry, which may hold anything.
    #[inline(always)]
    pub fn room(&mut self, length: usize) -> &mut [u8] {
        let needed = self.end + length;
        if self.bytes.len() < needed {
            self.bytes.reserve_exact(needed + needed / 4 - self.bytes.len());
            self.bytes.resize(self.bytes.capacity(), 0);
        }
        &mut self.bytes[self.end..needed]
    }

    /// Makes an entry of the next bytes of the room.
    #[inline(always)]
    pub fn end_entry(&mut self, length: usize) {
        self.end += length;
        self.bytes[HEAD..].as_chunks_mut().0[self.entries] = (self.end as u32).to_le_bytes();
        self.entries += 1;
    }

    pub fn finish(&mut self, lost: u64) -> Result<Strip, Unknown> {
        // The starts were cut to 32 bits.
        u32::try_from(self.end).map_err(|_| Unknown::PastLimit)?;
        self.room(PADDING).fill(0);
        self.bytes[..HEAD].copy_from_slice(&lost.to_le_bytes());
        Ok(Strip { bytes: self.bytes[..self.end + PADDING].into(), lanes: self.lanes })
    }
}
