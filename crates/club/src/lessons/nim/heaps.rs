//! Each independent part of a position plays like a heap, and the heaps can balance.

use divisor_nim_engine::{Budget, Position, Solver};
use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::opponent::THINKING;
use crate::{Result, limits, say, words};

/// A part with no more numbers than this is valued at once, so it needs no share of the budget.
const SMALL: usize = 12;
/// The most positions that are recalled at the end of a game.
const RECALLED: usize = 4;

/// A position as heaps.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Heaps {
    pub parts: Vec<Heap>,
    /// The sizes of bundle that the heaps need, largest first. Empty if a nim-value is not known.
    pub bundles: Vec<Bundle>,
    /// Whether every part is a chain, and so truly a heap.
    pub are_heaps: bool,
    /// What the heaps are. It does not say who wins.
    pub about: String,
    /// Whether they balance, and so who wins.
    pub verdict: String,
    /// After a game on true heaps: what the winner kept leaving.
    pub recalled: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Heap {
    /// The part's numbers, in words.
    pub numbers: String,
    /// Null if it is too big to work out.
    pub nim_value: Option<u32>,
    /// The different powers of two that add up to that.
    pub bundles: Vec<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Bundle {
    pub size: u32,
    /// Whether an even number of heaps have one.
    pub paired: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Weighed {
    n: String,
    moves: Vec<String>,
    mirrored: bool,
}

pub fn weigh(position: Weighed, solver: &Solver, budget: &Budget) -> Result<Heaps> {
    let game = Game::from_typed(&position.n, &position.moves, position.mirrored)?;
    limits::check_playable(game.board())?;
    Ok(Heaps::of(&game, solver, budget))
}

impl Heaps {
    pub fn of(game: &Game, solver: &Solver, budget: &Budget) -> Self {
        let parts = game.position().parts();
        let large = parts.iter().filter(|part| part.remaining_count() > SMALL).count();
        let budget = budget.clone().work(THINKING / large.max(1) as u64);
        let heap = |part: &Position| {
            let nim_value = solver.nim_value(part, &budget).ok();
            let numbers = words::all_of(part.board(), &part.moves());
            Heap { numbers, nim_value, bundles: bundles_of(nim_value.unwrap_or(0)) }
        };
        let heaps: Vec<Heap> = parts.iter().map(heap).collect();
        let values: Option<Vec<u32>> = heaps.iter().map(|heap| heap.nim_value).collect();
        let sum = values.as_ref().map(|values| values.iter().fold(0, |sum, value| sum ^ value));
        let largest = values.iter().flatten().max().filter(|&&largest| largest > 0);
        let sizes = largest.map_or(0..0, |largest| 0..largest.ilog2() + 1).rev().map(|e| 1 << e);
        Self {
            bundles: sizes
                .map(|size| Bundle { size, paired: sum.unwrap_or(0) & size == 0 })
                .collect(),
            are_heaps: are_heaps(&parts),
            about: about(&parts),
            verdict: if parts.is_empty() { about(&parts) } else { verdict(sum) },
            recalled: recalled(game),
            parts: heaps,
        }
    }
}

fn bundles_of(value: u32) -> Vec<u32> {
    (0..u32::BITS).rev().map(|e| 1 << e).filter(|size| value & size != 0).collect()
}

/// The size of a part in which each number removes the next.
fn heap_size(part: &Position) -> Option<usize> {
    let (board, moves) = (part.board(), part.moves());
    let in_line = |pair: &[_]| board.removes(pair[0], pair[1]) || board.removes(pair[1], pair[0]);
    moves.windows(2).all(in_line).then_some(moves.len())
}

fn are_heaps(parts: &[Position]) -> bool {
    parts.iter().all(|part| heap_size(part).is_some())
}

fn about(parts: &[Position]) -> String {
    match parts {
        [] => say!("heaps-none-left"),
        _ if are_heaps(parts) => say!("heaps-about"),
        [_] => say!("heaps-one-part"),
        _ => say!("heaps-parts"),
    }
}

fn verdict(sum: Option<u32>) -> String {
    let Some(sum) = sum else {
        return say!("heaps-too-big");
    };
    match &bundles_of(sum)[..] {
        [] => say!("heaps-balanced"),
        sizes => say!("heaps-unbalanced", count = sizes.len(), sizes = words::and(sizes)),
    }
}

/// The balanced heaps that the winner left on the way to the end, as evidence for the rule.
fn recalled(game: &Game) -> Option<String> {
    let positions: Vec<Position> = game.winner().map(|_| game.positions().skip(1).collect())?;
    let balanced = |position: &Position| {
        let sizes: Vec<usize> = position.parts().iter().map(heap_size).collect::<Option<_>>()?;
        let sum = sizes.iter().fold(0, |sum, size| sum ^ size);
        (sum == 0).then(|| words::and(sizes))
    };
    let winners = positions.iter().rev().skip_while(|left| left.remaining_count() != 1).step_by(2);
    // They come from the last to the first.
    let left = winners.skip(1).map_while(balanced).take(RECALLED);
    let left = left.reduce(|later, earlier| say!("heaps-then", earlier, later))?;
    Some(say!("heaps-recalled", left))
}
