use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::{LENGTH, is_link, read, write};
use crate::game::Game;

#[test]
fn frozen_links_open_as_they_always_have() {
    let rows = include_str!("examples.tsv").lines();
    for row in rows.filter(|row| !row.starts_with("# ")) {
        let mut cells = row.split('\t');
        let (text, fields) = (cells.next().unwrap(), cells.next().unwrap());
        let mut expected = json!({
            "n": null, "list": [], "moves": null, "opponent": null, "swapped": false,
            "seed": null, "mirrored": false, "hints": true, "undo": true, "view": "list",
            "lang": null,
        });
        let fields: serde_json::Map<String, Value> = serde_json::from_str(fields).unwrap();
        expected.as_object_mut().unwrap().extend(fields);
        let reading = read(text);
        assert_eq!(json!(reading.link), expected, "{text}");
        let (said, words) = (reading.dropped.join(" "), cells.next().unwrap_or_default());
        assert_eq!(said.is_empty(), words.is_empty(), "{text}: {said}");
        assert!(said.contains(words), "{text}: {said}");
    }
}

#[test]
fn a_link_is_written_so_that_it_reads_back() {
    for row in include_str!("examples.tsv").lines().filter(|row| !row.starts_with("# ")) {
        let link = read(row.split('\t').next().unwrap()).link;
        assert_eq!(read(&write(link.keys())).link, link, "{row}");
    }
}

#[test]
fn a_slip_in_copying_gets_a_remark_and_no_guess() {
    for (text, meant) in [
        ("#n=36&hint=off", "hints=off"),
        ("#36&hints=off", "n=36"),
        ("#n=36&oponnent=easy", "opponent=easy"),
        ("#n=36&undo-off", "undo=off"),
        ("#n=36&move=6", "moves=6"),
    ] {
        assert!(read(text).dropped[0].ends_with(&format!("Did you mean \"{meant}\"?")), "{text}");
    }
    assert_eq!(read("#n=36&hint=off").link, read("#n=36").link);
}

#[test]
fn links_are_told_from_numbers() {
    for text in ["#n=12", "n=12&moves=4", "page=puzzles", "http://a/#n=6.", "n%3D12"] {
        assert!(is_link(text), "{text}");
    }
    for text in ["12", "N = 12", "2²·3 = 12", "#12", "50%", ""] {
        assert!(!is_link(text), "{text}");
    }
}

#[test]
fn invisible_marks_and_quotation_marks_are_no_damage() {
    for text in ["\u{feff}n=12&moves=4,3\r\n", "#n=1\u{200b}2&mo\nves=4,%0A3", "“n=12&moves=4,3”"]
    {
        let reading = read(text);
        assert_eq!(reading.link, read("#n=12&moves=4,3").link, "{text}");
        assert!(reading.dropped.is_empty(), "{text}");
    }
}

#[test]
fn an_overlong_link_is_cut_between_numbers() {
    let reading = read(&format!("#n=12&list={}", "12,".repeat(LENGTH)));
    assert!(reading.link.list.len() > LENGTH / 4);
    assert!(reading.link.list.iter().all(|value| value == "12"));
    assert!(reading.dropped[0].contains("at most 100,000 characters"));
}

/// A number, and a legal game on it that is worked out by plain division.
fn games() -> impl Strategy<Value = (u64, Vec<String>)> {
    (1..2000_u64, prop::collection::vec(any::<usize>(), 0..8)).prop_map(|(n, picks)| {
        let mut left: Vec<u64> = (2..=n).filter(|d| n % d == 0).collect();
        let moves = picks.into_iter().map_while(|pick| {
            let taken = left[pick.checked_rem(left.len())?];
            left.retain(|d| d % taken != 0);
            Some(taken.to_string())
        });
        (n, moves.collect())
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(12),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_link_survives_the_post((n, moves) in games(), encodings in 0..3, end in "[.,;)>]{0,2}") {
        let mut text = format!("https://example.org/#n={n}&moves={}", moves.join(","));
        for _ in 0..encodings {
            text = utf8_percent_encode(&text, NON_ALPHANUMERIC).to_string();
        }
        let reading = read(&(text + &end));
        prop_assert_eq!(reading.link.n, Some(n.to_string()));
        prop_assert_eq!(reading.link.moves, Some(moves));
        prop_assert!(reading.dropped.is_empty());
    }

    #[test]
    fn a_cut_link_keeps_every_whole_move((n, moves) in games(), cut in any::<usize>()) {
        let list = moves.join(",");
        let kept = &list[..cut % (list.len() + 1)];
        let whole = kept.matches(',').count();
        let restored = read(&format!("#n={n}&moves={kept}")).link.moves.unwrap();
        prop_assert_eq!(&restored[..whole], &moves[..whole]);
    }

    #[test]
    fn whatever_is_kept_is_a_legal_game(
        text in r"#?(n=[0-9^*!]{1,3})?(&(moves|list|rule|seed|n)=?(mirrored|[0-9,]{0,6}|%[0-9A-F]{0,2}|\PC){0,3}){0,4}",
    ) {
        let link = read(&text).link;
        match (&link.n, &link.moves) {
            (Some(n), Some(moves)) => prop_assert!(Game::from_typed(n, moves, link.settings.mirrored).is_ok()),
            (None, moves) => prop_assert!(moves.is_none() && link.list.is_empty()),
            (Some(n), None) => prop_assert!(crate::typed::any_board(n, false).is_ok()),
        }
    }
}

#[test]
fn short_powers_cannot_make_a_game_of_millions_of_digits() {
    let moves: Vec<String> = (1..=999).rev().map(|power| format!("1009^{power}")).collect();
    let reading = read(&format!("#n=1009^999&moves={}", moves.join(",")));
    assert!(reading.link.moves.unwrap().len() < 40);
    assert!(reading.dropped[0].ends_with("at most 100,000 digits."), "{:?}", reading.dropped);
}
