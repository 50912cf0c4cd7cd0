//! The calls that answer with a file: sheets to print, and pictures.

use divisor_nim_engine::{Budget, Solver};
use serde::Deserialize;

use super::{Reply, routes};
use crate::game::Game;
use crate::print::{self, Contents, Drawing, Format, Order, Paper, Players, View};
use crate::{Code, Error, Result, game, say, typed};

routes! {
    types "web/print/types.d.ts";
    instant "/api/page/weeks" => weeks(WeeksRequest) -> Vec<Contents>;
    long "/api/page/sheets" => make(SheetsRequest) -> Reply;
    long "/api/page/picture" => picture(PictureRequest) -> Reply;
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct WeeksRequest {}

fn weeks(_: WeeksRequest) -> Result<Vec<Contents>> {
    Ok(print::weeks())
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SheetsRequest {
    part: Part,
    week: usize,
    /// The letters of the sheets to print, or null for all.
    only: Option<String>,
    /// Values of N, as typed.
    numbers: String,
    /// Boards of chosen numbers as typed, with a semicolon between two.
    boards: String,
    /// As typed.
    seed: String,
    paper: Paper,
    mirrored: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Part {
    Pack,
    Key,
}

fn make(request: SheetsRequest, solver: &Solver, budget: &Budget) -> Result<Reply> {
    let bad_seed = || Error::new(Code::BadNumber, say!("paper-bad-seed"));
    let seed = typed::value(&request.seed).ok().and_then(|seed| u64::try_from(seed).ok());
    let numbers = print::boards_of_n(&request.numbers, false)?.into_iter().map(Ok);
    let lists = request.boards.split(';').filter(|list| !list.trim().is_empty());
    let chosen = lists.map(|list| typed::chosen_board(list, request.mirrored));
    let order = Order {
        week: request.week,
        only: request.only,
        // One past the limit is enough to be refused.
        boards: numbers.chain(chosen).take(print::MAX_BOARDS + 1).collect::<Result<_>>()?,
        rule: game::rule(request.mirrored),
        paper: request.paper,
        seed: seed.ok_or_else(bad_seed)?,
    };
    let sheets = print::sheets(&order, solver, budget)?;
    let file = match request.part {
        Part::Pack => sheets.pack,
        Part::Key => sheets.key,
    };
    Ok(Reply::file("application/pdf", file))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PictureRequest {
    n: String,
    moves: Vec<String>,
    mirrored: bool,
    view: View,
    /// Shows only the position: not who took what, nor which positions are won.
    puzzle: bool,
    players: Players,
}

/// It solves nothing, but a large board takes too long to draw for an instant call.
fn picture(request: PictureRequest, _: &Solver, _: &Budget) -> Result<Reply> {
    let game = Game::from_typed(&request.n, &request.moves, request.mirrored)?;
    let drawing = Drawing { game: &game, view: request.view, puzzle: request.puzzle };
    Ok(Reply::file("image/svg+xml", drawing.file_for(&request.players, Format::Svg)?))
}
