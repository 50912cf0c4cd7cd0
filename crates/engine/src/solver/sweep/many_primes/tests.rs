//! What the tests of every plan do not reach: long first stacks, threads, and no table.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::oracle::{self, Oracle};
use crate::solver::run::checkpoint::OpenCheckpoint;
use crate::solver::sweep::driver::tests::solve_in_pieces;
use crate::solver::tests::{random_position, start};
use crate::solver::{enumerate, solution};
use crate::{Divisor, Position, Solver};

fn answer(position: &Position, down_set: &DownSet, solved: Solved) -> (Vec<Divisor>, (u64, u64)) {
    let solution = solution(position, down_set, &solved.winning_moves, crate::Method::Sweep, None);
    (solution.winning_moves, (solved.counts.positions, solved.counts.losing))
}

/// The winning moves and the counts, which must be the same in every way of sweeping.
fn swept(position: &Position) -> (Vec<Divisor>, (u64, u64)) {
    let (down_set, budget) = (DownSet::of(position), Budget::new());
    let meter = Meter::start(&budget, Estimate::new(0.0, 0.0)).unwrap();
    let mut answers = Vec::new();
    for threads in [1, 2, 3, 8] {
        let sweep = ManyPrimes::sized(&down_set, &Budget::new().threads(threads)).unwrap();
        for has_table in [true, false] {
            let solved = sweep.sweep(&down_set, has_table, &meter);
            answers.push(answer(position, &down_set, solved.unwrap()));
        }
    }
    answers.dedup();
    assert_eq!(answers.len(), 1, "{answers:?}");
    answers.remove(0)
}

fn after(shape: &[u32], moves: &[&[u32]]) -> Position {
    moves.iter().fold(start(shape), |position, exponents| {
        position.play(position.board().divisor_at(exponents).unwrap()).unwrap()
    })
}

#[test]
fn it_agrees_with_the_oracle_in_mid_game() {
    let mut random = ChaCha8Rng::seed_from_u64(6);
    let boards: [(&[u32], usize); 5] = [
        (&[12, 2, 2], 30),
        (&[9, 3, 2], 28),
        (&[6, 2, 2, 2], 24),
        (&[5, 4, 3], 26),
        (&[4, 3, 2, 2], 22),
    ];
    let mut checked = 0;
    for (shape, most) in boards.into_iter().cycle().take(30) {
        let position = random_position(&start(shape), most, &mut random);
        if suits(&DownSet::of(&position)) {
            let mut oracle = Oracle::new(position.board().rule());
            let truth = oracle.truth(&oracle::left(&position));
            let (moves, counts) = swept(&position);
            assert_eq!(oracle::values(position.board(), &moves), truth.winning_moves);
            assert_eq!(counts, oracle.counts());
            checked += 1;
        }
    }
    assert!(checked >= 20, "{checked}");
}

/// The search, which other tests hold to the oracle, stands in for it.
#[test]
fn it_agrees_with_the_search_at_the_edges_of_words() {
    let budget = Budget::new();
    let meter = Meter::start(&budget, Estimate::new(0.0, 0.0)).unwrap();
    let mut positions = vec![start(&[31, 2, 2]), start(&[32, 2, 2])];
    for length in [33, 63, 64, 70, 130] {
        positions.push(after(&[length, 2, 2], &[&[2, 0, 1]]));
        positions.push(after(&[length, 2, 2], &[&[2, 1, 0]]));
    }
    positions.push(after(&[36, 3, 2], &[&[1, 0, 1]]));
    positions.push(after(&[34, 2, 2, 2], &[&[0, 1, 1, 0], &[1, 0, 0, 1]]));
    for position in positions {
        let down_set = DownSet::of(&position);
        let searched = enumerate::Search.solve(&down_set, &meter).unwrap();
        assert_eq!(swept(&position), answer(&position, &down_set, searched));
    }
}

/// Two long rows beside one cell have sets of every width, and a closed form.
#[test]
fn it_agrees_with_the_closed_form_on_the_longest_stacks() {
    for length in [255, 256, 600, MOST_HEIGHT] {
        let position = after(&[length, 2, 2], &[&[1, 0, 1], &[length.min(700) - 9, 1, 0]]);
        let formula = Solver::new().solve(&position, &Budget::new()).unwrap();
        assert_eq!(formula.method(), crate::Method::ClosedForm);
        assert_eq!(swept(&position).0, formula.winning_moves());
    }
}

#[test]
fn it_is_chosen_for_thin_boards() {
    let (solver, position) = (Solver::with_cache(0), start(&[150, 2, 2]));
    let estimate = Solver::estimate(&position);
    let exact = Budget::new().work(estimate.work()).memory(estimate.memory() + (4 << 20));
    let solution = solver.solve_fresh(&position, &exact).unwrap();
    let formula = solver.solve(&position, &Budget::new()).unwrap();
    assert_eq!(crate::Solution { method: crate::Method::Sweep, ..formula }, solution);
}

#[test]
fn it_goes_on_from_wherever_its_disk_filled() {
    let position = start(&[24, 3, 2]);
    let down_set = DownSet::of(&position);
    let solved = solve_in_pieces(|budget| {
        let claim =
            OpenCheckpoint::new(budget.storage.as_ref().unwrap(), &down_set, Goal::Outcome)?;
        let meter = Meter::start(budget, Estimate::new(0.0, 0.0))?;
        let meter = meter.saving_to(Some(claim.begin("sweep", budget)?));
        ManyPrimes::sized(&down_set, budget)?.sweep(&down_set, false, &meter)
    });
    let expected = Solver::new().solve_fresh(&position, &Budget::new()).unwrap();
    let counts = (expected.positions().unwrap(), expected.losing_positions().unwrap());
    assert_eq!(answer(&position, &down_set, solved), (expected.winning_moves, counts));
}
