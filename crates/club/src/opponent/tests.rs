use std::collections::{BTreeMap, HashSet};

use divisor_nim_engine::Rule;

use super::*;
use crate::game::{Game, Player};
use crate::oracle::{self, Oracle};

fn choice(level: Level, seed: u64, position: &Position, solver: &Solver) -> Option<Choice> {
    Opponent { level, seed }.choose(position, solver, &Budget::new())
}

fn value(position: &Position, choice: Choice) -> u64 {
    oracle::values(position.board(), &[choice.taken])[0]
}

/// How many of 200 games `level` wins against `other`, starting in turn.
fn wins(level: Level, other: Level, n: u64) -> usize {
    let solver = Solver::new();
    let won = |&round: &u64| {
        let side = Player::of_move(round as usize);
        let mut game = Game::new(&oracle::board(n));
        while game.winner().is_none() {
            let (level, seed) =
                if game.to_move() == side { (level, round) } else { (other, round + 1000) };
            game.play(choice(level, seed, game.position(), &solver).unwrap().taken).unwrap();
        }
        game.winner() == Some(side)
    };
    (0..200).filter(won).count()
}

#[test]
fn each_level_beats_the_one_below() {
    for n in [36, 60, 360] {
        for pair in Level::ALL.windows(2) {
            let wins = wins(pair[1], pair[0], n);
            assert!(wins >= 115, "{} won {wins} of 200 on {n}", pair[1]);
        }
    }
}

#[test]
fn easy_picks_uniformly() {
    let (position, solver) = (Position::start(&oracle::board(12)), Solver::new());
    let mut counts = BTreeMap::new();
    for seed in 0..2000 {
        *counts
            .entry(value(&position, choice(Level::Easy, seed, &position, &solver).unwrap()))
            .or_insert(0) += 1;
    }
    assert!(counts.keys().eq(&[2, 3, 4, 6, 12]));
    assert!(counts.values().all(|count| (340..460).contains(count)), "{counts:?}");
}

/// A child's first games: any number but 1, unless one move wins on the spot.
fn beginner(left: &[u64], round: u64) -> u64 {
    let moves = &left[1..];
    let finishing = moves.iter().find(|&d| moves.iter().all(|other| other % d == 0));
    *finishing
        .or(moves.choose(&mut ChaCha8Rng::seed_from_u64(round << 16 | left.len() as u64)))
        .unwrap()
}

/// How many of 600 games the beginner wins on the suggested numbers, starting in turn.
fn beginner_wins(level: Level) -> usize {
    let solver = Solver::new();
    let won = |&round: &u64| {
        let board = oracle::board([10, 12, 18, 24, 30, 36][round as usize / 100]);
        let (side, mut game) = (Player::of_move(round as usize), Game::new(&board));
        while game.winner().is_none() {
            let taken = if game.to_move() == side {
                board.divisor(&beginner(&oracle::left(game.position()), round).into()).unwrap()
            } else {
                choice(level, round, game.position(), &solver).unwrap().taken
            };
            game.play(taken).unwrap();
        }
        game.winner() == Some(side)
    };
    (0..600).filter(won).count()
}

#[test]
fn a_beginner_beats_easy_about_half_the_time_and_medium_less() {
    let [easy, medium] = [Level::Easy, Level::Medium].map(beginner_wins);
    assert!((240..=420).contains(&easy) && medium < 240, "{easy} and {medium} of 600");
}

#[test]
fn perfect_keeps_every_win_and_otherwise_leaves_the_fewest_winning_replies() {
    let mirrored = oracle::board(60).with_rule(Rule::Mirrored).unwrap();
    let chosen = oracle::chosen_boards().into_iter().take(12);
    for board in [oracle::board(72), mirrored, oracle::board(180)].into_iter().chain(chosen) {
        let (mut oracle, solver) = (Oracle::new(1, board.rule()), Solver::new());
        for position in oracle::every_position(&board) {
            let left = oracle::left(&position);
            if position.is_over() {
                continue;
            }
            let mut share = |taken: u64| {
                let after = oracle.after(&left, taken);
                oracle.winning_moves(&after).len() as f64 / (after.len() - 1).max(1) as f64
            };
            let moves = oracle::values(position.board(), &position.moves());
            let least = moves.into_iter().map(&mut share).reduce(f64::min);
            let choice = choice(Level::Perfect, 7, &position, &solver).unwrap();
            assert!(choice.sure);
            assert_eq!(Some(share(value(&position, choice))), least, "{left:?}");
        }
    }
}

#[test]
fn perfect_takes_the_quickest_win() {
    let (solver, budget) = (Solver::new(), Budget::new());
    let mut decided = 0;
    for seed in 0..100 {
        let mut position = Position::start(&oracle::board(360));
        while let Some(random) = choice(Level::Easy, seed, &position, &solver) {
            let length = |taken| {
                solver.values(&position.play(taken).unwrap(), &budget).unwrap().moves_left()
            };
            let solution = solver.solve(&position, &budget).unwrap();
            let lengths: HashSet<u32> =
                solution.winning_moves().iter().map(|&d| length(d)).collect();
            if lengths.len() > 1 {
                let taken = choice(Level::Perfect, seed, &position, &solver).unwrap().taken;
                assert_eq!(Some(length(taken)), lengths.into_iter().min());
                decided += 1;
            }
            position = position.play(random.taken).unwrap();
        }
    }
    assert!(decided > 0);
}

#[test]
fn past_its_budget_perfect_still_moves_and_is_not_sure() {
    let game = Game::from_typed("720720", &["720720"], false).unwrap();
    let (solver, budget) = (Solver::new(), Budget::new().work(1000));
    let choice = Opponent { level: Level::Perfect, seed: 1 }
        .choose(game.position(), &solver, &budget)
        .unwrap();
    assert!(!choice.sure && game.position().moves().contains(&choice.taken));
    assert!(Advice::new(game.position(), &solver, &budget).moves.is_empty());
}

#[test]
fn advice_gives_every_winning_move_and_its_nudge_gives_none() {
    let advice = Advice::new(&Position::start(&oracle::board(720)), &Solver::new(), &Budget::new());
    assert_eq!(advice.moves, ["15", "20"]);
    assert!(advice.tell.starts_with("Take 15.") && advice.tell.ends_with("with 20."));
    assert!(!advice.nudge.contains("15") && !advice.nudge.contains("20"));
}

#[test]
fn hard_thinks_as_long_as_perfect_and_says_when_that_was_not_enough() {
    let (game, solver) = (Game::from_typed("27720", &["6930"], false).unwrap(), Solver::new());
    let solution = solver.solve(game.position(), &Budget::new()).unwrap();
    let hard = |game: &Game| -> Vec<Choice> {
        (0..30).map(|seed| choice(Level::Hard, seed, game.position(), &solver).unwrap()).collect()
    };
    let choices = hard(&game);
    let wins = choices.iter().filter(|choice| solution.winning_moves().contains(&choice.taken));
    assert!((15..=27).contains(&wins.count()) && choices.iter().all(|choice| choice.sure));

    let too_big = hard(&Game::from_typed("720720", &["720720"], false).unwrap());
    assert!((15..=27).contains(&too_big.iter().filter(|choice| !choice.sure).count()));
}

#[test]
fn a_hint_reaches_a_thin_board_that_is_solved_in_under_a_second() {
    let start = Position::start(&crate::typed::board("2^59*3^2*5", false).unwrap());
    assert!(Solver::estimate(&start).work() <= THINKING);
}

#[test]
fn a_move_is_the_same_whatever_the_solver_has_been_asked_before() {
    let moves = ["60060", "12012", "2860", "1540", "1155"];
    let game = Game::from_typed("60060", &moves, false).unwrap();
    let (position, warm) = (game.position(), Solver::new());
    Advice::new(position, &warm, &Budget::new());
    let study = Budget::new().work(THINKING / 100);
    for taken in position.moves() {
        warm.solve(&position.play(taken).unwrap(), &study).ok();
    }
    for level in [Level::Hard, Level::Perfect] {
        assert_eq!(choice(level, 1, position, &warm), choice(level, 1, position, &Solver::new()));
    }
}

#[test]
fn a_hint_is_true_on_any_board() {
    let (solver, mut oracle) = (Solver::new(), Oracle::new(1, Rule::Standard));
    for position in oracle::chosen_boards().iter().take(20).flat_map(oracle::every_position) {
        let (advice, left) =
            (Advice::new(&position, &solver, &Budget::new()), oracle::left(&position));
        let winning = oracle.winning_moves(&left);
        assert!(advice.moves.iter().map(|d| d.parse::<u64>().unwrap()).eq(winning.iter().copied()));
        assert_eq!(advice.nudge.starts_with("You can win"), !winning.is_empty());
        if let Some(&first) = winning.first() {
            let removed = left.len() - oracle.after(&left, first).len();
            let count = if removed == 1 { "just one".to_owned() } else { removed.to_string() };
            assert!(advice.nudge.contains(&format!("crosses out {count} number")));
            assert!(advice.caption.starts_with(&format!("Take {first}.")));
        }
    }
    let too_big = |text| {
        let start = Position::start(&crate::typed::any_board(text, false).unwrap());
        Advice::new(&start, &solver, &Budget::new().work(1000)).tell
    };
    assert!(too_big("720720").starts_with("You can win"));
    assert!(too_big("1..200").starts_with("Ask again"));
}

#[test]
fn every_level_plays_on_1_to_36_and_perfect_is_sure_throughout() {
    let (board, solver) = (crate::typed::chosen_board("1..36", false).unwrap(), Solver::new());
    for (seed, other) in (0..).zip(Level::ALL) {
        let mut game = Game::new(&board);
        while game.winner().is_none() {
            let level =
                if game.to_move() == Player::of_move(seed) { Level::Perfect } else { other };
            let choice = choice(level, seed as u64, game.position(), &solver).unwrap();
            assert!(choice.sure, "{:?}", oracle::left(game.position()));
            game.play(choice.taken).unwrap();
        }
    }
}
