//! Taking the census of a family, a block at a time, while its largest board is sieved.

use std::sync::{Mutex, PoisonError};

use super::cuts::{Cut, Place, Side};
use super::kernels::{Kernel, values};
use super::store::{Reader, Store};
use crate::solver::{Census, DownSet};
use crate::{Unknown, grid};

pub struct BlockCensus {
    kernel: Kernel,
    /// It stays blank, and tells the box of a position.
    boxes: Census,
    taken: Mutex<Census>,
    /// Each board after each first move, and untouched if its values are wanted, by their blocks.
    questions: Vec<Question>,
}

struct Question {
    place: Place,
    top: u32,
    taken: Option<u32>,
}

impl BlockCensus {
    pub fn new(blank: Census, down_set: &DownSet, cut: &dyn Cut, kernel: Kernel) -> Self {
        let (lengths, mut questions) = (down_set.lengths(), Vec::new());
        // A move on an edge leaves a whole smaller board, which is not lost.
        let is_inside =
            |&cell: &usize| grid::coordinates(lengths, cell).filter(|&at| at > 0).count() > 1;
        let cells = 0..down_set.cell_count();
        let moves = cells.clone().filter(is_inside).map(Some);
        for taken in moves.chain(blank.values.is_some().then_some(None)) {
            for top in grid::cells_from(lengths, taken.unwrap_or(0)) {
                let place = cut.place(&down_set.smaller_box(top, taken));
                questions.push(Question {
                    place,
                    top: top as u32,
                    taken: taken.map(|it| it as u32),
                });
            }
        }
        questions.sort_unstable_by_key(|question| question.place.block);
        Self { kernel, boxes: blank.clone(), taken: Mutex::new(blank), questions }
    }

    pub fn into_census(self) -> Census {
        self.taken.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn add_block(&self, cut: &dyn Cut, store: &Store, block: usize) -> Result<(), Unknown> {
        let (reader, size) = (store.read(block), cut.blocks()[block]);
        let mut own = self.boxes.clone();
        self.count(cut, &reader, block, &mut own)?;
        let first = self.questions.partition_point(|question| question.place.block < block);
        for &Question { place, top, taken } in
            self.questions[first..].iter().take_while(|question| question.place.block == block)
        {
            let (strip, lane) = reader.find(place.row)?;
            match (taken, &mut own.values) {
                (Some(taken), _)
                    if self.kernel.is_lost(strip, lane, size.columns, place.column) =>
                {
                    own.winning.push([top, taken]);
                }
                (None, Some(all)) => {
                    all.push((top, values::at(strip, lane, size.columns, place.column).values()));
                }
                _ => {}
            }
        }
        self.taken.lock().unwrap_or_else(PoisonError::into_inner).add(own);
        Ok(())
    }

    /// A position is the union of two: its row with the least column, and its column with the least
    /// row. So its box is the smallest that holds both of theirs.
    fn count(
        &self,
        cut: &dyn Cut,
        reader: &Reader,
        block: usize,
        own: &mut Census,
    ) -> Result<(), Unknown> {
        let size = cut.blocks()[block];
        let [mut rows, mut columns] =
            [Side::Row, Side::Column].map(|side| Halves::new(&self.boxes, cut, block, side));
        let (mut counts, mut lost) = (Vec::<Vec<u64>>::new(), Vec::new());
        for row in 0..size.rows {
            let (strip, lane) = reader.find(row)?;
            lost.clear();
            self.kernel.add_lost(strip, lane, size.columns, &mut lost);
            if lost.is_empty() {
                continue;
            }
            lost.iter_mut().for_each(|column| *column = columns.kind(*column as usize));
            let kind = rows.kind(row) as usize;
            counts.resize(rows.tops.len(), Vec::new());
            counts[kind].resize(columns.tops.len(), 0);
            lost.iter().for_each(|&column| counts[kind][column as usize] += size.copies);
        }
        for (&row_top, counts) in rows.tops.iter().zip(counts) {
            for (&column_top, count) in columns.tops.iter().zip(counts) {
                own.losing[self.boxes.join(row_top, column_top)] += count;
            }
        }
        Ok(())
    }
}

/// One side's halves, sorted into kinds by their boxes. Only those in a lost position are looked at.
struct Halves<'a> {
    boxes: &'a Census,
    place: (&'a dyn Cut, usize, Side),
    /// The heights of the other side's least half.
    least: Vec<u32>,
    heights: Vec<u32>,
    /// The top of each kind's box, and each half's kind.
    tops: Vec<usize>,
    kinds: Vec<u32>,
}

impl<'a> Halves<'a> {
    const UNSORTED: u32 = u32::MAX;

    fn new(boxes: &'a Census, cut: &'a dyn Cut, block: usize, side: Side) -> Self {
        let (size, mut least) = (cut.blocks()[block], vec![0; boxes.stacks()]);
        cut.add_heights(block, 0, side.other(), 0, &mut least);
        let kinds = vec![Self::UNSORTED; if side == Side::Row { size.rows } else { size.columns }];
        Self {
            boxes,
            place: (cut, block, side),
            heights: least.clone(),
            least,
            tops: vec![],
            kinds,
        }
    }

    #[inline(always)]
    fn kind(&mut self, half: usize) -> u32 {
        if self.kinds[half] == Self::UNSORTED {
            self.sort(half);
        }
        self.kinds[half]
    }

    #[cold]
    fn sort(&mut self, half: usize) {
        let (top, (cut, block, _)) = (self.top(half), self.place);
        let kind = self.tops.iter().position(|&known| known == top).unwrap_or(self.tops.len());
        self.tops.extend((kind == self.tops.len()).then_some(top));
        let mut alike = half..half + 1;
        if cut.boxes_ascend(block) {
            let (before, after) = (half as u32, (self.kinds.len() - half) as u32);
            alike.start = grid::reach(before, |other| self.top(other as usize) != top) as usize;
            alike.end =
                half + grid::reach(after, |more| self.top(half + more as usize) == top) as usize;
        }
        self.kinds[alike].fill(kind as u32);
    }

    fn top(&mut self, half: usize) -> usize {
        let (cut, block, side) = self.place;
        self.heights.copy_from_slice(&self.least);
        cut.add_heights(block, 0, side, half, &mut self.heights);
        self.boxes.top(&self.heights)
    }
}
