//! What the dots stand for in `2, 4, 6, …, 20`.

use divisor_nim_engine::Board;

use super::refusals::{bad_list, too_many_numbers};
use crate::{Result, say};

/// How each number follows from the one before it.
#[derive(Clone, Copy)]
enum Step {
    Add(i128),
    Multiply(u64),
    Divide(u64),
}

impl Step {
    /// The steps that lead from `a` to `b`.
    fn between(a: u64, b: u64) -> impl Iterator<Item = Self> {
        let steps = [Self::Add(i128::from(b) - i128::from(a)), Self::Multiply(b / a)];
        let steps = steps.into_iter().chain([Self::Divide(a / b)]);
        steps.filter(move |step| a != b && step.after(a) == Some(b))
    }

    fn after(self, number: u64) -> Option<u64> {
        match self {
            Self::Add(step) => (i128::from(number) + step).try_into().ok(),
            Self::Multiply(by) => number.checked_mul(by),
            Self::Divide(by) => number.checked_div(by).filter(|_| number.is_multiple_of(by)),
        }
    }

    /// The numbers after `from`, up to `last`, if this step lands on it. A run that is too long for
    /// a board is cut off just past the limit.
    fn run(self, from: u64, last: u64) -> Option<Vec<u64>> {
        let within = |number: &u64| (from.min(last)..=from.max(last)).contains(number);
        let all = std::iter::successors(self.after(from), |&number| self.after(number));
        let run: Vec<u64> = all.take_while(within).take(Board::MAX_NUMBERS + 1).collect();
        let lands = match self {
            Self::Add(step) => (i128::from(last) - i128::from(from)) % step == 0,
            _ => run.last() == Some(&last),
        };
        (lands && !run.is_empty()).then_some(run)
    }
}

/// The numbers that follow those `written` before the dots, up to and with `last`. None is 0.
///
/// Every written number must fit the step, so that `2, 3, 5, 7, …, 19` is refused and not read as
/// odd numbers. Only a leading 1 may stand apart, since it is on every board.
pub fn continued(written: &[u64], last: u64) -> Result<Vec<u64>> {
    let mut runs = match *written {
        [from] => Vec::from_iter(Step::Add(if from < last { 1 } else { -1 }).run(from, last)),
        // Counting on or back needs no more proof, and "1, 2, …, 8" does not mean doubling.
        [.., a, b] if a.abs_diff(b) == 1 => runs(&[a, b], last).into_iter().take(1).collect(),
        [1, ref rest @ ..] if rest.len() > 2 && runs(written, last).is_empty() => runs(rest, last),
        _ => runs(written, last),
    };
    // Dots stand for at least one number, where they can.
    if runs.iter().any(|run| run.len() > 1) {
        runs.retain(|run| run.len() > 1);
    }
    let shown = &written[written.len().saturating_sub(4)..];
    let start = shown.iter().map(u64::to_string).collect::<Vec<_>>().join(", ");
    let last = last.to_string();
    match &runs[..] {
        [] => Err(bad_list(say!("typed-dots-no-pattern", start, last))),
        [run] if run.len() > Board::MAX_NUMBERS => Err(too_many_numbers()),
        [run] => Ok(run.clone()),
        _ => Err(bad_list(say!("typed-dots-unclear", start, last))),
    }
}

/// Each way to go on from `written` to `last` in steps of one kind, adding first.
fn runs(written: &[u64], last: u64) -> Vec<Vec<u64>> {
    let [.., a, b] = *written else { return Vec::new() };
    let fits = |step: &Step| written.windows(2).all(|pair| step.after(pair[0]) == Some(pair[1]));
    Step::between(a, b).filter(fits).filter_map(|step| step.run(b, last)).collect()
}
