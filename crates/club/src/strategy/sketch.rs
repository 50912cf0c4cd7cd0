//! A plan as a picture: the tiles in their rows, outlined or joined.

use divisor_nim_engine::{Board, Divisor, Position};
use serde::Serialize;

use super::Plan;
use super::rows::Row;
use crate::diagram::{Diagram, Edge, Layer, View};
use crate::{say, words};

// All lengths are in cells.
/// The room around the picture, which its outlines need.
const MARGIN: f64 = 0.1;
/// The height of the strip above an outline that holds its label, or a line between two partners.
const STRIP: f64 = 0.4;
/// The room between two outlines.
const GAP: f64 = 0.25;
/// Where rows start when the losing tile stands alone beside them.
const BESIDE_POISON: f64 = MARGIN + 1.0 + GAP;

/// The letters by which the captions know the four rows.
const LETTERS: [&str; 4] = ["A", "B", "C", "D"];

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sketch {
    /// Its layers are the outlines, and its edges join partners.
    pub diagram: Diagram,
    /// The tiles that are in the picture, as indices. The others are put away.
    pub shown: Vec<usize>,
    /// The same picture in words.
    pub spoken: String,
}

impl Sketch {
    /// Draws `plan` as it stands `now`. Tiles crossed out since it was made keep their places.
    pub(super) fn of(plan: &Plan, now: &Position) -> Self {
        let mut pen = Pen::new(now);
        match plan {
            Plan::TwoRows(rows) => pen.counted_rows("row", rows, MARGIN),
            Plan::FourRows(rows) => pen.counted_rows("lettered", rows, MARGIN),
            Plan::Nim(heaps) => pen.counted_rows("heap", heaps, BESIDE_POISON),
            Plan::Mirror(arms) => pen.arms(arms),
            Plan::Pairs(pairs) => pen.pairs(pairs),
        }
        pen.finish()
    }

    /// What is left of each heap, in bundles of 1, 2, 4…, with a column for each size of bundle.
    pub(super) fn of_bundles(heaps: &[Row], now: &Position) -> Self {
        let mut pen = Pen::new(now);
        let mut heaps: Vec<Row> = heaps.iter().map(|heap| pen.left_of(heap)).collect();
        heaps.retain(|heap| !heap.is_empty());
        let sizes = sizes_in(heaps.iter().fold(0, |all, heap| all | heap.len()));
        for (index, heap) in heaps.iter().enumerate() {
            let (mut rest, mut column) = (&heap[..], BESIDE_POISON);
            for &size in &sizes {
                if heap.len() & size != 0 {
                    let (bundle, others) = rest.split_at(size);
                    let label = say!("sketch-count", count = size);
                    pen.labelled_row(bundle, label, column, index);
                    rest = others;
                }
                column += size as f64 + GAP;
            }
            let sizes = words::and(sizes_in(heap.len()));
            pen.sentences.push(say!("sketch-bundles", name = index + 1, sizes));
        }
        pen.finish()
    }
}

/// The powers of two that add up to `count`, the greatest first.
fn sizes_in(count: usize) -> Vec<usize> {
    (0..usize::BITS).rev().map(|bit| 1 << bit).filter(|size| count & size != 0).collect()
}

/// A sketch that is being drawn.
struct Pen<'a> {
    now: &'a Position,
    diagram: Diagram,
    shown: Vec<usize>,
    sentences: Vec<String>,
}

impl<'a> Pen<'a> {
    fn new(now: &'a Position) -> Self {
        let mut diagram = Diagram::new(now.board(), View::List, 1.0);
        (diagram.view, diagram.columns, diagram.rows) = (View::Grid, 0.0, 0.0);
        Self { now, diagram, shown: Vec::new(), sentences: Vec::new() }
    }

    fn board(&self) -> &'a Board {
        self.now.board()
    }

    fn left_of(&self, tiles: &[Divisor]) -> Row {
        tiles.iter().copied().filter(|&tile| self.now.contains(tile)).collect()
    }

    fn index_of(&self, divisor: Divisor) -> usize {
        self.board().divisors().iter().take_while(|&&other| other != divisor).count()
    }

    fn place(&mut self, divisor: Divisor, column: f64, row: f64) {
        let index = self.index_of(divisor);
        let diagram = &mut self.diagram;
        (diagram.tiles[index].column, diagram.tiles[index].row) = (column, row);
        diagram.columns = diagram.columns.max(column + 1.0 + MARGIN);
        diagram.rows = diagram.rows.max(row + 1.0 + MARGIN);
        self.shown.push(index);
    }

    /// Lays out `tiles` from left to right, and outlines those that are left.
    fn row(&mut self, tiles: &[Divisor], label: String, column: f64, row: f64) {
        for (along, &tile) in tiles.iter().enumerate() {
            self.place(tile, column + along as f64, row);
        }
        let label_rows = if label.is_empty() { 0.0 } else { STRIP };
        let (columns, rows) = (self.left_of(tiles).len() as f64, 1.0 + label_rows);
        let row = row - label_rows;
        self.diagram.layers.push(Layer { label, column, row, columns, rows, label_rows });
    }

    fn labelled_row(&mut self, tiles: &[Divisor], label: String, column: f64, index: usize) {
        self.row(tiles, label, column, STRIP + index as f64 * (1.0 + STRIP + MARGIN));
    }

    fn join(&mut self, upper: Divisor, lower: Divisor) {
        let (upper, lower) = (self.index_of(upper), self.index_of(lower));
        self.diagram.edges.push(Edge { lower, upper, axis: 0, start: [0.5, 0.0] });
    }

    fn speak(&mut self, kind: &str, name: &str, tiles: &[Divisor]) {
        let left = self.left_of(tiles);
        let numbers =
            if left.is_empty() { say!("sketch-empty") } else { words::all_of(self.board(), &left) };
        self.sentences.push(say!("sketch-group", kind, name, numbers));
    }

    fn counted_rows(&mut self, kind: &str, rows: &[Row], column: f64) {
        for (index, row) in rows.iter().enumerate() {
            let count = self.left_of(row).len();
            let (name, label) = if kind == "lettered" {
                let name = LETTERS[index];
                (name.to_owned(), say!("sketch-lettered-count", name, count))
            } else {
                ((index + 1).to_string(), say!("sketch-count", count))
            };
            self.labelled_row(row, label, column, index);
            self.speak(kind, &name, row);
        }
    }

    fn arms(&mut self, arms: &[Row; 2]) {
        for (index, arm) in arms.iter().enumerate() {
            self.row(arm, String::new(), BESIDE_POISON, MARGIN + index as f64 * (1.0 + STRIP));
            self.speak("arm", &(index + 1).to_string(), arm);
        }
        for (&upper, &lower) in arms[0].iter().zip(&arms[1]) {
            self.join(upper, lower);
        }
    }

    fn pairs(&mut self, pairs: &[[Divisor; 2]]) {
        for (index, pair @ &[upper, lower]) in pairs.iter().enumerate() {
            let column = BESIDE_POISON + index as f64 * (1.0 + GAP);
            self.place(upper, column, MARGIN);
            self.place(lower, column, MARGIN + 1.0 + STRIP);
            self.join(upper, lower);
            self.diagram.layers.push(Layer {
                label: String::new(),
                column,
                row: MARGIN,
                columns: 1.0,
                rows: 2.0 + STRIP,
                label_rows: 0.0,
            });
            self.speak("pair", &(index + 1).to_string(), pair);
        }
    }

    fn finish(mut self) -> Sketch {
        let poison = self.board().poison();
        if !self.shown.contains(&self.index_of(poison)) {
            self.place(poison, MARGIN, (self.diagram.rows - 1.0) / 2.0);
        }
        Sketch { diagram: self.diagram, shown: self.shown, spoken: self.sentences.join(" ") }
    }
}
