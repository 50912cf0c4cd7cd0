//! The fourth week's steps.

use super::four_rows::counts;
use super::lesson::Lesson;
use super::rules::kinds_of_exception;
use crate::print::sheets::briefing::{Briefing, Crib};
use crate::print::sheets::plan::{Plan, Script, Step};
use crate::print::sheets::proofs::Proofs;
use crate::{say, words};

pub(super) fn plan() -> Plan<Lesson> {
    Plan {
        core: vec![
            Step::new(say!("week4-bet"), 7, "", bet),
            Step::new(say!("week4-a-title"), 13, "A", shade),
            Step::new(say!("week4-b-title"), 22, "B", mend),
            Step::new(say!("week4-e-title"), 13, "E", unknown),
        ],
        extras: vec![
            Step::new(say!("week4-c-title"), 10, "C", pairs),
            Step::new(say!("week4-d-title"), 15, "D", rows),
            Step::new(say!("paper-exit-slips"), 5, "F", exit),
        ],
    }
}

pub(super) fn briefing(lesson: &Lesson) -> Briefing {
    let cases = lesson.exceptions().into_iter().map(|it| (it.n(), it.clone())).collect();
    Briefing {
        cribs: vec![Crib { caption: say!("week4-crib"), label: "N".into(), cases }],
        terms: vec![
            say!("term-prime-power"),
            say!("term-square"),
            say!("term-counterexample"),
            say!("term-grid"),
            say!("term-arms"),
        ],
        extra_terms: vec![say!("term-exit-slip")],
        background: say!("week4-background"),
    }
}

pub(super) fn proofs() -> Proofs {
    let claims = [
        (say!("week4-claim-loses"), say!("week4-proof-loses")),
        (say!("week4-claim-alone"), say!("week4-proof-alone")),
        (say!("week4-claim-shape"), say!("week4-proof-shape")),
    ];
    Proofs { claims, screen: "n=216&moves=216&view=grid" }
}

fn bet(Lesson { rules, .. }: &Lesson) -> Script {
    let failure = &rules[0].1;
    let answer = say!("week4-bet-listen", n = failure.n(), answer = failure.any_answer());
    Script::new(say!("week4-bet-do"), say!("week4-bet-ask"), answer, "page=conjectures".into())
        .tips(say!("week4-bet-stuck"), say!("week4-bet-quick"))
}

fn shade(lesson: &Lesson) -> Script {
    let [_, squares, others] = kinds_of_exception(lesson).map(words::and);
    let answer = say!("week4-shade-listen", squares, others);
    let table = "page=atlas&show=numbers";
    Script::new(say!("week4-shade-do"), say!("week4-shade-ask"), answer, table.into())
        .tips(say!("week4-shade-stuck"), say!("week4-shade-quick"))
        .answered_by(format!("{table}&filter=not_n"))
}

fn mend(Lesson { rules, .. }: &Lesson) -> Script {
    let scores: Vec<String> = rules.iter().map(|(_, it)| format!("*{}*", it.n())).collect();
    let answer = say!("week4-mend-listen", scores = scores[1..].join(&say!("week4-mend-then")));
    let screen = "page=conjectures&show=rule&draft=else:n".into();
    Script::new(say!("week4-mend-do"), say!("week4-mend-ask"), answer, screen)
        .tips(say!("week4-mend-stuck"), say!("week4-mend-quick"))
}

fn unknown(_: &Lesson) -> Script {
    // Two rows have a pattern, and three rows break it.
    let pictures = |rows: u8| format!("page=atlas&show=pictures&rows={rows}");
    let screen = pictures(2);
    Script::new(say!("week4-open-do"), say!("week4-open-ask"), say!("week4-key-grids"), screen)
        .tips(say!("week4-open-stuck"), say!("week4-open-quick"))
        .answered_by(pictures(3))
}

fn pairs(Lesson { games, .. }: &Lesson) -> Script {
    let screen = format!("{}&opponent=perfect", games[0].grid_link());
    Script::new(say!("week4-pairs-do"), say!("week4-pairs-ask"), say!("week4-pairs-listen"), screen)
}

fn rows(Lesson { example, .. }: &Lesson) -> Script {
    let answer =
        say!("week4-rows-listen", answer = example.any_answer(), counts = counts(&example.won()));
    let screen = format!("{}&opponent=perfect", example.grid_link());
    Script::new(say!("week4-rows-do"), say!("week4-rows-ask"), answer, screen)
        .answered_by("page=strategies&stage=three-primes&idea=0")
}

fn exit(Lesson { exit, .. }: &Lesson) -> Script {
    let answer = say!("week4-exit-listen", answer = exit.any_answer());
    Script::new(say!("key-exit-do"), say!("week4-exit-ask", n = exit.n()), answer, exit.grid_link())
}
