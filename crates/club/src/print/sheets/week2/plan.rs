//! The second week's steps.

use divisor_nim_engine::Outcome;

use super::lesson::Lesson;
use crate::print::sheets::briefing::{Briefing, Crib};
use crate::print::sheets::key::first_moves_in_words;
use crate::print::sheets::plan::{Plan, Script, Step};
use crate::print::sheets::proofs::Proofs;
use crate::print::sheets::solved::{Preparer, SolvedGame};
use crate::print::sheets::{positions, puzzles};
use crate::{Result, say, words};

pub(super) fn plan() -> Plan<Lesson> {
    Plan {
        core: vec![
            Step::new(say!("week1-play"), 8, "", recall),
            Step::new(say!("week2-a-title"), 15, "A", label),
            Step::new(say!("week2-c-title"), 20, "C", square),
            Step::new(say!("week2-share"), 12, "", share),
        ],
        extras: vec![
            Step::new(say!("week2-b-title"), 15, "B", cube),
            Step::new(say!("paper-puzzles"), 15, "D", |it| puzzles::script(&it.puzzles)),
            Step::new(say!("week2-e-title"), 12, "E", tournament),
            Step::new(say!("week2-g-title"), 20, "G", ladder),
            Step::new(say!("paper-exit-slips"), 5, "F", exit),
        ],
    }
}

pub(super) fn briefing(lesson: &Lesson, preparer: &Preparer) -> Result<Briefing> {
    Ok(Briefing {
        cribs: Crib::of_whole_game(preparer, &lesson.twelve)?,
        terms: vec![
            say!("term-labels"),
            say!("term-backwards"),
            say!("term-grid"),
            say!("term-arms"),
        ],
        extra_terms: vec![say!("term-exit-slip")],
        background: say!("week2-background"),
    })
}

pub(super) fn proofs() -> Proofs {
    let claims = [
        (say!("week2-claim-rows"), say!("week2-proof-rows")),
        (say!("week2-claim-labels"), say!("week2-proof-labels")),
        (say!("week2-claim-count"), say!("week2-proof-count")),
    ];
    Proofs { claims, screen: "n=96&moves=96&view=grid" }
}

fn recall(lesson: &Lesson) -> Script {
    let (question, answer) = (say!("week2-recall-ask"), say!("week2-recall-listen"));
    Script::new(say!("week2-recall-do"), question, answer, lesson.twelve.link())
        .tips(say!("week2-recall-stuck"), say!("week2-recall-quick"))
}

fn label(Lesson { twelve, .. }: &Lesson) -> Script {
    let answer = say!("week2-label-listen", summary = summary(twelve));
    Script::new(say!("week2-label-do"), say!("week2-label-ask"), answer, twelve.backwards_link())
        .tips(say!("week2-label-stuck"), say!("week2-label-quick"))
}

fn square(Lesson { thirty_six, .. }: &Lesson) -> Script {
    let answer = say!("week2-square-listen", summary = summary(thirty_six));
    let screen = thirty_six.backwards_link();
    Script::new(say!("week2-square-do"), say!("week2-square-ask"), answer, screen)
        .tips(say!("week2-square-stuck"), say!("week2-square-quick"))
}

fn share(Lesson { thirty_six, .. }: &Lesson) -> Script {
    let screen = format!("{}&opponent=perfect", thirty_six.grid_link());
    Script::new(say!("week2-share-do"), say!("week2-share-ask"), say!("week2-lost"), screen)
        .tips(say!("week2-share-stuck"), say!("week2-share-quick"))
        .answered_by(format!("{}&show=losing", thirty_six.backwards_link()))
}

fn cube(Lesson { thirty, .. }: &Lesson) -> Script {
    let answer = format!("{} {}", say!("week2-alike"), summary(thirty));
    Script::new(say!("week2-cube-do"), say!("week2-alike-ask"), answer, thirty.backwards_link())
}

fn tournament(lesson: &Lesson) -> Script {
    Script::new(
        say!("week2-tournament-do"),
        say!("week2-tournament-ask"),
        say!("week2-tournament-listen", twins = disguises(lesson)),
        lesson.tournament[0].grid_link(),
    )
}

fn ladder(Lesson { tournament, .. }: &Lesson) -> Script {
    let answer = first_moves_in_words(tournament);
    Script::new(say!("week2-ladder-do"), say!("week2-ladder-ask"), answer, tournament[0].link())
}

fn exit(Lesson { exit, .. }: &Lesson) -> Script {
    let answer = say!("week2-exit-listen", answer = exit.any_answer());
    Script::new(say!("key-exit-do"), say!("week2-exit-ask"), answer, exit.grid_link())
}

fn summary(start: &SolvedGame) -> String {
    let nodes = positions::graph(start).nodes;
    let lost = nodes.iter().filter(|node| node.outcome == Outcome::Loss).count();
    let (n, cards) = (start.n(), nodes.len());
    say!("week2-summary", n, lost, cards, answer = start.any_answer())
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
        none if none.is_empty() => say!("week2-no-twins"),
        twins => format!("{twins}."),
    }
}
