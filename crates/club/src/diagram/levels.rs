//! The lattice view of chosen numbers: each is drawn one level above the highest that it sits on.
//!
//! Tiles are first sorted towards their neighbours, as in Sugiyama's method. On a small board each
//! is then moved to wherever its lines cross least, and above all pass behind no other tile.

use divisor_nim_engine::Board;

use super::{Diagram, Edge, Room, TOP};

/// The distance between neighbours on a level. A tile can also stand half way between two places.
const SPACING: f64 = 1.2;
/// The least and the most distance between levels.
const PITCH: (f64, f64) = (1.5, 2.8);
const SWEEPS: usize = 4;
/// Past this many tiles and lines, moving each tile to each place takes too long.
const POLISHED: usize = 110;
/// The places that may be added to make room for lines that skip a level.
const SPARE_PLACES: usize = 4;
/// What is avoided, against a line's sideways run, squared.
const CROSSING: f64 = 8.0;
const HIDING: f64 = 1000.0;
/// Lines from 1 fan out freely, so that towers stand straight.
const PULL_OF_1: f64 = 0.05;

struct Layout<'a> {
    edges: &'a [Edge],
    levels: Vec<usize>,
    /// In half places from the left.
    spots: Vec<usize>,
    /// The rightmost spot.
    last: usize,
    pitch: f64,
}

pub(super) fn arrange(diagram: &mut Diagram, board: &Board, room: Room) {
    let numbers = board.divisors();
    let mut levels = vec![0; numbers.len()];
    for (upper, &number) in numbers.iter().enumerate() {
        let covered = board.covers(number);
        for lower in (0..upper).filter(|&lower| covered.contains(&numbers[lower])) {
            levels[upper] = levels[upper].max(levels[lower] + 1);
            diagram.edges.push(Edge { lower, upper, axis: 0, start: TOP });
        }
    }
    let top = levels.iter().copied().max().unwrap_or(0);
    let mut rows = vec![Vec::new(); top + 1];
    levels.iter().enumerate().for_each(|(tile, &level)| rows[level].push(tile));
    let widest = rows.iter().map(Vec::len).max().unwrap_or(1);
    let height = widest as f64 * SPACING / room.0;
    let mut layout = Layout {
        edges: &diagram.edges,
        spots: vec![0; levels.len()],
        levels,
        last: 2 * (widest - 1),
        pitch: ((height - 1.0) / top.max(1) as f64).clamp(PITCH.0, PITCH.1),
    };
    layout.sort(&mut rows);
    if layout.levels.len() + layout.edges.len() <= POLISHED {
        layout.polish();
    }
    let first = layout.spots.iter().copied().min().unwrap_or(0);
    for (index, tile) in diagram.tiles.iter_mut().enumerate() {
        tile.column = (layout.spots[index] - first) as f64 * SPACING / 2.0;
        tile.row = (top - layout.levels[index]) as f64 * layout.pitch;
    }
    diagram.columns = diagram.tiles.iter().map(|tile| tile.column).fold(0.0, f64::max) + 1.0;
    diagram.rows = top as f64 * layout.pitch + 1.0;
}

impl Layout<'_> {
    /// Puts each level in the order of where its tiles' neighbours are.
    fn sort(&mut self, rows: &mut [Vec<usize>]) {
        let mut neighbours = vec![Vec::new(); self.levels.len()];
        // 1 is below everything, and so says nothing about where a tile belongs.
        for edge in self.edges.iter().filter(|edge| edge.lower > 0) {
            neighbours[edge.lower].push(edge.upper);
            neighbours[edge.upper].push(edge.lower);
        }
        rows.iter().for_each(|row| self.centre(row));
        for _ in 0..SWEEPS {
            for row in rows.iter_mut().skip(2) {
                self.sort_row(row, &neighbours);
            }
            for row in rows.iter_mut().rev().skip(1) {
                self.sort_row(row, &neighbours);
            }
        }
        rows.iter().skip(2).for_each(|row| self.stand(row, &neighbours));
    }

    /// Moves a level's tiles, in their order, as near as they go to above what they sit on.
    fn stand(&mut self, row: &[usize], neighbours: &[Vec<usize>]) {
        let mut least = 0;
        for (index, &tile) in row.iter().enumerate() {
            let below = || neighbours[tile].iter().filter(|&&other| other < tile);
            let middle = below().map(|&other| self.spots[other]).sum::<usize>() / below().count();
            self.spots[tile] = middle.clamp(least, self.last - 2 * (row.len() - 1 - index));
            least = self.spots[tile] + 2;
        }
    }

    fn sort_row(&mut self, row: &mut [usize], neighbours: &[Vec<usize>]) {
        row.sort_by_cached_key(|&tile| {
            let total: usize = neighbours[tile].iter().map(|&other| self.spots[other]).sum();
            (100 * total).checked_div(neighbours[tile].len()).unwrap_or(usize::MAX)
        });
        self.centre(row);
    }

    fn centre(&mut self, row: &[usize]) {
        for (index, &tile) in row.iter().enumerate() {
            self.spots[tile] = self.last / 2 + 1 - row.len() + 2 * index;
        }
    }

    fn polish(&mut self) {
        for _ in 0..=SPARE_PLACES {
            for _ in 0..SWEEPS {
                let moved = (0..self.levels.len()).rev().filter(|&tile| self.improve(tile)).count();
                if moved == 0 {
                    break;
                }
            }
            let hides = |edge| (0..self.levels.len()).any(|tile| self.hides(tile, edge));
            if !self.edges.iter().any(hides) {
                return;
            }
            self.spots.iter_mut().for_each(|spot| *spot += 1);
            self.last += 2;
        }
    }

    /// Moves a tile to a better spot, swapping with a tile that is there. Returns whether it did.
    fn improve(&mut self, tile: usize) -> bool {
        let start = self.spots[tile];
        let level: Vec<usize> = (0..self.levels.len())
            .filter(|&other| other != tile && self.levels[other] == self.levels[tile])
            .collect();
        for spot in 0..=self.last {
            let from = self.spots[tile];
            let near = level.iter().filter(|&&other| self.spots[other].abs_diff(spot) < 2);
            let moved = match near.collect::<Vec<_>>()[..] {
                [] => [tile, tile],
                [&other] if self.spots[other] == spot => [other, tile],
                _ => continue,
            };
            let before = self.cost(moved);
            (self.spots[moved[0]], self.spots[tile]) = (from, spot);
            if self.cost(moved) >= before {
                (self.spots[moved[0]], self.spots[tile]) = (spot, from);
            }
        }
        self.spots[tile] != start
    }

    /// The part of the picture's cost that these tiles can change.
    fn cost(&self, moved: [usize; 2]) -> f64 {
        let is_own = |edge: &Edge| moved.contains(&edge.lower) || moved.contains(&edge.upper);
        let mut cost = 0.0;
        for (index, edge) in self.edges.iter().enumerate() {
            if !is_own(edge) {
                cost +=
                    HIDING * moved.iter().filter(|&&tile| self.hides(tile, edge)).count() as f64;
                continue;
            }
            let run = self.spots[edge.lower].abs_diff(self.spots[edge.upper]) as f64 / 2.0;
            let others = self.edges.iter().enumerate().filter(|(at, e)| *at > index || !is_own(e));
            let crossings = others.filter(|(_, other)| self.cross(edge, other)).count();
            let hidings = (0..self.levels.len()).filter(|&tile| self.hides(tile, edge)).count();
            let pull = if edge.lower == 0 { PULL_OF_1 } else { 1.0 };
            cost += pull * run * run + CROSSING * crossings as f64 + HIDING * hidings as f64;
        }
        cost
    }

    /// The heights at which a line leaves the top of one tile and meets the bottom of another.
    fn ends(&self, edge: &Edge) -> (f64, f64) {
        (self.middle(edge.lower) + 0.5, self.middle(edge.upper) - 0.5)
    }

    fn middle(&self, tile: usize) -> f64 {
        self.levels[tile] as f64 * self.pitch
    }

    fn spot_at(&self, edge: &Edge, height: f64) -> f64 {
        let (bottom, top) = self.ends(edge);
        let (from, to) = (self.spots[edge.lower] as f64, self.spots[edge.upper] as f64);
        from + (to - from) * (height - bottom) / (top - bottom)
    }

    fn cross(&self, a: &Edge, b: &Edge) -> bool {
        let levels = &self.levels;
        if levels[a.lower].max(levels[b.lower]) >= levels[a.upper].min(levels[b.upper]) {
            return false;
        }
        let (one, other) = (self.ends(a), self.ends(b));
        let gap = |height| self.spot_at(a, height) - self.spot_at(b, height);
        gap(one.0.max(other.0)) * gap(one.1.min(other.1)) < -1e-9
    }

    fn hides(&self, tile: usize, edge: &Edge) -> bool {
        if !(self.levels[edge.lower] + 1..self.levels[edge.upper]).contains(&self.levels[tile]) {
            return false;
        }
        let side = |height| self.spot_at(edge, height) - self.spots[tile] as f64;
        let (below, above) = (side(self.middle(tile) - 0.5), side(self.middle(tile) + 0.5));
        below.min(above) < 1.0 / SPACING && below.max(above) > -1.0 / SPACING
    }
}
