//! The flags that name a board, which `solve`, `review`, `positions` and `draw` share.

use clap::Args;
use club::answer::Notation;
use club::game::Game;
use club::request::Request;
use club::typed;
use divisor_nim_engine::Board;

use crate::exit::{self, Result, Stop};

#[derive(Args)]
pub struct BoardArgs {
    /// The number, unless a flag names the board, and then the moves made so far. A move may be
    /// exponents in brackets, such as '[2,35]'
    #[arg(value_name = "N MOVE")]
    words: Vec<String>,
    /// In place of N, the lengths of the chains: AxBxC means 2^(A-1) * 3^(B-1) * 5^(C-1)
    #[arg(long, value_name = "AxBxC")]
    shape: Option<String>,
    /// In place of N, a Chomp position by its rows, such as 9,6,2. With --shape, the lengths along
    /// its last axis
    #[arg(long, value_name = "LENGTHS")]
    rows: Option<String>,
    /// In place of N, exactly these numbers and 1: 1..20, or '4, 6, 9, 36'
    #[arg(long, value_name = "LIST", conflicts_with_all = ["shape", "rows"], allow_hyphen_values = true)]
    numbers: Option<String>,
}

impl BoardArgs {
    /// The game that the flags and words describe, and the notation that they use.
    pub fn game(&self, mirrored: bool) -> Result<(Game, Notation)> {
        let mut request = Request {
            shape: self.shape.as_deref().map(typed::shape).transpose()?,
            rows: self.rows.as_deref().map(typed::rows).transpose()?,
            numbers: self.numbers.clone().map(|numbers| vec![numbers]),
            mirrored,
            ..Request::default()
        };
        let mut words = rejoined(&self.words).into_iter();
        if request.notation() == Notation::Numbers && request.numbers.is_none() {
            let missing = "Name a board: a number such as 720, or --shape, --rows or --numbers.";
            request.n = Some(words.next().ok_or_else(|| Stop::BadInput(missing.into()))?);
        }
        let (start, notation) = (request.start()?, request.notation());
        let mut moves = Vec::new();
        // One argument may hold several moves, as in `4,3` or `"4, 3"`.
        for word in words {
            let several = typed::moves(&word, start.board());
            if notation == Notation::Rows {
                note_if_coordinate(&word, &several, start.board());
            }
            moves.extend(several);
        }
        Ok((Game::at(start).with_moves(&moves)?, notation))
    }
}

/// Joins what the shell has parted at the spaces in `[2, 35]`.
fn rejoined(words: &[String]) -> Vec<String> {
    let mut joined: Vec<String> = Vec::new();
    for word in words {
        match joined.last_mut() {
            Some(open) if open.rfind('[') > open.rfind(']') => *open = format!("{open} {word}"),
            _ => joined.push(word.clone()),
        }
    }
    joined
}

/// Someone who types `3,4` on a shape may well mean a cell.
fn note_if_coordinate(word: &str, moves: &[String], board: &Board) {
    let is_plain = moves.iter().all(|text| text.parse::<u32>().is_ok());
    if word.contains(',') && is_plain && moves.len() > 1 && moves.len() == board.shape().len() {
        let count = if moves.len() == 2 { "two".into() } else { moves.len().to_string() };
        exit::note(&format!(
            "{word} was read as {count} moves, {}. For one move by its exponents, type '[{}]'.",
            club::words::and(moves),
            moves.join(",")
        ));
    }
}
