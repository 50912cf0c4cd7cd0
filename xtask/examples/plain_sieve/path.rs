//! The sieve for two primes, cut at the middle step of a position's edge.
//!
//! The edge is a word with a one for each step along the longer side. A move sorts a stretch of it,
//! ones to the low end. A block's rows are the high halves with some number of ones, and its
//! columns the low halves with the rest.

use crate::block::{Block, Marks, or};

type Edge = u64;

pub fn sieve(long: u32, short: u32) -> Option<Vec<Block>> {
    let steps = long.checked_add(short).filter(|&steps| steps < Edge::BITS)?;
    let (low, high) = (Halves::new(steps.div_ceil(2)), Halves::new(steps / 2));
    let mut blocks: Vec<Block> = Vec::new();
    for high_ones in long.saturating_sub(low.steps)..=long.min(high.steps) {
        let rows = &high.by_ones[high_ones as usize];
        let columns = &low.by_ones[(long - high_ones) as usize];
        let mut block = Block::new(rows.len(), columns.len());
        for (crossing, target) in (1..).zip(blocks.iter().rev()) {
            let marks = low.marks_across(columns, crossing, target);
            high.mark_across(rows, crossing, target, &marks, &mut block);
        }
        let mut moves = Vec::new();
        for (&half, from) in columns.iter().zip(0..) {
            low.for_each_move(half, |to| moves.push((to as u32, from)));
        }
        let inside = Marks::new(columns.len(), &moves);
        if blocks.is_empty() {
            block.mark_empty_board();
        }
        for (row, &half) in rows.iter().enumerate() {
            high.for_each_move(half, |to| block.mark_from(row, to));
            block.finish_row(row, &inside);
        }
        blocks.push(block);
    }
    Some(blocks)
}

/// Every word of some length.
struct Halves {
    steps: u32,
    by_ones: Vec<Vec<Edge>>,
    /// The place of each among those with as many ones.
    numbers: Vec<u32>,
}

/// The column moves that take some ones across the middle.
struct Across {
    /// Those whose stretch has just as many zeros below the middle, and those with more.
    exact: Marks,
    longer: Marks,
}

impl Halves {
    fn new(steps: u32) -> Self {
        let (mut by_ones, mut numbers) = (vec![Vec::new(); steps as usize + 1], Vec::new());
        for half in 0..=ones(steps) {
            let alike = &mut by_ones[half.count_ones() as usize];
            numbers.push(alike.len() as u32);
            alike.push(half);
        }
        Self { steps, by_ones, numbers }
    }

    fn for_each_move(&self, half: Edge, mut visit: impl FnMut(usize)) {
        for start in (0..self.steps).filter(|start| half >> start & 1 == 0) {
            for last in (start + 1..self.steps).filter(|last| half >> last & 1 == 1) {
                visit(self.numbers[sorted(half, start, last + 1) as usize] as usize);
            }
        }
    }

    /// For low halves.
    fn marks_across(&self, columns: &[Edge], crossing: u32, target: &Block) -> Across {
        let (mut exact, mut longer) = (Vec::new(), Vec::new());
        for (&half, from) in columns.iter().zip(0..) {
            let zeros = (0..self.steps).rev().filter(|start| half >> start & 1 == 0);
            for (more, start) in zeros.skip(crossing as usize - 1).enumerate() {
                let edge =
                    sorted(half | ones(crossing) << self.steps, start, self.steps + crossing);
                let to = self.numbers[(edge & ones(self.steps)) as usize];
                if more == 0 { &mut exact } else { &mut longer }.push((to, from));
            }
        }
        Across {
            exact: Marks::new(target.columns, &exact),
            longer: Marks::new(target.columns, &longer),
        }
    }

    /// For high halves. A stretch has just `crossing` ones above the middle, or just as many zeros
    /// below it.
    fn mark_across(
        &self,
        rows: &[Edge],
        crossing: u32,
        target: &Block,
        marks: &Across,
        block: &mut Block,
    ) {
        let (mut united, mut spread) = (vec![0; target.words], vec![0; block.words]);
        let mut spread_from = None;
        for (row, &half) in rows.iter().enumerate() {
            united.fill(0);
            let lasts = (0..self.steps).filter(|last| half >> last & 1 == 1);
            for (more, last) in (0..).zip(lasts.skip(crossing as usize - 1)) {
                let to = half & !ones(last + 1) | ones(more);
                let lost = target.row(self.numbers[to as usize] as usize);
                or(&mut united, lost);
                if more == 0 {
                    if spread_from.replace(to) != Some(to) {
                        spread.fill(0);
                        marks.longer.mark_all(lost, &mut spread);
                    }
                    or(block.row_mut(row), &spread);
                }
            }
            marks.exact.mark_all(&united, block.row_mut(row));
        }
    }
}

fn ones(count: u32) -> Edge {
    (1 << count) - 1
}

/// With the ones from `start` up to `end` moved to the low end of that stretch.
fn sorted(edge: Edge, start: u32, end: u32) -> Edge {
    let stretch = ones(end) & !ones(start);
    edge & !stretch | ones((edge & stretch).count_ones()) << start
}
