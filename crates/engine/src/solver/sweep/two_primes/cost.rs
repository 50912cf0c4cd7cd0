//! What the sweep will cost.

use super::settle::Sizes;
use super::window::{GROUP, LengthSet, WIDTH, Windows};
use super::{GRAIN, TwoPrimes, band, padded_rows, suits, table};
use crate::Estimate;
use crate::solver::plan::Goal;
use crate::solver::run::threads;
use crate::solver::sweep::order::Order;
use crate::solver::{DownSet, Staircases};

/// Past this many rests the lost lengths are not kept, so that memory stays small.
const MOST_TABLE_RESTS: f64 = (8 << 20) as f64;
const MOST_RESTS: f64 = 1e14;
/// Threads gain nothing if they hand on fewer rests than this at a time.
const LEAST_HANDED_ON: f64 = 8192.0;
/// The windows are sized in this many ranges at most.
const RANGES: u32 = 16;

/// Parts come and go, so the allocator holds this many times their memory.
const ALLOCATOR: f64 = 1.1;

/// The work for each rest, each rest in each window that it reaches, and each run in each.
const REST: f64 = 1.5;
const WINDOW: f64 = 0.2;
/// With three rows, floors spare most of that.
const WINDOW_OF_THREE_ROWS: f64 = 0.04;
const RUN: f64 = 15.0;

/// On up to `threads`. There is none if the sweep cannot do the position. A listing takes one
/// thread, and holds the lost lengths of one stage in place of the table.
pub fn cost(down_set: &DownSet, threads: usize, goal: Goal) -> Option<(TwoPrimes, Estimate)> {
    let full = suits(down_set).then(|| padded_rows(down_set, 3))?;
    let (work, stage, rests) = (work(&full), rests_in_a_stage(&full), rests(down_set));
    let threads = if goal == Goal::Listing || stage < LEAST_HANDED_ON { 1 } else { threads };
    let threads = threads::worth_using(threads, work);
    let table = if leaves_table(down_set) { rests * size_of::<u16>() as f64 } else { 0.0 };
    let lengths = match goal {
        Goal::Listing => stage * size_of::<u32>() as f64,
        Goal::Family => Staircases::count(&full[2..]),
        _ => table,
    };
    // Suffixes are numbered in 32 bits.
    (Order::sets_for(&full[1..]) < f64::from(u32::MAX) && rests < MOST_RESTS).then(|| {
        (TwoPrimes { threads }, Estimate::new(work, working_bytes(&full, threads) + lengths))
    })
}

fn rests_in_a_stage(full: &[u32]) -> f64 {
    f64::from(band(&full[2..])) * Staircases::count(&full[2..])
}

pub fn leaves_table(down_set: &DownSet) -> bool {
    down_set.lengths()[0] <= table::MOST_LENGTH && rests(down_set) <= MOST_TABLE_RESTS
}

pub fn rests(down_set: &DownSet) -> f64 {
    Staircases::count(&down_set.heights()[1..])
}

fn work(full: &[u32]) -> f64 {
    let caps = &full[1..];
    let (rests, runs) = (Staircases::count(caps), Staircases::count(&caps[..caps.len() - 1]));
    // A typical second row is short of its cap by one part in as many as there are rows.
    let room = f64::from(full[0] - full[1]) + f64::from(full[1]) / full.len() as f64;
    let windows = 1.0 + room.min(cells_under(&full[2..], full[1])) / f64::from(WIDTH);
    let window = if full.len() == 3 { WINDOW_OF_THREE_ROWS } else { WINDOW };
    rests * REST + windows * (rests * window + runs * RUN)
}

/// The most cells in a rest with this second row. Each is a move that rules out one length at
/// most, so no rest is open further than this past its second row.
fn cells_under(caps: &[u32], second: u32) -> f64 {
    caps.iter().map(|&cap| f64::from(cap.min(second))).sum()
}

fn working_bytes(full: &[u32], threads: usize) -> f64 {
    let (caps, windows) = (&full[2..], Windows::up_to(full[0]));
    let step = windows.count.div_ceil(RANGES);
    // The stages in flight are this far apart at most.
    let spread = threads as u32 * band(caps);
    let shared = (0..=windows.first_over(full[1])).step_by(step as usize).map(|first| {
        // A window is held until the second row has left it.
        let (ahead, longest) =
            (windows.count - first, windows.longest(first + step - 1) + 1 + spread);
        let reached = (cells_under(&full[1..], longest) + f64::from(spread)) / f64::from(WIDTH);
        f64::from(ahead).min(reached + 3.0) * bytes_of_window(caps, longest)
    });
    let own = Sizes::of(caps, band(caps)).bytes();
    ALLOCATOR * shared.fold(0.0, f64::max) + threads as f64 * (own + threads::OWN_BYTES)
}

/// The second row's sets in one window. The last part is made whole when it is begun.
fn bytes_of_window(caps: &[u32], second: u32) -> f64 {
    let all = Staircases::count(caps);
    let under: Vec<u32> = caps.iter().map(|&cap| cap.min(second)).collect();
    let begun = Staircases::count(&under) + GRAIN as f64 + Staircases::count(&caps[1..]);
    let sets = if caps.len() == 1 { all } else { begun.min(all) };
    // Each part has its spare sets, and about as much again to be handed on in.
    let spare = 2.0 * GROUP as f64 * (1.0 + sets / GRAIN as f64);
    (sets + spare) * size_of::<LengthSet>() as f64
}
