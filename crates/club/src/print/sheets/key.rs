//! The answers in a key, and the ways in which a plan speaks of boards.

use super::page::{Booklet, HEADING, prose, stack};
use super::solved::SolvedGame;
use super::table::Table;
use crate::print::picture::{Picture, Style};
use crate::{say, words};

pub(super) const TEXT: Style = Style::new(10.0);
/// The height of an answer that has a page to itself.
pub(super) const WHOLE_PAGE: f64 = 610.0;
/// More boards than this would push a plan past its page.
const NAMED_BOARDS: usize = 8;

/// Names boards in a plan's sentence.
pub(super) fn names<'a>(boards: impl IntoIterator<Item = &'a SolvedGame>) -> String {
    let mut boards = boards.into_iter().map(|solved| solved.n().replace(' ', "\u{a0}"));
    let named: Vec<String> = boards.by_ref().take(NAMED_BOARDS).collect();
    words::and(named.into_iter().chain(boards.next().map(|_| say!("key-more"))))
}

pub(super) fn who_wins(boards: &[SolvedGame]) -> String {
    let (lost, won): (Vec<_>, Vec<_>) =
        boards.iter().partition(|solved| solved.winning_moves.is_empty());
    match (lost.is_empty(), won.is_empty()) {
        (true, _) => say!("key-first-wins-all"),
        (_, true) => say!("key-second-wins-all"),
        _ => say!("key-first-wins-but", boards = names(lost)),
    }
}

/// `On 7, take *7*. On 16, take *2*.` The table in the answers has the boards that this leaves out.
pub(super) fn first_moves_in_words(boards: &[SolvedGame]) -> String {
    let won = boards.iter().filter(|solved| !solved.winning_moves.is_empty());
    let mut each = won.map(|it| say!("key-move-on", n = it.n(), answer = it.any_answer()));
    let mut named: Vec<String> = each.by_ref().take(NAMED_BOARDS).collect();
    named.extend(each.next().map(|_| say!("key-more-moves")));
    named.join(" ")
}

pub(super) fn answers<'a>(
    key: &mut Booklet,
    sections: impl Iterator<Item = (&'a str, Vec<Picture>)>,
) {
    let mut blocks = Vec::new();
    for (heading, parts) in sections {
        let headed = |part| stack([prose(key.width(), heading, HEADING), part], 4.0);
        blocks.extend(parts.into_iter().map(headed));
    }
    // Whole pages go last, so that the short answers share theirs.
    blocks.sort_by_key(|block| block.height >= WHOLE_PAGE);
    key.begin(None, &say!("key-answers"));
    key.flow(&say!("key-answers-note"), blocks, 12.0);
}

/// A paragraph that answers a sheet.
pub(super) fn sentences(width: f64, text: &str) -> Vec<Picture> {
    vec![prose(width, text, TEXT)]
}

/// Who wins each board of a game sheet, and how.
pub(super) fn first_moves<'a>(
    boards: impl IntoIterator<Item = &'a SolvedGame>,
    width: f64,
) -> Vec<Picture> {
    let columns = [
        (say!("key-board"), 0.15),
        (say!("key-its-numbers"), 0.51),
        (say!("key-who-wins"), 0.14),
        (say!("key-first-moves"), 0.2),
    ];
    let row = |solved: &SolvedGame| {
        let winner =
            if solved.winning_moves.is_empty() { say!("key-second") } else { say!("key-first") };
        vec![format!("*{}*", solved.n()), solved.left(), winner, format!("*{}*", solved.answer())]
    };
    Table::new(width, &columns, Style::new(8.5)).parts(boards.into_iter().map(row))
}

/// Puts remarks under the last part of a table, for as long as that stays within a page.
pub(super) fn with_remarks(
    mut parts: Vec<Picture>,
    remarks: impl IntoIterator<Item = Picture>,
) -> Vec<Picture> {
    for remark in remarks {
        let last = parts.pop_if(|part| part.height + remark.height < WHOLE_PAGE - 40.0);
        parts.push(stack(last.into_iter().chain([remark]), 4.0));
    }
    parts
}
