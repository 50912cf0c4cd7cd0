//! Listing the divisors in front of a class, one step at a time, in two ways.

use divisor_nim_engine::Board;
use serde::Serialize;

use super::Chosen;
use crate::teach::pairs::pairs;
use crate::{Code, Error, Result, limits, typed, words};

const MAX_DIVISORS: usize = 240;
const MAX_N: u64 = 1_000_000_000;

/// Up to this N, a number that does not divide it gets a step too.
const TRY_EVERY_NUMBER: u64 = 1_000;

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

pub fn steps(request: Chosen) -> Result<ClassList> {
    let board = typed::board(&request.n, false)?;
    limits::check(board.divisor_count(), MAX_DIVISORS, "a list for the class", "divisors")?;
    let n =
        u64::try_from(board.number().value()).ok().filter(|&n| n <= MAX_N).ok_or_else(|| {
            let most = words::grouped(MAX_N);
            Error::new(
                Code::TooLarge,
                format!("That rectangle is too big to draw. Pick a number up to {most}."),
            )
        })?;
    Ok(ClassList { n, by_pairs: by_pairs(&board, n), by_primes: by_primes(&board) })
}

fn by_pairs(board: &Board, n: u64) -> Vec<PairStep> {
    let root = n.isqrt();
    let tried: Vec<u64> = if n <= TRY_EVERY_NUMBER {
        (1..=root).collect()
    } else {
        pairs(board)
            .into_iter()
            .filter_map(|(small, _)| board.value(small).try_into().ok())
            .collect()
    };
    let mut steps: Vec<PairStep> = tried.into_iter().map(|rows| try_rows(n, rows)).collect();

    let next = root + 1;
    let (rows, columns) =
        steps.iter().rfind(|step| step.spare == 0).map_or((1, 1), |s| (s.columns, s.rows));
    let message = format!(
        "No! {next} × {next} = {} is more than {n}, so we have passed the square root. \
         Any new pair would need a number below {next}, and we have tried them all. \
         The old rectangles just turn round. {n} has {}.",
        next * next,
        words::counted(board.divisor_count() as u64, "divisor"),
    );
    let question = format!("Do we need to try {next}?");
    steps.push(PairStep { question, message, rows, columns, spare: 0, found: Vec::new() });
    steps
}

fn try_rows(n: u64, rows: u64) -> PairStep {
    let (columns, spare) = (n / rows, n % rows);
    let (found, message) = if spare > 0 {
        (vec![], format!("No. {rows} × {columns} leaves {spare} over, so {rows} is not a divisor."))
    } else if rows == columns {
        (
            vec![rows],
            format!(
                "Yes: {rows} × {rows} = {n}, a square! {rows} is its own partner, so we write it once."
            ),
        )
    } else {
        (
            vec![rows, columns],
            format!("Yes: {rows} × {columns} = {n}. So {rows} and {columns} are both divisors."),
        )
    };
    let squares = if n == 1 { "1 square".into() } else { format!("{n} squares") };
    let question = match rows {
        1 => format!("Can {squares} make 1 row?"),
        _ => format!("Can {squares} make {rows} equal rows?"),
    };
    PairStep { question, message, rows, columns, spare, found }
}

fn by_primes(board: &Board) -> Vec<PrimeStep> {
    let number = board.number();
    let row = |label: String, values| PrimeRow { label, values };
    let opening = match number.factors() {
        [] => "1 has no prime factors, so it is its own only divisor.".to_owned(),
        [(_, 1)] => format!("{number} is prime. Start the list with 1."),
        _ => format!(
            "{number} = {}. Every divisor is built from some of these primes. Using none of them gives 1.",
            typed::factorisation(number)
        ),
    };
    let mut rows = vec![row("Start".into(), vec![1])];
    let mut steps = vec![PrimeStep { message: opening, rows: rows.clone() }];
    for (index, &(prime, exponent)) in number.factors().iter().enumerate() {
        let so_far: Vec<u64> = rows.iter().flat_map(|row| row.values.clone()).collect();
        if index == 0 {
            rows = vec![row("Start".into(), (0..=exponent).map(|e| prime.pow(e)).collect())];
            let times =
                if exponent == 1 { "once".into() } else { format!("up to {exponent} times") };
            let message = format!("Multiply by {prime}. We may do that {times}.");
            steps.push(PrimeStep { message, rows: rows.clone() });
            continue;
        }
        rows = vec![row("So far".into(), so_far.clone())];
        for power in 1..=exponent {
            let times = prime.pow(power);
            rows.push(row(format!("×{times}"), so_far.iter().map(|d| d * times).collect()));
            let message = match power {
                1 => format!("Now use {prime}. Multiply everything so far by {prime}."),
                _ => format!(
                    "{number} has another {prime} in it. Multiply the last row by {prime} again."
                ),
            };
            steps.push(PrimeStep { message, rows: rows.clone() });
        }
    }
    if !number.factors().is_empty() {
        steps.push(PrimeStep { message: count_the_choices(board), rows });
    }
    steps
}

fn count_the_choices(board: &Board) -> String {
    let factors = board.number().factors();
    let choices =
        factors.iter().map(|(prime, e)| format!("{} choices for how many {prime}s", e + 1));
    let product: Vec<String> = factors.iter().map(|(_, e)| (e + 1).to_string()).collect();
    let working =
        if factors.len() > 1 { format!("{} = ", product.join(" × ")) } else { String::new() };
    format!(
        "The primes are used up. We had {}. That makes {working}{} divisors, so none is missing.",
        words::join(choices, "and"),
        board.divisor_count()
    )
}
