//! The divisors not yet crossed out.

use crate::{Board, Divisor, Error, bits, grid};

/// The divisors that are left on a board. Only legal moves can make one.
///
/// ```
/// use divisor_nim_engine::{Board, Number, Position};
///
/// let board = Board::new(Number::new(12)?)?;
/// let position = Position::start(&board).play(board.divisor(&4u8.into())?)?;
/// let left: Vec<_> = position.remaining().iter().map(|&d| board.value(d).to_string()).collect();
/// assert_eq!(left, ["1", "2", "3", "6"]);
/// # Ok::<(), divisor_nim_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    cells: Vec<u64>,
}

impl Position {
    /// The untouched board.
    pub fn start(board: &Board) -> Self {
        Self { board: board.clone(), cells: bits::full(board.divisor_count()) }
    }

    /// The board that this position is on.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether a divisor is still in play.
    pub fn contains(&self, divisor: Divisor) -> bool {
        self.board.owns(divisor) && bits::has(&self.cells, self.board.cell(divisor))
    }

    /// The divisors still in play, ascending.
    pub fn remaining(&self) -> Vec<Divisor> {
        let all = self.board.divisors().iter().copied();
        all.filter(|&divisor| self.contains(divisor)).collect()
    }

    /// How many divisors are still in play, the poison included.
    pub fn remaining_count(&self) -> usize {
        bits::count(&self.cells)
    }

    /// The divisors still in play except the [poison](Board::poison), ascending.
    pub fn moves(&self) -> Vec<Divisor> {
        let mut moves = self.remaining();
        moves.retain(|&divisor| divisor != self.board.poison());
        moves
    }

    /// What taking a divisor would cross out, itself included, ascending.
    /// That is nothing if the divisor is not in play.
    pub fn removed_by(&self, taken: Divisor) -> Vec<Divisor> {
        if !self.contains(taken) {
            return Vec::new();
        }
        let mut removed: Vec<Divisor> = (self.cells_from(taken).into_iter())
            .filter(|&cell| bits::has(&self.cells, cell))
            .map(|cell| self.board.divisor_in(cell))
            .collect();
        self.board.sort(&mut removed);
        removed
    }

    /// The position after a divisor is taken. Taking the poison is legal, and leaves nothing.
    pub fn play(&self, taken: Divisor) -> Result<Self, Error> {
        if !self.board.owns(taken) {
            return Err(Error::NotADivisor);
        }
        if !self.contains(taken) {
            return Err(Error::AlreadyRemoved);
        }
        let mut next = self.clone();
        for cell in self.cells_from(taken) {
            bits::clear(&mut next.cells, cell);
        }
        Ok(next)
    }

    /// Whether only the poison is left, or nothing at all.
    pub fn is_over(&self) -> bool {
        self.remaining_count() <= 1
    }

    pub(crate) fn cells(&self) -> &[u64] {
        &self.cells
    }

    fn cells_from(&self, taken: Divisor) -> Vec<usize> {
        grid::cells_from(self.board.shape(), self.board.cell(taken))
    }
}
