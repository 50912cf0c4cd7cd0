//! The reasons behind verdicts, in words that a ten-year-old can follow.
//!
//! Both players read them, so none says "you".

use divisor_nim_engine::{Divisor, Position};

use super::Verdict;
use crate::{say, strategy, words};

/// Why `taken`, which left `after`, earned `verdict`. `reply` is a winning answer to it.
pub fn for_move(
    verdict: Verdict,
    taken: Divisor,
    after: &Position,
    reply: Option<Divisor>,
) -> String {
    let board = after.board();
    let name = words::number(board, taken);
    if taken == board.poison() {
        return say!("game-poison-loses", poison = name);
    }
    let opening = match verdict {
        Verdict::Winning => return say!("review-wins", name, plan = plan(&name, after)),
        Verdict::Mistake => say!("review-gives-away", name),
        Verdict::NoWin => say!("review-all-lose"),
        Verdict::Unknown => say!("review-too-big"),
    };
    match reply.and_then(|reply| Some((words::number(board, reply), after.play(reply).ok()?))) {
        Some((reply, left)) => {
            say!("review-reply-wins", opening, reply, plan = plan(&reply, &left))
        }
        None => opening,
    }
}

/// As [`for_move`], without the plan: the page draws that when it is asked why.
pub fn caption(
    verdict: Verdict,
    taken: Divisor,
    after: &Position,
    reply: Option<Divisor>,
) -> String {
    let board = after.board();
    let (name, poison) = (words::number(board, taken), words::number(board, board.poison()));
    let opening = match verdict {
        _ if taken == board.poison() => return say!("game-poison-loses", poison),
        Verdict::Winning if after.is_over() => return say!("review-wins-at-once", name, poison),
        Verdict::Winning => return say!("review-wins-briefly", name),
        Verdict::Mistake => say!("review-gives-away", name),
        Verdict::NoWin => say!("review-no-win", name),
        Verdict::Unknown => say!("review-too-big"),
    };
    match reply {
        Some(reply) => say!("review-now-wins", opening, reply = words::number(board, reply)),
        None => opening,
    }
}

fn plan(taken: &str, left: &Position) -> String {
    strategy::explain(left, Some(taken))
}
