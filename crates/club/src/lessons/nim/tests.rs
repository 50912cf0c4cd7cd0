use divisor_nim_engine::{Budget, Outcome, Solver};

use super::pages::pages;
use super::{BOARDS, Heaps};
use crate::game::Game;
use crate::typed;

fn game(board: &str, moves: &[impl AsRef<str>]) -> Game {
    Game::replay(&typed::any_board(board, false).unwrap(), moves).unwrap()
}

fn heaps(board: &str, moves: &[impl AsRef<str>]) -> Heaps {
    Heaps::of(&game(board, moves), &Solver::new(), &Budget::new())
}

fn sizes(heaps: &Heaps) -> Vec<u32> {
    heaps.parts.iter().map(|part| part.nim_value.unwrap()).collect()
}

#[test]
fn the_bundles_pair_up_exactly_when_the_position_is_lost() {
    let solver = Solver::new();
    for (board, mirrored) in [("1..16", false), ("360", false), ("360", true), (BOARDS[3], false)] {
        let start = Game::new(&typed::any_board(board, mirrored).unwrap());
        for first in start.position().moves() {
            let mut game = start.clone();
            let mut next = Some(first);
            while let Some(taken) = next {
                game.play(taken).unwrap();
                let heaps = Heaps::of(&game, &solver, &Budget::new());
                let solution = solver.solve(game.position(), &Budget::new()).unwrap();
                let is_lost = solution.outcome() == Outcome::Loss;
                assert_eq!(heaps.bundles.iter().all(|bundle| bundle.paired), is_lost);
                assert_eq!(heaps.verdict.starts_with("Not balanced"), !is_lost);
                assert!(heaps.parts.iter().all(|p| Some(p.bundles.iter().sum()) == p.nim_value));
                next = solution.winning_moves().first().copied().or(game.position().moves().pop());
            }
        }
    }
}

#[test]
fn the_pages_show_what_they_say() {
    let shown =
        Vec::from_iter(pages().iter().map(|page| sizes(&heaps(page.page.n, &page.page.moves))));
    let said: [&[u32]; 8] =
        [&[3, 2, 1], &[3, 3], &[5, 4, 1], &[3, 2, 1], &[1, 2, 1], &[1, 1], &[2, 2], &[2, 2]];
    assert_eq!(shown[..8], said);
    assert_eq!(shown[8].len(), 1);
    assert_eq!(sizes(&heaps("36", &["6"])), [2, 2]);
    let lost = BOARDS.map(|board| heaps(board, &[""; 0]).verdict.starts_with("Balanced"));
    assert_eq!(lost, [false, true, false, false]);
}

#[test]
fn a_part_that_is_too_big_gets_no_value_and_no_verdict() {
    let heaps =
        Heaps::of(&game("1..200", &[""; 0]), &Solver::new(), &Budget::new().work(1_000_000));
    assert_eq!((heaps.parts[0].nim_value, heaps.parts[1].nim_value), (None, Some(1)));
    assert!(heaps.bundles.is_empty() && heaps.verdict.contains("too big"));
}

#[test]
fn a_finished_game_recalls_only_what_the_winner_left_balanced() {
    assert_eq!(heaps(BOARDS[2], &["8", "5"]).recalled, None);
    let recalled = heaps(BOARDS[2], &["8", "5", "27", "4", "9", "2", "3"]).recalled.unwrap();
    assert!(recalled.contains("of 2, 3 and 1, then 2 and 2, then 1 and 1."), "{recalled}");
    let recalled = heaps(BOARDS[2], &["16", "5", "8", "27", "4", "9", "2", "3", "1"]).recalled;
    assert!(recalled.unwrap().contains("of 3 and 3, then 2 and 2, then 1 and 1."));
}
