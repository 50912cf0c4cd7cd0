//! What a leader asks for, and the footer that tells one pack from another.

use divisor_nim_engine::{Board, Rule};

use super::page::Paper;
use crate::{Error, Result, say, typed};

/// A longer list would run into the page number.
const FOOTER_LIST: usize = 28;

/// What a leader asks for.
#[derive(Clone)]
pub struct Order {
    /// From 1.
    pub week: usize,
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

    /// Differs whenever the sheets do, so that a pack can be matched with its key.
    pub(super) fn footer(&self) -> String {
        let names: Vec<String> = self.own_boards().into_iter().map(written).collect();
        let boards = match names.join(", ") {
            list if list.is_empty() => None,
            list if list.len() <= FOOTER_LIST => Some(say!("paper-footer-boards", list)),
            list => {
                let code = format!("{:08X}", checksum(&list));
                Some(say!("paper-footer-code", count = names.len(), code))
            }
        };
        let parts = [
            Some(say!("paper-footer-game", mirrored = self.rule == Rule::Mirrored)),
            (self.week > 1).then(|| say!("paper-footer-week", week = self.week)),
            Some(say!("paper-footer-seed", seed = self.seed.to_string())),
            boards,
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}

/// The board of each N in a list. A range is a board of another kind, which has its own
/// box in the page, and its own flag.
pub fn boards_of_n(text: &str, by_flag: bool) -> Result<Vec<Board>> {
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

fn written(board: &Board) -> String {
    let form = typed::board_form(board);
    if board.is_chosen() { format!("({form})") } else { form }
}

/// FNV-1a, since the standard library's hash may change between releases.
fn checksum(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
