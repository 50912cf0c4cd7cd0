//! The first week's numbers and positions.

use divisor_nim_engine::Rule;

use crate::Result;
use crate::diagram::View;
use crate::print::sheets::puzzles::{self, Posed};
use crate::print::sheets::solved::{Preparer, SolvedGame};

const LISTED_TOGETHER: [u64; 2] = [24, 36];
const PLAYED_IN_PAIRS: [u64; 6] = [7, 16, 6, 10, 12, 18];
const PLAYED_AS_GRIDS: [u64; 5] = [12, 18, 20, 36, 100];
/// The game on the rule cards. Its first two moves are mistakes.
const EXAMPLE_MOVES: [u64; 3] = [4, 3, 2];

pub struct Lesson {
    rule: Rule,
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
        Ok(Self {
            rule: preparer.order.rule,
            example: example.collect::<Result<_>>()?,
            listing: preparer.own_or(&own, &[&LISTED_TOGETHER[..], &PLAYED_IN_PAIRS].concat())?,
            lists: preparer.own_or(&boards, &[&PLAYED_IN_PAIRS[..], &LISTED_TOGETHER].concat())?,
            grids: preparer.own_or(&own, &PLAYED_AS_GRIDS)?,
            puzzles: puzzles::first_set(preparer)?,
            exit: preparer.opening(225)?,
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
