//! What the lessons say, against the oracle.

use std::collections::BTreeSet;

use divisor_nim_engine::{Budget, Number, Rule, Solver};

use super::atlas::{AtlasFilter, AtlasRow, Browse};
use super::backwards::Labelled;
use super::puzzles::Try;
use super::saved::Stored;
use super::*;
use crate::lessons::backwards::labels::Label;
use crate::lessons::coverage::{COVERAGE, HORIZON};
use crate::lessons::saved::{Change, Saved};
use crate::lessons::shape::lengths;
use crate::oracle::Oracle;

fn numbers(texts: &[String]) -> Vec<u64> {
    texts.iter().map(|text| text.parse().unwrap()).collect()
}

fn texts(numbers: &[u64]) -> Vec<String> {
    numbers.iter().map(u64::to_string).collect()
}

fn chosen(n: u64) -> Chosen {
    Chosen { n: n.to_string() }
}

fn labelled(n: u64, count: usize) -> Labelled {
    Labelled { n: n.to_string(), moves: vec![], mirrored: false, labelled: (0..count).collect() }
}

#[test]
fn any_set_of_numbers_is_worked_backwards() {
    // The oracle's moves need only the numbers that are left.
    let mut oracle = Oracle::new(1, Rule::Standard);
    for (board, count) in [("1..6", 16), ("1, 2, 4, 8, 3, 9, 5", 24), ("4, 6, 9, 36", 9)] {
        let request = || Labelled { n: board.into(), ..labelled(1, count) };
        let positions = backwards::graph(request()).unwrap().positions;
        assert_eq!(positions.len(), count, "{board}");
        for position in &positions {
            assert_eq!(position.label, Some(Label::of(!oracle.wins(&numbers(&position.left)))));
        }
    }
}

#[test]
fn twins_divide_each_other_alike() {
    let twins = |n: u64, moves: &[u64]| {
        same_game::twins(same_game::Played {
            n: n.to_string(),
            moves: texts(moves),
            mirrored: false,
        })
        .unwrap()
    };
    assert_eq!(twins(12, &[4]).message, "4 on 12, 9 on 18 and 4 on 20 are the same move.");
    assert!(twins(1 << 15, &[]).chomp.is_some() && twins(1 << 16, &[]).chomp.is_none());
    for n in [7, 18, 36, 150, 720, 2310] {
        let boards = twins(n, &[]).boards;
        assert_eq!(boards.len(), 3);
        let divides = |d: &[u64]| -> Vec<bool> {
            d.iter().flat_map(|a| d.iter().map(move |b| b % a == 0)).collect()
        };
        for twin in &boards[1..] {
            assert_ne!(twin.n, boards[0].n);
            assert_eq!(divides(&numbers(&twin.divisors)), divides(&numbers(&boards[0].divisors)));
        }
    }
}

#[test]
fn the_strategies_show_only_winning_play() {
    for page in strategies::stages().into_iter().flat_map(|stage| stage.pages) {
        let moves = numbers(&page.moves);
        let mut oracle = Oracle::new(page.n.parse().unwrap(), Rule::Standard);
        let mut left = oracle.start();
        // Taking 36 is the mistake that two stages turn on, and there the second player wins.
        let winner = usize::from(moves.first() == Some(&36));
        for (index, &taken) in moves.iter().enumerate() {
            assert!(left.contains(&taken), "{}", page.text);
            left = oracle.after(&left, taken);
            assert_eq!(!oracle.wins(&left), index % 2 == winner, "{}", page.text);
        }
    }
}

#[test]
fn notches_and_balances_are_exactly_the_losing_positions() {
    for n in [30, 60, 120] {
        let mut oracle = Oracle::new(n, Rule::Standard);
        let (mut open, mut seen) = (vec![oracle.start()], BTreeSet::new());
        while let Some(left) = open.pop() {
            let row = |first| left.iter().filter(|&&d| d >> d.trailing_zeros() == first).count();
            let [one, three, five, fifteen] = [1, 3, 5, 15].map(row);
            let notch = [one, three, five] == [fifteen + 1; 3];
            let balance = one == three + five + 1 && fifteen == three.min(five);
            assert_eq!(notch || balance, !oracle.wins(&left), "{left:?}");
            let after = left[1..].iter().map(|&taken| oracle.after(&left, taken));
            open.extend(after.filter(|after| seen.insert(after.clone())));
        }
    }
}

fn openings(n: u64) -> Vec<u64> {
    let mut oracle = Oracle::new(n, Rule::Standard);
    oracle.winning_moves(&oracle.start())
}

#[test]
fn the_figures_that_the_strategies_quote_are_true() {
    assert_eq!((2..=100).filter(|&n| openings(n).contains(&n)).count(), 86);
    assert_eq!([36, 72, 360, 720].map(openings), [vec![6], vec![12], vec![6], vec![15, 20]]);
}

#[test]
fn a_puzzle_accepts_exactly_the_winning_moves_to_the_end() {
    let puzzles = ["72", "720", "warm-up/1", "tricky/2"].map(|puzzle| (puzzle, false));
    for (puzzle, mirrored) in puzzles.into_iter().chain([("72", true), ("easy/3", true)]) {
        let play = |moves: &[String]| {
            puzzles::play(Try { puzzle: puzzle.into(), moves: moves.to_vec(), mirrored }).unwrap()
        };
        let mut state = play(&[]);
        let mut oracle = Oracle::new(state.n.parse().unwrap(), crate::game::rule(mirrored));
        while !state.solved {
            let left = numbers(&state.line)
                .iter()
                .fold(oracle.start(), |left, &mv| oracle.after(&left, mv));
            let winning = oracle.winning_moves(&left);
            let with = |taken: &u64| play(&[state.moves.clone(), texts(&[*taken])].concat());
            let accepted = left.iter().filter(|taken| with(taken).moves.len() > state.moves.len());
            assert_eq!(accepted.copied().collect::<Vec<_>>(), winning);
            let names = |hint: &String| {
                hint.split([' ', ',', '.']).any(|word| word == winning[0].to_string())
            };
            assert!(state.hints.iter().all(names));
            state = with(&winning[0]);
        }
        let poison = if mirrored { &state.n } else { "1" };
        assert!(state.message.ends_with(&format!("the computer is left with {poison}.")));
    }
    let open =
        |name: &str| puzzles::play(Try { puzzle: name.into(), moves: vec![], mirrored: false });
    let long = open("2^30*3").unwrap();
    assert_eq!(long.about, "N = 2³⁰·3. Guessing wins less than 1 time in a billion.");
    for bad in ["1", "5040", "easy/x", "soft/1", ""] {
        assert!(open(bad).is_err(), "{bad}");
    }
}

#[test]
fn any_set_of_numbers_is_a_puzzle_that_can_be_won() {
    let mut oracle = Oracle::new(1, Rule::Standard);
    // The first player loses on the second and third, so there the computer starts.
    let boards: [(&str, &[u64], usize); 3] = [
        ("1 to 8", &[1, 2, 3, 4, 5, 6, 7, 8], 0),
        ("2, 3", &[1, 2, 3], 1),
        ("2, 4, 8, 3, 9, 5", &[1, 2, 3, 4, 5, 8, 9], 1),
    ];
    for (board, all, given) in boards {
        let play = |puzzle: &str, moves| {
            puzzles::play(Try { puzzle: puzzle.into(), moves, mirrored: false }).unwrap()
        };
        let mut state = play(board, vec![]);
        assert_eq!(state.line.len(), given, "{board}");
        while !state.solved {
            let line = numbers(&state.line);
            let left = line.iter().fold(all.to_vec(), |left, &mv| oracle.after(&left, mv));
            let moves = [state.moves, texts(&oracle.winning_moves(&left)[..1])].concat();
            state = play(&state.id, moves.clone());
            assert_eq!(state.moves, moves);
        }
    }
}

#[test]
fn a_solved_puzzle_that_is_on_no_shelf_gets_one() {
    let last = |solved: &[&str]| {
        let solved = solved.iter().map(|&id| id.to_owned()).collect();
        puzzles::sets(puzzles::SolvedPuzzles { solved }).unwrap().pop().unwrap()
    };
    assert_eq!(last(&["72", "easy/3"]).name, "Whole boards");
    let own = last(&["100", "72", "96", "fiendish/13"]).puzzles;
    assert_eq!(
        own.iter().map(|(_, label)| label).collect::<Vec<_>>(),
        ["96", "100", "Fiendish 13"]
    );
}

fn conjecture(n: &str, take: &str) -> Conjecture {
    Conjecture { n: n.into(), take: take.into() }
}

#[test]
fn full_lists_refuse_only_to_grow() {
    let mut full = Saved::default();
    (2..=203).for_each(|n| full.conjectures.add((n, 1)));
    (0..20).for_each(|rule| full.rules.add(rule.to_string()));
    let change = |change| {
        saved::keep(Stored { slots: vec![], own: Some(full.write()), changes: vec![change] })
    };
    assert!(change(Change::Add(conjecture("999", "1"))).is_err());
    assert!(change(Change::AddRule("else.n".into())).is_err());
    assert_eq!(change(Change::Remove(vec![conjecture("2", "1")])).unwrap().conjectures.len(), 201);
    assert_eq!(change(Change::RemoveRule("7".into())).unwrap().rules.len(), 19);
}

#[test]
fn the_atlas_names_the_moves_of_each_number() {
    let browse = |by_shape, filter| atlas::browse(Browse { by_shape, filter, from: 0 }).unwrap();
    let not_n = browse(false, AtlasFilter::NotN);
    for row in browse(false, AtlasFilter::All).rows.iter().chain(&not_n.rows) {
        assert_eq!(numbers(row.winning_moves.as_ref().unwrap()), openings(row.n.parse().unwrap()));
    }
    assert_eq!(not_n.rows.iter().take_while(|row| row.n != "108").count(), 99 - 86);
    assert_eq!(browse(false, AtlasFilter::All).next, Some(52));
    assert_eq!(browse(true, AtlasFilter::Several).rows[0].n, "720");

    let bars = atlas::bars(()).unwrap();
    assert_eq!(bars.iter().find(|bar| (bar.columns, bar.rows) == (4, 3)).unwrap().bites, [[2, 1]]);
    let look_up =
        |n| atlas::look_up(chosen(n), &Solver::new(), &Budget::new()).unwrap().row.winning_moves;
    assert_eq!(look_up(1200), Some(texts(&openings(1200))));
    assert_eq!(look_up(735_134_400), None);
}

#[test]
fn a_number_that_the_atlas_lacks_is_never_shown_as_solved() {
    let is_stored = |n: &str| {
        let shape = lengths(&Number::new(n.parse().unwrap()).unwrap());
        divisor_nim_engine::atlas::entries().iter().any(|entry| entry.shape() == shape)
    };
    let browse = |by_shape, filter, from| atlas::browse(Browse { by_shape, filter, from }).unwrap();
    let pages = std::iter::successors(Some(browse(true, AtlasFilter::All, 0)), |page| {
        page.next.map(|from| browse(true, AtlasFilter::All, from))
    });
    let within = |row: &AtlasRow| row.n.parse().is_ok_and(|n: u64| n <= HORIZON);
    let shapes: Vec<AtlasRow> = pages.flat_map(|page| page.rows).filter(within).collect();
    assert_eq!(shapes.len(), COVERAGE.shapes.len());
    assert!(shapes.iter().all(|row| row.winning_moves.is_some() == is_stored(&row.n)));

    let gaps = atlas::extent(()).unwrap().gaps;
    let unsolved = shapes.iter().filter(|row| row.winning_moves.is_none());
    assert!(
        unsolved.map(|row| row.n.clone()).eq(gaps.iter().map(|gap| gap.numbers[0].to_string()))
    );
    for &n in gaps.iter().flat_map(|gap| gap.numbers.last()).step_by(10) {
        for filter in [AtlasFilter::All, AtlasFilter::NotN] {
            let row = browse(false, filter, n as u32).rows.remove(0);
            assert_eq!((row.n, row.winning_moves), (n.to_string(), None));
        }
    }
}

#[test]
fn a_look_up_answers_beyond_the_atlas_or_says_that_it_cannot() {
    let message = |n: &str| {
        atlas::look_up(Chosen { n: n.into() }, &Solver::new(), &Budget::new()).unwrap().message
    };
    assert!(message("720").starts_with("On 720, take 15 or 20."));
    assert!(message("2^200*3").contains(", take "));
    assert!(message("735134400").starts_with("735134400 is not in the atlas"));
}
