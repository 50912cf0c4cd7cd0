//! Week 2: working backwards, puzzles and a tournament.

mod ladder;
mod lesson;
mod plan;
mod worksheets;

use super::briefing::Briefing;
use super::hour::{Hour, Sheet};
use super::key;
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
        say!("week2-question")
    }

    fn own_boards() -> String {
        say!("week2-own-boards")
    }

    fn sheets() -> Vec<Sheet<Self>> {
        vec![
            Sheet {
                entry: Entry {
                    letter: 'A',
                    name: "backwards",
                    title: say!("week2-a-title"),
                    about: say!("week2-a-about"),
                    copies: Copies::EACH_PAIR,
                },
                draw: |pack, lesson| positions::with_arrows(pack, &lesson.twelve),
                key_heading: say!("week2-a-key"),
                answers: |lesson, width| positions::arrows_answer(&lesson.twelve, width),
            },
            Sheet {
                entry: Entry {
                    letter: 'B',
                    name: "backwards",
                    title: say!("week2-b-title"),
                    about: say!("week2-b-about"),
                    copies: Copies::EACH_PAIR,
                },
                draw: |pack, lesson| {
                    positions::as_cards(pack, &lesson.thirty, (3, 7), &say!("week2-alike-ask"));
                },
                key_heading: say!("week2-b-key"),
                answers: |lesson, width| {
                    positions::cards_answer(&lesson.thirty, width, &say!("week2-alike"))
                },
            },
            Sheet {
                entry: Entry {
                    letter: 'C',
                    name: "backwards",
                    title: say!("week2-c-title"),
                    about: say!("week2-c-about"),
                    copies: Copies::EACH_PAIR,
                },
                draw: |pack, lesson| {
                    positions::as_cards(pack, &lesson.thirty_six, (4, 5), &say!("week2-lost-ask"));
                },
                key_heading: say!("week2-c-key"),
                answers: |lesson, width| {
                    positions::cards_answer(&lesson.thirty_six, width, &say!("week2-lost"))
                },
            },
            Sheet {
                entry: Entry {
                    letter: 'D',
                    name: "puzzles",
                    title: say!("paper-puzzles"),
                    about: say!("week2-d-about"),
                    copies: Copies::EACH_PAIR,
                },
                draw: |pack, lesson| puzzles::draw(pack, &lesson.puzzles),
                key_heading: say!("key-heading-puzzles", letter = "D"),
                answers: |lesson, width| puzzles::answers(&lesson.puzzles, width),
            },
            Sheet {
                entry: Entry {
                    letter: 'E',
                    name: "games",
                    title: say!("week2-e-title"),
                    about: say!("week2-e-about"),
                    copies: Copies::EACH_PAIR,
                },
                draw: worksheets::tournament,
                key_heading: say!("week2-e-key"),
                answers: |lesson, width| key::first_moves(&lesson.tournament, width),
            },
            Sheet {
                entry: Entry {
                    letter: 'F',
                    name: "exit",
                    title: say!("paper-exit-slips"),
                    about: say!("week2-f-about"),
                    copies: Copies::EXIT_SLIPS,
                },
                draw: worksheets::exit_slips,
                key_heading: say!("key-heading-exit", letter = "F"),
                answers: worksheets::exit_answer,
            },
            Sheet {
                entry: Entry {
                    letter: 'G',
                    name: "ladder",
                    title: say!("week2-g-title"),
                    about: say!("week2-g-about"),
                    copies: Copies::ONE,
                },
                draw: ladder::sheet,
                key_heading: say!("week2-e-key"),
                answers: |lesson, width| key::first_moves(&lesson.tournament, width),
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
