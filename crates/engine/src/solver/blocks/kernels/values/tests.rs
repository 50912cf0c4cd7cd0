//! What the tests of every plan do not reach: many strips, and threads.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::solver::Vectors;
use crate::solver::blocks::Kernel;
use crate::solver::plan::{Breadth, Goal, Plan};
use crate::solver::tests::{plan_named, random_position, start};
use crate::{Budget, Unknown};

const THREADS: [usize; 4] = [1, 2, 3, 8];

/// The search, which other tests hold to the oracle, stands in for it.
#[test]
fn every_cut_agrees_with_the_search_on_blocks_of_many_strips() {
    let mut random = ChaCha8Rng::seed_from_u64(9);
    let vectors: Vec<Vectors> = Vectors::available().collect();
    for (shape, most) in [(&[10, 10][..], 96), (&[4, 4, 4], 56), (&[3, 2, 2, 2, 2], 40)] {
        let position = random_position(&start(shape), most, &mut random);
        let parts: Vec<_> =
            (1..=most).map(|most| random_position(&position, most, &mut random)).collect();
        let answers = |plan: &Plan, vectors| {
            let solved = plan.run(&Budget { vectors, ..Budget::new() }).unwrap();
            let table = solved.table.unwrap();
            let of_parts =
                parts.iter().map(|part| table.values(&plan.down_set.part(part).unwrap()));
            (solved.counts, solved.values, of_parts.collect::<Vec<_>>())
        };
        let expected =
            answers(&plan_named(&position, Goal::Values, &Budget::new(), "search"), vectors[0]);
        for (round, threads) in THREADS.into_iter().enumerate() {
            let budget = Budget::new().threads(threads);
            let mut plans = Plan::list(&position, Goal::Values, &budget, Breadth::All).unwrap();
            plans.retain(|plan| plan.spec().kernel() == Some(Kernel::Values));
            assert!(plans.len() > THREADS.len());
            for plan in plans.iter().skip(round).step_by(plans.len() / 3) {
                assert_eq!(
                    answers(plan, vectors[round % vectors.len()]),
                    expected,
                    "{}",
                    plan.spec()
                );
            }
        }
    }
}

#[test]
fn no_thread_is_left_waiting_when_the_solve_is_cancelled() {
    for shape in [&[12, 12][..], &[5, 4, 4]] {
        for threads in THREADS {
            let looks = Arc::new(AtomicU32::new(0));
            let counted = Arc::clone(&looks);
            let budget = Budget::new().threads(threads).on_progress(move |_| {
                match counted.fetch_add(1, Relaxed) {
                    0..8 => ControlFlow::Continue(()),
                    _ => ControlFlow::Break(()),
                }
            });
            let plan = Plan::best(&start(shape), Goal::Values, &budget).unwrap();
            assert_eq!(plan.spec().kernel(), Some(Kernel::Values));
            assert_eq!(plan.run(&budget).err(), Some(Unknown::Cancelled));
            assert!(looks.load(Relaxed) <= 8 + threads as u32, "{shape:?} on {threads}");
        }
    }
}
