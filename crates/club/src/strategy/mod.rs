//! Plans that a person can follow from a lost position to the end of the game.
//!
//! Each is found from which numbers cross out which, so it holds on any board and under either
//! rule. `docs/strategy.md` has the proofs. One `Plan` gives both the terminal's sentences
//! ([`explain`]) and the page's pictures ([`slides()`]).

mod pairing;
mod rows;
mod sketch;
mod slides;
#[cfg(test)]
mod slides_tests;
#[cfg(test)]
mod tests;

use divisor_nim_engine::{Board, Divisor, Position};

use crate::{limits, say, words};
use rows::{Layout, Row};
pub use slides::{Slide, slides};

/// The most numbers of one row that are written out.
const ROW_NAMED: usize = 6;
/// The most heaps that are written out.
const HEAPS_NAMED: usize = 5;
/// The most numbers in a position that is written out.
const LEFT_NAMED: usize = 12;

/// How whoever left a lost position goes on to win.
enum Plan {
    /// Two heaps of one length.
    Mirror([Row; 2]),
    TwoRows([Row; 2]),
    Nim(Vec<Row>),
    /// The rule for p^a·q·r.
    FourRows([Row; 4]),
    Pairs(Vec<[Divisor; 2]>),
}

/// Says what the lost position `left` is, and how to win from it where a plan is known. The plan is
/// for whoever took the number `taken`, or without one for the reader.
pub fn explain(left: &Position, taken: Option<&str>) -> String {
    let board = left.board();
    match (left.remaining_count(), Plan::find(left)) {
        (1, _) => say!("plan-only-poison", poison = words::number(board, board.poison())),
        (_, Some(plan)) => plan.told(left, taken.is_none(), taken.unwrap_or_default()),
        (count, None) if count > LEFT_NAMED => say!("plan-none-counted", count),
        _ => say!("plan-none", left = words::all_of(board, &left.remaining())),
    }
}

impl Plan {
    /// A plan that wins against every defence. A position that is not lost has none.
    fn find(left: &Position) -> Option<Self> {
        if left.remaining_count() > limits::PLAYABLE_DIVISORS {
            return None;
        }
        // Heaps of one number each are easier to see as partners.
        let is_lone = |&taken: &Divisor| left.removed_by(taken).len() == 1;
        match pairing::find(left) {
            Some(pairs) if pairs.iter().flatten().all(is_lone) => Some(Self::Pairs(pairs)),
            pairs => {
                let named = Layout::of(left).map(Self::named).filter(|plan| plan.holds(left));
                named.or(pairs.map(Self::Pairs))
            }
        }
    }

    fn named(layout: Layout) -> Self {
        match layout {
            Layout::Heaps(heaps) => heaps.try_into().map_or_else(Self::Nim, Self::Mirror),
            Layout::TwoRows(rows) => Self::TwoRows(rows),
            Layout::FourRows(rows) => Self::FourRows(rows),
        }
    }

    /// Whether `now` is as the plan says to leave it.
    fn holds(&self, now: &Position) -> bool {
        let balanced = |heaps| lengths(heaps, now).iter().fold(0, |odd, size| odd ^ size) == 0;
        match self {
            Self::Mirror(arms) => balanced(arms),
            Self::Nim(heaps) => balanced(heaps),
            Self::TwoRows(rows) => matches!(lengths(rows, now)[..], [a, b] if a == b + 1),
            Self::FourRows(rows) => {
                let lengths = lengths(rows, now);
                is_notch(&lengths) || is_balance(&lengths)
            }
            Self::Pairs(pairs) => pairs.iter().all(|&[a, b]| now.contains(a) == now.contains(b)),
        }
    }

    fn told(&self, position: &Position, you: bool, taken: &str) -> String {
        let board = position.board();
        let all = |rows: &[Row]| words::and(rows.iter().map(|each| row(board, each)));
        let left = || words::all_of(board, &position.remaining());
        let names = |pair: &[Divisor; 2]| pair.map(|divisor| words::number(board, divisor));
        match self {
            Self::Mirror(arms) => say!("plan-mirror", arms = all(arms), you, taken),
            Self::TwoRows(rows) => say!("plan-two-rows", rows = all(rows), you, taken),
            Self::Nim(heaps) if heaps.len() <= HEAPS_NAMED => {
                say!("plan-nim", heaps = all(heaps), you, taken)
            }
            Self::Nim(heaps) => {
                let firsts: Vec<Divisor> = heaps.iter().map(|heap| heap[0]).collect();
                say!("plan-nim-of-many", firsts = words::all_of(board, &firsts), you, taken)
            }
            Self::FourRows(rows) => {
                let [a, b, c, d] = rows.each_ref().map(|each| row(board, each));
                let counts = words::and(rows.iter().map(Vec::len));
                let is_notch = is_notch(&lengths(rows, position));
                say!("plan-four-rows", a, b, c, d, counts, is_notch, you, taken)
            }
            Self::Pairs(pairs) if pairs.len() == 1 => {
                let [a, b] = names(&pairs[0]);
                say!("plan-one-pair", left = left(), a, b, you, taken)
            }
            Self::Pairs(pairs) => {
                let pairs = pairs.iter().map(names).map(|[a, b]| say!("plan-pair", a, b));
                say!("plan-pairs", left = left(), pairs = words::and(pairs), you, taken)
            }
        }
    }
}

/// How many numbers of each row are left `now`.
fn lengths(rows: &[Row], now: &Position) -> Vec<usize> {
    rows.iter().map(|row| row.iter().filter(|&&divisor| now.contains(divisor)).count()).collect()
}

fn is_notch(lengths: &[usize]) -> bool {
    matches!(*lengths, [a, b, c, d] if a == b && a == c && a == d + 1)
}

fn is_balance(lengths: &[usize]) -> bool {
    matches!(*lengths, [a, b, c, d] if a == b + c + 1 && d == b.min(c))
}

/// `(1, 2, 4)`, or `(1, 2, 4, …, 512)` for a long row.
fn row(board: &Board, row: &[Divisor]) -> String {
    let name = |&divisor: &Divisor| words::number(board, divisor);
    let names: Vec<String> = match row {
        [first @ .., last] if row.len() > ROW_NAMED => {
            first[..3].iter().map(name).chain(["…".into(), name(last)]).collect()
        }
        _ => row.iter().map(name).collect(),
    };
    format!("({})", names.join(", "))
}
