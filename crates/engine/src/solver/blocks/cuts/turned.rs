//! A cut with its rows and columns exchanged. The sieve treats the two quite differently, so this
//! is a second computation where no other cut is within reach.

use std::ops::Range;
use std::sync::Arc;

use super::{Block, BlockSize, Cut, CutOption, CutSize, Moves, Place, Side};
use crate::solver::DownSet;
use crate::solver::plan::CutSpec;

/// A lower cut leaves more room below it, so a crossing reads about this many times a block's width.
const WIDER: f64 = 2.5;

struct Turned {
    cut: Box<dyn Cut>,
    blocks: Vec<Block>,
}

impl CutOption {
    pub fn turned(&self) -> Self {
        let size = Arc::clone(&self.size);
        Self { spec: CutSpec { turned: true, ..self.spec }, size: Arc::new(move || turn(size())) }
    }
}

fn turn(size: CutSize) -> CutSize {
    let widest = size.blocks.iter().map(|block| block.rows.halves).fold(0.0, f64::max);
    let turn_block = |block: &BlockSize| BlockSize {
        rows: block.columns,
        columns: block.rows,
        columns_beyond: WIDER * block.crossings * block.rows.halves,
        widest_beyond: widest,
        ..*block
    };
    let build = Arc::clone(&size.build);
    CutSize {
        blocks: size.blocks.iter().map(turn_block).collect(),
        build: Arc::new(move || Box::new(Turned::new(build()))),
        ..size
    }
}

impl Turned {
    fn new(cut: Box<dyn Cut>) -> Self {
        let turn = |block: &Block| Block { rows: block.columns, columns: block.rows, ..*block };
        Self { blocks: cut.blocks().iter().map(turn).collect(), cut }
    }
}

impl Cut for Turned {
    fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    fn crossings(&self, block: usize) -> Vec<usize> {
        self.cut.crossings(block)
    }

    fn add_moves(&self, block: usize, side: Side, halves: Range<usize>, moves: &mut Moves) {
        self.cut.add_moves(block, side.other(), halves, moves);
    }

    fn place(&self, down_set: &DownSet) -> Place {
        let Place { block, row, column } = self.cut.place(down_set);
        Place { block, row: column, column: row }
    }

    fn copies(&self, block: usize) -> Vec<usize> {
        self.cut.copies(block)
    }

    fn add_heights(&self, block: usize, copy: usize, side: Side, half: usize, heights: &mut [u32]) {
        self.cut.add_heights(block, copy, side.other(), half, heights);
    }
}
