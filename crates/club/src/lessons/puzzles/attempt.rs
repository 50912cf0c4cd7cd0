//! Playing a puzzle out against the most stubborn defence.

use divisor_nim_engine::Divisor;

use super::{Measured, Puzzle};
use crate::game::Game;
use crate::{Result, say, words};

/// How far a student has got.
pub struct Attempt {
    /// With the moves that set the puzzle, then both sides'.
    pub game: Game,
    /// The student's moves that were accepted.
    pub moves: Vec<Divisor>,
    pub message: String,
    /// After a wrong move: how it would be beaten.
    pub why_not: Option<String>,
    /// Each tells more than the one before.
    pub hints: Vec<String>,
}

impl Attempt {
    /// Plays the student's moves up to the first that does not win.
    pub fn new(puzzle: &Puzzle, typed: &[String]) -> Result<Self> {
        let board = puzzle.position.board();
        let name = |divisor| words::number(board, divisor);
        let measured = Measured::new(&puzzle.position).expect("a puzzle has been measured");
        let mut game = Game::new(board);
        puzzle.moves.iter().try_for_each(|&taken| game.play(taken))?;

        let mut at = measured.start();
        let (mut moves, mut why_not) = (Vec::new(), None);
        let mut message = say!("puzzle-opening", whole = puzzle.moves.is_empty());
        for text in typed {
            if game.position().is_over() {
                break;
            }
            let taken = match game.play_typed(text) {
                Ok(taken) => taken,
                Err(error) => {
                    message = error.to_string();
                    break;
                }
            };
            let value = name(taken);
            let after = measured.after(at, taken);
            let refutation = after.and_then(|after| measured.winning_moves(after).next());
            let (Some(lost), None) = (after, refutation) else {
                game.undo();
                message = say!("puzzle-wrong", value);
                why_not = refutation.map(name).map(|reply| say!("puzzle-refuted", value, reply));
                break;
            };
            moves.push(taken);
            (at, message) = match measured.defence(lost) {
                None => {
                    let poison = name(board.poison());
                    (lost, say!("puzzle-solved", value, poison))
                }
                Some((reply, to)) => {
                    game.play(reply)?;
                    let reply =
                        game.last_move_by(&say!("puzzle-computer"), false).unwrap_or_default();
                    (to, say!("puzzle-right", value, reply))
                }
            };
        }
        let hints = hints(&game, &measured.winning_moves(at).collect::<Vec<_>>());
        Ok(Self { game, moves, message, why_not, hints })
    }
}

fn hints(game: &Game, winning: &[Divisor]) -> Vec<String> {
    let Some(&answer) = winning.first() else { return Vec::new() };
    let moves = game.position().moves();
    let mut hints = Vec::new();
    if moves.len() > 3 {
        // The answer's place among the three shifts from one position to the next.
        let place = moves.iter().position(|&mv| mv == answer).unwrap_or(0);
        let first = place.saturating_sub(moves.len() % 3).min(moves.len() - 3);
        hints.push(say!(
            "puzzle-nudge",
            moves = words::all_of(game.board(), &moves[first..first + 3])
        ));
    }
    hints.push(say!("puzzle-answer", moves = words::any_of(game.board(), winning)));
    hints
}
