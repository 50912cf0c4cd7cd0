//! Work backwards: the labels that a student has made, and the position that is singled out.

use std::collections::BTreeSet;

use divisor_nim_engine::Board;
use serde::{Deserialize, Serialize};

use super::MAX_POSITIONS;
use super::labels::{self, Label};
use crate::game::Game;
use crate::lessons::graph::Graph;
use crate::lessons::history::History;
use crate::lessons::lesson::{Desk, Lesson, Tone, list_key, work_at};
use crate::lessons::saved::Saved;
use crate::link::{Key, Link};
use crate::{Code, Error, Result, say, typed, words};

const FIRST_BOARD: &str = "12";

/// Positions, numbered from the end of the game.
type Positions = BTreeSet<usize>;

pub struct Labelling {
    board: Board,
    graph: Graph,
    /// The keys that say which game this is.
    place: Vec<Key>,
    /// Those with a label. The one step back is to every label that was ever made on this board.
    labelled: History<Positions>,
    chosen: usize,
    points_at: Vec<usize>,
    spoken: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum LabelAction {
    Choose(usize),
    /// Chooses the first position that has no label.
    Next,
    /// A label for the chosen position.
    Claim(Label),
    /// Fills in the next label.
    ShowOne,
    StartAgain,
    PutBack,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LabelView {
    /// One for each position.
    pub labels: Vec<Option<Label>>,
    count: usize,
    chosen: usize,
    /// Where the moves that the remark speaks of lead.
    pub points_at: Vec<usize>,
    /// For a screen reader: what the picture shows of a position that has just been chosen.
    spoken: Option<String>,
    can_put_back: bool,
}

impl Lesson for Labelling {
    type Action = LabelAction;
    type View = LabelView;

    fn open(desk: &mut Desk) -> Result<Self> {
        let Link { n, moves, settings, .. } = desk.link.link.clone();
        let (n, moves) = (n.unwrap_or(FIRST_BOARD.into()), moves.unwrap_or_default());
        let mut game = Game::replay(&typed::any_board(&n, settings.mirrored)?, &moves)?;
        if game.position().remaining_count() == 0 {
            game.undo();
        }
        let graph = Graph::whole(game.position(), MAX_POSITIONS).ok_or_else(no_position)?;
        let place = vec![
            ("page", Some("backwards".into())),
            ("n", Some(n)),
            list_key("moves", moves),
            ("rule", settings.mirrored.then(|| "mirrored".into())),
        ];

        desk.resume(&place, &["labelled", "cleared"]);
        let positions = |list: Option<&str>| -> Positions {
            let numbers = list.unwrap_or_default().split(',').filter_map(|at| at.parse().ok());
            numbers.filter(|&at| at < graph.len()).collect()
        };
        let now = positions(desk.value("labelled"));
        let mut ever = &now | &positions(desk.value("cleared"));
        for piece in work_at(desk.saved(), &place) {
            for key in ["labelled", "cleared"] {
                ever.extend(positions(piece.keys.get(key).map(String::as_str)));
            }
        }

        let (board, labelled) = (game.board().clone(), History::of_steps(ever, [now]));
        let (points_at, spoken) = (Vec::new(), None);
        let mut lesson = Self { board, graph, place, labelled, chosen: 0, points_at, spoken };
        lesson.take_stock(desk);
        if let Some(at) = desk.value("at").and_then(|at| at.parse::<usize>().ok()) {
            lesson.chosen = at.min(lesson.graph.len() - 1);
        }
        Ok(lesson)
    }

    fn act(&mut self, action: LabelAction, desk: &mut Desk) -> Result<()> {
        match action {
            LabelAction::Choose(at) => self.choose(at, desk)?,
            LabelAction::Next => self.choose(self.first_open().unwrap_or(0), desk)?,
            LabelAction::Claim(label) => self.judge(Some((self.chosen, label)), desk)?,
            // A quick press may come after the last label.
            LabelAction::ShowOne if self.first_open().is_none() => {}
            LabelAction::ShowOne => self.judge(None, desk)?,
            LabelAction::StartAgain => {
                self.labelled.edit(Positions::new());
                self.take_stock(desk);
            }
            LabelAction::PutBack => {
                self.labelled.undo()?;
                self.take_stock(desk);
            }
        }
        Ok(())
    }

    fn keys(&self) -> Vec<Key> {
        let at = (Some(self.chosen) != self.first_open()).then(|| self.chosen.to_string());
        [&self.label_keys()[..], &[("at", at)]].concat()
    }

    fn view(&self, _: &Saved) -> Result<LabelView> {
        Ok(LabelView {
            labels: (0..self.graph.len()).map(|at| self.label(at)).collect(),
            count: self.labelled.now().len(),
            chosen: self.chosen,
            points_at: self.points_at.clone(),
            spoken: self.spoken.clone(),
            can_put_back: self.cleared().next().is_some(),
        })
    }

    fn work(&self) -> Option<Vec<Key>> {
        Some([&self.place[..], &self.label_keys()].concat())
    }
}

impl Labelling {
    fn cleared(&self) -> impl Iterator<Item = &usize> {
        self.labelled.oldest().difference(self.labelled.now())
    }

    fn label_keys(&self) -> [Key; 2] {
        [list_key("labelled", self.labelled.now()), list_key("cleared", self.cleared())]
    }

    fn label(&self, at: usize) -> Option<Label> {
        self.labelled.now().contains(&at).then(|| Label::of(self.graph.is_lost(at)))
    }

    fn first_open(&self) -> Option<usize> {
        (0..self.graph.len()).find(|&at| self.label(at).is_none())
    }

    /// Says how far the labels have got, and chooses the next position, or else the start.
    fn take_stock(&mut self, desk: &mut Desk) {
        self.chosen = self.first_open().unwrap_or(self.graph.len() - 1);
        desk.say(Tone::Plain, labels::progress(self.labelled.now().len(), self.graph.len()));
    }

    fn choose(&mut self, at: usize, desk: &mut Desk) -> Result<()> {
        if at >= self.graph.len() {
            return Err(no_position());
        }
        if let Some(label) = self.label(at) {
            return self.judge(Some((at, label)), desk);
        }
        let moves = self.graph.moves(at).map(|(take, to)| {
            let label = self.label(to).map_or("none", Label::name);
            say!("backwards-spoken-move", take = words::number(&self.board, take), label)
        });
        let moves = moves.collect::<Vec<_>>().join(" ");
        let left = words::decimals(&self.board, &self.graph.position(at).remaining()).join(", ");
        (self.chosen, self.spoken) = (at, Some(say!("backwards-spoken", left, moves)));
        desk.say(Tone::Plain, say!("backwards-rule"));
        Ok(())
    }

    fn judge(&mut self, claim: Option<(usize, Label)>, desk: &mut Desk) -> Result<()> {
        let mut labelled = self.labelled.now().clone();
        let ruling =
            labels::judge(&self.graph, &self.board, &labelled, claim).ok_or_else(no_position)?;
        labelled.extend(ruling.label.map(|_| ruling.position));
        self.labelled.amend(labelled);
        (self.chosen, self.points_at) = (ruling.position, ruling.points_at);
        desk.say(if ruling.label.is_some() { Tone::Good } else { Tone::Hint }, ruling.message);
        Ok(())
    }
}

fn no_position() -> Error {
    Error::new(Code::BadRequest, say!("backwards-no-position"))
}
