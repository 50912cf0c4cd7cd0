//! The sweep over the second stack's height `y`, for all rests together.
//!
//! With a given `y` and rest, at most one height `x` of the first stack is lost: the least that no
//! move rules out. Its *offset* is `x - y`.
//!
//! - A move in the rest rules out the offset of the rest that it leaves, at the same `y`.
//! - A move in the second stack rules out each `x` that was lost at a lower `y`. Those that are
//!   still `y` or more are the rest's *pending* set, which is kept as offsets.
//! - If `x = y` is lost, a move in the first stack reaches it from every higher `y`. The rest is then
//!   *dead*: it is in no more lost positions.
//!
//! Once `y` is past every stack of the rest, the pending sets and the living rests decide all that
//! follows, and `y` itself plays no part. So if they ever repeat, they repeat for ever.

use super::rests::{Rest, Rests};
use crate::solver::Allowance;
use crate::{Unknown, bits};

/// The offset of a rest that has no lost height.
const NONE: u32 = u32::MAX;
/// The work for each living rest at one `y`, for each word of its set, and for each of its moves.
const REST: u64 = 4;
const WORD: u64 = 2;
const MOVE: u64 = 1;
/// Moves to dead rests are dropped when this fraction of the living has died.
const PRUNE_AFTER: usize = 16;

#[derive(Clone, Copy, Default)]
struct Flags {
    is_dead: bool,
    /// While a rest has stacks taller than `y`, a move in the first stack cuts those too. These say
    /// whether such a move wins at some height from `y` on, and at `y` itself.
    is_blocked: bool,
    is_level: bool,
}

pub struct State {
    pub rests: Rests,
    /// The next `y` to sweep.
    pub y: u32,
    /// The rests that fit under `y` and are not dead, ascending.
    alive: Vec<u32>,
    flags: Vec<Flags>,
    offsets: Vec<u32>,
    /// Each rest's pending set has this many words.
    words: usize,
    pending: Vec<u64>,
    deaths: usize,
    /// An earlier `y` with its count of living rests, and their pending sets.
    marked: (u32, usize),
    marked_pending: Vec<u64>,
}

/// The most work for one `y`, where the sets have this many words.
pub fn work_of_step(rests: u64, moves: u64, words: u64) -> u64 {
    rests * (REST + WORD * words) + moves * MOVE
}

impl State {
    pub fn new(rests: Rests, allowance: &mut Allowance) -> Result<Self, Unknown> {
        let count = rests.all.len();
        allowance.occupy(Self::bytes(count as u64, 1))?;
        Ok(Self {
            rests,
            y: 0,
            alive: Vec::new(),
            flags: vec![Flags::default(); count],
            offsets: vec![NONE; count],
            words: 1,
            pending: vec![0; count],
            deaths: 0,
            marked: (0, 0),
            marked_pending: Vec::new(),
        })
    }

    /// The memory of the pending sets, and of their copy.
    pub fn bytes(rests: u64, words: u64) -> u64 {
        16 * rests * words
    }

    pub fn living(&self) -> usize {
        self.alive.len()
    }

    /// Every offset so far is less than this.
    pub fn reach(&self) -> u32 {
        64 * self.words as u32
    }

    /// Whether the position's own rest is dead.
    pub fn has_ended(&self) -> bool {
        self.flags[self.flags.len() - 1].is_dead
    }

    /// The height from which `y` plays no part.
    fn steady_from(&self) -> u32 {
        self.rests.all[self.rests.all.len() - 1].tallest + 1
    }

    /// Sweeps one `y`. `on_lost` is given the rest and the offset of each lost position.
    #[inline(always)]
    pub fn step(
        &mut self,
        allowance: &mut Allowance,
        mut on_lost: impl FnMut(&Rests, u32, u32),
    ) -> Result<(), Unknown> {
        if self.y < self.steady_from() {
            self.admit_rests();
        }
        let moves = loop {
            // Short sets are much quicker when their length is a constant.
            let moves = match self.words {
                1 => self.find_offsets(&mut [0; 2], &mut [0; 1]),
                2 => self.find_offsets(&mut [0; 3], &mut [0; 2]),
                words => self.find_offsets(&mut vec![0; words + 1], &mut vec![0; words]),
            };
            match moves {
                Some(moves) => break moves,
                None => self.widen(allowance)?,
            }
        };
        allowance.spend(work_of_step(self.alive.len() as u64, moves, self.words as u64))?;
        let (living, words) = (self.alive.len(), self.words);
        self.alive.retain(|&rest| {
            let (flags, offset) =
                (&mut self.flags[rest as usize], &mut self.offsets[rest as usize]);
            let pending = &mut self.pending[rest as usize * words..][..words];
            if *offset != NONE {
                on_lost(&self.rests, rest, *offset);
                bits::set(pending, *offset as usize);
            }
            pending.iter_mut().rfold(0, |carry, word| {
                std::mem::replace(word, *word >> 1 | carry) << (u64::BITS - 1)
            });
            if flags.is_level {
                (flags.is_dead, *offset) = (true, NONE);
            }
            !flags.is_dead
        });
        self.deaths += living - self.alive.len();
        if self.deaths > self.alive.len() / PRUNE_AFTER {
            self.prune();
        }
        self.y += 1;
        Ok(())
    }

    /// After a step: how many steps ago the state was the same, if that is found now. This is
    /// Brent's method, which compares each state with one that is marked ever more rarely.
    pub fn period(&mut self) -> Option<u32> {
        let (marked, living) = self.marked;
        let set = |rest: &u32| *rest as usize * self.words..(*rest as usize + 1) * self.words;
        let is_same = |rest| self.pending[set(rest)] == self.marked_pending[set(rest)];
        // The largest rests have the longest periods, so they differ soonest.
        if marked > 0 && living == self.alive.len() && self.alive.iter().rev().all(is_same) {
            return Some(self.y - marked);
        }
        if self.y >= self.steady_from() && self.y - marked > marked / 2 {
            self.marked = (self.y, self.alive.len());
            self.marked_pending.clone_from(&self.pending);
            self.prune();
        }
        None
    }

    /// Goes on by a whole number of periods.
    pub fn skip(&mut self, steps: u32) {
        self.y += steps;
        self.marked.0 = self.y;
    }

    /// A rest first fits when `y` reaches its stacks beyond the second. Every move in the second
    /// stack then cuts it, so it takes over the past of what the shortest such move leaves.
    fn admit_rests(&mut self) {
        self.alive.clear();
        for (rest, &Rest { beyond, under_beyond, .. }) in self.rests.all.iter().enumerate() {
            let (from, words) = (under_beyond as usize, self.words);
            if beyond == self.y {
                self.flags[rest].is_dead = self.flags[from].is_dead;
                self.pending.copy_within(from * words..(from + 1) * words, rest * words);
            }
            if beyond <= self.y && !self.flags[rest].is_dead {
                self.alive.push(rest as u32);
            }
        }
    }

    /// Gives how many moves it looked at, or nothing if an offset is past the sets. `ruled_out`
    /// has one word more than a set, which takes the moves to rests with no lost height.
    #[inline(always)]
    fn find_offsets(&mut self, ruled_out: &mut [u64], in_run: &mut [u64]) -> Option<u64> {
        let (words, y, mut run, mut looked_at) = (in_run.len(), self.y, NONE, 0);
        for &number in &self.alive {
            let (rest, number) = (&self.rests.all[number as usize], number as usize);
            let lowest = rest.tallest.max(1).saturating_sub(y);
            if rest.tallest > y {
                let under = rest.under_tallest as usize;
                let is_lost = self.offsets[under] == rest.tallest - 1 - y;
                let Flags { is_blocked, is_level, .. } = self.flags[under];
                self.flags[number].is_level = is_level;
                self.flags[number].is_blocked = is_blocked || is_lost;
                if is_blocked || is_lost {
                    self.offsets[number] = NONE;
                    continue;
                }
            }
            if std::mem::replace(&mut run, rest.run) != rest.run {
                in_run.fill(0);
            }
            let pending = &self.pending[number * words..][..words];
            (0..words).for_each(|word| ruled_out[word] = pending[word] | in_run[word]);
            for &to in &self.rests.moves[rest.moves.0 as usize..][..rest.moves.1 as usize] {
                bits::set(ruled_out, (self.offsets[to as usize] as usize).min(64 * words));
            }
            looked_at += u64::from(rest.moves.1);
            let offset = bits::first_missing(&ruled_out[..words], lowest as usize)?;
            bits::set(in_run, offset);
            self.offsets[number] = offset as u32;
            if rest.tallest <= y {
                self.flags[number] = Flags { is_level: offset == 0, ..Flags::default() };
            }
        }
        Some(looked_at)
    }

    fn widen(&mut self, allowance: &mut Allowance) -> Result<(), Unknown> {
        let more = self.words.div_ceil(2);
        allowance.occupy(Self::bytes(self.flags.len() as u64, more as u64))?;
        (self.marked, self.marked_pending) = ((0, 0), Vec::new());
        let mut wider = vec![0; self.flags.len() * (self.words + more)];
        for (new, old) in wider.chunks_mut(self.words + more).zip(self.pending.chunks(self.words)) {
            new[..old.len()].copy_from_slice(old);
        }
        (self.pending, self.words) = (wider, self.words + more);
        Ok(())
    }

    /// Drops the moves from dead rests and to them. Most rests die.
    fn prune(&mut self) {
        let (Rests { all, moves, .. }, mut end) = (&mut self.rests, 0);
        if std::mem::take(&mut self.deaths) == 0 {
            return;
        }
        for (rest, _) in all.iter_mut().zip(&self.flags).filter(|(_, flags)| !flags.is_dead) {
            let start = end;
            for at in rest.moves.0..rest.moves.0 + rest.moves.1 {
                let to = moves[at as usize];
                moves[end as usize] = to;
                end += u32::from(!self.flags[to as usize].is_dead);
            }
            rest.moves = (start, end - start);
        }
    }
}
