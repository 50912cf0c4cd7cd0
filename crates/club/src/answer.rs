//! The answer to "who wins from here, and how": `solve --json` and `POST /api/v1/solve`.

use std::ops::Not;

use divisor_nim_engine::{
    Board, Budget, Divisor, Method, Outcome, Partial, Rule, Seek, Solution, Solver, Unknown, Values,
};
use serde::Serialize;

use crate::game::Game;
use crate::proof::Proof;
use crate::words;

/// What a nim-value alone may take, where the moves left are out of reach.
const NIM_VALUE_WORK: u64 = 2 * Budget::WORK_PER_SECOND;

/// How a board was given, and so how its positions are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Numbers,
    Rows,
}

/// What is asked for besides the winning moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wanted {
    pub values: bool,
    /// No stored result and no closed form.
    pub fresh: bool,
    /// One winning move is enough.
    pub any: bool,
}

impl Wanted {
    pub(crate) fn seek(self) -> Seek {
        Seek::default().fresh(self.fresh).any(self.any)
    }
}

/// How the game stands for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Win,
    Loss,
    Unknown,
}

impl Standing {
    /// The name that JSON has for it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Loss => "loss",
            Self::Unknown => "unknown",
        }
    }
}

impl From<Outcome> for Standing {
    fn from(outcome: Outcome) -> Self {
        if outcome == Outcome::Win { Self::Win } else { Self::Loss }
    }
}

/// What is known about one position. `docs/api.md` describes the fields.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SolveAnswer"))]
pub struct Answer {
    pub n: String,
    pub shape: Vec<u32>,
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub origin: Origin,
    #[serde(skip_serializing_if = "Not::not")]
    #[cfg_attr(test, ts(skip))]
    pub fresh: bool,
    #[serde(skip_serializing_if = "Not::not")]
    #[cfg_attr(test, ts(skip))]
    pub any: bool,
    pub moves: Vec<String>,
    pub outcome: Standing,
    pub winning_moves: Option<Vec<String>>,
    pub winning_exponents: Option<Vec<Vec<u32>>>,
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub proved: Option<Proved>,
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub in_rows: Option<InRows>,
    pub method: Option<&'static str>,
    pub positions: Option<String>,
    pub losing_positions: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub nim_value: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub moves_left: Option<u32>,
    /// The fields of the request that mean nothing here.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<String>>", optional))]
    pub ignored: Vec<String>,
    /// Why each thing that was asked for is not known.
    #[serde(skip)]
    pub unknowns: Vec<Unknown>,
}

/// What is needed beside N, the shape and the moves to ask about the same game again.
#[derive(Clone, Debug, Serialize)]
pub struct Origin {
    #[serde(skip_serializing_if = "Option::is_none")]
    numbers: Option<Vec<String>>,
    /// Only where N may be too hard to factor from its digits.
    #[serde(skip_serializing_if = "Option::is_none")]
    primes: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Not::not")]
    mirrored: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    start_rows: Option<Vec<u32>>,
}

impl Origin {
    fn of(game: &Game, with_rows: bool) -> Self {
        /// Trial division finds every prime below this.
        const SMALL_PRIMES: u64 = 1 << 16;
        let board = game.board();
        let is_hard = board.primes().last().is_some_and(|&prime| prime > SMALL_PRIMES)
            && board.number().value().bits() > 64;
        let start = with_rows.then(|| game.positions().next()).flatten();
        Self {
            numbers: board.is_chosen().then(|| words::decimals(board, board.divisors())),
            primes: is_hard.then(|| board.primes().iter().map(u64::to_string).collect()),
            mirrored: board.rule() == Rule::Mirrored,
            start_rows: start.map(|start| start.rows()),
        }
    }
}

/// Adds the [`Origin`] of `game` to other JSON about it, such as its review.
pub fn with_origin(about: impl Serialize, game: &Game, notation: Notation) -> impl Serialize {
    #[derive(Serialize)]
    struct Whole<T> {
        #[serde(flatten)]
        about: T,
        #[serde(skip_serializing_if = "Option::is_none")]
        shape: Option<Vec<u32>>,
        #[serde(flatten)]
        origin: Origin,
    }
    let in_rows = notation == Notation::Rows;
    let shape = in_rows.then(|| game.board().shape().to_vec());
    Whole { about, shape, origin: Origin::of(game, in_rows) }
}

/// What is known of the moves, where the winning ones are not all known.
#[derive(Clone, Debug, Serialize)]
pub struct Proved {
    pub proved_winning: Vec<String>,
    pub proved_losing: Vec<String>,
    /// The same two lists.
    #[serde(skip)]
    pub exponents: [Vec<Vec<u32>>; 2],
}

impl Proved {
    pub(crate) fn new(board: &Board, moves: [&[Divisor]; 2]) -> Self {
        let [proved_winning, proved_losing] = moves.map(|moves| words::decimals(board, moves));
        let exponents = moves.map(|moves| moves.iter().map(|&d| board.exponents(d)).collect());
        Self { proved_winning, proved_losing, exponents }
    }
}

/// The position, and what each winning move leaves.
#[derive(Clone, Debug, Serialize)]
pub struct InRows {
    pub rows: Vec<u32>,
    pub winning_rows: Option<Vec<Vec<u32>>>,
}

impl Answer {
    /// Solves the present position of `game`.
    pub fn find(
        game: &Game,
        notation: Notation,
        wanted: Wanted,
        solver: &Solver,
        budget: &Budget,
    ) -> Self {
        Self::find_in_steps(game, notation, wanted, solver, budget, |_| {})
    }

    /// The same. Before values are sought, `meanwhile` is given what is known without them.
    pub fn find_in_steps(
        game: &Game,
        notation: Notation,
        wanted: Wanted,
        solver: &Solver,
        budget: &Budget,
        meanwhile: impl FnOnce(&Self),
    ) -> Self {
        let position = game.position();
        let solved = solver.prove(position, wanted.seek(), budget);
        let nim_value = solved.as_ref().ok().and_then(Solution::nim_value);
        let answer = Self::written(game, notation, solved, false);
        let answer = Self { fresh: wanted.fresh, any: wanted.any, ..answer };
        // A board with nothing left on it has no values.
        if !wanted.values || position.remaining_count() == 0 {
            return answer;
        }
        let answer = Self { nim_value, ..answer };
        meanwhile(&answer);
        // They are asked for even after a refusal, so that its advice is enough for both.
        match solver.values(position, budget) {
            Ok(values) => answer.with_values(values),
            Err(unknown) => {
                let alone =
                    || solver.nim_value(position, &budget.clone().work(NIM_VALUE_WORK)).ok();
                let nim_value = nim_value.or_else(|| alone().filter(|_| !wanted.fresh));
                Self { nim_value, unknowns: [answer.unknowns, vec![unknown]].concat(), ..answer }
            }
        }
    }

    /// Writes out what the solver said about the present position of `game`.
    pub fn of(game: &Game, notation: Notation, solution: Solution) -> Self {
        Self::written(game, notation, Ok(solution), false)
    }

    /// With `factored`, N and the winning moves are products, which cost far less to write.
    pub(crate) fn written(
        game: &Game,
        notation: Notation,
        solved: Result<Solution, Partial>,
        factored: bool,
    ) -> Self {
        let (board, position) = (game.board(), game.position());
        let name = if factored { words::factored } else { words::decimal };
        let product = || words::typeable(board.number().factors().iter().copied());
        let (solution, proof) = (solved.as_ref().ok(), Proof::of(&solved));
        let winning = proof.all_winning();
        let has_rows = notation == Notation::Rows && !board.is_chosen();
        let leaves = |&taken: &Divisor| position.rows_after(taken);
        Self {
            n: if factored { product() } else { words::decimal_whole(board.number()) },
            shape: board.shape().to_vec(),
            origin: Origin::of(game, has_rows && !game.moves().is_empty()),
            fresh: false,
            any: false,
            moves: words::decimals(board, game.moves()),
            outcome: proof.outcome.map_or(Standing::Unknown, Standing::from),
            winning_moves: winning.map(|moves| moves.iter().map(|&d| name(board, d)).collect()),
            winning_exponents: winning
                .map(|moves| moves.iter().map(|&d| board.exponents(d)).collect()),
            proved: (proof.losing.as_ref())
                .map(|losing| Proved::new(board, [&proof.winning, losing])),
            in_rows: has_rows.then(|| InRows {
                rows: position.rows(),
                winning_rows: winning.map(|moves| moves.iter().map(leaves).collect()),
            }),
            method: proof.method.map(Method::name),
            positions: solution.and_then(Solution::positions).map(|count| count.to_string()),
            losing_positions: solution
                .and_then(Solution::losing_positions)
                .map(|count| count.to_string()),
            nim_value: None,
            moves_left: None,
            ignored: Vec::new(),
            unknowns: solved.as_ref().err().and_then(Partial::unknown).into_iter().collect(),
        }
    }

    pub(crate) fn with_values(self, values: Values) -> Self {
        Self { nim_value: Some(values.nim_value()), moves_left: Some(values.moves_left()), ..self }
    }
}
