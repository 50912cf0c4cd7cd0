//! Any footer, typed back, gives its own pack.

use super::{Level, Order, Pages, Paper, Rule, only, order, pages};
use crate::language::Language;
use crate::print::sheets::footer::Footer;
use crate::print::sheets::{boards_of_n, chosen_boards};
use crate::print::tests::words;
use crate::{Result, say};

fn read(footer: &str, own: &str) -> Result<Order> {
    Order::from_footer(footer, Paper::Letter, || boards_of_n(own, false, false))
}

fn settings(order: &Order) -> (usize, Level, Rule, u64, String) {
    (order.week, order.level, order.rule, order.seed, order.listed_boards())
}

#[test]
fn a_released_footer_gives_the_released_key() {
    for line in include_str!("released-keys.tsv").lines().filter(|line| !line.starts_with('#')) {
        let [footer, own, released] = line.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let order = read(footer, own).unwrap();
        let footer_lines = 2 + usize::from(!order.boards.is_empty());
        let key = pages(&only("games, puzzles", order)).key;
        let text = key.iter().flat_map(|page| words(page).split_off(footer_lines));
        let numbers = text.flat_map(|text| text.split(|c: char| !c.is_ascii_digit()));
        let numbers: Vec<&str> = numbers.filter(|number| !number.is_empty()).collect();
        assert_eq!(numbers.join(" "), released, "{footer}");
    }
}

#[test]
fn the_foot_of_any_page_reads_back_in_any_language() {
    let many: Vec<String> = (1001..=1024).map(|n| n.to_string()).collect();
    let many: Vec<&str> = many.iter().map(String::as_str).collect();
    for order in [
        order(3, &[]),
        Order {
            rule: Rule::Mirrored,
            seed: u64::MAX,
            level: Level::Gentle,
            ..order(1, &["1", "260"])
        },
        Order { level: Level::Stretch, ..order(3, &["12", "1..10", "4, 6", "1..1", "1, 100"]) },
        order(3, &many[..20]),
        order(3, &many),
    ] {
        let footer = Footer::of(&order).boards.unwrap_or_default();
        let own = if footer.contains("code") { order.listed_boards() } else { String::new() };
        for language in Language::offered() {
            let Pages { pack, key } = language.speak(|| pages(&only("A, exit", order.clone())));
            for page in pack.iter().chain(&key) {
                let mut foot = words(page)[..2 + usize::from(!footer.is_empty())].to_vec();
                // The boards are drawn first, and stand last.
                foot.rotate_left(usize::from(!footer.is_empty()));
                let foot = foot.join(" ");
                assert_eq!(settings(&read(&foot, &own).unwrap()), settings(&order), "{foot}");
            }
        }
    }
}

#[test]
fn a_footer_may_be_typed_with_what_a_keyboard_has() {
    let wanted = Order { rule: Rule::Mirrored, seed: 7, ..order(2, &["12", "30"]) };
    for typed in [
        "divisor nim mirrored rule week 2 seed 7 on 12 30",
        "Divisor nim, mirrored rule - week 2 - seed 7 - on 12, 30 - the leaders key",
        "  DIVISOR NIM, MIRRORED RULE . WEEK 2 . STANDARD . SEED 7 . EDITION 2\nON 12,30.",
        "nim de divisores, regla al reves, semana 2, semilla 7, edicion 2, con 12, 30",
    ] {
        assert_eq!(settings(&read(typed, "").unwrap()), settings(&wanted), "{typed}");
    }
}

#[test]
fn a_slip_is_refused_and_never_read_as_another_pack() {
    let word = |word| say!("paper-footer-word", word = crate::words::quoted(word));
    for (typed, reason) in [
        ("", say!("paper-footer-no-seed")),
        ("Divisor nim · week 2", say!("paper-footer-no-seed")),
        ("Divisor nim · wek 2 · seed 1", word("wek")),
        ("Divisor nim · week2 · seed 1", word("week2")),
        ("Divisor nim · gentel · seed 1", word("gentel")),
        ("Divisor nim, mirored rule · seed 1", word("mirored")),
        ("Divisor nim · seed 1 · 12, 30", word("12")),
        ("Divisor nim · seed l", say!("paper-footer-number", word = "seed")),
        ("Divisor nim · seed 1 · edition 3", say!("paper-footer-newer")),
        ("Divisor nim · week 5 · seed 1", say!("paper-bad-week", last = 4_u8)),
        ("seed 1 · 7 boards, code 0badc0de", say!("paper-footer-other-boards", code = "0BADC0DE")),
    ] {
        assert_eq!(read(typed, "12").err().unwrap().message(), reason, "{typed}");
    }
}

#[test]
fn a_footers_boards_go_into_either_box() {
    let wanted = order(1, &["12", "1..10", "1..12"]).boards;
    for text in ["12, (1..10), (1..12)", "on 12, (1..10), (1..12)", "(2^2)*3 (1 to 10)(1..12)"] {
        assert!(boards_of_n(text, false, false).unwrap() == wanted, "{text}");
        assert!(chosen_boards(text, false, false).unwrap() == wanted, "{text}");
    }
}
