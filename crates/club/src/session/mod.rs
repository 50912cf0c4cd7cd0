//! What a person is doing: the settings, the seats, the list, the moves, undo and redo, the review,
//! the way back to a game that was left, and the link. It is one value, changed only by [`apply`].

mod action;
mod commas;
mod earlier;
mod list;
#[cfg(test)]
mod model;
mod opening;
mod places;
mod round;
mod seats;
mod study;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use action::{Action, Changes, Outcome};
pub use list::Listed;
pub use round::Round;
pub use seats::{Seat, Seats};
pub use study::Study;

use crate::game::Game;
use crate::language::Language;
use crate::link::{self, Key, Link, Settings};
use crate::{Code, Error, Result, say, typed};
use earlier::Earlier;
use places::Places;

/// Seeds that the session picks are short, so that a link can be copied by hand.
const SEEDS: u32 = 10_000;
/// The page sends the session with each request. With the longest link, it must fit in one.
pub const LENGTH: usize = 135_000;
/// Characters to allow for the session's small fields.
const SPARE: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    round: Round,
    /// The place in the review of `round`, while that is open.
    study: Option<Study>,
    earlier: Earlier,
    places: Places,
    /// The language last chosen, or named by a link. It holds for every round.
    lang: Option<Language>,
    /// The state from which ids and seeds are drawn.
    dice: u32,
}

/// The session after `action`. An action that is refused changes nothing.
pub fn apply(session: &Session, action: Action) -> Result<(Session, Outcome)> {
    let mut next = session.clone();
    let mut outcome = Outcome::default();
    match action {
        Action::Open { link, round } => {
            let opened = next.open(&link, round);
            outcome.address = next.remember(&opened);
            outcome.opened = Some(opened);
        }
        Action::Place { link } => outcome.address = next.place(&link),
        Action::Speak { language } => next.lang = Some(language),
        Action::Start { n, skip_listing } => next.start(n.as_deref(), skip_listing)?,
        Action::Set(changes) => next.set(changes)?,
        Action::List { text, done, tidy } => {
            outcome.listed = Some(next.round.write_down(&text, done, tidy)?);
        }
        Action::Unlist { text } => next.round.rub_out(&text)?,
        Action::Play => next.play(),
        Action::Take { text } => next.take(&text)?,
        Action::Reply { taken } => next.round.reply(&taken)?,
        Action::Undo => next.undo()?,
        Action::Redo => next.redo()?,
        Action::Restart => next.begin_again(next.round.restarted()),
        Action::Rematch => next.begin_again(next.round.rematch()?),
        Action::Resume { round } => next.resume(round)?,
        Action::Review => next.study = Some(Study::first(&next.round)?),
        Action::Step { at, seeking } => next.study_mut()?.step(at, seeking),
        Action::Analyse { on } => next.study_mut()?.analysing = on,
        Action::PlayOn => next.play_on()?,
    }
    next.settle(session);
    outcome.warning = next.make_room();
    Ok((next, outcome))
}

impl Session {
    /// A session with no game yet. The same `dice` give the same seeds.
    pub fn new(dice: u32) -> Self {
        let (earlier, places) = Default::default();
        Self { round: Round::default(), study: None, earlier, places, lang: None, dice }
    }

    /// A session that only shows `game`, for a lesson that keeps the game itself.
    pub fn showing(game: &Link) -> Self {
        Self { round: Round::of(game, None), ..Self::new(0) }
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn study(&self) -> Option<&Study> {
        self.study.as_ref()
    }

    /// The game on the board, which in a review may be an earlier point or another line.
    pub fn game(&self) -> Result<Game> {
        self.round.game_after(&self.moves())
    }

    /// The moves of [`Session::game`].
    pub fn moves(&self) -> Vec<String> {
        let played = self.round.moves();
        self.study.as_ref().map_or_else(|| played.to_vec(), |study| study.moves(played))
    }

    /// The round as it is passed on.
    pub fn game_link(&self) -> Link {
        Link { lang: self.lang, ..self.round.link() }
    }

    /// The keys that every link out of here carries.
    pub fn standing(&self) -> Vec<Key> {
        self.round.standing().keys().into_iter().chain([link::language_key(self.lang)]).collect()
    }

    /// The keys that a link carries to stay in a visit. Outside one, they are the standing keys.
    pub fn staying(&self) -> Vec<Key> {
        let others = [link::language_key(self.lang), self.origin_key()];
        self.round.chosen().keys().into_iter().chain(others).collect()
    }

    fn origin_key(&self) -> Key {
        ("from", self.round.origin().map(String::from))
    }

    /// The link that opens what is on the screen.
    pub fn link(&self) -> String {
        let page = ("page", self.study.as_ref().map(|_| "review".to_owned()));
        let place = self.study.iter().flat_map(Study::keys);
        let game = self.game_link().keys().into_iter().chain([self.origin_key()]);
        link::write([page].into_iter().chain(game).chain(place))
    }

    pub fn can_undo(&self) -> bool {
        self.study.as_ref().map_or_else(|| self.round.can_undo(), |study| !study.line.is_empty())
    }

    pub fn can_redo(&self) -> bool {
        self.study.is_none() && self.round.can_redo()
    }

    /// The games that were left with something done in them, the latest first.
    pub fn earlier(&self) -> impl Iterator<Item = &Round> {
        self.earlier.rounds().filter(|round| round.has_work())
    }

    /// The game that has just been left, until something is done in this one.
    pub fn way_back(&self) -> Option<&Round> {
        self.earlier.just_left().filter(|left| left.has_work() || !self.round.has_board())
    }

    fn roll(&mut self) -> u32 {
        // A full-period generator (Numerical Recipes), so no id comes twice.
        self.dice = self.dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.dice
    }

    /// Puts `round` on the screen, and keeps the one that was there.
    fn change_to(&mut self, mut round: Round) {
        if let Some(visit) = &mut round.visit {
            visit.tab = self.round.standing();
        }
        self.study = None;
        let left = std::mem::replace(&mut self.round, round);
        self.earlier.keep(left);
    }

    fn begin(&mut self, mut round: Round) {
        round.id = self.roll();
        self.change_to(round);
    }

    /// The new game takes over the old one's id, so that the browser's Back leads to the new one.
    fn begin_again(&mut self, round: Round) {
        self.round.id = self.roll();
        self.change_to(round);
    }

    fn start(&mut self, n: Option<&str>, skip_listing: bool) -> Result<()> {
        let board = n.map(|n| typed::any_board(n, self.round.settings().mirrored)).transpose()?;
        self.begin(self.round.followed_by(board.as_ref(), skip_listing));
        Ok(())
    }

    fn set(&mut self, changes: Changes) -> Result<()> {
        let (before, after) = (self.round.settings(), changes.made_to(self.round.settings()));
        let game_of = |settings: Settings| (settings.mirrored, settings.swapped);
        if game_of(before) != game_of(after) && self.round.has_moved() {
            self.begin_again(self.round.restarted());
        }
        self.round.set(after)
    }

    fn play(&mut self) {
        self.study = None;
        self.round.show_board(true);
    }

    fn take(&mut self, text: &str) -> Result<()> {
        match &mut self.study {
            Some(study) => study.try_move(&self.round, text),
            None => self.round.take(text),
        }
    }

    fn undo(&mut self) -> Result<()> {
        match &mut self.study {
            Some(study) => study.line.pop().map(drop).ok_or_else(round::nothing_to_undo),
            None => self.round.undo(),
        }
    }

    fn redo(&mut self) -> Result<()> {
        if self.study.is_some() { Err(round::nothing_to_redo()) } else { self.round.redo() }
    }

    fn resume(&mut self, id: u32) -> Result<()> {
        let gone = || Error::new(Code::BadRequest, say!("game-none-earlier"));
        let mut round = self.earlier.take(id).ok_or_else(gone)?;
        if round.has_moved() {
            round.show_board(true);
        }
        self.change_to(round);
        Ok(())
    }

    fn study_mut(&mut self) -> Result<&mut Study> {
        self.study.as_mut().ok_or_else(|| Error::new(Code::BadRequest, say!("game-no-review")))
    }

    fn play_on(&mut self) -> Result<()> {
        self.study_mut()?;
        let moves = self.moves();
        if moves != self.round.moves() {
            self.begin(self.round.branched(moves));
        }
        self.play();
        Ok(())
    }

    /// What follows from any action.
    fn settle(&mut self, before: &Self) {
        if self.round.needs_seed() {
            let seed = (self.roll() >> 8) % SEEDS;
            self.round.set_seed(seed.into());
        }
        if let Some(study) = &mut self.study {
            study.at = study.at.min(self.round.moves().len());
        }
        if self.earlier == before.earlier && self.round.was_worked_on_since(&before.round) {
            self.earlier.stop_offering();
        }
    }

    /// Keeps the session within [`LENGTH`]. If that costs an earlier game, gives a warning.
    fn make_room(&mut self) -> Option<String> {
        let taken = characters(&(&self.round, &self.study, &self.places)) + SPARE;
        self.earlier.fit(LENGTH.saturating_sub(taken)).then(|| say!("game-earlier-dropped"))
    }
}

/// How much room `part` takes in a stored session.
fn characters(part: &impl Serialize) -> usize {
    serde_json::to_string(part).map_or(0, |text| text.len())
}
