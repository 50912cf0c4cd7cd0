//! Listing the positions that can arise from one, each with its outcome.

pub mod batch;
mod frame;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::Arc;

pub use self::frame::Frame;
use super::plan::Goal;
use super::{Batch, Lister, Solver, solver_for};
use crate::{Budget, Outcome, Position, Unknown, Values};

/// Positions as a method gives them, and how they lie on their board.
pub type Source = (Frame, Box<dyn Lister>);

/// What [`Solver::positions`] lists: by default every position, without values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Listing {
    losing: bool,
    values: bool,
}

impl Listing {
    /// Whether to list only the positions that are lost for the player to move.
    pub fn losing(self, losing: bool) -> Self {
        Self { losing, ..self }
    }

    /// Whether to find each position's [`Values`], which costs far more.
    pub fn values(self, values: bool) -> Self {
        Self { values, ..self }
    }

    fn goal(self) -> Goal {
        if self.values { Goal::Values } else { Goal::Listing }
    }
}

impl Solver {
    /// Every position that can arise from this one, itself included and the empty board not.
    ///
    /// Each comes after all that it can move to. The budget is checked first, and covers the
    /// solve; a thin board is then solved as it is listed, so drop the iterator to stop.
    ///
    /// ```
    /// use divisor_nim_engine::{Board, Budget, Listing, Position, Solver};
    ///
    /// let start = Position::start(&Board::from_shape(&[2, 4])?);
    /// let lost = Solver::positions(&start, Listing::default().losing(true), &Budget::new())?;
    /// let rows: Vec<Vec<u32>> = lost.map(|listed| listed.rows().collect()).collect();
    /// assert_eq!(rows, [[1, 0], [2, 1], [3, 2], [4, 3]]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn positions(
        position: &Position,
        listing: Listing,
        budget: &Budget,
    ) -> Result<Positions, Unknown> {
        let Some(solver) = solver_for(position) else {
            return Ok(Positions::new(Frame::of_chosen(position), None, listing));
        };
        let (frame, lister) = solver.list(position, listing.goal(), budget)?;
        Ok(Positions::new(frame, Some(lister), listing))
    }

    /// How many [`positions`](Self::positions) can arise, found without solving them.
    /// The count is exact up to 2^53.
    pub fn count(position: &Position, budget: &Budget) -> Result<u64, Unknown> {
        let count =
            solver_for(position).map_or(Ok(0.0), |solver| solver.count(position, budget))?;
        if count < u64::MAX as f64 { Ok(count as u64) } else { Err(Unknown::PastLimit) }
    }
}

/// The iterator of [`Solver::positions`].
pub struct Positions {
    lister: Option<Box<dyn Lister>>,
    shared: Arc<SharedBatch>,
    next: usize,
}

/// What the positions of one batch share.
struct SharedBatch {
    frame: Arc<Frame>,
    listing: Listing,
    batch: Batch,
}

impl SharedBatch {
    fn blank(frame: Arc<Frame>, listing: Listing) -> Arc<Self> {
        Arc::new(Self { batch: Batch::new(frame.stacks, listing.losing), frame, listing })
    }
}

impl Positions {
    fn new(frame: Frame, lister: Option<Box<dyn Lister>>, listing: Listing) -> Self {
        Self { lister, shared: SharedBatch::blank(Arc::new(frame), listing), next: 0 }
    }

    /// Reuses the batch, unless some of its positions are still held.
    fn turn_page(&mut self) -> Option<()> {
        let lister = self.lister.as_deref_mut()?;
        if Arc::get_mut(&mut self.shared).is_none() {
            self.shared = SharedBatch::blank(Arc::clone(&self.shared.frame), self.shared.listing);
        }
        self.next = 0;
        if !Arc::get_mut(&mut self.shared)?.batch.refill(lister) {
            self.lister = None;
        }
        Some(())
    }
}

impl Iterator for Positions {
    type Item = Listed;

    #[inline]
    fn next(&mut self) -> Option<Listed> {
        while self.next == self.shared.batch.len() {
            self.turn_page()?;
        }
        self.next += 1;
        Some(Listed { shared: Arc::clone(&self.shared), at: self.next - 1 })
    }
}

impl fmt::Debug for Positions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Positions").finish_non_exhaustive()
    }
}

/// One position of a listing. It shares its memory with those listed around it, so to keep a few
/// out of many, keep their [`position`](Self::position).
#[derive(Clone)]
pub struct Listed {
    shared: Arc<SharedBatch>,
    at: usize,
}

impl Listed {
    /// Who wins, for the player to move.
    #[inline]
    pub fn outcome(&self) -> Outcome {
        if self.shared.batch.is_lost(self.at) { Outcome::Loss } else { Outcome::Win }
    }

    /// The values, if the listing asked for them.
    #[inline]
    pub fn values(&self) -> Option<Values> {
        self.shared.batch.values(self.at).filter(|_| self.shared.listing.values)
    }

    /// The position, to play on. This takes longer than the other methods.
    pub fn position(&self) -> Position {
        let (frame, heights) = self.down_set();
        let cells = (0..frame.spots.len()).filter(|&cell| frame.spots[cell].is_in(heights));
        Position::of_cells(&frame.board, cells)
    }

    /// The same lengths as [`Position::rows`].
    #[inline]
    pub fn rows(&self) -> impl ExactSizeIterator<Item = u32> {
        let (frame, heights) = self.down_set();
        frame.feet.iter().map(move |&foot| frame.row_length(foot, heights))
    }

    /// For each of the board's [`divisors`](crate::Board::divisors), whether it is left.
    #[inline]
    pub fn left(&self) -> impl DoubleEndedIterator<Item = bool> {
        let (frame, heights) = self.down_set();
        frame.ascending().iter().map(move |spot| spot.is_in(heights))
    }

    #[inline]
    fn down_set(&self) -> (&Frame, &[u32]) {
        (&self.shared.frame, self.shared.batch.heights(self.at))
    }
}

impl fmt::Debug for Listed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Listed").field("outcome", &self.outcome()).finish_non_exhaustive()
    }
}
