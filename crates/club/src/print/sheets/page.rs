//! Pages, and the furniture that the sheets share.

use super::Paper;
use crate::print::picture::{
    Anchor, BLACK, FAINT, GREY, Pen, Picture, Point, Rect, SHADE, Style, WHITE,
};

/// Half an inch, which every printer can reach.
const MARGIN: f64 = 36.0;
const FOOTER: f64 = 14.0;
pub(super) const GUTTER: f64 = 14.0;

pub(super) const BODY: Style = Style::new(11.0);
pub(super) const SMALL: Style = Style::new(9.0);
pub(super) const HEADING: Style = Style::new(13.0).bold();
pub(super) const PANEL: Pen = Pen::new(GREY, 0.8);
pub(super) const RULED: Pen = Pen::new(FAINT, 0.6);

/// The top of a sheet.
#[derive(Clone, Copy)]
pub(super) struct Header<'a> {
    /// By which the plan names a student's sheet. The key's own pages have none.
    pub letter: Option<&'a str>,
    pub title: &'a str,
    pub task: &'a str,
}

/// The pages of one PDF.
pub(super) struct Booklet {
    size: (f64, f64),
    footer: String,
    pages: Vec<Picture>,
}

impl Booklet {
    pub fn new(paper: Paper, footer: String) -> Self {
        let size = match paper {
            Paper::Letter => (612.0, 792.0),
            Paper::A4 => (595.28, 841.89),
        };
        Self { size, footer, pages: Vec::new() }
    }

    /// The width between the margins.
    pub fn width(&self) -> f64 {
        self.size.0 - 2.0 * MARGIN
    }

    /// Adds a page, and returns it with the room between its margins.
    fn blank_page(&mut self, label: &str) -> (&mut Picture, Rect) {
        let (width, height) = self.size;
        let room = Rect::new((MARGIN, MARGIN), self.width(), height - 2.0 * MARGIN - FOOTER);
        let mut page = Picture::new(width, height);
        let style = Style::new(8.0).colour(GREY);
        let y = height - MARGIN;
        page.text((MARGIN, y), &self.footer, style);
        let number = format!("{label}page {}", self.pages.len() + 1);
        page.text((width - MARGIN, y), &number, style.anchor(Anchor::End));
        (self.pages.push_mut(page), room)
    }

    /// Adds a page, and returns it with the room under its header.
    pub fn page(&mut self, header: Header) -> (&mut Picture, Rect) {
        let (page, room) = self.blank_page("");
        let mut left = room.x;
        let y = room.y + 13.0;
        if let Some(letter) = header.letter {
            let badge = Rect::around((left + 13.0, y), 26.0, 26.0);
            page.fill(badge, 13.0, BLACK);
            page.text(
                badge.centre(),
                letter,
                Style::new(15.0).bold().colour(WHITE).anchor(Anchor::Middle),
            );
            left += 35.0;
            blank(page, (room.x + room.width - 190.0, y + 3.0), 190.0, "Name", SMALL);
        }
        page.text((left, y), header.title, Style::new(19.0).bold());
        let top = page.paragraph((room.x, room.y + 34.0), room.width, header.task, BODY) + 10.0;
        (page, Rect::new((room.x, top), room.width, room.y + room.height - top))
    }

    /// Adds a page of equal cards, with lines to cut along.
    pub fn cards(
        &mut self,
        label: &str,
        (across, down): (usize, usize),
        draw: impl Fn(&mut Picture, Rect),
    ) {
        let (page, room) = self.blank_page(&format!("{label} · cut along the dashes · "));
        for card in split(room, (across, down), 2.0 * GUTTER) {
            draw(page, card);
        }
        let pen = Pen::new(GREY, 0.6).dashed(4.0);
        let outer = room.inset(-GUTTER);
        for share in (1..across).map(|cut| cut as f64 / across as f64) {
            let (x, _) = outer.at(share, 0.0);
            page.line((x, room.y), (x, room.y + room.height), pen);
        }
        for share in (1..down).map(|cut| cut as f64 / down as f64) {
            let (_, y) = outer.at(0.0, share);
            page.line((room.x, y), (room.x + room.width, y), pen);
        }
    }

    /// Sets blocks one under another, `gap` apart, on as many pages as they need.
    pub fn flow(&mut self, header: Header, blocks: Vec<Picture>, gap: f64) {
        let mut blocks = blocks.into_iter().peekable();
        while blocks.peek().is_some() {
            let (page, room) = self.page(header);
            let mut used = 0.0;
            while let Some(block) =
                blocks.next_if(|next| used == 0.0 || used + next.height <= room.height)
            {
                page.place(&block, (room.x, room.y + used));
                used += block.height + gap;
            }
        }
    }

    pub fn finish(self) -> Vec<Picture> {
        self.pages
    }
}

/// Equal parts of a room, in reading order.
pub(super) fn split(
    room: Rect,
    (across, down): (usize, usize),
    gap: f64,
) -> impl Iterator<Item = Rect> {
    let width = (room.width + gap) / across as f64;
    let height = (room.height + gap) / down as f64;
    (0..across * down).map(move |index| {
        let (column, row) = ((index % across) as f64, (index / across) as f64);
        Rect::new((room.x + column * width, room.y + row * height), width - gap, height - gap)
    })
}

/// A label, and a line to write on that fills the rest of `width`.
pub(super) fn blank(page: &mut Picture, (x, y): Point, width: f64, label: &str, style: Style) {
    page.text((x, y), label, style);
    let base = y + style.size / 2.0;
    page.line((x + style.width(label) + 4.0, base), (x + width, base), Pen::new(GREY, 0.6));
}

/// A question at the top of `room`, and lines to write on below it.
pub(super) fn question(page: &mut Picture, room: Rect, text: &str, style: Style) {
    const LINE: f64 = 22.0;
    let mut y = page.paragraph((room.x, room.y), room.width, text, style) + LINE - 2.0;
    while y <= room.y + room.height {
        page.line((room.x, y), (room.x + room.width, y), RULED);
        y += LINE;
    }
}

/// Columns of wrapped text.
pub(super) struct Table<'a> {
    pub width: f64,
    /// Each with its title and its share of the width.
    pub columns: &'a [(&'a str, f64)],
    pub style: Style,
    pub least_row_height: f64,
}

impl Table<'_> {
    pub fn head(&self) -> Picture {
        let titles: Vec<_> = self.columns.iter().map(|(title, _)| format!("*{title}*")).collect();
        let row = self.row(&titles);
        let mut head = Picture::new(row.width, row.height);
        head.fill(row.bounds(), 0.0, SHADE);
        head.place(&row, (0.0, 0.0));
        head
    }

    /// Cells past the end of `cells` are left empty.
    pub fn row(&self, cells: &[String]) -> Picture {
        const PADDING: f64 = 5.0;
        let wrap = |(index, (_, share)): (usize, &(&str, f64))| {
            let mut cell = Picture::new(share * self.width, 0.0);
            let text = cells.get(index).map_or("", String::as_str);
            cell.height =
                cell.paragraph((PADDING, 0.0), cell.width - 1.5 * PADDING, text, self.style);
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
}

/// Blocks one under another, as one block.
pub(super) fn stack(blocks: impl IntoIterator<Item = Picture>, gap: f64) -> Picture {
    let mut whole = Picture::new(0.0, -gap);
    for block in blocks {
        whole.place(&block, (0.0, whole.height + gap));
        whole.height += gap + block.height;
        whole.width = whole.width.max(block.width);
    }
    whole
}

/// A paragraph as a block.
pub(super) fn prose(width: f64, text: &str, style: Style) -> Picture {
    let mut block = Picture::new(width, 0.0);
    block.height = block.paragraph((0.0, 0.0), width, text, style);
    block
}
