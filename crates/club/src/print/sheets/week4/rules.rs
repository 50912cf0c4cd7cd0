//! Rules for the first move: the evidence, the class's tries, and the exit slip.

use super::lesson::Lesson;
use crate::lessons::rules::{OpeningRule, Take, When};
use crate::print::picture::{GREY, Picture, Style};
use crate::print::sheets::key::sentences;
use crate::print::sheets::page::{
    self, BODY, Booklet, CARD, GUTTER, SMALL, blank, last_line, panel, question, shaded, split,
};
use crate::print::sheets::solved::SolvedGame;
use crate::print::sheets::table::Table;
use crate::{say, words};

const TO_A_COLUMN: usize = 25;
const KINDS: [When; 8] = [
    When::Prime,
    When::PrimePower,
    When::Square,
    When::Else,
    When::Primes(2),
    When::Primes(3),
    When::NoRepeatedPrime,
    When::Shape(12),
];

pub(super) fn evidence(pack: &mut Booklet, lesson: &Lesson) {
    let (page, room) = pack.page(&say!("week4-evidence-task"));
    let row = |solved: &SolvedGame| {
        vec![
            format!("*{}*", solved.n()),
            words::factorisation(solved.board().number()),
            solved.answer(),
        ]
    };
    let columns = [("N".into(), 0.26), (say!("week4-primes"), 0.42), (say!("week4-take"), 0.32)];
    let mut bottom = 0.0;
    for (numbers, slot) in lesson.evidence.chunks(TO_A_COLUMN).zip(split(room, (4, 1), 8.0)) {
        let table = Table::new(slot.width, &columns, SMALL).whole(numbers.iter().map(row));
        page.place(&table, (slot.x, slot.y));
        bottom = table.height.max(bottom);
    }
    let ask = say!("week4-evidence-question");
    question(page, room.below(bottom + GUTTER), &ask, BODY);
}

pub(super) fn evidence_answer(lesson: &Lesson, width: f64) -> Vec<Picture> {
    let [powers, squares, others] = kinds_of_exception(lesson).map(words::and);
    let text = say!("week4-key-evidence", powers, squares, others);
    sentences(width, &text)
}

/// Prime powers, other squares, and the rest.
pub(super) fn kinds_of_exception(lesson: &Lesson) -> [Vec<String>; 3] {
    let mut kinds = [const { Vec::new() }; 3];
    for solved in lesson.exceptions() {
        let square = solved.board().number().factors().iter().all(|(_, power)| power % 2 == 0);
        let kind = if solved.primes() == 1 {
            0
        } else if square {
            1
        } else {
            2
        };
        kinds[kind].push(solved.n());
    }
    kinds
}

pub(super) fn tries(pack: &mut Booklet, _: &Lesson) {
    let (page, room) = pack.page(&say!("week4-tries-task"));
    let mut rest = shaded(page, room, &menus(room.width - 18.0));
    // Each try has a line more than the one before.
    let line = (rest.height - 2.0 * GUTTER - 3.0 * 68.0) / 12.0;
    for (title, lines) in
        [(say!("week4-first-try"), 3), (say!("week4-second-try"), 4), (say!("week4-third-try"), 5)]
    {
        let rect = rest.top(68.0 + line * lines as f64);
        let space = panel(page, rect, &title, "");
        for slot in split(space.top(line * lines as f64), (1, lines), 0.0) {
            let (x, y) = slot.at(0.0, 0.65);
            blank(page, (x, y), slot.width / 2.0, &say!("week4-line-when"), BODY.colour(GREY));
            blank(
                page,
                slot.at(0.51, 0.65),
                slot.width * 0.49,
                &say!("week4-line-take"),
                BODY.colour(GREY),
            );
        }
        let parts = [say!("week4-fails-on"), say!("week4-where-it-takes"), say!("week4-but-wins")];
        let (mut x, y) = last_line(space);
        let style = parts.iter().fold(BODY.bold(), |style, part| style.fitted(part, 150.0));
        for (part, share) in parts.iter().zip([0.3, 0.29, 0.41]) {
            blank(page, (x, y - 2.0), space.width * share - 6.0, part, style);
            x += space.width * share;
        }
        rest = rest.below(rect.height + GUTTER);
    }
}

/// What a line may say, in two columns for each of its halves.
fn menus(width: f64) -> Picture {
    let halves = [
        (say!("week4-menu-when"), KINDS.map(When::label)),
        (say!("week4-menu-take"), Take::ALL.map(Take::label)),
    ];
    let mut menus = Picture::new(width, 0.0);
    let mut columns = Vec::new();
    for (head, labels) in &halves {
        let (first, second) = labels.split_at(labels.len() / 2);
        columns.extend([(head.as_str(), first), ("", second)]);
    }
    let widest =
        |labels: &[String]| labels.iter().map(|label| SMALL.width(label)).fold(0.0, f64::max);
    let needed: f64 = columns.iter().map(|(_, labels)| widest(labels) + GUTTER).sum();
    let style = Style::new(SMALL.size * (width / needed).min(1.0));
    let mut left = 0.0;
    for (head, labels) in columns {
        let top = menus.paragraph((left, 0.0), width, &format!("*{head}*"), BODY);
        menus.height = menus.paragraph((left, top), width, &labels.join("\n"), style);
        left += (widest(labels) + GUTTER) * width / needed;
    }
    menus
}

pub(super) fn tries_answer(lesson: &Lesson, width: f64) -> Vec<Picture> {
    let columns = [
        (say!("week4-key-rule"), 0.66),
        (say!("week4-key-fails"), 0.17),
        (say!("week4-key-move"), 0.17),
    ];
    let row = |(rule, failure): &(OpeningRule, SolvedGame)| {
        vec![rule.sentences().join("\n"), format!("*{}*", failure.n()), failure.answer()]
    };
    vec![Table::new(width, &columns, Style::new(8.5)).whole(lesson.rules.iter().map(row))]
}

fn examples(lesson: &Lesson) -> String {
    let all = lesson.evidence.len();
    say!("week4-examples", wins = all - lesson.exceptions().len(), all)
}

pub(super) fn exit_slips(pack: &mut Booklet, lesson: &Lesson) {
    let exit = &lesson.exit;
    let number = format!("{} = {}", exit.n(), words::factorisation(exit.board().number()));
    page::exit_slips(pack, |page, room| {
        page.paragraph((room.x, room.y), room.width, &say!("week4-exit-number", number), CARD);
        blank(page, (room.x, room.y + 28.0), room.width, &say!("week4-exit-take"), CARD);
        question(page, room.below(42.0).top(40.0), &say!("paper-how-do-you-know"), CARD);
        let ask = examples(lesson);
        question(page, room.below(88.0), &ask, CARD);
    });
}

pub(super) fn exit_answer(lesson: &Lesson, width: f64) -> Vec<Picture> {
    let text = say!("week4-key-exit", answer = lesson.exit.any_answer());
    sentences(width, &text)
}
