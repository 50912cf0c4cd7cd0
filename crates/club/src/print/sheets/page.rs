//! Pages, and the furniture that the sheets share.

use serde::{Deserialize, Serialize};

use super::footer::Footer;
use crate::print::picture::{
    Anchor, BLACK, FAINT, GREY, Pen, Picture, Point, Rect, SHADE, Style, WHITE,
};
use crate::say;

/// Half an inch, which every printer can reach.
const MARGIN: f64 = 36.0;
const FOOTER: f64 = 14.0;
/// Four lines, which is all that the fullest sheets can spare.
const TASK_HEIGHT: f64 = 60.0;
/// The least line that is left to write on after a label.
const LEAST_BLANK: f64 = 28.0;
pub(super) const GUTTER: f64 = 14.0;

pub(super) const BODY: Style = Style::new(11.0);
pub(super) const SMALL: Style = Style::new(9.0);
pub(super) const CARD: Style = Style::new(9.5);
pub(super) const HEADING: Style = Style::new(13.0).bold();
pub(super) const PANEL: Pen = Pen::new(GREY, 0.8);
pub(super) const RULED: Pen = Pen::new(FAINT, 0.6);

/// A size of paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    Letter,
    A4,
}

impl Paper {
    fn size(self) -> (f64, f64) {
        match self {
            Self::Letter => (612.0, 792.0),
            Self::A4 => (595.28, 841.89),
        }
    }

    /// The width between the margins.
    pub(super) fn width(self) -> f64 {
        self.size().0 - 2.0 * MARGIN
    }
}

/// The pages of one PDF.
pub(super) struct Booklet {
    paper: Paper,
    footer: Footer,
    /// By which the plan names the sheet in hand. The key's own pages have none.
    letter: Option<char>,
    title: String,
    pages: Vec<Picture>,
}

impl Booklet {
    pub fn new(paper: Paper, footer: Footer) -> Self {
        Self { paper, footer, letter: None, title: String::new(), pages: Vec::new() }
    }

    pub fn width(&self) -> f64 {
        self.paper.width()
    }

    /// Heads the pages that follow.
    pub fn begin(&mut self, letter: Option<char>, title: &str) {
        (self.letter, self.title) = (letter, title.to_owned());
    }

    /// Adds a page, and returns it with the room between its margins.
    fn blank_page(&mut self, label: impl Fn(usize) -> String) -> (&mut Picture, Rect) {
        let (width, height) = self.paper.size();
        let room = Rect::new((MARGIN, MARGIN), self.width(), height - 2.0 * MARGIN - FOOTER);
        let mut page = Picture::new(width, height);
        let style = Style::new(8.0).colour(GREY);
        let Footer { settings, boards } = &self.footer;
        let mut y = height - MARGIN;
        if let Some(boards) = boards {
            page.text_within((MARGIN, y + 2.0), room.width, boards, style);
            y -= 7.0;
        }
        let number = label(self.pages.len() + 1);
        let style = style.fitted(&format!("{settings}{number}"), room.width - GUTTER);
        page.text((MARGIN, y), settings, style);
        page.text((width - MARGIN, y), &number, style.anchor(Anchor::End));
        (self.pages.push_mut(page), room)
    }

    /// Adds a page, and returns it with the room under its header.
    pub fn page(&mut self, task: &str) -> (&mut Picture, Rect) {
        let (letter, title) = (self.letter, self.title.clone());
        let (page, room) = self.blank_page(|page| say!("paper-page", page));
        let (mut left, mut width) = (room.x, room.width);
        let y = room.y + 13.0;
        if let Some(letter) = letter {
            let badge = Rect::around((left + 13.0, y), 26.0, 26.0);
            page.fill(badge, 13.0, BLACK);
            page.text(
                badge.centre(),
                &letter.to_string(),
                Style::new(15.0).bold().colour(WHITE).anchor(Anchor::Middle),
            );
            (left, width) = (left + 35.0, width - 235.0);
            blank(page, (room.x + room.width - 190.0, y + 3.0), 190.0, &say!("paper-name"), SMALL);
        }
        page.text_within((left, y), width, &title, Style::new(19.0).bold());
        let top = page.paragraph_within(room.below(34.0).top(TASK_HEIGHT), task, BODY) + 10.0;
        (page, Rect::new((room.x, top), room.width, room.y + room.height - top))
    }

    /// Adds a page of equal cards, with lines to cut along.
    pub fn cards(&mut self, (across, down): (usize, usize), draw: impl Fn(&mut Picture, Rect)) {
        let (letter, title) = (String::from_iter(self.letter), self.title.to_lowercase());
        let (page, room) = self.blank_page(|page| say!("paper-page-of-cards", letter, title, page));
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

    /// Sets blocks one under another, `gap` apart, on as many pages as they need. Returns the room
    /// that is left on the last.
    pub fn flow(&mut self, task: &str, blocks: Vec<Picture>, gap: f64) -> Rect {
        let mut blocks = blocks.into_iter().peekable();
        loop {
            let (page, room) = self.page(task);
            let mut used = 0.0;
            while let Some(block) =
                blocks.next_if(|next| used == 0.0 || used + next.height <= room.height)
            {
                page.place(&block, (room.x, room.y + used));
                used += block.height + gap;
            }
            if blocks.peek().is_none() {
                return room.below(used);
            }
        }
    }

    /// Fills what [`flow`](Self::flow) left of a page with questions, if they fit.
    pub fn ask_in(&mut self, room: Rect, questions: &[String]) {
        const LEAST: f64 = 60.0;
        let fitting = questions.len().min((room.height / LEAST) as usize);
        let Some(page) = self.pages.last_mut() else { return };
        for (part, text) in split(room.below(6.0), (1, fitting), 10.0).zip(questions) {
            question(page, part.top(part.height.min(2.0 * LEAST)), &format!("*{text}*"), BODY);
        }
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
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

/// Frames `rect` under a title and a note, and returns the room between those and its last line.
pub(super) fn panel(page: &mut Picture, rect: Rect, title: &str, note: &str) -> Rect {
    page.frame(rect, 8.0, None, PANEL);
    let inside = rect.inset(11.0);
    let scale = ((inside.width - GUTTER) / (HEADING.width(title) + BODY.width(note))).min(1.0);
    let scaled = |style: Style| Style { size: style.size * scale, ..style };
    page.text((inside.x, inside.y + 6.0), title, scaled(HEADING));
    page.text((inside.x + inside.width, inside.y + 6.0), note, scaled(BODY).anchor(Anchor::End));
    Rect::new((inside.x, inside.y + 20.0), inside.width, inside.height - 34.0)
}

/// Where the last line of a [`panel`] starts, from the room that it returned.
pub(super) fn last_line(room: Rect) -> Point {
    (room.x, room.y + room.height + 12.0)
}

/// A remark as the last line of a [`panel`], in which words may be bold.
pub(super) fn last_remark(page: &mut Picture, room: Rect, text: &str) {
    let (x, y) = last_line(room);
    page.paragraph_within(Rect::new((x, y - 6.0), room.width, 17.0), text, SMALL);
}

/// Something to remember, in a shaded box at the top of `room`. Returns the room under it.
pub(super) fn note(page: &mut Picture, room: Rect, text: &str) -> Rect {
    shaded(page, room, &prose(room.width - 18.0, text, Style::new(10.5)))
}

pub(super) fn shaded(page: &mut Picture, room: Rect, content: &Picture) -> Rect {
    let rect = room.top(content.height + 14.0);
    page.fill(rect, 8.0, SHADE);
    page.centre(content, rect);
    room.below(rect.height + GUTTER)
}

/// A page of exit slips. `draw` fills the room under each one's heading.
pub(super) fn exit_slips(pack: &mut Booklet, draw: impl Fn(&mut Picture, Rect)) {
    pack.cards((2, 3), |page, slip| {
        page.text_within((slip.x, slip.y + 8.0), 78.0, &say!("paper-exit-slip"), HEADING);
        blank(page, (slip.x + 85.0, slip.y + 9.0), slip.width - 85.0, &say!("paper-name"), SMALL);
        draw(page, Rect { height: slip.height + 2.0, ..slip }.below(28.0));
    });
}

/// A label, and a line to write on that fills the rest of `width`.
pub(super) fn blank(page: &mut Picture, (x, y): Point, width: f64, label: &str, style: Style) {
    let style = style.fitted(label, width - LEAST_BLANK);
    page.text((x, y), label, style);
    let base = y + style.size / 2.0;
    page.line((x + style.width(label) + 4.0, base), (x + width, base), Pen::new(GREY, 0.6));
}

/// A question at the top of `room`, and lines to write on below it.
pub(super) fn question(page: &mut Picture, room: Rect, text: &str, style: Style) {
    const LINE: f64 = 22.0;
    let mut y = page.paragraph_within(room.top(room.height - LINE + 2.0), text, style) + LINE - 2.0;
    while y <= room.y + room.height {
        page.line((room.x, y), (room.x + room.width, y), RULED);
        y += LINE;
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
