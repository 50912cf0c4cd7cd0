//! Listing positions as the sweep values them, in dictionary order.

use super::ValueSweep;
use super::leg::{Leg, Valuer};
use super::sets::Sets;
use crate::solver::batch::{Batch, Lister};
use crate::solver::outline::Outline;
use crate::solver::relay::Batons;
use crate::solver::sweep::MOST_ROWS;
use crate::solver::vector::Vectors;

pub struct ValueLister {
    sweep: ValueSweep,
    valuer: Valuer,
    batons: Batons<Sets>,
    first: u32,
    leg: Leg,
    /// How much of the valuer's run has been listed.
    listed: usize,
    /// How many rows the outline has, which can be fewer than the sweep's.
    stacks: usize,
}

impl ValueLister {
    pub fn new(outline: &Outline, vectors: Vectors) -> Self {
        let (sweep, mut batons) = (ValueSweep::new(outline, vectors), Batons::new());
        Self {
            valuer: Valuer::new(&sweep),
            first: 1,
            leg: Leg::new(&sweep, 1, batons.issue()),
            listed: 0,
            stacks: outline.heights().len(),
            sweep,
            batons,
        }
    }
}

impl Lister for ValueLister {
    fn list_some(&mut self, batch: &mut Batch) -> bool {
        if self.listed == self.valuer.values.len() {
            if !self.leg.value_next(&self.sweep, &mut self.valuer) {
                if self.first == self.sweep.full[0] {
                    return false;
                }
                self.first += 1;
                self.leg = Leg::new(&self.sweep, self.first, self.batons.issue());
                return true;
            }
            self.listed = 0;
            batch.work += self.valuer.values.len() as f64 * self.sweep.work_per_position;
        }
        // Only the last row differs within a run.
        let (mut rows, last) = ([0; MOST_ROWS], self.sweep.full.len() - 1);
        rows.iter_mut().zip(self.valuer.rows(self.listed)).for_each(|(row, length)| *row = length);
        while self.listed < self.valuer.values.len() && !batch.is_full() {
            batch.add_valued(self.valuer.values[self.listed], rows[..self.stacks].iter().copied());
            self.listed += 1;
            rows[last] += 1;
        }
        true
    }
}
