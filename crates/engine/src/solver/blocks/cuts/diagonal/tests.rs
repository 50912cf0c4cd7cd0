//! What the tests of every plan do not reach: large groups, blocks of many strips, and threads.

use crate::solver::plan::Breadth;
use crate::solver::plan::{CutPlace, Goal, Plan};
use crate::solver::tests::start;
use crate::solver::{Solver, solution};
use crate::{Budget, Method, Position, Solution, Unknown};

fn by_diagonal(position: &Position, threads: usize) -> Solution {
    let budget = Budget::new().threads(threads);
    let plans = Plan::list(position, Goal::Outcome, &budget, Breadth::All).unwrap();
    let plan = plans
        .iter()
        .find(|plan| {
            plan.spec().cut().is_some_and(|cut| matches!(cut.place, CutPlace::Diagonal { .. }))
        })
        .unwrap();
    let solved = plan.run(&budget).unwrap();
    solution(position, &plan.down_set, &solved.winning_moves, Method::Sieve, Some(solved.counts))
}

/// Seven primes and their products in pairs, but for those `missing`, as bits of the primes.
fn graph(missing: &[u32]) -> Position {
    let taken =
        (0..128u32).filter(|primes| primes.count_ones() == 3).chain(missing.iter().copied());
    taken.fold(start(&[2; 7]), |position, primes| {
        let exponents: Vec<u32> = (0..7).map(|prime| primes >> prime & 1).collect();
        position.play(position.board().divisor_at(&exponents).unwrap()).unwrap()
    })
}

/// The layer cut, which other tests hold to the oracle, stands in for it.
#[test]
fn it_agrees_with_the_layer_cut_with_any_number_of_threads() {
    for position in [start(&[2; 6]), graph(&[]), graph(&[0b11, 0b101, 0b1000100])] {
        let by_layer = Solver::new().solve_fresh(&position, &Budget::new()).unwrap();
        for threads in [1, 2, 3, 8] {
            assert_eq!(by_diagonal(&position, threads), by_layer);
        }
    }
}

#[test]
fn sizing_seven_primes_takes_a_budget_of_some_seconds() {
    let (solver, position) = (Solver::new(), start(&[2; 7]));
    // The seventh Dedekind number, less the empty board.
    assert_eq!(Solver::count(&position, &Budget::new()), Ok(2_414_682_040_997));
    let refusal = |seconds| {
        let budget = Budget::new().work(seconds * Budget::WORK_PER_SECOND).memory(8 << 30);
        solver.solve_fresh(&position, &budget).unwrap_err()
    };
    assert!(matches!(refusal(3), Unknown::Unsized { .. }));
    let Unknown::Work { needed } = refusal(24) else { panic!("it needs only more work") };
    assert!(needed < 1200 * Budget::WORK_PER_SECOND);
}
