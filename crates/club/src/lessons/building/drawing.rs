//! A poset that is drawn a tile at a time, and the numbers that are found for it.

use divisor_nim_engine::{BigUint, Board, Divisor, Number};

use super::starters;
use crate::lessons::shape::product;
use crate::limits::at_most;
use crate::{Code, Error, Result, say, typed, words};

/// More do not fit a phone as a lattice.
pub const MOST_TILES: usize = 24;
/// Twice what a prime for each tile takes. It bounds the search for a number.
const MOST_DIGITS: usize = 70;

/// A board being built, and the tiles that have been chosen on it.
pub struct Drawing {
    board: Board,
    chosen: Vec<Divisor>,
}

/// What a change made.
pub struct Changed {
    pub drawing: Drawing,
    pub new_tile: Option<BigUint>,
    pub message: String,
}

impl Drawing {
    /// Any board can be built on. Whatever of `chosen` is not on it is left out.
    pub fn new(board: &Board, chosen: &[impl AsRef<str>]) -> Result<Self> {
        at_most(board.divisor_count(), MOST_TILES, |most| say!("build-too-many-tiles", most))?;
        let digits = board.number().to_string().len();
        at_most(digits, MOST_DIGITS, |most| say!("build-too-many-digits", most))?;
        let board = typed::chosen(numbers(board, board.divisors())?)?;
        let named =
            chosen.iter().take(MOST_TILES).map(|text| typed::divisor(text.as_ref(), &board));
        let named: Vec<Divisor> = named.flatten().collect();
        let chosen = board.divisors().iter().copied().filter(|d| named.contains(d)).collect();
        Ok(Self { board, chosen })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn chosen(&self) -> &[Divisor] {
        &self.chosen
    }

    /// Chooses a tile, or lets go of one that was chosen.
    pub fn toggle(&mut self, tile: Divisor) {
        let is_chosen = |each: &Divisor| self.chosen.contains(each) != (*each == tile);
        self.chosen = self.board.divisors().iter().copied().filter(is_chosen).collect();
    }

    pub fn is_full(&self) -> bool {
        self.board.divisor_count() == MOST_TILES
    }

    /// The chosen tiles but 1, which every board needs.
    pub fn removable(&self) -> Vec<Divisor> {
        self.chosen.iter().copied().filter(|&tile| tile != self.board.poison()).collect()
    }

    /// What to do next.
    pub fn prompt(&self) -> String {
        if self.is_full() {
            return say!("build-full", most = MOST_TILES);
        }
        let numbers = typed::numbers_form(&self.board);
        match (
            self.chosen.as_slice(),
            starters().into_iter().find(|starter| starter.numbers == numbers),
        ) {
            ([], Some(starter)) => starter.about,
            ([], None) => say!("build-choose"),
            _ => say!("build-will-sit", on = self.names(&self.supports())),
        }
    }

    /// Adds the least number that is a multiple of the chosen tiles, and of no others than those
    /// below them, and that divides none. Tiles that leave no such number are renumbered first.
    pub fn add(&self) -> Result<Changed> {
        if self.is_full() {
            return Err(Error::new(Code::TooLarge, self.prompt()));
        }
        let (board, supports) = (&self.board, self.supports());
        let base = typed::chosen(numbers(board, &supports)?)?.number().clone();
        let is_below = |tile| supports.iter().any(|&support| board.divides(tile, support));
        let below: Vec<bool> = board.divisors().iter().map(|&tile| is_below(tile)).collect();
        let mut tiles = numbers(board, board.divisors())?;
        let mut in_the_way = Vec::new();
        for place in (0..tiles.len()).filter(|&place| !below[place]) {
            if divides(&tiles[place], &base) {
                tiles = renumbered(&tiles, place, &base)?;
                in_the_way.push((board.divisors()[place], place));
            }
        }
        let new = least_multiple(&base, |new| {
            let fits = |(tile, &below)| divides(tile, new) == below && !divides(new, tile);
            std::iter::zip(&tiles, &below).all(fits)
        })?;

        let (name, on) = (words::whole(&new), self.names(&supports));
        let message = match in_the_way[..] {
            [] => say!("build-added", name, on),
            [(old, place), ..] => {
                let (old, now) = (words::number(board, old), words::whole(&tiles[place]));
                let changed = std::iter::zip(board.divisors(), &tiles);
                let others =
                    changed.filter(|(old, now)| board.value(**old) != *now.value()).count() > 1;
                say!("build-renumbered", others, on, old, now, name)
            }
        };
        let new_tile = Some(new.value().clone());
        let drawing = Self::new(&typed::chosen(tiles.into_iter().chain([new]))?, &[""; 0])?;
        Ok(Changed { drawing, new_tile, message })
    }

    /// Adds exactly these numbers, wherever their divisors put them.
    pub fn add_numbers(&self, new: &[Number]) -> Result<Changed> {
        let tiles = numbers(&self.board, self.board.divisors())?;
        let board = typed::chosen(tiles.into_iter().chain(new.iter().cloned()))?;
        Ok(Changed {
            drawing: Self::new(&board, &[""; 0])?,
            new_tile: new.last().map(|number| number.value().clone()),
            message: say!("build-typed", new = words::and(new.iter().map(words::whole))),
        })
    }

    /// Takes the chosen tiles away. What sat on them then sits on what they sat on.
    pub fn remove(&self) -> Result<Changed> {
        let gone = self.removable();
        if gone.is_empty() {
            return Err(Error::new(Code::BadRequest, say!("build-choose-to-remove")));
        }
        let mut kept = self.board.divisors().to_vec();
        kept.retain(|tile| !gone.contains(tile));
        let drawing = Self::new(&typed::chosen(numbers(&self.board, &kept)?)?, &[""; 0])?;
        let message = say!("build-removed", gone = self.names(&gone));
        Ok(Changed { drawing, new_tile: None, message })
    }

    /// The chosen tiles that are below no other chosen one, or else 1.
    pub(super) fn supports(&self) -> Vec<Divisor> {
        let is_top = |&&tile: &&Divisor| {
            self.chosen.iter().all(|&other| other == tile || !self.board.divides(tile, other))
        };
        let tops: Vec<Divisor> = self.chosen.iter().filter(is_top).copied().collect();
        if tops.is_empty() { vec![self.board.poison()] } else { tops }
    }

    fn names(&self, tiles: &[Divisor]) -> String {
        words::all_of(&self.board, tiles)
    }
}

fn numbers(board: &Board, tiles: &[Divisor]) -> Result<Vec<Number>> {
    let number = |&tile| product(board.primes().iter().copied().zip(board.exponents(tile)));
    tiles.iter().map(number).collect()
}

fn divides(a: &Number, b: &Number) -> bool {
    b.value() % a.value() == BigUint::ZERO
}

/// The first multiple that `fits`. One by a prime that no tile has always does.
fn least_multiple(base: &Number, mut fits: impl FnMut(&Number) -> bool) -> Result<Number> {
    let mut multiples = (1..).map(|factor| base.times(&Number::new(factor)?));
    let found = multiples.find(|multiple| multiple.as_ref().map_or(true, &mut fits));
    Ok(found.expect("the multiples never end")?)
}

/// Multiplies one tile and all above it by the least number that keeps every line as it is, and
/// stops the tile from dividing `base`.
fn renumbered(tiles: &[Number], place: usize, base: &Number) -> Result<Vec<Number>> {
    let raised = |factor: &Number| -> Result<Vec<Number>> {
        let raise = |tile: &Number| {
            if divides(&tiles[place], tile) { tile.times(factor) } else { Ok(tile.clone()) }
        };
        Ok(tiles.iter().map(raise).collect::<std::result::Result<_, _>>()?)
    };
    let order = |tiles: &[Number]| -> Vec<bool> {
        tiles.iter().flat_map(|a| tiles.iter().map(move |b| divides(a, b))).collect()
    };
    let before = order(tiles);
    let fits = |new: Vec<Number>| !divides(&new[place], base) && order(&new) == before;
    raised(&least_multiple(&Number::new(1)?, |factor| raised(factor).map_or(true, fits))?)
}
