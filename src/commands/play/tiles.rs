//! The board as text. Each player has a stroke as well as a colour, so it reads without colour.

use anstyle::{AnsiColor, Style};
use club::game::Game;

const LINE_WIDTH: usize = 78;
const STROKES: [(char, Style); 2] =
    [('/', AnsiColor::Blue.on_default()), ('\\', AnsiColor::Yellow.on_default())];
const IN_PLAY: Style = Style::new().bold();

/// The stroke of a seat, for a key to the board.
pub fn stroke(seat: usize) -> char {
    STROKES[seat].0
}

/// `(1)  2  3 /4/ 6 /12/`, wrapped. `first_seat` is the seat that made the first move.
pub fn draw(game: &Game, first_seat: usize) -> String {
    let board = game.board();
    let width = board.number().to_string().len() + 2;
    let tile = |&divisor| {
        let (open, close, style) = match game.removed_on(divisor) {
            Some(index) => {
                let (stroke, style) = STROKES[(first_seat + index) % 2];
                (stroke, stroke, style)
            }
            None if divisor == board.poison() => ('(', ')', IN_PLAY),
            None => (' ', ' ', IN_PLAY),
        };
        format!(" {style}{:>width$}{style:#}", format!("{open}{}{close}", board.value(divisor)))
    };
    let rows = board.divisors().chunks((LINE_WIDTH / (width + 1)).max(1));
    rows.map(|row| format!(" {}\n", row.iter().map(tile).collect::<String>())).collect()
}
