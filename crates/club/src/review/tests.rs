use divisor_nim_engine::Rule;

use super::*;
use crate::opponent::{Level, Opponent};
use crate::oracle::{self, Oracle};

fn review(n: &str, moves: &[&str], budget: &Budget) -> Review {
    Review::new(&Game::from_typed(n, moves, false).unwrap(), &Solver::new(), budget)
}

#[test]
fn the_example_game_is_explained() {
    let review = review("12", &["4", "3", "2", "1"], &Budget::new());
    let reasons: Vec<&str> = review.moves.iter().map(|reviewed| reviewed.reason.as_str()).collect();
    assert_eq!(
        reasons,
        [
            "4 gives the win away. The reply 6 wins. That leaves 1, 2 and 3. Whoever took 6 can go on by answering 2 with 3, or 3 with 2.",
            "3 gives the win away. The reply 2 wins. That leaves only 1, and whoever must take it loses.",
            "2 wins. That leaves only 1, and whoever must take it loses.",
            "Whoever takes 1 loses.",
        ]
    );
    assert_eq!(review.moves[3].verdict, Verdict::NoWin);
    assert_eq!(review.summary(), "Moves 1 and 2 gave the win away.");
}

#[test]
fn a_long_number_is_written_as_its_tile_is_but_not_in_json() {
    let reviewed = &review("2^70*3", &["2^70"], &Budget::new()).moves[0];
    assert!(reviewed.reason.starts_with("2⁷⁰ gives the win away. The reply 2⁶⁹·3 wins."));
    assert_eq!(reviewed.better.as_deref(), Some("2⁷⁰·3 would have won."));
    assert_eq!(reviewed.taken, "1180591620717411303424");
}

#[test]
fn verdicts_agree_with_the_oracle() {
    let (solver, budget) = (Solver::new(), Budget::new());
    let whole = [36, 60, 210, 360].map(oracle::board);
    let mirrored = whole.each_ref().map(|board| board.with_rule(Rule::Mirrored).unwrap());
    for board in whole.into_iter().chain(mirrored).chain(oracle::chosen_boards()) {
        let mut oracle = Oracle::new(1, board.rule());
        for seed in 0..if board.is_chosen() { 3 } else { 20 } {
            let mut game = Game::new(&board);
            let opponent = Opponent { level: Level::Medium, seed };
            while let Some(choice) = opponent.choose(game.position(), &solver, &budget) {
                game.play(choice.taken).unwrap();
            }
            let mut left = oracle::values(&board, board.divisors());
            for reviewed in Review::new(&game, &solver, &budget).moves {
                let strings = |moves: Vec<u64>| Some(moves.iter().map(u64::to_string).collect());
                let after = oracle.after(&left, reviewed.taken.parse().unwrap());
                let verdict = match (oracle.wins(&left), oracle.wins(&after)) {
                    (_, false) => Verdict::Winning,
                    (true, true) => Verdict::Mistake,
                    (false, true) => Verdict::NoWin,
                };
                assert_eq!(reviewed.verdict, verdict);
                assert!(!reviewed.reason.to_lowercase().contains("you"), "{}", reviewed.reason);
                assert_eq!(reviewed.winning_moves, strings(oracle.winning_moves(&left)));
                assert_eq!(reviewed.refutations, strings(oracle.winning_moves(&after)));
                let reply = oracle.winning_moves(&after).first().map(|d| format!("Now {d} wins."));
                let named = reviewed.caption.find("Now ").map(|at| &reviewed.caption[at..]);
                assert_eq!(named, reply.as_deref(), "{}", reviewed.caption);
                let is_mistake = reviewed.caption.contains("gives the win away");
                assert_eq!(is_mistake, verdict == Verdict::Mistake && !after.is_empty());
                left = after;
            }
        }
    }
}

#[test]
fn what_cannot_be_solved_is_unknown_and_the_ending_is_still_judged() {
    let review = review("720720", &["720720", "360360", "2", "3"], &Budget::new().work(GLANCE));
    assert_eq!(review.moves[1].verdict, Verdict::Unknown);
    assert_eq!(review.moves[1].winning_moves, None);
    assert_ne!(review.moves[3].verdict, Verdict::Unknown);
    assert!(!review.unknowns.is_empty());
}

#[test]
fn only_a_board_with_a_top_is_known_to_be_won_without_solving() {
    let first_verdict = |text| {
        let game = Game::replay(&crate::typed::any_board(text, false).unwrap(), &["1"]).unwrap();
        Review::new(&game, &Solver::new(), &Budget::new().work(0)).moves[0].verdict
    };
    assert_eq!(first_verdict("720720"), Verdict::Mistake);
    assert_eq!(first_verdict("1..200"), Verdict::Unknown);
}
