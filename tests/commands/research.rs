//! Rows and exponents, `positions`, families, batches, and the checker of proofs.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::client::PROGRAM;
use crate::{Run, run, run_in};

fn objects(run: &Run) -> Vec<Value> {
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn batch(input: &[u8]) -> Run {
    run_in(Path::new("."), "solve --batch", input)
}

#[test]
fn a_position_is_given_and_answered_in_rows() {
    let answer = run("solve --rows 9,6,2 --json").json();
    assert_eq!((&answer["shape"], &answer["rows"]), (&json!([3, 9]), &json!([9, 6, 2])));
    for same in ["--shape 3x9 [1,6] [2,2]", "--shape 3x9 [1, 6],[2,2]", "--rows '[9, 9, 2]' 1458"] {
        let other = run(&format!("solve {same} --json")).json();
        for field in ["rows", "winning_exponents", "winning_rows"] {
            assert_eq!(other[field], answer[field], "{same}");
        }
    }
    let left = &answer["winning_rows"][0];
    assert_eq!(run(&format!("solve --rows {left} --json")).json()["outcome"], "loss");
    assert_eq!(run("solve --shape 2x2x30 --rows 9,4,4,4 --json").json()["outcome"], "loss");
    let review = run("review --rows 3,3 [1,1] --json").json();
    assert_eq!(review["moves"][0]["verdict"], "mistake");
}

#[test]
fn bad_boards_are_refused_with_their_cause() {
    for (arguments, cause) in [
        ("solve", "Name a board"),
        ("solve --rows 2,6,9", "Row 2 is longer than row 1"),
        ("solve --rows 0,0", "holds 1"),
        ("solve --rows 9,six", "typed-not-rows"),
        ("solve --shape 2x2x5 --rows 5,4", "has 4 rows, not 2"),
        ("solve --shape 2x2x5 --rows 5,2,4,3", "Row 4 is longer than row 2"),
        ("solve --shape 2x5 --rows 6,2", "Row 1 is 6 long"),
        ("solve --shape 3x9 [3,0]", "typed-exponents-outside"),
        ("solve --rows 9,6,2 [2,5]", "move-not-given"),
        ("solve --shape 3x1..9", "typed-shape-family"),
        ("solve --numbers 1..9 --mirrored", "typed-list-mirrored"),
        ("solve 12 --batch", "--batch"),
        ("table --shape 3x9..1", "typed-shapes-backwards"),
        ("positions --shape 20x20", "137,846,528,819 lines"),
    ] {
        let run = run(arguments);
        assert!(run.status == 2 && run.out.is_empty() && run.blames(cause), "{arguments}: {run:?}");
    }
}

#[test]
fn two_moves_that_look_like_a_cell_are_pointed_out() {
    let run = run("solve --shape 10x8 3,4");
    assert!(
        run.status == 0 && run.err.contains("two moves") && run.err.contains("[3,4]"),
        "{run:?}"
    );
}

#[test]
fn a_shape_past_the_limit_on_digits_is_written_factored() {
    let answer = run("solve --shape 2x1000000 --json").json();
    assert_eq!(
        (&answer["n"], &answer["winning_moves"]),
        (&json!("2*3^999999"), &json!(["2*3^999999"]))
    );
    assert_eq!(run("solve --shape 2x1000000 2*3^999999 --json").json()["outcome"], "loss");
    assert_eq!(run("solve --shape 3x100000 [0,5] --json").json()["n"], "2^2*3^99999");
    let chain = run("solve 2^32766 --values --json").json();
    assert_eq!((&chain["nim_value"], &chain["moves_left"]), (&json!(32_766), &json!(1)));
}

#[test]
fn a_listing_is_the_same_in_each_format() {
    assert_eq!(run("positions 6").out, "loss\t1\nwin\t1,2\nwin\t1,3\nloss\t1,2,3\nwin\t1,2,3,6\n");
    assert_eq!(
        run("positions --rows 2,1,0 --losing --values --csv").out,
        "outcome,rows,nim_value,moves_left\nloss,\"[1,0,0]\",0,0\nloss,\"[2,1,0]\",0,2\n"
    );
    assert_eq!(
        objects(&run("positions --numbers 4,6 4 --values --json")),
        [
            json!({"outcome": "loss", "left": ["1"], "nim_value": 0, "moves_left": 0}),
            json!({"outcome": "win", "left": ["1", "6"], "nim_value": 1, "moves_left": 1}),
        ]
    );
    let long_names = objects(&run("positions 1000003^3 --json"));
    assert_eq!(
        long_names[3]["left"],
        json!(["1", "1000003", "1000006000009", "1000009000027000027"])
    );
    assert_eq!(run("positions 12 1").out, "");
}

#[test]
fn a_long_listing_says_so_and_ends_when_its_reader_does() {
    let mut command = Command::new(PROGRAM);
    command.args(["positions", "--shape", "4x500"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((first.as_str(), output.status.code()), ("loss\t1,0,0,0", Some(0)));
    assert!(String::from_utf8_lossy(&output.stderr).contains("2,656,615,625 lines"), "{output:?}");
    assert_eq!(run("positions 720720 --losing").status, 3);
}

#[test]
fn a_row_of_a_family_is_the_answer_of_solve() {
    for (family, flags, count) in [
        ("3x17..20", "", 4),
        ("2..3x1..2x3", "--values", 4),
        ("2..3x40", "--memory 2K", 2),
        ("4..5x5", "", 2),
    ] {
        let rows = objects(&run(&format!("table --shape {family} {flags} --json")));
        assert_eq!(rows.len(), count, "{family}");
        for mut row in rows {
            let shape: Vec<String> =
                row["shape"].as_array().unwrap().iter().map(Value::to_string).collect();
            let alone = run(&format!("solve --shape {} {flags} --json", shape.join("x"))).json();
            row["method"] = alone["method"].clone();
            // A table spends no time on single moves.
            if alone["winning_moves"].is_null() {
                row["proved_losing"] = alone["proved_losing"].clone();
            }
            assert_eq!(row, alone);
        }
    }
    assert!(run("table --shape 8x10 --csv").out.contains(r#","[4,5] [3,8]","#));
}

const REQUESTS: [&str; 4] = [
    r#"{"n": "12", "moves": ["4"], "values": true}"#,
    r#"{"rows": [3, 2], "move": ["2"]}"#,
    r#"{"shape": [3, 4], "moves": ["[2,2]"]}"#,
    r#"{"numbers": ["2", "3", "4"]}"#,
];

#[test]
fn a_batch_is_the_same_however_it_was_saved() {
    let clean = batch((REQUESTS.join("\n") + "\n").as_bytes());
    let answers = objects(&clean);
    assert_eq!(answers[0], run("solve 12 4 --values --json").json());
    assert_eq!(
        (&answers[1]["outcome"], &answers[1]["ignored"]),
        (&json!("loss"), &json!(["move"]))
    );
    assert_eq!(
        (&answers[2]["rows"], &answers[3]["winning_moves"]),
        (&json!([4, 4, 2]), &json!(["4"]))
    );
    let windows = format!("\u{feff}{}", REQUESTS.join("\r\n \r\n"));
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    // Four files joined with `cat` or `copy`, of which the second and the last end with no line break.
    let [a, b, c, d] = REQUESTS;
    let joined = format!("\u{feff}{a}\r\n\u{feff}{b}\u{feff}{c}\r\n\u{feff}{d}\u{1a}");
    for saved in [windows.as_bytes(), &utf16(&windows), joined.as_bytes(), &utf16(&joined)] {
        let run = batch(saved);
        assert_eq!((run.status, &run.out), (0, &clean.out));
    }
}

#[test]
fn the_json_of_each_command_can_be_sent_to_a_batch() {
    let solved = run("solve 72 --mirrored --values --fresh --json");
    assert_eq!(batch(solved.out.as_bytes()).out, solved.out);
    for (command, fields) in [
        ("table 1 12", &["n", "winning_moves", "rows"][..]),
        (
            "table --shape 2..3x1..3 --values --fresh",
            &["rows", "winning_rows", "nim_value", "fresh"],
        ),
        ("positions --shape 2x2x3 --values", &["outcome", "rows", "nim_value"]),
        ("positions --rows 3,2 --mirrored", &["outcome", "rows", "mirrored"]),
        ("positions 36 --values", &["outcome", "nim_value"]),
        (
            "review --shape 2x2x3 --rows 3,2,2,1 --mirrored 30",
            &["n", "shape", "start_rows", "mirrored"],
        ),
        ("review --numbers 2,3,4 4", &["n", "numbers"]),
    ] {
        let first = run(&format!("{command} --json"));
        let second = objects(&batch(first.out.as_bytes()));
        assert!(!second.is_empty() && second.len() == first.out.lines().count(), "{first:?}");
        for (first, second) in objects(&first).iter().zip(second) {
            for field in fields.iter().chain(&["error", "ignored"]) {
                assert_eq!(first[field], second[field], "{command}: {first}");
            }
        }
    }
}

#[test]
fn a_bad_line_of_a_batch_costs_only_itself() {
    let lines: [&[u8]; 6] = [
        br#"{"n": "6"}"#,
        b"\xff",
        br#"{"N": "6"}"#,
        br#"{"n": "12", "shape": [3, 3]}"#,
        br#"{"n": "720720", "moves": ["720720"]}"#,
        br#"{"n": "18", "shape": [2, 3]}"#,
    ];
    let run = batch(&lines.join(&b'\n'));
    let said = |answer: &Value| answer.get("outcome").unwrap_or(&answer["error"]["code"]).clone();
    let said: Vec<Value> = objects(&run).iter().map(said).collect();
    assert_eq!(said, ["win", "bad_request", "bad_request", "bad_request", "unknown", "win"]);
    assert!(
        run.status == 2 && run.err.contains("3 lines") && run.err.contains("past a limit"),
        "{run:?}"
    );
}

#[test]
fn a_file_that_is_not_one_object_a_line_is_told_why() {
    for (file, cause) in [
        (r#"[{"n": "6"}, {"n": "12"}]"#, "lines=True"),
        ("{\n  \"n\": \"6\"\n}", "on one line"),
        (r#"{"n": "6", "moves": NaN}"#, "Write null"),
        (r#"{"n": "6"} # six"#, "column 12: # six"),
        (r#"{"n": "6", "n": "12"}"#, "duplicate field"),
    ] {
        let run = batch(file.as_bytes());
        assert!(run.status == 2 && run.blames(cause), "{run:?}");
        assert_eq!(run.out.lines().count(), file.lines().count());
    }
}

#[test]
fn a_batch_answers_each_line_as_it_arrives_from_shared_tables() {
    let mut command = Command::new(PROGRAM);
    command.args(["solve", "--batch"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    // Only an answer that is read from an earlier line's table has no counts.
    for (rows, is_counted) in [("[9, 9, 8]", true), ("[9, 6, 2]", false)] {
        writeln!(input, r#"{{"rows": {rows}}}"#).unwrap();
        let answer: Value = serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap();
        assert_eq!(answer["positions"].is_string(), is_counted);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

fn check_proof(board: &str, lines: &[&str]) -> Result<String, String> {
    let mut python = assert_cmd::Command::new(if cfg!(windows) { "python" } else { "python3" });
    python.arg("examples/check_proof.py").args(board.split(' ')).write_stdin(lines.join("\n"));
    let output = python.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn the_checker_accepts_the_lost_positions_and_nothing_else() {
    for (board, format) in [
        ("360", "--json"),
        ("--shape 2x3x4", "--csv"),
        ("--rows 9,6,2", "--values"),
        ("--numbers 1..12", ""),
    ] {
        let [lost, all] =
            ["--losing", ""].map(|which| run(&format!("positions {board} {which} {format}")).out);
        let lost: Vec<&str> = lost.lines().collect();
        assert!(check_proof(board, &lost).unwrap().starts_with("Proved"), "{board}");
        let dropped = [&lost[..lost.len() / 2], &lost[lost.len() / 2 + 1..]].concat();
        let won = all.lines().rfind(|line| line.contains("win")).unwrap().replace("win", "loss");
        let added = |line| [&lost[..], &[line]].concat();
        for wrong in [dropped, added(&won), added(lost[1]), added("loss\t2,3,3,3,3,3")] {
            assert!(check_proof(board, &wrong).unwrap_err().starts_with("Not a proof"), "{board}");
        }
    }
}
