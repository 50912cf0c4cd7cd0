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
        let all = Oracle::new(n, crate::game::rule(false)).start();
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
