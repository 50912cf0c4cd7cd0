//! The frame around each part of a checkpoint. Numbers are little-endian.
//!
//! ```text
//! "divnimck"  version: u32  stamp: u32  part: u32  length: u64  contents  CRC-32 of all that: u32
//! ```
//!
//! The stamp tells whose part it is, and the length tells a cut-off part from a damaged one.

use std::io;
use std::sync::Arc;

use crate::{Storage, StorageFault, Unknown};

const MAGIC: &[u8] = b"divnimck";
/// This rises whenever a method changes what it saves, or a cut how it numbers its positions.
const VERSION: u32 = 1;
pub const HEAD: usize = 28;
const TAIL: usize = 4;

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
        let mut framed = Vec::with_capacity(HEAD + contents.len() + TAIL);
        framed.extend(MAGIC);
        framed.extend([VERSION, self.stamp, part].iter().flat_map(|field| field.to_le_bytes()));
        framed.extend((contents.len() as u64).to_le_bytes());
        framed.extend(contents);
        framed.extend(crc32fast::hash(&framed).to_le_bytes());
        let fault = |error: io::Error| StorageFault::Unwritable(error.kind());
        self.storage.write(part, &framed).map_err(|error| fault(error).in_part(part))
    }

    /// The contents of a part, if there is one.
    pub fn read(&self, part: u32) -> Result<Option<Vec<u8>>, Unknown> {
        let Some(size) = self.storage.size(part).map_err(|error| unreadable(&error, part))? else {
            return Ok(None);
        };
        let head = self.read_at(part, 0, size.min(HEAD as u64) as usize)?;
        check_head(&head, size).map_err(|fault| fault.in_part(part))?;
        let mut framed = self.read_at(part, 0, size as usize)?;
        let end = framed.len() - TAIL;
        if crc32fast::hash(&framed[..end]) != word(&framed, end) {
            return Err(StorageFault::Damaged.in_part(part));
        }
        match [8, 12, 16].map(|at| word(&framed, at)) {
            fields if fields == [VERSION, self.stamp, part] => {}
            [VERSION, ..] => return Err(StorageFault::Foreign.in_part(part)),
            [version, ..] => return Err(StorageFault::Version(version).in_part(part)),
        }
        framed.truncate(end);
        framed.drain(..HEAD);
        Ok(Some(framed))
    }

    /// Some bytes of a part, unchecked.
    pub fn read_at(&self, part: u32, offset: u64, length: usize) -> Result<Vec<u8>, Unknown> {
        let mut bytes = vec![0; length];
        self.storage.read(part, offset, &mut bytes).map_err(|error| unreadable(&error, part))?;
        Ok(bytes)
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

fn unreadable(error: &io::Error, part: u32) -> Unknown {
    match error.kind() {
        io::ErrorKind::UnexpectedEof => StorageFault::CutOff.in_part(part),
        kind => StorageFault::Unreadable(kind).in_part(part),
    }
}

impl StorageFault {
    pub(in crate::solver) fn in_part(self, part: u32) -> Unknown {
        Unknown::Checkpoint { part, fault: self }
    }
}
