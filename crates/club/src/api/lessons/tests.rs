//! What the lessons say, against the oracle.

use divisor_nim_engine::{Budget, Number, Rule, Solver};

use super::atlas::{AtlasFilter, AtlasRow, Browse};
use super::backwards::Labelled;
use super::saved::Stored;
use super::*;
use crate::lessons::backwards::labels::Label;
use crate::lessons::coverage::{COVERAGE, HORIZON};
use crate::lessons::saved::{Change, Saved};
use crate::lessons::shape::lengths;
use crate::oracle::Oracle;

fn numbers(texts: &[String]) -> Vec<u64> {
    texts.iter().map(|text| text.parse().unwrap()).collect()
}

fn texts(numbers: &[u64]) -> Vec<String> {
    numbers.iter().map(u64::to_string).collect()
}

fn chosen(n: u64) -> Chosen {
    Chosen { n: n.to_string() }
}

fn labelled(n: u64, count: usize) -> Labelled {
    Labelled { n: n.to_string(), moves: vec![], mirrored: false, labelled: (0..count).collect() }
}

#[test]
fn any_set_of_numbers_is_worked_backwards() {
    // The oracle's moves need only the numbers that are left.
    let mut oracle = Oracle::new(1, Rule::Standard);
    for (board, count) in [("1..6", 16), ("1, 2, 4, 8, 3, 9, 5", 24), ("4, 6, 9, 36", 9)] {
        let request = || Labelled { n: board.into(), ..labelled(1, count) };
        let positions = backwards::graph(request()).unwrap().positions;
        assert_eq!(positions.len(), count, "{board}");
        for position in &positions {
            assert_eq!(position.label, Some(Label::of(!oracle.wins(&numbers(&position.left)))));
        }
    }
}

fn openings(n: u64) -> Vec<u64> {
    let mut oracle = Oracle::new(n, Rule::Standard);
    oracle.winning_moves(&oracle.start())
}

fn conjecture(n: &str, take: &str) -> Conjecture {
    Conjecture { n: n.into(), take: take.into() }
}

#[test]
fn full_lists_refuse_only_to_grow() {
    let mut full = Saved::default();
    (2..=203).for_each(|n| full.conjectures.add((n, 1)));
    (0..20).for_each(|rule| full.rules.add(rule.to_string()));
    let change = |change| {
        saved::keep(Stored { slots: vec![], own: Some(full.write()), changes: vec![change] })
    };
    assert!(change(Change::Add(conjecture("999", "1"))).is_err());
    assert!(change(Change::AddRule("else.n".into())).is_err());
    assert_eq!(change(Change::Remove(vec![conjecture("2", "1")])).unwrap().conjectures.len(), 201);
    assert_eq!(change(Change::RemoveRule("7".into())).unwrap().rules.len(), 19);
}

#[test]
fn the_atlas_names_the_moves_of_each_number() {
    let browse = |by_shape, filter| atlas::browse(Browse { by_shape, filter, from: 0 }).unwrap();
    let not_n = browse(false, AtlasFilter::NotN);
    for row in browse(false, AtlasFilter::All).rows.iter().chain(&not_n.rows) {
        assert_eq!(numbers(row.winning_moves.as_ref().unwrap()), openings(row.n.parse().unwrap()));
    }
    assert_eq!(not_n.rows.iter().take_while(|row| row.n != "108").count(), 99 - 86);
    assert_eq!(browse(false, AtlasFilter::All).next, Some(52));
    assert_eq!(browse(true, AtlasFilter::Several).rows[0].n, "720");

    let bars = atlas::bars(()).unwrap();
    assert_eq!(bars.iter().find(|bar| (bar.columns, bar.rows) == (4, 3)).unwrap().bites, [[2, 1]]);
    let look_up =
        |n| atlas::look_up(chosen(n), &Solver::new(), &Budget::new()).unwrap().row.winning_moves;
    assert_eq!(look_up(1200), Some(texts(&openings(1200))));
    assert_eq!(look_up(735_134_400), None);
}

#[test]
fn a_number_that_the_atlas_lacks_is_never_shown_as_solved() {
    let is_stored = |n: &str| {
        let shape = lengths(&Number::new(n.parse().unwrap()).unwrap());
        divisor_nim_engine::atlas::entries().iter().any(|entry| entry.shape() == shape)
    };
    let browse = |by_shape, filter, from| atlas::browse(Browse { by_shape, filter, from }).unwrap();
    let pages = std::iter::successors(Some(browse(true, AtlasFilter::All, 0)), |page| {
        page.next.map(|from| browse(true, AtlasFilter::All, from))
    });
    let within = |row: &AtlasRow| row.n.parse().is_ok_and(|n: u64| n <= HORIZON);
    let shapes: Vec<AtlasRow> = pages.flat_map(|page| page.rows).filter(within).collect();
    assert_eq!(shapes.len(), COVERAGE.shapes.len());
    assert!(shapes.iter().all(|row| row.winning_moves.is_some() == is_stored(&row.n)));

    let gaps = atlas::extent(()).unwrap().gaps;
    let unsolved = shapes.iter().filter(|row| row.winning_moves.is_none());
    assert!(
        unsolved.map(|row| row.n.clone()).eq(gaps.iter().map(|gap| gap.numbers[0].to_string()))
    );
    for &n in gaps.iter().flat_map(|gap| gap.numbers.last()).step_by(10) {
        for filter in [AtlasFilter::All, AtlasFilter::NotN] {
            let row = browse(false, filter, n as u32).rows.remove(0);
            assert_eq!((row.n, row.winning_moves), (n.to_string(), None));
        }
    }
}

#[test]
fn a_look_up_answers_beyond_the_atlas_or_says_that_it_cannot() {
    let message = |n: &str| {
        atlas::look_up(Chosen { n: n.into() }, &Solver::new(), &Budget::new()).unwrap().message
    };
    assert!(message("720").starts_with("On 720, take 15 or 20."));
    assert!(message("2^200*3").contains(", take "));
    assert!(message("735134400").starts_with("735134400 is not in the atlas"));
}
