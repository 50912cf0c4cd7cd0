//! The third week's steps.

use super::lesson::Lesson;
use super::nim::sizes;
use crate::print::sheets::briefing::{Briefing, Crib};
use crate::print::sheets::key::{first_moves_in_words, who_wins};
use crate::print::sheets::plan::{Plan, Script, Step};
use crate::print::sheets::proofs::Proofs;
use crate::print::sheets::solved::{Preparer, SolvedGame};
use crate::{Result, say};

pub(super) fn plan() -> Plan<Lesson> {
    Plan {
        core: vec![
            Step::new(say!("week3-play"), 8, "", play),
            Step::new(say!("week3-a-title"), 17, "A", pairs),
            Step::new(say!("week3-b-title"), 13, "B", lines),
            Step::new(say!("week3-d-title"), 17, "D", heaps),
        ],
        extras: vec![
            Step::new(say!("week3-c-title"), 15, "C", build),
            Step::new(say!("week3-e-title"), 15, "E", balance),
            Step::new(say!("paper-exit-slips"), 5, "F", exit),
        ],
    }
}

pub(super) fn briefing(lesson: &Lesson, preparer: &Preparer) -> Result<Briefing> {
    Ok(Briefing {
        cribs: vec![Crib::of_replies(preparer, &lesson.drawn[0])?],
        terms: vec![
            say!("term-board"),
            say!("term-poset"),
            say!("term-prime-power"),
            say!("term-nim"),
        ],
        extra_terms: vec![say!("term-exit-slip")],
        background: say!("week3-background"),
    })
}

pub(super) fn proofs() -> Proofs {
    let claims = [
        (say!("week3-claim-equal"), say!("week3-proof-equal")),
        (say!("week3-claim-balance"), say!("week3-proof-balance")),
        (say!("week3-claim-top"), say!("week3-proof-top")),
    ];
    Proofs { claims, screen: "numbers=1,2,3,4,8,9,27&moves=&view=lattice" }
}

fn lattice(solved: &SolvedGame) -> String {
    format!("{}&view=lattice", solved.link())
}

fn play(Lesson { drawn, .. }: &Lesson) -> Script {
    let answer = say!("week3-play-listen", answer = drawn[0].any_answer());
    Script::new(say!("week3-play-do"), say!("week3-play-ask"), answer, drawn[0].link())
        .tips(say!("week3-play-stuck"), say!("week3-play-quick"))
}

fn pairs(Lesson { lists, .. }: &Lesson) -> Script {
    let answer = format!("{} {}", who_wins(lists), first_moves_in_words(lists));
    Script::new(say!("week3-pairs-do"), say!("week3-pairs-ask"), answer, lists[0].link())
        .tips(say!("week3-pairs-stuck"), say!("week3-pairs-quick"))
}

fn lines(Lesson { drawn, .. }: &Lesson) -> Script {
    let (question, answer) = (say!("week3-lines-ask"), say!("week3-lines-listen"));
    Script::new(say!("week3-lines-do"), question, answer, drawn[0].link())
        .tips(say!("week3-lines-stuck"), say!("week3-lines-quick"))
        .answered_by(lattice(&drawn[0]))
}

fn heaps(Lesson { heaps, .. }: &Lesson) -> Script {
    let last = &heaps[2];
    let question = say!("week3-heaps-ask", sizes = sizes(last.game.position()));
    let activity = say!("week3-heaps-do", board = last.n());
    Script::new(activity, question, say!("week3-heaps-listen"), lattice(last))
        .tips(say!("week3-heaps-stuck"), say!("week3-heaps-quick"))
}

fn build(Lesson { built, .. }: &Lesson) -> Script {
    let (question, answer) = (say!("week3-build-ask"), say!("week3-build-listen"));
    Script::new(say!("week3-build-do"), question, answer, "page=build&numbers=1,2,3".into())
        .answered_by(format!("page=build&{}", built[2].board_key()))
}

fn balance(Lesson { example, .. }: &Lesson) -> Script {
    let (question, answer) = (say!("week3-balance-ask"), say!("week3-balance-listen"));
    let screen = format!("page=nim&any=1&{}&show=heaps", example.board_key());
    Script::new(say!("week3-balance-do"), question, answer, screen)
}

fn exit(Lesson { exit, .. }: &Lesson) -> Script {
    let answer = say!("week3-exit-listen", answer = exit.any_answer(), sizes = sizes(&exit.won()));
    Script::new(say!("key-exit-do"), say!("week3-exit-ask"), answer, exit.link())
        .answered_by(lattice(exit))
}
