use serde_json::{Value, json};

use super::{Round, Seat, Session, apply};

fn act(session: &mut Session, action: Value) {
    *session = apply(session, serde_json::from_value(action).unwrap()).unwrap().0;
}

fn refusal(session: &Session, action: Value) -> String {
    apply(session, serde_json::from_value(action).unwrap()).err().unwrap().to_string()
}

fn visit(session: &mut Session, link: &str, round: Option<u32>) {
    act(session, json!({"kind": "open", "link": link, "round": round, "given": 0}));
}

fn open(link: &str) -> Session {
    let mut session = Session::new(1);
    visit(&mut session, link, None);
    session
}

fn press(session: &mut Session, kind: &str) {
    act(session, json!({ "kind": kind }));
}

fn take(session: &mut Session, moves: &str) {
    moves.split(' ').for_each(|text| act(session, json!({"kind": "take", "text": text})));
}

fn go_back(session: &mut Session) {
    let round = session.way_back().map(Round::id);
    act(session, json!({"kind": "resume", "round": round}));
}

#[test]
fn an_old_step_of_the_history_shows_the_game_as_it_is_now() {
    for stale in ["#page=review&n=360&moves=90&at=1", "#page=share&n=360&moves=90", "#n=360"] {
        let mut session = open("#n=360&moves=90");
        let round = session.round().id();
        take(&mut session, "24 45");
        visit(&mut session, stale, Some(round));
        press(&mut session, "play");
        assert_eq!(session.link(), "#n=360&moves=90,24,45", "{stale}");
    }
}

#[test]
fn going_back_to_a_review_gives_no_rematch_away() {
    let reviewed = "#page=review&n=12&moves=4,3,2&at=1";
    let mut session = open(reviewed);
    let round = session.round().id();
    press(&mut session, "play");
    press(&mut session, "rematch");
    take(&mut session, "2");
    visit(&mut session, reviewed, Some(round));
    assert_eq!((session.study(), session.moves()), (None, vec!["2".to_owned()]));
}

#[test]
fn a_new_starter_leaves_a_way_back_even_with_undo_off() {
    let mut session = open("#n=72&moves=36,8,9&undo=off");
    assert_eq!(refusal(&session, json!({"kind": "undo"})), "There is nothing to undo.");
    act(&mut session, json!({"kind": "set", "swapped": true}));
    act(&mut session, json!({"kind": "set", "mirrored": true}));
    assert_eq!(session.link(), "#n=72&moves=&first=2&rule=mirrored&undo=off");
    go_back(&mut session);
    assert_eq!(session.link(), "#n=72&moves=36,8,9&undo=off");
}

#[test]
fn undo_stays_inside_a_rematch_and_the_score_runs_on() {
    let mut session = open("#n=7&moves=7");
    press(&mut session, "rematch");
    assert!(!session.can_undo() && session.way_back().is_some());
    take(&mut session, "7");
    assert!(session.way_back().is_none() && session.earlier().count() == 1);
    assert_eq!(session.round().score(), [1, 1]);
    press(&mut session, "undo");
    assert_eq!(session.round().score(), [1, 0]);
    take(&mut session, "1");
    act(&mut session, json!({"kind": "start", "n": "10", "skip_listing": true}));
    assert_eq!(session.round().score(), [2, 0]);
}

#[test]
fn a_rematch_swaps_the_start_for_its_own_game_only() {
    for (first, next) in [("", ""), ("&first=computer", "&first=computer")] {
        let mut session = open(&format!("#n=6&moves=6,2,3&opponent=perfect{first}&hints=off"));
        press(&mut session, "rematch");
        assert_ne!(session.link().contains("first"), first.contains("first"));
        act(&mut session, json!({"kind": "start", "n": "10", "skip_listing": false}));
        assert_eq!(session.link(), format!("#n=10&opponent=perfect{next}&hints=off"));
    }
}

#[test]
fn nobody_moves_out_of_turn() {
    let mut session = open("#n=12&moves=&opponent=easy&seed=3");
    assert!(refusal(&session, json!({"kind": "reply", "taken": "4"})).contains("not the computer"));
    take(&mut session, "2x2");
    assert!(refusal(&session, json!({"kind": "take", "text": "6"})).contains("computer’s turn"));
    let over = open("#n=12&moves=4,3,2");
    assert_eq!(refusal(&over, json!({"kind": "take", "text": "1"})), "The game is over.");
}

#[test]
fn a_line_tried_in_the_review_can_be_played_on() {
    let mut session = open("#page=review&n=12&moves=4,6&opponent=perfect&seed=5&at=0&better=on");
    take(&mut session, "12");
    let link = session.link();
    assert!(link.ends_with("moves=4,6&opponent=perfect&seed=5&at=0&line=12&better=on"), "{link}");
    assert_eq!(open(&link).study(), session.study());
    press(&mut session, "play_on");
    assert_eq!(session.link(), "#n=12&moves=12&opponent=perfect&seed=5");
    go_back(&mut session);
    assert_eq!(session.moves(), ["4", "6"]);
}

#[test]
fn the_moves_that_set_a_puzzle_are_nobodys() {
    let mut session = Session::new(1);
    let link = "#n=12&moves=4,6&opponent=perfect";
    act(&mut session, json!({"kind": "open", "link": link, "round": null, "given": 1}));
    let seats = [0, 1, 2].map(|turn| session.round().seats().of_move(turn));
    assert_eq!(seats, [Seat::Nobody, Seat::First, Seat::Second]);
    press(&mut session, "undo");
    assert!(session.moves() == ["4"] && !session.can_undo());
}

#[test]
fn a_long_afternoon_keeps_the_session_small_and_the_last_games() {
    let mut session = open("#");
    for n in 2..200 {
        visit(&mut session, &format!("#n={n}&moves={n}"), None);
        visit(&mut session, "#page=explore", None);
    }
    assert!(serde_json::to_string(&session).unwrap().len() < 10_000);
    assert!(session.earlier().count() >= 20);
    go_back(&mut session);
    assert_eq!(session.link(), "#n=199&moves=199");
}
