//! The second week's numbers and positions.

use crate::Result;
use crate::diagram::View;
use crate::print::sheets::level::Level;
use crate::print::sheets::puzzles::{self, Posed};
use crate::print::sheets::solved::{Preparer, SolvedGame};

/// The shapes of 12, 30 and 36 in disguise, and one that is new.
const TOURNAMENT: [u64; 4] = [20, 42, 100, 60];
const GENTLE_TOURNAMENT: [u64; 4] = [18, 42, 24, 36];
const STRETCH_TOURNAMENT: [u64; 4] = [70, 196, 60, 72];

pub struct Lesson {
    pub(super) twelve: SolvedGame,
    pub(super) thirty: SolvedGame,
    pub(super) thirty_six: SolvedGame,
    pub(super) puzzles: Vec<Posed>,
    pub(super) tournament: Vec<SolvedGame>,
    pub(super) exit: SolvedGame,
}

impl Lesson {
    pub(super) fn new(preparer: &Preparer) -> Result<Self> {
        let level = preparer.order.level;
        let tournament = level.choose(GENTLE_TOURNAMENT, TOURNAMENT, STRETCH_TOURNAMENT);
        let exit =
            if level == Level::Gentle { preparer.opening(20) } else { preparer.played(48, &[12]) }?;
        Ok(Self {
            tournament: preparer.own_or(&preparer.own(&[View::Grid])?, &tournament)?,
            twelve: preparer.opening(12)?,
            thirty: preparer.opening(30)?,
            thirty_six: preparer.opening(36)?,
            puzzles: puzzles::second_set(preparer, &exit)?,
            exit,
        })
    }
}
