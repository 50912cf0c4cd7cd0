//! Settling the rests of one second row in one window, a plane at a time.

use std::ops::Range;

use super::Sweep;
use super::floors::Floors;
use super::plane::{Lost, Pass, Tally};
use super::window::{DEAD, GROUP, LengthSet, WIDTH, Windows};
use crate::solver::sweep::order::Order;
use crate::solver::{Staircases, Vectors};

/// The most rows that lie between the second row and a plane.
const MOST_BETWEEN: usize = super::MOST_ROWS - 4;

/// What one thread keeps to itself: the running sets of the rows below the second.
pub struct Settler {
    order: Order,
    /// The sets of the rows between the second and a plane, numbered by `order`.
    between: Vec<LengthSet>,
    /// Those of a plane's first row.
    running: Vec<LengthSet>,
    /// The union of the sets of every row above a plane.
    above: Vec<LengthSet>,
    open: Vec<u32>,
    floors: Floors,
    lost: Vec<Lost>,
    /// The words of `open` that this window has passed.
    groups: usize,
    /// Whether any of their rests is still open.
    any_open: bool,
}

/// The next rests to settle.
#[derive(Clone, Copy)]
pub struct Cursor {
    pub window: u32,
    pub second: u32,
    pub part: usize,
    pub suffix: usize,
}

/// The lost positions of one plane, in one window.
pub struct Found<'a> {
    lost: &'a [Lost],
    at: Cursor,
    windows: Windows,
}

impl Found<'_> {
    pub fn second(&self) -> u32 {
        self.at.second
    }

    /// The suffix and the first row of each, by ascending suffix.
    #[inline(always)]
    pub fn each(&self) -> impl ExactSizeIterator<Item = (usize, u32)> + DoubleEndedIterator {
        let (Cursor { window, suffix, .. }, windows) = (self.at, self.windows);
        (self.lost.iter())
            .map(move |lost| (suffix + lost.place as usize, windows.length(window, lost.length)))
    }
}

/// How many items the lists of a [`Settler`] have.
pub struct Sizes {
    pub between: f64,
    pub running: f64,
    pub above: f64,
    pub open: f64,
    pub floors: f64,
    pub lost: f64,
}

impl Sizes {
    /// For suffixes within `caps`, and stages of `band` second rows.
    pub fn of(caps: &[u32], band: u32) -> Self {
        let (count, rows) = (Staircases::count, caps.len());
        let (suffixes, runs) = (count(caps), count(&caps[..rows - 1]));
        let plane = count(&caps[rows.saturating_sub(2)..]);
        let runs_of_plane = if rows == 1 { 1 } else { caps[rows - 2] + 1 };
        let floors = if rows == 1 { Floors::words_for(suffixes as usize) as f64 } else { 0.0 };
        Self {
            between: if rows > 2 { Order::sets_for(caps) } else { 0.0 },
            running: if rows > 1 { f64::from(caps[rows - 1] + 1) } else { 0.0 },
            above: if rows > 2 { plane } else { 0.0 },
            open: f64::from(band) * floors.max(runs + (suffixes / GROUP as f64).floor()),
            floors,
            // Each length of a window is lost at most once in a run.
            lost: plane.min(f64::from(runs_of_plane) * f64::from(WIDTH)),
        }
    }

    pub fn bytes(&self) -> f64 {
        (self.between + self.running + self.above + self.open + 2.0 * self.floors)
            * size_of::<LengthSet>() as f64
            + self.lost * size_of::<Lost>() as f64
    }
}

impl Settler {
    pub fn new(sweep: &Sweep) -> Self {
        let caps = sweep.suffixes.caps();
        let sizes = Sizes::of(caps, sweep.band);
        Self {
            order: Order::new(caps),
            between: vec![0; sizes.between as usize],
            running: vec![0; sizes.running as usize + GROUP],
            above: vec![0; sizes.above as usize + GROUP],
            open: vec![0; sizes.open as usize],
            floors: Floors::new(sizes.floors as usize),
            lost: vec![Lost::default(); sizes.lost as usize + 1],
            groups: 0,
            any_open: false,
        }
    }

    /// Goes back to a stage's first rest, for another window. Returns whether any rest is open.
    pub fn rewind(&mut self) -> bool {
        self.groups = 0;
        std::mem::take(&mut self.any_open)
    }

    /// Settles the plane at the cursor, or as much of it as is in the part, and returns how many
    /// rests that was. `sets` has the second row's sets from the cursor on. `on_lost` is given the
    /// plane's lost positions.
    #[inline(always)]
    pub fn settle(
        &mut self,
        sweep: &Sweep,
        at: Cursor,
        sets: &mut [LengthSet],
        on_lost: &mut impl FnMut(Found),
    ) -> usize {
        let tally = sweep.vectors.run_with(
            #[inline(always)]
            |vectors| self.find_lost(sweep, at, sets, vectors),
        );
        self.groups += tally.groups;
        self.any_open |= tally.open != 0;
        let (lost, level) = (&self.lost[..tally.lost], sweep.windows.only(at.window, at.second));
        for lost in lost {
            sets[lost.place as usize] |= lost.length | if lost.length == level { DEAD } else { 0 };
        }
        on_lost(Found { lost, at, windows: sweep.windows });
        tally.rests
    }

    #[inline(always)]
    fn find_lost(
        &mut self,
        sweep: &Sweep,
        at: Cursor,
        sets: &mut [LengthSet],
        vectors: Vectors,
    ) -> Tally {
        let caps = sweep.suffixes.caps();
        let rows_between = caps.len().saturating_sub(2);
        let mut firsts = [0; MOST_BETWEEN];
        let firsts = &mut firsts[..rows_between];
        let lengths = if rows_between == 0 {
            sweep.suffixes.tops(at.part, at.second)
        } else {
            self.open_plane(sweep, at, sets, firsts)
        };
        let mut pass = Pass {
            open: &mut self.open[self.groups..],
            is_first: at.window == sweep.windows.first_over(at.second),
            too_short: sweep.windows.too_short(at.window, at.second),
            lost: &mut self.lost,
            tally: Tally::default(),
            vectors,
        };
        if caps.len() == 1 {
            if self.groups == 0 {
                self.floors.find(sets, lengths.len(), pass.is_first, vectors);
            }
            pass.settle_lone_run(sets, &self.floors, lengths.len());
        } else {
            let above = if rows_between == 0 { &*sets } else { &self.above };
            pass.settle_plane(above, &mut self.running, lengths, caps[caps.len() - 1]);
        }
        let tally = pass.tally;
        for &first in &*firsts {
            for lost in &self.lost[..tally.lost] {
                self.between[first + lost.place as usize] |= lost.length;
            }
        }
        tally
    }

    /// Steps the rows between to the next plane, finds the `firsts` of their sets, and unites
    /// those with the second row's. Returns the lengths of the plane's first row.
    #[inline(always)]
    fn open_plane(
        &mut self,
        sweep: &Sweep,
        at: Cursor,
        sets: &[LengthSet],
        firsts: &mut [usize],
    ) -> Range<u32> {
        if at.suffix == 0 {
            self.order.restart(at.second, |start| start.apply(&mut self.between));
        } else {
            self.order.advance(firsts.len(), |start| start.apply(&mut self.between));
        }
        self.order.find_sets(firsts);
        let longest = self.order.room(firsts.len());
        let above = &mut self.above[..sweep.suffixes.numbers.endings(firsts.len(), longest)];
        above.copy_from_slice(&sets[..above.len()]);
        for &first in &*firsts {
            above.iter_mut().zip(&self.between[first..]).for_each(|(all, set)| *all |= set);
        }
        0..longest + 1
    }
}
