//! What boards small enough for the oracle do not reach: many strips, pages and batches.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::solver::plan::{Goal, Plan};
use crate::solver::solution;
use crate::solver::survey::Breadth;
use crate::solver::tests::{random_position, start};
use crate::solver::vector::Vectors;
use crate::{Budget, Method, Position, Solution};

fn answer(position: &Position, plan: &Plan, vectors: Vectors) -> Solution {
    let solved = plan.run(&Budget::new(), vectors).unwrap();
    assert_eq!(solved.table.is_some(), plan.leaves_table());
    solution(position, &plan.outline, &solved.winning_moves, Method::Sieve, Some(solved.counts))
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
        let search = plans(Budget::new()).into_iter().find(|plan| plan.name() == "search").unwrap();
        let (expected, mut forgetful) = (answer(&position, &search, Vectors::best()), 0);
        for (round, (threads, table_bytes)) in
            [(1, u64::MAX), (2, 0), (8, 0)].into_iter().enumerate()
        {
            let mut plans = plans(Budget { table_bytes, ..Budget::new().threads(threads) });
            plans.retain(|plan| plan.name().ends_with("(dense)"));
            for (turn, plan) in plans.iter().enumerate().skip(round).step_by(3) {
                let found = answer(&position, plan, vectors[turn % vectors.len()]);
                assert_eq!(found, expected, "{} on {shape:?}", plan.name());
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
        let search = plans.iter().find(|plan| plan.name() == "search").unwrap();
        let expected = answer(&position, search, Vectors::best());
        let is_sparse =
            |plan: &&Plan| plan.name().contains("cut") && !plan.name().ends_with("(dense)");
        let sparse: Vec<&Plan> = plans.iter().filter(is_sparse).collect();
        assert!(sparse.len() > 10);
        for (plan, &vectors) in sparse.into_iter().zip(vectors.iter().cycle()) {
            assert_eq!(answer(&position, plan, vectors), expected, "{}", plan.name());
        }
    }
}
