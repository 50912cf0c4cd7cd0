//! One leg of the [relay](crate::solver::relay): one length of the first row, a run at a time.

use std::ops::Range;

use super::ValueSweep;
use super::sets::{Run, Sets};
use crate::Values;
use crate::solver::relay::Baton;
use crate::solver::sweep::MOST_ROWS;
use crate::solver::sweep::order::Order;

/// What one thread keeps to itself: the running sets of the rows below the first.
pub struct Valuer {
    order: Order,
    sets: Sets,
    /// The last run: the first row, the shortest last row, and the values from there on.
    first: u32,
    shortest: u32,
    pub values: Vec<Values>,
}

impl Valuer {
    pub fn new(sweep: &ValueSweep) -> Self {
        let (caps, order) = (sweep.tails.caps(), Order::new(sweep.tails.caps()));
        let values = Vec::with_capacity(caps[caps.len() - 1] as usize + 1);
        Self { sets: Sets::new(order.sets(), sweep.chunks), order, first: 0, shortest: 0, values }
    }

    /// The rows of the position that has `values[at]`.
    pub fn rows(&self, at: usize) -> impl Iterator<Item = u32> {
        let above = std::iter::once(self.first).chain(self.order.above().iter().copied());
        above.chain([self.shortest + at as u32])
    }
}

pub struct Leg {
    first: u32,
    baton: Baton<Sets>,
    /// The next tail, and how many there are.
    tail: usize,
    tails: usize,
    /// How many parts have been opened.
    parts: usize,
    /// The open part's tails, and the first row's sets for them.
    open: Option<(Range<usize>, Sets)>,
    /// The sets of a part that is new in this leg.
    heir: Option<Sets>,
}

impl Leg {
    pub fn new(sweep: &ValueSweep, first: u32, baton: Baton<Sets>) -> Self {
        let tails = sweep.tails.under(first);
        Self { first, baton, tail: 0, tails, parts: 0, open: None, heir: None }
    }

    /// Values the next run, or as much of it as is in one part. Returns false if there is none.
    #[inline(always)]
    pub fn value_next(&mut self, sweep: &ValueSweep, valuer: &mut Valuer) -> bool {
        if self.tail == self.tails {
            return false;
        }
        if self.open.is_none() {
            self.open = Some(self.open_part(sweep));
        }
        let (part, upper) = self.open.as_mut().expect("it has just been opened");
        let Valuer { order, sets: lower, values, .. } = valuer;
        let last = order.above().len();
        if self.tail == 0 {
            order.restart(self.first, |start| lower.start(start));
        } else {
            order.advance(last, |start| lower.start(start));
        }
        let mut between = [0; MOST_ROWS];
        order.find_sets(&mut between[..last]);
        // Over one row, a run goes through several parts.
        let shortest = if last == 0 { self.tail } else { 0 };
        let run = Run {
            count: (order.room(last) as usize + 1 - shortest).min(part.end - self.tail),
            first: self.tail - part.start,
            between: &between[..last],
            own: order.sets() - 1,
        };
        values.clear();
        sweep.vectors.run(
            #[inline(always)]
            || run.value(upper, lower, values),
        );
        (valuer.first, valuer.shortest) = (self.first, shortest as u32);
        self.tail += run.count;
        if let Some((_, sets)) =
            self.open.take_if(|(part, _)| self.tail == part.end.min(self.tails))
        {
            self.baton.hand_on(sets);
        }
        true
    }

    fn open_part(&mut self, sweep: &ValueSweep) -> (Range<usize>, Sets) {
        let (part, tails) = (self.parts, &sweep.tails);
        self.parts += 1;
        let sets = self.heir.take().or_else(|| self.baton.receive());
        let mut sets = sets.unwrap_or_else(|| empty_part(sweep, part));
        if let Some(heir) = tails.heir(part, self.first) {
            self.heir = (heir > part).then(|| empty_part(sweep, heir));
            sets.inherit(tails, (part, self.first), self.heir.as_mut());
        }
        (tails.range(part), sets)
    }
}

fn empty_part(sweep: &ValueSweep, part: usize) -> Sets {
    Sets::new(sweep.tails.range(part).len(), sweep.chunks)
}
