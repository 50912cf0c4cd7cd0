//! A refusal says which kind it is, and its advice works.

use crate::{Run, run};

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
        ("solve --shape 160x160x2 6", "--memory 64M", "--memory"),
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
        ("solve 415800 --memory 8M", "could not be sized within this budget", 1),
        ("solve --shape 9x7x6 --time 10", "past a limit of this program", 0),
        ("solve --shape 9x7x6 --time 600", "past a limit of this program", 0),
        ("solve 720720", "provably too large", 0),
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
