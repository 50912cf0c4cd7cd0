//! The solver and the atlas against answers found by other programs.

use std::collections::HashSet;

use divisor_nim_engine::{Board, Budget, Method, Number, Position, Solution, Solver, atlas};

fn rows(file: &str) -> Vec<Vec<&str>> {
    let rows = file.lines().filter(|row| !row.starts_with('#')).skip(1);
    rows.map(|row| row.split('\t').collect()).collect()
}

fn numbers(text: &str, separator: char) -> Vec<u32> {
    text.split(separator).map(|number| number.parse().unwrap()).collect()
}

fn fresh(board: &Board) -> Solution {
    Solver::new().solve_fresh(&Position::start(board), &Budget::new().threads(2)).unwrap()
}

fn exponents(board: &Board, solution: &Solution) -> HashSet<Vec<u32>> {
    solution.winning_moves().iter().map(|&taken| board.exponents(taken)).collect()
}

#[test]
fn every_opening_to_ten_thousand() {
    let rows = rows(include_str!("data/openings.tsv"));
    assert_eq!(rows.len(), 82);
    for row in rows {
        let board = Board::new(Number::new(row[0].parse().unwrap()).unwrap()).unwrap();
        let stored = Solver::new().solve(&Position::start(&board), &Budget::new().work(0)).unwrap();
        assert_eq!(stored.method(), Method::Atlas);
        for solution in [fresh(&board), stored] {
            let moves: Vec<_> =
                solution.winning_moves().iter().map(|&m| board.value(m).to_string()).collect();
            assert_eq!(moves, row[4].split([' ', ',']).collect::<Vec<_>>(), "{row:?}");
            assert_eq!(solution.positions(), row[2].parse().ok(), "{row:?}");
            assert_eq!(solution.losing_positions(), row[3].parse().ok(), "{row:?}");
        }
    }
}

#[test]
fn published_results_and_the_counts_of_peers() {
    let rows =
        [rows(include_str!("data/published.tsv")), rows(include_str!("data/peers.tsv"))].concat();
    assert!(rows.len() > 80);
    for row in rows {
        let board = Board::from_shape(&numbers(row[0], 'x')).unwrap();
        match row[1] {
            "winning_moves" => {
                let expected = row[2].split(';').map(|taken| numbers(taken, ',')).collect();
                assert_eq!(exponents(&board, &fresh(&board)), expected, "{row:?}");
            }
            "losing_positions" => {
                assert_eq!(fresh(&board).losing_positions(), row[2].parse().ok(), "{row:?}")
            }
            "nim_value" => {
                let values =
                    Solver::new().values(&Position::start(&board), &Budget::new()).unwrap();
                assert_eq!(values.nim_value().to_string(), row[2], "{row:?}");
            }
            fact => panic!("{fact} is not a known kind of fact"),
        }
    }
}

#[test]
fn the_cheap_entries_of_the_atlas_are_recomputed() {
    let mut recomputed = 0;
    for entry in atlas::entries() {
        // The chains are reversed, which must change nothing.
        let reversed = |along: &[u32]| along.iter().rev().copied().collect::<Vec<_>>();
        let board = Board::from_shape(&reversed(entry.shape())).unwrap();
        if Solver::estimate(&Position::start(&board)).work() < Budget::WORK_PER_SECOND / 4 {
            let solution = fresh(&board);
            let expected = entry.winning_exponents().iter().map(|taken| reversed(taken)).collect();
            assert_eq!(exponents(&board, &solution), expected, "{entry:?}");
            assert_eq!(solution.positions(), Some(entry.positions()), "{entry:?}");
            assert_eq!(solution.losing_positions(), Some(entry.losing_positions()), "{entry:?}");
            recomputed += 1;
        }
    }
    assert!(recomputed > 200, "only {recomputed} entries were cheap");
}

#[test]
fn the_atlas_is_as_complete_as_it_says_and_its_entries_are_confirmed() {
    let shapes: HashSet<&[u32]> = atlas::entries().iter().map(atlas::Entry::shape).collect();
    let is_missing = |&n: &u64| {
        let mut shape: Vec<u32> =
            Number::new(n).unwrap().factors().iter().map(|power| power.1 + 1).collect();
        shape.sort_by(|a, b| b.cmp(a));
        !shapes.contains(&shape[..])
    };
    assert_eq!((2..).find(is_missing), Some(atlas::COMPLETE_TO + 1));
    let has = |long: u32| (2..=long.min(21)).all(|short| shapes.contains(&[long, short][..]));
    assert!((2..=22).all(has));
    assert!(atlas::entries().is_sorted_by_key(atlas::Entry::least_number));
    // One family solve gave the boards of two primes past 16x16.
    let mut unconfirmed = atlas::entries().iter().filter(|entry| entry.confirmed_by() == "none");
    assert!(unconfirmed.all(|entry| matches!(entry.shape(), [17..=22, _])));
}

#[test]
fn the_atlas_has_the_published_answer_for_ten_by_forty_two() {
    // Dabish, DomTheDeveloper/ProofPlaygrond; Padhi, arXiv:2608.11290.
    let board = Board::from_shape(&[10, 42]).unwrap();
    let solution = Solver::new().solve(&Position::start(&board), &Budget::new().work(0)).unwrap();
    assert_eq!(exponents(&board, &solution), [vec![4, 35], vec![6, 29], vec![7, 25]].into());
    assert_eq!(solution.losing_positions(), Some(107_342_199));
}

#[test]
fn the_atlas_has_the_published_answer_for_seven_primes() {
    // Brouwer and Christensen, arXiv:1702.03018; and the seventh Dedekind number, less one.
    let board = Board::from_shape(&[2; 7]).unwrap();
    let solution = Solver::new().solve(&Position::start(&board), &Budget::new().work(0)).unwrap();
    let moves = exponents(&board, &solution);
    assert!(moves.len() == 35 && moves.iter().all(|taken| taken.iter().sum::<u32>() == 4));
    assert_eq!(solution.positions(), Some(2_414_682_040_997));
}
