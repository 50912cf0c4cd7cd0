//! What a leader asks for, and the lists of boards that they type.

use divisor_nim_engine::{Board, Rule};

use super::level::Level;
use super::page::Paper;
use crate::{Error, Result, language, say, typed};

/// What a leader asks for.
#[derive(Clone)]
pub struct Order {
    /// From 1.
    pub week: usize,
    pub level: Level,
    /// The letters or names of the sheets to print, as typed. With `None`, all of them.
    pub only: Option<String>,
    /// For the game sheets. With none, the suggested ones are used.
    pub boards: Vec<Board>,
    pub rule: Rule,
    pub paper: Paper,
    /// Chooses the puzzles.
    pub seed: u64,
}

impl Order {
    /// The leader's own boards, each once.
    pub(super) fn own_boards(&self) -> Vec<&Board> {
        let first = |&(index, board): &(usize, &Board)| !self.boards[..index].contains(board);
        self.boards.iter().enumerate().filter(first).map(|(_, board)| board).collect()
    }

    /// The leader's own boards as [`boards_of_n`] reads them: `12, (1..10)`.
    pub fn listed_boards(&self) -> String {
        let written = |board: &Board| {
            let form = typed::board_form(board);
            if board.is_chosen() { format!("({form})") } else { form }
        };
        self.own_boards().into_iter().map(written).collect::<Vec<_>>().join(", ")
    }
}

/// The board of each N in a list. A board of chosen numbers stands in brackets, as in a footer.
pub fn boards_of_n(text: &str, mirrored: bool, by_flag: bool) -> Result<Vec<Board>> {
    let (mut rest, mut boards) = (without_lead_in(text), Vec::new());
    while let Some([before, list, after]) = first_bracketed(rest) {
        boards.extend(numbers(before, by_flag)?);
        boards.push(typed::chosen_board(list, mirrored)?);
        rest = after;
    }
    boards.extend(numbers(rest, by_flag)?);
    Ok(boards)
}

/// One board of chosen numbers, or a footer's list that has such boards in brackets.
pub fn chosen_boards(text: &str, mirrored: bool, by_flag: bool) -> Result<Vec<Board>> {
    if first_bracketed(text).is_some() {
        return boards_of_n(text, mirrored, by_flag);
    }
    Ok(vec![typed::chosen_board(text, mirrored)?])
}

/// A footer says "on 12, 30", and the word gets typed with the numbers.
fn without_lead_in(text: &str) -> &str {
    let words = language::typed_words(|| say!("paper-footer-boards", list = ""));
    let split = text.trim_start().split_once(' ');
    split.filter(|(first, _)| words.contains(&first.to_lowercase())).map_or(text, |(_, rest)| rest)
}

/// The text before, in and after the first brackets that hold a list, and not a sum like `(2^3)`.
fn first_bracketed(text: &str) -> Option<[&str; 3]> {
    let mut start = 0;
    for piece in text.split_inclusive(')') {
        if let Some((before, list)) = piece.strip_suffix(')').and_then(|open| open.rsplit_once('('))
            && typed::is_list(list)
            && typed::board(list, false).is_err()
        {
            return Some([&text[..start + before.len()], list, &text[start + piece.len()..]]);
        }
        start += piece.len();
    }
    None
}

fn numbers(text: &str, by_flag: bool) -> Result<Vec<Board>> {
    let numbers = typed::numbers(text).map_err(|error| match typed::chosen_board(text, false) {
        Ok(board) => {
            let name = typed::board_name(&board);
            let message = say!("paper-range-as-numbers", name, by_flag);
            Error::new(error.code(), message)
        }
        Err(_) => error,
    })?;
    numbers.into_iter().map(|n| Ok(Board::new(n)?)).collect()
}
