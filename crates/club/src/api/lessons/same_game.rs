//! Same game? Three boards of one shape, with each move echoed on the others.

use divisor_nim_engine::Number;
use serde::{Deserialize, Serialize};

use super::one_number::divisors_of;
use crate::game::Game;
use crate::lessons::same_game::{MAX_DIVISORS, echo, same_shape};
use crate::lessons::shape::Shape;
use crate::limits::at_most;
use crate::{Code, Error, Result, say, typed, words};

/// A longer grid is wrapped like text, and is then no bar of chocolate.
const LONGEST_BAR: u32 = 16;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Played {
    pub n: String,
    pub moves: Vec<String>,
    pub mirrored: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Twins {
    /// The chosen N first.
    pub boards: Vec<Twin>,
    pub message: String,
    /// Why they are one game.
    reason: String,
    /// For one or two primes: how the board is a bar of chocolate.
    pub chomp: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Twin {
    pub n: String,
    name: String,
    /// The name with its factors.
    title: String,
    /// The divisors, in an order that puts twins at the same index on every board.
    pub divisors: Vec<String>,
    pub moves: Vec<String>,
}

pub fn twins(request: Played) -> Result<Twins> {
    let game = Game::replay(&divisors_of(&request.n, request.mirrored)?, &request.moves)?;
    let board = game.board();
    at_most(board.divisor_count(), MAX_DIVISORS, |most| say!("same-too-big", most))?;
    let number = board.number();
    if number.factors().is_empty() {
        return Err(Error::new(Code::BadNumber, say!("same-on-one")));
    }
    let others = same_shape(number)?;
    let boards: Vec<Twin> = others.iter().map(|other| twin(&game, other)).collect::<Result<_>>()?;

    let message = match (game.moves().last(), game.winner()) {
        (_, Some(winner)) => say!("same-won", player = u8::from(winner)),
        (None, None) => say!("same-opening"),
        (Some(&last), None) => {
            let named = |other| -> Result<String> {
                let taken = &echo(board, &[last], other)?[0];
                Ok(say!("same-move-on", taken = words::whole(taken), n = words::whole(other)))
            };
            let echoes: Vec<String> = others.iter().map(named).collect::<Result<_>>()?;
            say!("same-moves", moves = words::and(echoes))
        }
    };
    let reason = say!(
        "same-reason",
        numbers = words::and(boards.iter().map(|twin| &twin.name)),
        pattern = Shape::of(number).pattern
    );
    let is_bar =
        number.factors().len() <= 2 && board.shape().iter().all(|&side| side <= LONGEST_BAR);
    let chomp = is_bar.then(|| say!("same-bar", mirrored = request.mirrored));
    Ok(Twins { boards, message, reason, chomp })
}

fn twin(game: &Game, other: &Number) -> Result<Twin> {
    let board = game.board();
    let decimals = |divisors| -> Result<Vec<String>> {
        Ok(echo(board, divisors, other)?.iter().map(Number::to_string).collect())
    };
    let (name, factors) = (words::whole(other), words::factorisation(other));
    Ok(Twin {
        n: typed::link_form(other),
        title: if name == factors { factors } else { format!("{name} = {factors}") },
        name,
        divisors: decimals(board.divisors())?,
        moves: decimals(game.moves())?,
    })
}
