use super::names::Named;
use super::*;
use crate::lessons::saved::{Change, Mark};
use crate::lessons::tab::Tab;
use crate::oracle::Oracle;

fn numbers(texts: &[String]) -> Vec<u64> {
    texts.iter().map(|text| text.parse().unwrap()).collect()
}

fn open(keys: &str) -> (Tab, PuzzleView) {
    let mut tab = Tab::default();
    let view = tab.open::<Solving>(&format!("#page=puzzles&puzzle={keys}")).view;
    (tab, view)
}

fn act(tab: &mut Tab, action: PuzzleAction) -> PuzzleView {
    tab.act::<Solving>(action).unwrap().view
}

fn take(tab: &mut Tab, taken: u64) -> PuzzleView {
    act(tab, PuzzleAction::Take(taken.to_string()))
}

#[test]
fn a_puzzle_accepts_exactly_the_winning_moves_to_the_end() {
    for keys in ["72", "360", "warm-up/1", "tricky/2", "72&rule=mirrored", "easy/3&rule=mirrored"] {
        let (mut tab, mut view) = open(keys);
        let rule = crate::game::rule(keys.contains("mirrored"));
        let mut oracle = Oracle::new(view.n.parse().unwrap(), rule);
        while !view.solved {
            let moves = numbers(&view.moves);
            let left = moves.iter().fold(oracle.start(), |left, &mv| oracle.after(&left, mv));
            let winning = oracle.winning_moves(&left);
            let is_made = |&&taken: &&u64| take(&mut tab.clone(), taken).moves.len() > moves.len();
            assert_eq!(left.iter().filter(is_made).copied().collect::<Vec<_>>(), winning);
            for _ in ["nudge", "answer"] {
                let hint = tab.act::<Solving>(PuzzleAction::Hint).unwrap().remark.unwrap().text;
                assert!(hint.split([' ', ',', '.']).any(|word| word == winning[0].to_string()));
            }
            assert_eq!(numbers(&act(&mut tab, PuzzleAction::Hint).answer), winning);
            view = take(&mut tab, winning[0]);
            assert!(view.answer.is_empty());
        }
    }
}

#[test]
fn why_not_is_offered_only_beside_the_wrong_move() {
    for help in [PuzzleAction::Hint, PuzzleAction::WhyNot] {
        let (mut tab, _) = open("12");
        assert!(take(&mut tab, 4).can_ask_why);
        let view = act(&mut tab, help);
        assert!(!view.can_ask_why && view.answer.is_empty());
    }
    assert!(open("12&told=on&hints=off").1.answer.is_empty());
}

#[test]
fn both_winning_moves_on_720_count() {
    for taken in [15, 20] {
        assert_eq!(take(&mut open("720").0, taken).moves.len(), 2);
    }
}

#[test]
fn what_is_no_puzzle_is_refused() {
    assert!(open("2^30*3").1.about.contains(&say!("puzzle-long-odds")));
    for bad in ["1", "5040", "easy/x", "soft/1", ""] {
        assert!(Named::find(bad, false).is_err(), "{bad}");
    }
}

#[test]
fn any_set_of_numbers_is_a_puzzle_that_can_be_won() {
    let mut oracle = Oracle::new(1, Rule::Standard);
    // The first player loses on the second and third, so there the computer starts.
    let boards: [(&str, &[u64], usize); 3] = [
        ("1 to 8", &[1, 2, 3, 4, 5, 6, 7, 8], 0),
        ("2, 3", &[1, 2, 3], 1),
        ("2, 4, 8, 3, 9, 5", &[1, 2, 3, 4, 5, 8, 9], 1),
    ];
    for (board, all, set_by) in boards {
        let (mut tab, mut view) = open(board);
        assert_eq!((view.moves.len(), view.set_by), (set_by, set_by), "{board}");
        while !view.solved {
            let moves = numbers(&view.moves);
            let left = moves.iter().fold(all.to_vec(), |left, &mv| oracle.after(&left, mv));
            view = take(&mut tab, oracle.winning_moves(&left)[0]);
            assert!(view.moves.len() > moves.len());
        }
    }
}

#[test]
fn the_record_tells_a_first_try_from_a_slip_and_from_help() {
    let (slip, win) = (PuzzleAction::Take("4".into()), PuzzleAction::Take("2".into()));
    let cases = [
        (vec![], None),
        (vec![slip.clone()], Some(Mark::Tried)),
        (vec![win.clone()], Some(Mark::FirstTry)),
        (vec![win.clone(), PuzzleAction::Undo, win.clone()], Some(Mark::FirstTry)),
        (vec![slip.clone(), win.clone()], Some(Mark::Done)),
        (vec![slip, PuzzleAction::WhyNot, win.clone()], Some(Mark::WithHelp)),
        (vec![PuzzleAction::Hint, win], Some(Mark::WithHelp)),
    ];
    for (actions, mark) in cases {
        let (mut tab, _) = open("4");
        actions.into_iter().for_each(|action| drop(act(&mut tab, action)));
        assert_eq!(tab.saved.mark("puzzle/4"), mark);
    }
    let (mut friends_link, view) = open("4&played=2");
    assert!(view.solved && friends_link.saved.mark("puzzle/4").is_none());
    act(&mut friends_link, PuzzleAction::Undo);
    take(&mut friends_link, 2);
    assert_eq!(friends_link.saved.mark("puzzle/4"), Some(Mark::WithHelp));

    let (mut hinted_link, _) = open("4&told=on");
    take(&mut hinted_link, 2);
    assert_eq!(hinted_link.saved.mark("puzzle/4"), Some(Mark::WithHelp));

    let (mut undone_link, _) = open("4&undone=2");
    for action in [PuzzleAction::Redo, PuzzleAction::Undo, PuzzleAction::Take("2".into())] {
        act(&mut undone_link, action);
    }
    assert_eq!(undone_link.saved.mark("puzzle/4"), Some(Mark::WithHelp));
}

#[test]
fn undo_takes_back_the_reply_too_and_redo_lives_in_the_link() {
    let (mut tab, played) = open("12&played=12");
    assert!(act(&mut tab, PuzzleAction::Undo).moves.is_empty());
    assert_eq!(tab.value("undone").as_deref(), Some("12"));
    assert!(take(&mut tab, 4).can_redo, "a wrong move is not made");
    assert_eq!(act(&mut tab, PuzzleAction::Redo).moves, played.moves);
}

#[test]
fn a_link_can_switch_off_hints_and_undo() {
    let (mut tab, view) = open("12&played=12,6&hints=off&undo=off");
    let before = tab.link.clone();
    for action in [PuzzleAction::Hint, PuzzleAction::WhyNot, PuzzleAction::Undo] {
        assert_eq!(act(&mut tab, action).moves, view.moves);
    }
    assert!(tab.link == before && !view.can_ask_why && tab.saved.mark("puzzle/12").is_none());
}

#[test]
fn the_hardest_shelf_that_is_begun_is_open_and_other_puzzles_get_their_own() {
    let mut tab = Tab::default();
    let mut solve = |ids: &[&str]| {
        ids.iter().for_each(|id| tab.saved.apply(Change::Finish(names::task(id))).unwrap());
        tab.open::<Shelves>("#page=puzzles").view
    };
    assert_eq!(solve(&[]).next.id, "warm-up/1");
    let view = solve(&["warm-up/1", "easy/1"]);
    assert_eq!((view.open, view.next.id.as_str(), view.shelves.len()), ("easy", "easy/2", 6));
    let own = solve(&["100", "72", "96", "fiendish/13"]).shelves.pop().unwrap().puzzles;
    assert_eq!(
        own.iter().map(|each| &each.label).collect::<Vec<_>>(),
        ["96", "100", "Fiendish 13"]
    );
}
