//! Listing the moves of consecutive halves of a layer cut.
//!
//! Consecutive halves share their near layers, so the walk keeps what it knows at each depth and
//! redoes only the far ones. It follows several *tracks* at once: the half as it is, and the half
//! with one cell taken from every layer, each perhaps under a symmetry. Every move is one track up
//! to some depth and another from there on:
//!
//! ```text
//!                  cut   depth 0   1   2
//! as it is          o------o       .   .       upward, a move leaves the near layers whole;
//!                           \                  downward, it leaves the far layers whole
//! without a cell    .      . ------o---o
//! ```
//!
//! So its number is a constant, fixed where it switches, plus the sum along its second track.

mod run;

use std::ops::Range;

use self::run::End;
use super::ranking::{Direction, Fork, Ranking};
use crate::bits;
use crate::solver::blocks::cuts::Moves;
use crate::solver::blocks::cuts::slices::Slices;

/// The track of the half as it is.
const PLAIN: usize = 0;

#[derive(Clone, Copy)]
struct Track<'a> {
    /// The cell taken, or [`Slices::no_cell`].
    cell: usize,
    symmetry: &'a [u32],
}

/// A track at one depth. Sums wrap, since only their differences count on some tracks.
#[derive(Clone, Copy, Default)]
struct Step {
    slice: u32,
    sum: u32,
    fork: Fork,
}

#[derive(Clone, Copy, Default)]
struct Level {
    /// Which of the choices after this level the walk has taken.
    choice: usize,
    /// How many of the switches were made by this level.
    switches: usize,
}

pub struct Walk<'a> {
    slices: &'a Slices,
    ranking: &'a Ranking,
    tracks: Vec<Track<'a>>,
    /// For each cell that a move inside the half can take, its track.
    without: Vec<usize>,
    /// For each crossing, its tracks without the cell and with it.
    crossings: Vec<(usize, usize)>,
    /// Level 0 is the cut. `steps` has each track at each level.
    levels: Vec<Level>,
    steps: Vec<Step>,
    /// The constant and the second track of each move inside the half.
    switches: Vec<(u32, usize)>,
    /// Downward, the constant of each crossing at each depth.
    crossing_switches: Vec<u32>,
    /// The last slice of each half of the run, and where each track stands before it.
    run: Vec<u32>,
    ends: Vec<End<'a>>,
}

impl<'a> Walk<'a> {
    /// `exits` has each cell of the cut, with the symmetry that takes what it leaves to its block.
    pub fn new(
        slices: &'a Slices,
        ranking: &'a Ranking,
        cut: u32,
        exits: impl Iterator<Item = (usize, usize)>,
    ) -> Self {
        let mut keys = Vec::new();
        let mut steps = Vec::new();
        let mut track = |cell: usize, symmetry: usize, slice: u32| {
            keys.iter().position(|&key| key == (cell, symmetry)).unwrap_or_else(|| {
                keys.push((cell, symmetry));
                steps.push(Step { slice, sum: 0, fork: ranking.fork(0, slice) });
                keys.len() - 1
            })
        };
        let is_down = ranking.direction == Direction::Down;
        track(slices.no_cell(), 0, cut);
        let crossing = |(cell, symmetry): (usize, usize)| {
            let target = slices.symmetries()[symmetry][slices.after(cut)[cell] as usize];
            let with = if is_down { track(slices.no_cell(), symmetry, target) } else { PLAIN };
            (track(cell, symmetry, target), with)
        };
        let crossings: Vec<_> = exits.map(crossing).collect();
        let is_inside =
            |cell| !ranking.layers.is_empty() && bits::has(slices.cells(cut), cell) != is_down;
        let without = (0..slices.no_cell())
            .map(|cell| if is_inside(cell) { track(cell, 0, cut) } else { PLAIN });
        let without = without.collect();
        let depths = ranking.layers.len();
        steps.resize(keys.len() * (depths + 1), Step::default());
        let track = |&(cell, symmetry): &(usize, usize)| Track {
            cell,
            symmetry: &slices.symmetries()[symmetry],
        };
        Self {
            tracks: keys.iter().map(track).collect(),
            levels: vec![Level::default(); depths + 1],
            switches: Vec::new(),
            run: Vec::new(),
            ends: Vec::new(),
            crossing_switches: vec![0; if is_down { crossings.len() * depths } else { 0 }],
            slices,
            ranking,
            without,
            crossings,
            steps,
        }
    }

    #[inline(always)]
    pub fn add_moves(&mut self, halves: Range<usize>, moves: &mut Moves) {
        let (mut half, mut level) = (halves.start, 0);
        while half < halves.end {
            if half > halves.start {
                level = self.turn(level);
            }
            level = self.descend(level, half as u32);
            if level + 1 == self.ranking.layers.len() {
                half += self.add_run(level, half..halves.end, moves);
            } else {
                self.add_short_half(level, moves);
                half += 1;
            }
        }
    }

    /// Takes the next choice at the deepest level before this that has one. Gives the level after.
    fn turn(&mut self, level: usize) -> usize {
        let has_next = |&depth: &usize| {
            self.levels[depth].choice + 1 < self.ranking.choices(self.plain(depth).fork).len()
        };
        let turn = (0..level).rfind(has_next).expect("the half exists");
        self.step(turn, self.levels[turn].choice + 1);
        turn + 1
    }

    /// Goes on towards a half, as far as its last layer. Gives the level reached.
    fn descend(&mut self, mut level: usize, half: u32) -> usize {
        let ranking = self.ranking;
        // Above an empty layer all are empty, and add nothing to any sum.
        while level + 1 < ranking.layers.len()
            && (ranking.direction == Direction::Down || self.plain(level).slice != 0)
        {
            let Step { sum, fork, .. } = self.plain(level);
            let is_before = |&slice: &u32| ranking.term(fork, slice) <= half - sum;
            let choices = ranking.choices(fork);
            self.step(level, if half == sum { 0 } else { choices.partition_point(is_before) - 1 });
            level += 1;
        }
        level
    }

    fn plain(&self, level: usize) -> Step {
        self.steps[level * self.tracks.len() + PLAIN]
    }

    /// Takes a choice at `depth`, and fills in the level after it.
    fn step(&mut self, depth: usize, choice: usize) {
        let (slices, ranking) = (self.slices, self.ranking);
        let slice = ranking.choices(self.plain(depth).fork)[choice];
        let cut = self.steps[PLAIN].slice;
        let (near, far) = self.steps[depth * self.tracks.len()..].split_at_mut(self.tracks.len());
        let after = slices.after(slice);
        for ((track, near), far) in self.tracks.iter().zip(&*near).zip(&mut *far) {
            let slice = track.symmetry[after[track.cell] as usize];
            let sum = near.sum.wrapping_add(ranking.term(near.fork, slice));
            *far = Step { slice, sum, fork: ranking.fork(depth + 1, slice) };
        }
        let switch = |from: usize, to: usize| {
            let term = ranking.term(near[from].fork, far[to].slice);
            near[from].sum.wrapping_add(term).wrapping_sub(far[to].sum)
        };
        self.switches.truncate(self.levels[depth].switches);
        if ranking.direction == Direction::Up {
            slices.cells_outside(slice, 0).for_each(|cell| {
                self.switches.push((switch(PLAIN, self.without[cell]), self.without[cell]))
            });
        } else {
            slices
                .cells_outside(near[PLAIN].slice, cut)
                .for_each(|cell| self.switches.push((switch(self.without[cell], PLAIN), PLAIN)));
            let constants = self.crossing_switches.chunks_exact_mut(ranking.layers.len());
            for (constants, &(without, with)) in constants.zip(&self.crossings) {
                constants[depth] = switch(without, with);
            }
        }
        self.levels[depth].choice = choice;
        self.levels[depth + 1].switches = self.switches.len();
    }

    #[inline(always)]
    fn steps_at(&self, level: usize) -> &[Step] {
        &self.steps[level * self.tracks.len()..][..self.tracks.len()]
    }

    /// Appends the moves of a half with no layers, or with only empty ones past this level.
    fn add_short_half(&self, level: usize, moves: &mut Moves) {
        let last = self.steps_at(level);
        moves.inside.extend(
            self.switches.iter().map(|&(constant, track)| constant.wrapping_add(last[track].sum)),
        );
        for (across, &(without, _)) in moves.across.iter_mut().zip(&self.crossings) {
            across.push(last[without].sum);
        }
        moves.end_half();
    }
}
