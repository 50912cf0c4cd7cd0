//! One stage of the [driver](crate::solver::sweep::driver): one length of the first row, a run at a time.

use std::ops::Range;

use super::ValueSweep;
use super::sets::{Run, Sets};
use crate::Values;
use crate::solver::sweep::driver::Channel;
use crate::solver::sweep::order::Order;
use crate::solver::sweep::two_primes::MOST_ROWS;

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
        let (caps, order) = (sweep.suffixes.caps(), Order::new(sweep.suffixes.caps()));
        let values = Vec::with_capacity(caps[caps.len() - 1] as usize + 1);
        Self { sets: Sets::new(order.sets(), sweep.chunks), order, first: 0, shortest: 0, values }
    }

    /// The rows of the position that has `values[at]`, and then empty ones.
    #[inline(always)]
    pub fn rows(&self, at: usize) -> [u32; MOST_ROWS] {
        let (above, mut rows) = (self.order.above(), [0; MOST_ROWS]);
        (rows[0], rows[above.len() + 1]) = (self.first, self.shortest + at as u32);
        rows[1..].iter_mut().zip(above).for_each(|(row, &length)| *row = length);
        rows
    }
}

pub struct Stage {
    first: u32,
    channel: Channel<Sets>,
    /// The next suffix, and how many there are.
    suffix: usize,
    suffixes: usize,
    /// How many parts have been opened.
    parts: usize,
    /// The open part's suffixes, and the first row's sets for them.
    open: Option<(Range<usize>, Sets)>,
    /// The sets of a part that is new in this stage.
    heir: Option<Sets>,
}

impl Stage {
    pub fn new(sweep: &ValueSweep, first: u32, channel: Channel<Sets>) -> Self {
        let suffixes = sweep.suffixes.under(first);
        Self { first, channel, suffix: 0, suffixes, parts: 0, open: None, heir: None }
    }

    /// Values the next run, or as much of it as is in one part. Returns false if there is none.
    #[inline(always)]
    pub fn value_next(&mut self, sweep: &ValueSweep, valuer: &mut Valuer) -> bool {
        if self.suffix == self.suffixes {
            return false;
        }
        if self.open.is_none() {
            self.open = Some(self.open_part(sweep));
        }
        let (part, upper) = self.open.as_mut().expect("it has just been opened");
        let Valuer { order, sets: lower, values, .. } = valuer;
        let last = order.above().len();
        if self.suffix == 0 {
            order.restart(self.first, |start| lower.start(start));
        } else {
            order.advance(last, |start| lower.start(start));
        }
        let mut between = [0; MOST_ROWS];
        order.find_sets(&mut between[..last]);
        // Over one row, a run goes through several parts.
        let shortest = if last == 0 { self.suffix } else { 0 };
        let run = Run {
            count: (order.room(last) as usize + 1 - shortest).min(part.end - self.suffix),
            first: self.suffix - part.start,
            between: &between[..last],
            own: order.sets() - 1,
        };
        values.clear();
        sweep.vectors.run(
            #[inline(always)]
            || run.value(upper, lower, values),
        );
        (valuer.first, valuer.shortest) = (self.first, shortest as u32);
        self.suffix += run.count;
        if let Some((_, sets)) =
            self.open.take_if(|(part, _)| self.suffix == part.end.min(self.suffixes))
        {
            self.channel.hand_on(sets);
        }
        true
    }

    fn open_part(&mut self, sweep: &ValueSweep) -> (Range<usize>, Sets) {
        let (part, suffixes) = (self.parts, &sweep.suffixes);
        self.parts += 1;
        let sets = self.heir.take().or_else(|| self.channel.receive());
        let mut sets = sets.unwrap_or_else(|| empty_part(sweep, part));
        if let Some(heir) = suffixes.heir(part, self.first) {
            self.heir = (heir > part).then(|| empty_part(sweep, heir));
            sets.inherit(suffixes, (part, self.first), self.heir.as_mut());
        }
        (suffixes.range(part), sets)
    }
}

fn empty_part(sweep: &ValueSweep, part: usize) -> Sets {
    Sets::new(sweep.suffixes.range(part).len(), sweep.chunks)
}
