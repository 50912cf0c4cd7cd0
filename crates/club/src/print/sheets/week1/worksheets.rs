//! The sheets that students fill in or play on.

use super::lesson::Lesson;
use crate::diagram::View;
use crate::print::picture::{Anchor, GREY, Picture, Rect};
use crate::print::sheets::games;
use crate::print::sheets::page::{
    BODY, Booklet, GUTTER, HEADING, PANEL, RULED, SMALL, blank, question, split,
};
use crate::print::sheets::solved::game_panels;
use crate::print::sheets::table::Table;
use crate::say;

const RECORDED_ROWS: usize = 17;

pub(super) fn listing(pack: &mut Booklet, lesson: &Lesson) {
    let task = say!("week1-listing-task");
    // A few numbers of the leader's own may be large, and there is room for their pairs.
    let (rows, pairs) = if lesson.listing.len() <= 4 { (2, (2, 7)) } else { (4, (3, 3)) };
    for numbers in lesson.listing.chunks(2 * rows) {
        let (page, room) = pack.page(&task);
        let panels = Rect { height: room.height - 46.0, ..room };
        for (index, panel) in split(panels, (2, rows), games::GAP).enumerate() {
            listing_panel(page, panel, pairs, numbers.get(index).map(|solved| solved.n()));
        }
        question(page, room.below(room.height - 38.0), &say!("week1-listing-ask"), BODY);
    }
}

/// The layout does not depend on N, so it cannot hint at the number of divisors.
fn listing_panel(page: &mut Picture, panel: Rect, slots: (usize, usize), n: Option<String>) {
    page.frame(panel, 8.0, None, PANEL);
    let inside = panel.inset(9.0);
    let title = (inside.x, inside.y + 7.0);
    match n {
        Some(n) => page.text(title, &format!("N = {n}"), HEADING),
        None => blank(page, title, inside.width, &say!("week1-own-n"), HEADING),
    }
    let pairs = Rect::new((inside.x, inside.y + 18.0), inside.width, 0.85 * inside.height - 42.0);
    for slot in split(pairs, slots, 12.0) {
        let (middle, base) = (slot.centre().0, slot.y + slot.height + 6.0);
        page.line((slot.x, base), (middle - 7.0, base), RULED);
        page.text((middle, base - 5.0), "×", BODY.colour(GREY).anchor(Anchor::Middle));
        page.line((middle + 7.0, base), (slot.x + slot.width, base), RULED);
    }
    let last_line = (inside.x, inside.y + inside.height - 6.0);
    blank(page, last_line, inside.width, &say!("week1-in-order"), SMALL);
}

pub(super) fn recording_table(pack: &mut Booklet, lesson: &Lesson) {
    let numbers = lesson.numbers();

    let (page, room) =
        pack.page(&say!("week1-table-task", has_spare = numbers.len() < RECORDED_ROWS));
    let rows = RECORDED_ROWS.max(numbers.len());
    let table = Table {
        width: room.width,
        columns: &[
            ("N".into(), 0.16),
            (say!("paper-prime-factors"), 0.22),
            (say!("week1-table-guess"), 0.26),
            (say!("week1-table-result"), 0.36),
        ],
        style: BODY.fitted("999999999", room.width * 0.14),
        least_row_height: (room.height - 130.0) / (rows + 1) as f64,
    };
    let cells = |row: usize| numbers.get(row).map(|solved| solved.n()).into_iter().collect();
    let table = table.whole((0..rows).map(cells));
    page.place(&table, (room.x, room.y));
    let top = table.height + GUTTER;
    let foot = Rect::new((room.x, room.y + top), room.width, room.height - top);
    let asks = [say!("week1-table-rule"), say!("week1-table-break")];
    for (part, ask) in split(foot, (2, 1), 2.0 * GUTTER).zip(asks) {
        question(page, part, &ask, BODY);
    }
}

pub(super) fn lists(pack: &mut Booklet, lesson: &Lesson) {
    let task = say!("week1-lists-task");
    pack.flow(&task, game_panels(&lesson.lists, View::List, pack.width()), games::GAP);
}

pub(super) fn grids(pack: &mut Booklet, lesson: &Lesson) {
    let task = say!("week1-grids-task");
    pack.flow(&task, game_panels(&lesson.grids, View::Grid, pack.width()), games::GAP);
}
