//! Taking turns, until the players leave.

use club::game::{self, Game, Player};
use club::opponent::{Advice, NOT_SURE, Opponent};
use club::review::Review;
use club::{typed, words};
use divisor_nim_engine::{Board, Divisor, Solver};

use super::console::{Console, refusal};
use super::tiles;
use crate::args::Allowance;
use crate::commands::review;
use crate::exit::Result;
use crate::resources::Resources;

const HELP: &str = "\
Type a number to take it.
  4?         see what 4 would cross out
  hint       get a winning move, if there is one
  undo, redo take back your last move, or make it again
  review     find out which moves were good
  rematch    start again, with the other player first
  quit       leave";

/// The second seat is the computer's, when it plays.
const COMPUTER: usize = 1;

/// Games on one board between two seats, which keep their names when a rematch swaps who starts.
pub struct Match {
    game: Game,
    first_seat: usize,
    computer: Option<Opponent>,
    /// Moves that were taken back, the next to redo last.
    undone: Vec<Divisor>,
    /// The game before a rematch, so that the rematch can be undone too.
    previous: Option<Game>,
    solver: Solver,
    resources: Resources,
}

impl Match {
    pub fn new(board: &Board, computer: Option<Opponent>, computer_first: bool) -> Self {
        Self {
            game: Game::new(board),
            first_seat: if computer_first { COMPUTER } else { 0 },
            computer,
            undone: Vec::new(),
            previous: None,
            solver: Solver::new(),
            resources: Resources::new(&Allowance::default()),
        }
    }

    pub fn run(mut self, console: &mut Console) -> Result {
        console.say(game::instructions(self.game.board()))?;
        if let Some(Opponent { level, seed }) = self.computer {
            console.say(format!("The computer is playing at level {level}, with seed {seed}."))?;
        }
        let [first, second] =
            [0, 1].map(|seat| format!("{}: {}", self.name(seat), tiles::stroke(seat)));
        console.say(format!(
            "Strokes show who crossed out what. {first}  {second}  Type help for more."
        ))?;
        loop {
            self.let_computer_move(console)?;
            self.show(console)?;
            while !self.obey(console)? {}
        }
    }

    fn seat(&self, player: Player) -> usize {
        (self.first_seat + usize::from(player == Player::Two)) % 2
    }

    fn name(&self, seat: usize) -> String {
        match (self.computer, seat) {
            (Some(_), COMPUTER) => "The computer".into(),
            (Some(_), _) => "You".into(),
            (None, _) => Player::of_move(seat).to_string(),
        }
    }

    fn is_computer(&self, player: Player) -> bool {
        self.computer.is_some() && self.seat(player) == COMPUTER
    }

    fn show(&self, console: &mut Console) -> Result {
        console.say(format!("\n{}", tiles::draw(&self.game, self.first_seat)))?;
        let Some((winner, ending)) = self.game.winner().zip(self.game.ending()) else {
            return Ok(());
        };
        let verb =
            if self.computer.is_some() && !self.is_computer(winner) { "win" } else { "wins" };
        console.say(format!("{ending}\n{} {verb}!", self.name(self.seat(winner))))?;
        console.say("Type review, rematch, undo or quit.")
    }

    fn let_computer_move(&mut self, console: &mut Console) -> Result {
        let Some(computer) = self.computer.filter(|_| self.is_computer(self.game.to_move())) else {
            return Ok(());
        };
        let choice = self
            .resources
            .run(|budget| computer.choose(self.game.position(), &self.solver, budget));
        if let Some(choice) = choice {
            self.take(choice.taken, console)?;
            if !choice.sure {
                console.say(NOT_SURE)?;
            }
        }
        Ok(())
    }

    /// Reads and carries out one line, and says whether the board changed.
    fn obey(&mut self, console: &mut Console) -> Result<bool> {
        let over = self.game.winner().is_some();
        let prompt = if over { "Next".into() } else { self.name(self.seat(self.game.to_move())) };
        let line = console.ask(&prompt)?;
        match line.as_str() {
            "undo" => return self.undo(console),
            "redo" => return self.redo(console),
            "rematch" | "again" | "play again" => return self.rematch(console),
            "help" => console.say(HELP)?,
            "done" | "skip" => console.say("The list is complete. Type a number to take it.")?,
            "hint" => {
                let advice = self
                    .resources
                    .run(|budget| Advice::new(self.game.position(), &self.solver, budget));
                let lead = if advice.moves.is_empty() { advice.nudge + " " } else { String::new() };
                console.say(lead + &advice.tell)?;
            }
            "review" => {
                let review = self.resources.run(|budget| {
                    Review::new(
                        &self.game,
                        &self.solver,
                        &budget.clone().work(club::opponent::THINKING),
                    )
                });
                review::describe(&mut console.out, &review, |player| self.name(self.seat(player)))?;
            }
            _ if over => console.say("The game is over. Type review, rematch, undo or quit.")?,
            _ => match (self.legal(line.trim_end_matches('?')), line.ends_with('?')) {
                (Err(error), _) => console.say(refusal(&line, &error))?,
                (Ok(taken), true) => console.say(self.preview(taken))?,
                (Ok(taken), false) => {
                    self.undone.clear();
                    self.take(taken, console)?;
                    return Ok(true);
                }
            },
        }
        Ok(false)
    }

    fn legal(&self, text: &str) -> club::Result<Divisor> {
        let verbs = ["take ", "cross out ", "remove "];
        let text = verbs.iter().find_map(|verb| text.strip_prefix(verb)).unwrap_or(text);
        let taken = typed::divisor(text, self.game.board())?;
        self.game.clone().play(taken).map(|()| taken)
    }

    fn preview(&self, taken: Divisor) -> String {
        let board = self.game.board();
        let removed = words::divisors(board, &self.game.position().removed_by(taken), "and");
        format!("{} would cross out {removed}.", board.value(taken))
    }

    fn take(&mut self, taken: Divisor, console: &mut Console) -> Result {
        let name = self.name(self.seat(self.game.to_move()));
        self.game.play(taken)?;
        console.say(format!("{name} {}", self.game.announcement().unwrap_or_default()))
    }

    /// Goes back to the last turn of a person, past the computer's reply.
    fn undo(&mut self, console: &mut Console) -> Result<bool> {
        let played = self.game.moves().len();
        if let Some(index) = (0..played).rfind(|&index| !self.is_computer(Player::of_move(index))) {
            self.undone.extend((index..played).filter_map(|_| self.game.undo()));
            console.say("Taken back.")?;
        } else if let Some(previous) = self.previous.take() {
            self.swap_starter(previous);
            console.say("Back to the game before.")?;
        } else {
            return console.say("There is nothing to undo.").map(|()| false);
        }
        Ok(true)
    }

    fn redo(&mut self, console: &mut Console) -> Result<bool> {
        if self.undone.is_empty() {
            return console.say("There is nothing to redo.").map(|()| false);
        }
        while let Some(taken) = self.undone.pop() {
            self.take(taken, console)?;
            if !self.is_computer(self.game.to_move()) {
                break;
            }
        }
        Ok(true)
    }

    fn rematch(&mut self, console: &mut Console) -> Result<bool> {
        self.previous = Some(self.swap_starter(Game::new(self.game.board())));
        // A new seed, so that the computer does not replay the game before last.
        if let Some(computer) = &mut self.computer {
            computer.seed = computer.seed.wrapping_add(1);
        }
        console.say(format!("A new game. {} will go first.", self.name(self.first_seat)))?;
        Ok(true)
    }

    /// Changes to `game`, in which the other seat starts, and returns the game that was on.
    fn swap_starter(&mut self, game: Game) -> Game {
        self.first_seat = 1 - self.first_seat;
        self.undone.clear();
        std::mem::replace(&mut self.game, game)
    }
}
