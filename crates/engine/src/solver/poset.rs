//! Listing the down-sets of a set of cells: the positions that can arise from it.
//!
//! A down-set is a string of bits, one for each cell in ascending order. Down-sets are numbered
//! as those strings sort when read as binary numbers, so a subset always has a lower number.

use std::hash::BuildHasher;

use crate::{bits, grid};

/// A down-closed set of cells in a box, and which lie above which.
pub struct Poset {
    cells: Vec<usize>,
    /// For each cell, those one step below it.
    below: Vec<Vec<usize>>,
}

impl Poset {
    /// `cells` ascend, numbered in the box as in [`grid`].
    pub fn new(lengths: &[u32], cells: Vec<usize>) -> Self {
        Self::with_order(cells, |cell| grid::cells_below(lengths, cell))
    }

    /// `cells` ascend, and each is higher than those `below` it.
    pub fn with_order<I>(cells: Vec<usize>, below: impl Fn(usize) -> I) -> Self
    where
        I: Iterator<Item = usize>,
    {
        let place = |lower| cells.partition_point(|&cell| cell < lower);
        Self { below: cells.iter().map(|&cell| below(cell).map(place).collect()).collect(), cells }
    }

    pub fn cells(&self) -> &[usize] {
        &self.cells
    }

    pub fn words(&self) -> usize {
        bits::words_for(self.cells.len())
    }

    /// The down-set of the cells that pass a test.
    pub fn set_where(&self, has: impl Fn(usize) -> bool) -> Vec<u64> {
        let mut set = vec![0; self.words()];
        for (bit, _) in self.cells.iter().enumerate().filter(|cell| has(*cell.1)) {
            bits::set(&mut set, bit);
        }
        set
    }

    /// How many down-sets there are, the empty one included, unless that is past `limit`.
    pub fn count(&self, limit: usize) -> Option<usize> {
        let mut count = 0;
        self.visit_descending(|_| {
            count += 1;
            count <= limit
        });
        (count <= limit).then_some(count)
    }

    /// Steps down like an odometer: the next lower down-set drops the lowest cell that has
    /// nothing above it, and refills every cell before that one.
    fn visit_descending(&self, mut visit: impl FnMut(&[u64]) -> bool) {
        let mut set = bits::full(self.cells.len());
        let mut above = vec![0u32; self.cells.len()];
        self.below.iter().flatten().for_each(|&lower| above[lower] += 1);
        let mut dropped: Vec<usize> = Vec::new();
        while visit(&set) {
            let Some(top) = bits::ones(&set).find(|&cell| above[cell] == 0) else {
                return;
            };
            bits::clear(&mut set, top);
            self.below[top].iter().for_each(|&lower| above[lower] -= 1);
            while let Some(cell) = dropped.pop_if(|cell| *cell < top) {
                bits::set(&mut set, cell);
                self.below[cell].iter().for_each(|&lower| above[lower] += 1);
            }
            dropped.push(top);
        }
    }
}

/// Every down-set of a [`Poset`], numbered from the empty one.
pub struct DownSetList {
    poset: Poset,
    sets: Vec<u64>,
    numbers: hashbrown::HashTable<u32>,
    /// For each cell, the cells that taking it leaves.
    spared: Vec<u64>,
}

impl DownSetList {
    /// Lists them all. `go_on` is asked after each, and can abandon the listing.
    pub fn new(poset: Poset, mut go_on: impl FnMut() -> bool) -> Option<Self> {
        let words = poset.words();
        let (mut sets, mut whole) = (Vec::new(), true);
        poset.visit_descending(|set| {
            sets.extend(set.iter().rev());
            whole = go_on();
            whole
        });
        sets.reverse();
        sets.shrink_to_fit();
        let count = sets.len() / words;
        let hash_of = |&number: &u32| hash(&sets[number as usize * words..][..words]);
        let mut numbers = hashbrown::HashTable::with_capacity(count);
        for number in 0..count as u32 {
            (whole && go_on()).then_some(())?;
            numbers.insert_unique(hash_of(&number), number, hash_of);
        }
        let mut spared = bits::full(poset.cells.len()).repeat(poset.cells.len());
        for cell in (0..poset.cells.len()).rev() {
            let (earlier, own) = spared.split_at_mut(cell * words);
            bits::clear(own, cell);
            for &lower in &poset.below[cell] {
                let pairs = earlier[lower * words..][..words].iter_mut().zip(&*own);
                pairs.for_each(|(lower, own)| *lower &= own);
            }
        }
        Some(Self { poset, sets, numbers, spared })
    }

    /// The memory that `count` down-sets of `cells` cells take at the peak of listing them.
    pub fn bytes_for(count: f64, cells: usize) -> f64 {
        let set = 8.0 * bits::words_for(cells) as f64;
        count * (2.0 * set + 12.0) + cells as f64 * (set + 64.0)
    }

    pub fn poset(&self) -> &Poset {
        &self.poset
    }

    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    pub fn get(&self, number: usize) -> &[u64] {
        let words = self.poset.words();
        &self.sets[number * words..][..words]
    }

    pub fn number(&self, set: &[u64]) -> usize {
        let same = |&number: &u32| self.get(number as usize).iter().eq(set);
        *self.numbers.find(hash(set), same).expect("every down-set is listed") as usize
    }

    /// Calls `visit` with each cell of a down-set, and the down-set that taking it leaves.
    pub fn for_each_move(
        &self,
        number: usize,
        after: &mut [u64],
        mut visit: impl FnMut(usize, usize),
    ) {
        let set = self.get(number);
        for cell in bits::ones(set) {
            let spared = &self.spared[cell * set.len()..];
            for ((after, set), spared) in after.iter_mut().zip(set).zip(spared) {
                *after = set & spared;
            }
            visit(cell, self.number(after));
        }
    }
}

fn hash(set: &[u64]) -> u64 {
    let fold = |hash: u64, &word: &u64| rustc_hash::FxBuildHasher.hash_one(hash ^ word);
    set.iter().fold(0, fold)
}
