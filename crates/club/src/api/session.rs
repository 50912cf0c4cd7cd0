//! The page's session: one action in, and everything to draw out.

use std::collections::BTreeMap;

use divisor_nim_engine::Board;
use serde::{Deserialize, Serialize};

use super::board::GameState;
use crate::diagram::{self, View};
use crate::game::Game;
use crate::link::{self, Link, Settings};
use crate::session::{self, Action, Outcome, Round, Seat, Session, Study};
use crate::{Result, game, limits, say, typed, words};

const EARLIER_SHOWN: usize = 5;
/// Characters of a number that fit in a heading.
const NAME_LENGTH: usize = 40;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SessionRequest {
    /// From the last answer. Anything else begins a new session.
    memory: String,
    /// A random number for a new session.
    dice: u32,
    action: Action,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SessionAnswer {
    memory: String,
    view: SessionView,
    outcome: Outcome,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "GameStep"))]
#[serde(rename_all = "snake_case")]
enum Step {
    Picking,
    TooLarge,
    Listing,
    Playing,
    Review,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SessionView {
    round: u32,
    step: Step,
    /// The address of what is on the screen.
    hash: String,
    link: Link,
    /// The keys that every link out of here carries.
    standing: Vec<(&'static str, Option<String>)>,
    /// The keys of a link that stays in a visit.
    staying: Vec<(&'static str, Option<String>)>,
    /// In a visit, the way back to the page that opened it.
    back: Option<WayOut>,
    /// For each page that has been open, a link to where it last stood.
    places: BTreeMap<String, String>,
    /// The settings in force that a player would not take for granted.
    settings: Vec<String>,
    /// The board, short enough for a heading.
    name: String,
    /// Whether the board is a list of numbers, and not all the divisors of one.
    chosen: bool,
    has_grid: bool,
    /// Why the page cannot play on it.
    too_large: Option<String>,
    /// Numbers to play, in order of interest, and the one after this.
    suggested: Vec<String>,
    next: Option<String>,
    /// The moves on the board, and whose each was.
    moves: Vec<String>,
    seats: Vec<Seat>,
    /// The game's own moves as people read them, which in a review may be other moves.
    played: Vec<(String, Seat)>,
    game: Option<GameState>,
    to_move: Seat,
    computer_to_move: bool,
    winner: Option<Seat>,
    /// Once there has been a rematch.
    score: Option<[u32; 2]>,
    /// Whether a link made its first moves, so that it is no part of the student's progress.
    joined: bool,
    can_undo: bool,
    can_redo: bool,
    study: Option<Study>,
    way_back: Option<LeftGame>,
    earlier: Vec<LeftGame>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LeftGame {
    round: u32,
    /// For the button that leads back to it.
    label: String,
    /// Tells it from other games on the same number.
    summary: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct WayOut {
    page: String,
    hash: String,
}

pub(super) fn act(request: SessionRequest) -> Result<SessionAnswer> {
    let before =
        serde_json::from_str(&request.memory).unwrap_or_else(|_| Session::new(request.dice));
    let (session, outcome) = session::apply(&before, request.action)?;
    let view = SessionView::of(&session)?;
    let memory = serde_json::to_string(&session)?;
    limits::at_most(view.hash.len(), link::LENGTH, |most| say!("limit-game-characters", most))?;
    limits::at_most(memory.len(), session::LENGTH, |most| say!("limit-game-characters", most))?;
    Ok(SessionAnswer { memory, view, outcome })
}

impl SessionView {
    pub(super) fn of_lesson(game: &Link, can_undo: bool, can_redo: bool) -> Result<Self> {
        Ok(Self { can_undo, can_redo, ..Self::of(&Session::showing(game))? })
    }

    fn of(session: &Session) -> Result<Self> {
        let (round, moves) = (session.round(), session.moves());
        let (link, seats) = (session.game_link(), round.seats());
        let board = round.has_board().then(|| round.board()).transpose()?;
        let refusal = board.as_ref().and_then(|board| limits::check_playable(board).err());
        let step = match (&board, &refusal, session.study(), &link.moves) {
            (None, ..) => Step::Picking,
            (_, Some(_), ..) => Step::TooLarge,
            (_, _, Some(_), _) => Step::Review,
            (.., Some(_)) => Step::Playing,
            _ => Step::Listing,
        };
        let on_board = matches!(step, Step::Playing | Step::Review);
        let game = board
            .as_ref()
            .filter(|_| on_board)
            .map(|board| Game::replay(board, &moves))
            .transpose()?;
        let winner = game.as_ref().and_then(|game| seats.winner(game));
        let to_move = seats.of_move(moves.len());
        let suggested: Vec<String> = game::SUGGESTED.map(|n| n.to_string()).into();
        let played = board.iter().flat_map(|board| labels(board, round.moves()));
        Ok(Self {
            round: round.id(),
            step,
            hash: session.link(),
            standing: session.standing(),
            staying: session.staying(),
            back: session.back().map(|(page, hash)| WayOut { page: page.into(), hash }),
            places: session.places(),
            settings: in_force(link.settings, step),
            name: board.as_ref().map(name).unwrap_or_default(),
            chosen: board.as_ref().is_some_and(Board::is_chosen),
            has_grid: board.as_ref().is_none_or(diagram::has_grid),
            too_large: refusal.map(|error| error.to_string()),
            next: suggested.iter().skip_while(|&n| Some(n) != link.n.as_ref()).nth(1).cloned(),
            suggested,
            seats: (0..moves.len()).map(|turn| seats.of_move(turn)).collect(),
            played: played.zip((0..).map(|turn| seats.of_move(turn))).collect(),
            moves,
            game: game.as_ref().map(GameState::of),
            to_move,
            computer_to_move: step == Step::Playing
                && winner.is_none()
                && seats.is_computer(to_move),
            winner,
            score: board
                .as_ref()
                .filter(|_| round.follows_a_win())
                .map(|board| round.score_on(board)),
            joined: round.was_joined(),
            can_undo: session.can_undo(),
            can_redo: session.can_redo(),
            study: session.study().cloned(),
            // Whoever has gone on from a finished game to the next list has left nothing undone.
            way_back: (session.way_back())
                .filter(|left| step != Step::Listing || !left.is_over())
                .and_then(|left| LeftGame::of(left, round)),
            earlier: (session.earlier().take(EARLIER_SHOWN))
                .filter_map(|left| LeftGame::of(left, round))
                .collect(),
            link,
        })
    }
}

impl LeftGame {
    fn of(left: &Round, current: &Round) -> Option<Self> {
        let name = words::clipped(&left.name().ok()?, NAME_LENGTH);
        let is_game = left.link().moves.is_some() || !left.moves().is_empty();
        let label = if left.link().n == current.link().n {
            say!("way-back-same-board")
        } else {
            say!("way-back", is_game, name)
        };
        let summary = if is_game {
            say!("left-game", name, count = left.moves().len())
        } else {
            say!("left-list", name, count = left.list().len())
        };
        Some(Self { round: left.id(), label, summary })
    }
}

fn name(board: &Board) -> String {
    words::clipped(&typed::board_name(board), NAME_LENGTH)
}

fn labels(board: &Board, moves: &[String]) -> impl Iterator<Item = String> {
    let taken = moves.iter().filter_map(|value| board.divisor(&value.parse().ok()?).ok());
    taken.map(|divisor| words::number(board, divisor))
}

/// A game shows who starts and the view by itself. Before one, they need words.
fn in_force(settings: Settings, step: Step) -> Vec<String> {
    let Settings { opponent, swapped, mirrored, hints, undo, view } = settings;
    let ahead = !matches!(step, Step::Playing | Step::Review);

    let all = [
        opponent
            .filter(|_| step != Step::Picking)
            .map(|level| say!("in-force-level", level = level.name())),
        (ahead && swapped).then(|| say!("in-force-swapped", computer = opponent.is_some())),
        mirrored.then(|| say!("in-force-mirrored")),
        (!hints).then(|| say!("in-force-no-hints")),
        (!undo).then(|| say!("in-force-no-undo")),
        (ahead && view != View::List).then(|| say!("in-force-view", view = view.name())),
    ];
    all.into_iter().flatten().collect()
}
