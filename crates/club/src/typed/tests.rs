use divisor_nim_engine::Rule;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::language::{Language, says};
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
                assert!(says(error.message(), row[2]), "{row:?}: {error}");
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
fn the_n_of_a_label_is_not_listed() {
    for label in [
        "D(18) =",
        "D (18)=",
        "D18 =",
        "D₁₈ =",
        "D_{18} =",
        "Div(18):",
        "Div 18 =",
        "A = D(18) =",
        "18 =",
        "18:",
        "18)",
        "18 -",
        "18 |",
        "N = 18:",
        "N=18,",
        "n = 18\n",
        "Number: 18\nDivisors:",
        "18 →",
        "18 ->",
        "Factors of 18 =",
        "Factors of 18 -",
        "Factors of 18\n",
        "THE DIVISORS OF 18 ARE",
        "Divisores de 18:",
        "18 is divisible by",
        "18's factors",
    ] {
        for numbers in ["{1, 2, 3, 6, 9}", "1 2 3 6 9", "1\n2\n3\n6\n9"] {
            let text = format!("{label} {numbers}");
            assert_eq!(listed(&text, 18), Ok(vec![1, 2, 3, 6, 9]), "{text}");
        }
    }
    for text in ["18 {1, 2, 3, 6, 9}", "1|18, 2|18, 3 | 18, 6|18 9|18"] {
        assert_eq!(listed(text, 18), Ok(vec![1, 2, 3, 6, 9]), "{text}");
    }
    // Words that are no label are reported, and the N that they speak of goes with them.
    for text in ["1, 2, 3, 6, 9 divide 18", "Factors of 18 1 2 3 6 9", "1, 2, 3, 6, 9 in D(18)"] {
        let List { entries, unread } = list(text, &oracle::board(18), &[]).unwrap();
        assert_eq!(entries, [1u8, 2, 3, 6, 9].map(|d| Entry::Single(d.into())), "{text}");
        assert!(!unread.is_empty());
    }
}

#[test]
fn a_point_before_three_digits_is_read_as_the_number_that_is_on_the_board() {
    for language in Language::offered() {
        language.speak(|| {
            let read = |text, n| {
                let board = oracle::board(n);
                divisor(text, &board).map(|d| words::number(&board, d))
            };
            assert_eq!(read("1.200", 1200).unwrap(), "1200");
            assert_eq!(read("2.000", 12).unwrap(), "2");
            assert_eq!(read("1.200,00", 1200).unwrap(), "1200");
            assert!(says(read("1.000", 1000).unwrap_err().message(), "typed-point-unclear"));
            assert_eq!(listed("600,1.200, 2.400.", 2400).unwrap(), [600, 1200, 2400]);
            assert_eq!(listed("2x1.200", 2400).unwrap(), [2, 1200]);
            assert_eq!(moves("1.200 600", &oracle::board(1200)), ["1200", "600"]);
        });
    }
    let in_spanish = |text| Language::find("es").unwrap().speak(|| value(text).ok());
    assert_eq!([in_spanish("5.040"), in_spanish("1.000")], [Some(5040u32.into()), None]);
}

#[test]
fn a_comma_with_two_good_readings_goes_by_the_spacing_or_asks() {
    assert_eq!(listed("2, 3, 1,125", 2250).unwrap(), [2, 3, 1125]);
    assert_eq!(listed("2,3,1,125", 2250).unwrap(), [2, 3, 1, 125]);
    assert_eq!(listed("1 125", 2250).unwrap(), [1, 125]);
    assert!(says(listed("1,125", 2250).unwrap_err().message(), "typed-one-or-many"));
}

#[test]
fn an_unreadable_list_names_the_cause() {
    for (text, cause) in [
        ("1, two", "typed-item-unreadable"),
        ("1, -2", "typed-negative"),
        ("±1, ±2", "typed-negative"),
        ("1, 2.5", "typed-not-whole"),
        ("3x", "typed-loose-sign"),
        ("3x4=13", "listing-wrong-pair-tell"),
        (&"9^9999 ".repeat(500), "limit-list-digits"),
    ] {
        let error = listed(text, 12).unwrap_err();
        assert!(says(error.message(), cause), "{error}");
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
    assert!(says(read("1,260").unwrap_err().message(), "typed-one-or-many"));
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
    assert_eq!(
        refusal.message(),
        say!("typed-divisor-leaves", name = "5", whole = "2⁷⁰·3", over = "2")
    );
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
    assert_eq!(product(4).unwrap_err().message(), say!("limit-product", most = 3_u32));
}
