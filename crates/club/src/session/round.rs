//! One game, from its list to its last move. Undo and redo never leave it.

use divisor_nim_engine::Board;
use serde::{Deserialize, Serialize};

use super::commas;
use super::list::{List, Listed};
use super::seats::{Seat, Seats};
use crate::diagram::View;
use crate::game::Game;
use crate::link::{Link, Settings};
use crate::opponent::Opponent;
use crate::{Code, Error, Result, limits, say, typed, words};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub(super) id: u32,
    /// The board, as a link has it. The first screen is a round without one.
    n: Option<String>,
    settings: Settings,
    seed: Option<u64>,
    list: List,
    /// Whether the board is on show. The players can go back to the list and keep their moves.
    on_board: bool,
    #[serde(with = "commas")]
    moves: Vec<String>,
    /// Moves that were taken back, the next to redo last.
    #[serde(with = "commas")]
    undone: Vec<String>,
    /// Whether rematches have left the start with the player who was not chosen for it.
    turned: bool,
    /// Each seat's wins before this game.
    wins: [u32; 2],
    /// Whether it was played on from a review, so that its result does not count.
    practice: bool,
    /// Whether its first move came with a link.
    joined: bool,
    pub(super) visit: Option<Visit>,
}

/// Marks a round that a lesson opened. Its settings are its own, and the tab's wait here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Visit {
    /// The page to go back to.
    pub from: String,
    pub tab: Settings,
}

pub(super) fn nothing_to_undo() -> Error {
    Error::new(Code::IllegalMove, say!("game-nothing-to-undo"))
}

pub(super) fn nothing_to_redo() -> Error {
    Error::new(Code::IllegalMove, say!("game-nothing-to-redo"))
}

/// Plays a typed move that the game still has room for, and gives it in decimal.
pub(super) fn checked_move(mut game: Game, text: &str) -> Result<String> {
    if game.winner().is_some() {
        return Err(Error::new(Code::IllegalMove, say!("game-is-over")));
    }
    let taken = game.play_typed(text)?;
    Ok(game.board().value(taken).to_string())
}

/// What the round is.
impl Round {
    pub fn id(&self) -> u32 {
        self.id
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The tab's settings, which hold for whatever is opened next.
    pub fn standing(&self) -> Settings {
        self.visit.as_ref().map_or_else(|| self.chosen(), |visit| visit.tab)
    }

    /// The page that opened this round with settings of its own.
    pub fn origin(&self) -> Option<&str> {
        self.visit.as_ref().map(|visit| visit.from.as_str())
    }

    /// Whether it began from a later position than the whole board, by a link.
    pub fn was_joined(&self) -> bool {
        self.joined && !self.moves.is_empty()
    }

    pub fn is_over(&self) -> bool {
        self.game_after(&self.moves).is_ok_and(|game| game.winner().is_some())
    }

    /// The settings for the next number: a rematch swaps the start for its own game only.
    pub(super) fn chosen(&self) -> Settings {
        Settings { swapped: self.settings.swapped != self.turned, ..self.settings }
    }

    pub fn seats(&self) -> Seats {
        Seats::of(self.settings)
    }

    pub fn opponent(&self) -> Option<Opponent> {
        Some(Opponent { level: self.settings.opponent?, seed: self.seed? })
    }

    pub fn list(&self) -> &[String] {
        &self.list.values
    }

    pub fn moves(&self) -> &[String] {
        &self.moves
    }

    pub fn link(&self) -> Link {
        Link {
            n: self.n.clone(),
            list: if self.on_board { Vec::new() } else { self.list.values.clone() },
            moves: self.on_board.then(|| self.moves.clone()),
            seed: self.seed.map(|seed| seed.to_string()),
            lang: None,
            settings: self.settings,
        }
    }

    pub fn has_board(&self) -> bool {
        self.n.is_some()
    }

    pub fn board(&self) -> Result<Board> {
        let n = self
            .n
            .as_deref()
            .ok_or_else(|| Error::new(Code::BadRequest, say!("game-needs-number")))?;
        typed::any_board(n, self.settings.mirrored)
    }

    /// What its board is called. Naming N needs none of its divisors.
    pub fn name(&self) -> Result<String> {
        let number = typed::number(self.n.as_deref().unwrap_or_default());
        number.map(|n| words::whole(&n)).or_else(|_| Ok(typed::board_name(&self.board()?)))
    }

    pub(super) fn game_after(&self, moves: &[String]) -> Result<Game> {
        Game::replay(&self.board()?, moves)
    }

    /// Each seat's wins, this game's included unless it is practice.
    pub fn score(&self) -> [u32; 2] {
        self.board().map_or(self.wins, |board| self.score_on(&board))
    }

    /// Each seat's wins, for a caller who has the round's board already.
    pub fn score_on(&self, board: &Board) -> [u32; 2] {
        let game = Game::replay(board, &self.moves).ok();
        let winner = game.and_then(|game| self.seats().winner(&game));
        let won = |seat| u32::from(winner == Some(seat) && !self.practice);
        let [first, second] = self.wins;
        [first.saturating_add(won(Seat::First)), second.saturating_add(won(Seat::Second))]
    }

    pub fn follows_a_win(&self) -> bool {
        self.wins != [0; 2]
    }

    /// Whether there are moves, made or undone, that a new rule or starter would not fit.
    pub(super) fn has_moved(&self) -> bool {
        !self.moves.is_empty() || !self.undone.is_empty()
    }

    /// Whether leaving it would lose something that a person did.
    pub(super) fn has_work(&self) -> bool {
        let listed = !self.on_board && (!self.list.values.is_empty() || self.list.can_redo());
        listed
            || self.last_persons_move().is_some()
            || !self.undone.is_empty()
            || self.follows_a_win()
    }

    pub(super) fn was_worked_on_since(&self, before: &Self) -> bool {
        self.list != before.list || self.last_persons_move() != before.last_persons_move()
    }

    /// Whether `link` describes this very game, whatever it says of hints, undo and the view.
    pub(super) fn is(&self, link: &Link) -> bool {
        let own = self.link();
        let game_of = |Settings { opponent, swapped, mirrored, .. }| (opponent, swapped, mirrored);
        (&own.n, &own.moves, game_of(own.settings))
            == (&link.n, &link.moves, game_of(link.settings))
            && (own.moves.is_some() || own.list == link.list)
            && (link.seed.is_none() || own.seed == link.seed)
    }

    pub(super) fn needs_seed(&self) -> bool {
        self.on_board && self.settings.opponent.is_some() && self.seed.is_none()
    }

    fn last_persons_move(&self) -> Option<usize> {
        let seats = self.seats();
        (0..self.moves.len()).rfind(|&turn| !seats.is_computer(seats.of_move(turn)))
    }

    fn computer_is_to_move(&self) -> bool {
        self.seats().is_computer(self.seats().of_move(self.moves.len()))
    }
}

/// The rounds that it leads to.
impl Round {
    pub(super) fn of(link: &Link, from: Option<&str>) -> Self {
        let moves = link.moves.clone().unwrap_or_default();
        Self {
            n: link.n.clone(),
            settings: link.settings,
            seed: link.seed.as_ref().and_then(|seed| seed.parse().ok()),
            list: List::of(link.list.clone()),
            on_board: link.moves.is_some(),
            joined: !moves.is_empty(),
            moves,
            visit: from.map(|from| Visit { from: from.into(), tab: Settings::default() }),
            ..Self::default()
        }
    }

    pub(super) fn followed_by(&self, board: Option<&Board>, skip_listing: bool) -> Self {
        Self {
            n: board.map(typed::board_form),
            // Another number stays in a visit, and going back to pick one ends it.
            settings: if board.is_some() { self.chosen() } else { self.standing() },
            visit: board.and(self.visit.clone()),
            // A seed given before the number is for the first game.
            seed: self.seed.filter(|_| !self.has_board()),
            on_board: board.is_some_and(|board| skip_listing || board.is_chosen()),
            wins: if board.is_some() { self.score() } else { [0; 2] },
            ..Self::default()
        }
    }

    /// A practice game from these moves. It keeps the score as it stands.
    pub(super) fn branched(&self, moves: Vec<String>) -> Self {
        Self { moves, undone: Vec::new(), wins: self.score(), practice: true, ..self.clone() }
    }

    pub(super) fn restarted(&self) -> Self {
        Self { practice: false, joined: false, ..self.branched(Vec::new()) }
    }

    pub(super) fn rematch(&self) -> Result<Self> {
        self.board()?;
        Ok(Self {
            settings: Settings { swapped: !self.settings.swapped, ..self.settings },
            turned: !self.turned,
            // A new seed, so that the computer does not replay the game before last.
            seed: self.seed.map(|seed| seed.wrapping_add(1)),
            on_board: true,
            ..self.restarted()
        })
    }
}

/// What can be done in it.
impl Round {
    pub(super) fn set(&mut self, settings: Settings) -> Result<()> {
        if settings.swapped != self.settings.swapped {
            self.turned = false;
        }
        if settings.opponent.is_some() != self.settings.opponent.is_some() {
            self.wins = [0; 2];
        }
        self.settings = settings;
        // Not every board can be played by every rule.
        if self.has_board() { self.game_after(&self.moves).map(drop) } else { Ok(()) }
    }

    /// Takes on the settings of a link that [`Round::is`] this game.
    pub(super) fn adopt(&mut self, link: &Link) {
        self.settings = link.settings;
    }

    pub(super) fn set_view(&mut self, view: View) {
        self.settings.view = view;
    }

    pub(super) fn set_seed(&mut self, seed: u64) {
        self.seed = Some(seed);
    }

    pub(super) fn show_board(&mut self, on: bool) {
        self.on_board = on && self.has_board();
    }

    pub(super) fn write_down(&mut self, text: &str, done: bool, tidy: bool) -> Result<Listed> {
        let board = self.board()?;
        limits::check_playable(&board)?;
        if board.is_chosen() {
            return Err(Error::new(Code::BadList, say!("game-listed-already")));
        }
        self.list.add(&board, text, done, tidy)
    }

    pub(super) fn rub_out(&mut self, text: &str) -> Result<()> {
        self.list.remove(&typed::value(text)?.to_string())
    }

    pub(super) fn take(&mut self, text: &str) -> Result<()> {
        self.make_move(text, false)
    }

    pub(super) fn reply(&mut self, text: &str) -> Result<()> {
        self.make_move(text, true)
    }

    fn make_move(&mut self, text: &str, by_computer: bool) -> Result<()> {
        let game = self.game_after(&self.moves)?;
        if !self.on_board {
            return Err(Error::new(Code::IllegalMove, say!("game-list-first")));
        }
        let taken = self.seats().checked_move(game, text, by_computer)?;
        if self.undone.pop().as_ref() != Some(&taken) {
            self.undone.clear();
        }
        self.joined = self.was_joined();
        self.moves.push(taken);
        Ok(())
    }

    pub(super) fn can_undo(&self) -> bool {
        let any =
            if self.on_board { self.last_persons_move().is_some() } else { self.list.can_undo() };
        self.settings.undo && any
    }

    pub(super) fn can_redo(&self) -> bool {
        self.settings.undo
            && if self.on_board { !self.undone.is_empty() } else { self.list.can_redo() }
    }

    pub(super) fn undo(&mut self) -> Result<()> {
        match self.last_persons_move() {
            _ if !self.can_undo() => return Err(nothing_to_undo()),
            Some(turn) if self.on_board => self.undone.extend(self.moves.drain(turn..).rev()),
            _ => self.list.undo(),
        }
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<()> {
        if !self.can_redo() {
            return Err(nothing_to_redo());
        }
        if !self.on_board {
            self.list.redo();
            return Ok(());
        }
        self.moves.extend(self.undone.pop());
        if self.computer_is_to_move() {
            self.moves.extend(self.undone.pop());
        }
        Ok(())
    }
}
