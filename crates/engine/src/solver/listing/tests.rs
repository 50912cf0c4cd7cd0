//! Every method's listing, and families, against the oracle.

use std::collections::{BTreeSet, HashSet};

use super::*;
use crate::oracle::{self, Oracle};
use crate::solver::plan::{Breadth, Plan};
use crate::solver::tests::{every_kind, kind};
use crate::{Board, Number, Rule};

fn listings() -> [Listing; 4] {
    [(false, false), (true, false), (false, true), (true, true)]
        .map(|(losing, values)| Listing { losing, values })
}

/// Checks each line, that none is missing or repeated, and that each follows those it can move to.
fn check(start: &Position, listing: Listing, positions: Positions, oracle: &mut Oracle) {
    let mut seen = HashSet::new();
    for listed in positions {
        let (position, board) = (listed.position(), start.board());
        let left = oracle::left(&position);
        let truth = oracle.truth(&left);
        assert_eq!(listed.outcome() == Outcome::Loss, truth.winning_moves.is_empty(), "{left:?}");
        let values = Values { nim_value: truth.nim_value, moves_left: truth.moves_left };
        assert_eq!(listed.values(), listing.values.then_some(values), "{left:?}");
        assert!(listed.rows().eq(position.rows()), "{left:?}");
        assert!(listed.left().eq(board.divisors().iter().map(|&d| position.contains(d))));
        let mut next = left.iter().map(|&taken| oracle.after(&left, taken));
        assert!(listing.losing || next.all(|next| next.is_empty() || seen.contains(&next)));
        assert!(seen.insert(left));
    }
    let (all, lost) = oracle.counts();
    assert_eq!(seen.len() as u64, if listing.losing { lost } else { all });
}

fn oracle_for(start: &Position) -> Oracle {
    let mut oracle = Oracle::new(start.board().rule());
    oracle.truth(&oracle::left(start));
    assert_eq!(Solver::count(start, &Budget::new()), Ok(oracle.counts().0));
    oracle
}

#[test]
fn every_plan_lists_every_position_in_order() {
    let mut used = BTreeSet::new();
    for (shape, rule, taken) in [
        (&[1][..], Rule::Standard, None),
        (&[6], Rule::Standard, None),
        (&[5, 1], Rule::Mirrored, None),
        (&[4, 5], Rule::Standard, None),
        (&[7, 3], Rule::Mirrored, Some(&[2, 0][..])),
        (&[5, 6], Rule::Standard, Some(&[2, 0])),
        (&[2, 2, 2, 2], Rule::Standard, None),
        (&[2, 2, 2, 2], Rule::Standard, Some(&[1, 1, 0, 1])),
        (&[3, 2, 2], Rule::Standard, Some(&[1, 1, 0])),
        (&[2, 1, 4, 2], Rule::Mirrored, None),
        (&[3, 3, 3], Rule::Standard, Some(&[1, 1, 0])),
    ] {
        let board = Board::from_shape(shape).unwrap().with_rule(rule).unwrap();
        let mut start = Position::start(&board);
        if let Some(exponents) = taken {
            start = start.play(board.divisor_at(exponents).unwrap()).unwrap();
        }
        let (mut oracle, budget) = (oracle_for(&start), Budget::new());
        for listing in listings() {
            for plan in Plan::list(&start, listing.goal(), &budget, Breadth::All).unwrap() {
                used.insert(kind(plan.spec()));
                let lister = plan.lister(&budget).ok();
                let frame = Frame::of_down_set(&board, &plan.down_set);
                check(&start, listing, Positions::new(frame, lister, listing), &mut oracle);
            }
        }
    }
    // That sweep skips most positions.
    used.insert("PeriodicSweep".into());
    assert_eq!(used, every_kind());
}

#[test]
fn chosen_numbers_are_listed_too() {
    for numbers in [vec![], (2..=14).collect(), vec![4, 6, 9, 36, 5, 25]] {
        let board = Board::from_numbers(numbers.iter().map(|&n| Number::new(n).unwrap())).unwrap();
        let whole = Position::start(&board);
        let bitten = whole.moves().get(2).map(|&taken| whole.play(taken).unwrap());
        for start in bitten.into_iter().chain([whole]) {
            let mut oracle = oracle_for(&start);
            for listing in listings() {
                let positions = Solver::positions(&start, listing, &Budget::new()).unwrap();
                check(&start, listing, positions, &mut oracle);
            }
        }
    }
}

#[test]
fn a_listing_of_many_batches_has_the_solvers_counts() {
    for shape in [&[3, 120][..], &[11, 10], &[3, 2, 2, 2, 2], &[20_000, 1]] {
        let (start, budget) = (Position::start(&Board::from_shape(shape).unwrap()), Budget::new());
        let solution = Solver::new().solve_fresh(&start, &budget).unwrap();
        for listing in listings() {
            let held: Vec<Listed> = Solver::positions(&start, listing, &budget).unwrap().collect();
            let lost = held.iter().filter(|listed| listed.outcome() == Outcome::Loss);
            let lost: HashSet<Vec<u32>> = lost.map(|listed| listed.rows().collect()).collect();
            assert_eq!(Some(lost.len() as u64), solution.losing_positions());
            assert!(listing.losing || Some(held.len() as u64) == solution.positions());
        }
    }
}
