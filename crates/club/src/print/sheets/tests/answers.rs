//! The answers that every week has, and those of the first two, against the oracle.

use divisor_nim_engine::Rule;

use super::reading::{Panel, RULES, divisors, listed, oracle, panels, positions};
use super::{Level, Order, Pages, assert_says, only, order, pages};
use crate::print::tests::words;
use crate::words;

#[test]
fn the_puzzles_can_be_won_and_the_key_has_every_answer() {
    for (week, rule, seed, level) in [
        (1, RULES[0], 7, Level::Standard),
        (1, RULES[1], 2, Level::Stretch),
        (2, RULES[0], 1, Level::Gentle),
        (2, RULES[1], 3, Level::Standard),
    ] {
        let Pages { pack, key } =
            pages(&only("puzzles", Order { rule, seed, level, ..order(week, &[]) }));
        assert_eq!(panels(&pack).len(), 12);
        for Panel { title, note, left } in panels(&pack) {
            let moves = oracle(rule).winning_moves(&left);
            assert!(!moves.is_empty());
            let row = [title.as_str(), &note["N = ".len()..], &listed(&moves)];
            assert!(words(&key[0]).windows(3).any(|cells| cells == row), "{row:?}");
        }
    }
}

#[test]
fn the_key_says_who_wins_each_game() {
    let own = &["1", "720", "1..9", "2, 3, 12, 18"][..];
    for (week, boards) in
        [(1, &own[2..]), (2, &[]), (2, own), (3, &[]), (3, own), (4, &[]), (4, own)]
    {
        let Pages { pack, key } = pages(&only("games", order(week, boards)));
        assert!(panels(&pack).len() >= 4);
        for Panel { title, left, .. } in panels(&pack) {
            let moves = oracle(Rule::Standard).winning_moves(&left);
            let winner = if moves.is_empty() { "Second" } else { "First" };
            let name = title.trim_start_matches("N = ");
            assert_says(&key, &format!("{name} {} {winner} {}", listed(&left), listed(&moves)));
        }
    }
}

#[test]
fn the_first_key_counts_and_solves_each_number() {
    for (boards, rule) in [(&[][..], RULES[0]), (&[], RULES[1]), (&["720", "1"], RULES[0])] {
        let Pages { pack, key } = pages(&only("C, E", Order { rule, ..order(1, boards) }));
        for Panel { title, left, .. } in panels(&pack) {
            let cells = words(&key[0]);
            let row = cells.iter().rposition(|&cell| {
                cell.starts_with(&format!("1×{},", &title[4..]))
                    || cell == format!("1×{}", &title[4..])
            });
            let after: Vec<_> =
                cells[row.unwrap()..].iter().skip_while(|cell| cell.contains('×')).collect();
            let moves = oracle(rule).winning_moves(&left);
            assert_eq!([*after[0], after[1]], [left.len().to_string(), listed(&moves)], "{title}");
        }
    }
}

#[test]
fn the_exit_slips_have_the_oracles_answers() {
    for (week, rule) in
        [(1, RULES[0]), (1, RULES[1]), (2, RULES[0]), (2, RULES[1]), (3, RULES[0]), (4, RULES[0])]
    {
        let Pages { pack, key } = pages(&only("exit", Order { rule, ..order(week, &[]) }));
        let left = match week {
            1 => divisors(225),
            4 => divisors(196),
            _ => panels(&pack).remove(0).left,
        };
        assert_says(&pack, &left[left.len() - 1].to_string());
        assert_says(&key, &format!("Take {}", words::or(oracle(rule).winning_moves(&left))));
    }
}

#[test]
fn every_card_is_labelled_as_the_oracle_labels_it() {
    for (sheet, n) in [("A", 12), ("B", 30), ("C", 36)] {
        for rule in RULES {
            let Pages { pack, key } = pages(&only(sheet, Order { rule, ..order(2, &[]) }));
            assert!(!words(&pack[0]).iter().rev().take(30).any(|word| ["W", "L"].contains(word)));
            let cells = words(&key[0]);
            let first = cells.iter().position(|cell| cell.contains("wins by taking")).unwrap();
            let first =
                first + cells[first..].iter().position(|cell| cell.starts_with('.')).unwrap();
            let (mut left, mut seen) = (Vec::new(), Vec::new());
            for (index, &cell) in cells.iter().enumerate().skip(first) {
                left.extend(cell.parse::<u64>());
                if cell == "W" || cell == "L" {
                    let moves = oracle(rule).winning_moves(&left);
                    assert_eq!(cell == "L", moves.is_empty(), "{left:?}");
                    if cell == "W" && sheet != "A" {
                        assert_eq!(cells[index + 1], format!("take {}", words::or(moves)));
                    }
                    seen.push(std::mem::take(&mut left));
                }
            }
            let mut all = positions(rule, &divisors(n));
            all.sort();
            seen.sort();
            assert_eq!(seen, all);
        }
    }
    let mut lost = positions(Rule::Standard, &divisors(36));
    lost.retain(|left| !oracle(Rule::Standard).wins(left));
    lost.sort();
    // Equal arms of 0, 1 and 2, then two rows and two columns, as the key says.
    assert_eq!(lost, [&[1][..], &[1, 2, 3], &[1, 2, 3, 4, 6], &[1, 2, 3, 4, 9], &[1, 2, 3, 6, 9]]);
    assert_says(&pages(&order(2, &[])).key, "On 36, 5 of the 19 cards are L, and 6 wins.");
}
