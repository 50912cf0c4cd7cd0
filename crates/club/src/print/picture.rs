//! The one drawing interface. Lengths are in points, from the top left.

use super::font::{CAP_HEIGHT, Weight};

pub(super) type Point = (f64, f64);

/// Red, green and blue.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Colour(pub u8, pub u8, pub u8);

pub(super) const BLACK: Colour = Colour(0, 0, 0);
pub(super) const GREY: Colour = Colour(95, 95, 95);
pub(super) const FAINT: Colour = Colour(175, 175, 175);
pub(super) const SHADE: Colour = Colour(232, 232, 232);
pub(super) const WHITE: Colour = Colour(255, 255, 255);

/// From one line of a paragraph to the next, as a share of the font size.
const LEADING: f64 = 1.35;
/// The font size below which a paragraph is not shrunk.
const SMALLEST: f64 = 6.0;

#[derive(Clone, Copy)]
pub(super) struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn new((x, y): Point, width: f64, height: f64) -> Self {
        Self { x, y, width, height }
    }

    pub fn around((x, y): Point, width: f64, height: f64) -> Self {
        Self::new((x - width / 2.0, y - height / 2.0), width, height)
    }

    /// The point at these shares of the width and the height.
    pub fn at(self, across: f64, down: f64) -> Point {
        (self.x + across * self.width, self.y + down * self.height)
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    /// The first `height` of it.
    pub fn top(self, height: f64) -> Self {
        Self { height, ..self }
    }

    /// All but the first `height` of it.
    pub fn below(self, height: f64) -> Self {
        Self { y: self.y + height, height: self.height - height, ..self }
    }

    pub fn inset(self, by: f64) -> Self {
        Self::around(self.centre(), self.width - 2.0 * by, self.height - 2.0 * by)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub colour: Colour,
    pub width: f64,
    /// The length of each dash and of each gap.
    pub dash: Option<f64>,
}

impl Pen {
    pub const fn new(colour: Colour, width: f64) -> Self {
        Self { colour, width, dash: None }
    }

    pub const fn dashed(self, length: f64) -> Self {
        Self { dash: Some(length), ..self }
    }
}

/// Which part of a text stands at its point.
#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub size: f64,
    pub weight: Weight,
    pub colour: Colour,
    pub anchor: Anchor,
}

impl Style {
    pub const fn new(size: f64) -> Self {
        Self { size, weight: Weight::Regular, colour: BLACK, anchor: Anchor::Start }
    }

    pub const fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub const fn colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub const fn anchor(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    pub fn width(self, text: &str) -> f64 {
        self.size * self.weight.width(text)
    }

    /// Made smaller if `text` would be wider than `width`.
    pub fn fitted(self, text: &str, width: f64) -> Self {
        Self { size: self.size.min(width / self.weight.width(text)), ..self }
    }

    /// Where `text` starts when its anchor is at `x`.
    pub fn left(self, text: &str, x: f64) -> f64 {
        match self.anchor {
            Anchor::Start => x,
            Anchor::Middle => x - self.width(text) / 2.0,
            Anchor::End => x - self.width(text),
        }
    }
}

#[derive(Clone)]
pub(super) enum Mark {
    Box {
        rect: Rect,
        radius: f64,
        fill: Option<Colour>,
        pen: Option<Pen>,
    },
    Line {
        from: Point,
        to: Point,
        pen: Pen,
    },
    /// `at` is on the baseline.
    Text {
        at: Point,
        text: String,
        style: Style,
    },
}

/// Marks, each drawn over those before it.
#[derive(Clone)]
pub(super) struct Picture {
    pub width: f64,
    pub height: f64,
    pub marks: Vec<Mark>,
}

impl Picture {
    pub fn new(width: f64, height: f64) -> Self {
        Self { width, height, marks: Vec::new() }
    }

    pub fn bounds(&self) -> Rect {
        Rect::new((0.0, 0.0), self.width, self.height)
    }

    pub fn fill(&mut self, rect: Rect, radius: f64, colour: Colour) {
        self.marks.push(Mark::Box { rect, radius, fill: Some(colour), pen: None });
    }

    pub fn frame(&mut self, rect: Rect, radius: f64, fill: Option<Colour>, pen: Pen) {
        self.marks.push(Mark::Box { rect, radius, fill, pen: Some(pen) });
    }

    pub fn line(&mut self, from: Point, to: Point, pen: Pen) {
        self.marks.push(Mark::Line { from, to, pen });
    }

    /// Writes one line with the middle of its digits at the height of `at`.
    pub fn text(&mut self, (x, y): Point, text: &str, style: Style) {
        let at = (x, y + style.size * CAP_HEIGHT / 2.0);
        self.marks.push(Mark::Text { at, text: text.to_owned(), style });
    }

    /// As [`Self::text`], made smaller if it would be wider than `width`.
    pub fn text_within(&mut self, at: Point, width: f64, text: &str, style: Style) {
        self.text(at, text, style.fitted(text, width));
    }

    /// As [`Self::paragraph`], made smaller if it would not fit `room`.
    pub fn paragraph_within(&mut self, room: Rect, text: &str, mut style: Style) -> f64 {
        let height = |style| Self::new(0.0, 0.0).paragraph((0.0, 0.0), room.width, text, style);
        while style.size > SMALLEST && height(style) > room.height {
            style.size -= 0.25;
        }
        self.paragraph((room.x, room.y), room.width, text, style)
    }

    /// Wraps `text` to `width`, and returns the height that it ends at. `*Stars*` mark bold words.
    pub fn paragraph(&mut self, (left, top): Point, width: f64, text: &str, style: Style) -> f64 {
        let leading = style.size * LEADING;
        let mut y = top;
        let mut bold = false;
        for line in text.lines().flat_map(|line| wrap(line, width, style)) {
            let mut x = left;
            for (index, run) in line.split('*').enumerate() {
                bold ^= index > 0;
                let style = if bold { style.bold() } else { style };
                if !run.is_empty() {
                    self.text((x, y + leading / 2.0), run, style);
                }
                x += style.width(run);
            }
            y += leading;
        }
        y
    }

    /// Copies another picture into this one, with its top left corner at `corner`.
    pub fn place(&mut self, other: &Self, corner: Point) {
        let shift = |(x, y): Point| (x + corner.0, y + corner.1);
        for mut mark in other.marks.iter().cloned() {
            match &mut mark {
                Mark::Box { rect, .. } => (rect.x, rect.y) = shift((rect.x, rect.y)),
                Mark::Line { from, to, .. } => (*from, *to) = (shift(*from), shift(*to)),
                Mark::Text { at, .. } => *at = shift(*at),
            }
            self.marks.push(mark);
        }
    }

    pub fn scaled(&self, factor: f64) -> Self {
        let point = |(x, y): Point| (x * factor, y * factor);
        let scale = |pen: Pen| Pen {
            width: pen.width * factor,
            dash: pen.dash.map(|length| length * factor),
            ..pen
        };
        let marks = self.marks.iter().cloned().map(|mark| match mark {
            Mark::Box { rect, radius, fill, pen } => Mark::Box {
                rect: Rect::new(point((rect.x, rect.y)), rect.width * factor, rect.height * factor),
                radius: radius * factor,
                fill,
                pen: pen.map(scale),
            },
            Mark::Line { from, to, pen } => {
                Mark::Line { from: point(from), to: point(to), pen: scale(pen) }
            }
            Mark::Text { at, text, style } => Mark::Text {
                at: point(at),
                text,
                style: Style { size: style.size * factor, ..style },
            },
        });
        Self { width: self.width * factor, height: self.height * factor, marks: marks.collect() }
    }

    /// As large as fits.
    pub fn fitted_to(&self, width: f64, height: f64) -> Self {
        self.scaled((width / self.width).min(height / self.height))
    }

    /// Made smaller if it would not fit.
    pub fn shrunk_to(&self, width: f64, height: f64) -> Self {
        self.fitted_to(width.min(self.width), height.min(self.height))
    }

    /// Copies another picture into the middle of `room`.
    pub fn centre(&mut self, other: &Self, room: Rect) {
        let rect = Rect::around(room.centre(), other.width, other.height);
        self.place(other, (rect.x, rect.y));
    }
}

/// Breaks at plain spaces only, so a no-break space keeps `3 × 4` together.
fn wrap(text: &str, width: f64, style: Style) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut used = 0.0;
    let mut bold = false;
    for word in text.split(' ') {
        let widest = if bold || word.contains('*') { style.bold() } else { style };
        let length = widest.width(&word.replace('*', "")) + widest.width(" ");
        bold ^= word.matches('*').count() % 2 == 1;
        match lines.last_mut() {
            Some(line) if used + length <= width => {
                *line += " ";
                *line += word;
                used += length;
            }
            _ => {
                lines.push(word.to_owned());
                used = length;
            }
        }
    }
    lines
}
