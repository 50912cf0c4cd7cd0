//! Week 3: any set of numbers is a board, a board is a poset, and Nim is one of them.

mod diagrams;
mod lesson;
mod nim;
mod plan;

use super::briefing::Briefing;
use super::hour::{Hour, Sheet};
use super::plan::Plan;
use super::proofs::Proofs;
use super::selection::{Copies, Entry};
use super::solved::Preparer;
use crate::{Result, say};
pub(super) use lesson::Lesson;

impl Hour for Lesson {
    const MIRRORS: bool = false;

    fn question() -> String {
        say!("week3-question")
    }

    fn own_boards() -> String {
        say!("week3-own-boards")
    }

    fn sheets() -> Vec<Sheet<Self>> {
        vec![
            Sheet {
                entry: Entry {
                    letter: 'A',
                    name: "games",
                    title: say!("week3-a-title"),
                    about: say!("week3-a-about"),
                    copies: Copies::EACH_PAIR,
                },
                draw: diagrams::games,
                key_heading: say!("week3-a-key"),
                answers: diagrams::games_answer,
            },
            Sheet {
                entry: Entry {
                    letter: 'B',
                    name: "lines",
                    title: say!("week3-b-title"),
                    about: say!("week3-b-about"),
                    copies: Copies::EACH_PAIR,
                },
                draw: diagrams::without_lines,
                key_heading: say!("week3-b-key"),
                answers: diagrams::lines_answer,
            },
            Sheet {
                entry: Entry {
                    letter: 'C',
                    name: "build",
                    title: say!("week3-c-title"),
                    about: say!("week3-c-about"),
                    copies: Copies::EACH_PAIR,
                },
                draw: diagrams::without_numbers,
                key_heading: say!("week3-c-key"),
                answers: diagrams::numbers_answer,
            },
            Sheet {
                entry: Entry {
                    letter: 'D',
                    name: "heaps",
                    title: say!("week3-d-title"),
                    about: say!("week3-d-about"),
                    copies: Copies::EACH_PAIR,
                },
                draw: nim::games,
                key_heading: say!("week3-d-key"),
                answers: |lesson, width| nim::answers(&lesson.heaps, width),
            },
            Sheet {
                entry: Entry {
                    letter: 'E',
                    name: "puzzles",
                    title: say!("week3-e-title"),
                    about: say!("week3-e-about"),
                    copies: Copies::EACH_PAIR,
                },
                draw: nim::puzzles,
                key_heading: say!("week3-e-key"),
                answers: |lesson, width| nim::answers(&lesson.puzzles, width),
            },
            Sheet {
                entry: Entry {
                    letter: 'F',
                    name: "exit",
                    title: say!("paper-exit-slips"),
                    about: say!("week3-f-about"),
                    copies: Copies::EXIT_SLIPS,
                },
                draw: nim::exit_slips,
                key_heading: say!("key-heading-exit", letter = "F"),
                answers: nim::exit_answer,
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
