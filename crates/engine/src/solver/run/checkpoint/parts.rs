//! The frame around each part of a checkpoint. Numbers are little-endian.
//!
//! ```text
//! "divnimck"  version: u32  stamp: u32  part: u32  length: u64  contents  CRC-32 of all that: u32
//! ```
//!
//! The stamp tells whose part it is, and the length tells a cut-off part from a damaged one.

use std::ops::Range;
use std::sync::Arc;
use std::{io, iter};

use crate::{Storage, StorageFault, Unknown};

const MAGIC: &[u8] = b"divnimck";
/// This rises whenever a method changes what it saves, or a cut how it numbers its positions.
/// Version 1 had no stubs, families or bundles, so its parts are read as they are.
const VERSION: u32 = 2;
pub const HEAD: usize = 28;
const TAIL: usize = 4;
/// A part that may be most of a solve's memory is copied this many bytes at a time.
pub const PIECE: usize = 32 << 10;

/// The parts of a storage that bear one stamp.
#[derive(Clone)]
pub struct Parts {
    storage: Arc<dyn Storage>,
    stamp: u32,
}

impl Parts {
    pub fn new(storage: &Arc<dyn Storage>) -> Self {
        Self { storage: Arc::clone(storage), stamp: 0 }
    }

    /// The parts that also depend on this.
    pub fn stamped(&self, owner: &[u8]) -> Self {
        let mut stamp = crc32fast::Hasher::new_with_initial(self.stamp);
        stamp.update(owner);
        Self { storage: Arc::clone(&self.storage), stamp: stamp.finalize() }
    }

    pub fn write(&self, part: u32, contents: &[u8]) -> Result<(), Unknown> {
        self.write_pieces(part, contents.len() as u64, contents.chunks(PIECE).map(<[u8]>::to_vec))
    }

    /// `length` is that of all the pieces together.
    pub fn write_pieces(
        &self,
        part: u32,
        length: u64,
        contents: impl Iterator<Item = Vec<u8>>,
    ) -> Result<(), Unknown> {
        let fields = [VERSION, self.stamp, part].map(u32::to_le_bytes);
        let head = [MAGIC, fields.as_flattened(), &length.to_le_bytes()].concat();
        let mut pieces = iter::once(head).chain(contents).fuse();
        let mut checksum = Some(crc32fast::Hasher::new());
        let mut framed = iter::from_fn(|| match pieces.next() {
            Some(piece) => {
                checksum.as_mut()?.update(&piece);
                Some(piece)
            }
            None => Some(checksum.take()?.finalize().to_le_bytes().to_vec()),
        });
        let written = self.storage.write(part, &mut framed);
        written.map_err(|error| StorageFault::Unwritable(error.into()).in_part(part))
    }

    fn size(&self, part: u32) -> Result<Option<u64>, Unknown> {
        self.storage.size(part).map_err(|error| unreadable(error, part))
    }

    /// Whether a part is there, and is not empty.
    pub fn has_contents(&self, part: u32) -> Result<bool, Unknown> {
        Ok(self.size(part)?.is_some_and(|size| size != (HEAD + TAIL) as u64))
    }

    /// The contents of a part, if there is one.
    pub fn read(&self, part: u32) -> Result<Option<Vec<u8>>, Unknown> {
        self.read_pieces(part, |contents| contents.take(contents.left()))
    }

    /// What `gather` makes of a part, if there is one. It sees the bytes before they are checked,
    /// but its answer counts only after.
    pub fn read_pieces<T>(
        &self,
        part: u32,
        gather: impl FnOnce(&mut Contents) -> Result<T, Unknown>,
    ) -> Result<Option<T>, Unknown> {
        let Some(size) = self.size(part)? else { return Ok(None) };
        let head = self.read_at(part, 0, size.min(HEAD as u64) as usize)?;
        check_head(&head, size).map_err(|fault| fault.in_part(part))?;
        let end = size - TAIL as u64;
        let checksum = crc32fast::hash(&head);
        let mut contents = Contents { parts: self, part, unread: HEAD as u64..end, checksum };
        let gathered = gather(&mut contents);
        while contents.left() > 0 {
            contents.take(contents.left().min(PIECE as u64))?;
        }
        if contents.checksum != word(&self.read_at(part, end, TAIL)?, 0) {
            return Err(StorageFault::Damaged.in_part(part));
        }
        match [8, 12, 16].map(|at| word(&head, at)) {
            [1..=VERSION, stamp, own] if (stamp, own) == (self.stamp, part) => gathered.map(Some),
            [1..=VERSION, ..] => Err(StorageFault::Foreign.in_part(part)),
            [version, ..] => Err(StorageFault::Version(version).in_part(part)),
        }
    }

    /// Some bytes of a part, unchecked.
    pub fn read_at(&self, part: u32, offset: u64, length: usize) -> Result<Vec<u8>, Unknown> {
        let mut bytes = vec![0; length];
        self.storage.read(part, offset, &mut bytes).map_err(|error| unreadable(error, part))?;
        Ok(bytes)
    }
}

/// A part's contents, as they are read from the start.
pub struct Contents<'a> {
    parts: &'a Parts,
    part: u32,
    unread: Range<u64>,
    checksum: u32,
}

impl Contents<'_> {
    pub fn left(&self) -> u64 {
        self.unread.end - self.unread.start
    }

    fn take(&mut self, length: u64) -> Result<Vec<u8>, Unknown> {
        let bytes = self.parts.read_at(self.part, self.unread.start, length as usize)?;
        let mut checksum = crc32fast::Hasher::new_with_initial(self.checksum);
        checksum.update(&bytes);
        self.checksum = checksum.finalize();
        self.unread.start += length;
        Ok(bytes)
    }

    /// A damaged `count` can ask for no more memory than the part has bytes.
    pub fn words(&mut self, count: u64) -> Result<Vec<u32>, Unknown> {
        if count > self.left() / 4 {
            return Err(StorageFault::Damaged.in_part(self.part));
        }
        let mut words = Vec::with_capacity(count as usize);
        for done in (0..4 * count).step_by(PIECE) {
            let piece = self.take((4 * count - done).min(PIECE as u64))?;
            words.extend(piece.as_chunks().0.iter().copied().map(u32::from_le_bytes));
        }
        Ok(words)
    }
}

fn check_head(head: &[u8], size: u64) -> Result<(), StorageFault> {
    if !MAGIC.starts_with(&head[..head.len().min(MAGIC.len())]) {
        return Err(StorageFault::Damaged);
    }
    let length = head.get(HEAD - 8..).and_then(<[u8]>::first_chunk).ok_or(StorageFault::CutOff)?;
    match size.cmp(&u64::from_le_bytes(*length).saturating_add((HEAD + TAIL) as u64)) {
        std::cmp::Ordering::Less => Err(StorageFault::CutOff),
        std::cmp::Ordering::Equal => Ok(()),
        std::cmp::Ordering::Greater => Err(StorageFault::Damaged),
    }
}

fn word(bytes: &[u8], at: usize) -> u32 {
    u32::from_le_bytes(*bytes[at..].first_chunk().expect("the size was checked"))
}

fn unreadable(error: io::Error, part: u32) -> Unknown {
    match error.kind() {
        io::ErrorKind::UnexpectedEof => StorageFault::CutOff.in_part(part),
        _ => StorageFault::Unreadable(error.into()).in_part(part),
    }
}

impl StorageFault {
    pub(in crate::solver) fn in_part(self, part: u32) -> Unknown {
        Unknown::Checkpoint { part, fault: self }
    }
}
