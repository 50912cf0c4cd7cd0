use std::collections::HashSet;

use divisor_nim_engine::{Budget, Solver};

use super::{Level, Order, only, order, pages, text};
use crate::print::sheets::puzzles::{self, Posed};
use crate::print::sheets::solved::Preparer;
use crate::words;

fn all_differ(puzzles: &[Posed]) -> bool {
    let positions: HashSet<String> = puzzles.iter().map(|(_, solved)| solved.left()).collect();
    positions.len() == puzzles.len()
}

#[test]
fn a_seed_keeps_its_released_puzzles_but_for_a_repeat() {
    let (solver, mut changed) = (Solver::new(), Vec::new());
    for line in include_str!("released-puzzles.tsv").lines().skip(1) {
        let mut cells = line.split('\t');
        let order = Order { seed: cells.next().unwrap().parse().unwrap(), ..order(1, &[]) };
        let set = puzzles::first_set(&Preparer::new(&order, &solver, &Budget::new())).unwrap();
        assert!(all_differ(&set), "seed {}", order.seed);
        for ((released, (_, solved)), number) in cells.zip(&set).zip(1..) {
            let moves = words::decimals(solved.board(), solved.game.moves()).join(",");
            if released != format!("{}:{moves}", solved.n()) {
                changed.push((order.seed, number));
            }
        }
    }
    // Each of these left the same numbers as another puzzle of its pack.
    assert_eq!(changed, [(7, 2), (8, 4), (19, 2), (20, 6), (25, 5), (55, 2)]);
}

#[test]
fn the_second_week_repeats_no_puzzle_of_the_first() {
    for (seed, level) in (0..6).zip(Level::ALL.into_iter().cycle()) {
        let (order, solver) = (Order { seed, level, ..order(2, &[]) }, Solver::new());
        let preparer = Preparer::new(&order, &solver, &Budget::new());
        let exit = preparer.played(48, &[12]).unwrap();
        let second = puzzles::second_set(&preparer, &exit).unwrap();
        for others in [puzzles::first_set(&preparer).unwrap(), vec![(String::new(), exit)]] {
            assert!(all_differ(&[second.clone(), others].concat()), "seed {seed}");
        }
    }
}

#[test]
fn every_week_has_other_puzzles_for_another_seed() {
    for (level, week) in Level::ALL.into_iter().flat_map(|it| [1, 2, 3, 4].map(|week| (it, week))) {
        let puzzles = |seed| {
            let pack = pages(&only("puzzles", Order { seed, level, ..order(week, &[]) })).pack;
            text(&pack).replace(&format!("seed {seed}"), "")
        };
        assert_ne!(puzzles(1), puzzles(2), "week {week}");
    }
}
