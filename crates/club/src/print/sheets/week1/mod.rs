//! Week 1: listing divisors, playing, and the first guesses at a strategy.

mod answers;
mod cards;
mod lesson;
mod plan;
mod worksheets;

use super::briefing::Briefing;
use super::hour::{Hour, Sheet};
use super::plan::Plan;
use super::proofs::Proofs;
use super::selection::{Copies, Entry};
use super::solved::Preparer;
use super::{positions, puzzles};
use crate::{Result, say};
pub(super) use lesson::Lesson;

impl Hour for Lesson {
    const MIRRORS: bool = true;

    fn question() -> String {
        say!("week1-question")
    }

    fn own_boards() -> String {
        say!("week1-own-boards")
    }

    fn sheets() -> Vec<Sheet<Self>> {
        vec![
            Sheet {
                entry: Entry {
                    letter: 'A',
                    name: "rules",
                    title: say!("week1-a-title"),
                    about: say!("week1-a-about"),
                    copies: Copies::RULE_CARDS,
                },
                draw: cards::rule_cards,
                key_heading: say!("week1-a-key"),
                answers: answers::mistakes,
            },
            Sheet {
                entry: Entry {
                    letter: 'B',
                    name: "listing",
                    title: say!("week1-b-title"),
                    about: say!("week1-b-about"),
                    copies: Copies::EACH_PAIR,
                },
                draw: worksheets::listing,
                key_heading: say!("week1-key-numbers"),
                answers: answers::numbers,
            },
            Sheet {
                entry: Entry {
                    letter: 'C',
                    name: "games",
                    title: say!("week1-c-title"),
                    about: say!("week1-c-about"),
                    copies: Copies::EACH_PAIR,
                },
                draw: worksheets::lists,
                key_heading: say!("week1-key-numbers"),
                answers: answers::numbers,
            },
            Sheet {
                entry: Entry {
                    letter: 'D',
                    name: "table",
                    title: say!("week1-d-title"),
                    about: say!("week1-d-about"),
                    copies: Copies::EACH_PAIR,
                },
                draw: worksheets::recording_table,
                key_heading: say!("week1-key-numbers"),
                answers: answers::numbers,
            },
            Sheet {
                entry: Entry {
                    letter: 'E',
                    name: "grids",
                    title: say!("week1-e-title"),
                    about: say!("week1-e-about"),
                    copies: Copies::EACH_PAIR,
                },
                draw: worksheets::grids,
                key_heading: say!("week1-key-numbers"),
                answers: answers::numbers,
            },
            Sheet {
                entry: Entry {
                    letter: 'F',
                    name: "backwards",
                    title: say!("week1-f-title"),
                    about: say!("week1-f-about"),
                    copies: Copies::EACH_PAIR,
                },
                draw: |pack, lesson| positions::with_arrows(pack, &lesson.example[0]),
                key_heading: say!("week1-f-key"),
                answers: |lesson, width| positions::arrows_answer(&lesson.example[0], width),
            },
            Sheet {
                entry: Entry {
                    letter: 'G',
                    name: "puzzles",
                    title: say!("paper-puzzles"),
                    about: say!("week1-g-about"),
                    copies: Copies::EACH_PAIR,
                },
                draw: |pack, lesson| puzzles::draw(pack, &lesson.puzzles),
                key_heading: say!("key-heading-puzzles", letter = "G"),
                answers: |lesson, width| puzzles::answers(&lesson.puzzles, width),
            },
            Sheet {
                entry: Entry {
                    letter: 'H',
                    name: "exit",
                    title: say!("paper-exit-slips"),
                    about: say!("week1-h-about"),
                    copies: Copies::EXIT_SLIPS,
                },
                draw: cards::exit_slips,
                key_heading: say!("key-heading-exit", letter = "H"),
                answers: answers::exit_slip,
            },
        ]
    }

    fn prepare(preparer: &Preparer) -> Result<Self> {
        Self::new(preparer)
    }

    fn plan() -> Plan<Self> {
        plan::plan()
    }

    fn proofs() -> Proofs {
        plan::proofs()
    }

    fn briefing(&self, preparer: &Preparer) -> Result<Briefing> {
        plan::briefing(self, preparer)
    }
}
