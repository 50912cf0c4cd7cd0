//! The third week's boards.

use crate::diagram::View;
use crate::print::sheets::solved::{Preparer, SolvedGame};
use crate::{Result, say};

/// The boards from 1 to each of these.
const PLAYED_IN_PAIRS: [u64; 6] = [3, 5, 6, 7, 10, 12];
/// The key answers every first move on a lost board of up to this many numbers.
const MOST_ANSWERED: usize = 12;
const DRAWN: [&[u64]; 2] = [&[2, 4, 5, 10, 20], &[2, 3, 4, 6, 9, 36]];

/// How many powers of 2, of 3 and of 5 a board has.
type Heaps = [u32; 3];

const PLAYED_AS_HEAPS: [Heaps; 3] = [[2, 2, 0], [3, 2, 0], [3, 2, 1]];
const EXAMPLE: Heaps = [3, 5, 2];
const EXIT: Heaps = [4, 2, 1];
/// The most that keep every tile to three digits and every row within its panel.
const LARGEST: Heaps = [6, 5, 4];

pub struct Lesson {
    pub(super) lists: Vec<SolvedGame>,
    /// Each first move on the small boards that are lost, with its winning replies.
    pub(super) replies: Vec<Vec<SolvedGame>>,
    /// 1 to 12 first.
    pub(super) drawn: Vec<SolvedGame>,
    pub(super) built: Vec<SolvedGame>,
    pub(super) heaps: Vec<SolvedGame>,
    pub(super) example: SolvedGame,
    pub(super) puzzles: Vec<SolvedGame>,
    pub(super) exit: SolvedGame,
}

impl Lesson {
    pub(super) fn new(preparer: &Preparer) -> Result<Self> {
        let up_to = |top: u64| {
            Ok(preparer.chosen(1..=top)?.named(say!("board-range", first = "1", last = top)))
        };
        let chosen = |numbers: &[u64]| preparer.chosen(numbers.iter().copied());
        let nim = |heaps: Heaps| {
            let powers = |(prime, size): (u64, u32)| (1..=size).map(move |power| prime.pow(power));
            preparer.chosen([2, 3, 5].into_iter().zip(heaps).flat_map(powers))
        };
        let numbered = |name: fn(usize) -> String, all: &[Heaps]| {
            let named = |(&heaps, number)| Ok(nim(heaps)?.named(name(number)));
            all.iter().zip(1..).map(named).collect::<Result<Vec<_>>>()
        };
        let mut lists = preparer.own(&[View::List])?;
        if lists.is_empty() {
            lists = PLAYED_IN_PAIRS.into_iter().map(up_to).collect::<Result<_>>()?;
        }
        let built = [
            (say!("week3-diamond"), &[2, 3, 6][..]),
            (say!("week3-tree"), &[2, 3, 4, 9, 10, 21]),
            (say!("week3-bow-tie"), &[2, 3, 12, 18]),
            (say!("week3-cube"), &[2, 3, 5, 6, 10, 15, 30]),
        ];
        let built = built.into_iter().map(|(name, numbers)| Ok(chosen(numbers)?.named(name)));
        let lost = lists.iter().filter(|solved| solved.winning_moves.is_empty());
        let small =
            lost.filter(|solved| (2..=MOST_ANSWERED).contains(&solved.board().divisor_count()));
        let replies = |start: &SolvedGame| {
            let after = |taken| Ok(preparer.after(start.board(), &[taken])?.named(start.n()));
            start.game.position().moves().into_iter().map(after).collect()
        };
        Ok(Self {
            replies: small.map(replies).collect::<Result<_>>()?,
            lists,
            drawn: vec![up_to(12)?, chosen(DRAWN[0])?, chosen(DRAWN[1])?],
            built: built.collect::<Result<_>>()?,
            heaps: numbered(|number| say!("paper-board-numbered", number), &PLAYED_AS_HEAPS)?,
            example: nim(EXAMPLE)?,
            puzzles: numbered(|number| say!("paper-puzzle-numbered", number), &puzzles(preparer))?,
            exit: nim(EXIT)?,
        })
    }
}

/// Four to win and one that is balanced already. No two heaps are equal, or mirroring would do.
fn puzzles(preparer: &Preparer) -> Vec<Heaps> {
    let mut all = Vec::new();
    for twos in 1..=LARGEST[0] {
        for threes in (1..=LARGEST[1]).filter(|&threes| threes != twos) {
            let fives = (1..=LARGEST[2]).filter(|&fives| fives != twos && fives != threes);
            all.extend(fives.map(|fives| [twos, threes, fives]));
        }
    }
    let sorted = |mut heaps: Heaps| {
        heaps.sort_unstable();
        heaps
    };
    all.retain(|&heaps| ![EXAMPLE, EXIT, PLAYED_AS_HEAPS[2]].map(sorted).contains(&sorted(heaps)));
    let (lost, won) = all.into_iter().partition(|[a, b, c]| a ^ b ^ c == 0);
    let mut puzzles =
        [preparer.pick(won, 4, |&heaps| sorted(heaps)), preparer.pick(lost, 1, |&heaps| heaps)]
            .concat();
    puzzles.sort_by_key(|heaps| heaps.iter().sum::<u32>());
    puzzles
}
