//! Positions whose winning moves are known by proof.

use crate::grid;
use crate::solution::Counts;
use crate::solver::{Cell, DownSet};

/// Every winning move, if a formula gives them all. The down-set has its longest axis first.
pub fn winning_moves(down_set: &DownSet) -> Option<Vec<Cell>> {
    [arms, two_rows, square, four_rows].into_iter().find_map(|formula| formula(down_set))
}

/// The counts of the positions that can arise, if a formula gives them and they fit.
pub fn counts(down_set: &DownSet) -> Option<Counts> {
    let [w, x, y, z] = as_four_rows(down_set)?.map(u128::from);
    // The ways to fill the first row, summed over each length of the longer middle row from `from` to `cap`.
    let firsts = |from: u128, cap: u128| (cap + 1 - from) * (2 * w + 2 - from - cap) / 2;
    let (mut positions, mut losing) = (0, x.min(y).min(z + 1));
    for shorter in 0..=x.min(y) {
        positions += (shorter.min(z) + 1) * (firsts(shorter, x) + firsts(shorter + 1, y));
        if shorter <= z {
            let lost = |from: u128, cap: u128| (cap + 1).min(w - shorter).saturating_sub(from);
            losing += lost(shorter, x) + lost(shorter + 1, y);
        }
    }
    Some(Counts { positions: (positions - 1).try_into().ok()?, losing: losing.try_into().ok()? })
}

/// When only prime powers are left, no move touches another prime's arm. That is Nim with a heap
/// for each arm, and a position is lost when the heaps' exclusive or is 0 (Bouton).
fn arms(down_set: &DownSet) -> Option<Vec<Cell>> {
    let heaps = || down_set.lengths().iter().map(|length| length - 1);
    if down_set.cell_count() != heaps().sum::<u32>() as usize + 1 {
        return None;
    }
    let odd = heaps().fold(0, |odd, heap| odd ^ heap);
    let shrinking =
        heaps().zip(grid::strides(down_set.lengths())).filter(|(heap, _)| heap ^ odd < *heap);
    let cell = |(heap, stride): (u32, usize)| ((heap ^ odd) + 1) as usize * stride;
    Some(shrinking.map(|arm| grid::coordinates(down_set.lengths(), cell(arm)).collect()).collect())
}

/// Two rows are lost exactly when the first is one longer. No move keeps it so, and from any
/// other pair of rows exactly one move makes it so.
fn two_rows(down_set: &DownSet) -> Option<Vec<Cell>> {
    let &[first, second] = down_set.heights() else {
        return None;
    };
    Some(match first - second {
        0 => vec![vec![first - 1, 1]],
        1 => vec![],
        _ => vec![vec![second + 1, 0]],
    })
}

/// On a square, (1, 1) leaves two equal arms. Nothing else wins: a move on an edge leaves a
/// rectangle, which strategy stealing wins, and any other is answered by (1, 1).
fn square(down_set: &DownSet) -> Option<Vec<Cell>> {
    let is_square = matches!(down_set.lengths(), [a, b] if a == b) && down_set.is_full();
    is_square.then(|| vec![vec![1, 1]])
}

/// A position of p^a·q·r has four rows along p: `w` with neither q nor r, `x` and `y` with one of
/// them, and `z` with both. docs/strategy.md proves which are lost.
fn four_rows(down_set: &DownSet) -> Option<Vec<Cell>> {
    as_four_rows(down_set)?;
    Some(down_set.moves_to(|after| match *after.heights() {
        [w, x, y, z] => (z == x.min(y) && w == x + y + 1) || (w == x && x == y && y == z + 1),
        _ => unreachable!("a move keeps the box"),
    }))
}

fn as_four_rows(down_set: &DownSet) -> Option<[u32; 4]> {
    matches!(down_set.lengths(), [_, 2, 2]).then(|| down_set.heights().try_into().ok())?
}
