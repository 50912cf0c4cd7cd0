//! Every method, cut, vector path and thread count against the oracle.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Vectors;
use super::known::closed_form;
use super::plan::{Breadth, CutPlace, Goal, Plan, PlanSpec};
use super::*;
use crate::oracle::{self, Oracle};
use crate::{Board, Rule};

pub fn start(shape: &[u32]) -> Position {
    Position::start(&Board::from_shape(shape).unwrap())
}

/// Every shape with at most this many divisors, longest chain first.
fn shapes(divisors: u32, longest: u32) -> Vec<Vec<u32>> {
    let with = |length: u32| {
        let longer = shapes(divisors / length, length).into_iter().chain([vec![]]);
        longer.map(move |rest| [vec![length], rest].concat())
    };
    (2..=longest.min(divisors)).flat_map(with).collect()
}

pub fn reachable(start: &Position) -> Vec<Position> {
    let (mut all, mut seen) = (vec![start.clone()], HashSet::new());
    let mut next = 0;
    while let Some(position) = all.get(next).cloned() {
        let after = position.moves().into_iter().map(|taken| position.play(taken).unwrap());
        all.extend(after.filter(|after| seen.insert(after.clone())));
        next += 1;
    }
    all
}

/// Plays random moves, mostly small bites, until at most `most` divisors are left.
pub fn random_position(start: &Position, most: usize, random: &mut ChaCha8Rng) -> Position {
    let mut position = start.clone();
    while position.remaining_count() > most {
        let moves = position.moves();
        let picks =
            (0..4).map(|_| position.play(moves[random.random_range(0..moves.len())]).unwrap());
        position = picks.max_by_key(Position::remaining_count).unwrap();
    }
    position
}

fn moves_of(position: &Position, down_set: &DownSet, moves: &[Cell]) -> oracle::Left {
    let solution = solution(position, down_set, moves, Method::Search, None);
    oracle::values(position.board(), solution.winning_moves())
}

/// What kind of plan one is, whichever place its cut is at.
pub fn kind(spec: PlanSpec) -> String {
    let PlanSpec::Blocks(cut, kernel) = spec else { return format!("{spec:?}") };
    let place = match cut.place {
        CutPlace::Path { .. } => "path",
        CutPlace::Layer { .. } => "layer",
        CutPlace::Diagonal { .. } => "diagonal",
    };
    format!("{kernel:?} {place}{}", if cut.symmetric { " symmetric" } else { "" })
}

/// Every kind of plan. A test that is meant to cover them all compares what it ran with this.
pub fn every_kind() -> BTreeSet<String> {
    let cuts = ["path", "layer", "layer symmetric", "diagonal", "diagonal symmetric"];
    let by_blocks =
        ["Sparse", "Dense", "Values"].map(|kernel| cuts.map(|cut| format!("{kernel} {cut}")));
    let others = ["Search", "TwoPrimeSweep", "ManyPrimeSweep", "ValueSweep", "PeriodicSweep"];
    let others = others.map(String::from);
    by_blocks.into_iter().flatten().chain(others).collect()
}

/// The plan for a position that has this name in a checkpoint.
pub fn plan_named(position: &Position, goal: Goal, budget: &Budget, name: &str) -> Plan {
    let plans = Plan::list(position, goal, budget, Breadth::All).unwrap();
    plans.into_iter().find(|plan| plan.spec().to_string() == name).expect(name)
}

/// Runs every plan for a position, and checks its answer and its table's answers for `parts`.
fn check_every_plan(position: &Position, parts: &[Position], used: &mut Used) {
    let mut oracle = Oracle::new(position.board().rule());
    let truth = oracle.truth(&oracle::left(position));
    let truths: Vec<_> = parts.iter().map(|part| oracle.truth(&oracle::left(part))).collect();
    let vectors: Vec<Vectors> = Vectors::available().collect();
    for goal in [Goal::Outcome, Goal::Values] {
        for plan in Plan::list(position, goal, &Budget::new(), Breadth::All).unwrap() {
            let context = format!("{} on {:?}", plan.spec(), oracle::left(position));
            // Each kind of plan takes the sets of vector instructions in turn.
            let runs = used.entry(kind(plan.spec())).or_default();
            let vectors = vectors[*runs % vectors.len()];
            *runs += 1;
            let solved = plan.run(&Budget { vectors, ..Budget::new() }).unwrap();
            assert_eq!(
                moves_of(position, &plan.down_set, &solved.winning_moves),
                truth.winning_moves,
                "{context}"
            );
            assert_eq!(
                (solved.counts.positions, solved.counts.losing),
                oracle.counts(),
                "{context}"
            );
            assert_eq!(solved.table.is_some(), plan.spec() != PlanSpec::PeriodicSweep);
            let Some(table) = solved.table else { continue };
            for (part, truth) in parts.iter().zip(&truths) {
                let down_set = plan.down_set.part(part).unwrap();
                assert_eq!(table.is_lost(&down_set), truth.winning_moves.is_empty(), "{context}");
                if goal == Goal::Values {
                    let values = table.values(&down_set).unwrap();
                    assert_eq!(
                        (values.nim_value, values.moves_left),
                        (truth.nim_value, truth.moves_left),
                        "{context}"
                    );
                }
            }
        }
    }
}

/// Only rows this long are offered to the periodic sweep.
fn check_long_rows(used: &mut Used) {
    for rows in [[40, 38, 2, 1], [38, 3, 3, 2], [37, 1, 2, 1], [36, 36, 1, 0]] {
        let position = Position::from_rows(start(&[2, 2, 40]).board(), &rows).unwrap();
        check_every_plan(&position, &[], used);
    }
}

/// How many times each kind of plan has run.
type Used = BTreeMap<String, usize>;

/// Every kind of plan ran with every set of vector instructions that this processor has.
fn assert_all_methods(used: &Used) {
    let covered = used.iter().filter(|(_, runs)| **runs >= Vectors::available().count());
    assert_eq!(covered.map(|(kind, _)| kind.clone()).collect::<BTreeSet<_>>(), every_kind());
}

#[test]
fn every_plan_is_right_about_every_position_of_small_shapes() {
    let mut used = Used::new();
    for shape in shapes(24, 24).into_iter().chain([vec![1], vec![3, 3, 3], vec![2, 1, 4, 3]]) {
        check_every_plan(&start(&shape), &reachable(&start(&shape)), &mut used);
    }
    // The diagonal cut of an untouched board always has a symmetry, and no row here is long.
    let is_missing = |kind: &String| kind.ends_with("diagonal") || kind == "PeriodicSweep";
    assert!(used.keys().eq(every_kind().iter().filter(|kind| !is_missing(kind))));
}

#[test]
fn every_plan_can_start_from_any_position() {
    let mut used = Used::new();
    for shape in [&[4, 2, 2][..], &[4, 4], &[3, 3, 2], &[2, 2, 2, 2]] {
        for position in reachable(&start(shape)) {
            check_every_plan(&position, &[], &mut used);
        }
    }
    check_long_rows(&mut used);
    assert_all_methods(&used);
}

#[test]
fn the_solver_is_right_about_every_position_of_small_shapes() {
    let shared = Solver::new();
    let mut methods = HashSet::new();
    for (shape, rule) in
        shapes(24, 24).iter().flat_map(|shape| [(shape, Rule::Standard), (shape, Rule::Mirrored)])
    {
        let mut oracle = Oracle::new(rule);
        let mut shape = shape.clone();
        shape.rotate_left(usize::from(rule == Rule::Mirrored));
        let board = Board::from_shape(&shape).unwrap().with_rule(rule).unwrap();
        for position in reachable(&Position::start(&board)) {
            let truth = oracle.truth(&oracle::left(&position));
            let budget = Budget::new();
            for solution in
                [Solver::new().solve_fresh(&position, &budget), shared.solve(&position, &budget)]
            {
                let solution = solution.unwrap();
                assert_eq!(oracle::values(&board, solution.winning_moves()), truth.winning_moves);
                assert_eq!(solution.outcome() == Outcome::Loss, truth.winning_moves.is_empty());
                methods.insert(solution.method());
            }
            let values = shared.values(&position, &budget).unwrap();
            assert_eq!((values.nim_value, values.moves_left), (truth.nim_value, truth.moves_left));
        }
    }
    assert_eq!(methods.len(), 5, "{methods:?}");
}

#[test]
fn every_plan_is_right_in_mid_game_on_larger_boards() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut used = Used::new();
    let boards: [(&[u32], usize); 9] = [
        (&[5, 3, 2, 2, 2, 2], 22),
        (&[2, 2, 2, 2, 2, 2], 24),
        (&[4, 4, 4], 28),
        (&[3, 7, 2, 3], 28),
        (&[20, 2, 2], 36),
        (&[9, 11], 34),
        (&[3, 70], 78),
        (&[30, 5], 44),
        (&[14, 7], 36),
    ];
    for (shape, most) in boards {
        for rule in [Rule::Standard, Rule::Mirrored, Rule::Standard] {
            let board = Board::from_shape(shape).unwrap().with_rule(rule).unwrap();
            let position = random_position(&Position::start(&board), most, &mut random);
            let parts: Vec<_> =
                (1..most).map(|most| random_position(&position, most, &mut random)).collect();
            check_every_plan(&position, &parts, &mut used);
        }
    }
    check_long_rows(&mut used);
    assert_all_methods(&used);
}

/// These have several strips to a block, and are worth a thread.
/// The search, which the tests above hold to the oracle, stands in for it.
#[test]
fn threads_and_vector_paths_agree_on_boards_of_many_strips() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let boards: [(&[u32], usize); 5] = [
        (&[10, 11], 110),
        (&[5, 3, 2, 2], 60),
        (&[4, 3, 2, 2, 2], 38),
        (&[13, 12], 88),
        (&[4, 4, 4], 64),
    ];
    for (shape, most) in boards {
        let position = random_position(&start(shape), most, &mut random);
        let answer = |plan: &Plan, vectors| {
            let solved = plan.run(&Budget { vectors, ..Budget::new() }).unwrap();
            (moves_of(&position, &plan.down_set, &solved.winning_moves), solved.counts)
        };
        let plans = |threads| {
            Plan::list(&position, Goal::Outcome, &Budget::new().threads(threads), Breadth::All)
                .unwrap()
        };
        let search = plans(1).into_iter().find(|plan| plan.spec() == PlanSpec::Search).unwrap();
        let expected = answer(&search, Vectors::best());
        for threads in [1, 2, 3, 8] {
            for vectors in Vectors::available() {
                let mut plans = plans(threads);
                plans.retain(|plan| plan.estimate.work < Budget::WORK_PER_SECOND / 40);
                let lopsided = &plans[random.random_range(0..plans.len())];
                for plan in [&plans[0], lopsided] {
                    assert_eq!(answer(plan, vectors), expected, "{} on {shape:?}", plan.spec());
                }
            }
        }
    }
}

#[test]
fn a_block_of_several_pages_agrees_with_the_search() {
    // Cut at the bottom layer, the last block has a column for each position of 5x3x2x2.
    let position = start(&[6, 3, 2, 2]);
    let [paged, searched] = ["layer cut at 0 on axis 0", "search"].map(|name| {
        let plan = plan_named(&position, Goal::Outcome, &Budget::new(), name);
        let solved = plan.run(&Budget::new()).unwrap();
        (moves_of(&position, &plan.down_set, &solved.winning_moves), solved.counts)
    });
    assert_eq!(paged, searched);
}

#[test]
fn the_rule_for_four_rows_agrees_with_the_oracle() {
    let (solver, nothing) = (Solver::with_cache(0), Budget::new().work(0));
    let mut random = ChaCha8Rng::seed_from_u64(3);
    for (shape, rule) in [([9, 2, 2], Rule::Standard), ([2, 7, 2], Rule::Mirrored)] {
        let board = Board::from_shape(&shape).unwrap().with_rule(rule).unwrap();
        let mut oracle = Oracle::new(rule);
        for position in reachable(&Position::start(&board)) {
            let solution = solver.solve(&position, &nothing).unwrap();
            let truth = oracle.truth(&oracle::left(&position));
            assert_eq!(oracle::values(&board, solution.winning_moves()), truth.winning_moves);
            let counts = closed_form::counts(&DownSet::of(&position));
            if let Some(counts) = counts.filter(|_| random.random_bool(0.1)) {
                let mut own = Oracle::new(rule);
                own.truth(&oracle::left(&position));
                assert_eq!((counts.positions, counts.losing), own.counts());
            }
        }
    }
    let long = random_position(&start(&[40, 2, 2]), 130, &mut random);
    let [formula, sieved] =
        [solver.solve(&long, &nothing), solver.solve_fresh(&long, &Budget::new())]
            .map(Result::unwrap);
    assert_eq!(Solution { method: Method::ClosedForm, ..sieved }, formula);
}

/// If the costs change, each method must still be the choice somewhere, or be deleted.
#[test]
fn each_kind_of_board_gets_the_plan_that_was_made_for_it() {
    for (shape, goal, expected) in [
        (&[3, 2][..], Goal::Outcome, "Search"),
        (&[1000, 4], Goal::Outcome, "TwoPrimeSweep"),
        (&[60, 3, 2], Goal::Outcome, "ManyPrimeSweep"),
        (&[15, 15], Goal::Outcome, "Sparse path"),
        (&[5, 3, 2, 2, 2], Goal::Outcome, "Dense layer symmetric"),
        (&[2; 7], Goal::Outcome, "Sparse diagonal symmetric"),
        (&[170, 4], Goal::Values, "ValueSweep"),
        (&[13, 13], Goal::Values, "Values path"),
    ] {
        let plans = Plan::list(&start(shape), goal, &Budget::new(), Breadth::Promising).unwrap();
        let best = Plan::choose(&plans, &Budget::new().memory(8 << 30)).unwrap();
        assert_eq!(kind(plans[best].spec()), expected, "{shape:?}");
    }
}
