//! Boards of any numbers: to play on, to draw lines on, and to find numbers for.

use super::lesson::Lesson;
use crate::diagram::View;
use crate::print::board::{BoardPicture, Strokes};
use crate::print::picture::{Anchor, FAINT, Picture, Rect};
use crate::print::sheets::games::{self, CELL};
use crate::print::sheets::key::{self, TEXT};
use crate::print::sheets::page::{
    BODY, Booklet, GUTTER, SMALL, blank, last_line, note, panel, prose, question, split, stack,
};
use crate::print::sheets::solved::{SolvedGame, game_panels};
use crate::say;

pub(super) fn games(pack: &mut Booklet, lesson: &Lesson) {
    let task = say!("week3-games-task");
    let spare = pack.flow(&task, game_panels(&lesson.lists, View::List, pack.width()), games::GAP);
    pack.ask_in(spare, &[say!("week3-games-ask")]);
}

pub(super) fn games_answer(lesson: &Lesson, width: f64) -> Vec<Picture> {
    let reply = |after: &SolvedGame| {
        say!(
            "week3-key-reply",
            taken = after.name(after.game.moves()[0]),
            answer = after.any_answer()
        )
    };
    let advice = |moves: &Vec<SolvedGame>| {
        let replies: Vec<String> = moves.iter().map(reply).collect();
        prose(
            width,
            &say!("week3-key-replies", board = moves[0].n(), replies = replies.join("; ")),
            SMALL,
        )
    };
    let parts = key::first_moves(&lesson.lists, width);
    key::with_remarks(parts, lesson.replies.iter().map(advice))
}

fn lattice(solved: &SolvedGame, room: Rect) -> BoardPicture<'_> {
    BoardPicture::within(&solved.game, View::Lattice, (room.width, room.height), CELL)
        .widened(room.width)
}

pub(super) fn without_lines(pack: &mut Booklet, lesson: &Lesson) {
    let (page, room) = pack.page(&say!("week3-lines-task"));
    let height = (room.height - 150.0) / 2.0;
    let halves = split(room.below(height + GUTTER).top(height), (2, 1), GUTTER);
    for (rect, solved) in [room.top(height)].into_iter().chain(halves).zip(&lesson.drawn) {
        let space = panel(page, rect, &solved.title(), "");
        let space = Rect { height: space.height + 12.0, ..space };
        let mut board = lattice(solved, space);
        board.diagram.edges.clear();
        page.centre(&board.draw(Strokes::Grey), space);
    }
    let foot = room.below(2.0 * (height + GUTTER));
    let foot = note(page, foot, &say!("week3-poset"));
    let ask = say!("week3-lines-question");
    question(page, foot.below(-6.0), &ask, BODY);
}

pub(super) fn lines_answer(lesson: &Lesson, width: f64) -> Vec<Picture> {
    let text = say!("week3-key-lines");
    let mut pictures = Picture::new(width, 130.0);
    let wide = Rect { width: width / 2.0, ..pictures.bounds() };
    let narrow = split(Rect { x: wide.width, ..wide }, (2, 1), GUTTER);
    for (room, solved) in [wide].into_iter().chain(narrow).zip(&lesson.drawn) {
        pictures.centre(&lattice(solved, room).draw(Strokes::Grey), room);
    }
    vec![stack([prose(width, &text, TEXT), pictures], 6.0)]
}

pub(super) fn without_numbers(pack: &mut Booklet, lesson: &Lesson) {
    let (page, room) = pack.page(&say!("week3-build-task"));
    // The cube has a level more than the others.
    let (upper, rest) = (room.top(room.height * 0.31), room.below(room.height * 0.31 + GUTTER));
    let lower = rest.top(room.height * 0.4);
    let given = [upper, lower].into_iter().flat_map(|row| split(row, (2, 1), GUTTER));
    for (rect, solved) in given.zip(&lesson.built) {
        let space = panel(page, rect, &solved.title(), "");
        let mut board = lattice(solved, space.top(space.height - 2.0));
        board.diagram.tiles[1..].iter_mut().for_each(|tile| tile.label.clear());
        page.centre(&board.draw(Strokes::Grey), space);
        blank(page, last_line(space), space.width, &say!("week3-build-move"), SMALL);
    }
    let own = rest.below(lower.height + GUTTER);
    let space = panel(page, own, &say!("week3-own"), &say!("week3-own-note"));
    for spot in split(Rect { height: space.height + 14.0, ..space }, (24, 5), 0.0) {
        page.fill(Rect::around(spot.centre(), 1.8, 1.8), 0.9, FAINT);
    }
}

pub(super) fn numbers_answer(lesson: &Lesson, width: f64) -> Vec<Picture> {
    let text = say!("week3-key-build");
    let mut pictures = Picture::new(width, 132.0);
    for (slot, solved) in split(pictures.bounds(), (4, 1), GUTTER).zip(&lesson.built) {
        let room = slot.top(slot.height - 18.0);
        let board =
            BoardPicture::within(&solved.game, View::Lattice, (room.width, room.height), 26.0);
        pictures.centre(&board.draw(Strokes::Grey), room);
        let verdict = if solved.winning_moves.is_empty() {
            say!("week3-key-second")
        } else {
            say!("week3-key-take", answer = solved.any_answer())
        };
        pictures.text(slot.at(0.5, 0.95), &verdict, SMALL.bold().anchor(Anchor::Middle));
    }
    vec![stack([prose(width, &text, TEXT), pictures], 6.0)]
}
