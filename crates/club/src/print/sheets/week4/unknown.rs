//! The open problem: winning moves as pictures, and where knowledge ends.

use super::lesson::Lesson;
use crate::print::picture::{BLACK, FAINT, GREY, Pen, Picture, Rect, Style, WHITE};
use crate::print::sheets::key::sentences;
use crate::print::sheets::page::{
    BODY, Booklet, CARD, GUTTER, panel, prose, question, split, stack,
};
use crate::print::sheets::solved::SolvedGame;
use crate::say;

const SQUARE: f64 = 11.5;
const BETWEEN_ROWS: f64 = 14.0;

pub(super) fn sheet(pack: &mut Booklet, lesson: &Lesson) {
    let (page, room) = pack.page(&say!("week4-grids-task"));
    let mut y = room.y + 2.0;
    for row in &lesson.grids {
        let pictures: Vec<Picture> = row.iter().map(bite).collect();
        let spare = room.width - pictures.iter().map(|picture| picture.width).sum::<f64>();
        let mut x = room.x;
        for picture in &pictures {
            page.place(picture, (x, y));
            x += picture.width + spare / (pictures.len() - 1) as f64;
        }
        y += pictures[0].height + BETWEEN_ROWS;
    }
    let rest = room.below(y - room.y);
    let facts = rest.below(rest.height - 226.0);
    let ask = say!("week4-grids-question");
    question(page, rest.top(facts.y - rest.y - 12.0), &ask, BODY);
    let texts = [(say!("week4-known"), known(lesson)), (say!("week4-unknown"), unknown())];
    for (rect, (title, paragraphs)) in split(facts, (2, 1), GUTTER).zip(texts) {
        let space = panel(page, rect, &title, "");
        let set_in = |size| {
            stack(paragraphs.iter().map(|text| prose(space.width, text, Style::new(size))), 6.0)
        };
        // There is no last line to leave room for.
        let fits = |block: &Picture| block.height <= space.height + 20.0;
        let block = [CARD.size, 9.0, 8.5, 8.0].into_iter().map(set_in).find(fits);
        page.place(&block.unwrap_or_else(|| set_in(7.5)), (space.x, space.y));
    }
}

/// The grid with no numbers, less its winning move.
fn bite(solved: &SolvedGame) -> Picture {
    let (board, left) = (solved.board(), solved.won());
    let [columns, rows] = [0, 1].map(|axis| f64::from(board.shape()[axis]));
    let mut picture = Picture::new(columns * SQUARE, rows * SQUARE);
    for &divisor in board.divisors() {
        let [across, up] = [0, 1].map(|axis| f64::from(board.exponents(divisor)[axis]));
        let square = Rect::new((across * SQUARE, (rows - 1.0 - up) * SQUARE), SQUARE, SQUARE);
        let fill = match left.contains(divisor) {
            _ if divisor == board.poison() => BLACK,
            true => WHITE,
            false => FAINT,
        };
        picture.frame(square, 0.0, Some(fill), Pen::new(GREY, 0.6));
    }
    picture
}

fn known(lesson: &Lesson) -> Vec<String> {
    let two = &lesson.two_answers;
    vec![
        say!("week4-known-first"),
        say!("week4-known-families"),
        say!("week4-known-mislead", n = two.n(), answer = two.any_answer()),
        say!("week4-known-seven"),
    ]
}

fn unknown() -> Vec<String> {
    [
        say!("week4-unknown-rule"),
        say!("week4-unknown-grids"),
        say!("week4-unknown-computer"),
        say!("week4-unknown-you"),
    ]
    .into()
}

pub(super) fn answer(_: &Lesson, width: f64) -> Vec<Picture> {
    let text = say!("week4-key-grids");
    sentences(width, &text)
}
