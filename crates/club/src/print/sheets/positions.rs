//! Sheets that show every position of a game, to be labelled from the end.

use divisor_nim_engine::{Board, Outcome, Position, Rule};

use super::key::{TEXT, WHOLE_PAGE};
use super::page::{BODY, Booklet, SMALL, blank, question, split};
use super::solved::SolvedGame;
use crate::lessons::backwards::Backwards;
use crate::print::backwards::BackwardsPicture;
use crate::print::picture::{Anchor, Picture, Rect};
use crate::{say, words};

pub(super) fn graph(start: &SolvedGame) -> Backwards {
    Backwards::new(start.game.position()).expect("the packs work backwards on small games")
}

/// With an arrow for each move, which only a game as small as 12 has room for.
pub(super) fn with_arrows(pack: &mut Booklet, twelve: &SolvedGame) {
    let (page, room) = pack.page(&say!("paper-arrows-task", poison = twelve.poison()));
    draw_arrows(page, room.top(room.height - 40.0), twelve, false);
    conclusion(page, room, twelve);
}

fn conclusion(page: &mut Picture, room: Rect, start: &SolvedGame) {
    let ask = say!("paper-conclusion", n = start.n());
    blank(
        page,
        (room.x, room.y + room.height - 10.0),
        330.0_f64.max(BODY.bold().width(&ask) + 40.0),
        &ask,
        BODY.bold(),
    );
}

pub(super) fn arrows_answer(twelve: &SolvedGame, width: f64) -> Vec<Picture> {
    let text = say!("key-arrows", answer = twelve.answer());
    let mut answer = Picture::new(width, WHOLE_PAGE);
    let top = answer.paragraph((0.0, 0.0), width, &text, TEXT);
    let room = answer.bounds().below(top).inset(6.0);
    draw_arrows(&mut answer, room, twelve, true);
    vec![answer]
}

fn draw_arrows(page: &mut Picture, room: Rect, twelve: &SolvedGame, solved: bool) {
    let start = twelve.game.position();
    let mut graph = graph(twelve);
    if start.board().rule() == Rule::Mirrored {
        copy_standard_layout(&mut graph, start.board());
    }
    let picture = BackwardsPicture::new(&graph, start, solved).spread(room.width, room.height);
    page.centre(&picture.draw(), room);
}

/// The mirrored game on 12 has the same graph, and the standard game's layout of it is clearer.
fn copy_standard_layout(graph: &mut Backwards, board: &Board) {
    let start = Position::start(&board.with_rule(Rule::Standard).expect("every board has it"));
    let standard = Backwards::new(&start).expect("12 has few positions");
    for twin in &standard.nodes {
        let left = twin.position.remaining();
        let reflected: Vec<_> =
            left.iter().rev().filter_map(|&divisor| board.partner(divisor)).collect();
        for node in graph.nodes.iter_mut().filter(|node| node.position.remaining() == reflected) {
            node.column = twin.column;
        }
    }
    graph.columns = standard.columns;
}

/// From the smallest, with no arrows: finding where each move leads is the exercise.
pub(super) fn as_cards(pack: &mut Booklet, start: &SolvedGame, layout: (usize, usize), ask: &str) {
    let (page, room) = pack.page(&say!("paper-cards-task", n = start.n()));
    let graph = graph(start);
    let cards = BackwardsPicture::new(&graph, start.game.position(), false).cards();
    for (card, slot) in cards.iter().zip(split(room.top(room.height - 96.0), layout, 10.0)) {
        page.centre(&card.fitted_to(slot.width, slot.height), slot);
    }
    conclusion(page, room.top(room.height - 62.0), start);
    question(page, room.below(room.height - 54.0).top(60.0), &format!("*{ask}*"), BODY);
}

/// The same cards in the same order, each over its winning moves.
pub(super) fn cards_answer(start: &SolvedGame, width: f64, remark: &str) -> Vec<Picture> {
    const ACROSS: usize = 5;
    const ROW: f64 = 66.0;
    let graph = graph(start);
    let cards = BackwardsPicture::new(&graph, start.game.position(), true).cards();
    let text = say!("key-cards", answer = start.any_answer(), remark);
    let mut answer = Picture::new(width, 0.0);
    let top = answer.paragraph((0.0, 0.0), width, &text, TEXT) + 4.0;
    let rows = cards.len().div_ceil(ACROSS);
    answer.height = top + ROW * rows as f64;
    let slots = split(answer.bounds().below(top), (ACROSS, rows), 4.0);
    for (at, (card, slot)) in cards.iter().zip(slots).enumerate() {
        let room = slot.top(slot.height - 16.0);
        answer.centre(&card.shrunk_to(room.width, room.height), room);
        let arrows = graph.arrows.iter().filter(|arrow| arrow.from == at);
        let winning = arrows.filter(|arrow| graph.nodes[arrow.to].outcome == Outcome::Loss);
        let moves = words::or(winning.map(|arrow| start.name(arrow.take)));
        if !moves.is_empty() {
            let below = (slot.centre().0, slot.y + slot.height - 9.0);
            answer.text_within(
                below,
                slot.width,
                &say!("key-card-take", moves),
                SMALL.anchor(Anchor::Middle),
            );
        }
    }
    vec![answer]
}
