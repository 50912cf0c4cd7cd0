//! The one parser for what people type: N, shapes, moves and lists.

mod chosen;
#[cfg(test)]
mod chosen_tests;
mod dots;
mod expression;
mod label;
mod list;
mod literal;
mod numbers;
mod plain;
mod refusals;
mod shapes;
mod single;
#[cfg(test)]
mod tests;
mod thousands;
mod tokens;

use divisor_nim_engine::{BigUint, Board, Divisor, Number};

pub use chosen::{
    any_board, board_echo, board_form, board_name, chosen, chosen_board, chosen_items, is_list,
    numbers_form,
};
pub use list::{Entry, List, list};
pub(crate) use plain::is_and;
pub use shapes::{rows, rows_after_two_long, shape, shape_before_long, shapes};
pub use single::{board, echo, link_form, number, value};

use crate::{Code, Error, Result, limits};
use crate::{say, words};

/// Reads several values of N, parted by spaces, commas or semicolons.
pub fn numbers(text: &str) -> Result<Vec<Number>> {
    limits::at_most(text.chars().count(), limits::NUMBERS_LENGTH, |most| {
        say!("limit-numbers-characters", most)
    })?;
    numbers::items(text)?.iter().map(|item| number(item)).collect()
}

/// Reads a move: any divisor of the board's N, crossed out or not, or its exponents in brackets.
pub fn divisor(text: &str, board: &Board) -> Result<Divisor> {
    if let Some(by_exponents) = shapes::divisor(text, board) {
        return by_exponents;
    }
    let value = value(text).or_else(|error| match error.code() {
        Code::BadNumber => {
            value(&thousands::settled_points(&plain::text(text), board)).or(Err(error))
        }
        _ => Err(error),
    })?;
    let explained = |_| Error::new(Code::IllegalMove, not_a_divisor(&value, board));
    board.divisor(&value).map_err(explained)
}

/// The moves in `text`, each still as typed: one, or several as in `360,240` or `4 3`.
pub fn moves(text: &str, board: &Board) -> Vec<String> {
    if let Some(by_exponents) = shapes::moves(text, board) {
        return by_exponents;
    }
    let readable =
        |items: &Vec<String>| !items.is_empty() && items.iter().all(|item| value(item).is_ok());
    let several = divisor(text, board).err().and_then(|_| numbers::divisors(text, board).ok());
    several.filter(readable).unwrap_or_else(|| vec![text.into()])
}

/// Shows that `value` does not divide N, by what is left over.
pub(crate) fn not_a_divisor(value: &BigUint, board: &Board) -> String {
    if board.is_chosen() {
        return say!("typed-not-on-board", name = words::value(board, value));
    }
    let n = board.number().value();
    let (name, whole) = (words::value(board, value), words::whole(board.number()));
    if *value == BigUint::ZERO {
        say!("typed-divisor-zero", whole)
    } else if value > n {
        say!("typed-divisor-too-big", name, whole)
    } else if whole == n.to_string() {
        let [times, over] = [n / value, n % value].map(|part| part.to_string());
        say!("typed-divisor-sum", name, whole, times, over)
    } else {
        say!("typed-divisor-leaves", name, whole, over = words::value(board, &(n % value)))
    }
}
