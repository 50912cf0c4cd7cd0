use divisor_nim_engine::Rule;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::oracle::{self, Oracle};
use crate::words;

fn rows(table: &str) -> Vec<Vec<&str>> {
    let rows: Vec<_> = table.lines().skip(2).map(|line| line.split('\t').collect()).collect();
    assert!(rows.len() > 10);
    rows
}

fn listed(text: &str, n: u64) -> Result<Vec<u64>> {
    let List { entries, unread } = list(text, &oracle::board(n), &[])?;
    unread.into_iter().next().map_or(Ok(()), Err)?;
    Ok(entries
        .iter()
        .flat_map(Entry::values)
        .map(|value| value.try_into().unwrap_or(u64::MAX))
        .collect())
}

#[test]
fn numbers_as_people_type_them() {
    for row in rows(include_str!("../../tests/data/typed-numbers.tsv")) {
        match number(row[0]) {
            Ok(number) => assert_eq!(number.to_string(), row[1], "{row:?}"),
            Err(error) => {
                assert_eq!(row[1], "error", "{row:?}: {error}");
                assert!(error.message().to_lowercase().contains(row[2]), "{row:?}: {error}");
            }
        }
    }
}

#[test]
fn lists_as_people_type_them() {
    for row in rows(include_str!("../../tests/data/typed-lists.tsv")) {
        let n = row[0].parse().unwrap();
        let values = listed(&row[1].replace("\\n", "\n"), n);
        let mut values = values.unwrap_or_else(|error| panic!("{row:?}: {error}"));
        values.sort_unstable();
        assert_eq!(values, Oracle::new(n, Rule::Standard).start(), "{row:?}");
    }
}

#[test]
fn a_comma_with_two_good_readings_goes_by_the_spacing_or_asks() {
    assert_eq!(listed("2, 3, 1,125", 2250).unwrap(), [2, 3, 1125]);
    assert_eq!(listed("2,3,1,125", 2250).unwrap(), [2, 3, 1, 125]);
    assert_eq!(listed("1 125", 2250).unwrap(), [1, 125]);
    assert!(listed("1,125", 2250).unwrap_err().message().starts_with("Does 1,125 mean"));
}

#[test]
fn an_unreadable_list_names_the_cause() {
    for (text, cause) in [
        ("1, two", "\"two\""),
        ("1, -2", "not positive"),
        ("±1, ±2", "not positive"),
        ("1, 2.5", "not a whole number"),
        ("3x", "each side"),
        ("3x4=13", "not 13"),
        (&"9^9999 ".repeat(500), "size limit"),
    ] {
        let error = listed(text, 12).unwrap_err();
        assert!(error.message().contains(cause), "{error}");
    }
}

#[test]
fn the_echo_and_the_link_form() {
    assert_eq!(echo(&number("12").unwrap()), "2²·3 = 12");
    assert_eq!(echo(&number("7").unwrap()), "7");
    assert_eq!(link_form(&number("2^63").unwrap()), "9223372036854775808");
    assert_eq!(link_form(&number("3541774862152233910272").unwrap()), "2^70*3");
}

#[test]
fn lists_of_numbers_as_leaders_type_them() {
    let read = |text| numbers(text).map(words::and);
    for text in
        ["12 36 5040", "12,36,5,040", "2² × 3; 6 ^ 2\n7!", " 12, 36, and 5 040,", "12 36 y 5040"]
    {
        assert_eq!(read(text).unwrap(), "12, 36 and 5040");
    }
    for text in ["24,36,100", "24, 36 100", "24, 36, 100"] {
        assert_eq!(read(text).unwrap(), "24, 36 and 100");
    }
    assert_eq!(read("24, 1,260").unwrap(), "24 and 1260");
    assert_eq!(read(" ").unwrap(), "");
    assert!(read("1,260").unwrap_err().message().starts_with("Does 1,260 mean one number"));
}

#[test]
fn one_argument_may_hold_several_moves() {
    let read = |text, n| moves(text, &oracle::board(n));
    assert_eq!(read("360,240", 720), ["360", "240"]);
    assert_eq!(read("360,241", 720), ["360", "241"]);
    assert_eq!(read("4, 2 x 3", 12), ["4", "2*3"]);
    assert_eq!(read("1,125", 2250), ["1,125"]);
    assert_eq!(read("1,000", 720), ["1000"]);
    assert_eq!(read("four, 3", 12), ["four, 3"]);
}

#[test]
fn a_long_number_is_written_by_its_primes_and_reads_back() {
    for (text, written) in [
        ("999999999", "999999999"),
        ("10^9", "2⁹·5⁹"),
        ("2^70*3", "2⁷⁰·3"),
        ("1000000007", "1000000007"),
        ("6469693230", "6469693230"),
    ] {
        let board = board(text, false).unwrap();
        let n = divisor(written, &board).unwrap();
        assert_eq!(&board.value(n), board.number().value());
        assert_eq!([words::number(&board, n), words::whole(board.number())], [written; 2]);
    }
    let refusal = divisor("5", &board("2^70*3", false).unwrap()).unwrap_err();
    assert_eq!(refusal.message(), "5 is not a divisor of 2⁷⁰·3: dividing leaves 2 over.");
}

#[test]
fn deep_nesting_is_refused() {
    assert!(number(&"(".repeat(10_000)).is_err());
    assert!(number(&format!("{}1", "1^".repeat(5_000))).is_err());
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(12),
        failure_persistence: None,
        ..ProptestConfig::with_cases(500)
    })]

    #[test]
    fn every_written_form_reads_back(a in 1..1_000_000u64, exponent in 1..8u32) {
        let n = number(&format!("{}^{exponent}", words::grouped(a))).unwrap();
        prop_assert_eq!(n.value(), &BigUint::from(a).pow(exponent));
        for form in [echo(&n), link_form(&n), words::factorisation(&n)] {
            prop_assert!(number(&form).unwrap() == n, "{}", form);
        }
    }

    #[test]
    fn a_full_list_reads_back(n in 1..20_000u64, gap in "(, |; |\n| | and )", marked: bool) {
        let divisors = Oracle::new(n, Rule::Standard).start();
        let write = |&d: &u64| if marked { words::grouped(d) } else { d.to_string() };
        let text = divisors.iter().map(write).collect::<Vec<_>>().join(&gap);
        prop_assert_eq!(listed(&text, n).unwrap(), divisors);
    }

    #[test]
    fn any_text_is_factored_to_its_value_or_refused(text in "[0-9 ,.x^!()e²=:/é+-]{0,9}") {
        if let Ok(n) = number(&text) {
            prop_assert_eq!(n.value(), &value(&text).unwrap());
        }
        if let Err(error) = listed(&text, 5040) {
            prop_assert!(!error.message().is_empty());
        }
    }
}

#[test]
fn a_product_has_only_a_few_numbers_that_may_be_slow_to_factor() {
    let product = |count| number(&vec!["100000000000000000000"; count].join("*"));
    assert_eq!(product(3).unwrap().factors(), [(2, 60), (5, 60)]);
    assert!(product(4).unwrap_err().message().contains("at most 3 numbers past 2^64"));
}
