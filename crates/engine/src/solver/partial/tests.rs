//! Partial answers, against the oracle and on boards that are far out of reach.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::oracle::{self, Oracle};
use crate::solver::tests::{random_position, start};
use crate::{Board, Number, Rule};

fn after(shape: &[u32], exponents: &[u32]) -> Position {
    start(shape).play(start(shape).board().divisor_at(exponents).unwrap()).unwrap()
}

fn exponents(position: &Position, moves: &[Divisor]) -> Vec<Vec<u32>> {
    moves.iter().map(|&taken| position.board().exponents(taken)).collect()
}

#[test]
fn whatever_is_proved_is_true() {
    let mut random = ChaCha8Rng::seed_from_u64(7);
    let shapes = [&[4, 4, 3][..], &[3, 2, 2, 2, 2], &[9, 8], &[2, 5, 3, 3]];
    let mut boards = Vec::from(shapes.map(|shape| Board::from_shape(shape).unwrap()));
    boards.push(boards[0].with_rule(Rule::Mirrored).unwrap());
    boards.push(Board::from_numbers((2..=30).map(|n| Number::new(n).unwrap())).unwrap());
    let (mut wins, mut losses, mut whole) = (0, 0, 0);
    for (board, round) in boards.iter().flat_map(|board| (0..12).map(move |round| (board, round))) {
        let position = random_position(&Position::start(board), 14 + round, &mut random);
        let truth = Oracle::new(board.rule()).truth(&oracle::left(&position)).winning_moves;
        for work in [0, 1_100_000, 3_000_000, u64::MAX] {
            let (solver, seek) = (Solver::with_cache(0), Seek::default().fresh(round % 4 == 0));
            let mut prover = Prover::new(&solver, &position, seek);
            prover.solve_moves(work, &Budget::new()).unwrap();
            match prover.finish(Unknown::PastLimit) {
                Ok(solution) => {
                    assert_eq!(oracle::values(board, solution.winning_moves()), truth);
                    assert_eq!(solution.outcome() == Outcome::Loss, truth.is_empty());
                    whole += 1;
                }
                Err(partial) => {
                    let [winning, losing] =
                        [&partial.winning, &partial.losing].map(|it| oracle::values(board, it));
                    assert!(work < u64::MAX && (partial.outcome().is_none() || !truth.is_empty()));
                    assert!(winning.iter().all(|taken| truth.contains(taken)));
                    assert!(!losing.iter().any(|taken| truth.contains(taken)));
                    (wins, losses) = (wins + winning.len(), losses + losing.len());
                }
            }
        }
    }
    assert!(wins > 10 && losses > 300 && whole > 72, "{wins} {losses} {whole}");
}

#[test]
fn what_the_atlas_implies_needs_no_work() {
    let (solver, nothing) = (Solver::new(), Budget::new().work(0));
    for lost in [after(&[2; 7], &[1, 1, 1, 1, 0, 0, 0]), after(&[10, 42], &[4, 35])] {
        assert_eq!(solver.solve(&lost, &nothing).unwrap().outcome(), Outcome::Loss);
    }
    let [opening, replies] = [start(&[5, 4, 2, 2, 2]), after(&[5, 4, 2, 2, 2], &[4, 3, 1, 1, 1])]
        .map(|it| exponents(&it, solver.solve(&it, &nothing).unwrap().winning_moves()));
    assert!(!opening.is_empty() && opening == replies);
}

#[test]
fn a_win_by_a_formula_or_a_reduction_is_found_on_any_board() {
    for (position, winning) in [
        (after(&[30, 30], &[20, 20]), &[1, 1][..]),
        (after(&[1000, 1000], &[900, 900]), &[1, 1]),
        (after(&[5, 3, 2, 2, 2, 2], &[0, 0, 0, 0, 1, 1]), &[3, 1, 1, 1, 0, 0]),
    ] {
        for any in [false, true] {
            let (seek, nothing) = (Seek::default().any(any), Budget::new().partial_work(0));
            let partial = Solver::new().prove(&position, seek, &nothing).unwrap_err();
            assert!(exponents(&position, partial.proved_winning()).contains(&winning.to_vec()));
            assert_eq!((partial.outcome(), partial.unknown().is_none()), (Some(Outcome::Win), any));
        }
    }
}

#[test]
fn more_work_proves_more_moves() {
    let position = after(&[26, 23], &[20, 20]);
    let proved = |work| {
        let budget = Budget::new().partial_work(work);
        let partial = Solver::new().prove(&position, Seek::default(), &budget).unwrap_err();
        assert!(matches!(partial.unknown(), Some(Unknown::Memory { .. })));
        partial.proved_losing().len() + partial.proved_winning().len()
    };
    assert!(proved(0) < proved(Budget::WORK_PER_SECOND / 10));
}
