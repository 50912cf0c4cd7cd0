//! Sets of twelve puzzles: choosing them, drawing them and answering them.

use super::games::CELL;
use super::level::Level;
use super::order::Order;
use super::page::{Booklet, GUTTER, SMALL, last_line, panel, split};
use super::plan::Script;
use super::solved::{Preparer, SolvedGame};
use super::table::Table;
use crate::diagram::View;
use crate::lessons::puzzles::{Grade, Puzzle};
use crate::print::board::{BoardPicture, Strokes};
use crate::print::drawing::steps;
use crate::print::picture::{GREY, Picture};
use crate::{Result, say};

const TO_A_PAGE: usize = 6;
/// From a puzzle's seed to its stand-in's. It is far from those of other packs, and being prime it
/// leads through all of a grade's numbers.
const LEAP: u64 = 1_000_003;

/// The end of the times tables.
const LARGEST_GENTLE: u32 = 100;

/// A puzzle under its grade.
pub(super) type Posed = (String, SolvedGame);

/// Twelve puzzles for a level other than standard. `start` is 0 in week 1, and 6 in week 2.
fn levelled(order: &Order, start: u64) -> Vec<(Grade, u64)> {
    let grades = if order.level == Level::Gentle { &Grade::ALL[..2] } else { &Grade::ALL[2..] };
    // A grade has twelve numbers, so a stride of 13 puts other numbers first for the next seed.
    let first = order.seed.wrapping_mul(13).wrapping_add(start);
    let seeds = (0..12 / grades.len() as u64).map(|step| first.wrapping_add(step));
    grades.iter().flat_map(|&grade| seeds.clone().map(move |seed| (grade, seed))).collect()
}

/// At the standard level, two of each grade and two untouched boards.
pub(super) fn first_set(preparer: &Preparer) -> Result<Vec<Posed>> {
    if preparer.order.level != Level::Standard {
        return different(preparer, &levelled(preparer.order, 0), &[]);
    }
    let openings = vec![
        (say!("paper-untouched"), preparer.opening(72)?),
        (say!("paper-untouched"), preparer.opening(360)?),
    ];
    let second = preparer.order.seed.wrapping_mul(2);
    let wanted = Grade::ALL.map(|grade| [(grade, second.wrapping_sub(1)), (grade, second)]);
    Ok([different(preparer, wanted.as_flattened(), &openings)?, openings].concat())
}

/// With no puzzle of the first set, nor the one on the exit slip. At the standard level it is
/// gentler than the first.
pub(super) fn second_set(preparer: &Preparer, exit: &SolvedGame) -> Result<Vec<Posed>> {
    let first = preparer.order.seed.wrapping_mul(3);
    let mut wanted = Vec::new();
    for (grade, count) in Grade::ALL.into_iter().zip([3, 3, 3, 2, 1]) {
        wanted.extend((0..count).map(|step| (grade, first.wrapping_add(step))));
    }
    if preparer.order.level != Level::Standard {
        wanted = levelled(preparer.order, 6);
    }
    let mut seen = first_set(preparer)?;
    seen.push((String::new(), exit.clone()));
    different(preparer, &wanted, &seen)
}

/// The puzzles of these grades and seeds. One that leaves the same numbers as an earlier one, or
/// as one of `others`, gives way to a stand-in, and the rest keep their places. So does one that
/// is too large for a gentle pack.
fn different(preparer: &Preparer, wanted: &[(Grade, u64)], others: &[Posed]) -> Result<Vec<Posed>> {
    let pose = |grade: Grade, seed| {
        let puzzle = Puzzle::generate(grade, seed, preparer.order.rule);
        Ok((grade.name(), preparer.after(puzzle.position.board(), &puzzle.moves)?))
    };
    let repeats = |(_, puzzle): &Posed, among: &[Posed]| {
        let is_large = *puzzle.board().number().value() > LARGEST_GENTLE.into();
        (is_large && preparer.order.level == Level::Gentle)
            || among.iter().chain(others).any(|(_, other)| other.left() == puzzle.left())
    };
    let mut set =
        wanted.iter().map(|&(grade, seed)| pose(grade, seed)).collect::<Result<Vec<_>>>()?;
    for (index, &(grade, mut seed)) in wanted.iter().enumerate() {
        let mut repeated = repeats(&set[index], &set[..index]);
        while repeated {
            seed = seed.wrapping_add(LEAP);
            let stand_in = pose(grade, seed)?;
            repeated = repeats(&stand_in, &set);
            set[index] = stand_in;
        }
    }
    Ok(set)
}

/// The class does the first puzzle together.
pub(super) fn script(puzzles: &[Posed]) -> Script {
    let (_, first) = &puzzles[0];
    let answer = say!("key-take", answer = first.any_answer());
    Script::new(say!("paper-puzzles-do"), say!("paper-puzzles-ask"), answer, first.grid_link())
}

pub(super) fn draw(pack: &mut Booklet, puzzles: &[Posed]) {
    let task = say!("paper-puzzles-task");
    for (sheet, puzzles) in puzzles.chunks(TO_A_PAGE).enumerate() {
        let (page, room) = pack.page(&task);
        for (index, (rect, (grade, solved))) in split(room, (2, 3), GUTTER).zip(puzzles).enumerate()
        {
            let number = sheet * TO_A_PAGE + index + 1;
            let space = panel(page, rect, &format!("{number}. {grade}"), &solved.title());
            let board =
                BoardPicture::within(&solved.game, View::Grid, (space.width, space.height), CELL);
            page.centre(&board.draw(Strokes::Faded), space);
            let key = steps(&board.diagram.axes).unwrap_or_default();
            page.text_within(last_line(space), space.width, &key, SMALL.colour(GREY));
        }
    }
}

/// The first page's puzzles on the left, and the second's on the right.
pub(super) fn answers(puzzles: &[Posed], width: f64) -> Vec<Picture> {
    let half = [(say!("key-puzzle"), 0.21), ("N".into(), 0.08), (say!("key-winning-moves"), 0.21)];
    let columns = [half.clone(), half].concat();
    let cells = |index: usize| {
        let (grade, solved) = &puzzles[index];
        [format!("{}. {grade}", index + 1), solved.n(), format!("*{}*", solved.answer())]
    };
    let rows = (0..TO_A_PAGE).map(|row| [cells(row), cells(row + TO_A_PAGE)].concat());
    vec![Table::new(width, &columns, SMALL).whole(rows)]
}
