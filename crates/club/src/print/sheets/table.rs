//! Tables, for students to fill in and for the key.

use super::page::stack;
use crate::print::picture::{GREY, Pen, Picture, Rect, SHADE, Style};

/// A part of a long table must fit a page with room to spare.
const PART_HEIGHT: f64 = 440.0;

/// Columns of wrapped text.
pub(super) struct Table<'a> {
    pub width: f64,
    /// Each with its title and its share of the width.
    pub columns: &'a [(String, f64)],
    pub style: Style,
    pub least_row_height: f64,
}

impl<'a> Table<'a> {
    pub fn new(width: f64, columns: &'a [(String, f64)], style: Style) -> Self {
        Self { width, columns, style, least_row_height: 0.0 }
    }

    fn head(&self) -> Picture {
        let titles: Vec<_> = self.columns.iter().map(|(title, _)| format!("*{title}*")).collect();
        let row = self.row(&titles);
        let mut head = Picture::new(row.width, row.height);
        head.fill(row.bounds(), 0.0, SHADE);
        head.place(&row, (0.0, 0.0));
        head
    }

    /// Cells past the end of `cells` are left empty.
    fn row(&self, cells: &[String]) -> Picture {
        const PADDING: f64 = 5.0;
        let wrap = |(index, (_, share)): (usize, &(String, f64))| {
            let mut cell = Picture::new(share * self.width, 0.0);
            let text = cells.get(index).map_or("", String::as_str);
            let room = cell.width - 1.5 * PADDING;
            // A word is never broken, so the longest decides the size.
            let words = text.split([' ', '\n']).map(|word| word.replace('*', ""));
            let size = words.fold(self.style.bold(), |style, word| style.fitted(&word, room)).size;
            cell.height = cell.paragraph((PADDING, 0.0), room, text, Style { size, ..self.style });
            cell
        };
        let cells: Vec<Picture> = self.columns.iter().enumerate().map(wrap).collect();
        let tallest = cells.iter().map(|cell| cell.height).fold(0.0, f64::max);
        let mut row = Picture::new(self.width, self.least_row_height.max(tallest + 1.6 * PADDING));
        let mut x = 0.0;
        for cell in cells {
            row.frame(Rect::new((x, 0.0), cell.width, row.height), 0.0, None, Pen::new(GREY, 0.5));
            row.place(&cell, (x, (row.height - tallest) / 2.0));
            x += cell.width;
        }
        row
    }

    /// The head and the rows as one block.
    pub fn whole(&self, rows: impl IntoIterator<Item = Vec<String>>) -> Picture {
        let rows = rows.into_iter().map(|cells| self.row(&cells));
        stack([self.head()].into_iter().chain(rows), 0.0)
    }

    /// As many blocks as a long table needs, each under the head.
    pub fn parts(&self, rows: impl IntoIterator<Item = Vec<String>>) -> Vec<Picture> {
        let mut parts: Vec<Picture> = Vec::new();
        for cells in rows {
            let row = self.row(&cells);
            let part = parts.pop_if(|part| part.height + row.height <= PART_HEIGHT);
            parts.push(stack([part.unwrap_or_else(|| self.head()), row], 0.0));
        }
        parts
    }
}
