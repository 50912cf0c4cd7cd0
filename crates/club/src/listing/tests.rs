use divisor_nim_engine::Rule;

use super::steps::Trial;
use super::*;
use crate::oracle::{self, Oracle};

fn listing(n: u64, text: &str) -> Listing {
    let mut listing = Listing::new(&oracle::board(n));
    listing.add(text).unwrap();
    listing
}

#[test]
fn each_mistake_gets_its_own_hint() {
    for (n, text, mistake, complete) in [
        (9, "1, 9, 3, 3", Mistake::RootTwice, true),
        (12, "1, 12, 2, 6, 3, 4, 4, 3", Mistake::PastTheMiddle, true),
        (6, "1 2 2 3 6", Mistake::Repeat, true),
        (18, "2, 3, 3", Mistake::PrimeFactors, false),
        (30, "2, 3, 5", Mistake::PrimeFactors, false),
        (6, "6, 12, 18", Mistake::Multiples, false),
        (12, "2, 3, 4, 6", Mistake::EndForgotten, false),
        (6, "2, 3", Mistake::EndForgotten, false),
        (1, "", Mistake::EndForgotten, false),
        (24, "1 24 2 12 3 4 6", Mistake::NoPartner, false),
        (24, "1 24 2 12 3 8", Mistake::PairMissed, false),
        (24, "1 2 3 4 5", Mistake::NotADivisor, false),
        (24, "0", Mistake::NotADivisor, false),
        (12, "1x12 2x4 3x6", Mistake::WrongPair, false),
    ] {
        let listing = listing(n, text);
        assert_eq!(listing.hint().unwrap().mistake, mistake, "{n}: {text}");
        assert_eq!(listing.is_complete(), complete, "{n}: {text}");
    }
    assert_eq!(listing(9, "1x9, 3x3").hint(), None);
}

#[test]
fn a_nudge_names_nothing_that_is_missing_and_the_telling_does() {
    let names = |text: &str, d: u64| {
        text.split(|c: char| !c.is_ascii_digit()).any(|word| word == d.to_string())
    };
    for n in 1..=200 {
        let all = Oracle::new(n, Rule::Standard).start();
        for (&d, whole_pair) in all.iter().flat_map(|d| [(d, false), (d, true)]) {
            let kept = all.iter().filter(|&&other| other != d && !(whole_pair && other * d == n));
            let listing = Listing::from_values(&oracle::board(n), kept.map(|&other| other.into()));
            let hint = listing.hint().unwrap();
            assert!(!listing.is_complete() && listing.remark().is_none());
            assert!(d == n || !names(&hint.nudge, d), "{n} without {d}: {hint:?}");
            assert!(names(&hint.tell, d), "{n} without {d}: {hint:?}");
        }
    }
}

#[test]
fn tidying_and_removing_keep_the_order_written() {
    let mut listing = listing(12, "12 5 3x4 12 1");
    listing.tidy();
    assert!(listing.remove(&3u8.into()) && !listing.remove(&5u8.into()));
    assert_eq!(listing.values().map(BigUint::to_string).collect::<Vec<_>>(), ["12", "4", "1"]);
}

#[test]
fn the_steps_try_every_number_to_the_square_root_and_find_every_divisor() {
    for n in (1..=150).chain([1009, 1023, 1024, 1031, 5040, 10_007, 44_100]) {
        let (board, all) = (oracle::board(n), Oracle::new(n, Rule::Standard).start());
        let (mut tried, mut in_pairs) = (Vec::new(), Vec::new());
        for step in steps::by_pairs(&board) {
            let first = u64::try_from(step.tried(&board)).unwrap();
            match &step {
                Trial::Misses { last, .. } => {
                    let misses = first..=last.try_into().unwrap();
                    assert!(misses.clone().all(|miss| n % miss != 0), "{n}: {step:?}");
                    tried.extend(misses);
                }
                _ => tried.push(first),
            }
            in_pairs.extend(step.found());
        }
        assert!(tried.into_iter().eq(1..=n.isqrt() + 1), "{n}");
        assert!(ascending(board.number()).eq(all.iter().map(|&d| BigUint::from(d))));
        let rows = steps::by_primes(&board).pop().unwrap().rows;
        for found in [in_pairs, rows.into_iter().flat_map(|row| row.divisors).collect()] {
            let mut found = oracle::values(&board, &found);
            found.sort_unstable();
            assert_eq!(found, all);
        }
    }
}

#[test]
fn one_bad_item_costs_only_itself() {
    for (n, text, kept, cause) in [
        (10, "1 2 5 -5", "1 2 5", "\"-5\" is not positive"),
        (10, "1, two, 5, 1o, 10", "1 5 10", "That and 1 more were left out"),
        (10, "1 2.5 2x5", "1 2 5", "not a whole number"),
        (12, "1x12, 2 x -6, 3x4", "1 12 3 4", "not positive"),
        (12, "3x4=13 2", "2", "not 13"),
        (12, "±1 2 9^9^9", "2", "not positive"),
    ] {
        let listing = listing(n, text);
        assert_eq!(listing.values().map(BigUint::to_string).collect::<Vec<_>>().join(" "), kept);
        let remark = listing.remark().unwrap();
        assert!(remark.nudge.contains(cause), "{text}: {remark:?}");
    }
    let error = listing(10, "1").add("-5").unwrap_err();
    assert!(error.message().contains("not positive"));
}

#[test]
fn a_product_is_a_pair_unless_the_list_is_written_by_primes() {
    let last = |lines: &[&str]| {
        let mut listing = listing(12, "");
        lines.iter().for_each(|line| listing.add(line).unwrap());
        listing.values().last().unwrap().to_string()
    };
    assert_eq!(last(&["3x4"]), "4");
    assert_eq!(last(&["1, 2, 2x3"]), "3");
    assert_eq!(last(&["1, 2, 2^2, 2*3"]), "6");
    assert_eq!(last(&["1 2 3 4 6", "2^2*3"]), "12");
}

#[test]
fn a_hint_writes_a_long_number_as_its_tile_does() {
    let mut listing = Listing::new(&typed::board("2^70*3", false).unwrap());
    listing.add("1, 2^69").unwrap();
    let hint = listing.hint().unwrap();
    assert_eq!(hint.tell, crate::say!("listing-biggest-tell", name = "2⁷⁰·3"));
}

#[test]
fn pairs_stop_at_the_square_root() {
    let pairs_of = |n| -> Vec<Vec<u64>> {
        let board = oracle::board(n);
        steps::pairs(&board).iter().map(|&(a, b)| oracle::values(&board, &[a, b])).collect()
    };
    assert_eq!(pairs_of(1), [[1, 1]]);
    assert_eq!(pairs_of(24), [[1, 24], [2, 12], [3, 8], [4, 6]]);
    assert_eq!(pairs_of(36), [[1, 36], [2, 18], [3, 12], [4, 9], [6, 6]]);
}

#[test]
fn each_wrong_number_is_marked_where_it_stands() {
    let board = crate::typed::board("12", false).unwrap();
    let listing = Listing::from_values(&board, [1_u8, 5, 3, 0, 3, 24, 5, 12].map(BigUint::from));
    let (wrong, again) = (Some(Mistake::NotADivisor), Some(Mistake::Repeat));
    assert_eq!(listing.faults(), [None, wrong, None, wrong, again, wrong, wrong, None]);
}
