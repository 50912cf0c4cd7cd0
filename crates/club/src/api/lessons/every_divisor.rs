//! Find every divisor: step by step in front of a class, or by tapping numbers to try.

use divisor_nim_engine::{Board, Divisor};
use serde::{Deserialize, Serialize};

use super::one_number::{Chosen, divisors_of};
use crate::limits::at_most;
use crate::listing::Listing;
use crate::listing::steps::{self, Trial};
use crate::{Code, Error, Result, say};

const MAX_DIVISORS: usize = 240;
const MAX_N: u64 = 1_000_000_000;
/// Its square root is the last number that a child would try by hand.
const MAX_TAPPED: u64 = 10_000;
/// Up to this N, every number up to N can be tapped.
const ALL_OFFERED: u64 = 40;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassList {
    n: u64,
    pub by_pairs: Vec<PairStep>,
    pub by_primes: Vec<PrimeStep>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PairStep {
    /// Asked before the step is shown.
    pub question: String,
    pub message: String,
    /// N squares in equal rows, and those left over.
    pub rows: u64,
    pub columns: u64,
    pub spare: u64,
    /// The divisors that this step adds: none, a pair, or a square root.
    pub found: Vec<u64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PrimeStep {
    pub message: String,
    /// The whole list so far. The last row is the new one.
    pub rows: Vec<PrimeRow>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PrimeRow {
    pub label: String,
    pub values: Vec<u64>,
}

/// A number that can be tapped, and what trying it shows.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tap {
    pub number: u64,
    pub step: PairStep,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tapped {
    pub n: String,
    pub tapped: Vec<u64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TapCheck {
    pub complete: bool,
    pub message: String,
}

pub fn steps(request: Chosen) -> Result<ClassList> {
    let board = divisors_of(&request.n, false)?;
    at_most(board.divisor_count(), MAX_DIVISORS, |most| say!("class-list-too-many", most))?;
    let n = u64::try_from(board.number().value())
        .ok()
        .filter(|&n| n <= MAX_N)
        .ok_or_else(|| Error::new(Code::TooLarge, say!("class-list-too-big", most = MAX_N)))?;
    let by_pairs = steps::by_pairs(&board).into_iter().map(|trial| pair_step(&trial, &board, n));
    let by_primes = steps::by_primes(&board).into_iter().map(|step| prime_step(step, &board));
    Ok(ClassList { n, by_pairs: by_pairs.collect(), by_primes: by_primes.collect() })
}

/// The numbers on offer go well past the square root, so that they do not show where to stop.
pub fn taps(request: Chosen) -> Result<Vec<Tap>> {
    let (board, n) = tappable(&request.n)?;
    let last = if n <= ALL_OFFERED { n } else { (n.isqrt() + 10).next_multiple_of(10).max(30) };
    let tap = |number| {
        let trial = trial(&board, number);
        let step = PairStep { message: trial.working(&board), ..pair_step(&trial, &board, n) };
        Tap { number, step }
    };
    Ok((1..=last).map(tap).collect())
}

/// For a child who thinks that the list is whole. It names no missing divisor.
pub fn check(request: Tapped) -> Result<TapCheck> {
    let (board, n) = tappable(&request.n)?;
    let found = request.tapped.iter().flat_map(|&number| trial(&board, number).found());
    let mut listing = Listing::from_values(&board, found.map(|divisor| board.value(divisor)));
    listing.tidy();
    let complete = listing.is_complete();
    let message = if complete {
        say!("taps-complete", n = n.to_string(), count = board.divisor_count())
    } else {
        say!("taps-incomplete")
    };
    Ok(TapCheck { complete, message })
}

fn tappable(text: &str) -> Result<(Board, u64)> {
    let board = divisors_of(text, false)?;
    let n = u64::try_from(board.number().value()).ok().filter(|&n| n <= MAX_TAPPED);
    let too_big = || Error::new(Code::TooLarge, say!("taps-too-big", most = MAX_TAPPED));
    Ok((board, n.ok_or_else(too_big)?))
}

fn trial(board: &Board, number: u64) -> Trial {
    match board.divisor(&number.into()) {
        Ok(divisor) => Trial::Pair(divisor, board.partner(divisor)),
        Err(_) => Trial::Misses { first: number.into(), last: number.into() },
    }
}

fn pair_step(trial: &Trial, board: &Board, n: u64) -> PairStep {
    let (tried, message) = match trial {
        Trial::Stop { .. } => {
            let (answer, count) = (trial.answer(board), board.divisor_count());
            let turned = board.value(board.divisors()[board.divisor_count() / 2]);
            (turned, say!("class-list-end", answer, n = n.to_string(), count))
        }
        _ => (trial.tried(board), trial.answer(board)),
    };
    let rows = u64::try_from(tried).unwrap_or(n);
    let (question, found) = (trial.question(board), values(&trial.found(), board));
    PairStep { question, message, rows, columns: n / rows, spare: n % rows, found }
}

fn prime_step(step: steps::PrimeStep, board: &Board) -> PrimeStep {
    let row =
        |row: steps::PrimeRow| PrimeRow { label: row.label, values: values(&row.divisors, board) };
    PrimeStep { message: step.message, rows: step.rows.into_iter().map(row).collect() }
}

fn values(divisors: &[Divisor], board: &Board) -> Vec<u64> {
    divisors.iter().filter_map(|&divisor| board.value(divisor).try_into().ok()).collect()
}
