//! The first week's numbers and positions.

use divisor_nim_engine::Rule;

use crate::Result;
use crate::diagram::View;
use crate::print::sheets::puzzles::{self, Posed};
use crate::print::sheets::solved::{Preparer, SolvedGame};

/// The suggested numbers. Taking N wins on nearly every small number, so they are chosen to have
/// some on which it loses.
struct Numbers {
    listed_first: &'static [u64],
    played_first: &'static [u64],
    grids: &'static [u64],
    exit: u64,
}

const GENTLE: Numbers = Numbers {
    listed_first: &[18, 24],
    played_first: &[7, 9, 6, 10, 8, 12],
    grids: &[6, 15, 12, 18, 36],
    exit: 20,
};
const STANDARD: Numbers = Numbers {
    listed_first: &[24, 36],
    played_first: &[7, 16, 6, 10, 12, 18],
    grids: &[12, 18, 20, 36, 100],
    exit: 225,
};
const STRETCH: Numbers = Numbers {
    listed_first: &[36, 60],
    played_first: &[16, 12, 30, 24, 54],
    grids: &[24, 54, 72, 100],
    exit: 441,
};
/// The game on the rule cards. Its first two moves are mistakes.
const EXAMPLE_MOVES: [u64; 3] = [4, 3, 2];

pub struct Lesson {
    pub(super) rule: Rule,
    /// The example game on 12, before its first move and after each.
    pub(super) example: Vec<SolvedGame>,
    pub(super) listing: Vec<SolvedGame>,
    pub(super) lists: Vec<SolvedGame>,
    pub(super) grids: Vec<SolvedGame>,
    pub(super) puzzles: Vec<Posed>,
    pub(super) exit: SolvedGame,
}

impl Lesson {
    pub(super) fn new(preparer: &Preparer) -> Result<Self> {
        let boards = preparer.own(&[View::List, View::Grid])?;
        // The other sheets are about the divisors of N.
        let own: Vec<SolvedGame> =
            boards.iter().filter(|own| !own.board().is_chosen()).cloned().collect();
        let example =
            (0..=EXAMPLE_MOVES.len()).map(|turn| preparer.played(12, &EXAMPLE_MOVES[..turn]));
        let Numbers { listed_first, played_first, grids, exit } =
            preparer.order.level.choose(GENTLE, STANDARD, STRETCH);
        Ok(Self {
            rule: preparer.order.rule,
            example: example.collect::<Result<_>>()?,
            listing: preparer.own_or(&own, &[listed_first, played_first].concat())?,
            lists: preparer.own_or(&boards, &[played_first, listed_first].concat())?,
            grids: preparer.own_or(&own, grids)?,
            puzzles: puzzles::first_set(preparer)?,
            exit: preparer.opening(exit)?,
        })
    }

    /// Every number on the listing and grid sheets, once, ascending.
    pub(super) fn numbers(&self) -> Vec<&SolvedGame> {
        let mut all: Vec<_> = self.listing.iter().chain(&self.grids).collect();
        all.sort_by(|a, b| a.board().number().value().cmp(b.board().number().value()));
        all.dedup_by_key(|solved| solved.n());
        all
    }

    /// The grids that share their shape with another, in groups.
    pub(super) fn same_games(&self) -> Vec<Vec<&SolvedGame>> {
        let mut groups: Vec<Vec<&SolvedGame>> = Vec::new();
        for solved in &self.grids {
            match groups.iter_mut().find(|group| group[0].has_shape_of(solved)) {
                Some(group) => group.push(solved),
                None => groups.push(vec![solved]),
            }
        }
        groups.retain(|group| group.len() > 1);
        groups
    }

    pub(super) fn is_mirrored(&self) -> bool {
        self.rule == Rule::Mirrored
    }

    /// The number that crosses out only itself.
    pub(super) fn nibble(&self) -> &'static str {
        if self.is_mirrored() { "1" } else { "N" }
    }
}
