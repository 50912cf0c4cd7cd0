//! Writes a picture as a LaTeX document, whose `tikzpicture` can be pasted into another.

use crate::print::font::Weight;
use crate::print::picture::{Anchor, Colour, Mark, Pen, Picture, Point};

/// Text is set at this size and scaled, since TeX's own fonts come in only a few sizes.
const FONT_SIZE: f64 = 10.0;
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

pub(super) fn write(picture: &Picture) -> String {
    let mut lines = vec![
        r"\documentclass[tikz]{standalone}".to_owned(),
        r"\begin{document}".to_owned(),
        r"\begin{tikzpicture}[x=1bp, y=-1bp, line cap=round, inner sep=0, outer sep=0,".to_owned(),
        format!(r"  font=\sffamily\fontsize{{{FONT_SIZE}}}{{{FONT_SIZE}}}\selectfont]"),
        format!(r"\useasboundingbox (0,0) rectangle {};", point((picture.width, picture.height))),
    ];
    lines.extend(picture.marks.iter().map(command));
    lines.join("\n") + "\n\\end{tikzpicture}\n\\end{document}\n"
}

fn command(mark: &Mark) -> String {
    match mark {
        Mark::Box { rect, radius, fill, pen } => format!(
            r"\path[rounded corners={radius:.1}bp{}{}] {} rectangle {};",
            fill.map(|fill| format!(", fill={}", colour(fill))).unwrap_or_default(),
            pen.map(|pen| format!(", {}", stroke(pen))).unwrap_or_default(),
            point(rect.at(0.0, 0.0)),
            point(rect.at(1.0, 1.0)),
        ),
        Mark::Line { from, to, pen } => {
            format!(r"\path[{}] {} -- {};", stroke(*pen), point(*from), point(*to))
        }
        Mark::Text { at, text, style } => format!(
            r"\node[anchor={}, scale={:.2}, text={}] at {} {{{}{}}};",
            match style.anchor {
                Anchor::Start => "base west",
                Anchor::Middle => "base",
                Anchor::End => "base east",
            },
            style.size / FONT_SIZE,
            colour(style.colour),
            point(*at),
            if style.weight == Weight::Bold { r"\bfseries " } else { "" },
            escape(text),
        ),
    }
}

fn point((x, y): Point) -> String {
    format!("({x:.1},{y:.1})")
}

fn stroke(pen: Pen) -> String {
    let dashes =
        pen.dash.map(|length| format!(", dash pattern=on {length:.1}bp off {length:.1}bp"));
    let (colour, dashes) = (colour(pen.colour), dashes.unwrap_or_default());
    format!("draw={colour}, line width={:.2}bp{dashes}", pen.width)
}

fn colour(Colour(red, green, blue): Colour) -> String {
    format!("{{rgb,255:red,{red};green,{green};blue,{blue}}}")
}

/// Only `draw` writes TikZ, and in English, so this is plain ASCII, which every engine reads alike.
fn escape(text: &str) -> String {
    let escaped = |character: char| match character {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!(r"\{character}"),
        '\\' => r"\textbackslash{}".to_owned(),
        '^' | '~' => format!(r"\{character}{{}}"),
        '<' | '>' | '|' => format!("${character}$"),
        '×' => r"$\times$".to_owned(),
        '÷' => r"$\div$".to_owned(),
        '·' => r"$\cdot$".to_owned(),
        '…' => r"\dots{}".to_owned(),
        '–' => "--".to_owned(),
        '’' => "'".to_owned(),
        '“' => "``".to_owned(),
        '”' => "''".to_owned(),
        '\u{a0}' => "~".to_owned(),
        _ => match SUPERSCRIPTS.chars().position(|raised| raised == character) {
            Some(digit) => format!(r"\textsuperscript{{{digit}}}"),
            None => character.to_string(),
        },
    };
    text.chars().map(escaped).collect()
}

#[test]
fn text_never_becomes_a_command() {
    assert_eq!(escape("2⁴¹·3"), r"2\textsuperscript{4}\textsuperscript{1}$\cdot$3");
    assert_eq!(escape(r"\x{5%}^"), r"\textbackslash{}x\{5\%\}\^{}");
    assert!(escape("\u{a0}×·–’“”…÷").is_ascii());
}
