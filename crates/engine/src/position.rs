//! The divisors not yet crossed out.

use crate::number_set::NumberSet;
use crate::{Board, Divisor, Error, bits};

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
        // The board's own order is worked out once, but on a huge board even once is slow.
        if self.remaining_count() < self.board.divisor_count() / 64 {
            let mut left: Vec<_> =
                bits::ones(&self.cells).map(|c| self.board.divisor_in(c)).collect();
            self.board.sort(&mut left);
            return left;
        }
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
        let mut removed: Vec<Divisor> =
            (self.board.layout().multiples(self.board.cell(taken)).into_iter())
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
        self.board.layout().remove_multiples(&mut next.cells, self.board.cell(taken));
        Ok(next)
    }

    /// Whether only the poison is left, or nothing at all.
    pub fn is_over(&self) -> bool {
        self.remaining_count() <= 1
    }

    /// The move that every other move also crosses out, if there is one: N on its untouched board.
    ///
    /// Then the player to move can win. If taking only the top lost to some reply, they could have
    /// made that reply themselves. This is strategy stealing.
    pub fn top(&self) -> Option<Divisor> {
        let mut left = bits::ones(&self.cells).map(|cell| self.board.divisor_in(cell));
        let last = bits::ones(&self.cells).last().filter(|&cell| cell > 0)?;
        let top = self.board.divisor_in(last);
        left.all(|other| self.board.removes(other, top)).then_some(top)
    }

    /// The position's independent parts, each with the poison: no move in one changes another.
    /// The exclusive or of their [nim-values](crate::Solver::nim_value) is that of the whole.
    ///
    /// ```
    /// use divisor_nim_engine::{Board, Number, Position};
    ///
    /// let board = Board::new(Number::new(72)?)?;
    /// let parts = Position::start(&board).play(board.divisor(&6u8.into())?)?.parts();
    /// let heaps: Vec<_> = parts.iter().map(|part| part.moves().len()).collect();
    /// assert_eq!(heaps, [3, 2]);
    /// # Ok::<(), divisor_nim_engine::Error>(())
    /// ```
    pub fn parts(&self) -> Vec<Self> {
        let parts = self.board.layout().parts(&self.cells);
        parts.into_iter().map(|part| Self::of_cells(&self.board, part)).collect()
    }

    /// The poison and these cells, which must hold every cell below them.
    pub(crate) fn of_cells(board: &Board, cells: impl IntoIterator<Item = usize>) -> Self {
        let mut words = vec![0; bits::words_for(board.divisor_count())];
        cells.into_iter().chain([0]).for_each(|cell| bits::set(&mut words, cell));
        Self { board: board.clone(), cells: words }
    }

    /// The moves, as places among chosen numbers.
    pub(crate) fn places(&self) -> NumberSet {
        NumberSet::of(bits::ones(&self.cells)).without(0)
    }

    pub(crate) fn cells(&self) -> &[u64] {
        &self.cells
    }
}
