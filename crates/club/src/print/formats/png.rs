//! Writes a picture as a PNG, in the fonts that PDFs embed.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::{
    Color, FillRule, LineCap, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};

use super::outline::rounded;
use crate::print::picture::{Colour, Mark, Pen, Picture, Point, Style};

/// Sharp on a slide or on paper.
const PIXELS_PER_POINT: f64 = 3.0;
/// A large board gets fewer pixels to the point, so that its bitmap stays within 128 MB.
const MAX_PIXELS: f64 = 32e6;
const POINTS_PER_METRE: f64 = 72.0 / 0.0254;

pub(super) fn write(picture: &Picture) -> Vec<u8> {
    let scale = PIXELS_PER_POINT.min((MAX_PIXELS / (picture.width * picture.height)).sqrt());
    let picture = picture.scaled(scale);
    let (width, height) = (picture.width.ceil() as u32, picture.height.ceil() as u32);
    let mut bitmap = Pixmap::new(width, height).expect("a picture has margins");
    bitmap.fill(Color::WHITE);
    for mark in &picture.marks {
        draw(&mut bitmap, mark);
    }
    encode(&bitmap, scale).expect("a bitmap can be encoded in memory")
}

/// States the resolution, so that a slide or a document gives the picture the size of its PDF.
fn encode(bitmap: &Pixmap, pixels_per_point: f64) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, bitmap.width(), bitmap.height());
    let per_metre = (pixels_per_point * POINTS_PER_METRE).round() as u32;
    let unit = png::Unit::Meter;
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit }));
    // Every pixel is opaque, so the bitmap's premultiplied colours are the plain ones.
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(bitmap.data())?;
    writer.finish()?;
    Ok(file)
}

fn draw(bitmap: &mut Pixmap, mark: &Mark) {
    let (path, fill, pen) = match mark {
        Mark::Box { rect, radius, fill, pen } => {
            (rounded!(PathBuilder::new(), *rect, *radius), *fill, *pen)
        }
        Mark::Line { from, to, pen } => (line(*from, *to), None, Some(*pen)),
        Mark::Text { at, text, style } => (letters(*at, text, *style), Some(style.colour), None),
    };
    let Some(path) = path else { return };
    if let Some(colour) = fill {
        bitmap.fill_path(&path, &paint(colour), FillRule::Winding, Transform::identity(), None);
    }
    if let Some(pen) = pen {
        bitmap.stroke_path(&path, &paint(pen.colour), &stroke(pen), Transform::identity(), None);
    }
}

fn line(from: Point, to: Point) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(from.0 as f32, from.1 as f32);
    path.line_to(to.0 as f32, to.1 as f32);
    path.finish()
}

fn letters((x, y): Point, text: &str, style: Style) -> Option<Path> {
    let outlines = FontRef::new(style.weight.file()).expect("an embedded font").outline_glyphs();
    let size = style.size as f32;
    let mut writer =
        Writer { path: PathBuilder::new(), x: style.left(text, x) as f32, y: y as f32 };
    for glyph in text.chars().map(|character| style.weight.glyph(character)) {
        let outline = outlines.get(GlyphId::new(glyph.id)).expect("an embedded glyph");
        let settings = (Size::new(size), LocationRef::default());
        outline.draw(settings, &mut writer).expect("an embedded glyph");
        writer.x += glyph.advance * size;
    }
    writer.path.finish()
}

/// Traces glyphs, which are measured upward from their origin at `x` and `y`.
struct Writer {
    path: PathBuilder,
    x: f32,
    y: f32,
}

impl OutlinePen for Writer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.x + x, self.y - y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.x + x, self.y - y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.x + x1, self.y - y1, self.x + x, self.y - y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (left, base) = (self.x, self.y);
        self.path.cubic_to(left + x1, base - y1, left + x2, base - y2, left + x, base - y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

fn paint(Colour(red, green, blue): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn stroke(pen: Pen) -> Stroke {
    Stroke {
        width: pen.width as f32,
        line_cap: LineCap::Round,
        dash: pen.dash.and_then(|length| StrokeDash::new(vec![length as f32; 2], 0.0)),
        ..Stroke::default()
    }
}

#[test]
fn boxes_lines_and_letters_land_where_they_are_drawn() {
    let mut picture = Picture::new(90.0, 30.0);
    picture.fill(crate::print::picture::Rect::new((0.0, 0.0), 30.0, 30.0), 12.0, Colour(255, 0, 0));
    picture.line((45.0, 5.0), (45.0, 25.0), Pen::new(Colour(0, 0, 255), 4.0));
    picture.text((65.0, 15.0), "L", Style::new(30.0).bold());
    let file = write(&picture);
    let reader = png::Decoder::new(std::io::Cursor::new(&file)).read_info().unwrap();
    let stated = reader.info().pixel_dims.map(|dims| (dims.xppu, dims.yppu, dims.unit));
    assert_eq!(stated, Some((8504, 8504, png::Unit::Meter)), "216 pixels to the inch");
    let bitmap = Pixmap::decode_png(&file).unwrap();
    assert_eq!((bitmap.width(), bitmap.height()), (270, 90));
    let at = |x: u32, y: u32| bitmap.pixel(3 * x, 3 * y).map(|p| [p.red(), p.green(), p.blue()]);
    assert_eq!([at(15, 15), at(1, 1), at(45, 15)], [[255, 0, 0], [255; 3], [0, 0, 255]].map(Some));
    // The stem and the foot of the L, and the space over its foot.
    assert_eq!([at(70, 8), at(80, 24), at(80, 8)], [[0; 3], [0; 3], [255; 3]].map(Some));
}
