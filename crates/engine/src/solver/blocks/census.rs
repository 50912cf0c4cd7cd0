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
        let [(row_tops, rows), (column_tops, columns)] =
            [Side::Row, Side::Column].map(|side| self.sort_by_box(cut, block, side));
        let (mut counts, mut lost) = (vec![0; row_tops.len() * column_tops.len()], Vec::new());
        for (row, &kind) in rows.iter().enumerate() {
            let (strip, lane) = reader.find(row)?;
            lost.clear();
            self.kernel.add_lost(strip, lane, size.columns, &mut lost);
            let counts = &mut counts[kind as usize * column_tops.len()..];
            lost.iter()
                .for_each(|&column| counts[columns[column as usize] as usize] += size.copies);
        }
        let tops =
            row_tops.iter().flat_map(|&a| column_tops.iter().map(move |&b| self.boxes.join(a, b)));
        tops.zip(counts).for_each(|(top, count)| own.losing[top] += count);
        Ok(())
    }

    /// The tops of the boxes that one side's halves have, and which of those each half has.
    fn sort_by_box(&self, cut: &dyn Cut, block: usize, side: Side) -> (Vec<usize>, Vec<u32>) {
        let size = cut.blocks()[block];
        let halves = if side == Side::Row { size.rows } else { size.columns };
        let mut least = vec![0; self.boxes.stacks()];
        cut.add_heights(block, 0, side.other(), 0, &mut least);
        let (mut heights, mut tops, mut kinds) = (least.clone(), Vec::new(), Vec::new());
        let mut top_of = |half: usize| {
            heights.copy_from_slice(&least);
            cut.add_heights(block, 0, side, half, &mut heights);
            self.boxes.top(&heights)
        };
        while kinds.len() < halves {
            let (first, mut count) = (kinds.len(), 1);
            let top = top_of(first);
            if cut.boxes_ascend(block) {
                count = grid::reach((halves - first) as u32, |more| {
                    top_of(first + more as usize) == top
                });
            }
            let kind = tops.iter().rposition(|&known| known == top).unwrap_or(tops.len());
            tops.extend((kind == tops.len()).then_some(top));
            kinds.resize(first + count as usize, kind as u32);
        }
        (tops, kinds)
    }
}
