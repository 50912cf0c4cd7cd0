//! The calls for a leader: the weeks, their steps and their sheets. And pictures.

use divisor_nim_engine::{Board, Budget, Rule, Solver};
use serde::{Deserialize, Serialize};

use super::{Reply, routes};
use crate::game::Game;
use crate::print::{
    self, Contents, Drawing, Format, LeaderStep, Level, Order, Paper, Players, PreviewPage, View,
};
use crate::{Code, Error, Result, game, say, typed};

routes! {
    types "web/print/types.d.ts";
    instant "/api/page/weeks" => weeks(WeeksRequest) -> Vec<Contents>;
    instant "/api/page/footer" => footer(FooterRequest) -> TypedOrder;
    long "/api/page/lead" => lead(TypedOrder) -> Lead;
    long "/api/page/preview" => preview(TypedOrder) -> Vec<PreviewPage>;
    long "/api/page/sheets" => make(SheetsRequest) -> Reply;
    long "/api/page/picture" => picture(PictureRequest) -> Reply;
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct WeeksRequest {
    level: Level,
}

fn weeks(request: WeeksRequest) -> Result<Vec<Contents>> {
    Ok(print::weeks(request.level))
}

/// What a leader has set, with the boxes as they were typed.
#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TypedOrder {
    week: usize,
    level: Level,
    /// Values of N.
    numbers: String,
    /// Boards of chosen numbers, with a semicolon between two.
    boards: String,
    seed: String,
    paper: Paper,
    mirrored: bool,
}

impl TypedOrder {
    fn boards(&self) -> Result<Vec<Board>> {
        let mut boards = print::boards_of_n(&self.numbers, self.mirrored, false)?;
        for list in self.boards.split(';').filter(|list| !list.trim().is_empty()) {
            // One past the limit is enough to be refused.
            if boards.len() <= print::MAX_BOARDS {
                boards.extend(print::chosen_boards(list, self.mirrored, false)?);
            }
        }
        Ok(boards)
    }

    fn read(&self) -> Result<Order> {
        let bad_seed = || Error::new(Code::BadNumber, say!("paper-bad-seed"));
        let seed = typed::value(&self.seed).ok().and_then(|seed| u64::try_from(seed).ok());
        Ok(Order {
            week: self.week,
            level: self.level,
            only: None,
            boards: self.boards()?,
            rule: game::rule(self.mirrored),
            paper: self.paper,
            seed: seed.ok_or_else(bad_seed)?,
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FooterRequest {
    footer: String,
    /// Its boards count where the footer has only a code for them.
    order: TypedOrder,
}

fn footer(FooterRequest { footer, order }: FooterRequest) -> Result<TypedOrder> {
    let found = Order::from_footer(&footer, order.paper, || order.boards())?;
    Ok(TypedOrder {
        week: found.week,
        level: found.level,
        numbers: found.listed_boards(),
        boards: String::new(),
        seed: found.seed.to_string(),
        paper: found.paper,
        mirrored: found.rule == Rule::Mirrored,
    })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Lead {
    rules: Vec<String>,
    steps: Vec<LeaderStep>,
}

fn lead(request: TypedOrder, solver: &Solver, budget: &Budget) -> Result<Lead> {
    let order = request.read()?;
    Ok(Lead {
        rules: print::rules(order.rule).into(),
        steps: print::steps(&order, solver, budget)?,
    })
}

fn preview(request: TypedOrder, solver: &Solver, budget: &Budget) -> Result<Vec<PreviewPage>> {
    print::preview(&request.read()?, solver, budget)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SheetsRequest {
    order: TypedOrder,
    part: Part,
    /// The letters of the sheets to print.
    only: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Part {
    Pack,
    Key,
}

fn make(request: SheetsRequest, solver: &Solver, budget: &Budget) -> Result<Reply> {
    let order = Order { only: Some(request.only), ..request.order.read()? };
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
