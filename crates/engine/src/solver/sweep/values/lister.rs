//! Listing positions as the sweep values them, in dictionary order.

use super::ValueSweep;
use super::sets::Sets;
use super::stage::{Stage, Valuer};
use crate::solver::sweep::driver::Channels;
use crate::solver::{Batch, DownSet, Lister, Vectors};

pub struct ValueLister {
    sweep: ValueSweep,
    valuer: Valuer,
    channels: Channels<Sets>,
    first: u32,
    stage: Stage,
    /// How much of the valuer's run has been listed.
    listed: usize,
    /// How many rows the down-set has, which can be fewer than the sweep's.
    stacks: usize,
}

impl ValueLister {
    pub fn new(down_set: &DownSet, vectors: Vectors) -> Self {
        let (sweep, mut channels) = (ValueSweep::new(down_set, vectors), Channels::new());
        Self {
            valuer: Valuer::new(&sweep),
            first: 1,
            stage: Stage::new(&sweep, 1, channels.issue()),
            listed: 0,
            stacks: down_set.heights().len(),
            sweep,
            channels,
        }
    }
}

impl Lister for ValueLister {
    fn list_some(&mut self, batch: &mut Batch) -> bool {
        if self.listed == self.valuer.values.len() {
            if !self.stage.value_next(&self.sweep, &mut self.valuer) {
                if self.first == self.sweep.full[0] {
                    return false;
                }
                self.first += 1;
                self.stage = Stage::new(&self.sweep, self.first, self.channels.issue());
                return true;
            }
            self.listed = 0;
            batch.work += self.valuer.values.len() as f64 * self.sweep.work_per_position;
        }
        // Only the last row differs within a run.
        let (mut rows, last) = (self.valuer.rows(self.listed), self.sweep.full.len() - 1);
        while self.listed < self.valuer.values.len() && !batch.is_full() {
            batch.add_valued(self.valuer.values[self.listed], rows[..self.stacks].iter().copied());
            self.listed += 1;
            rows[last] += 1;
        }
        true
    }
}
