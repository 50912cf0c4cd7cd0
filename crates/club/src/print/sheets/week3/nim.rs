//! Nim: boards of prime powers, whose heaps are to be balanced.

use divisor_nim_engine::{Divisor, Position};

use super::lesson::Lesson;
use crate::diagram::View;
use crate::print::board::{BoardPicture, Strokes};
use crate::print::picture::{Picture, Rect};
use crate::print::sheets::games;
use crate::print::sheets::key::sentences;
use crate::print::sheets::page::{
    self, Booklet, CARD, GUTTER, SMALL, blank, last_line, last_remark, note, panel, question, split,
};
use crate::print::sheets::rows::{self, Row};
use crate::print::sheets::solved::{SolvedGame, game_panels};
use crate::print::sheets::table::Table;
use crate::{say, words};

const BUNDLES: [usize; 3] = [4, 2, 1];

fn heaps(position: &Position) -> Vec<Vec<Divisor>> {
    position.parts().iter().map(Position::moves).collect()
}

/// `3, 2 and 1`.
pub(super) fn sizes(position: &Position) -> String {
    words::and(heaps(position).iter().map(Vec::len))
}

pub(super) fn games(pack: &mut Booklet, lesson: &Lesson) {
    let task = say!("week3-heaps-task");
    pack.flow(&task, game_panels(&lesson.heaps, View::Lattice, pack.width()), games::GAP);
}

pub(super) fn puzzles(pack: &mut Booklet, lesson: &Lesson) {
    let (page, room) = pack.page(&say!("week3-balance-task"));
    let room = note(page, room, &say!("week3-balance-rule"));
    let mut panels = split(room, (2, 3), GUTTER);
    for (solved, rect) in [&lesson.example].into_iter().zip(&mut panels) {
        let space = panel(page, rect, &say!("paper-example"), "");
        draw_heaps(page, space, solved, true);
        let text = say!(
            "week3-balance-example",
            answer = solved.any_answer(),
            sizes = sizes(&solved.won())
        );
        last_remark(page, space, &text);
    }
    for (solved, rect) in lesson.puzzles.iter().zip(panels) {
        let space = panel(page, rect, &solved.title(), "");
        draw_heaps(page, space, solved, false);
        blank(page, last_line(space), space.width, &say!("week3-balance-move"), SMALL);
    }
}

fn draw_heaps(page: &mut Picture, room: Rect, solved: &SolvedGame, marked: bool) {
    let row = |tiles: Vec<Divisor>| {
        let mark = |bundle| if marked && tiles.len() & bundle != 0 { "×" } else { "" }.to_owned();
        Row { label: String::new(), boxes: BUNDLES.map(mark).into(), tiles }
    };
    let heaps: Vec<Row> = heaps(solved.game.position()).into_iter().map(row).collect();
    rows::draw(page, room, solved.board(), &heaps, &["4", "2", "1"]);
}

pub(super) fn answers(boards: &[SolvedGame], width: f64) -> Vec<Picture> {
    let columns = [
        (String::new(), 0.14),
        (say!("week3-key-heaps"), 0.16),
        (say!("week3-key-bundles"), 0.3),
        (say!("key-winning-moves"), 0.4),
    ];
    let bundled = |heap: &Vec<Divisor>| {
        let bundles = BUNDLES.iter().filter(|&bundle| heap.len() & bundle != 0);
        bundles.map(usize::to_string).collect::<Vec<_>>().join("+")
    };
    let row = |solved: &SolvedGame| {
        let position = solved.game.position();
        let answer = if solved.winning_moves.is_empty() {
            say!("week3-key-balanced")
        } else {
            format!("*{}*", solved.answer())
        };
        let bundles = heaps(position).iter().map(bundled).collect::<Vec<_>>().join(", ");
        vec![solved.title(), sizes(position), bundles, answer]
    };
    vec![Table::new(width, &columns, SMALL).whole(boards.iter().map(row))]
}

pub(super) fn exit_slips(pack: &mut Booklet, lesson: &Lesson) {
    let board = BoardPicture::new(&lesson.exit.game, View::List, 20.0, 30.0).draw(Strokes::Grey);
    page::exit_slips(pack, |page, room| {
        page.centre(&board, room.top(board.height));
        blank(page, (room.x, room.y + 52.0), room.width, &say!("week3-exit-sizes"), CARD);
        blank(page, (room.x, room.y + 78.0), room.width, &say!("paper-what-do-you-take"), CARD);
        question(page, room.below(96.0), &say!("week3-exit-poset"), CARD);
    });
}

pub(super) fn exit_answer(lesson: &Lesson, width: f64) -> Vec<Picture> {
    let exit = &lesson.exit;
    let text = say!(
        "week3-key-exit",
        sizes = sizes(exit.game.position()),
        answer = exit.any_answer(),
        left = sizes(&exit.won())
    );
    sentences(width, &text)
}
