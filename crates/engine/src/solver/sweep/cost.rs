//! What the sweep will cost.

use super::order::Order;
use super::settle::Sizes;
use super::window::{GROUP, Set, WIDTH, Windows};
use super::{GRAIN, band, padded_rows, suits, table};
use crate::solver::outline::Outline;
use crate::solver::staircases::Staircases;
use crate::solver::threads::{self, Cost};
use crate::{Estimate, bits};

/// Past this many rests the lost lengths are not kept, so that memory stays small.
const MOST_TABLE_RESTS: f64 = (8 << 20) as f64;
const MOST_RESTS: f64 = 1e14;
/// Threads gain nothing if they hand on fewer rests than this at a time.
const LEAST_HANDED_ON: f64 = 8192.0;
/// The second rows are sized in this many ranges at most.
const RANGES: u32 = 16;

/// No [`fixed_price`] counts short lists, up to this much. Any budget has room for them.
const UNCOUNTED_BYTES: u64 = 64 << 10;

/// The work for each rest, each rest in each window that it reaches, and each run in each.
const REST: f64 = 1.5;
const WINDOW: f64 = 0.2;
/// With three rows, floors spare most of that.
const WINDOW_OF_THREE_ROWS: f64 = 0.04;
const RUN: f64 = 15.0;

/// On up to `threads`. There is none if the sweep cannot do the position.
/// A price of up to `fixed_up_to` is [fixed](fixed_price).
pub fn cost(outline: &Outline, threads: usize, fixed_up_to: u64) -> Option<Cost> {
    let full = suits(outline).then(|| padded_rows(outline, 3))?;
    let threads = if rests_in_a_leg(&full) < LEAST_HANDED_ON { 1 } else { threads };
    let threads = threads::worth_using(threads, work(&full));
    let bytes = working_bytes(&full, threads) + table_bytes(outline);
    Some(Cost { estimate: estimate(outline, &full, bytes, fixed_up_to)?, threads })
}

/// A listing takes one thread, and holds the lost lengths of one leg in place of the table.
pub fn listing_cost(outline: &Outline, fixed_up_to: u64) -> Option<Cost> {
    let full = suits(outline).then(|| padded_rows(outline, 3))?;
    let bytes = working_bytes(&full, 1) + rests_in_a_leg(&full) * size_of::<u32>() as f64;
    Some(Cost { estimate: estimate(outline, &full, bytes, fixed_up_to)?, threads: 1 })
}

fn rests_in_a_leg(full: &[u32]) -> f64 {
    f64::from(band(&full[2..])) * Staircases::count(&full[2..])
}

pub fn leaves_table(outline: &Outline) -> bool {
    outline.lengths()[0] <= table::MOST_LENGTH && rests(outline) <= MOST_TABLE_RESTS
}

pub fn rests(outline: &Outline) -> f64 {
    Staircases::count(&outline.heights()[1..])
}

fn table_bytes(outline: &Outline) -> f64 {
    if leaves_table(outline) { rests(outline) * size_of::<u16>() as f64 } else { 0.0 }
}

fn estimate(outline: &Outline, full: &[u32], bytes: f64, fixed_up_to: u64) -> Option<Estimate> {
    // Tails are numbered in 32 bits.
    let fits = Order::sets_for(&full[1..]) < f64::from(u32::MAX) && rests(outline) < MOST_RESTS;
    let (fixed, real) = (fixed_price(outline), Estimate::new(work(full), bytes));
    fits.then(|| {
        if fixed.work <= fixed_up_to {
            Estimate {
                memory: fixed.memory.max(real.memory.saturating_sub(UNCOUNTED_BYTES)),
                ..fixed
            }
        } else {
            Estimate { work: real.work.max(fixed_up_to + 1), ..real }
        }
    })
}

/// What a small sweep is charged, which is more than it needs. Seeded opponents play by what they
/// can afford, so this must never change.
fn fixed_price(outline: &Outline) -> Estimate {
    let caps = &padded_rows(outline, 2)[1..];
    let (rests, runs) = (Staircases::count(caps), Staircases::count(&caps[..caps.len() - 1]));
    let words = bits::words_for(outline.lengths()[0] as usize + 2);
    let set_bytes = Order::sets_for(caps) * (8 * words + 1) as f64;
    let per_rest = 1.0 + outline.heights().len() as f64 * (0.6 + 0.02 * words as f64);
    let work = rests * per_rest + runs * (20 + words) as f64 + set_bytes / 2.0;
    Estimate::new(work, set_bytes + table_bytes(outline))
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
    let ranges = RANGES.min(windows.count);
    let step = (full[1] + 1).div_ceil(ranges);
    // The legs in flight are this far apart at most.
    let spread = threads as u32 * band(caps);
    let shared = (0..=full[1]).step_by(step as usize).map(|shortest| {
        let longest = shortest + step + spread;
        // The window that the second row has just left is still held.
        let ahead = windows.count - windows.first_over(shortest).saturating_sub(1);
        let reached = (cells_under(&full[1..], longest) + f64::from(spread)) / f64::from(WIDTH);
        f64::from(ahead).min(reached + 3.0) * bytes_of_window(caps, longest)
    });
    let own = Sizes::of(caps, band(caps)).bytes();
    shared.fold(0.0, f64::max) + threads as f64 * (own + threads::OWN_BYTES)
}

/// The second row's sets in one window. The last part is made whole when it is begun.
fn bytes_of_window(caps: &[u32], second: u32) -> f64 {
    let all = Staircases::count(caps);
    let under: Vec<u32> = caps.iter().map(|&cap| cap.min(second)).collect();
    let begun = Staircases::count(&under) + GRAIN as f64 + Staircases::count(&caps[1..]);
    let sets = if caps.len() == 1 { all } else { begun.min(all) };
    // Each part has its spare sets, and about as much again to be handed on in.
    let spare = 2.0 * GROUP as f64 * (1.0 + sets / GRAIN as f64);
    (sets + spare) * size_of::<Set>() as f64
}
