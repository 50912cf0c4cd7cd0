//! A position as the solver sees it: a down-set of cells in the corner of a box, with no primes.
//!
//! ```text
//! 1  2  4  8        the down-set is kept as the height of each stack along axis 0:
//! 3  6              lengths [4, 3], heights [4, 2, 1]
//! 9
//! ```

use std::cmp::Reverse;

use crate::{Board, Divisor, Position, bits, grid};

/// A cell, as its coordinate on each axis of a [`DownSet`].
pub type Cell = Vec<u32>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DownSet {
    /// Each axis as a place among the board's chains, longest first, so that 12 and 18 agree.
    chains: Vec<usize>,
    /// The box. It has at least two axes, which may be of length 1.
    lengths: Vec<u32>,
    /// One for each cell of the box's cross-section, numbered as in [`grid`].
    heights: Vec<u32>,
}

impl DownSet {
    /// The position in its smallest box, longest axis first.
    pub fn of(position: &Position) -> Self {
        let spans = Span::all(position);
        let mut chains: Vec<usize> = (0..spans.len()).collect();
        chains.sort_by_key(|&chain| Reverse(spans[chain].length));
        chains.truncate(spans.iter().filter(|span| span.length > 1).count().max(2));
        let lengths = chains.iter().map(|&chain| spans[chain].length).collect();
        Self::read(position, &spans, chains, lengths)
    }

    /// The position in this down-set's box, if it has no cell that this down-set lacks.
    pub fn part(&self, position: &Position) -> Option<Self> {
        // Chosen numbers lie in no box.
        let spans = (!position.board().is_chosen()).then(|| Span::all(position))?;
        let room = |chain| {
            self.chains.iter().position(|&c| c == chain).map_or(1, |axis| self.lengths[axis])
        };
        if spans.iter().enumerate().any(|(chain, span)| span.length > room(chain)) {
            return None;
        }
        let part = Self::read(position, &spans, self.chains.clone(), self.lengths.clone());
        (part.heights.iter().zip(&self.heights).all(|(part, whole)| part <= whole)).then_some(part)
    }

    fn read(position: &Position, spans: &[Span], chains: Vec<usize>, lengths: Vec<u32>) -> Self {
        let span = |axis: usize| spans.get(chains[axis]).copied().unwrap_or(Span::FLAT);
        let height = |stack| {
            let mut foot = 0;
            for (axis, at) in (1..).zip(grid::coordinates(&lengths[1..], stack)) {
                if at >= span(axis).length {
                    return 0;
                }
                foot += at as usize * span(axis).stride;
            }
            span(0).reach(position, foot)
        };
        let heights = (0..lengths[1..].iter().product::<u32>() as usize).map(height).collect();
        Self { chains, lengths, heights }
    }

    /// The same down-set with another axis first. `position` is the one that this down-set came from.
    pub fn turned(&self, position: &Position, axis: usize) -> Self {
        let (mut chains, mut lengths) = (self.chains.clone(), self.lengths.clone());
        chains[..=axis].rotate_right(1);
        lengths[..=axis].rotate_right(1);
        Self::read(position, &Span::all(position), chains, lengths)
    }

    /// The divisor that fills a cell. Missing coordinates are 0.
    pub fn divisor(&self, board: &Board, cell: &[u32]) -> Divisor {
        let steps = self.strides_on(board).into_iter().zip(cell);
        board.divisor_in(steps.map(|(stride, &at)| stride * at as usize).sum())
    }

    /// How far a step along each axis moves a cell of the board.
    pub fn strides_on(&self, board: &Board) -> Vec<usize> {
        let chains = strides_longest_first(board);
        self.chains.iter().map(|&chain| chains.get(chain).map_or(0, |chain| chain.1)).collect()
    }

    pub fn lengths(&self) -> &[u32] {
        &self.lengths
    }

    pub fn heights(&self) -> &[u32] {
        &self.heights
    }

    pub fn cell_count(&self) -> usize {
        self.heights.iter().map(|&height| height as usize).sum()
    }

    /// Whether the down-set fills its box.
    pub fn is_full(&self) -> bool {
        self.heights.last() == Some(&self.lengths[0])
    }

    /// The cells, numbered in the box as in [`grid`], ascending.
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        let length = self.lengths[0] as usize;
        (self.heights.iter().enumerate())
            .flat_map(move |(stack, &height)| stack * length..stack * length + height as usize)
    }

    /// The cells whose taking leaves a down-set that `is_lost`. The poison is not tried.
    pub fn moves_to(&self, mut is_lost: impl FnMut(&Self) -> bool) -> Vec<Cell> {
        let mut moves = Vec::new();
        for (stack, &height) in self.heights.iter().enumerate().filter(|stack| *stack.1 > 0) {
            let bitten = grid::cells_from(&self.lengths[1..], stack);
            let mut after = self.clone();
            for level in (u32::from(stack == 0)..height).rev() {
                for &stack in &bitten {
                    after.heights[stack] = after.heights[stack].min(level);
                }
                if is_lost(&after) {
                    let across = grid::coordinates(&self.lengths[1..], stack);
                    moves.push(std::iter::once(level).chain(across).collect());
                }
            }
        }
        moves
    }

    /// The move that leaves these heights, if one move does.
    pub fn move_to(&self, heights: &[u32]) -> Option<Cell> {
        move_between(&self.lengths[1..], |stack| self.heights[stack], heights)
    }

    /// The move that leaves this down-set of its full box, if one move does.
    pub fn only_move(&self) -> Option<Cell> {
        move_between(&self.lengths[1..], |_| self.lengths[0], &self.heights)
    }

    /// A part of this down-set: the box under the cell `top`, after a move at `taken` if one is given.
    pub fn smaller_box(&self, top: usize, taken: Option<usize>) -> Self {
        let (length, across) = (self.lengths[0] as usize, &self.lengths[1..]);
        let height = |stack| match taken {
            _ if !grid::is_within(across, stack, top / length) => 0,
            Some(taken) if grid::is_within(across, taken / length, stack) => {
                (taken % length) as u32
            }
            _ => (top % length) as u32 + 1,
        };
        Self { heights: (0..self.heights.len()).map(height).collect(), ..self.clone() }
    }

    /// The most cells at one distance from the corner. Any subset of them tops a different
    /// position, so at least two to this power can arise.
    pub fn width(&self) -> u32 {
        let mut at_distance = vec![0; self.lengths.iter().sum::<u32>() as usize];
        for (stack, &height) in self.heights.iter().enumerate() {
            let foot = grid::coordinates(&self.lengths[1..], stack).sum::<u32>() as usize;
            at_distance[foot..][..height as usize].iter_mut().for_each(|count| *count += 1);
        }
        at_distance.into_iter().max().unwrap_or(0)
    }
}

/// The move that turns the heights `before` into `after`, on a cross-section of these lengths.
pub fn move_between(across: &[u32], before: impl Fn(usize) -> u32, after: &[u32]) -> Option<Cell> {
    let corner = (0..after.len()).find(|&stack| after[stack] != before(stack))?;
    let cap = |stack| if grid::is_within(across, corner, stack) { after[corner] } else { u32::MAX };
    (corner..after.len())
        .all(|stack| after[stack] == before(stack).min(cap(stack)))
        .then(|| std::iter::once(after[corner]).chain(grid::coordinates(across, corner)).collect())
}

/// How far a position reaches along one of the board's chains.
#[derive(Clone, Copy)]
struct Span {
    length: u32,
    stride: usize,
}

impl Span {
    const FLAT: Self = Self { length: 1, stride: 0 };

    fn all(position: &Position) -> Vec<Self> {
        let span =
            |(length, stride)| Self { length: Self { length, stride }.reach(position, 0), stride };
        let mut spans: Vec<Self> =
            strides_longest_first(position.board()).into_iter().map(span).collect();
        spans.resize(spans.len().max(2), Self::FLAT);
        spans
    }

    fn reach(self, position: &Position, foot: usize) -> u32 {
        grid::reach(self.length, |at| bits::has(position.cells(), foot + at as usize * self.stride))
    }
}

/// The length and stride of each chain.
fn strides_longest_first(board: &Board) -> Vec<(u32, usize)> {
    let mut chains: Vec<_> =
        board.shape().iter().copied().zip(grid::strides(board.shape())).collect();
    chains.sort_by_key(|chain| Reverse(chain.0));
    chains
}
