//! `solve`, `review`, `table` and `divisors`, beyond the frozen examples.

use serde_json::{Value, json};

use crate::run;

#[test]
fn bad_input_exits_with_2_and_names_the_cause() {
    for (arguments, cause) in [
        ("solve -12", "typed-negative"),
        ("solve ''", "typed-empty"),
        ("solve 12 5", "typed-divisor-sum"),
        ("solve 12 ''", "typed-empty"),
        ("solve --shape 3x0", "typed-not-a-shape"),
        ("solve --shape 4000x4000", "number-too-many-divisors"),
        ("solve 12 --memory lots", "512M"),
        ("solve 12 --time 0", "seconds"),
        ("solve 12 --threads 0", "--threads"),
        ("review 12 1 2", "move-after-poison"),
        ("table 9 2", "runs upward"),
        ("table 1 1e9", "limit-table-rows"),
        ("divisors 1000000!", "limit-number-digits"),
        ("divisors 6^1000", "limit-divisors-digits"),
        ("divisors 12 --check '-1 2'", "typed-negative"),
        ("play 12 --computer-first", "--opponent"),
    ] {
        let run = run(arguments);
        assert!(run.status == 2 && run.out.is_empty() && run.blames(cause), "{arguments}: {run:?}");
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
fn a_schoolbook_label_is_not_part_of_the_list() {
    let run = run("divisors 18 --check 'D(18) = {1, 2, 3, 6, 9}' --json");
    assert_eq!((run.status, &run.json()["missing"]), (1, &json!(["18"])));
}

#[test]
fn a_cell_that_a_spreadsheet_would_change_is_in_brackets() {
    assert!(run("table 3600 3600 --csv").out.contains("\n3600,5x3x3,win,[120 225],"));
    let family = run("table --shape 3x31..34 --csv").out;
    let column: Vec<_> = family.lines().filter_map(|line| line.split(',').next()).collect();
    assert_eq!(column[1..3], ["823564528378596", "[2470693585135788]"]);
    assert_eq!(run(&format!("solve {} --json", column[4])).json()["shape"], json!([3, 34]));
}

#[test]
fn a_number_with_184320_divisors_is_listed() {
    assert_eq!(
        run("divisors 18401055938125660800 --json").json()["divisors"].as_array().unwrap().len(),
        184_320
    );
}
