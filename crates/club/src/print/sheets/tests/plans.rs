//! The plans: their shape, their links, and what they tell a leader.

use divisor_nim_engine::{Budget, Rule, Solver};

use super::reading::{RULES, divisors, listed, oracle, positions};
use super::{Level, Order, Pages, assert_says, only, order, pages, text, weeks};
use crate::print::sheets::plan::Script;
use crate::print::sheets::{LeaderStep, steps};
use crate::{link, say};

fn steps_of(order: &Order) -> Vec<LeaderStep> {
    steps(order, &Solver::new(), &Budget::new()).unwrap()
}

/// Without its stars and spaces, which a page does not keep as they are.
fn plain(sentence: &str) -> String {
    let words: Vec<&str> = sentence.split(['*', ' ', '\n', '\u{a0}']).collect();
    words.concat()
}

#[test]
fn the_key_the_steps_and_the_list_of_sheets_agree() {
    for (level, week) in Level::ALL.into_iter().flat_map(|it| [1, 2, 3, 4].map(|week| (it, week))) {
        let order = Order { level, ..order(week, &[]) };
        let (steps, contents) = (steps_of(&order), weeks(level).swap_remove(week - 1));
        let Pages { pack, key } = pages(&only("core", order));
        let (core, printed) = (steps.iter().filter(|step| step.core), plain(&text(&key[1..2])));
        assert_eq!(core.clone().count(), 4);
        for LeaderStep { title, script, .. } in core {
            let tips = script.tips.as_ref().unwrap();
            let lines = [title, &script.question, &script.answer, &tips.stuck, &tips.quick];
            assert!(lines.iter().all(|line| printed.contains(&plain(line))), "{title}");
        }
        // Week 1 has the rule cards besides, and week 4 a page to take home.
        assert_eq!(pack.len(), [3, 2, 3, 3][week - 1], "{level:?} week {week}");

        for (sheets, core) in [(contents.core, true), (contents.extras, false)] {
            for sheet in sheets {
                let name = say!("key-sheet", letter = sheet.letter.to_string());
                let step = steps.iter().find(|step| step.needs.contains(&name)).unwrap();
                let activity = plain(&step.script.activity);
                assert_eq!(step.core, core);
                let is_named = activity.contains(&plain(&name));
                assert!(is_named || ["exit", "puzzles"].contains(&sheet.name), "{activity}");
            }
        }
        for Script { screen, answer_screen, .. } in steps.iter().map(|step| &step.script) {
            for keys in answer_screen.iter().chain([screen]) {
                assert_eq!(link::read(&format!("#{keys}")).dropped, [""; 0], "{keys}");
            }
        }
    }
}

#[test]
fn a_key_for_the_core_starts_with_the_rules_and_leaves_out_the_extras() {
    let (core, whole) = (pages(&only("core", order(1, &[]))).key, pages(&order(1, &[])).key);
    for sentence in [say!("week1-rule-crossed"), say!("term-divisor")] {
        assert!(plain(&text(&core[..1])).contains(&plain(&sentence)), "{sentence}");
    }
    let has_extras = |key| text(key).contains(&say!("key-extras-note"));
    assert!(has_extras(&whole) && !has_extras(&core));
    let has_their_words = |key| plain(&text(key)).contains(&plain(&say!("term-arms")));
    assert!(has_their_words(&whole) && !has_their_words(&core));
}

#[test]
fn the_cribs_have_the_oracles_moves() {
    let assert_replies = |order: Order, start: &[u64], poison: u64| {
        let mut oracle = oracle(order.rule);
        let moves: Vec<u64> = start.iter().copied().filter(|&it| it != poison).collect();
        let reply = |&taken: &u64| listed(&oracle.winning_moves(&oracle.after(start, taken)));
        let replies = moves.iter().map(reply).collect::<Vec<_>>().join(" ");
        let row = format!("{} {} {replies}", listed(&moves).replace(',', ""), say!("key-you-take"));
        let key = pages(&only("core", order)).key;
        assert_says(&key[..1], &row);
        text(&key[..1])
    };
    assert_replies(order(3, &[]), &(1..=12).collect::<Vec<_>>(), 1);
    for (rule, poison) in RULES.into_iter().zip([1, 12]) {
        let page = assert_replies(Order { rule, ..order(1, &[]) }, &divisors(12), poison);
        let later = page.split(&format!(" {} ", say!("key-left"))).nth(1).unwrap();
        let (heads, moves) = later.split_once(&say!("key-you-take")).unwrap();
        let heads = heads.replace(", ", ",");
        let mut won = positions(rule, &divisors(12));
        won.retain(|left| oracle(rule).wins(left));
        assert_eq!(heads.split_whitespace().count(), won.len());
        for (head, taken) in heads.split_whitespace().zip(moves.split_whitespace()) {
            let left: Vec<u64> = head.split(',').map(|it| it.parse().unwrap()).collect();
            assert_eq!(listed(&oracle(rule).winning_moves(&left)), taken, "{head}");
        }
    }
}

#[test]
fn the_facts_in_the_tips_and_proofs_are_the_oracles() {
    let moves = |left: &[u64]| oracle(Rule::Standard).winning_moves(left);
    assert_eq!(positions(Rule::Standard, &divisors(12)).len(), 9);
    assert_eq!(positions(Rule::Standard, &divisors(96)).len(), 6 * (6 + 3) / 2);
    for (n, winning) in [(8, 2), (9, 3), (72, 12), (108, 18), (200, 20), (216, 6)] {
        assert_eq!(moves(&divisors(n)), [winning]);
    }
    for heaps in [[1, 4, 5], [2, 4, 6]] {
        let powers = |(prime, size): (u64, u32)| (1..=size).map(move |power| prime.pow(power));
        let mut left: Vec<u64> = [5, 3, 2].into_iter().zip(heaps).flat_map(powers).collect();
        left.push(1);
        left.sort_unstable();
        assert_eq!(moves(&left), [0; 0]);
    }
}

#[test]
fn the_screen_has_the_board_that_is_on_the_paper() {
    let screen = |order, number: usize| steps_of(&order).swap_remove(number - 1).script.screen;
    assert!(screen(order(3, &[]), 4).starts_with("numbers=1,2,3,4,5,8,9&"));
    assert_eq!(screen(order(1, &["40", "45"]), 2), "page=class-list&n=40");
    assert_eq!(screen(order(3, &["1..9"]), 2), "numbers=1..9&moves=");
    let mirrored = Order { rule: Rule::Mirrored, ..order(1, &[]) };
    assert_eq!(screen(mirrored, 4), "page=review&n=12&rule=mirrored&moves=3,4,6&at=1&ask=on");
}

#[test]
fn the_first_plan_speaks_of_the_leaders_own_numbers() {
    let answers = |boards: &[&str]| {
        let steps = steps_of(&order(1, boards));
        steps.into_iter().map(|step| step.script.answer).collect::<Vec<_>>().join(" ")
    };
    let failure = |n, answer| say!("week1-test-failure", n, answer);
    let usual = answers(&[]);
    // The class has played 16 by then, so 36 is no surprise.
    assert!(usual.contains(&say!("week1-replay-fails", numbers = "16 and 36")));
    assert!(usual.contains(&failure("36", "6")));

    let plain = answers(&["35", "1", "99"]);
    assert!(plain.contains(&say!("key-first-wins-but", boards = "1")));
    assert!(plain.contains(&say!("week1-test-no-failure")));
    assert!(plain.contains(&say!("week1-show-rows")) && !plain.contains("36"));

    let rich = answers(&["720", "45", "28", "196", "8"]);
    assert!(rich.contains(&failure("196", "14")));
    assert!(rich.contains(&say!("week1-exit-listen", n = "196", answer = "15")));
}
