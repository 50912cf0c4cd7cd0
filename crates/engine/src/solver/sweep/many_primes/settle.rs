//! Finding the lost height of the first stack, for all the suffixes of a node at once.
//!
//! Each suffix comes with the set of heights that moves in earlier stacks rule out, and leaves with
//! the set of its one lost height, or of none.
//!
//! The moves in a stack are its shortest move, and then the moves in the same stack of what that
//! leaves. So as a stack grows it keeps a *running* set for each suffix after it, which is
//! [widened](Suffixes::widen) when the suffixes get more room.
//!
//! A move in the first stack to a height `m` that cuts other stacks too leaves the same position
//! whatever the first's height was. If that is lost, every height is ruled out. Such a move is
//! found by the earliest stack that it cuts: when that stack was `m` high, and so the tallest yet,
//! its suffix came back marked [`LEVEL`].

use std::cmp::Ordering;

use super::suffixes::{Branch, Node, Suffixes};
use crate::Unknown;
use crate::solution::Counts;
use crate::solver::Meter;

/// A set of heights of the first stack.
pub type HeightSet<const WORDS: usize> = [u32; WORDS];

/// The bit of height 0, which is never lost. It marks a suffix that gives a lost position when it
/// and the first stack are cut level with the tallest stack before it.
const LEVEL: u32 = 1;
/// The rests between two looks at the budget.
const WATCH_AFTER: u64 = 1 << 15;

/// The one height in a settled set, or 0.
#[inline(always)]
pub fn lost_height<const WORDS: usize>(set: &HeightSet<WORDS>) -> u16 {
    const { assert!(32 * WORDS <= 1 << u16::BITS) };
    let mut words = *set;
    words[0] &= !LEVEL;
    // Whether there is one, and where, is as good as random, so nothing branches on it.
    let word: u32 = (0..).zip(words).map(|(at, word)| if word == 0 { 0 } else { at }).sum();
    (32 * word + words.into_iter().fold(0, |all, word| all | word).trailing_zeros() % 32) as u16
}

/// One thread's progress.
pub struct Settler<'a> {
    pub suffixes: &'a Suffixes,
    /// The full height of the first stack.
    pub cap: u32,
    pub meter: &'a Meter<'a>,
    pub work_per_rest: f64,
    pub unspent: u64,
    pub counts: Counts,
}

/// A stack that is growing, with its running sets.
pub struct Stack<'a, const WORDS: usize> {
    pub running: &'a mut [HeightSet<WORDS>],
    /// The suffixes that they are now for.
    pub node: Node,
    /// The height of the tallest stack before it, the first aside.
    pub tallest: u32,
}

impl Settler<'_> {
    /// Settles the suffixes that follow `stack` at its next height.
    #[inline(always)]
    pub fn grow<const WORDS: usize>(
        &mut self,
        stack: &mut Stack<WORDS>,
        (height, node): (u32, Node),
        sets: &mut [HeightSet<WORDS>],
        scratch: &mut [HeightSet<WORDS>],
    ) -> Result<(), Unknown> {
        let running = &mut stack.running[..sets.len()];
        if height == 0 {
            running.fill([0; WORDS]);
        } else {
            self.suffixes.widen(running, stack.node, node);
            let pairs = sets.as_flattened_mut().iter_mut().zip(running.as_flattened());
            pairs.for_each(|(set, running)| *set |= running);
        }
        stack.node = node;
        self.settle(node, stack.tallest.max(height), sets, scratch)?;
        record_all(running, sets, height.cmp(&stack.tallest));
        Ok(())
    }

    /// `scratch` has room for the running sets of the node's stacks.
    fn settle<const WORDS: usize>(
        &mut self,
        node: Node,
        tallest: u32,
        sets: &mut [HeightSet<WORDS>],
        scratch: &mut [HeightSet<WORDS>],
    ) -> Result<(), Unknown> {
        if self.unspent > WATCH_AFTER {
            self.meter.spend(std::mem::take(&mut self.unspent) as f64 * self.work_per_rest)?;
        }
        if node.is_last() {
            self.settle_last(tallest, sets);
            return Ok(());
        }
        let (branches, widest) = (self.suffixes.branches(node), self.suffixes.widest(node));
        let (running, scratch) = scratch.split_at_mut(widest.count as usize);
        if widest.is_last() && node.cap.max(widest.cap) <= tallest {
            self.settle_last_two(branches, tallest, sets, running);
            return Ok(());
        }
        let mut stack = Stack { running, node, tallest };
        for (height, branch) in (0..).zip(branches) {
            self.grow(&mut stack, (height, branch.node), &mut sets[branch.range()], scratch)?;
        }
        Ok(())
    }

    fn settle_last<const WORDS: usize>(&mut self, tallest: u32, sets: &mut [HeightSet<WORDS>]) {
        let mut running = [0; WORDS];
        self.unspent += sets.len() as u64;
        for (height, set) in (0..).zip(sets) {
            let open = Open::new(tallest.max(height), self.cap);
            self.counts.positions += open.count;
            self.counts.losing += u64::from(open.settle(set, &running, &running));
            record(&mut running, set, height.cmp(&tallest));
        }
    }

    /// The same as two rounds of [`grow`](Self::grow), for stacks that are never the tallest.
    /// Most of the time goes here.
    #[inline(never)]
    fn settle_last_two<const WORDS: usize>(
        &mut self,
        branches: &[Branch],
        tallest: u32,
        sets: &mut [HeightSet<WORDS>],
        running: &mut [HeightSet<WORDS>],
    ) {
        let open = Open::new(tallest, self.cap);
        let (mut losing, mut filled) = (0, 1);
        running[0] = [0; WORDS];
        for branch in branches {
            let run = &mut sets[branch.range()];
            // The last stack's cap rises with the height of the one before it, if at all.
            while filled < run.len() {
                running[filled] = running[filled - 1];
                filled += 1;
            }
            let mut own = [0; WORDS];
            for (set, running) in run.iter_mut().zip(&mut *running) {
                losing += u64::from(open.settle(set, running, &own));
                (*running, own) = (or(running, set), or(&own, set));
            }
        }
        self.counts.losing += losing;
        self.counts.positions += open.count * sets.len() as u64;
        self.unspent += sets.len() as u64;
    }
}

/// The heights that the first stack can have beside a rest.
struct Open {
    count: u64,
    /// The lowest word that has any, and the heights in it that are too low.
    first_word: usize,
    too_low: u32,
    /// The height of the tallest other stack, as a bit of that word.
    level: u32,
    cap: u32,
}

impl Open {
    #[inline(always)]
    fn new(tallest: u32, cap: u32) -> Self {
        let lowest = tallest.max(1);
        Self {
            count: u64::from(cap + 1 - lowest),
            first_word: lowest as usize / 32,
            too_low: (1 << (lowest % 32)) - 1,
            level: 1 << (tallest % 32),
            cap,
        }
    }

    /// Replaces `set` with the least height that is in none of the three. Returns whether there
    /// is one.
    #[inline(always)]
    fn settle<const WORDS: usize>(
        &self,
        set: &mut HeightSet<WORDS>,
        second: &HeightSet<WORDS>,
        third: &HeightSet<WORDS>,
    ) -> bool {
        // `% WORDS` changes nothing, but spares the checks of bounds.
        let first_word = self.first_word % WORDS;
        let last_word = self.cap as usize / 32 % WORDS;
        let mut word = first_word;
        let mut taken = self.too_low | set[word] | second[word] | third[word];
        while taken == u32::MAX && word < last_word {
            word += 1;
            taken = set[word] | second[word] | third[word];
        }
        let within = if word == last_word { u32::MAX >> (31 - self.cap % 32) } else { u32::MAX };
        let lost = !taken & taken.wrapping_add(1) & within;
        let is_level = word == first_word && lost == self.level;
        *set = std::array::from_fn(|at| if at == word { lost } else { 0 });
        set[0] |= u32::from(is_level);
        lost != 0
    }
}

/// Adds settled sets to a stack's running ones. `height` is how it compares with the tallest
/// stack before it.
#[inline(always)]
pub fn record_all<const WORDS: usize>(
    running: &mut [HeightSet<WORDS>],
    settled: &mut [HeightSet<WORDS>],
    height: Ordering,
) {
    let pairs = running.iter_mut().zip(settled);
    // A loop for each case can be made of vector instructions.
    match height {
        Ordering::Less => pairs.for_each(|(running, set)| record(running, set, Ordering::Less)),
        Ordering::Equal => pairs.for_each(|(running, set)| record(running, set, Ordering::Equal)),
        Ordering::Greater => pairs.for_each(|(run, set)| record(run, set, Ordering::Greater)),
    }
}

/// Cutting a taller stack level with those before it leaves what was settled when it was level.
/// So the running set keeps the mark from then, and hands it back in place of the later ones.
#[inline(always)]
fn record<const WORDS: usize>(
    running: &mut HeightSet<WORDS>,
    set: &mut HeightSet<WORDS>,
    height: Ordering,
) {
    let is_dead = height.is_ge() && set[0] & LEVEL != 0;
    let mark = if height.is_eq() { set[0] } else { running[0] } & LEVEL;
    *running = or(&or(running, set), &[if is_dead { u32::MAX } else { 0 }; WORDS]);
    running[0] = running[0] & !LEVEL | mark;
    if height.is_gt() {
        set[0] = set[0] & !LEVEL | mark;
    }
}

#[inline(always)]
fn or<const WORDS: usize>(a: &HeightSet<WORDS>, b: &HeightSet<WORDS>) -> HeightSet<WORDS> {
    std::array::from_fn(|word| a[word] | b[word])
}
