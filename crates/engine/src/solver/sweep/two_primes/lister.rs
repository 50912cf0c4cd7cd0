//! Listing positions as the sweep settles them: by their rests, and then by the first row.

use std::ops::Range;

use super::settle::Settler;
use super::stage::{Part, Stage};
use super::{GRAIN, Sweep};
use crate::solver::sweep::driver::Channels;
use crate::solver::{Batch, DownSet, Lister, Vectors};

pub struct SweepLister {
    sweep: Sweep,
    settler: Settler,
    channels: Channels<Part>,
    /// The stage that is being settled. It is listed when that is done.
    stage: Option<Stage>,
    seconds: Range<u32>,
    starts: Vec<usize>,
    /// The lost length of each of the stage's rests, or 0.
    lengths: Vec<u32>,
    /// The rows of the next position. The first is 0 until its rest is begun.
    rows: Vec<u32>,
    /// The place of its rest in `lengths`.
    place: usize,
    /// How many rows the down-set has, which can be fewer than the sweep's.
    stacks: usize,
}

impl SweepLister {
    pub fn new(down_set: &DownSet, work: u64, vectors: Vectors) -> Self {
        let sweep = Sweep::new(down_set, work, GRAIN, vectors);
        Self {
            settler: Settler::new(&sweep),
            channels: Channels::new(),
            stage: None,
            seconds: 0..0,
            starts: Vec::new(),
            lengths: Vec::with_capacity(sweep.band as usize * sweep.suffixes.numbers.len()),
            rows: vec![0; sweep.full.len()],
            place: 0,
            stacks: down_set.heights().len(),
            sweep,
        }
    }

    fn start_stage(&mut self) -> bool {
        let Some(seconds) = self.sweep.stage_from(self.seconds.end) else { return false };
        self.starts = self.sweep.starts_in(seconds.clone());
        self.lengths.clear();
        self.lengths.resize(self.starts[seconds.len()], 0);
        self.stage = Some(Stage::new(&self.sweep, seconds.clone(), self.channels.issue()));
        (self.seconds, self.place) = (seconds, 0);
        true
    }

    /// Lists the lost positions of one run. There is at most one for each rest.
    fn list_lost(&mut self, batch: &mut Batch) {
        let (last, count) = (self.rows.len() - 1, self.run_length());
        for (length, &lost) in (0..).zip(&self.lengths[self.place..][..count]) {
            if lost > 0 {
                (self.rows[0], self.rows[last]) = (lost, length);
                batch.add(true, self.rows[..self.stacks].iter().copied());
            }
        }
        self.rows[last] = count as u32 - 1;
        self.place += count - 1;
        self.next_rest();
    }

    fn run_length(&self) -> usize {
        let last = self.rows.len() - 1;
        self.sweep.full[last].min(self.rows[last - 1]) as usize + 1
    }

    /// Goes on through the positions of one rest, until the batch is full.
    fn list_all(&mut self, batch: &mut Batch) {
        let lost = self.lengths[self.place];
        for first in self.rows[0].max(self.rows[1]).max(1)..=self.sweep.full[0] {
            self.rows[0] = first;
            if batch.is_full() {
                return;
            }
            batch.add(first == lost, self.rows[..self.stacks].iter().copied());
        }
        self.next_rest();
    }

    fn next_rest(&mut self) {
        let (rows, full) = (&mut self.rows, &self.sweep.full);
        // The second row is free to grow: the stages say where it ends.
        let row = (2..rows.len()).rfind(|&row| rows[row] < full[row].min(rows[row - 1]));
        let row = row.unwrap_or(1);
        rows[row] += 1;
        rows[row + 1..].fill(0);
        rows[0] = 0;
        self.place += 1;
    }
}

impl Lister for SweepLister {
    fn list_some(&mut self, batch: &mut Batch) -> bool {
        if let Some(stage) = &mut self.stage {
            let work = stage.step(&self.sweep, &mut self.settler, |found| {
                let start = self.starts[(found.second() - self.seconds.start) as usize];
                found.each().for_each(|(suffix, first)| self.lengths[start + suffix] = first);
            });
            match work {
                Some(work) => batch.work += work,
                None => self.stage = None,
            }
        } else if self.place == self.lengths.len() {
            return self.start_stage();
        } else if batch.only_lost {
            self.list_lost(batch);
        } else {
            self.list_all(batch);
        }
        true
    }
}
