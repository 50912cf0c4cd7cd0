//! What each level promises.

use super::reading::{divisors, oracle, panels};
use super::{Level, Order, Pages, Rule, assert_says, only, order, pages, text, weeks};
use crate::lessons::puzzles::Grade;
use crate::say;

fn at(level: Level, week: usize) -> Order {
    Order { level, ..order(week, &[]) }
}

#[test]
fn gentle_keeps_to_the_times_tables_and_the_easiest_grades() {
    for (week, seed) in [(1, 1), (1, 8), (2, 1), (2, 5), (3, 1), (4, 1)] {
        let pack = pages(&Order { seed, ..at(Level::Gentle, week) }).pack;
        assert!(panels(&pack).len() > 5);
        for panel in panels(&pack) {
            assert!(panel.left.iter().all(|&tile| tile <= 100), "{week}: {}", panel.title);
        }
        let text = text(&pack);
        assert!(Grade::ALL[2..].iter().all(|grade| !text.contains(&grade.name())));
    }
}

#[test]
fn only_stretch_has_things_to_prove_and_it_has_no_easy_puzzle() {
    for level in Level::ALL {
        for week in weeks(level) {
            let has_proofs = week.extras.iter().any(|sheet| sheet.name == "proofs");
            assert_eq!(has_proofs, level == Level::Stretch);
        }
    }
    let Pages { pack, key } = pages(&only("G-P", at(Level::Stretch, 1)));
    assert!(Grade::ALL[..2].iter().all(|grade| !text(&pack).contains(&grade.name())));
    assert_says(&pack, &say!("week1-claim-odd"));
    assert_says(&key, &say!("week1-proof-odd"));
}

#[test]
fn the_other_levels_exit_slips_have_the_oracles_answers() {
    for (level, week, n) in [
        (Level::Gentle, 1, 20),
        (Level::Gentle, 2, 20),
        (Level::Gentle, 4, 100),
        (Level::Stretch, 1, 441),
        (Level::Stretch, 4, 1000),
    ] {
        let Pages { pack, key } = pages(&only("exit", at(level, week)));
        let moves = oracle(Rule::Standard).winning_moves(&divisors(n));
        assert_says(&pack, &n.to_string());
        assert_says(&key, &format!("Take {}.", moves[0]));
    }
}
