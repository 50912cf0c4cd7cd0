//! The numbers in play: the divisors of a number, as a product of chains, or a choice of them.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

use num_bigint::BigUint;

use crate::chains::Chains;
use crate::chosen::Chosen;
use crate::layout::{Factors, Layout};
use crate::{Error, Number, factor};

/// What a move crosses out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rule {
    /// A move crosses out a number's multiples, and whoever must take 1 loses.
    #[default]
    Standard,
    /// A move crosses out a number's divisors, and whoever must take N loses.
    Mirrored,
}

/// One divisor on a [`Board`], which is also a move. [`Board::value`] gives the number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Divisor {
    /// As the board's [`Layout`] numbers it.
    index: u32,
    /// Tells one number's divisors from another's.
    board: u32,
}

/// All the divisors of a number, or [chosen numbers](Self::from_numbers), and the rule of play.
/// Cloning is cheap.
///
/// Methods that take a [`Divisor`] panic if it came from a board of other numbers.
///
/// ```
/// use divisor_nim_engine::{Board, Number};
///
/// let board = Board::new(Number::new(12)?)?;
/// assert_eq!(board.shape(), [3, 2]);
/// let six = board.divisor(&6u8.into())?;
/// assert_eq!(board.exponents(six), [1, 1]);
/// assert_eq!(board.value(board.partner(six).unwrap()), 2u8.into());
/// # Ok::<(), divisor_nim_engine::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Board {
    shared: Arc<Shared>,
    rule: Rule,
}

#[derive(Debug)]
struct Shared {
    factors: Arc<Factors>,
    layout: Box<dyn Layout>,
    count: usize,
    tag: u32,
    ascending: OnceLock<Vec<Divisor>>,
}

impl Board {
    /// The most divisors that a board may have. A thin board, of up to 32 lines along its longest
    /// chain, may have this many in each line.
    pub const MAX_DIVISORS: usize = 2_000_000;
    pub(crate) const MAX_LONG_LINES: usize = 32;
    /// The most numbers that may be [chosen](Self::from_numbers) for a board, 1 included.
    pub const MAX_NUMBERS: usize = 1_000;
    pub(crate) const MAX_CHAINS: usize = 64;

    /// The board of a number, under the standard rule.
    pub fn new(number: Number) -> Result<Self, Error> {
        Self::of_chains(Factors::of(number))
    }

    /// The board of exactly these numbers, and 1. They need not hold each other's divisors, and a
    /// repeat counts once. Its [`number`](Self::number) is their least common multiple, and its
    /// [`divisors`](Self::divisors) are only the chosen ones.
    ///
    /// ```
    /// use divisor_nim_engine::{Board, Budget, Number, Position, Solver};
    ///
    /// let numbers = [2, 4, 8, 3, 9, 27].map(|n| Number::new(n).unwrap());
    /// let board = Board::from_numbers(numbers)?;
    /// assert_eq!((board.divisor_count(), board.number().to_string()), (7, "216".into()));
    /// let solution = Solver::new().solve(&Position::start(&board), &Budget::new())?;
    /// assert!(solution.winning_moves().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_numbers(numbers: impl IntoIterator<Item = Number>) -> Result<Self, Error> {
        let chosen = Chosen::new(numbers)?;
        Ok(Self::build(Arc::clone(chosen.factors()), chosen))
    }

    /// The board with these chain lengths on the primes 2, 3, 5, … in turn: `[3, 2]` is 12.
    /// Chains of length 1 stay in [`shape`](Self::shape) and in exponents. Its number may be
    /// [past the limit on digits](Number::is_past_max_digits).
    pub fn from_shape(shape: &[u32]) -> Result<Self, Error> {
        if shape.is_empty() || shape.len() > Self::MAX_CHAINS || shape.contains(&0) {
            return Err(Error::BadShape);
        }
        let primes: Vec<u64> = factor::primes().take(shape.len()).collect();
        let powers = primes.iter().zip(shape).map(|(&p, &length)| (p, length - 1));
        let number = Number::of_any_size(powers);
        Self::of_chains(Factors { number, primes, shape: shape.to_vec() })
    }

    fn of_chains(factors: Factors) -> Result<Self, Error> {
        let factors = Arc::new(factors);
        Chains::new(&factors).map(|chains| Self::build(factors, chains))
    }

    fn build(factors: Arc<Factors>, layout: impl Layout + 'static) -> Self {
        let identity = (factors.number.factors(), layout.as_chosen().map(Chosen::numbers));
        let (tag, count) = (rustc_hash::FxBuildHasher.hash_one(identity) as u32, layout.count());
        let shared =
            Shared { factors, layout: Box::new(layout), count, tag, ascending: OnceLock::new() };
        Self { shared: Arc::new(shared), rule: Rule::Standard }
    }

    /// The same divisors under another rule. [Chosen](Self::is_chosen) numbers cannot be mirrored,
    /// since they may have no N to lose on.
    pub fn with_rule(&self, rule: Rule) -> Result<Self, Error> {
        let is_possible = rule == Rule::Standard || self.layout().partner(0).is_some();
        is_possible
            .then(|| Self { shared: Arc::clone(&self.shared), rule })
            .ok_or(Error::CannotMirror)
    }

    /// Whether the board was made by [`from_numbers`](Self::from_numbers).
    pub fn is_chosen(&self) -> bool {
        self.chosen().is_some()
    }

    /// The number whose divisors these are. It need not be among chosen numbers.
    pub fn number(&self) -> &Number {
        &self.shared.factors.number
    }

    /// The rule of play.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The length of each prime's chain: its exponent plus one.
    pub fn shape(&self) -> &[u32] {
        &self.shared.factors.shape
    }

    /// The prime of each chain, ascending.
    pub fn primes(&self) -> &[u64] {
        &self.shared.factors.primes
    }

    /// How many divisors there are.
    pub fn divisor_count(&self) -> usize {
        self.shared.count
    }

    /// Every divisor, ascending.
    pub fn divisors(&self) -> &[Divisor] {
        self.shared.ascending.get_or_init(|| self.sorted((0..self.divisor_count()).collect()))
    }

    /// The divisor with this value.
    pub fn divisor(&self, value: &BigUint) -> Result<Divisor, Error> {
        self.layout().find(value).map(|index| self.at(index)).ok_or(Error::NotADivisor)
    }

    /// The divisor with these exponents, one for each chain.
    pub fn divisor_at(&self, exponents: &[u32]) -> Option<Divisor> {
        let mut digits = exponents.iter().zip(self.shape());
        let fits = exponents.len() == self.shape().len() && digits.all(|(e, length)| e < length);
        fits.then(|| self.layout().find_exponents(exponents))?.map(|index| self.at(index))
    }

    /// The number that a divisor stands for.
    pub fn value(&self, divisor: Divisor) -> BigUint {
        self.layout().value(self.index(divisor))
    }

    /// A divisor's exponent of each prime.
    pub fn exponents(&self, divisor: Divisor) -> Vec<u32> {
        self.layout().exponents(self.index(divisor))
    }

    /// The divisor that this one multiplies with to make the board's number.
    /// [Chosen](Self::is_chosen) numbers have no partners.
    pub fn partner(&self, divisor: Divisor) -> Option<Divisor> {
        self.layout().partner(self.index(divisor)).map(|index| self.at(index))
    }

    /// Whether `a` divides `b`.
    pub fn divides(&self, a: Divisor, b: Divisor) -> bool {
        self.layout().divides(self.index(a), self.index(b))
    }

    /// The numbers that divide this one with no other number of the board between, ascending.
    pub fn covers(&self, divisor: Divisor) -> Vec<Divisor> {
        self.sorted(self.layout().covers(self.index(divisor)))
    }

    /// Whether taking `taken` crosses out `other` under the board's rule.
    pub fn removes(&self, taken: Divisor, other: Divisor) -> bool {
        match self.rule {
            Rule::Standard => self.divides(taken, other),
            Rule::Mirrored => self.divides(other, taken),
        }
    }

    /// The divisor whose taker loses: 1, or N under the mirrored rule.
    pub fn poison(&self) -> Divisor {
        self.divisor_in(0)
    }

    pub(crate) fn chosen(&self) -> Option<&Chosen> {
        self.layout().as_chosen()
    }

    /// It serves for [cells](Self::cell) too, since mirroring keeps the order.
    pub(crate) fn layout(&self) -> &dyn Layout {
        &*self.shared.layout
    }

    pub(crate) fn owns(&self, divisor: Divisor) -> bool {
        divisor.board == self.shared.tag && (divisor.index as usize) < self.shared.count
    }

    /// The cell that a divisor fills. Cells count from the poison, so both rules are one game.
    pub(crate) fn cell(&self, divisor: Divisor) -> usize {
        self.mirror(self.index(divisor))
    }

    pub(crate) fn divisor_in(&self, cell: usize) -> Divisor {
        self.at(self.mirror(cell))
    }

    pub(crate) fn sort(&self, divisors: &mut [Divisor]) {
        divisors.copy_from_slice(&self.sorted(divisors.iter().map(|&d| self.index(d)).collect()));
    }

    fn sorted(&self, mut indices: Vec<usize>) -> Vec<Divisor> {
        self.layout().sort(&mut indices);
        indices.into_iter().map(|index| self.at(index)).collect()
    }

    fn mirror(&self, index: usize) -> usize {
        match self.rule {
            Rule::Standard => index,
            Rule::Mirrored => self.divisor_count() - 1 - index,
        }
    }

    fn at(&self, index: usize) -> Divisor {
        let (index, board) = (index as u32, self.shared.tag);
        Divisor { index, board }
    }

    fn index(&self, divisor: Divisor) -> usize {
        assert!(self.owns(divisor), "the divisor is from another board");
        divisor.index as usize
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (self.rule, self.shape(), self.primes()) == (other.rule, other.shape(), other.primes())
            && self.chosen().map(Chosen::numbers) == other.chosen().map(Chosen::numbers)
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.rule, self.shared.tag).hash(state);
    }
}
