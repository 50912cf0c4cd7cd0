//! Reads each plan back from its words, and plays it against every defence.

use std::collections::{BTreeMap, HashSet};

use divisor_nim_engine::Rule;

use super::*;
use crate::oracle::{self, Oracle};
use crate::typed;

pub(super) fn numbers_in(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

/// A plan as a reader would take it from the sentence.
pub(super) struct Reader {
    pub kind: &'static str,
    pub rows: Vec<Vec<u64>>,
}

impl Reader {
    pub fn of(text: &str) -> Option<Self> {
        let (sight, method) = text.split_once(". Go on by ")?;
        let kinds = ["mirroring", "first row", "balanced", "notch", "pairing", "answering"];
        let kind = kinds.into_iter().find(|kind| method.contains(kind)).unwrap();
        let rows: Vec<Vec<u64>> = match kind {
            "pairing" | "answering" => numbers_in(method).chunks(2).map(Vec::from).collect(),
            _ => sight.split(['(', ')']).skip(1).step_by(2).map(numbers_in).collect(),
        };
        if let Some((_, counted)) = sight.split_once("Count them: ") {
            let [a, b, c, d] = [0, 1, 2, 3].map(|row: usize| rows[row].len() as u64);
            assert_eq!(numbers_in(counted)[..4], [a, b, c, d], "{text}");
            assert_eq!(counted.contains("a notch"), [b, c, d + 1] == [a; 3], "{text}");
        }
        Some(Self { kind, rows })
    }

    /// Every answer to `taken` that the plan allows, with `left` on the board.
    pub fn answers(&self, oracle: &Oracle, left: &[u64], taken: u64, poison: u64) -> Vec<u64> {
        let allowed = |&answer: &u64| {
            let after = oracle.after(left, answer);
            let length = |row: &Vec<u64>| row.iter().filter(|d| after.contains(d)).count();
            let lengths: Vec<usize> = self.rows.iter().map(length).collect();
            let place = |row: &Vec<u64>, d| row.iter().position(|&other| other == d);
            match (self.kind, &lengths[..]) {
                ("mirroring", _) => {
                    let places = |d| self.rows.iter().find_map(|row| place(row, d));
                    places(taken) == places(answer)
                }
                ("first row", &[first, second]) => first == second + 1,
                ("balanced", _) => {
                    (0..8).all(|bit| lengths.iter().filter(|&l| l >> bit & 1 == 1).count() % 2 == 0)
                }
                ("notch", &[a, b, c, d]) => {
                    (a == b && b == c && d + 1 == a) || (a == b + c + 1 && d == b.min(c))
                }
                _ => self.rows.iter().any(|pair| pair.contains(&taken) && pair.contains(&answer)),
            }
        };
        left.iter().copied().filter(|&d| d != poison).filter(allowed).collect()
    }

    /// Every defence has an answer, and so on to the end, whichever allowed answer is chosen.
    fn play_out(&self, oracle: &Oracle, start: Vec<u64>, poison: u64, text: &str) {
        let (mut seen, mut waiting) = (HashSet::new(), vec![start]);
        while let Some(left) = waiting.pop() {
            for &taken in left.iter().filter(|&&d| d != poison) {
                let after = oracle.after(&left, taken);
                let answers = self.answers(oracle, &after, taken, poison);
                assert!(!answers.is_empty(), "no answer to {taken} from {left:?}: {text}");
                let next = answers.into_iter().map(|answer| oracle.after(&after, answer));
                waiting.extend(next.filter(|next| seen.insert(next.clone())));
            }
        }
    }
}

/// Plays out the plan of every position on `board`, and counts the plans of each kind.
fn check_every_position(board: &Board, plans: &mut BTreeMap<&'static str, usize>) {
    let mut oracle = Oracle::new(1, board.rule());
    let poison = oracle::values(board, &[board.poison()])[0];
    for position in oracle::every_position(board) {
        let (left, text) = (oracle::left(&position), explain(&position, None));
        match Reader::of(&text) {
            _ if oracle.wins(&left) => assert!(Plan::find(&position).is_none(), "{text}"),
            Some(reader) => {
                reader.play_out(&oracle, left, poison, &text);
                *plans.entry(reader.kind).or_default() += 1;
            }
            None => *plans.entry("none").or_default() += usize::from(left.len() > 1),
        }
    }
}

#[test]
fn every_plan_wins_against_every_defence() {
    for rule in [Rule::Standard, Rule::Mirrored] {
        let mut plans = BTreeMap::new();
        for n in [210, 360, 420, 900, 1296, 1350] {
            check_every_position(&oracle::board(n).with_rule(rule).unwrap(), &mut plans);
        }
        assert_eq!(plans.len(), 7, "{plans:?}");
    }
}

#[test]
fn so_does_every_plan_on_a_board_of_chosen_numbers() {
    let mut plans = BTreeMap::new();
    oracle::chosen_boards().iter().for_each(|board| check_every_position(board, &mut plans));
    assert_eq!(plans.len(), 7, "{plans:?}");
}

#[test]
fn every_lost_position_of_two_rows_or_three_primes_has_a_plan() {
    for rule in [Rule::Standard, Rule::Mirrored] {
        let mut plans = BTreeMap::new();
        for n in [96, 486, 30, 480, 750] {
            check_every_position(&oracle::board(n).with_rule(rule).unwrap(), &mut plans);
        }
        assert_eq!(plans["none"], 0, "{plans:?}");
    }
}

#[test]
fn known_strategies_are_named() {
    for (n, taken, named) in [
        ("12", "12", "two rows, (1, 2, 4) and (3, 6). Go on by keeping the first row one longer"),
        ("100", "10", "two equal arms, (2, 4) and (5, 25). Go on by mirroring"),
        ("30", "30", "four rows: A (1, 2), B (3, 6), C (5, 10) and D (15). Count them: 2, 2"),
        ("360", "6 10 15", "a game of Nim, with the heaps (2, 4, 8), (3, 9) and (5)."),
        ("2^70*3", "2^70*3", "two rows, (1, 2, 4, …, 2⁷⁰) and (3, 6, 12, …, 2⁶⁹·3)."),
    ] {
        let board = typed::board(n, false).unwrap();
        let take = |left: Position, d| left.play(typed::divisor(d, &board).unwrap()).unwrap();
        let text = explain(&taken.split(' ').fold(Position::start(&board), take), None);
        assert!(text.starts_with(&format!("That leaves {named}")), "{text}");
    }
}
