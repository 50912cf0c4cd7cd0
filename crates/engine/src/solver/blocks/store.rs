//! The strips that are done, in memory or else in a checkpoint.
//!
//! A strip is written once and then only read. Threads that read a block share its lock, which is
//! taken alone only to let strips go.

use std::collections::VecDeque;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, RwLock, RwLockReadGuard};

use super::cuts::Block;
use super::kernels::Kernel;
use super::kernels::lanes::LANES;
use super::strip::Strip;
use crate::Unknown;
use crate::solver::run::checkpoint::{Address, Checkpoint};

/// A record's key is its block and then its strip, in 32 bits each. Strips of values also set this
/// bit, which tells them from those of the [first format](super::kernels::values::FirstFormat).
pub const VALUES_MARK: u64 = 1 << 63;

/// The block and the strip of a record.
pub fn place_of(key: u64) -> (usize, usize) {
    (((key & !VALUES_MARK) >> 32) as usize, key as u32 as usize)
}

pub struct Store {
    mark: u64,
    blocks: Vec<StoredBlock>,
    /// The bytes of the strips in memory.
    held: AtomicU64,
    spill: Option<Spill>,
}

struct StoredBlock {
    rows: usize,
    /// A strip has two to this power of rows.
    shift: u32,
    strips_done: AtomicUsize,
    lost: AtomicU64,
    slots: RwLock<Box<[Slot]>>,
}

#[derive(Default)]
struct Slot {
    strip: OnceLock<Strip>,
    address: OnceLock<Address>,
    was_read: AtomicBool,
}

/// Which new strips go to a checkpoint.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Saving {
    Nothing,
    All,
    /// All, but each is deleted when its block is forgotten.
    UntilForgotten,
}

/// With a checkpoint, the strips in memory are held to `room` bytes.
struct Spill {
    checkpoint: Arc<Checkpoint>,
    saving: Saving,
    room: u64,
    /// The block and number of each saved strip in memory, the next to go first.
    in_memory: Mutex<VecDeque<(usize, usize)>>,
}

impl Store {
    pub fn new(blocks: &[Block], kernel: Kernel) -> Self {
        assert!(i32::try_from(blocks.len()).is_ok(), "blocks are numbered in 31 bits");
        let stored = |block: &Block| {
            let strip_rows = kernel.strip_rows(block.columns);
            StoredBlock {
                rows: block.rows,
                shift: strip_rows.ilog2(),
                strips_done: AtomicUsize::new(0),
                lost: AtomicU64::new(0),
                slots: RwLock::new(
                    (0..block.rows.div_ceil(strip_rows)).map(|_| Slot::default()).collect(),
                ),
            }
        };
        let mark = if kernel == Kernel::Values { VALUES_MARK } else { 0 };
        Self {
            mark,
            blocks: blocks.iter().map(stored).collect(),
            held: AtomicU64::new(0),
            spill: None,
        }
    }

    /// How many strips a block has.
    pub fn strips(&self, block: usize) -> usize {
        self.blocks[block].rows.div_ceil(1 << self.blocks[block].shift)
    }

    /// Counts a block's next strip as done, by its stub. A strip with no address must not be read.
    pub fn restore(&self, block: usize, stub: &[u8], address: Option<Address>) {
        let stored = &self.blocks[block];
        address
            .map(|address| stored.slots()[stored.strips_done.load(Relaxed)].address.set(address));
        stored.count(stub);
    }

    /// Reads strips back from a checkpoint, and holds only `room` bytes of those that it has.
    pub fn spill_to(&mut self, checkpoint: &Arc<Checkpoint>, room: u64, saving: Saving) {
        let checkpoint = Arc::clone(checkpoint);
        self.spill = Some(Spill { checkpoint, saving, room, in_memory: Mutex::default() });
    }

    /// Adds a block's next strip.
    pub fn put(&self, block: usize, strip: Strip) -> Result<(), Unknown> {
        let stored = &self.blocks[block];
        let number = stored.strips_done.load(Relaxed);
        let key = self.mark | (block as u64) << 32 | number as u64;
        let saving = self.spill.as_ref().filter(|spill| spill.saving != Saving::Nothing);
        let address = saving.map(|to| to.checkpoint.append(key, strip.as_bytes())).transpose()?;
        let slots = stored.slots();
        address.map(|address| slots[number].address.set(address));
        self.make_room(&strip, address.map(|_| (block, number)));
        stored.count(slots[number].strip.get_or_init(|| strip).as_bytes());
        Ok(())
    }

    /// How many of a block's first rows are done.
    pub fn rows_done(&self, block: usize) -> usize {
        let stored = &self.blocks[block];
        stored.rows.min(stored.strips_done.load(Acquire) << stored.shift)
    }

    pub fn lost(&self, block: usize) -> u64 {
        self.blocks[block].lost.load(Relaxed)
    }

    pub fn bytes(&self) -> u64 {
        self.held.load(Relaxed)
    }

    /// Opens a block for reading. None of its strips leaves memory meanwhile.
    pub fn read(&self, block: usize) -> Reader<'_> {
        Reader { store: self, block, slots: self.blocks[block].slots() }
    }

    /// Frees a block that nothing will read again.
    pub fn forget(&self, block: usize) {
        let mut slots = self.blocks[block].slots.write().unwrap_or_else(PoisonError::into_inner);
        let deleting = self.spill.as_ref().filter(|spill| spill.saving == Saving::UntilForgotten);
        for slot in slots.iter_mut() {
            self.empty(slot);
            deleting.zip(slot.address.take()).inspect(|(spill, at)| spill.checkpoint.release(*at));
        }
    }

    fn empty(&self, slot: &mut Slot) {
        let bytes = slot.strip.take().map_or(0, |strip| strip.as_bytes().len());
        self.held.fetch_sub(bytes as u64, Relaxed);
    }

    /// Counts a strip that is coming into memory, and lets others go if there is no room. The
    /// oldest goes first, unless it is being read, or was read since it was last passed over.
    /// A strip that is `saved` can go in its turn.
    fn make_room(&self, strip: &Strip, saved: Option<(usize, usize)>) {
        self.held.fetch_add(strip.as_bytes().len() as u64, Relaxed);
        let Some(spill) = &self.spill else { return };
        let mut in_memory = spill.in_memory.lock().unwrap_or_else(PoisonError::into_inner);
        for _ in (0..2 * in_memory.len()).take_while(|_| self.bytes() > spill.room) {
            let Some(oldest) = in_memory.pop_front() else { break };
            match self.blocks[oldest.0].slots.try_write() {
                Ok(mut slots) if !slots[oldest.1].was_read.swap(false, Relaxed) => {
                    self.empty(&mut slots[oldest.1]);
                }
                _ => in_memory.push_back(oldest),
            }
        }
        in_memory.extend(saved);
    }
}

impl StoredBlock {
    fn slots(&self) -> RwLockReadGuard<'_, Box<[Slot]>> {
        self.slots.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn lanes(&self, number: usize) -> usize {
        (self.rows - (number << self.shift)).min(1 << self.shift)
    }

    fn count(&self, strip: &[u8]) {
        self.lost.fetch_add(Strip::lost(strip), Relaxed);
        self.strips_done.fetch_add(1, Release);
    }
}

/// One block's rows.
pub struct Reader<'a> {
    store: &'a Store,
    block: usize,
    slots: RwLockReadGuard<'a, Box<[Slot]>>,
}

impl Reader<'_> {
    /// The strip of a row that is done, and the row's lane in it.
    #[inline(always)]
    pub fn find(&self, row: usize) -> Result<(&Strip, usize), Unknown> {
        let shift = self.store.blocks[self.block].shift;
        Ok((self.strip(row >> shift)?, row & ((1 << shift) - 1)))
    }

    /// The same strip, in the inner loop of a kernel whose strips all have [`LANES`] rows.
    #[inline(always)]
    pub fn strip_of(&self, row: usize) -> Result<&Strip, Unknown> {
        self.strip(row / LANES)
    }

    #[inline(always)]
    pub fn strip(&self, number: usize) -> Result<&Strip, Unknown> {
        let slot = &self.slots[number];
        if !slot.was_read.load(Relaxed) {
            slot.was_read.store(true, Relaxed);
        }
        slot.strip.get().map_or_else(|| self.read_back(number), Ok)
    }

    #[cold]
    fn read_back(&self, number: usize) -> Result<&Strip, Unknown> {
        let (slot, store) = (&self.slots[number], self.store);
        let (spill, &address) =
            store.spill.as_ref().zip(slot.address.get()).expect("a strip that is done is saved");
        let lanes = store.blocks[self.block].lanes(number);
        let strip = Strip::from_bytes(spill.checkpoint.read(address)?, lanes);
        Ok(slot.strip.get_or_init(|| {
            store.make_room(&strip, Some((self.block, number)));
            strip
        }))
    }
}
