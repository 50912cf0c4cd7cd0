//! The lost positions for every length of two long rows, with the other rows fixed.

use super::rests::TwoLong;
use super::state::State;
use crate::solver::{Allowance, Meter, Solver};
use crate::{Budget, Position, Unknown};

/// Which lengths `[x, y]` of the first two rows are lost. This is proved for all lengths.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    lost: Vec<[u32; 2]>,
    repeats: Option<Repeats>,
}

/// For every y from some length on, the one lost x is y plus an offset. The offsets go round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repeats {
    from: u32,
    offsets: Vec<u32>,
}

impl Pattern {
    /// Each lost `[x, y]` before the part that [repeats](Self::repeats), by ascending y.
    pub fn lost(&self) -> &[[u32; 2]] {
        &self.lost
    }

    /// The lost positions from there on. If there are none, the lost positions end.
    pub fn repeats(&self) -> Option<&Repeats> {
        self.repeats.as_ref()
    }

    /// The one length of the first row that is lost with a second row of length `y`, if any is.
    pub fn lost_with(&self, y: u64) -> Option<u64> {
        if let Some(Repeats { from, offsets }) = &self.repeats
            && let Some(past) = y.checked_sub((*from).into())
        {
            return y.checked_add(offsets[(past % offsets.len() as u64) as usize].into());
        }
        self.lost.iter().find(|lost| u64::from(lost[1]) == y).map(|lost| lost[0].into())
    }

    /// The last `period` of these lost positions are known to repeat.
    fn repeating(mut lost: Vec<[u32; 2]>, period: usize) -> Self {
        let offset = |at: usize| lost[at][0] - lost[at][1];
        let repeats = |at: usize, by: usize| {
            offset(at) == offset(at + by) && lost[at][1] as usize + by == lost[at + by][1] as usize
        };
        let known = lost.len() - period;
        let is_period = |&by: &usize| {
            period.is_multiple_of(by) && (known..lost.len() - by).all(|at| repeats(at, by))
        };
        let period = (1..period).find(is_period).unwrap_or(period);
        let start = (0..known).rfind(|&at| !repeats(at, period)).map_or(0, |at| at + 1);
        let (from, offsets) = (lost[start][1], (start..start + period).map(offset).collect());
        lost.truncate(start);
        Self { lost, repeats: Some(Repeats { from, offsets }) }
    }
}

impl Repeats {
    /// The least y from which the offsets hold.
    pub fn from(&self) -> u32 {
        self.from
    }

    /// The lost x is `y + offsets[(y - from) % offsets.len()]`. No shorter list would do.
    pub fn offsets(&self) -> &[u32] {
        &self.offsets
    }
}

impl Solver {
    /// The lost positions that differ from this one only in its first two [rows](Position::rows),
    /// however long those are. They end or else repeat (Byrnes, 2003). This proves which, and its
    /// cost is known only when it ends.
    ///
    /// ```
    /// use divisor_nim_engine::{Board, Budget, Position, Solver};
    ///
    /// let position = Position::from_rows(&Board::from_shape(&[3, 2])?, &[2, 2, 2])?;
    /// let pattern = Solver::pattern(&position, &Budget::new())?;
    /// assert_eq!(pattern.repeats().unwrap().offsets(), [2]);
    /// assert_eq!(pattern.lost_with(1_000_000), Some(1_000_002));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// A board with fewer than two rows is [past the limits](Unknown::PastLimit) of this call.
    pub fn pattern(position: &Position, budget: &Budget) -> Result<Pattern, Unknown> {
        let heights =
            Some(position.rows()).filter(|rows| rows.len() > 1).ok_or(Unknown::PastLimit)?;
        // Rows are listed with the last of the other axes changing fastest.
        let across = position.board().shape().iter().copied().rev().skip(1).collect();
        let stacks = TwoLong { across, heights, second: 1 };
        let count = stacks.count(budget.work, budget.memory)?;
        let needed = count.bytes() + State::bytes(count.rests, stacks.most_words());
        (count.bytes() <= budget.memory).then_some(()).ok_or(Unknown::Memory { needed })?;
        let meter = Meter::pay_as_you_go(budget, None)?;
        let allowance = &mut meter.allowance();
        let mut state = State::new(stacks.list(&count, allowance)?, allowance)?;
        let (own, mut lost) = (count.rests as u32 - 1, Vec::new());
        while !state.has_ended() {
            make_room(&mut lost, allowance)?;
            let y = (state.y < u32::MAX / 2).then_some(state.y).ok_or(Unknown::PastLimit)?;
            state.step(allowance, |_, rest, offset| {
                lost.extend((rest == own).then_some([y + offset, y]));
            })?;
            if let Some(period) = state.period() {
                return Ok(Pattern::repeating(lost, period as usize));
            }
        }
        Ok(Pattern { lost, repeats: None })
    }
}

fn make_room(lost: &mut Vec<[u32; 2]>, allowance: &mut Allowance) -> Result<(), Unknown> {
    if lost.len() == lost.capacity() {
        let more = lost.len() / 2 + 64;
        allowance.occupy((more * size_of::<[u32; 2]>()) as u64)?;
        lost.reserve_exact(more);
    }
    Ok(())
}
