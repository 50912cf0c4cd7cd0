//! Every example that is shown to a user works, and the JSON of the first release never changes.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::client::PROGRAM;
use crate::{Run, run, run_in};

const PROMPT: &str = "$ ";

/// The commands in the `console` blocks of a page, each with the lines shown after it.
fn examples(markdown: &str) -> Vec<(&str, Vec<&str>)> {
    let mut examples: Vec<(&str, Vec<&str>)> = Vec::new();
    for block in markdown.split("```console").skip(1) {
        for line in block.lines().skip(1).take_while(|line| !line.starts_with("```")) {
            match line.strip_prefix(PROMPT) {
                Some(arguments) => examples.push((arguments, Vec::new())),
                None => examples.last_mut().expect("a block starts with a command").1.push(line),
            }
        }
    }
    examples
}

/// Whether `printed` is what is `shown`, where a line of `...` stands for any lines.
fn reads_as(printed: &[&str], shown: &[&str]) -> bool {
    match (printed, shown) {
        (_, ["...", rest @ ..]) => (0..=printed.len()).any(|skip| reads_as(&printed[skip..], rest)),
        ([line, lines @ ..], [first, rest @ ..]) => {
            line.trim_end() == *first && reads_as(lines, rest)
        }
        ([], _) => shown.iter().all(|line| line.is_empty()),
        (_, []) => false,
    }
}

/// Runs a pipeline, with the program on the path.
fn run_in_shell(line: &str) -> Run {
    let programs = Path::new(PROGRAM).parent().unwrap().to_owned();
    let others = std::env::var_os("PATH").unwrap();
    let path = std::env::join_paths([programs].into_iter().chain(std::env::split_paths(&others)));
    let mut shell = assert_cmd::Command::new("sh");
    Run::of(shell.args(["-c", line]).env("PATH", path.unwrap()))
}

/// Runs the examples of a page, and says how many there were.
fn run_examples(page: &Path) -> usize {
    let folder = tempfile::tempdir().unwrap();
    let markdown = fs::read_to_string(page).unwrap();
    let examples = examples(&markdown);
    for (arguments, shown) in &examples {
        let run = match arguments.strip_prefix("divisor-nim ") {
            Some(arguments) if !arguments.contains(" | ") => run_in(folder.path(), arguments, b""),
            _ => run_in_shell(arguments),
        };
        let printed = run.out + &run.err;
        let lines: Vec<&str> = printed.lines().collect();
        assert!(reads_as(&lines, shown), "{}: {arguments} printed:\n{printed}", page.display());
    }
    examples.len()
}

#[test]
fn the_examples_in_the_docs_print_what_they_show() {
    let pages = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|page| page.extension().is_some_and(|extension| extension == "md"));
    assert!(pages.map(|page| run_examples(&page)).sum::<usize>() > 0);
}

#[test]
fn the_readme_examples_print_what_they_show() {
    assert!(run_examples(Path::new("README.md")) > 0);
}

#[test]
fn every_help_has_an_example_that_runs() {
    let folder = tempfile::tempdir().unwrap();
    let help = run("--help").out;
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let commands: Vec<&str> = listed
        .map_while(|line| line.split_whitespace().next())
        .filter(|&name| name != "help")
        .collect();
    assert_eq!(commands.len(), 11);
    let man_page = run("man").out;
    for command in commands {
        assert!(man_page.contains(&format!(".SS {command}\n")));
        let help = run(&format!("{command} --help")).out;
        let (_, examples) = help.split_once("\nExample").expect(command);
        for example in examples.lines().skip(1) {
            let arguments = example.trim().strip_prefix("divisor-nim ").unwrap();
            // A server would run for ever, so its examples are only parsed.
            let only_parsed = format!("{} --help", arguments.split('#').next().unwrap());
            let arguments = if command == "serve" { &only_parsed } else { arguments };
            assert_eq!(run_in(folder.path(), arguments, b"").status, 0, "{example}");
        }
    }
}

/// Whether `now` still says all that `frozen` did. Objects may gain fields.
fn keeps(now: &Value, frozen: &Value) -> bool {
    match (now, frozen) {
        (Value::Object(now), Value::Object(frozen)) => {
            frozen.iter().all(|(key, frozen)| now.get(key).is_some_and(|now| keeps(now, frozen)))
        }
        (Value::Array(now), Value::Array(frozen)) => {
            now.len() == frozen.len()
                && now.iter().zip(frozen).all(|(now, frozen)| keeps(now, frozen))
        }
        _ => now == frozen,
    }
}

#[test]
fn the_json_of_the_first_release_is_kept() {
    let frozen: Vec<(String, i32, Value)> =
        serde_json::from_str(include_str!("../data/frozen-v1.json")).unwrap();
    for (arguments, status, json) in frozen {
        let run = run(&arguments);
        assert!(run.status == status && keeps(&run.json(), &json), "{arguments}: {run:?}");
    }
    assert_eq!(
        run("table 720 720 --csv").out,
        "n,shape,outcome,winning_moves,method,positions,losing_positions\n720,5x3x2,win,15 20,atlas,1175,80\n"
    );
}
