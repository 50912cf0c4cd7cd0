//! The path cut, for two primes: cut a position's edge where it meets a fixed diagonal.
//!
//! ```text
//! # # # # r r r r      #  the rectangle up to that point, which names the block
//! # # # # r r          r  the right half: how far each row of the rectangle runs on
//! # # # # r            b  the bottom half: how far each of its columns runs on
//! b b b
//! b
//! ```
//!
//! Each half is a staircase, and any two fit together. A move in a half leaves the rest alone.
//! A move in the rectangle brings its corner some `t` steps back along the diagonal, so it lies
//! on the top or the left edge of the `t` by `t` square's far side:
//!
//! ```text
//! # # R # r r r r      with t = 2, a move at B keeps the rows above it whole, and flattens the
//! B B B # r r          bottom half from its own column on; a move at R does the reverse
//! # # # # r
//! ```
//!
//! Those are the two crossings into that block, and between them they hold every such move once.

mod diagram;
mod moves;
mod size;

use std::ops::Range;

use self::diagram::{Corner, Diagram, Half};
use self::moves::Run;
use super::{Block, Cut, Moves, Place, Side};
use crate::solver::{DownSet, Staircases};

pub struct PathCut {
    diagonal: isize,
    /// The half that makes the rows, then the half that makes the columns.
    sides: [Half; 2],
    corners: Vec<Corner>,
    staircases: Vec<[Staircases; 2]>,
    blocks: Vec<Block>,
}

impl PathCut {
    fn new(diagram: &Diagram, diagonal: isize, sides: [Half; 2]) -> Self {
        let corners: Vec<Corner> = diagram.corners(diagonal).collect();
        let (mut staircases, mut blocks) = (Vec::new(), Vec::new());
        for &corner in &corners {
            let [rows, columns] = sides.map(|half| Staircases::new(diagram.half(corner, half)));
            blocks.push(Block { rows: rows.len(), columns: columns.len(), copies: 1 });
            staircases.push([rows, columns]);
        }
        Self { diagonal, sides, corners, staircases, blocks }
    }
}

impl Cut for PathCut {
    fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    fn crossings(&self, block: usize) -> Vec<usize> {
        self.corners[block].crossings().map(|crossing| block - crossing.back).collect()
    }

    fn add_moves(&self, block: usize, side: Side, halves: Range<usize>, moves: &mut Moves) {
        let (half, own) = (self.sides[side as usize], &self.staircases[block][side as usize]);
        let run = Run::list(own, halves, moves);
        for (crossing, across) in self.corners[block].crossings().zip(&mut moves.across) {
            let target = &self.staircases[block - crossing.back][side as usize];
            let sums = crossing.flattens_from(half, target.caps().len());
            run.add_across(target, crossing.back as u32, sums, across);
        }
    }

    fn place(&self, down_set: &DownSet) -> Place {
        let diagram = Diagram::of(down_set);
        let block = diagram.corners(self.diagonal).count() - 1;
        let [row, column] = [0, 1].map(|side| {
            self.staircases[block][side].number(diagram.half(self.corners[block], self.sides[side]))
        });
        Place { block, row, column }
    }

    /// Only a half's first step can reach past the rectangle, unless the rectangle has no cells.
    fn boxes_ascend(&self, block: usize) -> bool {
        block > 0
    }

    fn add_heights(&self, block: usize, _: usize, side: Side, half: usize, heights: &mut [u32]) {
        let (corner, own) = (self.corners[block], &self.staircases[block][side as usize]);
        let mut lengths = vec![0; own.caps().len()];
        own.read(half, &mut lengths);
        let (beside, below) = heights.split_at_mut(corner.height);
        if side == Side::Row {
            beside.iter_mut().for_each(|row| *row += corner.width as u32);
        }
        match self.sides[side as usize] {
            Half::Right => beside.iter_mut().zip(lengths).for_each(|(row, more)| *row += more),
            Half::Bottom => (0..).zip(below).for_each(|(depth, row)| {
                *row += lengths.partition_point(|&column| column > depth) as u32;
            }),
        }
    }
}
