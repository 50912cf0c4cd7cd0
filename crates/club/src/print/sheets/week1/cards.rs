//! The pages that are cut up: rule cards and exit slips.

use super::lesson::Lesson;
use crate::diagram::View;
use crate::game::Player;
use crate::print::board::{BoardPicture, Strokes};
use crate::print::picture::{Picture, Rect, SHADE, Style};
use crate::print::sheets::briefing;
use crate::print::sheets::page::{self, Booklet, CARD, SMALL, blank, question};
use crate::print::sheets::solved::SolvedGame;
use crate::say;

pub(super) fn rule_cards(pack: &mut Booklet, lesson: &Lesson) {
    pack.cards((2, 2), |page, card| rule_card(page, card, lesson));
}

fn rule_card(page: &mut Picture, card: Rect, lesson: &Lesson) {
    page.text_within((card.x, card.y + 9.0), card.width, &say!("brand"), Style::new(18.0).bold());
    let rules = briefing::rules(lesson.rule);
    let mut y = card.y + 26.0;
    for (index, rule) in rules.iter().enumerate() {
        page.paragraph((card.x, y), 14.0, &format!("{}.", index + 1), CARD.bold());
        y = page.paragraph((card.x + 15.0, y), card.width - 15.0, rule, CARD) + 2.0;
    }

    page.text((card.x, y + 14.0), &say!("week1-example"), Style::new(11.0).bold());
    y += 24.0;
    let puzzle = Rect::new((card.x, card.y + card.height - 38.0), card.width, 38.0);
    let step_height = (puzzle.y - y - 4.0) / (lesson.example.len() - 1) as f64;
    let mut moves = Vec::new();
    for (turn, step) in lesson.example[1..].iter().enumerate() {
        let taken = step.name(step.game.moves()[turn]);
        page.paragraph_within(Rect { y, ..card }.top(13.0), &caption(step, turn, &taken), SMALL);
        let board =
            BoardPicture::within(&step.game, View::List, (card.width, step_height - 18.0), 33.0);
        page.place(&board.draw(Strokes::Grey), (card.x - 1.5, y + 13.0));
        y += step_height;
        moves.push(taken);
    }
    page.fill(puzzle, 6.0, SHADE);
    let ask = say!("week1-example-ask", first = moves[0], second = moves[1]);
    let room = Rect::new((puzzle.x + 8.0, puzzle.y + 6.0), puzzle.width - 12.0, 28.0);
    page.paragraph_within(room, &ask, CARD);
}

fn caption(step: &SolvedGame, turn: usize, taken: &str) -> String {
    let player = Player::of_move(turn).to_string();
    if step.game.winner().is_some() {
        return say!("week1-example-win", player, taken, poison = step.poison());
    }
    let board = step.board();
    let others = board.divisors().iter().filter(|&&divisor| {
        step.game.removed_on(divisor) == Some(turn) && divisor != step.game.moves()[turn]
    });
    let others = crate::words::and(others.map(|&divisor| step.name(divisor)));
    say!("week1-example-move", player, taken, others)
}

pub(super) fn exit_slips(pack: &mut Booklet, lesson: &Lesson) {
    let n = lesson.exit.n();
    page::exit_slips(pack, |page, room| {
        question(page, room.top(58.0), &say!("week1-exit-list", n), CARD);
        let first_move = say!("paper-what-do-you-take");
        blank(page, (room.x, room.y + 80.0), room.width, &first_move, CARD);
        question(page, room.below(96.0), &say!("week1-exit-how"), CARD);
    });
}
