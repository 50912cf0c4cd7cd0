//! The leader's one-page plan for the third week.

use super::lesson::Lesson;
use super::nim::sizes;
use crate::print::sheets::key::{Plan, names, step, who_wins};
use crate::say;

pub(super) fn plan(lesson: &Lesson) -> Plan {
    let Lesson { lists, drawn, heaps, exit, .. } = lesson;
    let steps = vec![
        step(
            "0–5",
            say!("week3-play-do"),
            say!("week3-play-ask"),
            say!("week3-play-listen", answer = drawn[0].any_answer()),
        ),
        step(
            "5–15",
            say!("week3-pairs-do", boards = names(lists)),
            say!("week3-pairs-ask"),
            say!("week3-pairs-listen", who = who_wins(lists)),
        ),
        step("15–25", say!("week3-lines-do"), say!("week3-lines-ask"), say!("week3-lines-listen")),
        step("25–37", say!("week3-build-do"), say!("week3-build-ask"), say!("week3-build-listen")),
        step(
            "37–46",
            say!("week3-heaps-do"),
            say!("week3-heaps-ask", sizes = sizes(heaps[2].game.position())),
            say!("week3-heaps-listen"),
        ),
        step(
            "46–56",
            say!("week3-balance-do"),
            say!("week3-balance-ask"),
            say!("week3-balance-listen"),
        ),
        step(
            "56–60",
            say!("key-exit-slips"),
            say!("week3-exit-ask"),
            say!("week3-exit-listen", answer = exit.any_answer(), sizes = sizes(&exit.won())),
        ),
    ];
    Plan { before: say!("week3-before"), steps, after: say!("week3-after") }
}
