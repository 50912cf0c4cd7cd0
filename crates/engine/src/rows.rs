//! A position given by what is left of it: its numbers, or the lengths of its rows.

use crate::{Board, Divisor, Error, Position, bits, grid};

impl Position {
    /// The position with exactly these divisors left. They must include the poison, and whatever
    /// would cross out one of them.
    ///
    /// ```
    /// use divisor_nim_engine::{Board, Error, Number, Position};
    ///
    /// let board = Board::new(Number::new(12)?)?;
    /// let left = |numbers: [u8; 3]| numbers.map(|n| board.divisor(&n.into()).unwrap());
    /// assert_eq!(Position::from_divisors(&board, left([1, 2, 4]))?.moves().len(), 2);
    /// assert_eq!(Position::from_divisors(&board, left([1, 2, 6])), Err(Error::NotAPosition));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn from_divisors(
        board: &Board,
        left: impl IntoIterator<Item = Divisor>,
    ) -> Result<Self, Error> {
        let left: Vec<Divisor> = left.into_iter().collect();
        if !left.iter().all(|&divisor| board.owns(divisor)) {
            return Err(Error::NotADivisor);
        }
        let position = Self::of_cells(board, left.iter().map(|&divisor| board.cell(divisor)));
        let is_legal =
            left.contains(&board.poison()) && board.layout().is_down_set(position.cells());
        if is_legal { Ok(position) } else { Err(Error::NotAPosition) }
    }

    /// The position with these [`rows`](Self::rows).
    ///
    /// ```
    /// use divisor_nim_engine::{Board, Position};
    ///
    /// let board = Board::from_shape(&[3, 9])?;
    /// let position = Position::from_rows(&board, &[9, 6, 2])?;
    /// assert_eq!(position.play(board.divisor_at(&[0, 4]).unwrap())?.rows(), [4, 4, 2]);
    /// assert!(Position::from_rows(&board, &[6, 9, 2]).is_err());
    /// # Ok::<(), divisor_nim_engine::Error>(())
    /// ```
    pub fn from_rows(board: &Board, rows: &[u32]) -> Result<Self, Error> {
        let (feet, longest) = rows_of(board);
        // Rows are listed with the last of the other chains changing fastest.
        let across: Vec<u32> = board.shape().iter().copied().rev().skip(1).collect();
        let fits = |row: usize| {
            rows[row] <= longest && grid::cells_below(&across, row).all(|at| rows[row] <= rows[at])
        };
        if rows.len() != feet.len() || rows.first().is_none_or(|&first| first == 0) {
            return Err(Error::NotAPosition);
        }
        (0..rows.len()).all(fits).then_some(()).ok_or(Error::NotAPosition)?;
        let stride = feet.len();
        let cells = |(&length, foot)| (0..length as usize).map(move |at| foot + at * stride);
        Ok(Self::of_cells(board, rows.iter().zip(feet).flat_map(cells)))
    }

    /// How many numbers are left along the last chain, counted from the poison, for each cell of
    /// the other chains in row-major order. With two chains these are the rows of Chomp.
    /// A board of [chosen](Board::is_chosen) numbers has none.
    pub fn rows(&self) -> Vec<u32> {
        let (feet, longest) = rows_of(self.board());
        let length = |foot| grid::reach(longest, |at| self.has(foot + at as usize * feet.len()));
        feet.iter().map(length).collect()
    }

    /// The [`rows`](Self::rows) that a move leaves. On long rows this is far quicker than making it.
    pub fn rows_after(&self, taken: Divisor) -> Vec<u32> {
        let (feet, cell) = (self.board().layout().feet(), self.board().cell(taken));
        let (foot, length) = (cell % feet.len().max(1), (cell / feet.len().max(1)) as u32);
        let cut = |(row, own): (u32, usize)| {
            if self.board().layout().divides(foot, own) { row.min(length) } else { row }
        };
        self.rows().into_iter().zip(feet).map(cut).collect()
    }

    fn has(&self, cell: usize) -> bool {
        bits::has(self.cells(), cell)
    }
}

/// The first cell of each of a board's rows, and their full length.
fn rows_of(board: &Board) -> (Vec<usize>, u32) {
    (board.layout().feet(), board.shape().last().copied().unwrap_or(1))
}

#[test]
fn the_rows_after_a_move_are_those_of_the_position_that_it_leaves() {
    for (shape, rule) in [(&[2, 3, 4][..], crate::Rule::Mirrored), (&[4, 5], crate::Rule::Standard)]
    {
        let start = Position::start(&Board::from_shape(shape).unwrap().with_rule(rule).unwrap());
        for position in start.moves().into_iter().map(|first| start.play(first).unwrap()) {
            for taken in position.remaining() {
                assert_eq!(position.rows_after(taken), position.play(taken).unwrap().rows());
            }
        }
    }
}
