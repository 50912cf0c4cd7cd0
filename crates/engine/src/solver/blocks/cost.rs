//! What sieving a cut is expected to cost, and how to keep it within the memory.

use super::cuts::{BlockSize, CutSize};
use super::kernels::Kernel;
use super::kernels::cost::BlockCost;
use crate::solver::DownSet;
use crate::solver::plan::Goal;
use crate::solver::run::checkpoint::Checkpoint;
use crate::{Budget, Estimate};

/// Below this much work, starting a thread costs more than it saves.
const WORTH_A_THREAD: f64 = 1_000_000.0;
/// The store's own memory for a block, and for a strip.
const BLOCK_BYTES: f64 = 130.0;
const STRIP_BYTES: f64 = 170.0;
/// A checkpoint's disk allows for this many pairs of parts that are mostly not needed any more.
const LAGGING_PARTS: f64 = 16.0;

/// How a cut is sieved.
#[derive(Clone, Copy)]
pub struct Setup {
    pub kernel: Kernel,
    pub threads: usize,
    /// Whether every block stays in memory. If not, each goes once no other will read it.
    pub keeps_table: bool,
    /// The same for a checkpoint. A family takes its census from the strips again when it goes on.
    pub keeps_saved: bool,
}

pub struct Cost {
    pub estimate: Estimate,
    pub setup: Setup,
    /// The memory of the cut's tables and the threads, and the most that open blocks add to it.
    pub fixed_bytes: u64,
    pub list_bytes: u64,
    pub blocks: Vec<BlockCost>,
}

/// The threads may leave this many blocks begun, so that each has one that is ready.
pub fn most_open(threads: usize) -> usize {
    3 * threads - 2
}

impl Cost {
    /// The cost of keeping the table if the goal needs it, or it fits and is wanted. The sparse kernel
    /// has only small tables to lose, or those of a path cut, whose blocks are all read to the end.
    pub fn within(
        budget: &Budget,
        size: &CutSize,
        down_set: &DownSet,
        kernel: Kernel,
        goal: Goal,
    ) -> Self {
        let (threads, keeps_table) = (budget.threads, budget.storage.is_none());
        let setup = Setup { kernel, threads, keeps_table, keeps_saved: goal.is_family() };
        let is_needed = matches!(goal, Goal::Listing | Goal::Values | Goal::ValueTable);
        let cost = Self::of(size, down_set, setup, budget);
        let stored: f64 = cost.blocks.iter().map(|block| block.stored).sum();
        let is_wanted =
            cost.estimate.memory <= budget.memory && stored <= budget.table_bytes as f64;
        if is_needed || is_wanted || kernel == Kernel::Sparse || !setup.keeps_table {
            return cost;
        }
        Self::of(size, down_set, Setup { keeps_table: false, ..setup }, budget)
    }

    /// The setup is as `wanted`, but that it may have fewer threads.
    pub fn of(size: &CutSize, down_set: &DownSet, wanted: Setup, budget: &Budget) -> Self {
        let blocks = wanted.kernel.cost(down_set, &size.blocks);
        let stored: f64 = blocks.iter().map(|block| block.stored).sum();
        let strips = |block: &BlockSize| {
            (block.rows.halves / wanted.kernel.strip_rows(block.columns.halves as usize) as f64)
                .ceil()
        };
        let work = size.setup_work + size.blocks.iter().zip(&blocks).map(block_work).sum::<f64>();
        let threads = wanted.threads.min((work / WORTH_A_THREAD) as usize).min(blocks.len()).max(1);

        let scratch = blocks.iter().map(|block| block.scratch).fold(0.0, f64::max);
        let slots = size.blocks.iter().map(|block| BLOCK_BYTES + STRIP_BYTES * strips(block));
        let mut fixed = size.setup_bytes + threads as f64 * scratch + slots.sum::<f64>();
        let lists = sum_of_largest(blocks.iter().map(|block| block.lists), most_open(threads));
        let last_readers =
            size.last_readers.as_ref().filter(|_| !wanted.keeps_table).map(|it| it());
        let peak = |lists: f64| {
            last_readers.as_ref().map(|last| peak(&blocks, last, most_open(threads), lists))
        };
        let (mut growing, mut disk) = (peak(1.0).unwrap_or(lists + stored), 0.0);
        if budget.storage.is_some() {
            // A part of the checkpoint stays until all its strips can go.
            let lagging = Checkpoint::bytes(budget.memory, 0) as f64 * LAGGING_PARTS;
            let deleting = peak(0.0).filter(|_| !wanted.keeps_saved);
            disk = deleting.map_or(stored, |peak| stored.min(peak + lagging));
            let strips = size.blocks.iter().zip(&blocks).map(|(b, cost)| cost.stored / strips(b));
            let largest_strip = 2.0 * strips.fold(0.0, f64::max);
            // Each thread reads one block at a time, and the rest can wait in the checkpoint.
            let least = lists + sum_of_largest(blocks.iter().map(|block| block.stored), threads);
            let least = if wanted.kernel.can_spill() { least } else { growing };
            // Its buffer grows with the budget, so advice must allow for the budget that it names.
            let advised = 1.2 * (fixed + least + 2.0 * largest_strip);
            fixed +=
                Checkpoint::bytes(budget.memory.max(advised as u64), largest_strip as u64) as f64;
            growing = growing.min(least.max(budget.memory as f64 - fixed - 1.0));
        }
        Self {
            estimate: Estimate { disk: disk as u64, ..Estimate::new(work, fixed + growing) },
            setup: Setup { threads, ..wanted },
            fixed_bytes: fixed as u64,
            list_bytes: lists as u64,
            blocks,
        }
    }

    /// The memory for the strips that could wait in a checkpoint instead. A third of what is spare
    /// is left for the gaps that strips leave as they come and go, which the allocator keeps.
    pub fn room(&self, budget: &Budget) -> u64 {
        let room = budget.memory.saturating_sub(self.fixed_bytes + self.list_bytes) / 3 * 2;
        if self.setup.kernel.can_spill() { room } else { u64::MAX }
    }
}

pub fn block_work((block, cost): (&BlockSize, &BlockCost)) -> f64 {
    block.columns.halves * cost.per_column + block.rows.halves * cost.per_row
}

fn sum_of_largest(sizes: impl Iterator<Item = f64>, count: usize) -> f64 {
    let mut sizes: Vec<f64> = sizes.collect();
    sizes.sort_by(|a, b| b.total_cmp(a));
    sizes.iter().take(count).sum()
}

/// The most bytes that strips take, with this share of the lists, if each block goes when its last
/// reader is done.
fn peak(blocks: &[BlockCost], last_readers: &[usize], open: usize, lists: f64) -> f64 {
    let mut freed = vec![0.0; blocks.len()];
    blocks.iter().zip(last_readers).for_each(|(block, &last)| freed[last] += block.stored);
    let (mut held, mut peak) = (0.0, 0.0f64);
    for (number, block) in blocks.iter().enumerate() {
        held += block.stored + lists * block.lists;
        peak = peak.max(held);
        if let Some(done) = (number + 1).checked_sub(open) {
            held -= freed[done] + lists * blocks[done].lists;
        }
    }
    peak
}
