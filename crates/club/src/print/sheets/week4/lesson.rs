//! The fourth week's numbers, rules and positions.

use std::ops::RangeInclusive;

use divisor_nim_engine::{Board, Divisor, Position};

use crate::diagram::View;
use crate::lessons::graph::Graph;
use crate::lessons::rules::OpeningRule;
use crate::print::sheets::solved::{Preparer, SolvedGame};
use crate::{Result, say};

/// Each mends the first failure of the one before.
const RULES: [&str; 4] = [
    "else:n",
    "prime-power:smallest-prime,else:n",
    "prime-power:smallest-prime,square:product,else:n",
    "prime-power:smallest-prime,square:product,shape-72:like-12,else:n",
];
/// Each has the four rows of sheet D. The puzzles are positions of the last.
const PLAYED: &[u64] = &[30, 60, 120];
const GENTLE_PLAYED: &[u64] = &[30, 60];
const STRETCH_PLAYED: &[u64] = &[60, 120, 240];
const GRID_ROWS: RangeInclusive<u32> = 2..=6;
const GRID_COLUMNS: RangeInclusive<u32> = 2..=8;
/// A smaller position is seen through without the rule.
const LEAST_PUZZLE: usize = 7;
const STRETCH_LEAST_PUZZLE: usize = 11;

pub struct Lesson {
    /// From 2 to 100.
    pub(super) evidence: Vec<SolvedGame>,
    /// Each with the first number on which it fails.
    pub(super) rules: Vec<(OpeningRule, SolvedGame)>,
    pub(super) games: Vec<SolvedGame>,
    pub(super) example: SolvedGame,
    pub(super) puzzles: Vec<SolvedGame>,
    /// Boards of two primes, in rows of equal height.
    pub(super) grids: Vec<Vec<SolvedGame>>,
    /// The least number with two winning moves.
    pub(super) two_answers: SolvedGame,
    pub(super) exit: SolvedGame,
}

impl Lesson {
    pub(super) fn new(preparer: &Preparer) -> Result<Self> {
        let tested = |text: &str| {
            let rule: OpeningRule = text.parse()?;
            let failure = rule.first_failure().expect("a rule this short fails early");
            Ok((rule, preparer.opening(failure.n)?))
        };
        let grid = |columns, rows| preparer.after(&Board::from_shape(&[columns, rows])?, &[]);
        let grids = GRID_ROWS.map(|rows| GRID_COLUMNS.map(|columns| grid(columns, rows)).collect());
        let level = preparer.order.level;
        let played = level.choose(GENTLE_PLAYED, PLAYED, STRETCH_PLAYED);
        Ok(Self {
            games: preparer.own_or(&preparer.own(&[View::Grid])?, played)?,
            evidence: (2..=100).map(|n| preparer.opening(n)).collect::<Result<_>>()?,
            rules: RULES.into_iter().map(tested).collect::<Result<_>>()?,
            example: preparer.opening(60)?,
            puzzles: puzzles(preparer, played[played.len() - 1])?,
            grids: grids.collect::<Result<_>>()?,
            two_answers: preparer.opening(720)?,
            exit: preparer.opening(level.choose(100, 196, 1000))?,
        })
    }

    /// The numbers up to 100 on which taking N does not win.
    pub(super) fn exceptions(&self) -> Vec<&SolvedGame> {
        self.evidence.iter().filter(|solved| solved.nibble_wins() == Some(false)).collect()
    }
}

/// Positions of `n` with multiples of both 3 and 5 left: four to win, and one that is lost.
fn puzzles(preparer: &Preparer, n: u64) -> Result<Vec<SolvedGame>> {
    let start = preparer.opening(n)?;
    let least = preparer.order.level.choose(LEAST_PUZZLE, LEAST_PUZZLE, STRETCH_LEAST_PUZZLE);
    let graph = Graph::whole(start.game.position(), usize::MAX).expect("it has few positions");
    let counts = |at: usize| four_rows(&graph.position(at)).map(|row| row.len());
    let fits = |&at: &usize| {
        let [a, b, c, d] = counts(at);
        // An untouched box is the example over again.
        graph.size(at) >= least && b.min(c) > 0 && a > d
    };
    let (lost, won) = (0..graph.len()).filter(fits).partition(|&at| graph.is_lost(at));
    let shape = |&at: &usize| {
        let [a, b, c, d] = counts(at);
        [a, b.max(c), b.min(c), d]
    };
    let mut picked = [preparer.pick(won, 4, shape), preparer.pick(lost, 1, shape)].concat();
    picked.sort_unstable();
    let pose = |(at, number): (usize, usize)| {
        Ok(preparer
            .after(start.board(), &graph.path(at))?
            .named(say!("paper-puzzle-numbered", number)))
    };
    picked.into_iter().zip(1..).map(pose).collect()
}

/// What is left of 30, 60, 120 or 240: multiples of neither 3 nor 5, of 3 only, of 5 only, and of both.
pub(super) fn four_rows(position: &Position) -> [Vec<Divisor>; 4] {
    let mut rows = [const { Vec::new() }; 4];
    for divisor in position.remaining() {
        let exponents = position.board().exponents(divisor);
        rows[(exponents[1] + 2 * exponents[2]) as usize].push(divisor);
    }
    rows
}
