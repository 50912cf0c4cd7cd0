use divisor_nim_engine::{Number, Rule};

use super::*;
use crate::lessons::tab::Tab;
use crate::oracle::Oracle;

fn rule(text: &str) -> OpeningRule {
    text.parse().unwrap()
}

#[test]
fn each_menu_item_does_what_its_words_say() {
    let first_five = |when: &str| {
        let rule = rule(&format!("{when}:n"));
        let fitting = rule.attempts().filter(|attempt| attempt.line.is_some());
        fitting.map(|attempt| attempt.n).take(5).collect::<Vec<_>>()
    };
    assert_eq!(first_five("prime"), [2, 3, 5, 7, 11]);
    assert_eq!(first_five("prime-power"), [2, 3, 4, 5, 7]);
    assert_eq!(first_five("square"), [4, 9, 16, 25, 36]);
    assert_eq!(first_five("primes-3"), [30, 42, 60, 66, 70]);
    assert_eq!(first_five("no-repeats"), [2, 3, 5, 6, 7]);
    assert_eq!(first_five("shape-12"), [12, 18, 20, 28, 44]);
    let equal = rule("equal-powers:n");
    let unequal = equal.attempts().filter(|attempt| attempt.line.is_none());
    assert!(unequal.map(|attempt| attempt.n).take(5).eq([12, 18, 20, 24, 28]));

    let on = |take: Take, n| take.on(&Number::new(n).unwrap());
    assert_eq!(Take::ALL.map(|take| on(take, 900)), [900, 2, 5, 30, 30, 450, 180, 30].map(Some));
    assert_eq!(Take::ALL.map(|take| on(take, 360).unwrap_or(0)), [360, 2, 5, 0, 30, 180, 72, 12]);
    assert_eq!(on(Take::Like { taken: 12, least: 72 }, 108), Some(18));
}

#[test]
fn a_rule_wins_exactly_where_the_oracle_says() {
    let texts = Take::ALL.map(|take| format!("else:{}", take.key()));
    let rules: Vec<_> =
        texts.iter().map(|text| rule(text)).chain([rule("shape-72:like-12")]).collect();
    for n in 2..=400 {
        let mut oracle = Oracle::new(n, Rule::Standard);
        let winning = oracle.winning_moves(&oracle.start());
        for rule in &rules {
            let attempt = rule.attempt(n, &Number::new(n).unwrap());
            let wins = attempt.taken.is_some_and(|taken| winning.contains(&taken));
            assert_eq!(attempt.wins, wins, "{rule} on {n}");
        }
    }
}

#[test]
fn a_class_gets_further_line_by_line() {
    for (text, failure) in [
        ("else:n", "On 4, line 1 takes 4, which gives the win away."),
        ("prime-power:smallest-prime", "No line says what to take on 6."),
        ("else:root", "Line 1 asks for the square root of 2, which is not a whole number."),
        ("else:n-over-product", "On 2, line 1 takes 1, and whoever takes 1 loses."),
        ("prime-power:smallest-prime,else:n", "On 36, line 2 takes 36, which gives the win away."),
        ("prime-power:smallest-prime,square:product,else:n", "On 72, line 3 takes 72,"),
        ("equal-powers:product,shape-72:like-12,else:n", "On 144, line 3 takes 144,"),
    ] {
        let sentence = rule(text).first_failure().unwrap().sentence();
        assert!(sentence.starts_with(failure), "{text}: {sentence}");
    }
}

#[test]
fn every_rule_from_the_menus_reads_back_and_no_other_text_does() {
    for when in When::KINDS.into_iter().chain(When::shapes().take(20)) {
        for take in Take::ALL.into_iter().chain(when.own_takes()) {
            let made = OpeningRule { lines: vec![(when, take), (When::Else, Take::N)] };
            assert_eq!(rule(&made.to_string()), made);
        }
    }
    for text in ["", "else", "else:", "else:like-2", "shape-18:n", "shape-12:like-5", "else:n,"] {
        let error = text.parse::<OpeningRule>().unwrap_err();
        assert!(error.message().ends_with("is not a line of a rule."), "{text}: {error}");
    }
    let long = ["else:n"; MOST_LINES + 1].join(",").parse::<OpeningRule>();
    assert!(long.unwrap_err().message().contains("at most 12 lines"));
}

const PAGE: &str = "#page=conjectures&show=rule";

/// Acts, and gives the rule that the address then holds.
fn act(tab: &mut Tab, action: RuleAction) -> String {
    tab.act::<RuleBuilder>(action).unwrap();
    tab.value("draft").or(tab.value("test")).unwrap()
}

#[test]
fn a_rule_that_only_ties_the_best_is_there_on_coming_back() {
    let mut tab = Tab::default();
    tab.open::<RuleBuilder>(PAGE);
    act(&mut tab, RuleAction::Test);
    assert_eq!(act(&mut tab, RuleAction::AddLine), "prime:n,else:n");
    act(&mut tab, RuleAction::Test);
    assert_eq!(tab.saved.rules.rows(), ["else:n"]);

    tab.open::<RuleBuilder>(PAGE);
    assert_eq!(tab.value("draft").unwrap(), "prime:n,else:n");
    assert_eq!(act(&mut tab, RuleAction::Undo), "else:n");
}

#[test]
fn a_typed_number_stands_for_its_shape() {
    let mut tab = Tab::default();
    tab.open::<RuleBuilder>(&format!("{PAGE}&draft=prime:root&test=prime-power:smallest-prime"));
    let shape = |n: &str| RuleAction::Shape(0, n.into());
    // The menu first offers the number that broke the last test.
    assert_eq!(act(&mut tab, RuleAction::When(0, SHAPE.into())), "shape-6:root");
    assert_eq!(act(&mut tab, shape("2^2*3^3")), "shape-72:root");
    assert_eq!(act(&mut tab, RuleAction::Take(0, "like-12".into())), "shape-72:like-12");
    assert_eq!(act(&mut tab, shape("200")), "shape-72:like-12");
    assert_eq!(act(&mut tab, shape("18")), "shape-12:n");
    for bad in ["1", "", "x", "2^80", "9699690", "223092870"] {
        assert!(tab.act::<RuleBuilder>(shape(bad)).is_err(), "{bad}");
    }
}

#[test]
fn no_action_makes_a_rule_that_cannot_be_read() {
    let mut tab = Tab::default();
    tab.open::<RuleBuilder>(PAGE);
    let take = RuleAction::Take(0, "like-2".into());
    for action in [RuleAction::RemoveLine(0), RuleAction::Raise(0), RuleAction::Raise(1), take] {
        assert!(tab.act::<RuleBuilder>(action.clone()).is_err(), "{action:?}");
    }
    (1..MOST_LINES).for_each(|_| drop(act(&mut tab, RuleAction::AddLine)));
    assert!(tab.act::<RuleBuilder>(RuleAction::AddLine).is_err());
}

#[test]
fn kept_rules_are_ranked_and_a_broken_link_is_explained() {
    let mut tab = Tab::default();
    for rule in ["else:n", "from a later version", "prime-power:smallest-prime,else:n"] {
        tab.saved.rules.add(rule.into());
    }
    let drawn = tab.open::<RuleBuilder>(&format!("{PAGE}&test=else:nine"));
    assert!(drawn.view.ranked.iter().map(|rule| rule.score).eq([Some(36), Some(4)]));
    assert!(drawn.warning.unwrap().contains("else:nine"));
    assert_eq!((tab.value("test"), tab.value("draft")), (None, Some("else:n".into())));
}
