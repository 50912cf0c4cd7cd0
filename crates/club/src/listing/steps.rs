//! The two ways to find every divisor, step by step, for the terminal and the lesson alike.

use divisor_nim_engine::{BigUint, Board, Divisor};

use crate::{say, words};

/// Up to this square root, each number that is not a divisor gets a step of its own.
const TRIED_SINGLY: u8 = 31;

/// Each pair once, smaller first, from 1 × N to the middle. A square ends with its root twice.
pub fn pairs(board: &Board) -> Vec<(Divisor, Divisor)> {
    let smaller = &board.divisors()[..board.divisor_count().div_ceil(2)];
    smaller.iter().filter_map(|&d| Some((d, board.partner(d)?))).collect()
}

/// One step of trying each number in turn. Together the steps try all up to the square root.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trial {
    /// A divisor and its partner.
    Pair(Divisor, Divisor),
    /// None of these numbers is a divisor.
    Misses { first: BigUint, last: BigUint },
    /// `next` is past the square root, so it need not be tried.
    Stop { next: BigUint },
}

/// The steps of listing in pairs.
pub fn by_pairs(board: &Board) -> Vec<Trial> {
    let root = board.number().value().sqrt();
    let singly = root <= TRIED_SINGLY.into();
    let mut steps = Vec::new();
    let mut next = BigUint::from(1u8);
    let found = pairs(board)
        .into_iter()
        .map(|(small, large)| (board.value(small), Trial::Pair(small, large)));
    let stop = (&root + 1u8, Trial::Stop { next: &root + 1u8 });
    for (reached, step) in found.chain([stop]) {
        while next < reached {
            let last = if singly { next.clone() } else { &reached - 1u8 };
            let first = std::mem::replace(&mut next, &last + 1u8);
            steps.push(Trial::Misses { first, last });
        }
        steps.push(step);
        next += 1u8;
    }
    steps
}

impl Trial {
    /// The first number that this step tries.
    pub fn tried(&self, board: &Board) -> BigUint {
        match self {
            Self::Pair(small, _) => board.value(*small),
            Self::Misses { first: tried, .. } | Self::Stop { next: tried } => tried.clone(),
        }
    }

    /// The divisors that this step adds: none, a pair, or a square root.
    pub fn found(&self) -> Vec<Divisor> {
        match *self {
            Self::Pair(small, large) if small == large => vec![small],
            Self::Pair(small, large) => vec![small, large],
            _ => Vec::new(),
        }
    }

    /// What to ask a class before the step is shown.
    pub fn question(&self, board: &Board) -> String {
        let n = words::whole(board.number());

        let tried = words::value(board, &self.tried(board));
        match self {
            Self::Stop { .. } => say!("pairs-ask-stop", tried),
            Self::Misses { first, last } if first != last => {
                say!("pairs-ask-range", tried, last = last.to_string(), n)
            }
            _ if tried == "1" => say!("pairs-ask-one", n, is_one = n == "1"),
            _ => say!("pairs-ask", tried, n),
        }
    }

    /// The answer to [`Self::question`], with its working.
    pub fn answer(&self, board: &Board) -> String {
        say!(
            "pairs-answer",
            divides = matches!(self, Self::Pair(..)),
            working = self.working(board)
        )
    }

    /// What the step shows, in sentences that stand without the question.
    pub fn working(&self, board: &Board) -> String {
        let n = words::whole(board.number());
        let name = |value| words::value(board, value);
        match self {
            &Self::Pair(small, large) => {
                let [a, b] = [small, large].map(|d| words::number(board, d));
                if small == large { say!("pairs-root", a, n) } else { say!("pairs-found", a, b, n) }
            }
            Self::Misses { first, last } if first == last => {
                let whole = board.number().value();
                let (rows, columns, spare) = (name(first), whole / first, whole % first);
                let [columns, spare] = [&columns, &spare].map(|value| words::value(board, value));
                say!("pairs-miss", rows, columns, spare, one_over = spare == "1")
            }
            Self::Misses { first, last } => {
                say!("pairs-misses", first = name(first), last = name(last))
            }
            Self::Stop { next } => {
                let next = name(next);
                say!("pairs-stop", next, n)
            }
        }
    }
}

/// One step of building the divisors from N's primes.
#[derive(Clone, Debug)]
pub struct PrimeStep {
    pub message: String,
    /// The whole list so far.
    pub rows: Vec<PrimeRow>,
    /// Whether the last row is new in this step.
    pub adds_a_row: bool,
}

#[derive(Clone, Debug)]
pub struct PrimeRow {
    pub label: String,
    pub divisors: Vec<Divisor>,
}

/// The steps of listing from primes. Their size grows with the square of the count of divisors.
pub fn by_primes(board: &Board) -> Vec<PrimeStep> {
    let n = words::whole(board.number());
    let row = |label, divisors| PrimeRow { label, divisors };
    let adding =
        |message, rows: &[PrimeRow]| PrimeStep { message, rows: rows.into(), adds_a_row: true };
    let one = board.divisors()[0];
    let mut rows = vec![row(say!("primes-row-start"), vec![one])];
    let mut steps = vec![adding(opening(board), &rows)];
    for (axis, &(prime, exponent)) in board.number().factors().iter().enumerate() {
        let times = |divisor, power| {
            let mut exponents = board.exponents(divisor);
            exponents[axis] = power;
            board.divisor_at(&exponents)
        };
        if axis == 0 {
            rows = vec![row(
                say!("primes-row-start"),
                (0..=exponent).filter_map(|e| times(one, e)).collect(),
            )];

            steps.push(adding(
                say!(
                    "primes-first",
                    prime = prime.to_string(),
                    count = exponent,
                    times = exponent.to_string()
                ),
                &rows,
            ));
            continue;
        }
        let so_far: Vec<Divisor> = rows.into_iter().flat_map(|row| row.divisors).collect();
        rows = vec![row(say!("primes-row-so-far"), so_far.clone())];
        for power in 1..=exponent {
            let made: Vec<Divisor> = so_far.iter().filter_map(|&d| times(d, power)).collect();
            rows.push(row(format!("×{}", words::number(board, made[0])), made));
            let message = match power {
                1 => say!("primes-next", prime = prime.to_string()),
                _ => say!("primes-again", n, prime = prime.to_string()),
            };
            steps.push(adding(message, &rows));
        }
    }
    if let Some(count) = count_the_choices(board) {
        let message = say!("primes-used-up", counting = count);
        steps.push(PrimeStep { message, rows, adds_a_row: false });
    }
    steps
}

fn opening(board: &Board) -> String {
    let (n, factors) = (words::whole(board.number()), words::factorisation(board.number()));

    match board.number().factors() {
        [] => say!("primes-of-one"),
        [(_, 1)] => say!("primes-of-a-prime", n),
        _ if n == factors => say!("primes-as-typed", n),
        _ => say!("primes-factored", n, factors),
    }
}

/// How the primes give the count of divisors. The number 1 has no primes to count with.
pub fn count_the_choices(board: &Board) -> Option<String> {
    let factors = board.number().factors();
    let choices = factors.iter().map(|(prime, e)| {
        say!("primes-choices", choices = (e + 1).to_string(), prime = prime.to_string())
    });
    let lengths: Vec<String> = factors.iter().map(|(_, e)| (e + 1).to_string()).collect();
    let working = match lengths.len() {
        0 => return None,
        1 => String::new(),
        _ => format!("{} = ", lengths.join(" × ")),
    };
    Some(say!(
        "primes-count",
        choices = words::and(choices),
        working,
        count = board.divisor_count()
    ))
}
