//! Sizing a position before it is solved, within the budget too.
//!
//! Sizing a layer cut builds tables with an *entry* for each slice and each cell or layer.
//! Counting the slices first takes no memory and little time, and tells what those tables cost.

use std::sync::Arc;

use super::cuts::{CutOption, DiagonalCut, LayerCut, PathCut, Slices};
use crate::solver::plan::Breadth;
use crate::solver::{DownSet, Staircases, enumerate};
use crate::{Budget, Position, Progress, Unknown, grid};

/// No method can size a position that is any wider. That of seven primes has a width of 35.
const MOST_WIDTH: u32 = 40;
/// Any budget may size a cut with tables this small.
const FREE_ENTRIES: u64 = 300_000;
const FREE_BYTES: u64 = 4 << 20;
/// Tables past this size take over a tenth of a second, so the watcher is asked first.
const QUICK_ENTRIES: u64 = 3_000_000;
/// No budget sizes a cut with tables past these.
const MOST_ENTRIES: u64 = 40_000_000;
const MOST_BYTES: u64 = 1 << 30;
/// The work that pays for an entry to be built, and to be counted. Each is about twenty times
/// the true cost, so that sizing takes a small part of any budget.
const WORK_PER_ENTRY: u64 = 600;
const WORK_PER_COUNTED_ENTRY: u64 = 20;
/// The same for a column of a path cut, of which any budget pays for this many.
const WORK_PER_COLUMN: u64 = 10_000;
const FREE_COLUMNS: u64 = 20_000;
/// An entry costs as much as looking at this many cells while counting positions one by one.
const CELLS_PER_ENTRY: usize = 40;
/// Sizing a diagonal cut looks at pairs of slices, and then at each block. Any budget pays for a
/// few of each.
const WORK_PER_PAIR: u64 = 60;
const WORK_PER_BLOCK: u64 = 10_000;
const FREE_SLICES: u64 = 200;
const FREE_BLOCKS: u64 = 4_000;
const MOST_SLICES: u64 = 8_192;
const MOST_BLOCKS: u64 = 2_000_000;
/// Under this budget, every position is sized or found to be past the limits.
pub const FULL_SIZING: Unknown =
    Unknown::Unsized { memory: MOST_BYTES, work: MOST_ENTRIES * WORK_PER_ENTRY };

/// Cuts, each with the down-set turned as it needs.
pub type Cuts = Vec<(Arc<DownSet>, CutOption)>;

/// Refuses a position that is too wide, or has more positions than a count can hold.
pub fn check_not_hopeless(down_set: &DownSet) -> Result<(), Unknown> {
    let uncountable = || Staircases::count(down_set.heights()) >= u64::MAX as f64;
    if down_set.width() > MOST_WIDTH || (down_set.lengths().len() == 2 && uncountable()) {
        return Err(Unknown::TooLarge);
    }
    Ok(())
}

/// The cuts to consider. The path cut balances two primes better than the layer cut, which does
/// best across the axis with the fewest slices.
pub fn cuts(
    position: &Position,
    down_set: &Arc<DownSet>,
    breadth: Breadth,
    budget: &Budget,
) -> Result<Cuts, Unknown> {
    let mut cuts = Cuts::new();
    if down_set.lengths().len() == 2 {
        let columns = u64::from(down_set.lengths()[0]);
        let work = if columns > FREE_COLUMNS { columns * WORK_PER_COLUMN } else { 0 };
        afford(work, PathCut::sizing_bytes(down_set) as u64, budget)?;
        cuts.extend(PathCut::options(down_set).into_iter().map(|cut| (Arc::clone(down_set), cut)));
        if breadth == Breadth::Promising {
            return Ok(cuts);
        }
    }
    let mut axes = axes(position, down_set, breadth, budget);
    if axes.is_empty() && cuts.is_empty() {
        let counted_all = entries_for(budget, WORK_PER_COUNTED_ENTRY) == MOST_ENTRIES;
        return Err(if counted_all { Unknown::PastLimit } else { FULL_SIZING });
    }
    if breadth == Breadth::Promising {
        axes[0].afford(budget)?;
    } else {
        let fewest = axes.iter().map(Axis::entries).min().filter(|_| cuts.is_empty());
        let most = fewest.unwrap_or(0).max(QUICK_ENTRIES);
        axes.retain(|axis| axis.entries() <= most && axis.afford(budget).is_ok());
    }
    for Axis { number, turned, .. } in axes {
        let turned = Arc::new(turned);
        let options = LayerCut::options(&turned, number);
        cuts.extend(options.into_iter().map(|cut| (Arc::clone(&turned), cut)));
    }
    Ok(cuts)
}

/// The diagonal cut, unless it does not suit the down-set or is past its limits. It is promising
/// only if no prime is repeated: a long axis makes the layer cut better.
pub fn diagonal_cut(
    position: &Position,
    down_set: &DownSet,
    breadth: Breadth,
    budget: &Budget,
) -> Result<Option<(Arc<DownSet>, CutOption)>, Unknown> {
    let is_wanted = breadth == Breadth::All || down_set.lengths()[0] == 2;
    let Some((axes, turned)) = is_wanted.then(|| grid_axes(position, down_set)).flatten() else {
        return Ok(None);
    };
    let Some(slices) = DiagonalCut::count_slices(&turned, MOST_SLICES as usize) else {
        return Ok(None);
    };
    let work = (slices as u64).pow(2) * WORK_PER_PAIR;
    let memory = DiagonalCut::sizing_bytes(&turned, slices) as u64;
    let spare = budget.memory.max(FREE_BYTES).checked_sub(memory).ok_or(FULL_SIZING)?;
    if slices as u64 > FREE_SLICES {
        (work <= budget.work).then_some(()).ok_or(FULL_SIZING)?;
        budget.report(Progress::UNMEASURED)?;
    }
    let blocks = (budget.work / WORK_PER_BLOCK).clamp(FREE_BLOCKS, MOST_BLOCKS);
    let blocks = blocks.min(spare / DiagonalCut::BYTES_PER_BLOCK);
    match DiagonalCut::option(&turned, axes, blocks as usize) {
        None if blocks < MOST_BLOCKS => Err(FULL_SIZING),
        option => Ok(option.map(|option| (Arc::new(turned), option))),
    }
}

/// Two axes of length 2, and the down-set turned so that they come first. Those that leave the
/// fewest cells in a slice are best, and then those that are alike.
fn grid_axes(position: &Position, down_set: &DownSet) -> Option<([usize; 2], DownSet)> {
    let lengths = down_set.lengths();
    if lengths.len() < 3 || down_set.cell_count() > 4 * MOST_SLICES as usize {
        return None;
    }
    let short = lengths.iter().position(|&length| length == 2)?;
    let pairs = (short..lengths.len()).flat_map(|b| (short..b).map(move |a| [a, b]));
    let cells: Vec<Vec<u32>> =
        down_set.cells().map(|c| grid::coordinates(lengths, c).collect()).collect();
    let cells_at = |[a, b]: [usize; 2], square| {
        cells.iter().filter(|cell| [cell[a], cell[b]] == square).count()
    };
    let rank = |&axes: &[usize; 2]| {
        (cells_at(axes, [0, 0]), cells_at(axes, [0, 1]) != cells_at(axes, [1, 0]))
    };
    let [a, b] = pairs.min_by_key(rank)?;
    Some(([a, b], down_set.turned(position, a).turned(position, b)))
}

/// How many positions can arise, the empty board included.
pub fn positions(position: &Position, budget: &Budget) -> Result<f64, Unknown> {
    let down_set = Arc::new(DownSet::of(position));
    check_not_hopeless(&down_set)?;
    if down_set.lengths().len() == 2 {
        return Ok(Staircases::count(down_set.heights()));
    }
    match cuts(position, &down_set, Breadth::Promising, budget) {
        Ok(cuts) => Ok(cuts[0].1.size().positions()),
        Err(gap) => count(&down_set, budget, gap).or_else(|gap| {
            let cut = diagonal_cut(position, &down_set, Breadth::Promising, budget)?;
            cut.map(|(_, option)| option.size().positions()).ok_or(gap)
        }),
    }
}

/// Counts the positions one by one, where `gap` is why no cut could count them.
pub fn count(down_set: &DownSet, budget: &Budget, gap: Unknown) -> Result<f64, Unknown> {
    if gap == Unknown::Cancelled {
        return Err(gap);
    }
    let limit = |entries: u64| entries as usize / down_set.cell_count() * CELLS_PER_ENTRY;
    let entries = entries_for(budget, WORK_PER_ENTRY);
    let might_count_more =
        entries < MOST_ENTRIES && enumerate::might_be_within(down_set, limit(MOST_ENTRIES));
    let refusal = if gap == Unknown::PastLimit && might_count_more { FULL_SIZING } else { gap };
    enumerate::count(down_set, limit(entries)).ok_or(refusal)
}

fn entries_for(budget: &Budget, work_per_entry: u64) -> u64 {
    (budget.work / work_per_entry).clamp(FREE_ENTRIES, MOST_ENTRIES)
}

/// Checks that a budget pays for sizing that costs this much.
fn afford(work: u64, memory: u64, budget: &Budget) -> Result<(), Unknown> {
    if memory > MOST_BYTES {
        Err(Unknown::PastLimit)
    } else if work > budget.work || memory > budget.memory.max(FREE_BYTES) {
        Err(Unknown::Unsized { memory, work })
    } else {
        Ok(())
    }
}

/// An axis to cut across, with the down-set turned so that it comes first.
struct Axis {
    number: usize,
    turned: DownSet,
    slices: usize,
}

impl Axis {
    fn entries(&self) -> u64 {
        (self.slices * Slices::entries_each(&self.turned)) as u64
    }

    fn afford(&self, budget: &Budget) -> Result<(), Unknown> {
        let entries = self.entries();
        let work = if entries > FREE_ENTRIES { entries * WORK_PER_ENTRY } else { 0 };
        let memory = LayerCut::sizing_bytes(&self.turned, self.slices) as u64;
        afford(work, memory, budget)?;
        if entries > QUICK_ENTRIES { budget.report(Progress::UNMEASURED) } else { Ok(()) }
    }
}

/// The axis with the fewest slices, or all the axes, unless there are too many slices to count.
/// Which axis that is does not depend on the budget, so a larger budget loses no plan.
fn axes(position: &Position, down_set: &DownSet, breadth: Breadth, budget: &Budget) -> Vec<Axis> {
    let mut kinds: Vec<(usize, DownSet)> = Vec::new();
    for number in 0..down_set.lengths().len() {
        let turned = down_set.turned(position, number);
        let is_alike = |(_, other): &(usize, DownSet)| {
            (other.lengths(), other.heights()) == (turned.lengths(), turned.heights())
        };
        if !kinds.iter().any(is_alike) {
            kinds.push((number, turned));
        }
    }
    let count = |(number, turned): &(usize, DownSet), limit: usize, entries: u64| {
        let limit = limit.min(entries as usize / Slices::entries_each(turned));
        let slices = Slices::count_across(&turned.lengths()[1..], turned.heights(), limit)?;
        Some(Axis { number: *number, turned: turned.clone(), slices })
    };
    let entries = entries_for(budget, WORK_PER_COUNTED_ENTRY);
    let mut counted = kinds.iter().filter_map(|kind| count(kind, usize::MAX, entries));
    if breadth == Breadth::All {
        return counted.collect();
    }
    let Some(mut best) = counted.next() else {
        return Vec::new();
    };
    for kind in &kinds {
        // Of two axes with as many slices, the earlier is chosen.
        let limit = best.slices - usize::from(kind.0 > best.number);
        if let Some(better) =
            (kind.0 != best.number).then(|| count(kind, limit, MOST_ENTRIES)).flatten()
        {
            best = better;
        }
    }
    vec![best]
}
