//! What is known of positions that are too large to solve, and of rows of every length.

use serde_json::json;

use crate::{run, run_in};

#[test]
fn what_is_known_is_never_unknown() {
    for lost in ["510510 210", "--shape 10x42 [4,35]", "720720 143 840"] {
        let answer = run(&format!("solve {lost} --json"));
        assert!(answer.status == 0 && answer.json()["outcome"] == "loss", "{answer:?}");
    }
    let [opening, replies] =
        ["", "166320"].map(|moves| run(&format!("solve 166320 {moves} --json")));
    assert_eq!(opening.json()["winning_moves"], replies.json()["winning_moves"]);

    let partial = run("solve --shape 30x30 [20,20] --json");
    let answer = partial.json();
    assert!(partial.status == 3 && answer["outcome"] == "win" && answer["winning_moves"].is_null());
    assert_eq!(
        (&answer["proved_winning"], &answer["proved_losing"][0]),
        (&json!(["6"]), &json!("2"))
    );
    assert!(run("solve --shape 30x30 [20,20]").out.contains("Proved to win: [1,1]"));
    let nim_value =
        |board| run(&format!("solve {board} --values --any --json")).json()["nim_value"].clone();
    assert!(nim_value("5040").is_u64() && nim_value("720720 143") == nim_value("5040"));
}

#[test]
fn any_stops_at_a_win_and_its_answer_can_be_sent_back() {
    let found = run("solve 720720 143 --any --json");
    assert!(found.status == 0 && found.json()["proved_winning"] == json!(["840"]), "{found:?}");
    let again = run_in(".".as_ref(), "solve --batch", found.out.as_bytes());
    assert_eq!((again.status, again.out), (0, found.out));
    assert_eq!(run("solve 720720 143 --any --estimate --json").json()["seconds"], 0.0);
    assert_eq!(run("solve 720 --any --json").json()["winning_moves"], json!(["15", "20"]));
    assert_eq!(run("solve 720720 --any --time 0.2").status, 3);
}

#[test]
fn a_table_carries_what_is_proved_from_one_number_to_another_of_its_shape() {
    let rows = run("table 277200 327600 --json --memory 1M").out;
    let row = rows.lines().find(|row| row.starts_with(r#"{"n":"327600""#)).unwrap();
    let alone = run("table 327600 327600 --json --memory 1M").out;
    assert!(row.contains(r#""13""#) && row == alone.trim_end(), "{row}");
}

#[test]
fn long_rows_are_solved_by_their_pattern() {
    for position in [
        "--rows 1000000,999990,7,7",
        "--shape 3x2x2048 --rows 2048,2048,7,7,7,7",
        "--rows 5000,5000,3,3,3,3,3,3",
    ] {
        let answer = run(&format!("solve {position} --json --memory 50M --time 60")).json();
        assert!(answer["method"] == "pattern" && answer["outcome"] == "win", "{position}");
    }
    let stopped = run("pattern --shape 3x2xn --rows n,n,18,18,18,18 --json --time 0.05");
    assert_eq!((stopped.status, stopped.json()), (3, json!({"lost": null, "repeats": null})));
    assert_eq!(run("pattern --rows 9,9,7").status, 2);
}
