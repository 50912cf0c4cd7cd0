//! What the tests of every plan do not reach: several parts and windows, and threads.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::oracle::{self, Oracle};
use crate::solver::sweep::values::{ValueSweep, Valuing};
use crate::solver::tests::{random_position, start};
use crate::solver::{enumerate, solution};
use crate::{Budget, Estimate, Position, Solver, Values};

const THREADS: [usize; 4] = [1, 2, 3, 8];

#[derive(Debug, PartialEq)]
struct Answer {
    winning_moves: Vec<String>,
    counts: (u64, u64),
    /// For each of some parts of the position.
    lost: Vec<bool>,
}

fn answer(position: &Position, parts: &[Position], solved: &Solved) -> Answer {
    let down_set = DownSet::of(position);
    let solution = solution(position, &down_set, &solved.winning_moves, crate::Method::Sweep, None);
    let table = solved.table.as_ref().unwrap();
    Answer {
        winning_moves: (solution.winning_moves().iter())
            .map(|&taken| position.board().value(taken).to_string())
            .collect(),
        counts: (solved.counts.positions, solved.counts.losing),
        lost: parts.iter().map(|part| table.is_lost(&down_set.part(part).unwrap())).collect(),
    }
}

fn values_of(position: &Position, parts: &[Position], solved: &Solved) -> Vec<Values> {
    let (down_set, table) = (DownSet::of(position), solved.table.as_ref().unwrap());
    let of_parts = parts.iter().map(|part| table.values(&down_set.part(part).unwrap()).unwrap());
    of_parts.chain(solved.values).collect()
}

fn with_rows(rows: &[u32]) -> Position {
    let mut position = start(&[rows[0], rows.len() as u32]);
    for (row, &length) in (0..).zip(rows).skip(1) {
        let cell = position.board().divisor_at(&[length, row]);
        if let Some(cell) = cell.filter(|&cell| position.contains(cell)) {
            position = position.play(cell).unwrap();
        }
    }
    position
}

fn parts_of(position: &Position, random: &mut ChaCha8Rng) -> Vec<Position> {
    let cells = position.remaining_count();
    (0..12).map(|_| random_position(position, random.random_range(1..=cells), random)).collect()
}

/// Sweeps for outcomes and for values with each number of threads, small parts and large, and
/// each set of vector instructions.
fn check(position: &Position, parts: &[Position], expected: &Answer, values: &[Values]) {
    let (down_set, budget) = (DownSet::of(position), Budget::new());
    let meter = Meter::start(&budget, Estimate::new(0.0, 0.0)).unwrap();
    let mut vectors = Vectors::available().collect::<Vec<_>>().into_iter().cycle();
    for threads in THREADS {
        for grain in [1, 7, GRAIN] {
            let context = format!("{:?}, {threads} threads, grain {grain}", down_set.heights());
            let vectors = vectors.next().unwrap();
            let swept =
                Sweep::new(&down_set, 0, grain, vectors).solve(threads, true, &meter).unwrap();
            assert_eq!(answer(position, parts, &swept), *expected, "{context}");
            let sweep = ValueSweep::with_grain(&down_set, grain, vectors);
            let valued = sweep.solve(threads, true, &meter).unwrap();
            assert_eq!(answer(position, parts, &valued), *expected, "{context}");
            assert_eq!(values_of(position, parts, &valued), values, "{context}");
        }
        vectors.next();
    }
}

#[test]
fn both_sweeps_agree_with_the_oracle() {
    let mut random = ChaCha8Rng::seed_from_u64(7);
    let edges: [&[u32]; 8] = [
        &[1],
        &[63],
        &[31, 31],
        &[40, 33, 2],
        &[64, 9, 4],
        &[34, 32, 1, 1],
        &[33, 4, 3, 3, 2, 1, 1],
        &[7, 6, 5, 5, 4, 4, 3],
    ];
    let mut positions = Vec::from(edges.map(with_rows));
    for (shape, most) in [([20, 3], 44), ([14, 4], 38), ([12, 5], 34), ([9, 6], 34), ([8, 7], 32)] {
        positions.extend((0..2).map(|_| random_position(&start(&shape), most, &mut random)));
    }
    for position in positions {
        let parts = parts_of(&position, &mut random);
        let mut oracle = Oracle::new(position.board().rule());
        let truths: Vec<_> =
            parts.iter().chain([&position]).map(|part| oracle.truth(&oracle::left(part))).collect();
        let expected = Answer {
            winning_moves: truths[parts.len()].winning_moves.iter().map(u128::to_string).collect(),
            counts: oracle.counts(),
            lost: truths[..parts.len()].iter().map(|truth| truth.nim_value == 0).collect(),
        };
        let values = truths
            .iter()
            .map(|truth| Values { nim_value: truth.nim_value, moves_left: truth.moves_left });
        check(&position, &parts, &expected, &values.collect::<Vec<_>>());
    }
}

/// The search, which other tests hold to the oracle, stands in for it.
#[test]
fn both_sweeps_agree_with_the_search_over_many_windows_and_long_runs() {
    let (mut random, budget) = (ChaCha8Rng::seed_from_u64(8), Budget::new());
    let meter = Meter::start(&budget, Estimate::new(0.0, 0.0)).unwrap();
    let long: [&[u32]; 7] = [
        &[80, 72, 66],
        &[125, 34, 33],
        &[530, 12],
        &[40, 34, 33, 33],
        &[70, 66, 5, 3],
        &[65, 40, 4, 3, 2],
        &[45, 33, 3, 3, 2, 2, 1],
    ];
    for position in long.map(with_rows) {
        let parts = parts_of(&position, &mut random);
        let searched = enumerate::Search.solve(&DownSet::of(&position), &meter).unwrap();
        let values = values_of(&position, &parts, &searched);
        check(&position, &parts, &answer(&position, &parts, &searched), &values);
    }
}

#[test]
fn every_thread_stops_at_its_next_look_at_a_cancelled_budget() {
    for (shape, threads) in [[4000, 3], [500, 4], [60, 6]]
        .into_iter()
        .flat_map(|shape| THREADS.map(|threads| (shape, threads)))
    {
        for wants_values in [false, true] {
            let looks = Arc::new(AtomicU32::new(0));
            let counted = Arc::clone(&looks);
            let budget = Budget::new().on_progress(move |_| match counted.fetch_add(1, Relaxed) {
                0..4 => ControlFlow::Continue(()),
                _ => ControlFlow::Break(()),
            });
            let down_set = DownSet::of(&start(&shape));
            let meter = Meter::start(
                &budget,
                cost::cost(&down_set, 1, crate::solver::plan::Goal::Outcome).unwrap().1,
            )
            .unwrap();
            let solved = if wants_values {
                Valuing { threads }.solve(&down_set, &meter)
            } else {
                TwoPrimes { threads }.solve(&down_set, &meter)
            };
            assert_eq!(solved.err(), Some(Unknown::Cancelled), "{shape:?} on {threads}");
            assert!(looks.load(Relaxed) <= 4 + threads as u32, "{shape:?} on {threads}");
        }
    }
}

/// The table's lengths have 16 bits.
#[test]
fn a_first_row_too_long_for_a_table_is_solved_without_one() {
    for (length, has_table) in [(table::MOST_LENGTH, true), (table::MOST_LENGTH + 1, false)] {
        let position = start(&[length, 2]);
        assert_eq!(leaves_table(&DownSet::of(&position)), has_table);
        let solver = Solver::with_cache(0);
        let swept = Solver::solve_by("sweep", &position, &Budget::new()).unwrap();
        let formula = solver.solve(&position, &Budget::new()).unwrap();
        assert_eq!(swept.winning_moves(), formula.winning_moves());
        assert_eq!(swept.losing_positions(), Some(length.into()));
    }
}
