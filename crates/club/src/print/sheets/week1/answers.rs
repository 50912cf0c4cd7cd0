//! The first week's answers.

use super::lesson::Lesson;
use crate::listing::steps;
use crate::print::picture::{Picture, Style};
use crate::print::sheets::key::{self, TEXT, sentences};
use crate::print::sheets::page::prose;
use crate::print::sheets::solved::SolvedGame;
use crate::print::sheets::table::Table;
use crate::{say, words};

pub(super) fn mistakes(lesson: &Lesson, width: f64) -> Vec<Picture> {
    let explain = |(turn, pair): (usize, &[SolvedGame])| {
        let (before, after) = (&pair[0], &pair[1]);
        let taken = after.name(after.game.moves()[turn]);
        say!("week1-key-mistake", taken, reply = after.answer(), better = before.answer())
    };
    let lines: Vec<String> = lesson.example.windows(2).take(2).enumerate().map(explain).collect();
    sentences(width, &lines.join("\n"))
}

pub(super) fn numbers(lesson: &Lesson, width: f64) -> Vec<Picture> {
    let columns = [
        ("N".into(), 0.13),
        (say!("paper-prime-factors"), 0.17),
        (say!("week1-key-pairs"), 0.45),
        (say!("week1-key-count"), 0.08),
        (say!("key-winning-moves"), 0.17),
    ];
    let row = |solved: &SolvedGame| {
        vec![
            format!("*{}*", solved.n()),
            words::factorisation(solved.board().number()).replace('·', " · "),
            pairs(solved),
            solved.board().divisor_count().to_string(),
            format!("*{}*", solved.answer()),
        ]
    };
    let table = Table::new(width, &columns, Style::new(8.5));
    let parts = table.parts(lesson.numbers().into_iter().map(row));
    let chosen = lesson.lists.iter().filter(|own| own.board().is_chosen());
    [
        key::with_remarks(parts, [prose(width, &grids(lesson), TEXT)]),
        key::first_moves(chosen, width),
    ]
    .concat()
}

fn pairs(solved: &SolvedGame) -> String {
    let pair = |(low, high)| format!("{}×{}", solved.name(low), solved.name(high));
    steps::pairs(solved.board()).into_iter().map(pair).collect::<Vec<_>>().join(", ")
}

fn grids(lesson: &Lesson) -> String {
    let group = |alike: Vec<&SolvedGame>| {
        say!("week1-key-same", numbers = words::and(alike.into_iter().map(SolvedGame::n)))
    };
    let groups: Vec<String> = lesson.same_games().into_iter().map(group).collect();
    let same = if groups.is_empty() { say!("week1-key-none-same") } else { groups.join(" ") };

    say!("week1-key-corner", same, mirrored = lesson.is_mirrored())
}

pub(super) fn exit_slip(lesson: &Lesson, width: f64) -> Vec<Picture> {
    let exit = &lesson.exit;
    let square = matches!(exit.board().shape()[..], [across, up] if across == up);
    let text = say!(
        "week1-key-exit",
        n = exit.n(),
        divisors = exit.left(),
        answer = exit.answer(),
        square
    );
    sentences(width, &text)
}
