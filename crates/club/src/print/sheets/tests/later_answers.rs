//! The answers and rules of weeks 3 and 4, against the oracle.

use divisor_nim_engine::{Budget, Position, Rule, Solver};

use super::reading::{Panel, divisors, listed, oracle, panels, positions};
use super::{Level, Order, Pages, assert_says, only, order, pages};
use crate::print::picture::{BLACK, Mark, WHITE};
use crate::print::tests::words;
use crate::words;

#[test]
fn the_key_answers_each_first_move_on_a_lost_board() {
    let (mut oracle, start) = (oracle(Rule::Standard), [1, 2, 3, 4, 5, 6, 7]);
    let reply = |taken| {
        let replies = oracle.winning_moves(&oracle.after(&start, taken));
        format!("{taken} with {}", words::or(replies))
    };
    let replies = [2, 3, 4, 5, 6, 7].map(reply).join(" ; ");
    assert_says(&pages(&only("A", order(3, &[]))).key, &format!("On 1 to 7, answer {replies}."));
}

#[test]
fn nim_is_answered_and_its_rule_holds() {
    let mut oracle = oracle(Rule::Standard);
    for (sheet, seed, count) in [("D", 1, 6), ("E", 0, 5), ("E", 1, 5), ("E", 2, 5)] {
        let level = Level::ALL[seed as usize];
        let Pages { pack, key } = pages(&only(sheet, Order { seed, level, ..order(3, &[]) }));
        let boards: Vec<Panel> =
            panels(&pack).into_iter().filter(|panel| panel.title != "Example").collect();
        assert_eq!(boards.len(), count);
        for Panel { title, mut left, .. } in boards {
            left.insert(0, 1);
            left.dedup();
            let cells = words(&key[0]);
            let row = cells.iter().position(|&cell| cell == title).unwrap();
            assert_eq!(cells[row + 3], listed(&oracle.winning_moves(&left)), "{title}");
        }
    }
    let heaps = [2u64, 4, 8, 16, 32, 64, 3, 9, 27, 81, 243, 5, 25, 125, 625];
    for left in positions(Rule::Standard, &[&[1], &heaps[..]].concat()) {
        let size = |prime| left.iter().filter(|&n| n % prime == 0).count();
        let even =
            |bundle| [2, 3, 5].iter().filter(|&&prime| size(prime) & bundle != 0).count() % 2 == 0;
        assert_eq!([4, 2, 1].into_iter().all(even), !oracle.wins(&left));
    }
    let example = pages(&only("E", order(3, &[]))).pack;
    assert_eq!(oracle.winning_moves(&[&[1], &panels(&example)[0].left[..]].concat()), [9]);
    assert_says(&example, "Take 9, to leave 3, 1 and 2.");
    // The plan: after any move on heaps of 3, 2 and 1, two equal heaps can be left.
    for taken in [2, 4, 8, 3, 9, 5] {
        let left = oracle.after(&[1, 2, 3, 4, 5, 8, 9], taken);
        let equal = |reply: &u64| {
            let left = oracle.after(&left, *reply);
            let mut sizes = [2, 3, 5].map(|prime| left.iter().filter(|&n| n % prime == 0).count());
            sizes.sort_unstable();
            sizes[0] == 0 && sizes[1] == sizes[2]
        };
        assert!(left[1..].iter().any(equal), "{taken}");
    }
}

#[test]
fn the_built_boards_have_the_oracles_verdicts() {
    let key = pages(&only("build", order(3, &[]))).key;
    let (mut left, mut boards) = (Vec::new(), 0);
    for cell in words(&key[0]) {
        left.extend(cell.parse::<u64>());
        if cell.starts_with("Take ") || cell == "Go second" {
            let moves = words::or(oracle(Rule::Standard).winning_moves(&std::mem::take(&mut left)));
            assert_eq!(
                cell,
                if moves.is_empty() { "Go second".into() } else { format!("Take {moves}") }
            );
            boards += 1;
        }
    }
    assert_eq!(boards, 4);
}

#[test]
fn four_rows_are_answered_and_their_rule_holds() {
    let mut oracle = oracle(Rule::Standard);
    let counts = |left: &[u64]| {
        let row = |kind| left.iter().filter(|&n| (n % 3 == 0, n % 5 == 0) == kind).count() as u64;
        [(false, false), (true, false), (false, true), (true, true)].map(row)
    };
    for left in positions(Rule::Standard, &divisors(240)) {
        let [a, b, c, d] = counts(&left);
        let pattern = (a == b && b == c && d + 1 == a) || (a == b + c + 1 && d == b.min(c));
        assert_eq!(pattern, !oracle.wins(&left), "{left:?}");
    }
    for (seed, level) in (0..).zip(Level::ALL) {
        let Pages { pack, key } = pages(&only("puzzles", Order { seed, level, ..order(4, &[]) }));
        assert_says(&pack, "Take 60, to leave 3, 3, 3, 2: a notch.");
        assert_eq!(panels(&pack).len(), 6);
        for Panel { title, left, .. } in &panels(&pack)[1..] {
            let moves = oracle.winning_moves(left);
            let leaves = |&taken: &u64| {
                format!("{taken} leaves {}", listed(&counts(&oracle.after(left, taken))))
            };
            let answer = moves.iter().map(leaves).collect::<Vec<_>>().join("; ");
            let answer = if moves.is_empty() { "none" } else { &answer };
            assert_says(&key, &format!("{title} {} {answer}", listed(&counts(left))));
        }
    }
}

#[test]
fn the_last_weeks_facts_are_the_oracles() {
    let moves = |n| oracle(Rule::Standard).winning_moves(&divisors(n));
    let Pages { pack, key } = pages(&order(4, &[]));
    let cells = words(&pack[0]);
    let rows = cells.split(|&cell| cell == "Take").skip(1).flat_map(|table| table.chunks_exact(3));
    let table: Vec<_> =
        rows.filter_map(|row| Some((row[0].parse::<u64>().ok()?, row[2].to_owned()))).collect();
    assert_eq!(table, (2..=100).map(|n| (n, listed(&moves(n)))).collect::<Vec<_>>());

    let failures: Vec<u64> = (2..=100).filter(|&n| moves(n) != [n]).collect();
    assert_eq!(failures, [4, 8, 9, 16, 25, 27, 32, 36, 49, 64, 72, 81, 100]);
    assert_says(&pack, "Taking N wins for 86 of the 99");
    assert_says(&key, "Prime powers: 4, 8, 9, 16, 25, 27, 32, 49, 64 and 81.");
    assert_says(&key, "Other squares: 36 and 100.");
    assert_says(&key, "The odd one out is 72.");
    for n in [4, 36, 72, 144] {
        assert_says(&key, &format!("take N. {n} {}", listed(&moves(n))));
    }
    assert!((2..720).all(|n| moves(n).len() == 1));
    assert_says(&pack, &format!("on 720 you may take {}.", words::or(moves(720))));
    for n in [2, 6, 30, 210, 2310, 30030] {
        let board = crate::oracle::board(n);
        let start = Position::start(&board);
        let solved = Solver::new().solve(&start, &Budget::new());
        assert_eq!(crate::oracle::values(&board, solved.unwrap().winning_moves()), [n]);
    }
}

#[test]
fn each_grey_bite_is_the_one_winning_move() {
    let pack = pages(&only("unknown", order(4, &[]))).pack;
    let square = |mark: &Mark| match mark {
        Mark::Box { rect, fill: Some(fill), .. } if rect.width < 20.0 => Some(*fill),
        _ => None,
    };
    let mut squares = pack[0].marks.iter().filter_map(square);
    for (rows, columns) in (2..=6).flat_map(|rows| (2..=8).map(move |columns| (rows, columns))) {
        let all = divisors(2u64.pow(columns - 1) * 3u64.pow(rows - 1));
        let kept = all.iter().zip(&mut squares).filter(|(_, fill)| [BLACK, WHITE].contains(fill));
        let kept: Vec<u64> = kept.map(|(&n, _)| n).collect();
        let mut oracle = oracle(Rule::Standard);
        let moves = oracle.winning_moves(&all);
        assert_eq!((moves.len(), oracle.after(&all, moves[0])), (1, kept));
    }
}
