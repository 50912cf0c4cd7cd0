use serde_json::{Value, json};

use super::{Action, Round, Session, apply};
use crate::link;

fn act(session: &mut Session, action: Value) {
    *session = apply(session, serde_json::from_value(action).unwrap()).unwrap().0;
}

fn refusal(session: &Session, action: Value) -> String {
    apply(session, serde_json::from_value(action).unwrap()).err().unwrap().to_string()
}

fn visit(session: &mut Session, link: &str, round: Option<u32>) {
    act(session, json!({"kind": "open", "link": link, "round": round}));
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
fn a_game_is_joined_until_its_first_move_is_made_here() {
    let mut own = open("#n=12&moves=");
    take(&mut own, "12");
    let reloaded = own.link();
    visit(&mut own, &reloaded, None);
    assert!(!own.round().was_joined());

    let mut given = open("#n=12&moves=12");
    for kind in ["undo", "redo"] {
        press(&mut given, kind);
    }
    take(&mut given, "4");
    assert!(given.round().was_joined());
    for way_to_the_start in [&["undo", "undo"][..], &["restart"], &["rematch"]] {
        let mut session = given.clone();
        way_to_the_start.iter().for_each(|kind| press(&mut session, kind));
        take(&mut session, "12");
        assert!(!session.round().was_joined(), "{way_to_the_start:?}");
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

#[test]
fn a_lessons_game_keeps_its_settings_to_itself() {
    let mut session = open("#page=build&undo=off");
    act(&mut session, json!({"kind": "place", "link": "#page=build&undo=off&numbers=1%2C2%2C3"}));
    let game = "#n=36&moves=&opponent=perfect&first=computer&seed=1&hints=off&undo=off&from=build";
    visit(&mut session, game, None);
    assert_eq!(session.link(), game);
    act(&mut session, json!({"kind": "set", "view": "grid"}));
    press(&mut session, "rematch");
    assert_eq!(link::write(session.standing()), "#undo=off");
    assert_eq!(session.back(), Some(("build", "#page=build&undo=off&numbers=1,2,3".into())));
    act(&mut session, json!({"kind": "start", "n": null, "skip_listing": false}));
    assert_eq!((session.link(), session.back()), ("#undo=off".into(), None));
}

#[test]
fn a_challenge_starts_no_game_and_leads_back_to_its_lesson() {
    let mut session = open("#page=build&numbers=1,2,3");
    let challenge = "#page=share&numbers=1,2,3&moves=&opponent=perfect&hints=off&from=build";
    visit(&mut session, challenge, None);
    assert!(!session.round().has_board());
    assert_eq!(link::write(session.standing()), "#");
    assert_eq!(session.back().unwrap().1, "#page=build&numbers=1,2,3");
    let changed = Action::Place { link: "#page=share&n=12".into() };
    let address = apply(&session, changed).unwrap().1.address;
    assert_eq!(address.unwrap(), "#page=share&n=12&from=build");
}

#[test]
fn a_visit_inside_a_visit_leads_back_through_both() {
    let mut session = open("#page=lead&week=4&step=2");
    visit(&mut session, "#page=conjectures&hints=off&from=lead", None);
    visit(&mut session, "#n=36&moves=&from=conjectures", None);
    let (_, lesson) = session.back().unwrap();
    visit(&mut session, &lesson, None);
    assert!(!session.round().settings().hints);
    assert_eq!(session.back().unwrap().1, "#page=lead&week=4&step=2");
}

#[test]
fn print_is_remembered_and_its_rule_stays_on_its_sheets() {
    let mut session = open("#");
    visit(&mut session, "#page=print&week=3&seed=7&numbers=12,18&rule=mirrored", None);
    assert_eq!(link::write(session.standing()), "#");
    visit(&mut session, "#page=explore&hints=off", None);
    let print = &session.places()["print"];
    assert_eq!(print, "#page=print&week=3&seed=7&numbers=12,18&rule=mirrored&hints=off");
}

#[test]
fn a_lesson_on_chosen_numbers_leaves_the_tab_its_mirrored_rule() {
    let session = open("#page=nim&numbers=1,2,3&rule=mirrored");
    assert_eq!(link::write(session.standing()), "#rule=mirrored");
}

#[test]
fn back_keeps_the_language_and_a_new_link_sets_it() {
    let mut session = open("#n=12&moves=&lang=en");
    let round = session.round().id();
    visit(&mut session, "#page=explore&lang=en", None);
    act(&mut session, json!({"kind": "speak", "language": "es"}));
    visit(&mut session, "#n=12&moves=&lang=en", Some(round));
    assert_eq!(session.link(), "#n=12&moves=&lang=es");
    visit(&mut session, "#n=18&lang=en", None);
    assert_eq!(session.link(), "#n=18&lang=en");
}

#[test]
fn practice_neither_takes_from_the_score_nor_adds_to_it() {
    let mut session = open("#n=7&moves=7&undo=off");
    press(&mut session, "rematch");
    take(&mut session, "1");
    assert_eq!(session.round().score(), [2, 0]);
    press(&mut session, "review");
    act(&mut session, json!({"kind": "step", "at": 0, "seeking": false}));
    press(&mut session, "play_on");
    assert_eq!(session.round().score(), [2, 0]);
    take(&mut session, "7");
    assert_eq!(session.round().score(), [2, 0]);
    press(&mut session, "rematch");
    take(&mut session, "7");
    assert_eq!(session.round().score(), [3, 0]);
}

#[test]
fn a_very_long_game_pushes_out_no_other() {
    let long = |digit: &str| format!("#n=12&list={}", vec![digit.repeat(99); 900].join(","));
    let lists =
        |session: &Session| session.earlier().map(|left| left.list().len()).collect::<Vec<_>>();
    let mut session = open("#n=12&moves=4");
    visit(&mut session, &long("1"), None);
    visit(&mut session, "#n=18&moves=9", None);
    assert_eq!(vec![900, 0], lists(&session));
    // Two such games do not fit in a request, so the one that was left makes way.
    let warns = |link: String| {
        let opening = super::Action::Open { link, round: None };
        super::apply(&session, opening).unwrap().1.warning.is_some()
    };
    assert!(warns(long("2")) && !warns("#n=20".into()));
    visit(&mut session, &long("2"), None);
    assert_eq!(vec![0, 0], lists(&session));
    assert!(serde_json::to_string(&session).unwrap().len() <= super::LENGTH);
}
