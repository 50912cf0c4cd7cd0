//! Saving a solve's finished work, so that it can go on later and need not all stay in memory.
//!
//! ```text
//! part 0          the position
//! part 1          the name of the plan that finds its winning moves
//! part 3, 5, ...  that plan's work: one state, replaced each time, or else records, added to
//! part 2, 4, ...  the same for its values
//! ```
//!
//! A record is a key and a length, each a `u64`, and then its bytes. Once none of a part's records
//! will be read again, the part is replaced by their *stubs*, which have only the first eight bytes.
//! A solve that machines share keeps its work in [`bundles`] instead.

mod bundles;
mod parts;
#[cfg(test)]
pub mod tests;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use self::parts::Contents;
use self::parts::{HEAD, PIECE, Parts};
use crate::solver::DownSet;
use crate::solver::plan::Goal;
use crate::{Budget, Storage, StorageFault, Unknown};

/// The work between two saves doubles from a little to this, so that a short run gets on too.
const SAVE_EVERY: u64 = if cfg!(test) { 20_000 } else { 15 * Budget::WORK_PER_SECOND };
const DOUBLINGS: u32 = if cfg!(test) { 0 } else { 8 };
/// Records wait in memory until they fill this much, or this fraction of the budget.
const MOST_WAITING: u64 = 32 << 20;
const WAITING_SHARE: u64 = 32;
/// The bytes of a stub. Every whole record has more.
pub const STUB: usize = 8;

/// A storage that is known to be one position's, before a plan is chosen. Nothing is written to it
/// until a plan begins.
pub struct OpenCheckpoint {
    position: Vec<u8>,
    unstamped: Parts,
    parts: Parts,
    plan_part: u32,
}

impl OpenCheckpoint {
    pub fn new(
        storage: &Arc<dyn Storage>,
        down_set: &DownSet,
        goal: Goal,
    ) -> Result<Self, Unknown> {
        let purpose = match goal {
            Goal::Family | Goal::FamilyValues => " family",
            Goal::Shared => " shared",
            _ => "",
        };
        let (lengths, heights) = (down_set.lengths(), down_set.heights());
        let position = format!("{lengths:?} {heights:?}{purpose}").into_bytes();
        let parts = Parts::new(storage);
        if parts.read(0)?.is_some_and(|saved| saved != position) {
            return Err(StorageFault::Foreign.in_part(0));
        }
        Ok(Self {
            parts: parts.stamped(&position),
            plan_part: 1 + u32::from(goal.has_values()),
            unstamped: parts,
            position,
        })
    }

    /// The name of the plan that was begun.
    pub fn plan(&self) -> Result<Option<Vec<u8>>, Unknown> {
        self.parts.read(self.plan_part)
    }

    pub fn unknown_plan(&self) -> Unknown {
        StorageFault::Foreign.in_part(self.plan_part)
    }

    pub fn begin(&self, plan: &str, budget: &Budget) -> Result<Checkpoint, Unknown> {
        if self.unstamped.read(0)?.is_none() {
            self.unstamped.write(0, &self.position)?;
        }
        if self.plan()?.is_none() {
            self.parts.write(self.plan_part, plan.as_bytes())?;
        }
        let first_part = self.plan_part + 2;
        Ok(Checkpoint {
            parts: self.parts.stamped(plan.as_bytes()),
            first_part,
            most_waiting: Checkpoint::most_waiting(budget.memory) as usize,
            waiting: Mutex::new(Waiting { part: first_part, ..Waiting::default() }),
            unsaved_work: AtomicU64::new(0),
            saves: AtomicU32::new(0),
        })
    }
}

/// One plan's work in a storage.
pub struct Checkpoint {
    parts: Parts,
    first_part: u32,
    most_waiting: usize,
    waiting: Mutex<Waiting>,
    unsaved_work: AtomicU64,
    saves: AtomicU32,
}

/// The part that is being filled, and the parts that have whole records.
#[derive(Default)]
struct Waiting {
    part: u32,
    records: Vec<u8>,
    whole: BTreeMap<u32, WholePart>,
}

#[derive(Default)]
struct WholePart {
    /// How many of its records may still be read.
    held: usize,
    /// What it becomes after that.
    stubs: Vec<u8>,
}

/// Where a record's bytes are.
#[derive(Clone, Copy)]
pub struct Address {
    part: u32,
    offset: u64,
    length: usize,
    checksum: u32,
}

impl Address {
    fn new(part: u32, offset: usize, bytes: &[u8]) -> Self {
        Self { part, offset: offset as u64, length: bytes.len(), checksum: crc32fast::hash(bytes) }
    }
}

impl Checkpoint {
    fn most_waiting(memory: u64) -> u64 {
        MOST_WAITING.min(memory / WAITING_SHARE)
    }

    /// The memory that adding records takes under a budget: those that wait, and a part read back.
    pub fn bytes(memory: u64, largest_record: u64) -> u64 {
        2 * (Self::most_waiting(memory) + largest_record)
    }

    pub fn count_work(&self, work: u64) {
        self.unsaved_work.fetch_add(work, Relaxed);
    }

    /// Whether enough work is unsaved to be worth saving.
    pub fn is_due(&self) -> bool {
        self.unsaved_work.load(Relaxed)
            >= SAVE_EVERY >> DOUBLINGS.saturating_sub(self.saves.load(Relaxed))
    }

    fn count_save(&self) {
        self.unsaved_work.store(0, Relaxed);
        self.saves.fetch_add(1, Relaxed);
    }

    /// Replaces the state of a method that adds no records. It has `count` words.
    pub fn save_state(
        &self,
        count: u64,
        mut words: impl Iterator<Item = u32>,
    ) -> Result<(), Unknown> {
        self.count_save();
        let pieces = (0..4 * count).step_by(PIECE).map(|_| {
            let mut piece = Vec::with_capacity(PIECE);
            words.by_ref().take(PIECE / 4).for_each(|word| piece.extend(word.to_le_bytes()));
            piece
        });
        self.parts.write_pieces(self.first_part, 4 * count, pieces)
    }

    pub fn saved_state<T>(
        &self,
        gather: impl FnOnce(&mut Contents) -> Result<T, Unknown>,
    ) -> Result<Option<T>, Unknown> {
        self.parts.read_pieces(self.first_part, gather)
    }

    /// The fault for a state or a record that its method cannot read.
    pub fn damaged(&self) -> Unknown {
        StorageFault::Damaged.in_part(self.first_part)
    }

    /// Visits the saved records in order. This comes before any is added. If a part was removed,
    /// those after it may yet be visited another time, so a record can come twice or too early.
    pub fn replay(
        &self,
        mut visit: impl FnMut(u64, &[u8], Address) -> Result<(), Unknown>,
    ) -> Result<(), Unknown> {
        let mut part = self.first_part;
        while let Some(records) = self.parts.read(part)? {
            let mut rest = &records[..];
            while !rest.is_empty() {
                let (key, bytes, after) =
                    first_record(rest).ok_or(StorageFault::Damaged.in_part(part))?;
                if bytes.len() > STUB {
                    self.waiting().note_whole(part, key, bytes);
                }
                let offset = records.len() - after.len() - bytes.len();
                visit(key, bytes, Address::new(part, offset, bytes))?;
                rest = after;
            }
            part += 2;
        }
        self.waiting().part = part;
        Ok(())
    }

    /// Keeps a whole record that was [replayed](Self::replay), until it is released.
    pub fn hold(&self, address: Address) {
        self.waiting().whole.entry(address.part).and_modify(|part| part.held += 1);
    }

    /// Lets a record go. It stays until the next save, by when the work that read it is saved too.
    pub fn release(&self, address: Address) {
        self.waiting().whole.entry(address.part).and_modify(|part| part.held -= 1);
    }

    fn waiting(&self) -> MutexGuard<'_, Waiting> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Adds a record and holds it. Saves those that wait if it is time.
    pub fn append(&self, key: u64, bytes: &[u8]) -> Result<Address, Unknown> {
        let mut waiting = self.waiting();
        let room = (self.most_waiting.saturating_sub(waiting.records.len())).max(16 + bytes.len());
        waiting.records.reserve_exact(room);
        add_record(&mut waiting.records, key, bytes);
        let address = Address::new(waiting.part, waiting.records.len() - bytes.len(), bytes);
        waiting.note_whole(address.part, key, bytes).held += 1;
        if waiting.records.len() >= self.most_waiting || self.is_due() {
            self.save(&mut waiting)?;
        }
        Ok(address)
    }

    /// Saves the records that wait.
    pub fn flush(&self) -> Result<(), Unknown> {
        self.save(&mut self.waiting())
    }

    fn save(&self, waiting: &mut Waiting) -> Result<(), Unknown> {
        if !waiting.records.is_empty() {
            self.parts.write(waiting.part, &waiting.records)?;
            waiting.records.clear();
            waiting.part += 2;
            self.count_save();
        }
        let mut unread = waiting.whole.extract_if(.., |_, part| part.held == 0);
        unread.try_for_each(|(number, part)| self.parts.write(number, &part.stubs))
    }

    /// Reads one record's bytes back.
    pub fn read(&self, address: Address) -> Result<Vec<u8>, Unknown> {
        let Address { part, offset, length, checksum } = address;
        let waiting = self.waiting();
        if waiting.part == part {
            return Ok(waiting.records[offset as usize..][..length].to_vec());
        }
        drop(waiting);
        let bytes = self.parts.read_at(part, HEAD as u64 + offset, length)?;
        let is_whole = crc32fast::hash(&bytes) == checksum;
        is_whole.then_some(bytes).ok_or(StorageFault::Damaged.in_part(part))
    }
}

impl Waiting {
    fn note_whole(&mut self, part: u32, key: u64, bytes: &[u8]) -> &mut WholePart {
        let part = self.whole.entry(part).or_default();
        add_record(&mut part.stubs, key, &bytes[..STUB]);
        part
    }
}

fn add_record(records: &mut Vec<u8>, key: u64, bytes: &[u8]) {
    records.extend([key, bytes.len() as u64].iter().flat_map(|number| number.to_le_bytes()));
    records.extend_from_slice(bytes);
}

/// The key and the bytes of the first record, and what follows it.
fn first_record(records: &[u8]) -> Option<(u64, &[u8], &[u8])> {
    let (key, rest) = records.split_first_chunk()?;
    let (length, rest) = rest.split_first_chunk()?;
    let (bytes, rest) = rest.split_at_checked(u64::from_le_bytes(*length).try_into().ok()?)?;
    Some((u64::from_le_bytes(*key), bytes, rest))
}
