//! The sheets with boards to play on: lists, grids and puzzles.

use super::lesson::{Lesson, Solved, too_large};
use super::page::{BODY, Booklet, GUTTER, HEADING, Header, PANEL, SMALL, blank, split};
use crate::Result;
use crate::diagram::View;
use crate::print::board::{BoardPicture, Strokes};
use crate::print::drawing::steps;
use crate::print::picture::{Anchor, GREY, Picture, Rect};

const PADDING: f64 = 9.0;
const TITLE_HEIGHT: f64 = 24.0;
/// A tile that a child can cross out with a blunt pencil.
const CELL: f64 = 36.0;
const COMFORTABLE_FONT: f64 = 11.0;
const SMALLEST_FONT: f64 = 6.5;
const PUZZLES_TO_A_PAGE: usize = 6;

pub(super) fn lists(pack: &mut Booklet, lesson: &Lesson) -> Result<()> {
    let task = "Play each number twice, and swap who starts. Whoever must take the black tile loses.\n\
                One player crosses out with */* and the other with *\\*.";
    games(
        pack,
        Header { letter: Some("C"), title: "Play in pairs", task },
        &lesson.lists,
        View::List,
    )
}

pub(super) fn grids(pack: &mut Booklet, lesson: &Lesson) -> Result<()> {
    let task = "The rules are the same, but the divisors stand in a grid. What shape does a move \
                cross out? Which of these numbers are really the same game?";
    games(
        pack,
        Header { letter: Some("E"), title: "Play on a grid", task },
        &lesson.grids,
        View::Grid,
    )
}

fn games(pack: &mut Booklet, header: Header, numbers: &[Solved], view: View) -> Result<()> {
    let mut blocks = Vec::new();
    for solved in numbers {
        blocks.extend(two_games(solved, view, pack.width())?);
    }
    pack.flow(header, blocks, 8.0);
    Ok(())
}

/// Side by side where the tiles stay large, and otherwise one under the other.
fn two_games(solved: &Solved, view: View, width: f64) -> Result<Vec<Picture>> {
    let fit = |width: f64, height: f64| {
        BoardPicture::within(&solved.game, view, (width - 2.0 * PADDING, height), CELL)
    };
    let half = (width - GUTTER) / 2.0;
    // A list takes as few lines as it can.
    let heights = if view == View::List { &[CELL, 2.0 * CELL, 170.0][..] } else { &[170.0] };
    let mut beside = heights.iter().map(|&height| fit(half, height));
    if let Some(board) = beside.find(|board| board.font_size() >= COMFORTABLE_FONT) {
        let panel = game_panel(solved, &board, half);
        let mut both = Picture::new(width, panel.height);
        both.place(&panel, (0.0, 0.0));
        both.place(&panel, (half + GUTTER, 0.0));
        return Ok(vec![both]);
    }
    let boards = [(260.0, COMFORTABLE_FONT), (580.0, SMALLEST_FONT)].into_iter();
    let mut legible = boards.map(|(height, least)| (fit(width, height), least));
    let Some((board, _)) = legible.find(|(board, least)| board.font_size() >= *least) else {
        return Err(too_large(
            solved.board().number(),
            "for a page: its tiles would be too small to read",
        ));
    };
    Ok(vec![game_panel(solved, &board, width); 2])
}

fn game_panel(solved: &Solved, board: &BoardPicture, width: f64) -> Picture {
    let tiles = board.draw(Strokes::Grey);
    let mut panel = Picture::new(width, TITLE_HEIGHT + tiles.height + PADDING - 2.0);
    panel.frame(panel.bounds(), 8.0, None, PANEL);
    let title = format!("N = {}", solved.n());
    panel.text((PADDING + 2.0, 14.0), &title, BODY.bold().fitted(&title, width - 190.0));
    let right = width - PADDING - 2.0;
    blank(&mut panel, (right - 168.0, 14.0), 76.0, "First move", SMALL.colour(GREY));
    blank(&mut panel, (right - 86.0, 14.0), 86.0, "Winner", SMALL.colour(GREY));
    panel.centre(&tiles, Rect::new((0.0, TITLE_HEIGHT), width, tiles.height));
    panel
}

pub(super) fn puzzles(pack: &mut Booklet, lesson: &Lesson) {
    let header = Header {
        letter: Some("G"),
        title: "Find a winning move",
        task: "It is your turn, and you can win. Dashed numbers have gone already. Circle a \
               winning move, then prove it by beating a partner.",
    };
    for (sheet, puzzles) in lesson.puzzles.chunks(PUZZLES_TO_A_PAGE).enumerate() {
        let (page, room) = pack.page(header);
        for (index, (panel, (grade, solved))) in
            split(room, (2, 3), GUTTER).zip(puzzles).enumerate()
        {
            page.frame(panel, 8.0, None, PANEL);
            let inside = panel.inset(PADDING + 2.0);
            let number = sheet * PUZZLES_TO_A_PAGE + index + 1;
            page.text((inside.x, inside.y + 6.0), &format!("{number}. {grade}"), HEADING);
            let n = format!("N = {}", solved.n());
            page.text((inside.x + inside.width, inside.y + 6.0), &n, BODY.anchor(Anchor::End));
            let space = Rect::new((inside.x, inside.y + 20.0), inside.width, inside.height - 34.0);
            let board =
                BoardPicture::within(&solved.game, View::Grid, (space.width, space.height), CELL);
            page.centre(&board.draw(Strokes::Faded), space);
            let key = steps(&board.diagram.axes).unwrap_or_default();
            page.text((inside.x, inside.y + inside.height - 2.0), &key, SMALL.colour(GREY));
        }
    }
}
