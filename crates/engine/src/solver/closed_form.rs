//! Positions whose winning moves are known by proof.

use super::outline::{Cell, Outline};
use crate::grid;

/// Every winning move, if a formula gives them all. The outline has its longest axis first.
pub fn winning_moves(outline: &Outline) -> Option<Vec<Cell>> {
    arms(outline).or_else(|| two_rows(outline)).or_else(|| square(outline))
}

/// When only prime powers are left, no move touches another prime's arm. That is Nim with a heap
/// for each arm, and a position is lost when the heaps' exclusive or is 0 (Bouton).
fn arms(outline: &Outline) -> Option<Vec<Cell>> {
    let heaps = || outline.lengths().iter().map(|length| length - 1);
    if outline.cell_count() != heaps().sum::<u32>() as usize + 1 {
        return None;
    }
    let odd = heaps().fold(0, |odd, heap| odd ^ heap);
    let shrinking =
        heaps().zip(grid::strides(outline.lengths())).filter(|(heap, _)| heap ^ odd < *heap);
    let cell = |(heap, stride): (u32, usize)| ((heap ^ odd) + 1) as usize * stride;
    Some(shrinking.map(|arm| grid::coordinates(outline.lengths(), cell(arm)).collect()).collect())
}

/// Two rows are lost exactly when the first is one longer. No move keeps it so, and from any
/// other pair of rows exactly one move makes it so.
fn two_rows(outline: &Outline) -> Option<Vec<Cell>> {
    let &[first, second] = outline.heights() else {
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
fn square(outline: &Outline) -> Option<Vec<Cell>> {
    let is_square = matches!(outline.lengths(), [a, b] if a == b) && outline.is_full();
    is_square.then(|| vec![vec![1, 1]])
}
