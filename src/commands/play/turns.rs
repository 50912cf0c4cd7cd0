//! Taking turns, until the players leave.

use club::game::{self, Game, Player};
use club::opponent::{Advice, Opponent, THINKING};
use club::review::Review;
use club::session::{Action, Round, Seat};
use club::{say, words};
use divisor_nim_engine::Solver;

use super::command::{self, Command};
use super::console::refusal;
use super::table::Table;
use super::tiles;
use crate::commands::review;
use crate::exit::Result;
use crate::resources::Allowance;
use crate::resources::Resources;

fn help() -> String {
    let rows = [
        ("4?".into(), say!("play-help-preview")),
        (Command::Hint.name(), say!("play-help-hint")),
        (command::undo_and_redo(), say!("play-help-undo-move")),
        (Command::Review.name(), say!("play-help-review")),
        (Command::Rematch.name(), say!("play-help-rematch")),
        (Command::Back.name(), say!("play-help-back")),
        (Command::Quit.name(), say!("play-help-quit")),
    ];
    command::help(say!("play-help-turns"), &rows)
}

struct Turns<'a> {
    table: &'a mut Table,
    solver: Solver,
    resources: Resources,
}

pub fn run(table: &mut Table) -> Result {
    table.say(game::instructions(&table.round().board()?))?;
    if let Some(Opponent { level, seed }) = table.round().opponent() {
        table.say(say!("play-level", level = level.name(), seed = seed.to_string()))?;
    }
    let [first, second] = [Seat::First, Seat::Second]
        .map(|seat| format!("{}: {}", name(table.round(), seat), tiles::stroke(seat)));
    table.say(say!("play-strokes", first, second))?;
    let resources = Resources::new(&Allowance::default());
    let mut turns = Turns { table, solver: Solver::new(), resources };
    loop {
        turns.let_computer_move()?;
        turns.show()?;
        while !turns.obey()? {}
    }
}

fn name(round: &Round, seat: Seat) -> String {
    match (round.opponent(), seat) {
        (Some(_), Seat::Second) => say!("play-computer"),
        (Some(_), _) => say!("play-you"),
        (None, _) => {
            let name = say!("player-numbered", number = u8::from(seat));
            say!("player-as-subject", who = "numbered", name)
        }
    }
}

/// Whether the seat is spoken to, and not about.
fn is_you(round: &Round, seat: Seat) -> bool {
    round.opponent().is_some() && seat == Seat::First
}

/// The name of whoever makes the move at `turn`, and whether that is you.
fn mover(round: &Round, turn: usize) -> (String, bool) {
    let seat = round.seats().of_move(turn);
    (name(round, seat), is_you(round, seat))
}

impl Turns<'_> {
    fn game(&self) -> club::Result<Game> {
        self.table.session().game()
    }

    fn show(&mut self) -> Result {
        let (game, round) = (self.game()?, self.table.round().clone());
        self.table.say(format!("\n{}", tiles::draw(&game, round.seats())))?;
        let Some((winner, ending)) = round.seats().winner(&game).zip(game.ending()) else {
            return Ok(());
        };
        self.table.say(ending)?;
        self.table.say(say!(
            "play-wins",
            name = name(&round, winner),
            you = is_you(&round, winner)
        ))?;
        if round.follows_a_win() {
            let ([one, two], [first, second]) =
                (round.score(), [Seat::First, Seat::Second].map(|seat| name(&round, seat)));
            self.table.say(say!("play-score", first, one, second, two))?;
        }
        self.table.say(say!("play-what-next"))
    }

    fn let_computer_move(&mut self) -> Result {
        let (game, round) = (self.game()?, self.table.round());
        let its_turn = round.seats().is_computer(round.seats().of_move(game.moves().len()));
        let Some(computer) = round.opponent().filter(|_| its_turn) else {
            return Ok(());
        };
        let choice =
            self.resources.run(|budget| computer.choose(game.position(), &self.solver, budget));
        if let Some(choice) = choice {
            let taken = game.board().value(choice.taken).to_string();
            self.table.act(Action::Reply { taken })?;
            self.announce_from(game)?;
            if !choice.sure {
                self.table.say(say!("computer-not-sure"))?;
            }
        }
        Ok(())
    }

    /// Reads and carries out one line, and says whether the board changed.
    fn obey(&mut self) -> Result<bool> {
        let game = self.game()?;
        let over = game.winner().is_some();
        let prompt = if over {
            say!("play-next-prompt")
        } else {
            mover(self.table.round(), game.moves().len()).0
        };
        let line = self.table.console.ask(&prompt)?;
        match Command::of(&line) {
            Some(Command::Undo) => return self.undo(),
            Some(Command::Redo) => return self.play(Action::Redo, game, club::Error::to_string),
            Some(Command::Rematch) => return self.rematch(),
            Some(Command::Back) => return self.go_back(),
            Some(Command::Help) => self.table.say(help())?,
            Some(Command::Done | Command::Skip) => self.table.say(say!("play-list-is-over"))?,
            Some(Command::Hint) => self.hint(&game)?,
            Some(Command::Review) => self.review(&game)?,
            _ if over => self.table.say(say!("play-game-is-over"))?,
            _ => {
                let text = command::taken(&line);
                let Some(asked) = text.strip_suffix('?') else {
                    let take = Action::Take { text: text.into() };
                    return self.play(take, game, |error| refusal(&line, error));
                };
                let reply = preview(&game, asked.trim_end_matches('?'));
                self.table.say(reply.unwrap_or_else(|error| refusal(&line, &error)))?;
            }
        }
        Ok(false)
    }

    /// Makes the moves of `action` and announces them, or says in the words of `why` why not.
    fn play(
        &mut self,
        action: Action,
        before: Game,
        why: impl Fn(&club::Error) -> String,
    ) -> Result<bool> {
        match self.table.act(action) {
            Ok(_) => self.announce_from(before).map(|()| true),
            Err(error) => self.table.say(why(&error)).map(|()| false),
        }
    }

    /// Announces every move that has been made since `game`.
    fn announce_from(&mut self, mut game: Game) -> Result {
        for &taken in &self.game()?.moves()[game.moves().len()..] {
            let (name, you) = mover(self.table.round(), game.moves().len());
            game.play(taken)?;
            self.table.say(game.last_move_by(&name, you).unwrap_or_default())?;
        }
        Ok(())
    }

    fn hint(&mut self, game: &Game) -> Result {
        let advice =
            self.resources.run(|budget| Advice::new(game.position(), &self.solver, budget));
        let lead = if advice.moves.is_empty() { advice.nudge + " " } else { String::new() };
        self.table.say(lead + &advice.tell)
    }

    fn review(&mut self, game: &Game) -> Result {
        let review = (self.resources)
            .run(|budget| Review::new(game, &self.solver, &budget.clone().work(THINKING)));
        let round = self.table.round().clone();
        let name = |player| mover(&round, usize::from(player == Player::Two));
        Ok(review::describe(&mut self.table.console.out, &review, name)?)
    }

    fn undo(&mut self) -> Result<bool> {
        let Err(error) = self.table.act(Action::Undo) else {
            return self.table.say(say!("play-undone")).map(|()| true);
        };
        let left_one = self.table.session().earlier().next().is_some();
        let reply = if left_one { say!("play-try-back", error) } else { error.to_string() };
        self.table.say(reply).map(|()| false)
    }

    fn rematch(&mut self) -> Result<bool> {
        self.table.act(Action::Rematch)?;
        let (first, you) = mover(self.table.round(), 0);
        self.table.say(say!("play-rematch", first, you)).map(|()| true)
    }

    fn go_back(&mut self) -> Result<bool> {
        let Some(round) = self.table.session().earlier().next().map(Round::id) else {
            return self.table.say(say!("play-none-before")).map(|()| false);
        };
        self.table.act(Action::Resume { round })?;
        self.table.say(say!("play-went-back")).map(|()| true)
    }
}

fn preview(game: &Game, text: &str) -> club::Result<String> {
    let (board, taken) = (game.board(), game.clone().play_typed(text)?);
    let removed = words::all_of(board, &game.position().removed_by(taken));
    Ok(say!("play-preview", taken = words::number(board, taken), removed))
}
