//! Strategies: try to beat the perfect opponent, then see the idea.

use serde::Serialize;

use crate::diagram::View;

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stage {
    /// Saved progress and links use this, so it never changes.
    pub id: &'static str,
    /// It does not give the idea away.
    title: &'static str,
    challenge: &'static str,
    /// The boards to try, in order.
    pub numbers: &'static [u64],
    computer_first: bool,
    /// The view to open in, unless the link names one.
    view: View,
    idea: &'static str,
    pub pages: &'static [IdeaPage],
}

/// A sentence or two beside a board.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct IdeaPage {
    pub n: u64,
    pub moves: &'static [u64],
    pub text: &'static str,
}

const fn page(n: u64, moves: &'static [u64], text: &'static str) -> IdeaPage {
    IdeaPage { n, moves, text }
}

pub const STAGES: [Stage; 7] = [ONE_PRIME, TWO_ROWS, MIRROR, TAKE_N, STEALING, THREE_PRIMES, OPEN];

const ONE_PRIME: Stage = Stage {
    id: "one-prime",
    title: "One prime",
    challenge: "Each of these numbers is built from just one prime. Can you beat the perfect computer?",
    numbers: &[16, 27, 625],
    computer_first: false,
    view: View::List,
    idea: "Take the prime",
    pages: &[
        page(16, &[], "16 = 2·2·2·2. Every number here, except 1, is a multiple of 2."),
        page(16, &[2], "So take 2. Only 1 is left, and you have won in one move."),
        page(27, &[3], "It works for every power of a prime. On 27, take 3."),
    ],
};

const TWO_ROWS: Stage = Stage {
    id: "two-rows",
    title: "A second prime",
    challenge: "These numbers have a second prime, used just once. Find a plan that beats all three.",
    numbers: &[12, 24, 162],
    computer_first: false,
    view: View::List,
    idea: "Keep the bottom row one longer",
    pages: &[
        page(24, &[], "The divisors of 24 make two rows. The top row is the bottom row times 3."),
        page(24, &[24], "Take 24. Now the bottom row is exactly one longer, like a step."),
        page(24, &[24, 8], "Any move spoils the step. Here they take 8, and the rows are equal."),
        page(
            24,
            &[24, 8, 12],
            "You can always mend it. Take 12, and the bottom row is one longer again.",
        ),
        page(24, &[24, 8, 12, 6], "If they cut the top row, the bottom row is too long."),
        page(24, &[24, 8, 12, 6, 4], "So cut the bottom row, and the step is back."),
        page(
            24,
            &[24, 8, 12, 6, 4, 3, 2],
            "Keep going. The smallest step of all is 1 alone, and they get it.",
        ),
    ],
};

const MIRROR: Stage = Stage {
    id: "mirror",
    title: "Square boards",
    challenge: "These numbers use two primes equally often. Is there one plan for all three?",
    numbers: &[36, 100, 216],
    computer_first: false,
    view: View::Grid,
    idea: "Make two arms, then mirror",
    pages: &[
        page(100, &[], "100 = 2·2·5·5, so its divisors make a square."),
        page(100, &[10], "Take 2 × 5 = 10. That leaves two arms of the same length."),
        page(100, &[10, 4], "A move can only shorten one arm. Here they take 4."),
        page(100, &[10, 4, 25], "Do the same on the other arm: take 25. The arms match again."),
        page(
            100,
            &[10, 4, 25, 5, 2],
            "Whenever they have a move, so do you. So they are the one left with 1.",
        ),
    ],
};

const TAKE_N: Stage = Stage {
    id: "take-n",
    title: "Always take N?",
    challenge: "A friend says: \"Just start with the biggest number. It always wins.\" Test that on these.",
    numbers: &[24, 30, 36, 72],
    computer_first: false,
    view: View::List,
    idea: "Often true is not always true",
    pages: &[
        page(24, &[24], "Taking N wins on 24. It wins on 86 of the 99 numbers from 2 to 100."),
        page(36, &[36], "But try it on 36."),
        page(36, &[36, 6], "They take 6, and mirror you from then on. On 36, only 6 wins."),
        page(
            72,
            &[12],
            "It fails on 72 too, where only 12 wins. One example is enough to break a rule.",
        ),
    ],
};

const STEALING: Stage = Stage {
    id: "stealing",
    title: "Going second",
    challenge: "This time the computer starts. Can you beat it on any of these?",
    numbers: &[6, 12, 36, 60],
    computer_first: true,
    view: View::List,
    idea: "The first player can steal any plan",
    pages: &[
        page(
            36,
            &[],
            "It cannot be done! The first player can win on every number above 1. Here is why.",
        ),
        page(36, &[36], "Imagine taking only N. If that is a winning move, the first player wins."),
        page(
            36,
            &[36, 6],
            "If it is not, the second player must have a winning answer. Here it is 6.",
        ),
        page(
            36,
            &[6],
            "Then steal it, and play it first! It crosses out N anyway, so the board is the same.",
        ),
        page(
            60,
            &[],
            "Either way, the first player has a winning move. But this proof never says which!",
        ),
    ],
};

const THREE_PRIMES: Stage = Stage {
    id: "three-primes",
    title: "Three primes",
    challenge: "These numbers use 3 once, 5 once, and some 2s. One plan beats all three.",
    numbers: &[30, 60, 120],
    computer_first: false,
    view: View::List,
    idea: "Count four rows",
    pages: &[
        page(60, &[], "60 has four rows. They start with 1, 3, 5 and 15, and each step doubles."),
        page(
            60,
            &[60],
            "Take N. The 15 row is one shorter than the other three, which are equal. Call that a notch.",
        ),
        page(60, &[60, 30], "If they cut the 15 row, the notch is too deep. Here they take 30."),
        page(
            60,
            &[60, 30, 4],
            "Cut the 1 row until it is one longer than the 15 row. Take 4, and you have a notch again.",
        ),
        page(60, &[60, 6], "What if they had taken 6 instead? Now you need a second shape."),
        page(
            60,
            &[60, 6, 10],
            "Take 10. The 1 row is one longer than the 3 and 5 rows together: 3 = 1 + 1 + 1.",
        ),
        page(
            60,
            &[60, 6, 10],
            "And the 15 row is as long as the shorter of those two. With both, call it a balance.",
        ),
        page(
            60,
            &[60, 6, 10, 3],
            "From a notch or a balance, no move makes another. Here they take 3.",
        ),
        page(
            60,
            &[60, 6, 10, 3, 4],
            "But then you can always make one. Take 4, and it balances: 2 = 0 + 1 + 1.",
        ),
        page(
            60,
            &[60, 6, 10, 3, 4, 2, 5],
            "The smallest balance is 1 alone, and they get it. The same plan wins on 30 and 120.",
        ),
    ],
};

const OPEN: Stage = Stage {
    id: "open-problem",
    title: "Every number",
    challenge: "You know that a winning move is there. Can you find it?",
    numbers: &[60, 144, 360],
    computer_first: false,
    view: View::List,
    idea: "Nobody knows",
    pages: &[
        page(
            360,
            &[6],
            "On 360, only 6 wins. The computer knows that by working back through every position.",
        ),
        page(
            720,
            &[15],
            "On 720, both 15 and 20 win. For big enough numbers, no computer can check them all.",
        ),
        page(
            720,
            &[],
            "Nobody has found a rule that works for every number. It is an open problem. Maybe you will!",
        ),
    ],
};
