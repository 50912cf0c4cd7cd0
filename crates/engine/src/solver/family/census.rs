//! What one solve finds out about every smaller board.
//!
//! A smaller board is known by its *top* cell. Each lost position is counted under the smallest box
//! that holds it. If it is that box with one move made, the move wins on that board.

use crate::solver::down_set::move_between;
use crate::solver::sweep::driver::{halves, whole};
use crate::solver::{Batch, DownSet, Lister};
use crate::{Values, grid};

/// Its cells are those of the down-set's box.
#[derive(Clone)]
pub struct Census {
    lengths: Vec<u32>,
    /// For each top, the lost positions whose smallest box that is.
    pub losing: Vec<u64>,
    /// Each board's top with each of its winning moves. A single chain has no entry.
    pub winning: Vec<[u32; 2]>,
    /// Each board's top with its values, if they are wanted.
    pub values: Option<Vec<(u32, Values)>>,
}

impl Census {
    /// `down_set` fills its box.
    pub fn new(down_set: &DownSet, has_values: bool) -> Self {
        let (lengths, losing) = (down_set.lengths().to_vec(), vec![0; down_set.cell_count()]);
        Self { lengths, losing, winning: Vec::new(), values: has_values.then(Vec::new) }
    }

    pub fn of_listing(mut self, lister: &mut dyn Lister) -> Self {
        let (mut batch, mut has_more) = (Batch::new(self.stacks(), self.values.is_none()), true);
        while has_more {
            has_more = batch.refill(lister);
            for at in 0..batch.len() {
                if batch.is_lost(at) {
                    self.add_lost(batch.heights(at));
                }
                batch.values(at).into_iter().for_each(|it| self.add_values(batch.heights(at), it));
            }
        }
        self
    }

    pub fn stacks(&self) -> usize {
        self.losing.len() / self.lengths[0] as usize
    }

    /// The top of the box of the first `height` cells of each stack up to `far_stack`.
    #[inline(always)]
    pub fn top_at(&self, far_stack: usize, height: u32) -> usize {
        far_stack * self.lengths[0] as usize + height.saturating_sub(1) as usize
    }

    pub fn top(&self, heights: &[u32]) -> usize {
        self.top_at(self.far_stack(heights), heights[0])
    }

    /// The last stack of the smallest box that holds a position.
    #[inline(always)]
    pub fn far_stack(&self, heights: &[u32]) -> usize {
        // Most positions reach the far corner of the cross-section.
        if heights[self.stacks() - 1] > 0 {
            return self.stacks() - 1;
        }
        let far = |(&length, step): (&u32, usize)| {
            step * (1..length as usize).rfind(|at| heights[at * step] > 0).unwrap_or(0)
        };
        self.lengths[1..].iter().zip(grid::strides(&self.lengths[1..])).map(far).sum()
    }

    /// The top of the smallest box that holds those under both these tops.
    pub fn join(&self, a: usize, b: usize) -> usize {
        let [a, b] = [a, b].map(|top| grid::coordinates(&self.lengths, top));
        grid::cell(&self.lengths, a.zip(b).map(|(a, b)| a.max(b)))
    }

    /// Takes in a lost position. Any heights past the stacks of the box are 0.
    pub fn add_lost(&mut self, heights: &[u32]) {
        let (heights, far_stack) = (&heights[..self.stacks()], self.far_stack(heights));
        let (top, across) = (self.top_at(far_stack, heights[0]), &self.lengths[1..]);
        self.losing[top] += 1;
        let in_box = |stack| if grid::is_within(across, stack, far_stack) { heights[0] } else { 0 };
        if heights.iter().all(|&height| [0, heights[0], heights[far_stack]].contains(&height))
            && let Some(taken) = move_between(across, in_box, heights)
        {
            self.winning
                .push([top, grid::cell(&self.lengths, taken.into_iter())].map(|c| c as u32));
        }
    }

    /// Takes in the values of a position, if it is an untouched board.
    #[inline(always)]
    pub fn add_values(&mut self, heights: &[u32], values: Values) {
        if heights[self.far_stack(heights)] == heights[0] {
            let top = self.top(heights) as u32;
            self.values.iter_mut().for_each(|all| all.push((top, values)));
        }
    }

    pub fn add(&mut self, more: Self) {
        self.losing.iter_mut().zip(more.losing).for_each(|(count, more)| *count += more);
        self.winning.extend(more.winning);
        self.values.iter_mut().zip(more.values).for_each(|(values, more)| values.extend(more));
    }

    /// What a checkpoint holds of it.
    pub fn lists(&self) -> [Vec<u32>; 3] {
        let values = self.values.iter().flatten();
        [
            self.losing.iter().copied().flat_map(halves).collect(),
            self.winning.as_flattened().to_vec(),
            values.flat_map(|&(top, it)| [top, it.nim_value, it.moves_left]).collect(),
        ]
    }

    /// The reverse of [`lists`](Self::lists), for a census that is blank.
    pub fn restore(&mut self, [losing, winning, values]: [Vec<u32>; 3]) {
        self.losing
            .iter_mut()
            .zip(losing.as_chunks().0)
            .for_each(|(all, saved)| *all = whole(saved));
        self.winning = winning.as_chunks().0.to_vec();
        for &[top, nim_value, moves_left] in values.as_chunks().0 {
            self.values
                .iter_mut()
                .for_each(|all| all.push((top, Values { nim_value, moves_left })));
        }
    }
}
