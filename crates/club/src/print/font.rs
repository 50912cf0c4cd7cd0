//! The two faces that PDFs embed, and by which all text is measured.

use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::{FontRef, MetadataProvider};

/// The height of a digit or a capital, as a share of the font size.
pub(super) const CAP_HEIGHT: f64 = 0.73;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Weight {
    Regular,
    Bold,
}

pub(super) struct Glyph {
    /// 0 when the font lacks the character.
    pub id: u32,
    /// As a share of the font size.
    pub advance: f32,
}

type Face = (Charmap<'static>, GlyphMetrics<'static>);

static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
    [Weight::Regular, Weight::Bold].map(|weight| {
        let font = FontRef::new(weight.file()).expect("an embedded font");
        (font.charmap(), font.glyph_metrics(Size::unscaled(), LocationRef::default()))
    })
});

const UNITS_PER_EM: f32 = 2048.0;

impl Weight {
    pub fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => dejavu::sans::regular(),
            Self::Bold => dejavu::sans::bold(),
        }
    }

    /// English and digits need no shaping, so one character is one glyph.
    pub fn glyph(self, character: char) -> Glyph {
        let (charmap, metrics) = &FACES[self as usize];
        let id = charmap.map(character).unwrap_or_default();
        let advance = metrics.advance_width(id).unwrap_or_default() / UNITS_PER_EM;
        Glyph { id: id.to_u32(), advance }
    }

    /// The width of `text` at font size 1.
    pub fn width(self, text: &str) -> f64 {
        text.chars().map(|character| f64::from(self.glyph(character).advance)).sum()
    }
}
