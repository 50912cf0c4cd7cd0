//! Plans that a person can follow from a lost position to the end of the game.
//!
//! Each is found from which numbers cross out which, so it holds on any board and under either
//! rule. `docs/strategy.md` has the proofs.

mod pairing;
mod rows;
#[cfg(test)]
mod tests;

use divisor_nim_engine::{Board, Divisor, Position};

use crate::{limits, say, words};
use rows::{Layout, Row};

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
        let pairs = || pairing::find(left).map(Self::Pairs);
        if left.remaining_count() == 3 {
            return pairs();
        }
        Layout::of(left).and_then(Self::named).or_else(pairs)
    }

    fn named(layout: Layout) -> Option<Self> {
        match layout {
            Layout::Heaps(heaps) => {
                let balanced = heaps.iter().fold(0, |odd, heap| odd ^ heap.len()) == 0;
                balanced.then(|| heaps.try_into().map_or_else(Self::Nim, Self::Mirror))
            }
            Layout::TwoRows(rows) => {
                (rows[0].len() == rows[1].len() + 1).then_some(Self::TwoRows(rows))
            }
            Layout::FourRows(rows) => {
                let [w, x, y, z] = rows.each_ref().map(Vec::len);
                let lost = (z == x.min(y) && w == x + y + 1) || (w == x && w == y && w == z + 1);
                lost.then_some(Self::FourRows(rows))
            }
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
                let is_notch = rows[0].len() == rows[1].len();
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
