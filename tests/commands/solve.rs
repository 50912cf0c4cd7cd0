//! `solve`, `review`, `table` and `divisors`, beyond the frozen examples.

use serde_json::{Value, json};

use crate::run;

#[test]
fn bad_input_exits_with_2_and_names_the_cause() {
    for (arguments, cause) in [
        ("solve -12", "not positive"),
        ("solve ''", "empty"),
        ("solve 12 5", "Move 1: 5 is not a divisor of 12"),
        ("solve 12 ''", "empty"),
        ("solve --shape 3x0", "not a shape"),
        ("solve --shape 4000x4000", "limit"),
        ("solve 12 --memory lots", "512M"),
        ("solve 12 --time 0", "seconds"),
        ("solve 12 --threads 0", "--threads"),
        ("review 12 1 2", "The game is over"),
        ("table 9 2", "runs upward"),
        ("table 1 1e9", "size limit"),
        ("divisors 1000000!", "size limit"),
        ("divisors 6^1000", "size limit"),
        ("divisors 12 --check '-1 2'", "not positive"),
        ("play 12 --computer-first", "--opponent"),
    ] {
        let run = run(arguments);
        assert!(
            run.status == 2 && run.out.is_empty() && run.err.contains(cause),
            "{arguments}: {run:?}"
        );
    }
}

#[test]
fn a_job_that_cannot_fit_says_what_is_known_and_which_flag_to_raise() {
    for (limit, flag) in [("--memory 1K", "Raise --memory"), ("--time 0.001", "Raise --time")] {
        let run = run(&format!("solve 30030 --fresh --json {limit}"));
        assert!(run.status == 3 && run.err.contains(flag), "{run:?}");
        assert_eq!(
            (&run.json()["outcome"], &run.json()["winning_moves"]),
            (&json!("win"), &Value::Null)
        );
    }
    let run = run("solve 720720 720720 --json");
    assert_eq!((run.status, &run.json()["outcome"]), (3, &json!("unknown")));
}

#[test]
fn an_undecided_review_or_table_prints_the_rest() {
    let review = run("review 720720 720720 360360 2 3 5 --json");
    let verdict = |index: usize| review.json()["moves"][index]["verdict"].clone();
    assert!(review.status == 3 && verdict(1) == "unknown" && verdict(4) != "unknown", "{review:?}");
    let table = run("table 720719 720721 --csv");
    assert!(
        table.status == 3 && table.out.contains(",win,unknown,") && table.out.lines().count() == 4,
        "{table:?}"
    );
}

#[test]
fn a_row_of_the_table_is_the_answer_of_solve() {
    let table = run("table 1198 1201 --json --fresh");
    let rows: Vec<Value> =
        table.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let answers: Vec<Value> =
        (1198..=1201).map(|n| run(&format!("solve {n} --json --fresh")).json()).collect();
    assert_eq!(rows, answers);
}

#[test]
fn several_moves_can_share_an_argument() {
    assert_eq!(run("solve 12 4,3 --json").json()["moves"], json!(["4", "3"]));
    assert_eq!(run("solve 5,040 1,008 --json").json()["moves"], json!(["1008"]));
}

#[test]
fn a_check_in_words_does_not_name_what_is_missing() {
    let run = run("divisors 91 --check '1 91'");
    assert!(run.status == 1 && !run.out.contains('7') && !run.out.contains("13"), "{run:?}");
}

#[test]
fn a_number_with_184320_divisors_is_listed() {
    assert_eq!(
        run("divisors 18401055938125660800 --json").json()["divisors"].as_array().unwrap().len(),
        184_320
    );
}
