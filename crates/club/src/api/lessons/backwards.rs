//! The work-backwards screen: the graph of positions.

use divisor_nim_engine::{Outcome, Position};
use serde::{Deserialize, Serialize};

use super::miniature::Miniature;
use crate::game::Game;
use crate::lessons::backwards::labels::Label;
use crate::lessons::backwards::{Backwards, MAX_POSITIONS};
use crate::{Result, say, typed, words};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Labelled {
    pub n: String,
    pub moves: Vec<String>,
    pub mirrored: bool,
    /// The positions that have their labels.
    pub labelled: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Graph {
    /// As a link carries it.
    n: String,
    miniature: Miniature,
    levels: usize,
    columns: usize,
    /// From the end of the game to its start. Empty when there are too many to draw.
    pub positions: Vec<GraphPosition>,
    /// Why there are none.
    too_many: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GraphPosition {
    pub left: Vec<String>,
    level: usize,
    column: usize,
    pub label: Option<Label>,
    moves: Vec<GraphMove>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GraphMove {
    take: String,
    to: usize,
}

impl Labelled {
    fn start(&self) -> Result<Position> {
        let mut game = Game::replay(&typed::any_board(&self.n, self.mirrored)?, &self.moves)?;
        if game.position().remaining_count() == 0 {
            game.undo();
        }
        Ok(game.position().clone())
    }
}

fn numbers_left(position: &Position) -> Vec<String> {
    words::decimals(position.board(), &position.remaining())
}

pub fn graph(request: Labelled) -> Result<Graph> {
    let start = request.start()?;
    let n = typed::board_form(start.board());
    let Some(Backwards { nodes, arrows, levels, columns }) = Backwards::compact(&start) else {
        let too_many = Some(say!("backwards-too-many", most = MAX_POSITIONS));
        let miniature = Miniature::default();
        return Ok(Graph { n, miniature, levels: 0, columns: 0, positions: Vec::new(), too_many });
    };
    let miniature = Miniature::new(&start, 3.0)?;
    let board = start.board();
    let positions = nodes.iter().enumerate().map(|(at, node)| GraphPosition {
        left: numbers_left(&node.position),
        level: node.level,
        column: node.column,
        label: request.labelled.contains(&at).then_some(Label::of(node.outcome == Outcome::Loss)),
        moves: (arrows.iter().filter(|arrow| arrow.from == at))
            .map(|arrow| GraphMove { take: words::number(board, arrow.take), to: arrow.to })
            .collect(),
    });
    Ok(Graph { n, miniature, levels, columns, positions: positions.collect(), too_many: None })
}
