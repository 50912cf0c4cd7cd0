//! The atlas, laid out for hunting patterns.

use std::collections::HashMap;

use divisor_nim_engine::atlas::{self, Entry};
use divisor_nim_engine::{Board, Budget, Number, Position, Solver};
use serde::{Deserialize, Serialize};

use super::one_number::{Chosen, divisors_of};
use crate::lessons::coverage::{COVERAGE, Covered, HORIZON};
use crate::lessons::shape::{Shape, lengths, longest_first, pattern_of, product};
use crate::{Result, say, typed, words};

const ROWS_IN_A_PAGE: usize = 50;
const SECONDS_TO_LOOK_UP: u64 = 10;

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum AtlasFilter {
    All,
    NotN,
    Several,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Browse {
    /// One row for each shape, rather than for each number.
    pub by_shape: bool,
    pub filter: AtlasFilter,
    /// 0, or the `next` of the page before.
    pub from: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AtlasPage {
    pub rows: Vec<AtlasRow>,
    pub next: Option<u32>,
}

/// What the atlas has, and what it lacks.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Extent {
    summary: String,
    /// For each shape up to the horizon, in order, whether it is solved.
    solved: Vec<bool>,
    pub gaps: Vec<Gap>,
}

/// A shape that the atlas lacks.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Gap {
    shape: Shape,
    /// All of its numbers up to the horizon.
    pub numbers: Vec<u64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AtlasRow {
    /// As a link carries it.
    pub n: String,
    name: String,
    factors: String,
    shape: Shape,
    /// Ascending. Absent when the game could not be solved.
    pub winning_moves: Option<Vec<String>>,
    /// The same moves in the letters of the shape.
    patterns: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LookedUp {
    pub row: AtlasRow,
    pub message: String,
}

/// A board of two primes.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Bar {
    pub columns: u32,
    pub rows: u32,
    /// Each winning move's column and row, with 1 at 0, 0.
    pub bites: Vec<Vec<u32>>,
    /// The least number of this shape.
    n: String,
}

impl AtlasFilter {
    fn keeps(self, entry: &Entry) -> bool {
        let is_n = |mv: &Vec<u32>| mv.iter().zip(entry.shape()).all(|(e, side)| e + 1 == *side);
        match self {
            Self::All => true,
            Self::NotN => !entry.winning_exponents().iter().any(is_n),
            Self::Several => entry.winning_exponents().len() > 1,
        }
    }
}

fn row(number: &Number, mut moves: Option<Vec<Number>>) -> AtlasRow {
    moves.iter_mut().for_each(|moves| moves.sort_by(|a, b| a.value().cmp(b.value())));
    AtlasRow {
        n: typed::link_form(number),
        name: words::whole(number),
        factors: words::factorisation(number),
        shape: Shape::of(number),
        patterns: moves.iter().flatten().map(|mv| pattern_of(mv, number)).collect(),
        winning_moves: moves.map(|moves| moves.iter().map(words::whole).collect()),
    }
}

fn entry_row(number: &Number, entry: Option<&Entry>) -> Result<AtlasRow> {
    let Some(entry) = entry else { return Ok(row(number, None)) };
    let primes: Vec<u64> = longest_first(number).iter().map(|&(prime, _)| prime).collect();
    let moves = entry.winning_exponents().iter();
    let moves = moves.map(|mv| product(primes.iter().copied().zip(mv.iter().copied())));
    Ok(row(number, Some(moves.collect::<Result<_>>()?)))
}

fn least_number(entry: &Entry) -> Result<Number> {
    Ok(Board::from_shape(entry.shape())?.number().clone())
}

fn entries_by_shape() -> HashMap<&'static [u32], &'static Entry> {
    atlas::entries().iter().map(|entry| (entry.shape(), entry)).collect()
}

/// The least number of each shape that the atlas has or lacks, ascending.
fn least_numbers() -> Result<Vec<Number>> {
    let missing = COVERAGE.gaps().map(|gap| Ok(Number::new(gap.least)?));
    let mut all: Vec<Number> =
        atlas::entries().iter().map(least_number).chain(missing).collect::<Result<_>>()?;
    all.sort_by(|a, b| a.value().cmp(b.value()));
    Ok(all)
}

/// A number that the atlas lacks passes every filter, since nothing says that it should not.
pub fn browse(Browse { by_shape, filter, from }: Browse) -> Result<AtlasPage> {
    let numbers: Box<dyn Iterator<Item = (u32, Number)>> = if by_shape {
        Box::new((0..).zip(least_numbers()?).skip(from as usize))
    } else {
        let number = |n: u32| Some((n, Number::new(n.into()).ok()?));
        Box::new((from.max(2)..=HORIZON as u32).filter_map(number))
    };
    let entries = entries_by_shape();
    let mut kept = numbers.filter_map(|(at, number)| {
        let entry = entries.get(lengths(&number).as_slice()).copied();
        entry.is_none_or(|entry| filter.keeps(entry)).then_some((at, number, entry))
    });
    let page = kept.by_ref().take(ROWS_IN_A_PAGE);
    let rows = page.map(|(_, number, entry)| entry_row(&number, entry)).collect::<Result<_>>()?;
    Ok(AtlasPage { rows, next: kept.next().map(|(at, ..)| at) })
}

pub fn extent((): ()) -> Result<Extent> {
    let gap = |gap: &Covered| {
        Ok(Gap { shape: Shape::of(&Number::new(gap.least)?), numbers: gap.missing.clone() })
    };
    let gaps: Vec<Gap> = COVERAGE.gaps().map(gap).collect::<Result<_>>()?;
    let missing: usize = gaps.iter().map(|gap| gap.numbers.len()).sum();
    let (end, shapes) = (COVERAGE.complete_to(), COVERAGE.shapes.len());
    let summary =
        say!("atlas-extent", missing, end, horizon = HORIZON, lacking = gaps.len(), shapes);
    let solved = COVERAGE.shapes.iter().map(|shape| shape.missing.is_empty()).collect();
    Ok(Extent { summary, solved, gaps })
}

pub fn look_up(request: Chosen, solver: &Solver, budget: &Budget) -> Result<LookedUp> {
    let board = divisors_of(&request.n, false)?;
    let n = words::whole(board.number());
    let budget = budget.clone().work(SECONDS_TO_LOOK_UP * Budget::WORK_PER_SECOND);
    let Ok(solution) = solver.solve(&Position::start(&board), &budget) else {
        let message = say!("atlas-unknown", n);
        return Ok(LookedUp { row: row(board.number(), None), message });
    };
    let winning = solution.winning_moves();
    let mut sentences = vec![say!("atlas-on-one")];
    if !winning.is_empty() {
        let counts = solution.positions().zip(solution.losing_positions());
        sentences = vec![say!("atlas-take", n, moves = words::any_of(&board, winning))];
        sentences.extend(counts.map(|(all, lost)| say!("atlas-counts", all, lost)));
    }
    let message = sentences.join(" ");
    let moves =
        winning.iter().map(|&d| product(board.primes().iter().copied().zip(board.exponents(d))));
    Ok(LookedUp { row: row(board.number(), Some(moves.collect::<Result<_>>()?)), message })
}

pub fn bars(_: ()) -> Result<Vec<Bar>> {
    let mut bars = Vec::new();
    for entry in atlas::entries() {
        if let &[columns, rows] = entry.shape() {
            let n = typed::link_form(&least_number(entry)?);
            bars.push(Bar { columns, rows, bites: entry.winning_exponents().to_vec(), n });
        }
    }
    bars.sort_by_key(|bar| (bar.rows, bar.columns));
    Ok(bars)
}
