//! Reads each picture back from where its tiles and outlines are, and holds it against its
//! caption, the terminal's sentence (whose plan `tests.rs` plays out) and the oracle.

use std::collections::{BTreeMap, BTreeSet};

use divisor_nim_engine::{Budget, Rule, Solver};

use super::sketch::Sketch;
use super::tests::{Reader, numbers_in};
use super::*;
use crate::diagram::Layer;
use crate::language::Language;
use crate::oracle::{self, Oracle};

fn value(sketch: &Sketch, index: usize) -> u64 {
    sketch.diagram.tiles[index].value.parse().unwrap()
}

/// The numbers inside an outline, from left to right and then downwards.
fn inside(sketch: &Sketch, outline: &Layer) -> Vec<u64> {
    let place =
        |&index: &usize| (sketch.diagram.tiles[index].column, sketch.diagram.tiles[index].row);
    let within = |at: f64, start: f64, length: f64| (start..start + length).contains(&(at + 0.5));
    let mut tiles = sketch.shown.clone();
    tiles.retain(|index| {
        let (column, row) = place(index);
        within(column, outline.column, outline.columns) && within(row, outline.row, outline.rows)
    });
    tiles.sort_by(|a, b| place(a).partial_cmp(&place(b)).unwrap());
    tiles.into_iter().map(|index| value(sketch, index)).collect()
}

fn check_layout(sketch: &Sketch, left: &[u64]) {
    let diagram = &sketch.diagram;
    let shown: Vec<u64> = sketch.shown.iter().map(|&index| value(sketch, index)).collect();
    assert!(left.iter().all(|d| shown.contains(d)), "{left:?} are not all in {shown:?}");
    for (count, &index) in sketch.shown.iter().enumerate() {
        let tile = &diagram.tiles[index];
        assert!(tile.column + 1.0 <= diagram.columns && tile.row + 1.0 <= diagram.rows);
        for other in sketch.shown[..count].iter().map(|&index| &diagram.tiles[index]) {
            assert!((tile.column - other.column).abs().max((tile.row - other.row).abs()) > 0.99);
        }
    }
    for outline in diagram.layers.iter().filter(|outline| !outline.label.is_empty()) {
        assert_eq!(numbers_in(&outline.label), [inside(sketch, outline).len() as u64]);
    }
}

/// Checks a picture of `plan` with `left` on the board, and names the claim that its caption made.
fn check_sketch(sketch: &Sketch, caption: &str, plan: &Reader, left: &[u64]) -> &'static str {
    check_layout(sketch, left);
    let still_left = |row: &Vec<u64>| row.iter().copied().filter(|d| left.contains(d)).collect();
    // The sentence gives a single pair both ways round.
    let told = &plan.rows[..if plan.kind == "answering" { 1 } else { plan.rows.len() }];
    let rows: Vec<Vec<u64>> = told.iter().map(still_left).collect();
    let outlined: Vec<_> = sketch.diagram.layers.iter().map(|it| inside(sketch, it)).collect();
    let joined =
        sketch.diagram.edges.iter().map(|it| [it.upper, it.lower].map(|i| value(sketch, i)));
    let joined: Vec<Vec<u64>> = joined.map(Vec::from).collect();

    if caption.contains("pair up") {
        assert_eq!(outlined.concat(), rows.concat());
        let mut columns: BTreeMap<usize, Vec<f64>> = BTreeMap::new();
        for (bundle, outline) in outlined.iter().zip(&sketch.diagram.layers) {
            assert!(bundle.len().is_power_of_two());
            assert!(rows.iter().any(|heap| bundle.iter().all(|d| heap.contains(d))));
            columns.entry(bundle.len()).or_default().push(outline.column);
        }
        let pair_up =
            |all: &Vec<f64>| all.len().is_multiple_of(2) && all.iter().all(|&it| it == all[0]);
        assert!(columns.values().all(pair_up));
        return "bundles";
    }
    let spoken =
        sketch.spoken.split(':').skip(1).map(|it| numbers_in(it.split('.').next().unwrap()));
    assert_eq!(spoken.collect::<Vec<_>>(), rows);
    match plan.kind {
        "pairing" | "answering" => assert_eq!((&joined[..], &outlined[..]), (told, told)),
        "mirroring" => {
            let columns = told[0].iter().zip(&told[1]).map(|(&a, &b)| vec![a, b]);
            assert_eq!((joined, &outlined), (columns.collect(), &rows));
        }
        _ => assert_eq!((joined.len(), &outlined), (0, &rows)),
    }
    let sizes: Vec<usize> = rows.iter().map(Vec::len).collect();
    let claims = [
        ("top row has one more", matches!(sizes[..], [a, b] if a == b + 1)),
        ("a notch.", matches!(sizes[..], [a, b, c, d] if [b, c, d + 1] == [a; 3])),
        ("that a balance", matches!(sizes[..], [a, b, c, d] if a == b + c + 1 && d == b.min(c))),
        ("same length", matches!(sizes[..], [a, b] if a == b)),
        ("partner", sizes.iter().all(|size| size % 2 == 0)),
        ("heaps", numbers_in(caption) == [sizes.len() as u64]),
        ("", true),
    ];
    let (claim, is_true) = claims.into_iter().find(|(claim, _)| caption.contains(claim)).unwrap();
    assert!(is_true, "{caption} {rows:?}");
    claim
}

/// Checks the slides of the lost position `position`, and returns the claims that they made.
fn check_slides(position: &Position, oracle: &mut Oracle, solver: &Solver) -> Vec<&'static str> {
    let board = position.board();
    let (start, poison) = (oracle::left(position), oracle::values(board, &[board.poison()])[0]);
    let text = explain(position, None);
    let plan = Reader::of(&text);
    // The terminal abridges long rows and many heaps, so nothing can be read back from those.
    if text.contains("…,") || text.contains("a heap for each") {
        return Vec::new();
    }
    let slides = slides(position, solver, &Budget::new());
    assert!(start.len() == 1 || slides.len() >= 3, "{text}");
    let mut claims = Vec::new();
    for Slide { caption, moves, sketch } in slides {
        let moves: Vec<u64> = moves.iter().map(|d| d.parse().unwrap()).collect();
        let left = moves.iter().fold(start.clone(), |left, &taken| {
            assert!(left.contains(&taken) && taken != poison);
            oracle.after(&left, taken)
        });
        assert_eq!(oracle.wins(&left), moves.len() == 1, "{caption} {start:?}");
        if caption.starts_with("Say") || caption.starts_with("Take") {
            assert_eq!(numbers_in(&caption).first(), moves.last());
        }
        assert_eq!(caption.to_lowercase().contains(&format!("only {poison}")), left.len() == 1);
        assert_eq!(sketch.is_some(), plan.is_some(), "{text}");
        let (Some(plan), Some(sketch)) = (&plan, &sketch) else { continue };
        if let [taken, answer] = moves[..] {
            let allowed = plan.answers(oracle, &oracle.after(&start, taken), taken, poison);
            assert!(allowed.contains(&answer), "{caption} {text}");
        }
        claims.push(check_sketch(sketch, &caption, plan, &left));
    }
    assert_eq!(claims.contains(&"a notch."), claims.contains(&"that a balance"), "{text}");
    claims
}

#[test]
fn every_picture_and_caption_is_true() {
    let whole = [210, 360, 900, 96].map(oracle::board);
    let mirrored = whole.each_ref().map(|board| board.with_rule(Rule::Mirrored).unwrap());
    let (solver, mut claims) = (Solver::new(), BTreeSet::new());
    for board in whole.into_iter().chain(mirrored).chain(oracle::chosen_boards()) {
        let mut oracle = Oracle::new(1, board.rule());
        for position in oracle::every_position(&board) {
            if !oracle.wins(&oracle::left(&position)) {
                claims.extend(check_slides(&position, &mut oracle, &solver));
            }
        }
    }
    assert_eq!(claims.len(), 8, "{claims:?}");
}

#[test]
fn every_caption_is_short_in_every_language() {
    let (solver, mut oracle) = (Solver::new(), Oracle::new(1, Rule::Standard));
    let mut lost = oracle::every_position(&oracle::board(360));
    lost.retain(|position| !oracle.wins(&oracle::left(position)));
    for language in Language::offered() {
        let slides = |position| language.speak(|| slides(position, &solver, &Budget::new()));
        for Slide { caption, .. } in lost.iter().flat_map(slides) {
            assert!(caption.split(' ').count() <= 20, "{caption}");
            // What fits beside the button on a phone, and in two lines on a small projector.
            assert!(caption.chars().count() <= 100, "{caption}");
        }
    }
}
