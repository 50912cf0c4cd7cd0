//! The leader's one-page plan for the hour.

use super::lesson::Lesson;
use crate::lessons::shape;
use crate::print::sheets::key::{Plan, Step, names, step, who_wins};
use crate::print::sheets::solved::SolvedGame;
use crate::{say, words};

pub(super) fn plan(lesson: &Lesson) -> Plan {
    let middle = [testing(lesson), grids(lesson), demonstration(lesson)];
    Plan {
        before: say!("week1-before"),
        steps: [&opening_steps(lesson)[..], &middle, &closing_steps(lesson)].concat(),
        after: say!("week1-after"),
    }
}

fn opening_steps(lesson: &Lesson) -> [Step; 4] {
    let [start, after_first, ..] = &lesson.example[..] else {
        unreachable!("the example game has moves")
    };
    let bad_move = after_first.name(after_first.game.moves()[0]);
    let refuted = after_first.won();
    let left = words::all_of(start.board(), &refuted.remaining());
    let choice = words::any_of(start.board(), &refuted.moves());
    [
        step(
            "0–6",
            say!("week1-play-do"),
            say!("week1-play-ask"),
            say!("week1-play-listen", mirrored = lesson.is_mirrored()),
        ),
        step(
            "6–14",
            say!("week1-list-do", numbers = names(lesson.listing.iter().take(2))),
            say!("week1-list-ask"),
            say!("week1-list-listen"),
        ),
        step(
            "14–26",
            say!("week1-pairs-do", boards = names(&lesson.lists)),
            say!("week1-pairs-ask"),
            first_findings(&lesson.lists),
        ),
        step(
            "26–32",
            say!("week1-replay-do"),
            say!("week1-replay-ask", bad_move),
            say!(
                "week1-replay-listen",
                reply = after_first.answer(),
                left,
                choice,
                first = start.answer()
            ),
        ),
    ]
}

fn first_findings(boards: &[SolvedGame]) -> String {
    let powers = boards.iter().any(|solved| solved.primes() == 1);
    let who = who_wins(boards);
    if powers { say!("week1-pairs-listen", who) } else { who }
}

/// Tries "always take N" where it works and where it fails, as far as sheet D has such numbers.
fn testing(lesson: &Lesson) -> Step {
    let numbers = lesson.numbers();
    let playable = numbers.iter().copied().filter(|solved| solved.primes() > 0);
    let (works, fails): (Vec<_>, Vec<_>) =
        playable.partition(|solved| solved.winning_moves.contains(&solved.nibble()));
    // A prime power is too easy a counterexample.
    let fails = fails.iter().min_by_key(|solved| solved.primes() == 1).copied();
    let works = works.last().copied().unwrap_or(&lesson.example[0]);
    let failure = fails.map_or_else(
        || say!("week1-test-no-failure"),
        |solved| say!("week1-test-failure", n = solved.n(), answer = solved.any_answer()),
    );
    step(
        "32–42",
        say!(
            "week1-test-do",
            nibble = lesson.nibble(),
            numbers = names([works].into_iter().chain(fails))
        ),
        say!("week1-test-ask"),
        say!("week1-test-listen", n = works.n(), failure),
    )
}

fn grids(lesson: &Lesson) -> Step {
    match lesson.same_games().first() {
        Some(alike) => step(
            "42–49",
            say!("week1-grids-do", numbers = names(alike.iter().copied())),
            say!("week1-grids-ask"),
            say!("week1-grids-listen", pattern = alike[0].shape().pattern),
        ),
        None => {
            step("42–49", say!("week1-grid-do"), say!("week1-grid-ask"), say!("week1-grid-listen"))
        }
    }
}

/// Mirroring if sheet E has a square grid, and otherwise the two rows of 12.
fn demonstration(lesson: &Lesson) -> Step {
    let is_square = |solved: &&SolvedGame| matches!(shape::longest_first(solved.board().number())[..], [(_, a), (_, b)] if a == b && a > 1);
    let two_rows = say!("week1-show-rows");
    let (board, then) = match lesson.grids.iter().rfind(is_square) {
        Some(square) => (square, say!("week1-show-arms")),
        None => (&lesson.example[0], two_rows),
    };
    step(
        "49–52",
        say!("week1-show-do", n = board.n()),
        say!("week1-show-ask"),
        say!("week1-show-listen", answer = board.answer(), then),
    )
}

fn closing_steps(lesson: &Lesson) -> [Step; 2] {
    let (nibble, exit) = (lesson.nibble(), &lesson.exit);
    let (ask, reason) = match lesson.grids.iter().rfind(|solved| solved.has_shape_of(exit)) {
        Some(twin) => (
            say!("week1-exit-ask"),
            say!("week1-exit-listen", n = twin.n(), answer = exit.answer()),
        ),
        None => {
            (say!("week1-exit-alone-ask"), say!("week1-exit-alone-listen", answer = exit.answer()))
        }
    };
    [
        step(
            "52–56",
            say!("week1-steal-do"),
            say!("week1-steal-ask", nibble),
            say!("week1-steal-listen", nibble),
        ),
        step("56–60", say!("week1-exit-do", n = exit.n()), ask, reason),
    ]
}
