//! One sheet for a tournament of the whole class: winners move up a table, and losers down.

use super::lesson::Lesson;
use crate::print::sheets::page::{Booklet, SMALL, note};
use crate::print::sheets::table::Table;
use crate::say;

/// Two play at each, so this seats a class of 32.
const TABLES: usize = 16;
const ROUNDS: usize = 4;
const FIRST_COLUMN: f64 = 0.1;

pub(super) fn sheet(pack: &mut Booklet, lesson: &Lesson) {
    let (page, room) = pack.page(&say!("week2-ladder-task"));
    let room = note(page, room, &say!("week2-ladder-rule"));
    let mut columns = vec![(say!("week2-ladder-table"), FIRST_COLUMN)];
    for (round, board) in (1..=ROUNDS).zip(lesson.tournament.iter().cycle()) {
        let title = say!("week2-ladder-round", round, board = board.title());
        columns.push((title, (1.0 - FIRST_COLUMN) / ROUNDS as f64));
    }
    // The head has two lines, and may be the tallest row.
    let least_row_height = (room.height - 16.0) / (TABLES + 1) as f64;
    let table = Table { least_row_height, ..Table::new(room.width, &columns, SMALL) };
    let table = table.whole((1..=TABLES).map(|number| vec![format!("*{number}*")]));
    page.place(&table, (room.x, room.y));
}
