//! Same game? Three boards of one shape, with each move echoed on the others.

#[cfg(test)]
mod tests;
mod twins;

use divisor_nim_engine::{Board, Number};
use serde::Serialize;

use super::game::{GameAction, LessonGame, Rival, WithGame};
use super::lesson::{Desk, Lesson};
use super::one_number::{Chosen, divisors_of};
use super::saved::{Change, Saved};
use super::shape::Shape;
use crate::diagram::View;
use crate::game::Game;
use crate::limits::at_most;
use crate::link::Key;
use crate::{Code, Error, Result, say, typed, words};
use twins::{MAX_DIVISORS, echo, same_shape};

/// A longer grid is wrapped like text, and is then no bar of chocolate.
const LONGEST_BAR: u32 = 16;

pub struct SameGame {
    board: Board,
    game: LessonGame,
    view: View,
    chocolate: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Twins {
    /// The chosen N first.
    boards: Vec<Twin>,
    message: String,
    /// Why they are one game, or how the board is a bar of chocolate. A list leaves it a riddle.
    reason: Option<String>,
    /// Whether the bar of chocolate is in sight. Null where the board makes none.
    chocolate: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Twin {
    n: String,
    /// N, with its factors unless those would give the riddle away.
    caption: String,
    /// N with its factors.
    title: String,
    /// The divisors, in an order that puts twins at the same index on every board.
    divisors: Vec<String>,
    moves: Vec<String>,
}

fn board_of(text: &str, mirrored: bool) -> Result<Board> {
    let board = divisors_of(text, mirrored)?;
    at_most(board.divisor_count(), MAX_DIVISORS, |most| say!("same-too-big", most))?;
    if board.number().factors().is_empty() {
        return Err(Error::new(Code::BadNumber, say!("same-on-one")));
    }
    Ok(board)
}

/// A typed N in its link's form, if the lesson can show it.
pub fn number(typed: Chosen) -> Result<String> {
    Ok(typed::board_form(&board_of(&typed.n, false)?))
}

impl Lesson for SameGame {
    type Action = GameAction;
    type View = WithGame<Twins>;

    fn open(desk: &mut Desk) -> Result<Self> {
        let link = &desk.link.link;
        let board = board_of(link.n.as_deref().unwrap_or("12"), link.settings.mirrored)?;
        let view = link.settings.view;
        let game = LessonGame::open(desk, board.clone(), Rival::Friend, view)?;
        Ok(Self { board, game, view, chocolate: desk.value("chocolate") == Some("on") })
    }

    fn act(&mut self, action: GameAction, desk: &mut Desk) -> Result<()> {
        let is_move = matches!(action, GameAction::Take { .. });
        self.game.act(action)?;
        if is_move && self.game.winner().is_some() {
            desk.record(Change::Finish(format!("same/{}", typed::link_form(self.board.number()))));
        }
        Ok(())
    }

    fn keys(&self) -> Vec<Key> {
        [("n", Some(typed::board_form(&self.board)))].into_iter().chain(self.game.keys()).collect()
    }

    fn view(&self, _: &Saved) -> Result<Self::View> {
        let (game, number) = (self.game.game()?, self.board.number());
        let others = same_shape(number)?;
        let is_bar = number.factors().len() <= 2
            && self.board.shape().iter().all(|&side| side <= LONGEST_BAR);
        let is_riddle = self.view == View::List;
        let reason = if is_bar && self.chocolate {
            Some(say!("same-bar", mirrored = self.board.rule() == crate::game::rule(true)))
        } else {
            let numbers = words::and(others.iter().map(words::whole));
            (!is_riddle).then(|| say!("same-reason", numbers, pattern = Shape::of(number).pattern))
        };
        Ok(self.game.view(Twins {
            boards: others.iter().map(|n| twin(&game, n, is_riddle)).collect::<Result<_>>()?,
            message: message(&game, &others)?,
            reason,
            chocolate: is_bar.then_some(self.chocolate),
        }))
    }
}

fn message(game: &Game, others: &[Number]) -> Result<String> {
    Ok(match (game.moves().last(), game.winner()) {
        (_, Some(winner)) => say!("same-won", player = u8::from(winner)),
        (None, None) => say!("same-opening"),
        (Some(&last), None) => {
            let named = |other| -> Result<String> {
                let taken = &echo(game.board(), &[last], other)?[0];
                Ok(say!("same-move-on", taken = words::whole(taken), n = words::whole(other)))
            };
            let echoes: Vec<String> = others.iter().map(named).collect::<Result<_>>()?;
            say!("same-moves", moves = words::and(echoes))
        }
    })
}

fn twin(game: &Game, other: &Number, is_riddle: bool) -> Result<Twin> {
    let board = game.board();
    let decimals = |divisors| -> Result<Vec<String>> {
        Ok(echo(board, divisors, other)?.iter().map(Number::to_string).collect())
    };
    let (name, factors) = (words::whole(other), words::factorisation(other));
    let title = if name == factors { factors } else { format!("{name} = {factors}") };
    Ok(Twin {
        n: typed::link_form(other),
        caption: if is_riddle { name } else { title.clone() },
        title,
        divisors: decimals(board.divisors())?,
        moves: decimals(game.moves())?,
    })
}
