//! The boards on which to find the rule, and the rule.

use serde::Serialize;

use crate::lessons::page::{Page, page};
use crate::{Result, say};

/// Two heaps, three that balance, three that do not, and four. As a link's `numbers` has them.
pub const BOARDS: [&str; 4] =
    ["1,2,3,4,8,9", "1,2,3,4,5,8,9", "1,2,3,4,5,8,9,16,27", "1,2,3,4,5,7,8,9,16,25,27,49,125"];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NimPage {
    #[serde(flatten)]
    pub page: Page,
    /// Whether its heaps are shown split into bundles.
    pub bundled: bool,
}

const THREE_HEAPS: &str = "1, 2, 3, 4, 5, 8, 9";
const DIAMOND_AND_HEAP: &str = "1, 2, 3, 5, 6, 25";

fn heaps(page: Page) -> NimPage {
    NimPage { page, bundled: false }
}

fn bundles(page: Page) -> NimPage {
    NimPage { page, bundled: true }
}

pub fn rule((): ()) -> Result<Vec<NimPage>> {
    Ok(pages())
}

pub fn pages() -> Vec<NimPage> {
    vec![
        heaps(page(THREE_HEAPS, &[], say!("nim-rule-1"))),
        heaps(page("1, 2, 3, 4, 8, 9, 27", &[], say!("nim-rule-2"))),
        heaps(page("1, 2, 3, 4, 5, 8, 9, 16, 27, 32, 81", &[], say!("nim-rule-3"))),
        bundles(page(THREE_HEAPS, &[], say!("nim-rule-4"))),
        bundles(page(THREE_HEAPS, &[4], say!("nim-rule-5"))),
        bundles(page(THREE_HEAPS, &[4, 3], say!("nim-rule-6"))),
        heaps(page(DIAMOND_AND_HEAP, &[], say!("nim-rule-7"))),
        bundles(page(DIAMOND_AND_HEAP, &[], say!("nim-rule-8"))),
        heaps(page("36", &[], say!("nim-rule-9"))),
    ]
}
