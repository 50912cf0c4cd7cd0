//! The sheet of things to prove, which every week has at the stretch level.

use super::hour::{Hour, Sheet};
use super::key::sentences;
use super::page::{BODY, Booklet, GUTTER, question, split};
use super::plan::{Script, Step};
use super::selection::{Copies, Entry};
use crate::print::picture::Picture;
use crate::say;

/// The same in every week, and far enough on to leave letters for new sheets.
const LETTER: char = 'P';

pub(super) struct Proofs {
    /// Each claim with its proof.
    pub claims: [(String, String); 3],
    /// A board on which to try the first claim.
    pub screen: &'static str,
}

pub(super) fn sheet<H: Hour>() -> Sheet<H> {
    let title = say!("paper-proofs");
    Sheet {
        key_heading: format!("{LETTER}. {title}"),
        entry: Entry {
            letter: LETTER,
            name: "proofs",
            title,
            about: say!("paper-proofs-about"),
            copies: Copies::EACH_PAIR,
        },
        draw: |pack, _| draw(pack, &H::proofs()),
        answers: |_, width| answers(&H::proofs(), width),
    }
}

pub(super) fn step<H: Hour>() -> Step<H> {
    Step::new(say!("paper-proofs"), 20, &LETTER.to_string(), |_| {
        let Proofs { claims: [(claim, proof), ..], screen } = H::proofs();
        Script::new(say!("paper-proofs-do"), claim, proof, screen.into())
    })
}

fn draw(pack: &mut Booklet, proofs: &Proofs) {
    let (page, room) = pack.page(&say!("paper-proofs-task"));
    for ((part, (claim, _)), number) in split(room, (1, 3), GUTTER).zip(&proofs.claims).zip(1..) {
        question(page, part, &format!("*{number}.* {claim}"), BODY);
    }
}

fn answers(proofs: &Proofs, width: f64) -> Vec<Picture> {
    let lines = proofs.claims.iter().zip(1..).map(|((_, proof), at)| format!("*{at}.* {proof}"));
    sentences(width, &lines.collect::<Vec<_>>().join("\n"))
}
