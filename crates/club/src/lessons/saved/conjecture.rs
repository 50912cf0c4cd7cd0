//! A row of the conjecture table, as it is typed and as it is kept.

use serde::{Deserialize, Serialize};

use super::ledger::Ledger;
use crate::lessons::one_number::divisors_of;
use crate::{Code, Error, Result, say, typed};

/// N and the move believed to win.
pub(crate) type Claim = (u64, u64);

/// A conjecture as typed.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Conjecture {
    pub n: String,
    pub take: String,
}

/// What checking a conjecture found. A decided result outranks an undecided one in a merge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Finding {
    TooBig,
    Loses,
    Wins,
}

impl Conjecture {
    pub fn read(&self) -> Result<Claim> {
        let board = divisors_of(&self.n, false)?;
        let unfit = || Error::new(Code::BadNumber, say!("conjectures-unfit"));
        let n = u64::try_from(board.number().value()).ok().filter(|&n| n > 1).ok_or_else(unfit)?;
        let take = board.value(typed::divisor(&self.take, &board)?);
        Ok((n, take.try_into().map_err(|_| unfit())?))
    }
}

impl From<Claim> for Conjecture {
    fn from((n, take): Claim) -> Self {
        Self { n: n.to_string(), take: take.to_string() }
    }
}

impl Ledger<Claim, Option<Finding>> {
    pub fn finding(&self, claim: &Claim) -> Option<Finding> {
        self.history(claim)?.value
    }

    pub fn note(&mut self, claim: &Claim, finding: Finding) {
        self.raise(claim, Some(finding));
    }
}
