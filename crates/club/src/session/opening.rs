//! Going to an address: by a link, a reload, or the browser's Back and Forward.

use super::{Round, Session, Study};
use crate::link::{self, Link, Reading};

impl Session {
    pub(super) fn open(&mut self, text: &str, shown: Option<u32>, given: usize) -> Reading {
        let mut reading = link::read(text);
        let page = reading.value("page").map(String::from);
        self.study = None;
        self.lang = reading.link.lang;
        match page.as_deref() {
            None => self.open_game(&reading.link, shown, given),
            Some("review") => {
                self.open_game(&reading.link, shown, given);
                self.round.show_board(true);
                // After a rematch or an undo it is another game, and a review would give it away.
                if self.round.moves().starts_with(reading.link.moves.as_deref().unwrap_or(&[])) {
                    self.study = Study::read(&mut reading, &self.round);
                }
            }
            // These start from the game, and their addresses then hold what is made of it.
            Some("share" | "setup") => {
                if !shown.is_some_and(|id| self.return_to(id)) {
                    self.open_game(&reading.link, None, given);
                }
            }
            Some(_) => {
                let settings = Link { settings: reading.link.settings, ..Link::default() };
                self.open_game(&settings, None, 0);
            }
        }
        reading
    }

    fn open_game(&mut self, link: &Link, shown: Option<u32>, given: usize) {
        let went_on = (std::iter::once(&self.round).chain(self.earlier.rounds()))
            .find(|round| Some(round.id) == shown && round.link().n == link.n)
            .map(Round::id);
        if let Some(id) = went_on {
            self.return_to(id);
            self.round.show_board(link.moves.is_some());
        } else if let Some(id) = self.same_game(link) {
            self.return_to(id);
            self.round.adopt(link);
        } else {
            self.begin(Round::of(link, given));
        }
    }

    /// The round that `link` describes exactly. An untouched board is a new game every time.
    fn same_game(&self, link: &Link) -> Option<u32> {
        let left = self.earlier.rounds().filter(|round| round.moves().len() > round.seats().given);
        std::iter::once(&self.round).chain(left).find(|round| round.is(link)).map(Round::id)
    }

    /// Says whether the round is known.
    fn return_to(&mut self, id: u32) -> bool {
        if self.round.id != id
            && let Some(round) = self.earlier.take(id)
        {
            self.change_to(round);
        }
        self.round.id == id
    }
}
