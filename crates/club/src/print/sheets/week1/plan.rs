//! The first week's steps.

use super::lesson::Lesson;
use crate::lessons::shape;
use crate::print::sheets::briefing::{Briefing, Crib};
use crate::print::sheets::key::{first_moves_in_words, names, who_wins};
use crate::print::sheets::plan::{Plan, Script, Step};
use crate::print::sheets::proofs::Proofs;
use crate::print::sheets::puzzles;
use crate::print::sheets::solved::{Preparer, SolvedGame};
use crate::{Result, say, words};

pub(super) fn plan() -> Plan<Lesson> {
    Plan {
        core: vec![
            Step::new(say!("week1-play"), 10, "A", play),
            Step::new(say!("week1-b-title"), 12, "B", list),
            Step::new(say!("week1-c-title"), 23, "C", pairs),
            Step::new(say!("week1-replay"), 10, "", replay),
        ],
        extras: vec![
            Step::new(say!("week1-test"), 10, "D", test),
            Step::new(say!("week1-e-title"), 10, "E", grids),
            Step::new(say!("week1-show"), 5, "", demonstrate),
            Step::new(say!("week1-steal"), 5, "", steal),
            Step::new(say!("week1-f-title"), 15, "F", backwards),
            Step::new(say!("paper-puzzles"), 15, "G", |it| puzzles::script(&it.puzzles)),
            Step::new(say!("paper-exit-slips"), 5, "H", exit),
        ],
    }
}

pub(super) fn briefing(lesson: &Lesson, preparer: &Preparer) -> Result<Briefing> {
    Ok(Briefing {
        cribs: Crib::of_whole_game(preparer, &lesson.example[0])?,
        terms: vec![],
        extra_terms: vec![
            say!("term-prime-power"),
            say!("term-counterexample"),
            say!("term-grid"),
            say!("term-arms"),
            say!("term-exit-slip"),
        ],
        background: say!("week1-background"),
    })
}

pub(super) fn proofs() -> Proofs {
    let claims = [
        (say!("week1-claim-square"), say!("week1-proof-square")),
        (say!("week1-claim-odd"), say!("week1-proof-odd")),
        (say!("week1-claim-first"), say!("week1-proof-first")),
    ];
    Proofs { claims, screen: "n=216&moves=&view=grid" }
}

fn play(lesson: &Lesson) -> Script {
    let answer = say!("week1-play-listen", mirrored = lesson.is_mirrored());
    Script::new(say!("week1-play-do"), say!("week1-play-ask"), answer, lesson.example[0].link())
        .tips(say!("week1-play-stuck"), say!("week1-play-quick"))
}

fn list(lesson: &Lesson) -> Script {
    let first = &lesson.listing[0];
    Script::new(
        say!("week1-list-do", n = first.n()),
        say!("week1-list-ask", n = first.n()),
        say!("week1-list-listen", divisors = first.left()),
        format!("page=class-list&{}", first.board_key()),
    )
    .tips(say!("week1-list-stuck"), say!("week1-list-quick"))
}

fn pairs(lesson: &Lesson) -> Script {
    let answer = format!("{} {}", who_wins(&lesson.lists), first_moves_in_words(&lesson.lists));
    // The table of conjectures knows only the divisors of N, under the usual rule.
    let can_record = !lesson.is_mirrored() && !lesson.lists[0].board().is_chosen();
    let screen = if can_record { "page=conjectures".into() } else { lesson.lists[0].link() };
    Script::new(say!("week1-pairs-do"), say!("week1-pairs-ask"), answer, screen)
        .tips(say!("week1-pairs-stuck"), say!("week1-pairs-quick"))
}

/// The numbers on which "always take N" wins, and those on which it loses.
fn verdicts<'a>(
    boards: impl IntoIterator<Item = &'a SolvedGame>,
) -> (Vec<&'a SolvedGame>, Vec<&'a SolvedGame>) {
    let playable = boards.into_iter().filter(|solved| solved.nibble_wins().is_some());
    playable.partition(|solved| solved.nibble_wins() == Some(true))
}

fn replay(lesson: &Lesson) -> Script {
    let [start, after_first, .., end] = &lesson.example[..] else {
        unreachable!("the example game has moves")
    };
    let bad_move = after_first.name(after_first.game.moves()[0]);
    let refuted = after_first.won();
    let (_, fails) = verdicts(&lesson.lists);
    let failure = if fails.is_empty() {
        say!("week1-test-no-failure")
    } else {
        say!("week1-replay-fails", numbers = names(fails))
    };
    let answer = say!(
        "week1-replay-listen",
        reply = after_first.answer(),
        left = words::all_of(start.board(), &refuted.remaining()),
        choice = words::any_of(start.board(), &refuted.moves()),
        first = start.answer(),
        nibble = lesson.nibble(),
        failure
    );
    let review = format!("page=review&{}&at=1", end.link());
    let question = say!("week1-replay-ask", bad_move);
    Script::new(say!("week1-replay-do"), question, answer, format!("{review}&ask=on"))
        .tips(say!("week1-replay-stuck"), say!("week1-replay-quick"))
        .answered_by(review)
}

/// Tries "always take N" where it works and where it fails, as far as sheet D has such numbers.
fn test(lesson: &Lesson) -> Script {
    let (works, fails) = verdicts(lesson.numbers());
    // A prime power is over in one move, and leaves nothing to play.
    let fails = fails.iter().min_by_key(|solved| solved.primes() == 1).copied();
    let works = works.last().copied().unwrap_or(&lesson.example[0]);
    let failure = fails.map_or_else(
        || say!("week1-test-no-failure"),
        |solved| say!("week1-test-failure", n = solved.n(), answer = solved.any_answer()),
    );
    let numbers = names([works].into_iter().chain(fails));
    Script::new(
        say!("week1-test-do", nibble = lesson.nibble(), numbers),
        say!("week1-test-ask"),
        say!("week1-test-listen", n = works.n(), failure),
        format!("{}&opponent=perfect", fails.unwrap_or(works).link()),
    )
}

fn grids(lesson: &Lesson) -> Script {
    let (shown, question, answer) = match lesson.same_games().first() {
        Some(alike) => (
            alike[0],
            say!("week1-grids-ask", numbers = names(alike.iter().copied())),
            say!("week1-grids-listen", pattern = alike[0].shape().pattern),
        ),
        None => (&lesson.example[0], say!("week1-grid-ask"), say!("week1-grid-listen")),
    };
    Script::new(say!("week1-grids-do"), question, answer, shown.grid_link())
}

/// Mirroring if sheet E has a square grid, and otherwise the two rows of 12.
fn demonstrate(lesson: &Lesson) -> Script {
    let is_square = |solved: &&SolvedGame| matches!(shape::longest_first(solved.board().number())[..], [(_, a), (_, b)] if a == b && a > 1);
    let (board, then) = match lesson.grids.iter().rfind(is_square) {
        Some(square) => (square, say!("week1-show-arms")),
        None => (&lesson.example[0], say!("week1-show-rows")),
    };
    Script::new(
        say!("week1-show-do", n = board.n()),
        say!("week1-show-ask"),
        say!("week1-show-listen", answer = board.answer(), then),
        format!("{}&opponent=perfect&first=computer", board.grid_link()),
    )
}

fn steal(lesson: &Lesson) -> Script {
    let nibble = lesson.nibble();
    Script::new(
        say!("week1-steal-do"),
        say!("week1-steal-ask", nibble),
        say!("week1-steal-listen", nibble),
        "page=strategies&stage=stealing&n=36".into(),
    )
    .answered_by("page=strategies&stage=stealing&idea=1")
}

fn backwards(lesson: &Lesson) -> Script {
    let twelve = &lesson.example[0];
    Script::new(
        say!("week1-backwards-do"),
        say!("week1-backwards-ask"),
        say!("key-arrows", answer = twelve.answer()),
        twelve.backwards_link(),
    )
}

fn exit(lesson: &Lesson) -> Script {
    let exit = &lesson.exit;
    let answer = match lesson.grids.iter().rfind(|solved| solved.has_shape_of(exit)) {
        Some(twin) => say!("week1-exit-listen", n = twin.n(), answer = exit.answer()),
        None => say!("key-take", answer = exit.answer()),
    };
    // Without `moves` the game opens on its listing, which is the slip's first question.
    Script::new(say!("key-exit-do"), say!("week1-exit-ask", n = exit.n()), answer, exit.board_key())
}
