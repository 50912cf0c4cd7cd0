//! Working backwards: every position of a small game, in levels, with arrows for the moves.

pub(crate) mod labelling;
pub(crate) mod labels;
mod layout;
#[cfg(test)]
mod tests;

use divisor_nim_engine::{Divisor, Outcome, Position};

use super::graph::Graph;

/// The most positions that are drawn. 60 has 49 and 144 has 55.
pub const MAX_POSITIONS: usize = 56;
/// Past this many arrows, nobody follows them all at once.
pub const FOLLOWABLE_ARROWS: usize = 40;

/// The graph of a small game.
pub struct Backwards {
    /// From the end of the game (first) to its start (last).
    pub nodes: Vec<Node>,
    /// Every move but taking the poison.
    pub arrows: Vec<Arrow>,
    /// How many levels the nodes stand on.
    pub levels: usize,
    /// How many columns they stand in.
    pub columns: usize,
}

/// One position and its place in the picture.
pub struct Node {
    pub position: Position,
    /// For the player to move.
    pub outcome: Outcome,
    /// 0 at the end of the game, which is drawn at the bottom; one less than the numbers left.
    pub level: usize,
    pub column: usize,
}

/// A move between two nodes, which are named by their indices.
pub struct Arrow {
    pub from: usize,
    pub to: usize,
    pub take: Divisor,
}

impl Backwards {
    /// `None` when more than [`MAX_POSITIONS`] can arise, or the poison has been taken.
    pub fn new(start: &Position) -> Option<Self> {
        Self::arranged(start, FOLLOWABLE_ARROWS)
    }

    /// As [`Self::new`], with no room left for long arrows, for a picture that shows few at once.
    pub fn compact(start: &Position) -> Option<Self> {
        Self::arranged(start, 0)
    }

    fn arranged(start: &Position, followable: usize) -> Option<Self> {
        let graph = Graph::whole(start, MAX_POSITIONS)?;
        let levels: Vec<usize> = (0..graph.len()).map(|at| graph.size(at) - 1).collect();
        let arrows: Vec<Arrow> = (0..graph.len())
            .flat_map(|from| graph.moves(from).map(move |(take, to)| Arrow { from, to, take }))
            .collect();
        let ends: Vec<_> = arrows.iter().map(|arrow| (arrow.from, arrow.to)).collect();
        let (column, columns) = layout::columns(&levels, &ends, ends.len() <= followable);
        let nodes = (0..graph.len()).map(|at| Node {
            position: graph.position(at),
            outcome: if graph.is_lost(at) { Outcome::Loss } else { Outcome::Win },
            level: levels[at],
            column: column[at],
        });
        Some(Self { nodes: nodes.collect(), arrows, levels: start.remaining_count(), columns })
    }
}
