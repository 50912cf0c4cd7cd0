//! Every check here reads the printed pages, so it holds for what a leader really gets.

mod answers;
mod footers;
mod later_answers;
mod levels;
mod plans;
mod reading;
mod seeds;

use divisor_nim_engine::{Budget, Rule, Solver};

use super::hour::Pages;
use super::{Level, Order, Paper, sheets, weeks};
use crate::language::Language;
use crate::print::formats::svg;
use crate::print::picture::Picture;
use crate::print::tests::{assert_tidy, assert_translated, words};
use crate::{Result, say, typed};

fn order(week: usize, boards: &[&str]) -> Order {
    let boards = boards.iter().map(|text| typed::any_board(text, false).unwrap()).collect();
    Order {
        week,
        level: Level::Standard,
        only: None,
        boards,
        rule: Rule::Standard,
        paper: Paper::Letter,
        seed: 1,
    }
}

fn only(sheets: &str, order: Order) -> Order {
    Order { only: Some(sheets.into()), ..order }
}

fn try_pages(order: &Order) -> Result<Pages> {
    super::pages(order, &Solver::new(), &Budget::new())
}

fn pages(order: &Order) -> Pages {
    try_pages(order).unwrap()
}

/// All the words on some pages, with one space between each two.
fn text(pages: &[Picture]) -> String {
    let all = pages.iter().flat_map(words).flat_map(str::split_whitespace);
    all.collect::<Vec<_>>().join(" ").replace(" .", ".").replace(" ,", ",").replace(" :", ":")
}

#[track_caller]
fn assert_says(pages: &[Picture], sentence: &str) {
    let text = text(pages);
    assert!(text.contains(sentence), "no \"{sentence}\" in: {text}");
}

#[test]
fn no_text_of_a_pack_overlaps_or_leaves_its_page() {
    let many = (999_999_000..).filter(|n: &u64| n % 2 == 1 && !n.is_multiple_of(3)).take(24);
    let many: Vec<String> = many.map(|n| n.to_string()).collect();
    let many: Vec<&str> = many.iter().map(String::as_str).collect();
    for week in 1..=4 {
        let other_rule = if week <= 2 { Rule::Mirrored } else { Rule::Standard };
        for (boards, paper, rule, seed, level) in [
            (&[][..], Paper::Letter, Rule::Standard, 1, Level::Standard),
            (&[], Paper::A4, other_rule, 2, Level::Gentle),
            (
                &["1", "2", "720", "1024", "2310", "5040", "2^20"],
                Paper::Letter,
                other_rule,
                3,
                Level::Standard,
            ),
            (
                &["1..1", "1..30", "4, 6, 9, 36", "12", "1000..1100"],
                Paper::A4,
                Rule::Standard,
                4,
                Level::Gentle,
            ),
            (&many, Paper::Letter, other_rule, u64::MAX, Level::Standard),
        ] {
            let Pages { pack, key } =
                pages(&Order { paper, rule, seed, level, ..order(week, boards) });
            for (index, page) in pack.iter().chain(&key).enumerate() {
                assert_tidy(page, 30.0, &format!("week {week} {boards:?} {paper:?}, page {index}"));
            }
            assert_says(&key[1..2], &say!("lead-stop"));
        }
    }
}

#[test]
fn every_page_is_whole_and_tidy_in_every_language() {
    let own = ["1", "60", "1..7", "4, 6, 9, 36", "1001", "1002", "1003"];
    // English has the test above.
    let others = Language::all().filter(|&language| language != Language::english());
    for (language, week) in others.flat_map(|each| [1, 2, 3, 4].map(|week| (each, week))) {
        let other_rule = if week <= 2 { Rule::Mirrored } else { Rule::Standard };
        for (boards, paper, rule, level) in [
            (&[][..], Paper::Letter, other_rule, Level::Stretch),
            (&own, Paper::A4, Rule::Standard, Level::Gentle),
        ] {
            language.speak(|| {
                let Pages { pack, key } =
                    pages(&Order { paper, rule, level, ..order(week, boards) });
                for (index, page) in pack.iter().chain(&key).enumerate() {
                    let what =
                        format!("{language:?} week {week} {boards:?} {paper:?}, page {index}");
                    assert_tidy(page, 30.0, &what);
                    assert_translated(page, &what);
                }
            });
        }
    }
}

#[test]
fn a_pack_has_the_sheets_that_are_listed_or_only_those_chosen() {
    for (contents, week) in weeks(Level::Standard).iter().zip(1..) {
        let whole = pages(&order(week, &[]));
        assert_says(&whole.key[..1], &contents.question);
        let mut count = 0;
        let mut sheets: Vec<_> = contents.core.iter().chain(&contents.extras).collect();
        sheets.sort_by_key(|sheet| sheet.letter);
        for sheet in sheets {
            let part = pages(&only(&sheet.letter.to_string(), order(week, &[])));
            let all_but_the_number = |page| {
                let mut words = words(page);
                words.retain(|word| !word.contains("page "));
                words
            };
            for (page, same) in part.pack.iter().zip(&whole.pack[count..]) {
                assert_eq!(all_but_the_number(page), all_but_the_number(same));
                assert!(words(page).concat().to_lowercase().contains(&sheet.title.to_lowercase()));
            }
            count += part.pack.len();
            assert!(part.key.len() == 1 && !text(&part.key).contains(&say!("key-rules")));
        }
        assert_eq!(count, whole.pack.len());
    }
    let homework = pages(&only("puzzles", order(1, &[])));
    assert!(homework.pack.len() == 2 && !text(&homework.key).contains("exit slip"));
}

#[test]
fn the_rule_card_asks_and_the_key_tells() {
    let Pages { pack, key } = pages(&only("A", order(1, &[])));
    assert_eq!(text(&pack).matches("4 and 3 were both bad moves. Why?").count(), 4);
    assert!(!text(&pack).contains("reply"));
    assert_says(&key, "4 was bad because the reply 6 wins. The winning move was 12.");
    assert_says(&key, "3 was bad because the reply 2 wins. The winning move was 6.");
}

#[test]
fn a_listing_sheet_differs_only_in_its_number() {
    let sheet = |n| svg::write(&pages(&only("B", order(1, &[n]))).pack[0], "", "");
    assert_eq!(sheet("719").replace(" 719<", " 720<"), sheet("720"));
}

#[test]
fn the_table_offers_empty_rows_only_if_it_has_some() {
    let numbers: Vec<String> = (2..=18).map(|n| n.to_string()).collect();
    let numbers: Vec<&str> = numbers.iter().map(String::as_str).collect();
    assert_says(&pages(&only("D", order(1, &numbers[1..]))).pack, "Use the empty rows");
    assert_says(&pages(&only("D", order(1, &numbers))).pack, "Use the back");
}

#[test]
fn the_seed_alone_decides_the_bytes() {
    let make = |seed| {
        sheets(&Order { seed, ..order(1, &["12"]) }, &Solver::new(), &Budget::new()).unwrap()
    };
    let (first, again, other) = (make(1), make(1), make(u64::MAX));
    assert!(first.pack.starts_with(b"%PDF-") && first.key.starts_with(b"%PDF-"));
    assert!(first.pack == again.pack && first.key == again.key);
    assert!(first.pack != other.pack);
}

#[test]
fn what_cannot_be_printed_is_refused_with_the_reason() {
    for (order, reason) in [
        (order(1, &["12", "720720"]), "720720 is too large for a page: it has 240 divisors"),
        (order(3, &["1..121"]), "1 to 121 is too large for a page: it has 121 numbers"),
        (order(1, &["2^40"]), "at most 9 digits"),
        (order(2, &["12"; 25]), "at most 24 boards"),
        (order(0, &[]), "Choose a week from 1 to 4."),
        (order(5, &[]), "Choose a week from 1 to 4."),
        (only("H", order(2, &[])), "There is no sheet \"H\"."),
        (Order { rule: Rule::Mirrored, ..order(3, &[]) }, "cannot be mirrored"),
    ] {
        let error = try_pages(&order).err().unwrap();
        assert!(error.message().contains(reason), "{error}");
    }
    // 2⁹·3²·5³ is on no page of the atlas, and has 120 divisors.
    let error = super::pages(&order(1, &["576000"]), &Solver::new(), &Budget::new().work(1));
    assert!(error.err().unwrap().message().contains("too large for the solver"));
}
