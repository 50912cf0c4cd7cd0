//! The boards to start from, and what a poset is.

use serde::Serialize;

use crate::lessons::page::{Page, page};
use crate::say;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Starter {
    pub name: String,
    /// As a link's `numbers` has them.
    pub numbers: &'static str,
    #[serde(skip)]
    pub about: String,
}

pub fn starters() -> Vec<Starter> {
    vec![
        Starter { name: say!("build-empty"), numbers: "1", about: say!("build-empty-about") },
        Starter {
            name: say!("build-diamond"),
            numbers: "1,2,3,6",
            about: say!("build-diamond-about"),
        },
        Starter {
            name: say!("build-tree"),
            numbers: "1,2,3,4,9,10,21",
            about: say!("build-tree-about"),
        },
        Starter {
            name: say!("build-subsets"),
            numbers: "1,2,3,5,6,10,15,30",
            about: say!("build-subsets-about"),
        },
        Starter { name: say!("build-range"), numbers: "1..12", about: say!("build-range-about") },
    ]
}

pub fn pages() -> Vec<Page> {
    vec![
        page("1, 2, 3, 4, 6, 9", &[], say!("poset-1")),
        page("1, 5, 7, 25, 35, 49", &[], say!("poset-2")),
        page("1, 2, 3, 4, 6, 9", &[], say!("poset-3")),
        page("1, 2, 3, 5, 6, 10, 15, 30", &[], say!("poset-4")),
        page("1, 2, 3, 30, 42", &[], say!("poset-5")),
        page("1..12", &[], say!("poset-6")),
        page("1, 2, 3, 4, 6, 9", &[], say!("poset-7")),
    ]
}
