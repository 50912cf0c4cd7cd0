//! Cuts the two DejaVu faces down to the characters that are printed. Whole, they would be almost
//! half of the offline file.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use subsetter::GlyphRemapper;

/// What the code writes itself, beside ASCII and the catalogues' characters.
const SIGNS: &str = "\u{a0}×·–’“”…⁰¹²³⁴⁵⁶⁷⁸⁹÷";

/// Each character of each catalogue, in both cases.
fn characters() -> Result<BTreeSet<char>, Box<dyn Error>> {
    let mut text: String = (' '..='~').chain(SIGNS.chars()).collect();
    for file in glob::glob("locales/**/*.ftl")? {
        text += &fs::read_to_string(file?)?;
    }
    Ok([text.to_lowercase(), text.to_uppercase(), text].concat().chars().collect())
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("Cargo sets OUT_DIR")?);
    for (name, file) in [("regular", dejavu::sans::regular()), ("bold", dejavu::sans::bold())] {
        let face = ttf_parser::Face::parse(file, 0)?;
        let mut kept = GlyphRemapper::new();
        // A subset has no table of characters, so `print::font` gets one as source code.
        let mut glyphs = Vec::new();
        for character in characters()? {
            // The page's messages may have signs that DejaVu lacks. The tests check what is printed.
            let Some(glyph) = face.glyph_index(character) else { continue };
            let advance = face.glyph_hor_advance(glyph).unwrap_or_default();
            glyphs.push((character, kept.remap(glyph.0), advance));
        }
        fs::write(folder.join(format!("{name}.ttf")), subsetter::subset(file, 0, &kept)?)?;
        fs::write(folder.join(format!("{name}.rs")), format!("&{glyphs:?}"))?;
    }
    Ok(())
}
