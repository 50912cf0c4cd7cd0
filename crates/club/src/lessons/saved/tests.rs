use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::*;

/// Frozen: every later release must read these.
const VERSION_1: &str = include_str!("v1.json");
const VERSION_2: &str = include_str!("v2.json");

fn example() -> Saved {
    Saved::read(VERSION_1).unwrap()
}

fn merged(a: &Saved, b: &Saved) -> Saved {
    let mut both = a.clone();
    both.merge(b.clone());
    both
}

#[test]
fn the_first_version_opens() {
    let saved = example();
    assert_eq!(saved.conjectures.rows(), [(36, 6), (12, 12)]);
    let done: Vec<&str> = saved.done.iter().map(String::as_str).collect();
    assert_eq!(done, ["puzzle/72", "puzzle/easy/3", "strategy/mirror"]);
    assert_eq!(Saved::read(&format!("\u{feff}{VERSION_1}\r\n")), Some(saved));
}

#[test]
fn the_first_version_is_written_whole_as_the_second() {
    let mut expected: Value = serde_json::from_str(VERSION_1).unwrap();
    expected["version"] = json!(2);
    expected["rules"] = json!([]);
    assert_eq!(serde_json::from_str::<Value>(&example().write()).unwrap(), expected);
    // Version 1 did not record which rows went together, so it offers none to put back.
    assert_eq!(example().conjectures.last_removed(), []);
}

#[test]
fn the_second_version_opens() {
    let mut saved = Saved::read(VERSION_2).unwrap();
    let [written, frozen] =
        [&saved.write(), VERSION_2].map(|text| serde_json::from_str::<Value>(text).unwrap());
    assert_eq!(written, frozen);
    assert_eq!(saved.rules.rows(), ["prime-power.smallest-prime_else.n"]);
    assert_eq!(saved.rules.last_removed(), ["else.n"]);
    saved.conjectures.put_back();
    let rows = saved.conjectures.rows();
    assert_eq!(rows, [(36, 6), (24, 4), (12, 12)]);
    let findings: Vec<_> = rows.iter().map(|row| saved.conjectures.finding(row)).collect();
    assert_eq!(findings, [Some(Finding::Wins), Some(Finding::Loses), None]);
}

#[test]
fn an_older_copy_of_the_page_can_share_the_device() {
    // It cannot read the first slot, so it keeps its own work in the second.
    let slots = Slots::read(&[Some(VERSION_2.to_owned()), Some(VERSION_1.to_owned())]);
    assert_eq!((slots.writable, slots.saved.done.len()), (0, 5));
    assert_eq!(slots.saved.conjectures.finding(&(36, 6)), Some(Finding::Wins));
}

#[test]
fn removals_are_put_back_one_by_one_and_in_place() {
    let mut saved = Saved::default();
    let all: Vec<Claim> = (2..2 + MAX_CONJECTURES as u64).map(|n| (n, n)).collect();
    all.iter().for_each(|&row| saved.conjectures.add(row));
    saved.conjectures.remove(&[(5, 5)]);
    let before_clearing = saved.conjectures.rows();
    saved.conjectures.remove(&all);
    for expected in [&before_clearing, &all, &all] {
        saved = Slots::read(&[Some(saved.write())]).saved;
        saved.conjectures.put_back();
        assert_eq!(&saved.conjectures.rows(), expected);
    }
}

#[test]
fn a_row_that_is_typed_again_does_not_give_its_result_away() {
    let mut saved = Saved::read(VERSION_2).unwrap();
    saved.conjectures.add((24, 4));
    assert_eq!(saved.conjectures.rows().last(), Some(&(24, 4)));
    assert_eq!(saved.conjectures.finding(&(24, 4)), None);
}

#[test]
fn full_lists_fit_in_what_the_page_sends() {
    let mut saved = Saved::default();
    for at in 0..2 * MAX_CONJECTURES {
        let row = (u64::MAX - at as u64, u64::MAX - at as u64);
        saved.conjectures.add(row);
        saved.conjectures.note(&row, Finding::TooBig);
        if at % 2 == 0 {
            saved.conjectures.remove(&[row]);
        }
    }
    (0..2 * MAX_RULES).for_each(|at| saved.rules.add(format!("{at:MAX_RULE_LENGTH$}")));
    saved.done.extend((0..1000).map(|seed| format!("puzzle/fiendish/{seed}")));
    // MOST_BYTES in web/lessons/saved.js.
    assert!(json!(saved.write()).to_string().len() < 110_000);
}

#[test]
fn damaged_and_later_texts_are_unreadable() {
    for (old, new) in [
        ("\"version\": 1", "\"version\": 3"),
        ("\"version\": 1", "\"version\": 1, \"rules\": []"),
        ("\"version\": 1", "\"version\": 1, \"stars\": 3"),
        ("\"take\": \"6\"", "\"take\": \"5\""),
        ("\"take\": \"6\"", "\"take\": \"0\""),
        ("\"n\": \"36\"", "\"n\": \"0\""),
        ("\"n\": \"36\"", "\"n\": \"<b>36</b>\""),
    ] {
        assert_eq!(Saved::read(&VERSION_1.replace(old, new)), None, "{new}");
    }
    let whole = VERSION_1.trim_end();
    assert!((0..whole.len()).all(|end| Saved::read(&whole[..end]).is_none()));
}

#[test]
fn an_unreadable_slot_is_never_the_one_to_write() {
    let (bad, good) = (Some("{".to_owned()), Some(VERSION_1.to_owned()));
    let slots = Slots::read(&[bad.clone(), good.clone()]);
    assert_eq!((slots.writable, slots.unreadable.len(), slots.saved), (1, 1, example()));
    assert_eq!(Slots::read(&[bad.clone(), bad]).writable, 2);
    let slots = Slots::read(&[None, good]);
    assert_eq!((slots.writable, slots.saved), (0, example()));
}

#[test]
fn an_unreadable_slot_names_the_cause() {
    for (text, cause) in [
        ("\u{feff}{\"version\": 3, \"stars\": 5}", "a newer copy"),
        ("{\"version\": 1}", "damaged"),
        ("{\"version\": 0}", "damaged"),
        (&VERSION_1[..40], "damaged"),
        ("", "too large"),
    ] {
        let said = Vec::from_iter(Slots::read(&vec![Some(text.to_owned()); 2]).unreadable);
        assert!(matches!(&said[..], [only] if only.contains(cause)), "{text}: {said:?}");
    }
}

#[test]
fn one_tab_removes_while_another_adds() {
    let (mut one, mut other) = (example(), example());
    one.conjectures.remove(&[(36, 6)]);
    other.conjectures.add((100, 10));
    assert_eq!(merged(&one, &other).conjectures.rows(), [(12, 12), (100, 10)]);
}

#[test]
fn removed_rows_do_not_pile_up() {
    let mut saved = example();
    for n in 1000..1500 {
        saved.conjectures.add((n, n));
        saved.conjectures.remove(&[(n, n)]);
    }
    let saved = merged(&saved, &Saved::default());
    assert_eq!(saved.conjectures.histories().len(), MAX_CONJECTURES + 2);
    assert_eq!(saved.conjectures.rows(), example().conjectures.rows());
    assert_eq!(saved.conjectures.last_removed(), [(1499, 1499)]);
}

fn any_saved() -> impl Strategy<Value = Saved> {
    let edits = prop::collection::vec((2..6u64, 0..7), 0..12);
    let name = prop::collection::vec(any::<char>(), 0..4).prop_map(String::from_iter);
    (edits, prop::collection::btree_set(name, 0..4)).prop_map(|(edits, done)| {
        let mut saved = Saved { done, ..Saved::default() };
        for (n, edit) in edits {
            match edit {
                0 | 1 => saved.conjectures.add((n, n)),
                2 => saved.conjectures.remove(&[(n, n), (n + 1, n + 1)]),
                3 => saved.conjectures.put_back(),
                4 => saved.conjectures.note(&(n, n), Finding::Wins),
                5 => saved.rules.add(n.to_string()),
                _ => saved.rules.remove(&[n.to_string()]),
            }
        }
        saved
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn merging_loses_nothing_in_any_order(a in any_saved(), b in any_saved(), c in any_saved()) {
        let both = merged(&a, &b);
        prop_assert_eq!(&both, &merged(&b, &a));
        prop_assert_eq!(&both, &merged(&both, &a));
        prop_assert_eq!(merged(&both, &c), merged(&a, &merged(&b, &c)));
        prop_assert!(both.done.is_superset(&a.done));
        prop_assert_eq!(Saved::read(&both.write()), Some(both));
    }

    #[test]
    fn a_changed_byte_is_refused_or_survives_a_write(at in 0..VERSION_2.len(), byte: u8) {
        let mut bytes = VERSION_2.as_bytes().to_vec();
        bytes[at] = byte;
        if let Some(saved) = Saved::read(&String::from_utf8_lossy(&bytes)) {
            prop_assert_eq!(Saved::read(&saved.write()), Some(saved));
        }
    }
}
