//! What the tests of every plan do not reach: many strips, and threads.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::oracle::{self, Oracle};
use crate::solver::survey::{self, Breadth};
use crate::solver::tests::{random_position, start};
use crate::{Budget, Estimate, Position};

const THREADS: [usize; 4] = [1, 2, 3, 8];

fn cuts(position: &Position, breadth: Breadth) -> Vec<(Arc<Outline>, CutSize)> {
    let cuts = survey::cuts(position, &Arc::new(Outline::of(position)), breadth, &Budget::new());
    cuts.unwrap().into_iter().map(|(outline, recipe)| (outline, recipe.size())).collect()
}

#[test]
fn threads_agree_with_the_oracle_through_every_cut() {
    let (mut random, budget) = (ChaCha8Rng::seed_from_u64(9), Budget::new());
    let meter = Meter::start(&budget, Estimate::new(0.0, 0.0)).unwrap();
    let valuation = Valuation { work_per_position: 1.0, vectors: Vectors::best(), meter: &meter };
    let boards: [(&[u32], usize); 5] =
        [(&[6, 6], 36), (&[9, 8], 34), (&[3, 3, 3], 27), (&[4, 4, 4], 28), (&[3, 2, 2, 2], 24)];
    let mut shared = 0;
    for (shape, most) in boards {
        let position = random_position(&start(shape), most, &mut random);
        let mut oracle = Oracle::new(position.board().rule());
        let parts = (1..=most).map(|most| random_position(&position, most, &mut random));
        let truths: Vec<_> = parts.map(|part| (oracle.truth(&oracle::left(&part)), part)).collect();
        for (outline, size) in cuts(&position, Breadth::All) {
            for (threads, grain) in THREADS.into_iter().flat_map(|count| [(count, 1), (count, 40)])
            {
                let orders = schedule::row_orders(&*(size.build)(), threads, grain, |_| Ok(()));
                shared += orders.unwrap().iter().filter(|order| order.jobs().count() > 1).count();
                let solved = valuation.solve(&outline, &size, threads, grain).unwrap();
                assert_eq!((solved.counts.positions, solved.counts.losing), oracle.counts());
                let table = solved.table.unwrap();
                for (truth, part) in &truths {
                    let values = table.values(&outline.part(part).unwrap()).unwrap();
                    assert_eq!(
                        (values.nim_value, values.moves_left),
                        (truth.nim_value, truth.moves_left),
                        "{shape:?} on {threads} threads"
                    );
                }
            }
        }
    }
    assert!(shared > 100, "{shared}");
}

#[test]
fn no_thread_is_left_waiting_when_the_solve_is_cancelled() {
    for shape in [&[12, 12][..], &[5, 4, 4]] {
        let (outline, size) = cuts(&start(shape), Breadth::Promising).swap_remove(0);
        for threads in THREADS {
            let looks = Arc::new(AtomicU32::new(0));
            let counted = Arc::clone(&looks);
            let budget = Budget::new().on_progress(move |_| match counted.fetch_add(1, Relaxed) {
                0..8 => ControlFlow::Continue(()),
                _ => ControlFlow::Break(()),
            });
            let meter = Meter::start(&budget, Estimate::new(0.0, 0.0)).unwrap();
            let solved = solve(&outline, &size, threads, Vectors::best(), &meter);
            assert_eq!(solved.err(), Some(Unknown::Cancelled), "{shape:?} on {threads}");
            assert!(looks.load(Relaxed) <= 8 + threads as u32, "{shape:?} on {threads}");
        }
    }
}
