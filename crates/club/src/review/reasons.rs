//! The reasons behind verdicts, in words that a ten-year-old can follow.

use divisor_nim_engine::{Budget, Divisor, Position, Solver};

use super::{GLANCE, Verdict};
use crate::words;

/// The most moves for which a sentence can still spell out the answer to each.
const SPELLED_OUT: usize = 6;

/// Why `taken`, which left `after`, earned `verdict`. `replies` are the winning answers to it.
pub fn for_move(
    verdict: Verdict,
    taken: Divisor,
    after: &Position,
    replies: Option<&[Divisor]>,
    solver: &Solver,
) -> String {
    let board = after.board();
    let value = board.value(taken);
    if taken == board.poison() {
        return format!("Whoever takes {value} loses.");
    }
    let opening = match verdict {
        Verdict::Winning => return format!("{value} wins. {}", why_it_wins(after, solver)),
        Verdict::Mistake => format!("{value} gives the win away."),
        Verdict::NoWin => "Every move loses here against the best play.".into(),
        Verdict::Unknown => "There are too many ways for the game to go to judge this move.".into(),
    };
    let reply =
        replies.and_then(<[_]>::first).and_then(|&reply| Some((reply, after.play(reply).ok()?)));
    match reply {
        Some((reply, left)) => {
            format!(
                "{opening} After {value}, take {}. {}",
                board.value(reply),
                why_it_wins(&left, solver)
            )
        }
        None => opening,
    }
}

/// Tells whoever has just left the lost position `left` how the win goes on.
pub fn why_it_wins(left: &Position, solver: &Solver) -> String {
    let board = left.board();
    let count = left.remaining_count();
    if count == 1 {
        return format!("That leaves only {}, and they must take it.", board.value(board.poison()));
    }
    let in_general = "whatever they take, you have a winning answer";
    if count > 2 * SPELLED_OUT {
        return format!("That leaves {}: {in_general}.", words::counted(count as u64, "number"));
    }
    let plan = match pairing(left, solver).as_deref() {
        Some([only]) => format!(
            "whichever of {} they take, you take the other",
            words::divisors(board, only, "and")
        ),
        Some(pairs) => {
            let pairs = pairs.iter().map(|pair| words::divisors(board, pair, "with"));
            format!("pair {}. Whichever they take, you take its partner", words::join(pairs, "and"))
        }
        None => in_general.into(),
    };
    format!("That leaves {}: {plan}.", words::decimals(board, &left.remaining()).join(", "))
}

/// The moves of `left` in pairs, each of which is a winning answer to the other, if they so divide.
fn pairing(left: &Position, solver: &Solver) -> Option<Vec<[Divisor; 2]>> {
    let budget = Budget::new().work(GLANCE);
    let answers = |first: Divisor, second: Divisor| {
        let solution = left.play(first).ok().and_then(|next| solver.solve(&next, &budget).ok());
        solution.is_some_and(|solution| solution.winning_moves().contains(&second))
    };
    let mut moves = left.moves();
    if moves.len() > SPELLED_OUT {
        return None;
    }
    let mut pairs = Vec::new();
    while !moves.is_empty() {
        let first = moves.remove(0);
        let at = moves.iter().position(|&other| answers(first, other) && answers(other, first))?;
        pairs.push([first, moves.remove(at)]);
    }
    Some(pairs)
}
