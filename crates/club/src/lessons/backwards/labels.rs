//! Labelling positions as winning or losing, with the reason for each label.

use std::collections::BTreeSet;

use divisor_nim_engine::{Board, Divisor};
use serde::{Deserialize, Serialize};

use crate::lessons::graph::Graph;
use crate::say;
use crate::words;

/// For the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Label {
    Winning,
    Losing,
}

impl Label {
    /// As the catalogue names it.
    pub fn name(self) -> &'static str {
        if self == Self::Losing { "losing" } else { "winning" }
    }

    pub fn of(lost: bool) -> Self {
        if lost { Self::Losing } else { Self::Winning }
    }
}

#[derive(Debug)]
pub struct Ruling {
    pub position: usize,
    /// Present when the label is proved.
    pub label: Option<Label>,
    /// Where the moves that the message speaks of lead.
    pub points_at: Vec<usize>,
    pub message: String,
}

/// What to say about a graph of which so many positions have their labels.
pub fn progress(labelled: usize, positions: usize) -> String {
    match labelled {
        0 => say!("backwards-opening"),
        _ if labelled == positions => say!("backwards-finished"),
        _ => say!("backwards-so-far", labelled, positions),
    }
}

/// Judges a claim by what is labelled already, so a lucky guess is not accepted. Without a claim,
/// it labels the next position. `None` if there is no such position.
pub fn judge(
    graph: &Graph,
    board: &Board,
    labelled: &BTreeSet<usize>,
    claim: Option<(usize, Label)>,
) -> Option<Ruling> {
    let known = |at: usize| labelled.contains(&at);
    let next = || (0..graph.len()).find(|&at| !known(at));
    let at = claim.map(|(at, _)| at).or_else(next).filter(|&at| at < graph.len())?;

    let moves: Vec<(Divisor, usize)> = graph.moves(at).collect();
    let either = |moves: &[(Divisor, usize)]| {
        words::any_of(board, &moves.iter().map(|&(take, _)| take).collect::<Vec<_>>())
    };
    let (open, closed): (Vec<_>, Vec<_>) = moves.iter().partition(|&&(_, to)| !known(to));
    let wins: Vec<_> = closed.iter().copied().filter(|&(_, to)| graph.is_lost(to)).collect();

    let reason = if !wins.is_empty() {
        say!("backwards-wins", moves = either(&wins))
    } else if let Some(&(_, to)) = open.first() {
        let message = say!("backwards-too-soon", take = either(&open[..1]));
        return Some(Ruling { position: at, label: None, points_at: vec![to], message });
    } else if moves.is_empty() {
        say!("backwards-end", poison = words::number(board, board.poison()))
    } else {
        say!("backwards-loses", moves = either(&moves))
    };

    let truth = Label::of(wins.is_empty());
    let wins_here = truth == Label::Winning;
    let right = claim.is_none_or(|(_, label)| label == truth);
    let mut message = match claim {
        None => say!("backwards-shown", wins = wins_here, reason),
        Some(_) if right => say!("backwards-right", wins = wins_here, reason),
        Some(_) => say!("backwards-wrong", reason),
    };
    if right && !known(at) && (0..graph.len()).all(|other| other == at || known(other)) {
        message = format!("{message} {}", say!("backwards-finished"));
    }
    let shown = if wins.is_empty() { moves } else { wins };
    let points_at = shown.iter().map(|&(_, to)| to).collect();
    Some(Ruling { position: at, label: right.then_some(truth), points_at, message })
}
