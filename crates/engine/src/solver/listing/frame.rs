//! Where a board's numbers lie in the stacks that its positions are listed by.

use std::sync::OnceLock;

use crate::solver::DownSet;
use crate::{Board, Position, grid};

/// A number is left if its stack is higher than its level.
#[derive(Clone, Copy)]
pub struct Spot {
    stack: u32,
    level: u32,
}

impl Spot {
    /// A number that was gone before the listing began.
    const GONE: Self = Self { stack: 0, level: u32::MAX };

    #[inline]
    pub fn is_in(self, heights: &[u32]) -> bool {
        heights[self.stack as usize] > self.level
    }
}

pub struct Frame {
    pub board: Board,
    pub stacks: usize,
    /// One for each of the board's cells.
    pub spots: Vec<Spot>,
    ascending: OnceLock<Vec<Spot>>,
    /// The first cell of each row. Chosen numbers have no rows.
    pub feet: Vec<usize>,
    /// Whether the stacks are the rows.
    is_upright: bool,
}

impl Frame {
    pub fn of_down_set(board: &Board, down_set: &DownSet) -> Self {
        let mut spots = vec![Spot::GONE; board.divisor_count()];
        let strides = down_set.strides_on(board);
        for (stack, &height) in down_set.heights().iter().enumerate() {
            let across = grid::coordinates(&down_set.lengths()[1..], stack).zip(&strides[1..]);
            let foot: usize = across.map(|(at, stride)| at as usize * stride).sum();
            for level in 0..height {
                spots[foot + level as usize * strides[0]] = Spot { stack: stack as u32, level };
            }
        }
        let feet = board.layout().feet();
        Self {
            board: board.clone(),
            stacks: down_set.heights().len(),
            spots,
            ascending: OnceLock::new(),
            is_upright: down_set.lengths()[0] > 1 && strides[0] == feet.len(),
            feet,
        }
    }

    /// Each chosen number is a stack of its own.
    pub fn of_chosen(position: &Position) -> Self {
        let stacks = position.board().divisor_count();
        Self {
            board: position.board().clone(),
            stacks,
            spots: (0..stacks as u32).map(|stack| Spot { stack, level: 0 }).collect(),
            ascending: OnceLock::new(),
            feet: Vec::new(),
            is_upright: false,
        }
    }

    /// The spots of [`Board::divisors`].
    #[inline]
    pub fn ascending(&self) -> &[Spot] {
        let spot = |&divisor| self.spots[self.board.cell(divisor)];
        self.ascending.get_or_init(|| self.board.divisors().iter().map(spot).collect())
    }

    #[inline]
    pub fn row_length(&self, foot: usize, heights: &[u32]) -> u32 {
        let first = self.spots[foot];
        match (first.is_in(heights), self.is_upright) {
            (false, _) => 0,
            (true, true) => heights[first.stack as usize],
            (true, false) => {
                let stride = self.feet.len();
                let is_left = |at| self.spots[foot + at as usize * stride].is_in(heights);
                grid::reach((self.spots.len() / stride) as u32, is_left)
            }
        }
    }
}
