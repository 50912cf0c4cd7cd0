//! The shelves of puzzles, of which one is open, and the puzzle to try next.

use serde::{Deserialize, Serialize};

use super::Grade;
use super::names::{Named, PUZZLES_ON_A_SHELF, WHOLE_BOARDS, id, label, task};
use crate::lessons::lesson::{Desk, Lesson};
use crate::lessons::saved::Saved;
use crate::link::Key;
use crate::{Result, say, typed, words};

pub struct Shelves {
    chosen: Option<String>,
    mirrored: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ShelfAction {
    Open(String),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShelvesView {
    pub(super) shelves: Vec<Shelf>,
    /// The id of the shelf that is open.
    pub(super) open: &'static str,
    pub(super) next: NextPuzzle,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shelf {
    /// As a link carries it.
    pub(super) id: &'static str,
    name: String,
    pub puzzles: Vec<Shelved>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shelved {
    pub(super) id: String,
    pub(super) label: String,
    pub solved: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct NextPuzzle {
    pub id: String,
    caption: String,
    title: String,
    about: String,
    n: String,
    moves: Vec<String>,
    mirrored: bool,
}

/// One for each grade, the whole boards, and then any other puzzles that have been solved.
pub fn shelves(saved: &Saved) -> Vec<Shelf> {
    let shelved = |id: String, label| Shelved { solved: saved.is_finished(&task(&id)), id, label };
    let graded = |grade: Grade| {
        let seeds = 1..=PUZZLES_ON_A_SHELF;
        let puzzles = seeds.map(|seed| shelved(id(grade, seed), seed.to_string())).collect();
        Shelf { id: grade.key(), name: grade.name(), puzzles }
    };
    let mut shelves = Vec::from(Grade::ALL.map(graded));
    let puzzles = WHOLE_BOARDS.map(|n| shelved(n.to_string(), n.to_string())).into();
    shelves.push(Shelf { id: "whole", name: say!("puzzles-whole"), puzzles });

    let solved = saved.done().filter_map(|task| task.strip_prefix("puzzle/"));
    let mut own: Vec<_> = solved.filter(|id| !shelves.iter().any(|shelf| shelf.has(id))).collect();
    own.sort_by_key(|&id| (id.len(), id));
    if !own.is_empty() {
        let puzzles = own.into_iter().map(|id| shelved(id.into(), label(id))).collect();
        shelves.push(Shelf { id: "own", name: say!("puzzles-own"), puzzles });
    }
    shelves
}

impl Shelf {
    pub(super) fn has(&self, id: &str) -> bool {
        self.puzzles.iter().any(|puzzle| puzzle.id == id)
    }

    fn first_unsolved(&self) -> Option<&Shelved> {
        self.puzzles.iter().find(|puzzle| !puzzle.solved)
    }
}

impl Lesson for Shelves {
    type Action = ShelfAction;
    type View = ShelvesView;

    fn open(desk: &mut Desk) -> Result<Self> {
        let chosen = desk.value("shelf").map(String::from);
        Ok(Self { chosen, mirrored: desk.link.link.settings.mirrored })
    }

    fn act(&mut self, ShelfAction::Open(shelf): ShelfAction, _: &mut Desk) -> Result<()> {
        self.chosen = Some(shelf);
        Ok(())
    }

    fn keys(&self) -> Vec<Key> {
        vec![("shelf", self.chosen.clone())]
    }

    /// Until a shelf is chosen, the hardest that is begun is open, or else the first unfinished.
    fn view(&self, saved: &Saved) -> Result<ShelvesView> {
        let shelves = shelves(saved);
        let unfinished = || shelves.iter().filter(|shelf| shelf.first_unsolved().is_some());
        let open = (shelves.iter().find(|shelf| Some(shelf.id) == self.chosen.as_deref()))
            .or_else(|| unfinished().rfind(|shelf| shelf.puzzles.iter().any(|each| each.solved)))
            .or_else(|| unfinished().next())
            .unwrap_or(&shelves[0]);
        let (id, caption) = match open.first_unsolved() {
            Some(puzzle) => (&puzzle.id, say!("puzzles-up-next")),
            None => (&open.puzzles[0].id, say!("puzzles-all-solved")),
        };
        // A saved board of chosen numbers has no mirrored puzzle.
        let named = Named::find(id, self.mirrored)
            .or_else(|_| Named::find(&shelves[0].puzzles[0].id, self.mirrored))?;
        let board = named.puzzle.position.board();
        let next = NextPuzzle {
            caption,
            about: named.about(),
            n: typed::board_form(board),
            moves: words::decimals(board, &named.puzzle.moves),
            mirrored: self.mirrored,
            id: named.id,
            title: named.title,
        };
        Ok(ShelvesView { open: open.id, shelves, next })
    }
}
