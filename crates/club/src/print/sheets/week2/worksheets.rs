//! The tournament and the exit slips.

use super::lesson::Lesson;
use crate::diagram::View;
use crate::print::board::{BoardPicture, Strokes};
use crate::print::picture::Picture;
use crate::print::sheets::games;
use crate::print::sheets::key::sentences;
use crate::print::sheets::page::{self, Booklet, CARD, SMALL, question};
use crate::print::sheets::solved::game_panels;
use crate::print::sheets::table::Table;
use crate::{say, words};

const BOARDS_TO_A_SCORE: usize = 4;

pub(super) fn tournament(pack: &mut Booklet, lesson: &Lesson) {
    let task = say!("week2-tournament-task");
    let mut blocks = Vec::new();
    for (index, boards) in lesson.tournament.chunks(BOARDS_TO_A_SCORE).enumerate() {
        blocks.push(score(2 * BOARDS_TO_A_SCORE * index, 2 * boards.len(), pack.width()));
        blocks.extend(game_panels(boards, View::Grid, pack.width()));
    }
    pack.flow(&task, blocks, games::GAP);
}

fn score(played: usize, games: usize, width: f64) -> Picture {
    const GAME: f64 = 0.085;
    let numbers: Vec<String> = (1..=games).map(|game| (played + game).to_string()).collect();
    let mut columns = vec![(say!("week2-score"), 1.0 - GAME * games as f64)];
    columns.extend(numbers.iter().map(|number| (number.clone(), GAME)));
    let table = Table { least_row_height: 28.0, ..Table::new(width, &columns, SMALL) };
    table.whole(["/", "\\"].map(|stroke| vec![say!("week2-player", stroke)]))
}

pub(super) fn exit_slips(pack: &mut Booklet, lesson: &Lesson) {
    let board = BoardPicture::new(&lesson.exit.game, View::Grid, 4.0, 32.0).draw(Strokes::Faded);
    page::exit_slips(pack, |page, room| {
        let ask = say!("week2-exit-task");
        page.paragraph_within(room.top(20.0), &ask, CARD);
        page.centre(&board, room.below(20.0).top(board.height));
        question(page, room.below(board.height + 30.0), &say!("paper-how-do-you-know"), CARD);
    });
}

pub(super) fn exit_answer(lesson: &Lesson, width: f64) -> Vec<Picture> {
    let exit = &lesson.exit;
    let text = say!(
        "week2-key-exit",
        answer = exit.any_answer(),
        left = words::all_of(exit.board(), &exit.won().remaining())
    );
    sentences(width, &text)
}
