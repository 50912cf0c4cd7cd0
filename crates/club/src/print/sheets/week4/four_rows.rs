//! Games on 30, 60 and 120, and the rule that wins them.

use divisor_nim_engine::Position;

use super::lesson::{Lesson, four_rows};
use crate::diagram::View;
use crate::print::picture::{Picture, Rect};
use crate::print::sheets::games;
use crate::print::sheets::page::{
    Booklet, GUTTER, SMALL, blank, last_line, last_remark, note, panel, split,
};
use crate::print::sheets::rows::{self, Row};
use crate::print::sheets::solved::{SolvedGame, game_panels};
use crate::print::sheets::table::Table;
use crate::say;

/// `3, 3, 3, 2`.
pub(super) fn counts(position: &Position) -> String {
    four_rows(position).map(|row| row.len().to_string()).join(", ")
}

pub(super) fn games(pack: &mut Booklet, lesson: &Lesson) {
    let task = say!("week4-games-task");
    let spare = pack.flow(&task, game_panels(&lesson.games, View::Grid, pack.width()), games::GAP);
    let questions = [say!("week4-games-glad"), say!("week4-games-common")];
    pack.ask_in(spare, &questions);
}

pub(super) fn puzzles(pack: &mut Booklet, lesson: &Lesson) {
    let (page, room) = pack.page(&say!("week4-rows-task"));
    let room = note(page, room, &say!("week4-rows-rule"));
    let mut panels = split(room, (2, 3), GUTTER);
    for (solved, rect) in [&lesson.example].into_iter().zip(&mut panels) {
        let space = panel(page, rect, &say!("paper-example"), &solved.title());
        draw_rows(page, space, solved, true);
        let text = say!(
            "week4-rows-example",
            answer = solved.any_answer(),
            counts = counts(&solved.won())
        );
        last_remark(page, space, &text);
    }
    for (solved, rect) in lesson.puzzles.iter().zip(panels) {
        let space = panel(page, rect, &solved.n(), &say!("week4-your-turn"));
        draw_rows(page, space, solved, false);
        blank(page, last_line(space), space.width, &say!("week4-rows-move"), SMALL);
    }
}

fn draw_rows(page: &mut Picture, room: Rect, solved: &SolvedGame, counted: bool) {
    let labels =
        [say!("week4-row-a"), say!("week4-row-b"), say!("week4-row-c"), say!("week4-row-d")];
    let rows = four_rows(solved.game.position()).into_iter().zip(labels).map(|(tiles, label)| {
        let count = if counted { tiles.len().to_string() } else { String::new() };
        Row { label, tiles, boxes: vec![count] }
    });
    rows::draw(page, room, solved.board(), &rows.collect::<Vec<_>>(), &[""]);
}

pub(super) fn answers(lesson: &Lesson, width: f64) -> Vec<Picture> {
    let columns =
        [(String::new(), 0.14), ("A, B, C, D".into(), 0.18), (say!("week4-key-leaving"), 0.68)];
    let row = |solved: &SolvedGame| {
        let position = solved.game.position();
        let leaves = |&taken| {
            let left = position.play(taken).expect("a winning move is legal");
            say!("week4-key-leaves", taken = solved.name(taken), counts = counts(&left))
        };
        let moves: Vec<String> = solved.winning_moves.iter().map(leaves).collect();
        let none = say!("week4-key-pattern");
        vec![solved.n(), counts(position), if moves.is_empty() { none } else { moves.join("; ") }]
    };
    vec![Table::new(width, &columns, SMALL).whole(lesson.puzzles.iter().map(row))]
}
