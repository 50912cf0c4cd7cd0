use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use super::change::{MAX_BYTES, MAX_WORK_BYTES};
use super::*;
use crate::lessons::rules::OpeningRule;
use crate::say;

/// Frozen: every later release must read these. `v2.json` and `v2-places.txt` were copied from the
/// storage of a browser in which version 2's page had been used.
const VERSION_1: &str = include_str!("v1.json");
const VERSION_2: &str = include_str!("v2.json");
const PLACES: &str = include_str!("v2-places.txt");
const VERSION_3: &str = include_str!("v3.json");

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn example() -> Saved {
    Saved::read(VERSION_1).unwrap()
}

fn merged(a: &Saved, b: &Saved) -> Saved {
    let mut both = a.clone();
    both.merge(b.clone());
    both
}

fn after(saved: &Saved, changes: impl IntoIterator<Item = Change>) -> Saved {
    let mut saved = saved.clone();
    changes.into_iter().for_each(|change| saved.apply(change).unwrap());
    saved
}

fn board(numbers: &str) -> String {
    format!("page=build&numbers={numbers}")
}

fn keep(numbers: &str, replaces: Option<&str>) -> Change {
    Change::Keep { link: board(numbers), replaces: replaces.map(board) }
}

fn boards(saved: &Saved) -> Vec<String> {
    saved.work().iter().map(|work| work.keys["numbers"].clone()).collect()
}

#[test]
fn earlier_versions_are_written_whole_as_the_third() {
    for text in [VERSION_1, VERSION_2] {
        let (old, new) = (json(text), json(&Saved::read(text).unwrap().write()));
        assert_eq!(new["version"], 3);
        assert_eq!(new["progress"], serde_json::json!({ "done": old["done"] }));
        assert_eq!(new["conjectures"], old["conjectures"]);
        assert_eq!(&new["rules"], old.get("rules").unwrap_or(&json("[]")));
    }
    assert_eq!(example().conjectures.rows(), [(36, 6), (12, 12)]);
    // Version 1 did not record which rows went together, so it offers none to put back.
    assert_eq!(example().conjectures.last_removed(), []);
    assert_eq!(Saved::read(&format!("\u{feff}{VERSION_1}\r\n")), Some(example()));
}

#[test]
fn the_second_versions_rules_and_removals_still_work() {
    let saved = after(&Saved::read(VERSION_2).unwrap(), [Change::PutBack, Change::PutBackRules]);
    let rules = saved.rules.rows();
    assert_eq!(rules.len(), 2);
    for rule in rules {
        assert_eq!(rule.parse::<OpeningRule>().unwrap().to_string(), rule);
    }
    let rows = saved.conjectures.rows();
    assert_eq!(rows, [(36, 6), (24, 4), (12, 12)]);
    let findings: Vec<_> = rows.iter().map(|row| saved.conjectures.finding(row)).collect();
    assert_eq!(findings, [Some(Finding::Wins), Some(Finding::Loses), None]);
}

#[test]
fn the_second_versions_places_become_work_in_their_order() {
    let places = || Change::Places(PLACES.into());
    let saved = after(&Saved::default(), [places(), places()]);
    let links: Vec<String> = saved.work().into_iter().map(|work| work.link).collect();
    assert_eq!(
        links,
        [
            "page=build&before=1,2,3&numbers=1,2,3,6",
            "page=backwards&labelled=0&n=1,%202,%203,%205",
            "page=backwards&cleared=0,1&moves=4&n=36&rule=mirrored",
            "page=backwards&labelled=0,1,2&n=12",
        ]
    );
    assert_eq!(saved.work()[1].keys["n"], "1, 2, 3, 5");
}

#[test]
fn the_third_version_opens() {
    let saved = Saved::read(VERSION_3).unwrap();
    assert_eq!(json(&saved.write()), json(VERSION_3));
    assert_eq!(saved.mark("puzzle/easy/3"), Some(Mark::WithHelp));
    assert_eq!((boards(&saved), saved.removed_work().len()), (vec!["1,2,3,6".into()], 1));
}

#[test]
fn an_older_copy_of_the_page_can_share_the_device() {
    // It cannot read the first slot, so it keeps its own work in the second.
    let slots = Slots::read(&[Some(VERSION_3.to_owned()), Some(VERSION_1.to_owned())]);
    assert_eq!((slots.writable, slots.saved.mark("puzzle/72")), (0, Some(Mark::Done)));
    assert_eq!(slots.saved.mark("strategy/mirror"), Some(Mark::FirstTry));
    assert_eq!(slots.saved.conjectures.finding(&(36, 6)), Some(Finding::Wins));
}

#[test]
fn a_mark_tells_how_a_task_was_first_finished() {
    let event = |letter| match letter {
        't' => Change::Tried("task".into()),
        'h' => Change::Helped("task".into()),
        _ => Change::Finish("task".into()),
    };
    for (events, mark) in [
        ("tt", Mark::Tried),
        ("ht", Mark::Hinted),
        ("f", Mark::FirstTry),
        ("fthf", Mark::FirstTry),
        ("tff", Mark::Done),
        ("tfh", Mark::Done),
        ("thtf", Mark::WithHelp),
        ("hff", Mark::WithHelp),
    ] {
        let saved = after(&Saved::default(), events.chars().map(event));
        assert_eq!(saved.mark("task"), Some(mark), "{events}");
        assert_eq!(saved.done().count(), usize::from(events.contains('f')), "{events}");
    }
}

#[test]
fn an_edit_updates_only_the_piece_that_it_was_made_to() {
    let mine = after(&Saved::default(), [keep("a", None), keep("ab", Some("a"))]);
    assert_eq!(boards(&mine), ["ab"]);
    // An older page, reached by Back, and a friend's link.
    let saved = after(&mine, [keep("ac", Some("a")), keep("xy", Some("x"))]);
    assert_eq!(boards(&saved), ["xy", "ac", "ab"]);
    // One piece passes through the state of another.
    let saved = after(&saved, [keep("ab", Some("ac")), keep("abd", Some("ab"))]);
    assert_eq!(boards(&saved), ["abd", "xy", "ab"]);
    assert_eq!(boards(&merged(&saved, &mine)), boards(&saved));

    let respelt = Some("#numbers=%61b&on=&page=build".into());
    let saved = after(&mine, [Change::Keep { link: board("z"), replaces: respelt }]);
    assert_eq!(boards(&saved), ["z"]);
}

#[test]
fn work_is_refused_aloud_when_there_is_no_room_and_none_is_dropped() {
    let long = |at: usize| format!("{at:0>983}");
    let room = MAX_WORK_BYTES / board(&long(0)).len();
    let mut saved = after(&Saved::default(), (0..room).map(|at| keep(&long(at), None)));
    let full = saved.clone();
    let refusal = saved.apply(keep(&long(room), None)).unwrap_err();
    assert_eq!((refusal.message(), &saved), (say!("saved-work-full").as_str(), &full));
    assert!(room > 40 && saved.work().len() == room);

    let changes = [
        Change::Finish("puzzle/72".into()),
        Change::RemoveWork(board(&long(3))),
        keep(&long(room), None),
    ];
    assert_eq!(after(&saved, changes).work().len(), room);
    let refusal = saved.apply(Change::Finish("9".repeat(MAX_BYTES))).unwrap_err();
    assert_eq!((refusal.message(), &saved), (say!("saved-full").as_str(), &full));
}

#[test]
fn the_fullest_data_of_the_second_version_has_room_to_move_in() {
    let mut saved = Saved::default();
    for at in 0..2 * MAX_CONJECTURES {
        let row = (u64::MAX - at as u64, u64::MAX - at as u64);
        saved.conjectures.add(row);
        saved.conjectures.note(&row, Finding::TooBig);
        if at % 2 == 0 {
            saved.conjectures.remove(&[row]);
        }
    }
    (0..2 * MAX_RULES).for_each(|at| saved.rules.add(format!("{at:400}")));
    (0..1000).for_each(|seed| saved.progress.finish(format!("puzzle/fiendish/{seed}")));
    let labels: Vec<String> = (0..56).map(|at| at.to_string()).collect();
    let place = |n| format!("page=backwards&n={n}&labelled={}\n", labels.join("%2C"));
    saved.apply(Change::Places((0..40).map(place).collect())).unwrap();
    assert_eq!(saved.work().len(), 40);
    assert!(saved.bytes() <= MAX_BYTES);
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
fn damaged_and_later_texts_are_unreadable() {
    for (text, old, new) in [
        (VERSION_1, "\"version\": 1", "\"version\": 2"),
        (VERSION_1, "\"version\": 1", "\"version\": 3"),
        (VERSION_1, "\"version\": 1", "\"version\": 1, \"rules\": []"),
        (VERSION_1, "\"version\": 1", "\"version\": 1, \"stars\": 3"),
        (VERSION_3, "\"version\": 3", "\"version\": 4"),
        (VERSION_3, "\"hinted\"", "\"starred\""),
        (VERSION_3, "page=build", "build"),
        (VERSION_3, "\"take\": \"6\"", "\"take\": \"5\""),
        (VERSION_3, "\"take\": \"6\"", "\"take\": \"0\""),
        (VERSION_3, "\"n\": \"36\"", "\"n\": \"0\""),
        (VERSION_3, "\"n\": \"36\"", "\"n\": \"<b>36</b>\""),
    ] {
        assert_eq!(Saved::read(&text.replace(old, new)), None, "{new}");
    }
    let whole = VERSION_3.trim_end();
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
        ("\u{feff}{\"version\": 4, \"stars\": 5}", say!("saved-newer")),
        ("{\"version\": 1}", say!("saved-damaged")),
        ("{\"version\": 0}", say!("saved-damaged")),
        (&VERSION_1[..40], say!("saved-damaged")),
        ("", say!("saved-too-large")),
    ] {
        let said = Vec::from_iter(Slots::read(&vec![Some(text.to_owned()); 2]).unreadable);
        assert_eq!(said, [cause], "{text}");
    }
}

#[test]
fn a_bad_file_names_the_cause_and_changes_nothing() {
    let newer = VERSION_3.replace("\"version\": 3", "\"version\": 4");
    for (file, cause) in [
        (" \n", say!("progress-file-empty")),
        ("%PDF-1.7", say!("progress-file-foreign")),
        ("{\"name\": \"another program\", \"version\": 7}", say!("progress-file-foreign")),
        (&newer, say!("progress-file-newer")),
        (&VERSION_3.replace("nim", "n1m"), say!("progress-file-damaged")),
        (&VERSION_3[..200], say!("progress-file-damaged")),
    ] {
        let mut saved = example();
        assert_eq!(saved.apply(Change::Load(file.into())).unwrap_err().message(), cause);
        assert_eq!(saved, example());
    }
}

#[test]
fn a_board_that_was_edited_on_two_devices_is_kept_in_both_forms() {
    let load = |saved: &Saved| Change::Load(saved.write());
    let school = after(&Saved::default(), [keep("a", None)]);
    let home = after(&Saved::default(), [load(&school), keep("ab", Some("a"))]);
    // The old file does not come in front of the newer work, and the new file does.
    assert_eq!(boards(&after(&home, [load(&school)])), ["ab", "a"]);
    assert_eq!(boards(&after(&school, [keep("ac", Some("a")), load(&home)])), ["ab", "ac"]);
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
    for n in 1000..1300 {
        saved.conjectures.add((n, n));
        saved.conjectures.remove(&[(n, n)]);
    }
    let saved = merged(&saved, &Saved::default());
    assert_eq!(saved.conjectures.histories().count(), MAX_CONJECTURES + 2);
    assert_eq!(saved.conjectures.rows(), example().conjectures.rows());
    assert_eq!(saved.conjectures.last_removed(), [(1299, 1299)]);
}

#[test]
fn the_report_shows_each_task_once_under_its_mark() {
    let saved = after(&Saved::read(VERSION_3).unwrap(), [Change::PutBackWork]);
    let groups = report::sections(&saved).into_iter().flat_map(|section| section.groups);
    let shown: Vec<(Option<Mark>, String)> = groups
        .flat_map(|group| group.entries.into_iter().map(move |entry| (group.mark, entry.keys)))
        .map(|(mark, keys)| (mark, Vec::from_iter(keys.into_iter().map(|key| key.1)).join(" ")))
        .collect();
    let expected = [
        (Some(Mark::FirstTry), "6"),
        (Some(Mark::Tried), "12"),
        (Some(Mark::Done), "class-list 6"),
        (Some(Mark::WithHelp), "puzzles easy/3"),
        (Some(Mark::Tried), "puzzles easy/4"),
        (Some(Mark::FirstTry), "strategies mirror 36"),
        (None, "strategies mirror"),
        (None, "conjectures"),
        (None, "conjectures rule prime-power:smallest-prime,else:n"),
        (None, "1,2,3 1,2,3,6 build"),
        (None, "0,1 12 backwards"),
    ];
    assert_eq!(shown, expected.map(|(mark, keys)| (mark, keys.to_owned())));
}

fn any_saved() -> impl Strategy<Value = Saved> {
    let name = prop::collection::vec(any::<char>(), 0..4).prop_map(String::from_iter);
    let edits = prop::collection::vec((2..6u64, 0..13, name), 0..9);
    edits.prop_map(|edits| {
        let changes = edits.into_iter().map(|(n, edit, name)| {
            let (row, text, next) = (Conjecture::from((n, n)), n.to_string(), (n + 1).to_string());
            match edit {
                0 | 1 => Change::Add(row),
                2 => Change::Remove(vec![row, (n + 1, n + 1).into()]),
                3 => Change::PutBack,
                4 => Change::Note(row, Finding::Wins),
                5 => Change::AddRule(text),
                6 => Change::RemoveRule(text),
                7 => Change::Helped(text),
                8 => Change::Finish(text),
                9 => Change::Tried(name),
                10 => keep(&format!("{n}{name}"), None),
                11 => keep(&next, Some(&text)),
                _ => Change::RemoveWork(board(&text)),
            }
        });
        after(&Saved::default(), changes)
    })
}

/// Whether `whole` has all that a student can see of `part`.
fn holds(whole: &Saved, part: &Saved) -> bool {
    part.marks().iter().all(|(task, &mark)| whole.mark(task) >= Some(mark))
        && part.work().iter().all(|work| whole.work().contains(work))
        && part.rules.rows().iter().all(|rule| whole.rules.rows().contains(rule))
        && part.conjectures.rows().iter().all(|row| {
            whole.conjectures.rows().contains(row)
                && whole.conjectures.finding(row) >= part.conjectures.finding(row)
        })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn tabs_merge_alike_in_any_order(a in any_saved(), b in any_saved(), c in any_saved()) {
        let both = merged(&a, &b);
        prop_assert_eq!(&both, &merged(&b, &a));
        prop_assert_eq!(&both, &merged(&both, &a));
        prop_assert_eq!(merged(&both, &c), merged(&a, &merged(&b, &c)));
        prop_assert_eq!(Saved::read(&both.write()), Some(both));
    }

    #[test]
    fn loading_loses_nothing_and_twice_is_once(here in any_saved(), file in any_saved()) {
        let load = |saved: &Saved, file: &Saved| after(saved, [Change::Load(file.write())]);
        let once = load(&here, &file);
        prop_assert!(holds(&once, &here) && holds(&once, &file));
        prop_assert_eq!(&load(&once, &file), &once);
        prop_assert_eq!(&load(&here, &here), &here);
    }

    #[test]
    fn a_changed_byte_is_refused_or_survives_a_write(at in 0..VERSION_3.len(), byte: u8) {
        let mut bytes = VERSION_3.as_bytes().to_vec();
        bytes[at] = byte;
        if let Some(saved) = Saved::read(&String::from_utf8_lossy(&bytes)) {
            report::sections(&saved);
            prop_assert_eq!(Saved::read(&saved.write()), Some(saved));
        }
    }
}
