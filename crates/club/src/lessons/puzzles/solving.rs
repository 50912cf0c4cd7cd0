//! One puzzle being solved. Only a winning move is accepted, and the most stubborn reply follows.

use divisor_nim_engine::Divisor;
use serde::{Deserialize, Serialize};

use super::Measured;
use super::names::{Named, task};
use super::shelves::shelves;
use crate::game::Game;
use crate::lessons::lesson::{Desk, Lesson, Tone};
use crate::lessons::line::Line;
use crate::lessons::saved::{Change, Saved};
use crate::link::{Key, Settings};
use crate::{Code, Error, Result, diagram, say, typed, words};

pub struct Solving {
    named: Named,
    measured: Measured,
    settings: Settings,
    /// The student's own moves. The replies follow from them.
    line: Line,
    /// The last move that was tried here and does not win.
    wrong: Option<Divisor>,
    /// Whether the first hint has been given here, so that the next is the answer.
    nudged: bool,
    /// Whether the answer is on show.
    told: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum PuzzleAction {
    Take(String),
    Undo,
    Redo,
    Hint,
    /// Shows how the wrong move would be beaten.
    WhyNot,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleView {
    title: String,
    pub(super) about: String,
    pub(super) n: String,
    mirrored: bool,
    has_grid: bool,
    /// Every move from the untouched board: those that set the puzzle, then both sides'.
    pub(super) moves: Vec<String>,
    /// How many of them set the puzzle.
    pub(super) set_by: usize,
    pub(super) solved: bool,
    can_undo: bool,
    pub(super) can_redo: bool,
    pub(super) can_ask_why: bool,
    /// The winning moves, while a hint names them.
    pub(super) answer: Vec<String>,
    /// Whether each puzzle on its shelf is solved, and its own place there.
    trail: Option<(Vec<bool>, usize)>,
    next: String,
}

/// Where some winning moves have led.
struct Progress {
    game: Game,
    /// The position, in [`Measured`].
    at: usize,
    /// The student's last move.
    last: Option<Divisor>,
}

enum Verdict {
    Wins(Divisor),
    Loses(Divisor),
}

impl Progress {
    /// Makes a winning move and the reply to it. Any other move is not made.
    fn try_move(&mut self, measured: &Measured, text: &str) -> Result<Verdict> {
        if self.game.position().is_over() {
            return Err(Error::new(Code::IllegalMove, say!("game-is-over")));
        }
        let taken = self.game.play_typed(text)?;
        let Some(lost) = measured.after(self.at, taken).filter(|&to| measured.graph.is_lost(to))
        else {
            self.game.undo();
            return Ok(Verdict::Loses(taken));
        };
        (self.at, self.last) = (lost, Some(taken));
        if let Some((reply, to)) = measured.defence(lost) {
            self.game.play(reply)?;
            self.at = to;
        }
        Ok(Verdict::Wins(taken))
    }

    /// Plays moves up to the first that does not win. Gives those, and what came of that one.
    fn play(
        &mut self,
        measured: &Measured,
        moves: &[&str],
    ) -> (Vec<String>, Option<Result<Divisor>>) {
        let mut made = Vec::new();
        for text in moves {
            match self.try_move(measured, text) {
                Ok(Verdict::Wins(taken)) => made.push(self.game.board().value(taken).to_string()),
                Ok(Verdict::Loses(taken)) => return (made, Some(Ok(taken))),
                Err(error) => return (made, Some(Err(error))),
            }
        }
        (made, None)
    }
}

impl Solving {
    fn start(&self) -> Result<Progress> {
        let mut game = Game::new(self.named.puzzle.position.board());
        self.named.puzzle.moves.iter().try_for_each(|&taken| game.play(taken))?;
        Ok(Progress { game, at: self.measured.start(), last: None })
    }

    fn progress(&self) -> Result<Progress> {
        let mut progress = self.start()?;
        for text in self.line.made() {
            progress.try_move(&self.measured, text)?;
        }
        Ok(progress)
    }

    fn name(&self, divisor: Divisor) -> String {
        words::number(self.named.puzzle.position.board(), divisor)
    }

    fn answer(&self, at: usize) -> Vec<Divisor> {
        self.measured.winning_moves(at).filter(|_| self.told).collect()
    }

    fn tell_story(&self, desk: &mut Desk) -> Result<()> {
        let Progress { game, last, at } = self.progress()?;
        let answer = self.answer(at);
        let whole = self.named.puzzle.moves.is_empty();
        let (tone, text) = match (self.wrong, last.map(|last| self.name(last))) {
            (Some(wrong), _) => (Tone::Bad, say!("puzzle-wrong", value = self.name(wrong))),
            _ if !answer.is_empty() => {
                (Tone::Hint, say!("puzzle-answer", moves = words::any_of(game.board(), &answer)))
            }
            (None, None) => (Tone::Plain, say!("puzzle-opening", whole)),
            (None, Some(value)) if game.position().is_over() => {
                let poison = self.name(game.board().poison());
                (Tone::Good, say!("puzzle-solved", value, poison))
            }
            (None, Some(value)) => {
                let reply = game.last_move_by(&say!("puzzle-computer"), false).unwrap_or_default();
                (Tone::Plain, say!("puzzle-right", value, reply))
            }
        };
        desk.say(tone, text);
        Ok(())
    }

    fn take(&mut self, text: &str, desk: &mut Desk) -> Result<()> {
        let mut progress = self.progress()?;
        let verdict = progress.try_move(&self.measured, text)?;
        // The hint may have come in a friend's link.
        if std::mem::take(&mut self.told) {
            desk.record(Change::Helped(task(&self.named.id)));
        }
        match verdict {
            Verdict::Wins(taken) => {
                self.line.take(progress.game.board().value(taken).to_string());
                (self.wrong, self.nudged) = (None, false);
                if progress.game.position().is_over() {
                    desk.record(Change::Finish(task(&self.named.id)));
                }
            }
            Verdict::Loses(taken) => {
                self.wrong = Some(taken);
                desk.record(Change::Tried(task(&self.named.id)));
            }
        }
        Ok(())
    }

    /// Three moves to look at the first time, and the answer the second.
    fn hint(&mut self) -> Result<Option<String>> {
        let Progress { game, at, .. } = self.progress()?;
        let winning: Vec<_> = self.measured.winning_moves(at).collect();
        let Some(answer) = winning.first() else { return Ok(None) };
        let moves = game.position().moves();
        if std::mem::replace(&mut self.nudged, true) || moves.len() <= 3 {
            self.told = true;
            return Ok(Some(say!("puzzle-answer", moves = words::any_of(game.board(), &winning))));
        }
        // The answer's place among the three shifts from one position to the next.
        let place = moves.iter().position(|mv| mv == answer).unwrap_or(0);
        let first = place.saturating_sub(moves.len() % 3).min(moves.len() - 3);
        Ok(Some(say!(
            "puzzle-nudge",
            moves = words::all_of(game.board(), &moves[first..first + 3])
        )))
    }

    fn why_not(&self, at: usize) -> Option<String> {
        let wrong = self.wrong?;
        let reply = self.measured.winning_moves(self.measured.after(at, wrong)?).next()?;
        Some(say!("puzzle-refuted", value = self.name(wrong), reply = self.name(reply)))
    }
}

impl Lesson for Solving {
    type Action = PuzzleAction;
    type View = PuzzleView;

    fn open(desk: &mut Desk) -> Result<Self> {
        let settings = desk.link.link.settings;
        let named = Named::find(desk.value("puzzle").unwrap_or_default(), settings.mirrored)?;
        let measured = Measured::new(&named.puzzle.position).expect("a puzzle has been measured");
        let (line, nudged) = (Line::default(), desk.value("nudged") == Some("on"));
        let told = settings.hints && desk.value("told") == Some("on");
        let mut solving = Self { named, measured, settings, line, wrong: None, nudged, told };

        let mut progress = solving.start()?;
        let (made, stop) = progress.play(&solving.measured, &desk.list("played"));
        let redoable = if stop.is_none() { desk.list("undone") } else { Vec::new() };
        solving.line = Line::new(made, progress.play(&solving.measured, &redoable).0, |_| false);
        let tried = || {
            let wrong = [desk.value("wrong")?];
            solving.progress().ok()?.play(&solving.measured, &wrong).1?.ok()
        };
        solving.wrong = match &stop {
            Some(stop) => stop.as_ref().ok().copied(),
            None => tried(),
        };
        solving.tell_story(desk)?;
        if let Some(Err(error)) = stop {
            desk.warn(error.to_string());
        }
        Ok(solving)
    }

    fn act(&mut self, action: PuzzleAction, desk: &mut Desk) -> Result<()> {
        let Settings { hints, undo, .. } = self.settings;
        match action {
            PuzzleAction::Take(text) => self.take(&text, desk)?,
            PuzzleAction::Undo | PuzzleAction::Redo if undo => {
                let is_back = matches!(action, PuzzleAction::Undo);
                // A link that opened solved has shown the answer. A finished task keeps its mark.
                let is_shown = self.progress()?.game.position().is_over();
                if is_back { self.line.undo() } else { self.line.redo() }?;
                let task = task(&self.named.id);
                desk.record(if is_shown { Change::Helped(task) } else { Change::Tried(task) });
                (self.wrong, self.nudged, self.told) = (None, false, false);
            }
            PuzzleAction::Hint | PuzzleAction::WhyNot if hints => {
                let is_hint = matches!(action, PuzzleAction::Hint);
                let help = if is_hint { self.hint()? } else { self.why_not(self.progress()?.at) };
                if let Some(text) = help {
                    // The wrong move is no longer what the message is about, or has been explained.
                    self.wrong = None;
                    desk.record(Change::Helped(task(&self.named.id)));
                    desk.say(Tone::Hint, text);
                    return Ok(());
                }
            }
            // The link has switched this off.
            _ => {}
        }
        self.tell_story(desk)
    }

    fn keys(&self) -> Vec<Key> {
        let board = self.named.puzzle.position.board();
        let wrong = ("wrong", self.wrong.map(|wrong| board.value(wrong).to_string()));
        let nudged = ("nudged", self.nudged.then(|| "on".into()));
        let told = ("told", self.told.then(|| "on".into()));
        self.line.keys("played").into_iter().chain([wrong, nudged, told]).collect()
    }

    fn view(&self, saved: &Saved) -> Result<PuzzleView> {
        let Progress { game, at, .. } = self.progress()?;
        let (named, board) = (&self.named, game.board());
        let trail = shelves(saved).into_iter().find_map(|shelf| {
            let place = shelf.puzzles.iter().position(|puzzle| puzzle.id == named.id)?;
            Some((shelf.puzzles.iter().map(|puzzle| puzzle.solved).collect(), place))
        });
        Ok(PuzzleView {
            title: named.title.clone(),
            about: named.about(),
            n: typed::board_form(board),
            mirrored: self.settings.mirrored,
            has_grid: diagram::has_grid(board),
            moves: words::decimals(board, game.moves()),
            set_by: named.puzzle.moves.len(),
            solved: game.position().is_over(),
            can_undo: self.settings.undo && self.line.can_undo(),
            can_redo: self.settings.undo && self.line.can_redo(),
            can_ask_why: self.settings.hints && self.why_not(at).is_some(),
            answer: words::decimals(board, &self.answer(at)),
            trail,
            next: named.next.clone(),
        })
    }
}
