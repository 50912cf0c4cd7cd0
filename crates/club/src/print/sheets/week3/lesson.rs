//! The third week's boards.

use crate::diagram::View;
use crate::print::sheets::solved::{Preparer, SolvedGame};
use crate::{Result, say};

/// The boards from 1 to each of these.
const PLAYED_IN_PAIRS: [u64; 6] = [3, 5, 6, 7, 10, 12];
const GENTLE_PAIRS: [u64; 6] = [3, 4, 5, 6, 7, 8];
const STRETCH_PAIRS: [u64; 6] = [6, 7, 9, 10, 12, 14];
/// The key answers every first move on a lost board of up to this many numbers.
const MOST_ANSWERED: usize = 12;
const DRAWN: [&[u64]; 2] = [&[2, 4, 5, 10, 20], &[2, 3, 4, 6, 9, 36]];

/// How many powers of 2, of 3 and of 5 a board has.
type Heaps = [u32; 3];

const PLAYED_AS_HEAPS: [Heaps; 3] = [[2, 2, 0], [3, 2, 0], [3, 2, 1]];
const EXAMPLE: Heaps = [3, 5, 2];
const GENTLE_EXAMPLE: Heaps = [3, 4, 2];
const EXIT: Heaps = [4, 2, 1];
/// The most that keep every tile to three digits and every row within its panel.
const LARGEST: Heaps = [6, 5, 4];
/// These end at 64, 81 and 25, within the times tables.
const GENTLE_LARGEST: Heaps = [6, 4, 2];
/// The fewest tiles in the heaps of a puzzle at the stretch level.
const STRETCH_LEAST: u32 = 11;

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
        let level = preparer.order.level;
        let example = level.choose(GENTLE_EXAMPLE, EXAMPLE, EXAMPLE);
        let mut lists = preparer.own(&[View::List])?;
        if lists.is_empty() {
            let tops = level.choose(GENTLE_PAIRS, PLAYED_IN_PAIRS, STRETCH_PAIRS);
            lists = tops.into_iter().map(up_to).collect::<Result<_>>()?;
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
        Ok(Self {
            replies: small.map(|start| preparer.replies(start)).collect::<Result<_>>()?,
            lists,
            drawn: vec![up_to(12)?, chosen(DRAWN[0])?, chosen(DRAWN[1])?],
            built: built.collect::<Result<_>>()?,
            heaps: numbered(|number| say!("paper-board-numbered", number), &PLAYED_AS_HEAPS)?,
            example: nim(example)?,
            puzzles: numbered(
                |number| say!("paper-puzzle-numbered", number),
                &puzzles(preparer, example),
            )?,
            exit: nim(EXIT)?,
        })
    }
}

/// Four to win and one that is balanced already. No two heaps are equal, or mirroring would do.
fn puzzles(preparer: &Preparer, example: Heaps) -> Vec<Heaps> {
    let level = preparer.order.level;
    let largest = level.choose(GENTLE_LARGEST, LARGEST, LARGEST);
    let mut all = Vec::new();
    for twos in 1..=largest[0] {
        for threes in (1..=largest[1]).filter(|&threes| threes != twos) {
            let fives = (1..=largest[2]).filter(|&fives| fives != twos && fives != threes);
            all.extend(fives.map(|fives| [twos, threes, fives]));
        }
    }
    let sorted = |mut heaps: Heaps| {
        heaps.sort_unstable();
        heaps
    };
    all.retain(|heaps| heaps.iter().sum::<u32>() >= level.choose(0, 0, STRETCH_LEAST));
    all.retain(|&heaps| ![example, EXIT, PLAYED_AS_HEAPS[2]].map(sorted).contains(&sorted(heaps)));
    let (lost, won) = all.into_iter().partition(|[a, b, c]| a ^ b ^ c == 0);
    let mut puzzles =
        [preparer.pick(won, 4, |&heaps| sorted(heaps)), preparer.pick(lost, 1, |&heaps| heaps)]
            .concat();
    puzzles.sort_by_key(|heaps| heaps.iter().sum::<u32>());
    puzzles
}
