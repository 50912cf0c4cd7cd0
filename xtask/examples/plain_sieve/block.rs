//! A block of positions, as a matrix of bits.

/// While a block is sieved a bit means that the position is won. Afterwards it means lost.
pub struct Block {
    pub columns: usize,
    /// In each row.
    pub words: usize,
    bits: Vec<u64>,
}

impl Block {
    pub fn new(rows: usize, columns: usize) -> Self {
        let words = columns.div_ceil(64);
        Self { columns, words, bits: vec![0; rows * words] }
    }

    pub fn row(&self, row: usize) -> &[u64] {
        &self.bits[row * self.words..][..self.words]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.bits[row * self.words..][..self.words]
    }

    /// Whoever took 1 has lost, so the empty board is won.
    pub fn mark_empty_board(&mut self) {
        self.bits[0] |= 1;
    }

    /// Marks the positions of `row` that can move to lost ones of a finished row.
    pub fn mark_from(&mut self, row: usize, finished: usize) {
        let (before, after) = self.bits.split_at_mut(row * self.words);
        or(&mut after[..self.words], &before[finished * self.words..]);
    }

    /// Each unmarked position in turn is lost, and marks those of its row that can move to it.
    pub fn finish_row(&mut self, row: usize, inside: &Marks) {
        let spare = 64 * self.words - self.columns;
        let row = self.row_mut(row);
        row[row.len() - 1] |= !(u64::MAX >> spare);
        for word in 0..row.len() {
            let mut lost = 0;
            while row[word] | lost != u64::MAX {
                let bit = (row[word] | lost).trailing_ones();
                lost |= 1 << bit;
                inside.mark(word * 64 + bit as usize, row);
            }
            row[word] = lost;
        }
    }

    pub fn lost(&self) -> u64 {
        self.bits.iter().map(|word| u64::from(word.count_ones())).sum()
    }
}

pub fn or(row: &mut [u64], other: &[u64]) {
    row.iter_mut().zip(other).for_each(|(word, other)| *word |= other);
}

/// For each column, the columns that can move to it, as words of a row and their bits.
pub struct Marks {
    starts: Vec<u32>,
    marks: Vec<(u32, u64)>,
}

impl Marks {
    /// Each move is the column that it leads to and the one that it is from, which must ascend.
    pub fn new(targets: usize, moves: &[(u32, u32)]) -> Self {
        let (mut starts, mut last_word) = (vec![0; targets + 1], vec![u32::MAX; targets]);
        for &(to, from) in moves {
            let is_new = std::mem::replace(&mut last_word[to as usize], from / 64) != from / 64;
            starts[to as usize + 1] += u32::from(is_new);
        }
        for to in 0..targets {
            starts[to + 1] += starts[to];
        }
        let (mut ends, mut marks) = (starts.clone(), vec![(0, 0); starts[targets] as usize]);
        last_word.fill(u32::MAX);
        for &(to, from) in moves {
            let is_new = std::mem::replace(&mut last_word[to as usize], from / 64) != from / 64;
            ends[to as usize] += u32::from(is_new);
            let mark = &mut marks[ends[to as usize] as usize - 1];
            *mark = (from / 64, mark.1 | 1 << (from % 64));
        }
        Self { starts, marks }
    }

    #[inline]
    fn mark(&self, column: usize, row: &mut [u64]) {
        for &(word, bits) in
            &self.marks[self.starts[column] as usize..self.starts[column + 1] as usize]
        {
            row[word as usize] |= bits;
        }
    }

    /// Marks the positions of `row` that can move to any in `lost`.
    pub fn mark_all(&self, lost: &[u64], row: &mut [u64]) {
        for (word, mut bits) in lost.iter().copied().enumerate() {
            while bits != 0 {
                self.mark(word * 64 + bits.trailing_zeros() as usize, row);
                bits &= bits - 1;
            }
        }
    }
}
