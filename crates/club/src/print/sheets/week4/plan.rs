//! The leader's one-page plan for the fourth week.

use super::four_rows::counts;
use super::lesson::Lesson;
use super::rules::kinds_of_exception;
use crate::print::sheets::key::{Plan, names, step};
use crate::{say, words};

pub(super) fn plan(lesson: &Lesson) -> Plan {
    let Lesson { rules, games, example, exit, .. } = lesson;
    let scores: Vec<String> =
        rules.iter().map(|(_, failure)| format!("*{}*", failure.n())).collect();
    let [_, squares, others] = kinds_of_exception(lesson).map(words::and);
    let steps = vec![
        step(
            "0–4",
            say!("week4-bet-do"),
            say!("week4-bet-ask"),
            say!("week4-bet-listen", n = scores[0], answer = rules[0].1.any_answer()),
        ),
        step(
            "4–13",
            say!("week4-shade-do"),
            say!("week4-shade-ask"),
            say!("week4-shade-listen", squares, others),
        ),
        step(
            "13–27",
            say!("week4-mend-do"),
            say!("week4-mend-ask"),
            say!("week4-mend-listen", scores = scores[1..].join(&say!("week4-mend-then"))),
        ),
        step(
            "27–36",
            say!("week4-pairs-do", boards = names(games)),
            say!("week4-pairs-ask"),
            say!("week4-pairs-listen"),
        ),
        step(
            "36–49",
            say!("week4-rows-do"),
            say!("week4-rows-ask"),
            say!(
                "week4-rows-listen",
                answer = example.any_answer(),
                counts = counts(&example.won())
            ),
        ),
        step("49–56", say!("week4-open-do"), say!("week4-open-ask"), say!("week4-open-listen")),
        step(
            "56–60",
            say!("week4-exit-do", n = exit.n()),
            say!("week4-exit-ask"),
            say!("week4-exit-listen", answer = exit.any_answer()),
        ),
    ];
    Plan { before: say!("week4-before"), steps, after: say!("week4-after") }
}
