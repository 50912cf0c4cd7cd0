//! Going to an address: by a link, a reload, or the browser's Back and Forward.

use super::{Round, Session, Study};
use crate::link::{self, Link, Reading, Settings};

impl Session {
    /// `shown` is the round that this step of the browser's history showed, if it is an old step.
    pub(super) fn open(&mut self, text: &str, shown: Option<u32>) -> Reading {
        let mut reading = link::read(text);
        let page = reading.value("page").map(String::from);
        let from = reading.origin().map(String::from);
        let from = from.as_deref();
        // A new session's round has no id until a link is opened.
        let is_first = self.round.id == 0;
        if is_first {
            self.round.id = self.roll();
        }
        self.study = None;
        // An old address must not undo a language that was chosen since.
        self.lang = shown.and(self.lang).or(reading.link.lang);
        reading.link.lang = self.lang;
        match page.as_deref() {
            None => self.open_game(&reading.link, from, shown),
            Some("review") => {
                self.open_game(&reading.link, from, shown);
                self.round.show_board(true);
                // After a rematch or an undo it is another game, and a review would give it away.
                if self.round.moves().starts_with(reading.link.moves.as_deref().unwrap_or(&[])) {
                    self.study = Study::read(&mut reading, &self.round);
                }
            }
            // These start from the game, and their addresses then hold what is made of it.
            Some("share" | "setup") if shown.is_some_and(|id| self.return_to(id)) => {}
            // A lesson's challenge is a link to hand on. Nobody here is playing it.
            Some("share") if from.is_some() && !self.round.is(&reading.link) => {
                self.open_no_game(reading.link.settings, from);
            }
            Some("share" | "setup") => self.open_game(&reading.link, from, None),
            // Print's `rule` is the rule of the sheets, unless the tab starts there.
            Some("print") if !is_first => {
                let mirrored = self.round.standing().mirrored;
                self.open_no_game(Settings { mirrored, ..reading.link.settings }, from);
            }
            // A lesson's board may not take the mirrored rule, but the tab still keeps it.
            Some(_) => {
                let rule = reading.value("rule").unwrap_or_default();
                let mirrored = rule.eq_ignore_ascii_case("mirrored");
                self.open_no_game(Settings { mirrored, ..reading.link.settings }, from);
            }
        }
        reading
    }

    fn open_no_game(&mut self, settings: Settings, from: Option<&str>) {
        let round = &self.round;
        if round.has_board() || round.settings() != settings || round.origin() != from {
            self.begin(Round::of(&Link { settings, ..Link::default() }, from));
        }
    }

    fn open_game(&mut self, link: &Link, from: Option<&str>, shown: Option<u32>) {
        let went_on = (std::iter::once(&self.round).chain(self.earlier.rounds()))
            .find(|round| Some(round.id) == shown && round.link().n == link.n)
            .map(Round::id);
        if let Some(id) = went_on {
            self.return_to(id);
            self.round.show_board(link.moves.is_some());
        } else if let Some(id) = self.same_game(link, from) {
            self.return_to(id);
            self.round.adopt(link);
        } else {
            self.begin(Round::of(link, from));
        }
    }

    /// The round that `link` describes exactly. An untouched board is a new game every time.
    fn same_game(&self, link: &Link, from: Option<&str>) -> Option<u32> {
        let left = self.earlier.rounds().filter(|round| !round.moves().is_empty());
        let mut rounds = std::iter::once(&self.round).chain(left);
        rounds.find(|round| round.is(link) && round.origin() == from).map(Round::id)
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
