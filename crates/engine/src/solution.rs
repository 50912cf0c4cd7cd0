//! What the solver answers.

use crate::{Divisor, StorageFault};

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

    /// How many positions can arise from this one, itself included and the empty board not.
    /// [`Solver::solve_fresh`](crate::Solver::solve_fresh) always counts them.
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

/// What solving a position is expected to cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimate {
    pub(crate) work: u64,
    pub(crate) memory: u64,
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
    /// Provably too large: over 2^40 positions can arise, and the position is not thin.
    #[error("too many positions can arise from this one to solve it: provably over 2^40")]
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
