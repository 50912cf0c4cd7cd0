//! A refusal says which kind it is, and its advice works.

use crate::{Run, run, run_in};

/// The flags that a refusal says to raise, each with its value.
fn advised(refused: &Run) -> Vec<(&'static str, String)> {
    let advice = |flag: &'static str| {
        let value = refused.err.split_once(&format!("{flag} to "))?.1.split_whitespace().next()?;
        Some((flag, value.trim_end_matches('.').to_owned()))
    };
    ["--memory", "--time"].into_iter().filter_map(advice).collect()
}

#[test]
fn following_the_advice_once_gives_the_answer() {
    for (job, limits, short) in [
        ("solve 12 --fresh", "--memory 512", "--memory"),
        ("solve --shape 11x11 --values --fresh", "--memory 100K", "--memory"),
        ("solve --shape 125x125x125 6 10 15 --fresh", "--memory 16M", "--memory"),
        ("solve 30030 --fresh", "--time 0.001", "--time"),
        ("solve --shape 15x15 --fresh", "--memory 100K --time 0.001", "--memory --time"),
        ("review 5040 5040 2520 1680", "--memory 50K", "--memory"),
        ("table 700 5040 --fresh", "--memory 20K", "--memory"),
    ] {
        let refused = run(&format!("{job} {limits}"));
        let (flags, values): (Vec<_>, Vec<_>) = advised(&refused).into_iter().unzip();
        assert!(refused.status == 3 && flags.join(" ") == short, "{job}: {refused:?}");
        // A busy test machine is no reason to run out of time.
        let flag = |(&flag, value): (&&str, &String)| match flag {
            "--time" => format!("--time {value}00"),
            _ => format!("{flag} {value}"),
        };
        let raised: Vec<String> = flags.iter().zip(&values).map(flag).collect();
        let answered = run(&format!("{job} {}", raised.join(" ")));
        assert_eq!(answered.status, 0, "{job}: {} then {}", refused.err, answered.err);
    }
}

#[test]
fn each_kind_of_refusal_has_its_own_words() {
    for (arguments, words, flags) in [
        ("solve 138600 --fresh --memory 2G --time 5", "The estimate is", 2),
        ("solve 12 --fresh --memory 512", "(512B is allowed)", 1),
        ("solve 415800 --memory 8M", "could not be sized within this budget", 0),
        ("solve --shape 9x7x6 --time 600", "past a limit of this program", 0),
        ("solve 720720", "past a limit of this program", 0),
    ] {
        let run = run(arguments);
        assert!(run.status == 3 && run.err.contains(words), "{arguments}: {run:?}");
        assert_eq!(advised(&run).len(), flags, "{arguments}: {run:?}");
    }
}

#[test]
fn a_quick_solve_that_is_costly_to_size_is_not_refused() {
    assert_eq!(run("solve --shape 125x125x125 6 10 15 --fresh --time 20").status, 0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_limit_on_the_process_is_kept_even_against_the_flag() {
    for (limit, flag) in [("-d", ""), ("-d", "--memory 8G"), ("-v", "--memory 8G")] {
        let script = format!("ulimit {limit} 204800 && exec \"$0\" solve 110880 --fresh {flag}");
        let mut shell = std::process::Command::new("sh");
        let output = shell.args(["-c", &script, crate::client::PROGRAM]).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(3) && said.contains("ulimit"), "{script}: {said}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn threads_are_held_to_a_limit_on_addresses() {
    let script = "ulimit -v 600000 && exec \"$0\" solve --shape 10x30 --fresh --threads 8";
    let mut shell = std::process::Command::new("sh");
    let output = shell.args(["-c", script, crate::client::PROGRAM]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn where_the_cost_is_not_known_the_advice_names_no_amount_and_works() {
    for (job, limit) in [
        ("solve --numbers 15..60 --values", "1M"),
        ("solve --numbers 20..70 --values", "1M"),
        ("solve 60060 --fresh", "5M"),
    ] {
        let refused = run(&format!("{job} --memory {limit}"));
        assert!(refused.status == 3 && refused.err.contains("Leave out --memory"), "{refused:?}");
        assert!(advised(&refused).is_empty() && !refused.err.contains("estimate"), "{refused:?}");
        assert_eq!(run(job).status, 0, "{job}");
    }
}

#[test]
fn what_is_known_at_once_is_given_though_the_moves_left_are_not() {
    let stopped = run("solve --numbers 20..100 --values --memory 40M");
    assert!(stopped.status == 3 && stopped.out.matches("Nim-value: ").count() == 1, "{stopped:?}");
    assert!(run("solve --numbers 20..100 --values --estimate --json").json()["seconds"].is_null());
}

#[test]
fn an_estimate_names_the_plan_and_touches_nothing() {
    let stored = run("solve 55440 --estimate --json").json();
    assert_eq!(
        stored,
        serde_json::json!({"method": "atlas", "seconds": 0.0, "memory": "0", "disk": "0"})
    );
    let folder = tempfile::tempdir().unwrap();
    let plan =
        run_in(folder.path(), "solve 55440 --fresh --estimate --json --checkpoint c", b"").json();
    assert!(
        plan["method"] == "sieve" && plan["seconds"].as_f64() > Some(1.0) && plan["disk"] != "0"
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_checkpoint_is_advised_only_where_it_would_do() {
    let folder = tempfile::tempdir().unwrap();
    let job = "solve 27720 --fresh --threads 1 --memory 12M";
    assert!(run(job).err.contains("add --checkpoint"));
    assert_eq!(run_in(folder.path(), &format!("{job} --checkpoint c"), b"").status, 0);
    assert!(!run("solve 60060 --fresh --memory 7M").err.contains("--checkpoint"));
}

#[test]
fn a_table_stops_when_its_time_is_up() {
    let stopped = run("table 1 10000000 --time 0.05");
    assert!(stopped.status == 3 && stopped.out.lines().count() < 1_000_000, "{}", stopped.err);
}
