use std::collections::BTreeSet;

use divisor_nim_engine::{BigUint, Board};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::drawing::{Drawing, MOST_TILES};
use super::{BuildAction, Builder, pages, starters};
use crate::lessons::tab::Tab;
use crate::{typed, words};

fn drawing(numbers: &str, chosen: &[&str]) -> Drawing {
    Drawing::new(&typed::any_board(numbers, false).unwrap(), chosen).unwrap()
}

/// For each tile, how many are below it and how many above, which no renumbering changes.
fn profile(board: &Board, without: Option<&BigUint>) -> Vec<(usize, usize)> {
    let values = board.divisors().iter().map(|&tile| board.value(tile));
    let values: Vec<BigUint> = values.filter(|value| Some(value) != without).collect();
    let count = |holds: &dyn Fn(&BigUint) -> BigUint| {
        values.iter().filter(|other| holds(other) == BigUint::ZERO).count()
    };
    let mut profile: Vec<_> =
        values.iter().map(|v| (count(&|other| v % other), count(&|other| other % v))).collect();
    profile.sort_unstable();
    profile
}

#[test]
fn a_new_tile_gets_the_least_number_that_fits() {
    for (numbers, chosen, built) in [
        ("1..1", &[][..], "1,2"),
        ("1, 2", &[], "1,2,3"),
        ("1, 2, 3", &["2", "3"], "1,2,3,6"),
        ("1, 2, 4", &["2"], "1,2,4,6"),
        ("1, 2, 4", &["1", "2", "4"], "1,2,4,8"),
        ("1, 4", &["7"], "1,3,4"),
        ("6", &["2", "3"], "1,2,3,12,18"),
    ] {
        let changed = drawing(numbers, chosen).add().unwrap();
        assert_eq!(typed::numbers_form(changed.drawing.board()), built);
    }
    assert_eq!(
        drawing("6", &["2", "3"]).add().unwrap().message,
        "Every multiple of 2 and 3 is also a multiple of 6. So 6 became 12, and the new tile is 18."
    );
}

#[test]
fn the_numbers_keep_the_drawing_until_the_board_is_full() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    for starter in starters().iter().cycle().take(10) {
        let mut board = typed::chosen_board(starter.numbers, false).unwrap();
        while board.divisor_count() < MOST_TILES {
            let count = rng.random_range(0..5);
            let chosen: Vec<_> = board.divisors().sample(&mut rng, count).copied().collect();
            let before = Drawing::new(&board, &words::decimals(&board, &chosen)).unwrap();
            let changed = before.add().unwrap();
            let (after, new) = (changed.drawing.board().clone(), changed.new_tile.unwrap());
            assert_eq!(profile(&after, Some(&new)), profile(&board, None));

            // Tiles below the new one are never renumbered.
            let new = after.divisor(&new).unwrap();
            let sits_on: BTreeSet<_> = after.covers(new).iter().map(|&d| after.value(d)).collect();
            assert_eq!(sits_on, before.supports().iter().map(|&d| board.value(d)).collect());
            assert_eq!(after.divisors().iter().filter(|&&d| after.divides(new, d)).count(), 1);
            board = after;
        }
        let full = Drawing::new(&board, &[""; 0]).unwrap().add().err().unwrap();
        assert!(full.message().starts_with("The board is full"));
    }
}

#[test]
fn tiles_are_removed_but_never_1() {
    let changed = drawing("12", &["1", "2", "6"]).remove().unwrap();
    assert_eq!(typed::numbers_form(changed.drawing.board()), "1,3,4,12");
    assert!(drawing("12", &["1"]).remove().is_err());
}

#[test]
fn the_pages_show_what_they_say() {
    let board = |text| typed::any_board(text, false).unwrap();
    assert!(pages().iter().all(|page| board(page.n).is_chosen()));
    assert_eq!(profile(&board(pages()[0].n), None), profile(&board(pages()[1].n), None));
    let tree = board(starters()[2].numbers);
    assert!(tree.divisors().iter().all(|&tile| tree.covers(tile).len() <= 1));
}

fn act(tab: &mut Tab, action: BuildAction) -> String {
    tab.act::<Builder>(action).unwrap();
    tab.value("numbers").unwrap()
}

/// The boards that are saved, the newest first.
fn saved_boards(tab: &Tab) -> Vec<String> {
    tab.saved.work().iter().map(|piece| piece.keys["numbers"].clone()).collect()
}

#[test]
fn neither_an_older_page_nor_a_friends_link_overwrites_a_board() {
    let mut tab = Tab::default();
    tab.open::<Builder>("#page=build&numbers=1,2");
    act(&mut tab, BuildAction::Add);
    let older = tab.link.clone();
    assert_eq!(act(&mut tab, BuildAction::Add), "1,2,3,5");

    assert!(tab.open::<Builder>(&older).save.is_empty());
    tab.open::<Builder>("#page=build");
    assert_eq!(tab.value("numbers").unwrap(), "1,2,3,5");

    tab.open::<Builder>("#page=build&numbers=1,2,4");
    let others = tab.act::<Builder>(BuildAction::Add).unwrap().view.others;
    assert_eq!(saved_boards(&tab), ["1,2,3,4", "1,2,3,5"]);
    assert_eq!(Vec::from_iter(others.iter().map(|other| &other.name)), ["1, 2, 3, 5"]);
}

#[test]
fn a_starter_is_saved_only_once_it_is_built_on() {
    let mut tab = Tab::default();
    tab.open::<Builder>("#page=build");
    act(&mut tab, BuildAction::Add);
    act(&mut tab, BuildAction::Start(0));
    act(&mut tab, BuildAction::Start(1));
    assert_eq!(act(&mut tab, BuildAction::Undo), "1");
    assert_eq!(saved_boards(&tab), ["1,2,3,5"]);
    act(&mut tab, BuildAction::Add);
    assert_eq!(saved_boards(&tab), ["1,2", "1,2,3,5"]);
}

#[test]
fn what_was_undone_can_be_redone_on_another_day() {
    let mut tab = Tab::default();
    tab.open::<Builder>("#page=build");
    act(&mut tab, BuildAction::Add);
    assert_eq!(act(&mut tab, BuildAction::Undo), "1,2,3");
    tab.open::<Builder>("#page=build");
    assert_eq!(act(&mut tab, BuildAction::Redo), "1,2,3,5");
}

#[test]
fn undo_gets_past_a_damaged_board() {
    let mut tab = Tab::default();
    tab.open::<Builder>("#page=build&numbers=1,2,3,6&on=2&before=1,2~x");
    assert!(tab.act::<Builder>(BuildAction::Undo).unwrap().warning.is_some());
    assert_eq!(act(&mut tab, BuildAction::Undo), "1,2");
    assert!(tab.act::<Builder>(BuildAction::Undo).is_err());
}

#[test]
fn typed_numbers_are_chosen_or_else_added() {
    let mut tab = Tab::default();
    tab.open::<Builder>("#page=build&numbers=1,2,3");
    let typed = |text: &str| BuildAction::Pick(text.into());
    act(&mut tab, typed("3 and 2"));
    assert_eq!(tab.value("on").unwrap(), "2,3");
    act(&mut tab, typed("3"));
    assert_eq!(tab.value("on").unwrap(), "2");
    assert_eq!(act(&mut tab, typed("2, 2^2*3, 12")), "1,2,3,12");
    for bad in ["", "0", "-4", "two", "20..99"] {
        assert!(tab.act::<Builder>(typed(bad)).is_err(), "{bad}");
    }
}
