//! Listing positions as the sweep settles them: by their rests, and then by the first row.

use std::ops::Range;

use super::leg::{Leg, Part};
use super::settle::Settler;
use super::{GRAIN, Sweep};
use crate::solver::batch::{Batch, Lister};
use crate::solver::outline::Outline;
use crate::solver::relay::Batons;
use crate::solver::vector::Vectors;

pub struct SweepLister {
    sweep: Sweep,
    settler: Settler,
    batons: Batons<Part>,
    /// The leg that is being settled. It is listed when that is done.
    leg: Option<Leg>,
    seconds: Range<u32>,
    starts: Vec<usize>,
    /// The lost length of each of the leg's rests, or 0.
    lengths: Vec<u32>,
    /// The rows of the next position. The first is 0 until its rest is begun.
    rows: Vec<u32>,
    /// The place of its rest in `lengths`.
    place: usize,
    /// How many rows the outline has, which can be fewer than the sweep's.
    stacks: usize,
}

impl SweepLister {
    pub fn new(outline: &Outline, work: u64, vectors: Vectors) -> Self {
        let sweep = Sweep::new(outline, work, GRAIN, vectors);
        Self {
            settler: Settler::new(&sweep),
            batons: Batons::new(),
            leg: None,
            seconds: 0..0,
            starts: Vec::new(),
            lengths: Vec::with_capacity(sweep.band as usize * sweep.tails.numbers.len()),
            rows: vec![0; sweep.full.len()],
            place: 0,
            stacks: outline.heights().len(),
            sweep,
        }
    }

    fn start_leg(&mut self) -> bool {
        let Some(seconds) = self.sweep.leg_from(self.seconds.end) else { return false };
        self.starts = self.sweep.starts_in(seconds.clone());
        self.lengths.clear();
        self.lengths.resize(self.starts[seconds.len()], 0);
        self.leg = Some(Leg::new(&self.sweep, seconds.clone(), self.batons.issue()));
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
        // The second row is free to grow: the legs say where it ends.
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
        if let Some(leg) = &mut self.leg {
            let work = leg.step(&self.sweep, &mut self.settler, |second, tail, first| {
                self.lengths[self.starts[(second - self.seconds.start) as usize] + tail] = first;
            });
            match work {
                Some(work) => batch.work += work,
                None => self.leg = None,
            }
        } else if self.place == self.lengths.len() {
            return self.start_leg();
        } else if batch.only_lost {
            self.list_lost(batch);
        } else {
            self.list_all(batch);
        }
        true
    }
}
