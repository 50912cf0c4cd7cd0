//! What boards small enough for the oracle do not reach: many strips, pages and batches.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::cost::{Cost, Setup};
use super::sizing;
use super::{Kernel, executor};
use crate::solver::plan::Breadth;
use crate::solver::plan::{Goal, Plan, PlanSpec};
use crate::solver::run::checkpoint::tests::Disk;
use crate::solver::tests::{random_position, start};
use crate::solver::{DownSet, Meter, Vectors, solution};
use crate::{Budget, Estimate, Method, Position, Solution, Unknown};

fn answer(position: &Position, plan: &Plan, vectors: Vectors) -> Solution {
    let solved = plan.run(&Budget { vectors, ..Budget::new() }).unwrap();
    assert_eq!(solved.table.is_some(), plan.leaves_table());
    solution(position, &plan.down_set, &solved.winning_moves, Method::Sieve, Some(solved.counts))
}

/// The search, which other tests hold to the oracle, stands in for it.
#[test]
fn the_dense_kernel_agrees_with_the_search_on_every_cut_whether_or_not_it_forgets() {
    let mut random = ChaCha8Rng::seed_from_u64(4);
    let vectors: Vec<Vectors> = Vectors::available().collect();
    let boards: [(&[u32], usize); 4] =
        [(&[5, 3, 2, 2], 60), (&[4, 4, 4], 56), (&[4, 3, 2, 2, 2], 36), (&[10, 10], 100)];
    for (shape, most) in boards {
        let position = random_position(&start(shape), most, &mut random);
        let plans = |budget| Plan::list(&position, Goal::Outcome, &budget, Breadth::All).unwrap();
        let search =
            plans(Budget::new()).into_iter().find(|plan| plan.spec() == PlanSpec::Search).unwrap();
        let (expected, mut forgetful) = (answer(&position, &search, Vectors::best()), 0);
        for (round, (threads, table_bytes)) in
            [(1, u64::MAX), (2, 0), (8, 0)].into_iter().enumerate()
        {
            let mut plans = plans(Budget { table_bytes, ..Budget::new().threads(threads) });
            plans.retain(|plan| plan.spec().kernel() == Some(Kernel::Dense));
            for (turn, plan) in plans.iter().enumerate().skip(round).step_by(3) {
                let found = answer(&position, plan, vectors[turn % vectors.len()]);
                assert_eq!(found, expected, "{} on {shape:?}", plan.spec());
                forgetful += usize::from(!plan.leaves_table());
            }
        }
        assert!(forgetful > 0);
    }
}

/// The far diagonals have blocks of a single column, and of a single row with over a page of them.
#[test]
fn the_sparse_kernel_agrees_with_the_search_on_the_narrowest_and_the_widest_blocks() {
    let mut random = ChaCha8Rng::seed_from_u64(5);
    let vectors: Vec<Vectors> = Vectors::available().collect();
    let midgame = [(&[12, 10][..], 100), (&[5, 4, 3], 52)];
    let midgame = midgame.map(|(shape, most)| random_position(&start(shape), most, &mut random));
    for (threads, position) in (1..).zip(midgame.into_iter().chain([start(&[10, 10])])) {
        let budget = Budget::new().threads(threads);
        let plans = Plan::list(&position, Goal::Outcome, &budget, Breadth::All).unwrap();
        let search = plans.iter().find(|plan| plan.spec() == PlanSpec::Search).unwrap();
        let expected = answer(&position, search, Vectors::best());
        let is_sparse = |plan: &&Plan| plan.spec().kernel() == Some(Kernel::Sparse);
        let sparse: Vec<&Plan> = plans.iter().filter(is_sparse).collect();
        assert!(sparse.len() > 10);
        for (plan, &vectors) in sparse.into_iter().zip(vectors.iter().cycle()) {
            assert_eq!(answer(&position, plan, vectors), expected, "{}", plan.spec());
        }
    }
}

#[test]
fn a_solve_that_outgrows_its_estimate_stops_and_names_enough_memory() {
    // The longest lists of a layer cut come last, so they leave the lost positions no spare room.
    for position in [&[4, 4, 2, 2][..], &[5, 4, 3]].map(start) {
        let (roomy, down_set) = (Budget::new(), DownSet::of(&position).into());
        let (down_set, option) =
            &sizing::cuts(&position, &down_set, Breadth::Promising, &roomy).unwrap()[2];
        let (size, setup) = (
            option.size(),
            Setup { kernel: Kernel::Sparse, threads: 1, keeps_table: true, keeps_saved: false },
        );
        let cost = Cost::of(&size, down_set, setup, &roomy);
        let run = |bytes| {
            let budget = Budget::new().memory(bytes);
            let meter = Meter::start(&budget, Estimate { memory: 0, ..cost.estimate })?;
            let finished = executor::solve(((size.build)(), &size), None, &cost, &meter)?;
            finished.into_solved(down_set, true).map(|solved| solved.counts)
        };
        // As if under half of the lost positions had been expected.
        let short = cost.fixed_bytes + cost.list_bytes + run(1 << 30).unwrap().losing / 4;
        let Err(Unknown::Memory { needed }) = run(short) else { panic!("it did not run out") };
        assert!(run(needed).is_ok());
    }
}

/// The best cut of 705,600 has blocks so large that this memory holds them for only one thread.
#[test]
fn fewer_threads_are_taken_if_a_far_cheaper_cut_then_fits() {
    let plan = |threads| {
        let budget = Disk::default().budget().memory(14_000_000_000).threads(threads);
        Plan::best(&start(&[7, 3, 3, 3]), Goal::Outcome, &budget).unwrap().spec()
    };
    assert_eq!(plan(2), plan(1));
}
