//! The lattice, drawn as a shadow of the grid.
//!
//! Multiplying by a prime always moves one level up and a fixed distance sideways, so the edges
//! of one prime are all parallel. Three primes then look like a stack of boxes.

use std::collections::{HashMap, HashSet};

use super::{Chains, Diagram, Edge, Room, Step, TOP, best};

/// With more levels than this, the longest chain may run straight up, to save width.
const TALL: usize = 15;
/// The most that an edge runs sideways for each unit that it rises, on the screen.
const FLATTEST: f64 = 2.2;
const HIGHEST_PITCH: f64 = 2.4;
const BROADER: f64 = 1.25;
/// A lattice of more tiles than this, and of many primes, is too wide for parallel edges.
const CROWDED: usize = 64;

/// How far apart tiles are, in cells.
#[derive(Clone, Copy)]
struct Gaps {
    /// Between two places on a level.
    spacing: f64,
    /// Between two levels.
    pitch: f64,
}

/// How far each prime leads to the right, in places.
struct Runs(Vec<f64>);

impl Runs {
    /// The narrowest and steepest that put no two tiles on one spot.
    fn of(chains: &Chains) -> Self {
        let count = chains.lengths.len();
        let is_tall = top(chains) > TALL;
        // Each prime has a turn at being placed first, which puts it in the middle.
        let orders = (0..count).map(|first| (0..count).map(move |k| (first + count - k) % count));
        let options = orders.flat_map(|order| {
            let strides = strides(chains, order);
            let (least, most) = strides.iter().fold((0, 0), |(a, b), &s| (a.min(s), b.max(s)));
            let margin = isize::from(!is_tall && count > 1);
            let leans = 2 * least + margin..=2 * most - margin;
            leans.map(move |halves| Self::leaning(&strides, halves as f64 / 2.0))
        });
        best(options, |runs| -runs.width(chains) - 2.0 * runs.longest()).unwrap_or(Self(Vec::new()))
    }

    /// Slides each level sideways by `lean`, and turns the picture so that the first prime leads left.
    fn leaning(strides: &[isize], lean: f64) -> Self {
        let side = if strides[0] as f64 > lean { -1.0 } else { 1.0 };
        Self(strides.iter().map(|&stride| side * (stride as f64 - lean)).collect())
    }

    fn width(&self, chains: &Chains) -> f64 {
        self.0.iter().zip(&chains.lengths).map(|(run, len)| run.abs() * (len - 1) as f64).sum()
    }

    fn longest(&self) -> f64 {
        self.0.iter().fold(0.0, |longest, run| run.abs().max(longest))
    }

    fn place(&self, exponents: &[usize]) -> f64 {
        exponents.iter().zip(&self.0).map(|(&e, run)| e as f64 * run).sum()
    }
}

fn level(exponents: &[usize]) -> usize {
    exponents.iter().sum()
}

fn top(chains: &Chains) -> usize {
    level(&chains.lengths) - chains.lengths.len()
}

/// Gives each chain in turn the sideways stride nearest to 0 that puts no two tiles on one spot.
fn strides(chains: &Chains, order: impl Iterator<Item = usize>) -> Vec<isize> {
    let mut strides = vec![0; chains.lengths.len()];
    // The level and the place of each tile that the chains so far make.
    let mut spots = HashSet::from([(0, 0)]);
    for axis in order {
        let length = chains.lengths[axis] as isize;
        for stride in (0..).flat_map(|size| [size, -size]) {
            let is_clear = |&(level, place): &(isize, isize)| {
                (1..length).all(|e| !spots.contains(&(level + e, place + e * stride)))
            };
            if spots.iter().all(is_clear) {
                strides[axis] = stride;
                break;
            }
        }
        let stride = strides[axis];
        let chain = |(level, place)| (0..length).map(move |e| (level + e, place + e * stride));
        spots = spots.into_iter().flat_map(chain).collect();
    }
    strides
}

/// The gaps that give the largest tiles in the room, then widened to fill it.
fn gaps(runs: &Runs, (width, height): (f64, f64), room: Room, cell_aspect: f64) -> Gaps {
    let gaps = |(spacing, pitch)| Gaps { spacing, pitch };
    let tightest: &[(f64, f64)] = match runs.0[..] {
        // In a diamond no tile is straight above its neighbour, so a low room can close the levels up.
        [left, right] if left == -right => &[(1.3, 1.35), (2.7, 0.9)],
        _ if runs.longest() <= 1.0 => &[(1.15, 1.45)],
        _ => &[(1.05, 1.8)],
    };
    let size = |gaps: &Gaps| (width * gaps.spacing + 1.0, height * gaps.pitch + 1.0);
    let cell = |gaps: &Gaps| room.cell_size(size(gaps).0, size(gaps).1);
    let tight = best(tightest.iter().copied().map(gaps), cell).expect("there is a tightest");
    let (columns, rows) = (room.0 / cell(&tight), 1.0 / cell(&tight));
    let pitch = ((rows - 1.0) / height.max(1.0)).min(HIGHEST_PITCH);
    let widest = FLATTEST * pitch / (runs.longest() * cell_aspect);
    Gaps {
        spacing: ((columns - 1.0) / width.max(0.5)).min(widest).max(tight.spacing),
        pitch: pitch.max(tight.pitch),
    }
}

/// Where the edges of a prime leave their tiles.
fn start(run: f64, runs: &Runs, gaps: Gaps) -> [f64; 2] {
    if runs.longest() > 1.0 {
        // These pass other tiles, so they keep between the levels, and fan out along the top.
        return [0.5 + 0.35 * run / runs.longest(), 0.0];
    }
    let across = run * gaps.spacing;
    let share = 0.5 / across.abs().max(gaps.pitch);
    [0.5 + across * share, 0.5 - gaps.pitch * share]
}

/// The places of the tiles when each level is closed up about the middle, in the same order.
fn closed_up(chains: &Chains, places: &[f64]) -> Vec<f64> {
    let mut levels = vec![Vec::new(); top(chains) + 1];
    for (tile, exponents) in chains.exponents.iter().enumerate() {
        levels[level(exponents)].push(tile);
    }
    let mut closed = vec![0.0; places.len()];
    for tiles in &mut levels {
        tiles.sort_by(|&a, &b| places[a].total_cmp(&places[b]));
        for (index, &tile) in tiles.iter().enumerate() {
            closed[tile] = index as f64 - tiles.len() as f64 / 2.0;
        }
    }
    closed
}

pub(super) fn arrange(diagram: &mut Diagram, chains: &Chains, room: Room) {
    let (runs, top) = (Runs::of(chains), top(chains));
    let mut places: Vec<f64> = chains.exponents.iter().map(|each| runs.place(each)).collect();
    let is_crowded = places.len() > CROWDED && runs.0.len() > 3;
    if is_crowded {
        places = closed_up(chains, &places);
    }
    let left = places.iter().copied().fold(f64::INFINITY, f64::min);
    let width = places.iter().map(|place| place - left).fold(0.0, f64::max);
    let mut gaps = gaps(&runs, (width, top as f64), room, diagram.cell_aspect);
    // Many levels make low tiles, which may as well be wide where there is room.
    if runs.0.len() > 2 && gaps.spacing > 1.3 * BROADER {
        diagram.cell_aspect *= BROADER;
        gaps.spacing /= BROADER;
    }

    let index_of: HashMap<&[usize], usize> =
        (chains.exponents.iter().map(Vec::as_slice).zip(0..)).collect();
    for (lower, exponents) in chains.exponents.iter().enumerate() {
        diagram.tiles[lower].column = (places[lower] - left) * gaps.spacing;
        diagram.tiles[lower].row = (top - level(exponents)) as f64 * gaps.pitch;
        for (axis, &run) in runs.0.iter().enumerate() {
            let mut multiple = exponents.clone();
            multiple[axis] += 1;
            if let Some(&upper) = index_of.get(multiple.as_slice()) {
                let start = if is_crowded { TOP } else { start(run, &runs, gaps) };
                diagram.edges.push(Edge { lower, upper, axis, start });
            }
        }
    }
    diagram.columns = width * gaps.spacing + 1.0;
    diagram.rows = top as f64 * gaps.pitch + 1.0;
    diagram.axes = chains.axes(|_| Step::Edge);
}
