//! The steps of Strategies, with the boards to try and the pages of each idea.

use serde::Serialize;

use crate::diagram::View;
use crate::lessons::page::{Page, page};
use crate::say;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stage {
    /// Saved progress and links use this, so it never changes.
    pub id: &'static str,
    /// It does not give the idea away.
    pub title: String,
    pub(super) challenge: String,
    /// The boards to try, in order.
    pub numbers: &'static [u64],
    pub(super) computer_first: bool,
    /// The view to open in, unless the link names one.
    pub(super) view: View,
    pub(super) idea: String,
    pub pages: Vec<Page>,
}

pub fn stages() -> Vec<Stage> {
    vec![one_prime(), two_rows(), mirror(), take_n(), stealing(), three_primes(), open()]
}

fn one_prime() -> Stage {
    Stage {
        id: "one-prime",
        title: say!("step-one-prime-title"),
        challenge: say!("step-one-prime-task"),
        numbers: &[16, 27, 625],
        computer_first: false,
        view: View::List,
        idea: say!("step-one-prime-idea"),
        pages: vec![
            page("16", &[], say!("step-one-prime-1")),
            page("16", &[2], say!("step-one-prime-2")),
            page("27", &[3], say!("step-one-prime-3")),
        ],
    }
}

fn two_rows() -> Stage {
    Stage {
        id: "two-rows",
        title: say!("step-two-rows-title"),
        challenge: say!("step-two-rows-task"),
        numbers: &[12, 24, 162],
        computer_first: false,
        view: View::List,
        idea: say!("step-two-rows-idea"),
        pages: vec![
            page("24", &[], say!("step-two-rows-1")),
            page("24", &[24], say!("step-two-rows-2")),
            page("24", &[24, 8], say!("step-two-rows-3")),
            page("24", &[24, 8, 12], say!("step-two-rows-4")),
            page("24", &[24, 8, 12, 6], say!("step-two-rows-5")),
            page("24", &[24, 8, 12, 6, 4], say!("step-two-rows-6")),
            page("24", &[24, 8, 12, 6, 4, 3, 2], say!("step-two-rows-7")),
        ],
    }
}

fn mirror() -> Stage {
    Stage {
        id: "mirror",
        title: say!("step-mirror-title"),
        challenge: say!("step-mirror-task"),
        numbers: &[36, 100, 216],
        computer_first: false,
        view: View::Grid,
        idea: say!("step-mirror-idea"),
        pages: vec![
            page("100", &[], say!("step-mirror-1")),
            page("100", &[10], say!("step-mirror-2")),
            page("100", &[10, 4], say!("step-mirror-3")),
            page("100", &[10, 4, 25], say!("step-mirror-4")),
            page("100", &[10, 4, 25, 5, 2], say!("step-mirror-5")),
        ],
    }
}

fn take_n() -> Stage {
    Stage {
        id: "take-n",
        title: say!("step-take-n-title"),
        challenge: say!("step-take-n-task"),
        numbers: &[24, 30, 36, 72],
        computer_first: false,
        view: View::List,
        idea: say!("step-take-n-idea"),
        pages: vec![
            page("24", &[24], say!("step-take-n-1")),
            page("36", &[36], say!("step-take-n-2")),
            page("36", &[36, 6], say!("step-take-n-3")),
            page("72", &[12], say!("step-take-n-4")),
        ],
    }
}

fn stealing() -> Stage {
    Stage {
        id: "stealing",
        title: say!("step-stealing-title"),
        challenge: say!("step-stealing-task"),
        numbers: &[6, 12, 36, 60],
        computer_first: true,
        view: View::List,
        idea: say!("step-stealing-idea"),
        pages: vec![
            page("36", &[], say!("step-stealing-1")),
            page("36", &[36], say!("step-stealing-2")),
            page("36", &[36, 6], say!("step-stealing-3")),
            page("36", &[6], say!("step-stealing-4")),
            page("60", &[], say!("step-stealing-5")),
        ],
    }
}

fn three_primes() -> Stage {
    Stage {
        id: "three-primes",
        title: say!("step-three-primes-title"),
        challenge: say!("step-three-primes-task"),
        numbers: &[30, 60, 120],
        computer_first: false,
        view: View::List,
        idea: say!("step-three-primes-idea"),
        pages: vec![
            page("60", &[], say!("step-three-primes-1")),
            page("60", &[60], say!("step-three-primes-2")),
            page("60", &[60, 30], say!("step-three-primes-3")),
            page("60", &[60, 30, 4], say!("step-three-primes-4")),
            page("60", &[60, 6], say!("step-three-primes-5")),
            page("60", &[60, 6, 10], say!("step-three-primes-6")),
            page("60", &[60, 6, 10], say!("step-three-primes-7")),
            page("60", &[60, 6, 10, 3], say!("step-three-primes-8")),
            page("60", &[60, 6, 10, 3, 4], say!("step-three-primes-9")),
            page("60", &[60, 6, 10, 3, 4, 2, 5], say!("step-three-primes-10")),
        ],
    }
}

fn open() -> Stage {
    Stage {
        id: "open-problem",
        title: say!("step-open-title"),
        challenge: say!("step-open-task"),
        numbers: &[60, 144, 360],
        computer_first: false,
        view: View::List,
        idea: say!("step-open-idea"),
        pages: vec![
            page("360", &[6], say!("step-open-1")),
            page("720", &[15], say!("step-open-2")),
            page("720", &[], say!("step-open-3")),
        ],
    }
}
