//! Positions that have the same nim-value as a smaller one. docs/strategy.md has the proofs.
//!
//! Take two primes q and r. The *core* is the numbers that neither divides. With each number `m` of
//! the core goes its *slab*: the numbers left that are `m` times powers of q and r. If all the slabs
//! are lost in the same one of two ways, the position has the nim-value of its core.

use crate::{Position, bits, grid};

/// What is left after every reduction that applies, if any does.
pub fn core(position: &Position) -> Option<Position> {
    std::iter::successors(reduce_once(position), reduce_once).last()
}

/// A prime of the board: how far multiplying by it moves a cell, and how many powers it has.
#[derive(Clone, Copy)]
struct Axis {
    stride: usize,
    length: u32,
}

impl Axis {
    fn exponent(self, cell: usize) -> usize {
        cell / self.stride % self.length as usize
    }

    /// How many cells are left along the axis, from one that is at its start.
    fn reach(self, position: &Position, cell: usize) -> u32 {
        grid::reach(self.length, |at| bits::has(position.cells(), cell + at as usize * self.stride))
    }
}

fn reduce_once(position: &Position) -> Option<Position> {
    let (board, shape) = (position.board(), position.board().shape());
    let axes = grid::strides(shape).zip(shape).map(|(stride, &length)| Axis { stride, length });
    let axes: Vec<Axis> = axes.filter(|axis| axis.reach(position, 0) > 1).collect();
    for (q, r) in axes.iter().flat_map(|&q| axes.iter().map(move |&r| (q, r))) {
        let core = || {
            let cells = bits::ones(position.cells());
            cells.filter(|&cell| q.exponent(cell) == 0 && r.exponent(cell) == 0)
        };
        let has_equal_arms = |m: usize| {
            q.reach(position, m) == r.reach(position, m)
                && !bits::has(position.cells(), m + q.stride + r.stride)
        };
        let is_lost_pair_of_rows = |m: usize| {
            q.reach(position, m) <= 2 && r.reach(position, m) == r.reach(position, m + q.stride) + 1
        };
        if q.stride != r.stride && (core().all(has_equal_arms) || core().all(is_lost_pair_of_rows))
        {
            return Some(Position::of_cells(board, core()));
        }
    }
    None
}
