//! Build a board: draw a poset a tile at a time, and have numbers found for it.

mod drawing;
mod pages;
#[cfg(test)]
mod tests;
mod view;

use divisor_nim_engine::{BigUint, Number};
use serde::Deserialize;

pub use pages::{Starter, pages, starters};
pub use view::BuildView;

use super::history::History;
use super::lesson::{Desk, Effect, Lesson, Tone, list_key};
use super::saved::Saved;
use crate::link::Key;
use crate::{Code, Error, Result, say, typed, words};
use drawing::{Changed, Drawing};

const FIRST_BOARD: &str = "1,2,3";

pub struct Builder {
    /// As `numbers` has them. Reading a board means factoring it, so only the shown one is read.
    boards: History<String>,
    drawing: Drawing,
    new_tile: Option<BigUint>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum BuildAction {
    /// Numbers, tapped or typed. If they are all tiles they are chosen, and else they are added.
    Pick(String),
    Add,
    Remove,
    /// One of the starters, by its place in the list.
    Start(usize),
    Undo,
    Redo,
}

impl Lesson for Builder {
    type Action = BuildAction;
    type View = BuildView;

    fn open(desk: &mut Desk) -> Result<Self> {
        desk.resume(&place(), &["numbers"]);
        let drawing = read(desk.value("numbers").unwrap_or(FIRST_BOARD), &desk.list("on"));
        let drawing = drawing.or_else(|error| {
            desk.warn(error.message().into());
            read(FIRST_BOARD, &[])
        })?;
        desk.say(Tone::Plain, drawing.prompt());
        let numbers = typed::numbers_form(drawing.board());
        let boards = History::read(numbers, desk, |text| Some(text.into()));
        Ok(Self { boards, drawing, new_tile: None })
    }

    fn act(&mut self, action: BuildAction, desk: &mut Desk) -> Result<()> {
        match action {
            BuildAction::Pick(text) => self.pick(&text, desk)?,
            BuildAction::Add => self.change(self.drawing.add()?, desk),
            BuildAction::Remove => self.change(self.drawing.remove()?, desk),
            BuildAction::Start(index) => {
                let starter = starters().get(index).map_or(FIRST_BOARD, |each| each.numbers);
                let drawing = read(starter, &[])?;
                desk.effect = Effect::Leaves;
                self.change(Changed { message: drawing.prompt(), new_tile: None, drawing }, desk);
            }
            BuildAction::Undo => {
                self.boards.undo()?;
                self.retrace(say!("build-undone"), desk);
            }
            BuildAction::Redo => {
                self.boards.redo()?;
                self.retrace(say!("build-redone"), desk);
            }
        }
        Ok(())
    }

    fn keys(&self) -> Vec<Key> {
        let chosen = words::decimals(self.drawing.board(), self.drawing.chosen());
        self.board_keys().chain([list_key("on", chosen)]).collect()
    }

    fn view(&self, saved: &Saved) -> Result<BuildView> {
        Ok(BuildView::of(self, saved))
    }

    fn work(&self) -> Option<Vec<Key>> {
        Some(place().into_iter().chain(self.board_keys()).collect())
    }
}

impl Builder {
    fn board_keys(&self) -> impl Iterator<Item = Key> {
        let numbers = ("numbers", Some(self.boards.now().clone()));
        [numbers].into_iter().chain(self.boards.keys(String::clone))
    }

    fn pick(&mut self, text: &str, desk: &mut Desk) -> Result<()> {
        let mut numbers = typed::numbers(text)?;
        numbers.sort_by(|a, b| a.value().cmp(b.value()));
        numbers.dedup();
        if numbers.is_empty() {
            return Err(Error::new(Code::BadList, say!("build-choose")));
        }
        let board = self.drawing.board().clone();
        let tile = |number: &Number| board.divisor(number.value()).ok();
        let new: Vec<Number> = numbers.iter().filter(|n| tile(n).is_none()).cloned().collect();
        if new.is_empty() {
            numbers.iter().filter_map(tile).for_each(|tile| self.drawing.toggle(tile));
            desk.say(Tone::Plain, self.drawing.prompt());
        } else {
            self.change(self.drawing.add_numbers(&new)?, desk);
        }
        Ok(())
    }

    fn change(&mut self, Changed { drawing, new_tile, message }: Changed, desk: &mut Desk) {
        desk.say(if new_tile.is_some() { Tone::Good } else { Tone::Plain }, message);
        self.boards.edit(typed::numbers_form(drawing.board()));
        (self.drawing, self.new_tile) = (drawing, new_tile);
    }

    /// Shows the board that the history has reached. A damaged one is dropped, so Undo gets past.
    fn retrace(&mut self, message: String, desk: &mut Desk) {
        desk.effect = Effect::Retraces;
        match read(self.boards.now(), &[]) {
            Ok(drawing) => {
                self.drawing = drawing;
                desk.say(Tone::Plain, message);
            }
            Err(error) => desk.warn(error.message().into()),
        }
        self.boards.amend(typed::numbers_form(self.drawing.board()));
    }
}

fn place() -> [Key; 1] {
    [("page", Some("build".into()))]
}

fn read(numbers: &str, chosen: &[&str]) -> Result<Drawing> {
    Drawing::new(&typed::chosen_board(numbers, false)?, chosen)
}
