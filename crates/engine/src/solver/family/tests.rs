//! Every method's census, against solving each board alone.

use std::collections::BTreeSet;

use super::*;
use crate::solver::plan::Breadth;
use crate::solver::sweep::driver::tests::solve_in_pieces;
use crate::solver::tests::{every_kind, kind};

type Opening = (Solution, Option<Values>);

/// Every board within the largest.
fn boards(largest: &Board) -> Vec<Board> {
    let lengths = |&top| Vec::from_iter(largest.exponents(top).iter().map(|exponent| exponent + 1));
    largest.divisors().iter().map(|top| Board::from_shape(&lengths(top)).unwrap()).collect()
}

fn openings(family: &Family, boards: &[Board]) -> Vec<Opening> {
    let openings = boards.iter().map(|board| family.opening(board).unwrap());
    openings.map(|(it, values)| (Solution { method: Method::Search, ..it }, values)).collect()
}

#[test]
fn every_plan_answers_for_each_smaller_board() {
    let (solver, budget, mut used) = (Solver::with_cache(0), Budget::new(), BTreeSet::new());
    let shapes: [&[u32]; 11] = [
        &[3, 40],
        &[7, 8],
        &[12, 5],
        &[3, 1, 4, 3],
        &[2, 3, 2, 3],
        &[2, 9, 3],
        &[2; 5],
        &[3, 3, 3],
        &[2, 7],
        &[5],
        &[1, 1],
    ];
    for (shape, goal) in
        shapes.into_iter().flat_map(|s| [(s, Goal::Family), (s, Goal::FamilyValues)])
    {
        let (largest, values) = (Board::from_shape(shape).unwrap(), goal.has_values());
        let boards = boards(&largest);
        let alone = boards.iter().map(Position::start).map(|start| {
            let solution = solver.solve_fresh(&start, &budget).unwrap();
            let found = values.then(|| solver.values(&start, &budget).unwrap());
            (Solution { method: Method::Search, ..solution }, found)
        });
        let (alone, start) = (alone.collect::<Vec<_>>(), Position::start(&largest));
        let forgetful = Budget { table_bytes: 0, ..budget.clone().threads(2) };
        for plan in Plan::list(&start, goal, &forgetful, Breadth::All).unwrap() {
            let family = Family::by(&plan, &largest, values, &budget).unwrap();
            assert_eq!(openings(&family, &boards), alone, "{} on {shape:?}", plan.spec());
            assert!(family.opening(&Board::from_shape(&[41, 2]).unwrap()).is_none());
            used.insert(kind(plan.spec()));
        }
    }
    // The diagonal cut of an untouched board always has a symmetry, and its rows are all long.
    let is_missing = |kind: &String| kind.ends_with("diagonal") || kind == "PeriodicSweep";
    assert!(used.iter().eq(every_kind().iter().filter(|kind| !is_missing(kind))));
}

#[test]
fn a_family_goes_on_from_its_checkpoint_on_any_number_of_threads() {
    for (shape, values) in [
        (&[4, 300][..], false),
        (&[3, 2, 40], false),
        (&[12, 11], false),
        (&[4, 80], true),
        (&[10, 10], true),
    ] {
        let largest = Board::from_shape(shape).unwrap();
        let boards = boards(&largest);
        let solve = |budget: &Budget| Solver::family(&largest, values, budget);
        let whole = openings(&solve(&Budget::new()).unwrap(), &boards);
        assert_eq!(openings(&solve_in_pieces(solve), &boards), whole, "{shape:?}");
        for (board, (opening, _)) in boards.iter().zip(whole).step_by(37) {
            let alone = Solver::new().solve_fresh(&Position::start(board), &Budget::new()).unwrap();
            assert_eq!(opening, Solution { method: Method::Search, ..alone });
        }
    }
}
