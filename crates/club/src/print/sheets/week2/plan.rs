//! The leader's one-page plan for the second week.

use divisor_nim_engine::Outcome;

use super::lesson::Lesson;
use crate::print::sheets::key::{Plan, step};
use crate::print::sheets::positions;
use crate::print::sheets::solved::SolvedGame;
use crate::{say, words};

pub(super) fn plan(lesson: &Lesson) -> Plan {
    let Lesson { twelve, thirty, thirty_six, exit, .. } = lesson;
    let steps = vec![
        step("0–5", say!("week2-recall-do"), say!("week2-recall-ask"), say!("week2-recall-listen")),
        step(
            "5–15",
            say!("week2-label-do"),
            say!("week2-label-ask"),
            say!("week2-label-listen", summary = summary(twelve)),
        ),
        step(
            "15–30",
            say!("week2-halves-do"),
            say!("week2-halves-ask"),
            say!("week2-halves-listen", thirty = summary(thirty), thirty_six = summary(thirty_six)),
        ),
        step("30–35", say!("week2-share-do"), say!("week2-share-ask"), say!("week2-share-listen")),
        step(
            "35–45",
            say!("week2-puzzles-do"),
            say!("week2-puzzles-ask"),
            say!("week2-puzzles-listen", several = several_answers(lesson)),
        ),
        step(
            "45–56",
            say!("week2-tournament-do"),
            say!("week2-tournament-ask"),
            say!("week2-tournament-listen", twins = disguises(lesson)),
        ),
        step(
            "56–60",
            say!("key-exit-slips"),
            say!("week2-exit-ask"),
            say!("week2-exit-listen", answer = exit.any_answer()),
        ),
    ];
    Plan { before: say!("week2-before"), steps, after: say!("week2-after") }
}

fn summary(start: &SolvedGame) -> String {
    let nodes = positions::graph(start).nodes;
    let lost = nodes.iter().filter(|node| node.outcome == Outcome::Loss).count();
    let (n, cards) = (start.n(), nodes.len());
    say!("week2-summary", n, lost, cards, answer = start.any_answer())
}

fn several_answers(lesson: &Lesson) -> String {
    let several =
        lesson.puzzles.iter().zip(1..).filter(|((_, solved), _)| solved.winning_moves.len() > 1);
    match words::and(several.map(|(_, number): (_, usize)| number)) {
        none if none.is_empty() => say!("week2-one-answer"),
        numbers => say!("week2-several-answers", numbers),
    }
}

fn disguises(lesson: &Lesson) -> String {
    let studied = [&lesson.twelve, &lesson.thirty, &lesson.thirty_six];
    let disguise = |known: &SolvedGame| {
        let twin = lesson
            .tournament
            .iter()
            .find(|board| board.has_shape_of(known) && board.n() != known.n())?;
        Some(say!("week2-twin", twin = twin.n(), known = known.n()))
    };
    match words::and(studied.into_iter().filter_map(disguise)) {
        none if none.is_empty() => {
            say!("week2-no-twins")
        }
        twins => format!("{twins}."),
    }
}
