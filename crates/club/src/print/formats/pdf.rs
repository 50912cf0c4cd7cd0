//! Writes pictures as the pages of a PDF, with the fonts embedded.

use krilla::Document;
use krilla::color::{luma, rgb};
use krilla::geom::{PathBuilder, Point};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};

use super::outline::rounded;
use crate::language::Language;
use crate::print::font::Weight;
use crate::print::picture::{Colour, Mark, Pen, Picture};

/// The file holds no date, so equal pages give equal bytes.
pub(in crate::print) fn write(pages: &[Picture], title: &str) -> Vec<u8> {
    let fonts = [Weight::Regular, Weight::Bold]
        .map(|weight| Font::new(weight.file().into(), 0).expect("an embedded font"));
    let mut document = Document::new();
    document.set_metadata(
        Metadata::new().title(title.to_owned()).language(Language::spoken().code().to_owned()),
    );
    for picture in pages {
        let size = PageSettings::from_wh(picture.width as f32, picture.height as f32);
        let mut page = document.start_page_with(size.expect("a paper size"));
        let mut surface = page.surface();
        for mark in &picture.marks {
            draw(&mut surface, mark, &fonts);
        }
        surface.finish();
        page.finish();
    }
    document.finish().expect("shapes and embedded fonts always make a PDF")
}

fn draw(surface: &mut Surface, mark: &Mark, fonts: &[Font; 2]) {
    let (path, colour, pen) = match mark {
        Mark::Box { rect, radius, fill, pen } => {
            (rounded!(PathBuilder::new(), *rect, *radius), *fill, *pen)
        }
        Mark::Line { from, to, pen } => {
            let mut path = PathBuilder::new();
            path.move_to(from.0 as f32, from.1 as f32);
            path.line_to(to.0 as f32, to.1 as f32);
            (path.finish(), None, Some(*pen))
        }
        Mark::Text { at, text, style } => {
            surface.set_fill(Some(fill(style.colour)));
            surface.set_stroke(None);
            let start = Point::from_xy(style.left(text, at.0) as f32, at.1 as f32);
            let font = fonts[style.weight as usize].clone();
            let glyphs = glyphs(text, style.weight);
            return surface.draw_glyphs(start, &glyphs, font, text, style.size as f32, false);
        }
    };
    surface.set_fill(colour.map(fill));
    surface.set_stroke(pen.map(stroke));
    if let Some(path) = path {
        surface.draw_path(&path);
    }
}

fn glyphs(text: &str, weight: Weight) -> Vec<KrillaGlyph> {
    let convert = |(at, character): (usize, char)| {
        let glyph = weight.glyph(character);
        let bytes = at..at + character.len_utf8();
        KrillaGlyph::new(GlyphId::new(glyph.id), glyph.advance, 0.0, 0.0, 0.0, bytes, None)
    };
    text.char_indices().map(convert).collect()
}

/// Greys are written as greys, so that a colour printer uses only its black.
fn paint(Colour(red, green, blue): Colour) -> Paint {
    if red == green && green == blue {
        luma::Color::new(red).into()
    } else {
        rgb::Color::new(red, green, blue).into()
    }
}

fn fill(colour: Colour) -> Fill {
    Fill { paint: paint(colour), ..Fill::default() }
}

fn stroke(pen: Pen) -> Stroke {
    Stroke {
        paint: paint(pen.colour),
        width: pen.width as f32,
        line_cap: LineCap::Round,
        dash: pen.dash.map(|length| StrokeDash { array: vec![length as f32; 2], offset: 0.0 }),
        ..Stroke::default()
    }
}
