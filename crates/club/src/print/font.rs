//! The two faces that PDFs embed, and by which all text is measured. `build.rs` makes them.

/// The height of a digit or a capital, as a share of the font size.
pub(super) const CAP_HEIGHT: f64 = 0.73;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Weight {
    Regular,
    Bold,
}

pub(super) struct Glyph {
    /// 0 when `build.rs` left the character out.
    pub id: u32,
    /// As a share of the font size.
    pub advance: f32,
}

/// Each character, ascending, with its glyph and its advance in font units.
type Glyphs = &'static [(char, u16, u16)];

const REGULAR: Glyphs = include!(concat!(env!("OUT_DIR"), "/regular.rs"));
const BOLD: Glyphs = include!(concat!(env!("OUT_DIR"), "/bold.rs"));
const UNITS_PER_EM: f32 = 2048.0;

impl Weight {
    pub fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => include_bytes!(concat!(env!("OUT_DIR"), "/regular.ttf")),
            Self::Bold => include_bytes!(concat!(env!("OUT_DIR"), "/bold.ttf")),
        }
    }

    /// One character is one glyph, so a script that needs shaping cannot be printed.
    pub fn glyph(self, character: char) -> Glyph {
        let glyphs = if self == Self::Bold { BOLD } else { REGULAR };
        let found = glyphs.binary_search_by_key(&character, |glyph| glyph.0);
        let (_, id, advance) = found.map(|at| glyphs[at]).unwrap_or_default();
        Glyph { id: id.into(), advance: f32::from(advance) / UNITS_PER_EM }
    }

    /// The width of `text` at font size 1.
    pub fn width(self, text: &str) -> f64 {
        text.chars().map(|character| f64::from(self.glyph(character).advance)).sum()
    }
}
