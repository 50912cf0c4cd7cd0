use std::ops::ControlFlow;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::cubes::{Cubes, Layout};
use super::grid_part::GridPart;
use super::search::Search;
use super::{count, order};
use crate::oracle::{self, Oracle};
use crate::solver::Meter;
use crate::{Board, Budget, Method, Number, Position, Question, Rule, Solver, Unknown, factor};

fn start(numbers: impl IntoIterator<Item = u64>) -> Position {
    let numbers = numbers.into_iter().map(|n| Number::new(n).unwrap());
    Position::start(&Board::from_numbers(numbers).unwrap())
}

/// Checks every answer, and the search alone, which small boards would never be given to.
fn check(position: &Position, solver: &Solver) {
    let (board, budget, left) = (position.board(), Budget::new(), oracle::left(position));
    let mut oracle = Oracle::new(Rule::Standard);
    let truth = oracle.truth(&left);
    let fresh = solver.solve_fresh(position, &budget).unwrap();
    let counts = (fresh.positions().unwrap(), fresh.losing_positions().unwrap());
    assert_eq!(counts, oracle.counts(), "{left:?}");
    for solution in [solver.solve(position, &budget).unwrap(), fresh] {
        assert_eq!(
            oracle::values(board, solution.winning_moves()),
            truth.winning_moves,
            "{left:?}"
        );
        assert!(solution.nim_value().is_none_or(|value| value == truth.nim_value), "{left:?}");
    }
    let values = solver.values(position, &budget).unwrap();
    assert_eq!(values.nim_value(), truth.nim_value, "{left:?}");
    assert_eq!(values.moves_left(), truth.moves_left, "{left:?}");
    let parts = position.parts();
    let sum = parts.iter().fold(0, |sum, part| sum ^ solver.nim_value(part, &budget).unwrap());
    assert_eq!(sum, truth.nim_value, "{left:?}");

    let meter = Meter::pay_as_you_go(&budget, None).unwrap();
    let mut allowance = meter.allowance();
    let mut search = Search::new(order(board), position.places());
    assert_eq!(
        search.nim_value(position.places(), &mut allowance),
        Ok(truth.nim_value),
        "{left:?}"
    );
    let tally = search.tally(position.places(), &mut allowance).unwrap();
    assert_eq!((tally.iter().sum(), tally[0]), counts, "{left:?}");
}

/// Every poset, at least once: each element in turn goes on top of any down-set of those before
/// that is no smaller than the last one's. It has a prime of its own, times theirs.
fn for_each_poset(
    numbers: &mut Vec<u64>,
    below: usize,
    size: usize,
    visit: &mut impl FnMut(&[u64]),
) {
    visit(numbers);
    let primes: Vec<u64> = factor::primes().take(numbers.len() + 1).collect();
    for subset in (0..1usize << numbers.len()).filter(|_| primes.len() <= size) {
        let chosen = || (0..primes.len()).filter(|at| subset >> at & 1 == 1);
        let product: u64 = chosen().map(|at| primes[at]).product();
        if chosen().count() >= below && chosen().all(|at| product.is_multiple_of(numbers[at])) {
            numbers.push(product * primes[primes.len() - 1]);
            for_each_poset(numbers, chosen().count(), size, visit);
            numbers.pop();
        }
    }
}

#[test]
fn every_poset_of_up_to_seven_elements_agrees_with_the_oracle() {
    let (solver, mut sizes) = (Solver::new(), [0; 8]);
    for_each_poset(&mut Vec::new(), 0, 7, &mut |numbers| {
        sizes[numbers.len()] += 1;
        check(&start(numbers.iter().copied()), &solver);
    });
    // The posets of each size, up to isomorphism (OEIS A000112).
    let posets = [1, 1, 2, 5, 16, 63, 318, 2045];
    assert!(sizes.iter().zip(posets).all(|(&seen, posets)| seen >= posets), "{sizes:?}");
}

#[test]
fn seeded_sets_agree_with_the_oracle_through_a_game() {
    let (solver, mut rng) = (Solver::new(), ChaCha8Rng::seed_from_u64(11));
    let divisors = |n: u64| (2..=n).filter(|d| n.is_multiple_of(*d)).collect::<Vec<_>>();
    let pools = [(2..=40).collect(), divisors(5040), divisors(2310), divisors(6u64.pow(5))];
    for round in 0..60 {
        let size = rng.random_range(8..=15);
        let mut position =
            start(pools[round % 4].clone().partial_shuffle(&mut rng, size).0.to_vec());
        while let Some(&taken) = position.moves().choose(&mut rng) {
            check(&position, &solver);
            position = position.play(taken).unwrap();
        }
    }
    check(&start(1..=20), &solver);
}

#[test]
fn cubes_with_every_top_agree_with_the_search() {
    let (position, budget) =
        (start((1..=36).filter(|n| ![19, 23, 29, 31].contains(n))), Budget::new());
    let (board, places) = (position.board(), position.places());
    let meter = Meter::pay_as_you_go(&budget, None).unwrap();
    let mut allowance = meter.allowance();
    let positions = count::positions(order(board), places);
    let cubes = Cubes::fill(Layout::of(board, places, positions).unwrap(), &meter).unwrap();
    assert_eq!(cubes.tally(places).unwrap().iter().sum::<u64>() as f64, positions);
    let mut search = Search::new(order(board), places);
    for after in places.iter().map(|taken| places - order(board).multiples[taken]).chain([places]) {
        assert_eq!(Ok(cubes.nim_value(&after)), search.nim_value(after, &mut allowance));
    }
}

#[test]
fn a_part_ordered_like_a_grid_goes_to_the_fast_methods() {
    // 4 and 15 stand for two primes.
    let grid = |rows: &[u32]| -> Vec<u64> {
        let row = |(j, &length)| (0..length).map(move |i| 4u64.pow(i) * 15u64.pow(j));
        (0..).zip(rows).flat_map(row).collect()
    };
    let solver = Solver::new();
    let solution = solver.solve(&start(grid(&[12; 8])), &Budget::new().work(1000)).unwrap();
    assert_eq!(solution.method(), Method::Atlas);
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for rows in [&[6, 6, 6][..], &[7, 5, 5, 2], &[9, 8, 1]] {
        for beside in [&[][..], &[7], &[7, 49, 11], &[7, 11, 77]] {
            let position = start(grid(rows).into_iter().chain(beside.iter().copied()));
            assert!(GridPart::of(position.board(), position.parts()[0].places()).is_some());
            check(&position, &solver);
        }
        // With a hole in it, it may or may not be a grid.
        for _ in 0..10 {
            let mut numbers = grid(rows);
            numbers.shuffle(&mut rng);
            check(&start(numbers[1..].iter().copied()), &solver);
        }
    }
}

/// The board of a graph: a prime for each vertex, and a product for each edge.
fn graph_value(vertices: usize, edges: &[(usize, usize)]) -> u32 {
    let primes: Vec<u64> = factor::primes().take(vertices).collect();
    let numbers = edges.iter().map(|&(a, b)| primes[a] * primes[b]).chain(primes.iter().copied());
    Solver::new().nim_value(&start(numbers), &Budget::new()).unwrap()
}

/// The values are from Khandhawit and Ye, "Chomp on graphs and subsets", arXiv:1101.2718.
#[test]
fn graphs_have_their_published_values() {
    let multipartite = |sizes: &[usize]| {
        let sides: Vec<usize> = (0..sizes.len()).flat_map(|side| vec![side; sizes[side]]).collect();
        let pairs = (0..sides.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        graph_value(sides.len(), &pairs.filter(|&(a, b)| sides[a] != sides[b]).collect::<Vec<_>>())
    };
    for n in 1..=7 {
        assert_eq!(multipartite(&vec![1; n]), n as u32 % 3, "K{n}");
    }
    for sizes in [&[2, 2, 2][..], &[3, 3, 3], &[5, 4, 3, 2], &[9, 9], &[7, 5, 3, 3, 1]] {
        let odd = sizes.iter().filter(|&size| size % 2 == 1).count() as u32;
        assert_eq!(multipartite(sizes), odd % 3, "{sizes:?}");
    }
    for n in 3..=30 {
        assert_eq!(graph_value(n, &(0..n).map(|a| (a, (a + 1) % n)).collect::<Vec<_>>()), 0);
    }
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    for _ in 0..40 {
        let (one, other) = (rng.random_range(1..=4), rng.random_range(1..=5));
        let pairs = (0..one).flat_map(|a| (one..one + other).map(move |b| (a, b)));
        let edges: Vec<_> = pairs.filter(|_| rng.random_bool(0.6)).collect();
        let parities = (one + other) % 2 + 2 * (edges.len() % 2);
        assert_eq!(graph_value(one + other, &edges), parities as u32, "{edges:?}");
    }
}

#[test]
fn any_position_of_nim_takes_no_work() {
    let heaps = [(2, 400), (3, 300), (5, 200), (7, 99)];
    let powers = heaps.iter().flat_map(|&(prime, heap)| {
        (1..=heap).map(move |e| Number::new(prime).unwrap().pow(e).unwrap())
    });
    let position = Position::start(&Board::from_numbers(powers).unwrap());
    let (solver, budget) = (Solver::new(), Budget::new().work(0));
    assert_eq!(solver.values(&position, &budget).unwrap().nim_value(), 400 ^ 300 ^ 200 ^ 99);
    let solution = solver.solve_fresh(&position, &budget).unwrap();
    assert_eq!(solution.positions(), Some(401 * 301 * 201 * 100));
    let left: Vec<_> =
        solution.winning_moves().iter().map(|&m| position.board().exponents(m)).collect();
    assert_eq!(left, [[(300 ^ 200 ^ 99) + 1, 0, 0, 0]]);
    check(&start([2, 4, 8, 16, 32, 3, 9, 27, 81, 5, 25, 125, 7, 49]), &solver);
}

#[test]
fn a_large_tree_is_solved_by_reducing_it() {
    // Each number is its parent's times a prime of its own.
    let (mut rng, mut numbers) = (ChaCha8Rng::seed_from_u64(7), vec![Number::new(1).unwrap()]);
    let parents: Vec<usize> = (1..300).map(|child| rng.random_range(0..child)).collect();
    for (&parent, prime) in parents.iter().zip(factor::primes()) {
        numbers.push(numbers[parent].times(&Number::new(prime).unwrap()).unwrap());
    }
    let mut above = [0; 300];
    for (before, &parent) in parents.iter().enumerate().rev() {
        above[parent] ^= above[before + 1] + 1;
    }
    let position = Position::start(&Board::from_numbers(numbers).unwrap());
    let (solver, budget) = (Solver::new(), Budget::new().work(2 * Budget::WORK_PER_SECOND));
    assert_eq!(solver.nim_value(&position, &budget), Ok(above[0]));
    let winning = solver.solve(&position, &budget).unwrap().winning_moves()[0];
    assert_eq!(solver.nim_value(&position.play(winning).unwrap(), &budget), Ok(0));
}

#[test]
fn a_refusal_names_a_budget_that_is_enough() {
    let long_and_thin = (0..35).flat_map(|i| [1 << i, 5 << (i + 1), 3 << (i / 8 * 8)]);
    for position in [start(1..=34), start(long_and_thin)] {
        for solve in [Solver::solve, Solver::solve_fresh] {
            let solve = |budget: Budget| solve(&Solver::new(), &position, &budget);
            let Err(Unknown::Work { needed } | Unknown::NoEstimate { most_work: needed, .. }) =
                solve(Budget::new().work(1000))
            else {
                panic!()
            };
            assert!(needed < u64::MAX && solve(Budget::new().work(needed)).is_ok());
            let Err(Unknown::Memory { needed } | Unknown::NoEstimate { most_memory: needed, .. }) =
                solve(Budget::new().memory(1000))
            else {
                panic!()
            };
            assert!(needed < u64::MAX && solve(Budget::new().memory(needed)).is_ok());
        }
    }
}

#[test]
fn a_search_that_was_cut_short_gives_no_estimate_and_blames_no_limit() {
    let out_of_memory = Unknown::NoEstimate { most_memory: u64::MAX, most_work: 0 };
    for position in [start(15..=60), start(20..=70)] {
        let values = |bytes| Solver::new().values(&position, &Budget::new().memory(bytes));
        assert_eq!(values(100_000), Err(out_of_memory));
        assert!(values(32 << 20).is_ok());
        let plan = Solver::new().plan(&position, Question::Values, &Budget::new());
        assert!(plan.unwrap().1.is_bound());
    }
    let hurried = Solver::new().solve(&start(1..=1000), &Budget::new().work(10_000_000));
    assert_eq!(hurried, Err(Unknown::NoEstimate { most_memory: 0, most_work: u64::MAX }));
}

#[test]
fn a_fresh_solve_leaves_out_counts_that_are_past_its_budget() {
    let (position, budget) = (start(50..=150), Budget::new());
    let fresh = Solver::new().solve_fresh(&position, &budget).unwrap();
    assert_eq!((fresh.positions(), Ok(fresh)), (None, Solver::new().solve(&position, &budget)));
}

#[test]
fn what_a_budget_solves_does_not_depend_on_what_was_solved_before() {
    let (position, warm) = (start(1..=32), Solver::new());
    warm.solve(&position, &Budget::new()).unwrap();
    let mut outcomes = Vec::new();
    for taken in position.moves().into_iter().step_by(5) {
        let after = position.play(taken).unwrap();
        for budget in (12..26).step_by(2).map(|bits| Budget::new().work(1 << bits)) {
            let moves = |solver: &Solver| solver.solve(&after, &budget).map(|s| s.winning_moves);
            assert_eq!(moves(&warm), moves(&Solver::new()));
            assert_eq!(warm.values(&after, &budget), Solver::new().values(&after, &budget));
            outcomes.push(moves(&warm).is_ok());
        }
    }
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}

#[test]
fn every_method_can_be_cancelled() {
    let budget = Budget::new().on_progress(|progress| match progress.fraction() {
        0.0 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    });
    let solver = Solver::new();
    assert_eq!(solver.solve_fresh(&start(1..=48), &budget), Err(Unknown::Cancelled));
    assert_eq!(solver.solve(&start(1..=200), &budget), Err(Unknown::Cancelled));
}
