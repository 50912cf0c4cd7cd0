//! What is known without a solve, against the oracle.

use std::collections::HashMap;

use super::*;
use crate::oracle::{self, Oracle};
use crate::solver::tests::{reachable, start};
use crate::{Board, Rule};

fn after(shape: &[u32], exponents: &[u32]) -> Position {
    start(shape).play(start(shape).board().divisor_at(exponents).unwrap()).unwrap()
}

#[test]
fn every_reduction_and_inference_is_true_of_every_position_of_small_boards() {
    let mut methods = HashMap::new();
    for (shape, rule) in [
        (&[3, 3, 3][..], Rule::Standard),
        (&[2, 2, 2, 2, 2], Rule::Standard),
        (&[3, 2, 5], Rule::Mirrored),
        (&[2, 3, 2, 3], Rule::Standard),
        (&[5, 6], Rule::Standard),
    ] {
        let board = Board::from_shape(shape).unwrap().with_rule(rule).unwrap();
        let mut oracle = Oracle::new(rule);
        for position in reachable(&Position::start(&board)) {
            let truth = oracle.truth(&oracle::left(&position));
            if let Some(core) = reductions::core(&position) {
                assert_eq!(oracle.truth(&oracle::left(&core)).nim_value, truth.nim_value);
            }
            if let Some((outcome, method)) = outcome(&position) {
                assert_eq!(outcome == Outcome::Loss, truth.winning_moves.is_empty());
                *methods.entry(method).or_insert(0) += 1;
            }
            if let Some(solution) = inferred(&position) {
                assert_eq!(oracle::values(&board, solution.winning_moves()), truth.winning_moves);
                if let Some(counts) = solution.counts.filter(|_| position.remaining_count() < 20) {
                    let mut own = Oracle::new(rule);
                    own.truth(&oracle::left(&position));
                    assert_eq!((counts.positions, counts.losing), own.counts());
                }
            }
        }
    }
    assert!(methods.len() == 4 && methods.values().all(|&uses| uses > 100), "{methods:?}");
}

#[test]
fn each_reduction_leaves_the_core_that_its_theorem_names() {
    for (shape, taken, core_size) in [
        // 143 on 720720 leaves 5040.
        (&[5, 3, 2, 2, 2, 2][..], &[0, 0, 0, 0, 1, 1][..], 60),
        (&[4, 4, 3], &[1, 1, 0], 3),
        // q times the highest power of r leaves the other primes.
        (&[5, 3, 2, 7], &[0, 0, 1, 6], 15),
    ] {
        let core = reductions::core(&after(shape, taken)).unwrap();
        assert!(core.remaining_count() == core_size && DownSet::of(&core).is_full());
    }
    assert_eq!(reductions::core(&after(&[4, 3, 3], &[1, 1, 0])), None);
}
