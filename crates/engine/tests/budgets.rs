//! A solve keeps to its budget, and says "unknown" rather than guess.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use divisor_nim_engine::{Board, Budget, Method, Number, Outcome, Position, Solver, Unknown};

fn start(shape: &[u32]) -> Position {
    Position::start(&Board::from_shape(shape).unwrap())
}

fn after(n: u64, moves: &[u64]) -> Position {
    let board = Board::new(Number::new(n).unwrap()).unwrap();
    let play = |position: Position, &taken: &u64| {
        position.play(board.divisor(&taken.into()).unwrap()).unwrap()
    };
    moves.iter().fold(Position::start(&board), play)
}

#[test]
fn a_refusal_names_a_budget_that_is_enough() {
    let (solver, position) = (Solver::new(), start(&[5, 3, 2, 2]));
    let Err(Unknown::Memory { needed }) =
        solver.solve_fresh(&position, &Budget::new().memory(1000))
    else {
        panic!("1000 bytes are too few");
    };
    assert!(solver.solve_fresh(&position, &Budget::new().memory(needed).threads(4)).is_ok());
    let Err(Unknown::Work { needed }) = solver.solve_fresh(&position, &Budget::new().work(1000))
    else {
        panic!("1000 units are too few");
    };
    assert!(solver.solve_fresh(&position, &Budget::new().work(needed)).is_ok());
}

#[test]
fn hopeless_positions_are_unknown() {
    let (solver, budget) = (Solver::new(), Budget::new());
    for position in [
        after(720_720, &[]),
        after(18_401_055_938_125_660_800, &[]),
        start(&[1000, 999]),
        start(&[40, 39]),
    ] {
        assert!(solver.solve(&position, &budget).is_err());
        assert!(solver.values(&position, &budget).is_err());
        assert!(Solver::estimate(&position).memory() > 1 << 40);
    }
}

#[test]
fn cost_follows_the_position_and_not_the_board() {
    let late = after(720_720, &[6, 10, 14, 15, 22, 26]);
    let budget = Budget::new().work(Budget::WORK_PER_SECOND / 100).memory(20 << 20);
    assert!(Solver::new().solve_fresh(&late, &budget).is_ok());
}

#[test]
fn the_order_of_the_chains_does_not_change_the_cost() {
    assert_eq!(Solver::estimate(&start(&[10, 30])), Solver::estimate(&start(&[30, 1, 10])));
    assert_eq!(Solver::estimate(&start(&[2, 3, 2, 5])), Solver::estimate(&start(&[5, 3, 2, 2])));
}

#[test]
fn every_method_reports_progress_and_can_be_cancelled() {
    for (shape, values) in
        [(&[14, 13][..], false), (&[4, 500], false), (&[4, 4, 2, 2], false), (&[11, 11], true)]
    {
        let run = |limit: f64| {
            let seen = Arc::new(Mutex::new(Vec::new()));
            let log = Arc::clone(&seen);
            let budget = Budget::new().threads(2).on_progress(move |progress| {
                log.lock().unwrap().push(progress.fraction());
                if progress.fraction() > limit {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
            let (solver, start) = (Solver::new(), start(shape));
            let failure = if values {
                solver.values(&start, &budget).err()
            } else {
                solver.solve_fresh(&start, &budget).err()
            };
            (failure, seen.lock().unwrap().iter().copied().fold(0.0, f64::max))
        };
        let (failure, furthest) = run(1.0);
        assert!(failure.is_none() && furthest > 0.5, "{shape:?} reached {furthest}");
        assert_eq!(run(0.1).0, Some(Unknown::Cancelled), "{shape:?}");
    }
}

#[test]
fn one_table_serves_a_whole_game_and_every_number_of_its_shape() {
    let solver = Solver::new();
    solver.solve_fresh(&after(5040, &[]), &Budget::new()).unwrap();
    let no_memory = Budget::new().memory(0);
    for position in [after(5040, &[420, 48]), after(2 * 81 * 25 * 11, &[990])] {
        let kept = solver.solve(&position, &no_memory).unwrap();
        assert_eq!(kept.method(), Method::Sieve);
        assert_eq!(
            kept.winning_moves(),
            Solver::new().solve(&position, &Budget::new()).unwrap().winning_moves()
        );
        assert!(Solver::with_cache(0).solve(&position, &no_memory).is_err());
    }
}

#[test]
fn closed_forms_reach_past_any_budget() {
    let (solver, nothing) = (Solver::new(), Budget::new().work(0));
    for (shape, winning) in
        [([1000, 1000], [1, 1]), ([2, 20_000], [1, 19_999]), ([30_000, 1], [1, 0])]
    {
        let start = start(&shape);
        let solution = solver.solve(&start, &nothing).unwrap();
        assert_eq!(solution.winning_moves(), [start.board().divisor_at(&winning).unwrap()]);
        let next = start.play(solution.winning_moves()[0]).unwrap();
        assert_eq!(solver.solve(&next, &nothing).unwrap().outcome(), Outcome::Loss);
    }
}

#[test]
fn after_the_poison_the_player_to_move_has_won() {
    let solution = Solver::new().solve(&after(12, &[1]), &Budget::new()).unwrap();
    assert_eq!((solution.outcome(), solution.winning_moves().len()), (Outcome::Win, 0));
}
