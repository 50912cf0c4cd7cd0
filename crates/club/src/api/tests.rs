use divisor_nim_engine::{Budget, Rule, Solver};
use serde_json::{Value, json};

use super::{call, is_long, paths};
use crate::oracle::Oracle;

fn send(route: &str, body: &str) -> (u16, Value) {
    let reply = call(route, body, &Solver::new(), &Budget::new());
    (reply.status, serde_json::from_slice(&reply.body).unwrap())
}

fn page(name: &str, request: &Value) -> Value {
    let (status, answer) = send(&format!("/api/page/{name}"), &request.to_string());
    assert_eq!(status, 200, "{answer}");
    answer
}

fn open(link: &str) -> Value {
    let action = json!({"kind": "open", "link": link, "round": null});
    page("session", &json!({"memory": "", "dice": 0, "action": action}))
}

fn strings(values: &[u64]) -> Value {
    values.iter().map(ToString::to_string).collect()
}

#[test]
fn each_path_has_one_route() {
    let unique: std::collections::BTreeSet<_> = paths().collect();
    assert_eq!(unique.len(), paths().count());
    assert_eq!(is_long("/api/v1/solve"), Some(true));
    assert_eq!(is_long("/api/page/game"), Some(false));
    assert_eq!(is_long("/api/v1/other"), None);
    assert_eq!(send("/api/v1/other", "{}").0, 404);
}

#[test]
fn every_route_refuses_what_is_not_json() {
    for path in paths() {
        let (status, answer) = send(path, "{\"n\": ");
        assert_eq!((status, &answer["error"]["code"]), (400, &json!("bad_request")), "{path}");
    }
}

#[test]
fn previews_and_analysis_agree_with_the_oracle() {
    for (rule, n, taken) in [
        (Rule::Standard, 12, 4),
        (Rule::Standard, 36, 6),
        (Rule::Standard, 60, 10),
        (Rule::Mirrored, 60, 6),
    ] {
        let mut oracle = Oracle::new(n, rule);
        let all = oracle.start();
        let left = oracle.after(&all, taken);
        let mirrored = rule == Rule::Mirrored;
        let request =
            json!({"n": n.to_string(), "moves": [taken.to_string()], "mirrored": mirrored});
        let tiles = &page("game", &request)["tiles"];
        for (index, divisor) in all.iter().enumerate() {
            let after = oracle.after(&left, *divisor);
            let removes: Vec<usize> = (0..all.len())
                .filter(|&other| left.contains(&all[other]) && !after.contains(&all[other]))
                .collect();
            assert_eq!(tiles[index]["removes"], json!(removes));
            assert_eq!(tiles[index]["gone"].is_null(), left.contains(divisor));
        }
        let winning = strings(&oracle.winning_moves(&left));
        assert_eq!(page("analysis", &request)["winning"], winning);
    }
}

#[test]
fn analysis_counts_the_moves_left() {
    let analysis = page("analysis", &json!({"n": "12", "moves": ["4"], "mirrored": false}));
    assert_eq!(analysis["moves_left"], json!({"2": 2, "3": 2, "6": 3}));
}

#[test]
fn out_of_reach_only_what_is_proved_is_said() {
    let ask = |route: &str, body: Value| {
        let reply = call(route, &body.to_string(), &Solver::new(), &Budget::new().work(1));
        serde_json::from_slice::<Value>(&reply.body).unwrap()
    };
    let game = |moves: &[&str]| json!({"n": "720720", "moves": moves, "mirrored": false});
    let says = |text: &Value, key| crate::language::says(text.as_str().unwrap(), key);
    let unknown = ask("/api/page/analysis", game(&["720720"]));
    assert!(unknown["winning"] == json!([]) && says(&unknown["summary"], "review-too-big"));
    assert!(unknown["losing"].as_array().is_some_and(|losing| losing.len() < 100));

    // Swapping 11 and 13 leaves 5040, where 840 wins.
    let analysis = ask("/api/page/analysis", game(&["143"]));
    assert!(
        analysis["winning"] == json!(["840"]) && says(&analysis["summary"], "review-some-winners")
    );
    assert_eq!(ask("/api/page/hint", game(&["143"]))["moves"], json!(["840"]));
    let request = json!({"game": game(&["143"]), "level": "perfect", "seed": "1"});
    assert_eq!(ask("/api/page/computer", request), json!({"taken": "840", "note": null}));
    let review = ask("/api/page/review", game(&["143", "840", "11"]));
    let judged =
        |field: &str| Value::from_iter((0..3).map(|at| review["moves"][at][field].clone()));
    assert_eq!(judged("verdict"), json!(["mistake", "winning", "no_win"]));
    assert_eq!(judged("reply"), json!(["840", null, "13"]));
}

#[test]
fn a_list_is_not_called_complete_until_the_players_say_so() {
    let memory = &open("#n=6&list=1,6")["memory"];
    for done in [false, true] {
        let action = json!({"kind": "list", "text": "2x3", "done": done, "tidy": false});
        let answer = page("session", &json!({"memory": memory, "dice": 0, "action": action}));
        assert_eq!(answer["view"]["hash"], "#n=6&list=1,6,2,3");
        assert_eq!(answer["outcome"]["listed"]["complete"], done);
    }
}

#[test]
fn only_a_typed_product_is_echoed_with_its_factors() {
    assert_eq!(page("pick", &json!({"text": "5,040"}))["echo"], "5040");
    assert_eq!(page("pick", &json!({"text": "2^2*3"}))["echo"], "2²·3 = 12");
}

#[test]
fn a_number_too_large_to_play_still_lists_in_pieces() {
    let opened = &open("#n=735134400")["view"];
    assert!(opened["too_large"].as_str().unwrap().contains("1,344 divisors"));
    let rest = page("divisors", &json!({"n": "735134400", "skip": 1342}));
    assert_eq!(rest["divisors"], strings(&[367_567_200, 735_134_400]));
}

#[test]
fn a_huge_number_lists_its_first_divisors_and_is_not_played_on() {
    let n = "18446744073709551557^400*2^4000";
    let piece = page("divisors", &json!({"n": n, "skip": 2}));
    assert_eq!((&piece["divisors"][0], &piece["count"]), (&json!("4"), &json!(401 * 4001)));
    let game = json!({"n": n, "moves": [], "mirrored": false});
    for (route, request) in [
        ("divisors", json!({"n": n, "skip": 1_000_000})),
        ("computer", json!({"game": game, "level": "easy", "seed": "1"})),
        ("why", game.clone()),
        ("hint", game),
    ] {
        let (_, answer) = send(&format!("/api/page/{route}"), &request.to_string());
        assert_eq!(answer["error"]["code"], "too_large", "{route}");
    }
}

#[test]
fn the_page_is_answered_in_its_language_and_programs_in_english() {
    let refusal = |route, lang| {
        let request = json!({"n": "12", "moves": ["5"], "mirrored": false, "lang": lang});
        send(route, &request.to_string()).1["error"]["message"].as_str().unwrap().to_owned()
    };
    assert!(refusal("/api/page/game", "es").starts_with("Jugada 1: El 5 no es divisor de 12"));
    for (route, lang) in [("/api/v1/solve", "es"), ("/api/page/game", "tlh")] {
        assert!(refusal(route, lang).starts_with("Move 1: 5 is not a divisor"));
    }
}

#[test]
fn the_links_language_comes_first_and_stays_in_the_links_that_follow() {
    let chosen = |link, wanted: &[&str]| {
        page("catalogue", &json!({"link": link, "wanted": wanted}))["lang"].take()
    };
    assert_eq!(chosen("#lang=en", &["es"]), "en");
    assert_eq!(chosen("#n=12", &["", "tlh", "es-419", "en"]), "es");
    assert_eq!(chosen("#lang=tlh", &["tlh"]), "en");
    let start = json!({"kind": "start", "n": "30", "skip_listing": true});
    let request = json!({"memory": open("#n=12&lang=es")["memory"], "dice": 0, "action": start});
    assert_eq!(page("session", &request)["view"]["hash"], "#n=30&moves=&lang=es");
}
