//! What the solver answers.

use crate::{Budget, Divisor, StorageFault};

/// Who wins with best play, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The player to move can force a win, or the other has taken the poison.
    Win,
    /// Every move loses against best play.
    Loss,
}

/// How an answer was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// A search through every position that can arise.
    Search,
    /// The block sieve.
    Sieve,
    /// The sweep for thin boards.
    Sweep,
    /// A proved formula.
    ClosedForm,
    /// The stored [atlas](crate::atlas) of openings.
    Atlas,
    /// The nim-values of the independent [parts](crate::Position::parts) of chosen numbers.
    Parts,
    /// The [pattern](crate::Solver::pattern) of a position with two long rows.
    Pattern,
    /// A theorem that gives the position the nim-value of a smaller one.
    Reduction,
    /// Each move was settled by itself, by the other methods.
    MoveByMove,
    /// The proof that a position with a [top](crate::Position::top) is won. It names no move.
    StrategyStealing,
}

impl Method {
    /// The name in lower case, such as `sieve` or `closed_form`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Search => "search",
            Self::Sieve => "sieve",
            Self::Sweep => "sweep",
            Self::ClosedForm => "closed_form",
            Self::Atlas => "atlas",
            Self::Parts => "parts",
            Self::Pattern => "pattern",
            Self::Reduction => "reduction",
            Self::MoveByMove => "move_by_move",
            Self::StrategyStealing => "strategy_stealing",
        }
    }
}

/// The exact answer for one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(crate) outcome: Outcome,
    pub(crate) winning_moves: Vec<Divisor>,
    pub(crate) method: Method,
    pub(crate) counts: Option<Counts>,
    pub(crate) nim_value: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts {
    pub positions: u64,
    pub losing: u64,
}

impl Solution {
    /// Who wins, for the player to move.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Every winning move, ascending.
    pub fn winning_moves(&self) -> &[Divisor] {
        &self.winning_moves
    }

    /// How the answer was reached.
    pub fn method(&self) -> Method {
        self.method
    }

    /// The nim-value, where finding the moves found it too: by [parts](Method::Parts).
    pub fn nim_value(&self) -> Option<u32> {
        self.nim_value
    }

    /// How many positions can arise from this one, itself included and the empty board not.
    /// [`Solver::solve_fresh`](crate::Solver::solve_fresh) counts them, except on chosen numbers
    /// where the counting alone is past the budget.
    pub fn positions(&self) -> Option<u64> {
        self.counts.map(|counts| counts.positions)
    }

    /// How many of those [`positions`](Self::positions) are lost for the player to move.
    pub fn losing_positions(&self) -> Option<u64> {
        self.counts.map(|counts| counts.losing)
    }
}

/// What a position is worth beyond who wins. Both values are 0 once the game is over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Values {
    pub(crate) nim_value: u32,
    pub(crate) moves_left: u32,
}

impl Values {
    /// The Sprague-Grundy value, which is 0 exactly when the position is lost.
    pub fn nim_value(&self) -> u32 {
        self.nim_value
    }

    /// The moves until only the poison is left, when the winner hurries and the loser delays.
    pub fn moves_left(&self) -> u32 {
        self.moves_left
    }
}

/// What can be asked about a position, for [`Solver::plan`](crate::Solver::plan).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Question {
    /// What [`solve`](crate::Solver::solve) answers.
    Moves,
    /// What [`solve_fresh`](crate::Solver::solve_fresh) answers.
    FreshMoves,
    /// What [`values`](crate::Solver::values) answers.
    Values,
}

/// What solving a position is expected to cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimate {
    pub(crate) work: u64,
    pub(crate) memory: u64,
    pub(crate) disk: u64,
    pub(crate) is_bound: bool,
}

impl Estimate {
    /// The work, in the units of [`Budget::work`](crate::Budget::work).
    /// It is `u64::MAX` for a position that no budget would do for.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// The memory in bytes.
    pub fn memory(&self) -> u64 {
        self.memory
    }

    /// The bytes that the budget's [checkpoint](Budget::checkpoint) grows to. It is 0 without one.
    pub fn disk(&self) -> u64 {
        self.disk
    }

    /// Whether the figures are only upper bounds, so that the solve may need far less.
    /// They are `u64::MAX` where not even a bound is known.
    pub fn is_bound(&self) -> bool {
        self.is_bound
    }

    /// Whether a budget allows this much, and if not, the refusal that says so.
    pub fn fits(self, budget: &Budget) -> Result<(), Unknown> {
        let Self { work, memory, disk, .. } = self;
        match (memory > budget.memory, work > budget.work) {
            (false, false) if disk > budget.disk => Err(Unknown::Disk { needed: disk }),
            (false, false) => Ok(()),
            (lacks_memory, lacks_work) if self.is_bound => Err(Unknown::NoEstimate {
                most_memory: if lacks_memory { memory } else { 0 },
                most_work: if lacks_work { work } else { 0 },
            }),
            (true, true) => Err(Unknown::MemoryAndWork { memory, work }),
            (true, false) => Err(Unknown::Memory { needed: memory }),
            (false, true) => Err(Unknown::Work { needed: work }),
        }
    }

    /// The cost of an answer that is stored.
    pub const NOTHING: Self = Self::new(0.0, 0.0);
    pub(crate) const UNBOUNDED: Self =
        Self { is_bound: true, ..Self::new(f64::INFINITY, f64::INFINITY) };

    pub(crate) const fn new(work: f64, memory: f64) -> Self {
        Self { work: work as u64, memory: memory as u64, disk: 0, is_bound: false }
    }

    pub(crate) fn is_finite(self) -> bool {
        self.work.max(self.memory) < u64::MAX
    }
}

/// Why a position was not solved. It says nothing about who wins.
///
/// A position that was sized gets the budget that is estimated to solve it: [`Memory`](Self::Memory),
/// [`Work`](Self::Work) or [`MemoryAndWork`](Self::MemoryAndWork). One that is
/// [`Unsized`](Self::Unsized) has no estimate. No budget helps with [`PastLimit`](Self::PastLimit)
/// or [`TooLarge`](Self::TooLarge).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unknown {
    /// The solve does not fit in the budget's memory.
    #[error("solving this position needs about {} MB of memory", needed.div_ceil(1 << 20))]
    Memory {
        /// The estimate in bytes.
        needed: u64,
    },
    /// The solve takes more work than the budget allows.
    #[error("solving this position takes more work than is allowed")]
    Work {
        /// The estimate, in the units of [`Budget::work`](crate::Budget::work).
        needed: u64,
    },
    /// The progress callback cancelled the solve.
    #[error("the solve was stopped")]
    Cancelled,
    /// The position is too wide for any method, or leads to 2^64 others or more.
    #[error("this position is too large for this program's methods")]
    TooLarge,
    /// The solve fits in neither the budget's memory nor its work.
    #[error(
        "solving this position needs about {} MB of memory, and more work than is allowed",
        memory.div_ceil(1 << 20)
    )]
    MemoryAndWork {
        /// The estimate in bytes.
        memory: u64,
        /// The estimate, in the units of [`Budget::work`](crate::Budget::work).
        work: u64,
    },
    /// The budget is too small even to find out what solving would cost. The fields are a budget
    /// under which that is found out; the solve itself may need less, or far more.
    #[error("the budget is too small to find out what solving this position would cost")]
    Unsized {
        /// In bytes.
        memory: u64,
        /// In the units of [`Budget::work`](crate::Budget::work).
        work: u64,
    },
    /// A search of chosen numbers, whose cost is known only when it ends, needs more than the
    /// budget. Each field is 0 if the budget had enough of that. If not it is an amount that is
    /// surely enough, and may be far too much, or `u64::MAX` where none is known.
    #[error("the search needs more than is allowed, and how much more cannot be known beforehand")]
    NoEstimate {
        /// In bytes.
        most_memory: u64,
        /// In the units of [`Budget::work`](crate::Budget::work).
        most_work: u64,
    },
    /// The checkpoint would outgrow the budget's [disk](Budget::disk).
    #[error("the checkpoint needs about {} MB of disk", needed.div_ceil(1 << 20))]
    Disk {
        /// The estimate in bytes.
        needed: u64,
    },
    /// Every method's tables would be past a fixed limit of this library. Another program might
    /// solve the position.
    #[error("this position is past a limit of this program's methods")]
    PastLimit,
    /// The budget's [checkpoint](crate::Budget::checkpoint) could not be used.
    #[error("part {part} of the checkpoint {fault}")]
    Checkpoint {
        /// Its number in the [`Storage`](crate::Storage).
        part: u32,
        /// What is wrong with it.
        fault: StorageFault,
    },
}
