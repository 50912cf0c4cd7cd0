use divisor_nim_engine::Board;

use super::{any_board, board_echo, board_form, board_name, chosen_board, chosen_items};
use super::{divisor, numbers_form};
use crate::language::says;
use crate::{Code, say, words};

fn numbers(board: &Board) -> String {
    assert!(board.is_chosen());
    words::decimals(board, board.divisors()).join(" ")
}

#[test]
fn a_list_or_a_range_is_a_board_however_it_is_written() {
    let ranges = ["1..5", "1 to 5", "From 1 to 5.", "1-5", "1 – 5", "1…5", "1..=5", "2 .. 5"];
    let lists = ["1, 2, 3, 4, 5", "5 4 3 2", "{1,2,3,4,5}", "2;3;4;5", "2, 3, 2^2 and 5."];
    let others =
        ["2\r\n3\r\n4\r\n5\r\n", "２，３，４，５", "1, 2, ..., 5", "[\"2\", \"3..5\"]", "5, 1to4"];
    for text in [&ranges[..], &lists, &others].concat() {
        assert_eq!(numbers(&any_board(text, false).unwrap()), "1 2 3 4 5", "{text}");
        assert_eq!(chosen_board(text, false), any_board(text, false));
    }
}

#[test]
fn dots_go_on_as_the_numbers_before_them_do() {
    for (text, listed) in [
        ("2, 4, 6, ..., 20", "1 2 4 6 8 10 12 14 16 18 20"),
        ("2,4,…,10", "1 2 4 6 8 10"),
        ("2, 4, 6, .., 10", "1 2 4 6 8 10"),
        ("{2, 4, . . . , 10, 12}", "1 2 4 6 8 10 12"),
        ("1, 2, 4, 6 .... 10", "1 2 4 6 8 10"),
        ("10, 9, ..., 1", "1 2 3 4 5 6 7 8 9 10"),
        ("4, ..., 1", "1 2 3 4"),
        ("20, 15, ..., 5", "1 5 10 15 20"),
        ("1, 3, ..., 9", "1 3 5 7 9"),
        ("1, 2, ..., 8", "1 2 3 4 5 6 7 8"),
        ("1, 2, 4, ..., 32", "1 2 4 8 16 32"),
        ("81, 27, ..., 1", "1 3 9 27 81"),
        ("1, 2, ..., 5, 10, ..., 25", "1 2 3 4 5 10 15 20 25"),
    ] {
        assert_eq!(numbers(&any_board(text, false).unwrap()), listed, "{text}");
    }
    assert_eq!(numbers(&chosen_items(&["3", "6", "...", "15"], false).unwrap()), "1 3 6 9 12 15");
}

#[test]
fn the_cells_of_a_spreadsheet_are_each_one_number() {
    for text in ["6\t120\t1200\t", "6\r\n120\r\n1,200\r\n", "6\n120\n1\u{202f}200"] {
        assert_eq!(numbers(&any_board(text, false).unwrap()), "1 6 120 1200", "{text}");
    }
    assert_eq!(numbers(&any_board("6\t120\t720", false).unwrap()), "1 6 120 720");
    assert!(!any_board("720\t", false).unwrap().is_chosen());
}

#[test]
fn thousands_stay_one_number() {
    for text in ["5,040", "5 040", "7!", "1,100", "2^4 * 3", "(12)"] {
        assert!(!any_board(text, false).unwrap().is_chosen(), "{text}");
    }
    for (text, listed) in [
        ("5,040", "1 5040"),
        ("1,100", "1 100"),
        ("4,120,360", "1 4 120 360"),
        ("2, 1,440, 5,040", "1 2 1440 5040"),
        ("2 120 360", "1 2 120 360"),
        ("999 to 1,001", "1 999 1000 1001"),
    ] {
        assert_eq!(numbers(&chosen_board(text, false).unwrap()), listed, "{text}");
    }
}

#[test]
fn each_fault_has_its_own_message() {
    for (text, cause) in [
        ("0..5", "typed-zero-on-board"),
        ("2, 0, 3", "typed-zero-on-board"),
        ("2, 4, 2^2", "typed-twice"),
        ("1..10, 7", "typed-twice"),
        ("20..1", "typed-range-backwards"),
        ("1..1001", "limit-chosen-numbers"),
        ("2..1001", "limit-chosen-numbers"),
        ("1..600, 701..1300", "limit-chosen-numbers"),
        ("1..10^30", "limit-range"),
        ("2^30000, 3^20000", "limit-common-multiple"),
        ("1..", "typed-range-open"),
        ("2, 4, ..., 16", "typed-dots-unclear"),
        ("2, 4, 6, ..., 21", "typed-dots-no-pattern"),
        ("2, 3, 5, 7, ..., 19", "typed-dots-no-pattern"),
        ("1, 4, 9, ..., 49", "typed-dots-no-pattern"),
        ("10, 9, ..., 20", "typed-dots-no-pattern"),
        ("1..5, 7, ..., 12", "typed-dots-no-pattern"),
        ("2, 4, 6, ...", "typed-range-open"),
        ("2, 4, 6, ..., 10^18", "limit-chosen-numbers"),
        ("2, 3, -4", "typed-negative"),
        ("2, 3, 4.5", "typed-not-whole"),
        ("2, 3, four", "typed-unreadable"),
    ] {
        for read in [any_board, chosen_board] {
            let error = read(text, false).unwrap_err();
            assert!(says(error.message(), cause), "{text}: {error}");
        }
    }
    for text in ["", " , ", "{}"] {
        assert_eq!(chosen_board(text, false).unwrap_err().message(), say!("typed-list-empty"));
    }
    assert_eq!(chosen_items(&[""; 0], false).unwrap_err().message(), say!("typed-list-empty"));
    assert_eq!(any_board("1..6", true).unwrap_err().message(), say!("typed-list-mirrored"));
    for slip in ["2 + 3", "5,04", "twelve"] {
        assert_eq!(any_board(slip, false).unwrap_err().code(), Code::BadNumber, "{slip}");
    }
    let board = any_board("4, 6", false).unwrap();
    assert_eq!(
        divisor("12", &board).unwrap_err().message(),
        say!("typed-not-on-board", name = "12")
    );
}

#[test]
fn a_board_is_echoed_and_read_back_from_its_forms() {
    let board = |text| chosen_board(text, false).unwrap();
    let name = say!("board-range", first = "1", last = "20");
    assert_eq!(board_echo(&board("2..20")), say!("board-of-numbers", count = 20_u32, name));
    assert_eq!(board_name(&board("36 9 6 4")), "1, 4, 6, 9, 36");
    assert_eq!(numbers_form(&board("36 9 6 4")), "1,4,6,9,36");
    for text in ["1", "100", "120 360", "1..1000", "1..9, 100, 200..300", "2^70*3, 5", "1..7, 840"]
    {
        let board = board(text);
        assert_eq!(any_board(&board_form(&board), false).as_ref(), Ok(&board));
        assert_eq!(chosen_board(&numbers_form(&board), false).as_ref(), Ok(&board));
        assert_eq!(chosen_items(&words::decimals(&board, board.divisors()), false), Ok(board));
    }
}
