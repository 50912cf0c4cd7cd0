//! Week 4: rules and where they fail, the rule for three primes, and what nobody knows.

mod four_rows;
mod lesson;
mod plan;
mod rules;
mod unknown;

use super::briefing::Briefing;
use super::hour::{Hour, Sheet};
use super::key;
use super::plan::Plan;
use super::proofs::Proofs;
use super::selection::{Copies, Entry};
use super::solved::Preparer;
use crate::{Result, say};
pub(super) use lesson::Lesson;

impl Hour for Lesson {
    const MIRRORS: bool = false;

    fn question() -> String {
        say!("week4-question")
    }

    fn own_boards() -> String {
        say!("week4-own-boards")
    }

    fn sheets() -> Vec<Sheet<Self>> {
        vec![
            Sheet {
                entry: Entry {
                    letter: 'A',
                    name: "table",
                    title: say!("week4-a-title"),
                    about: say!("week4-a-about"),
                    copies: Copies::EACH_PAIR,
                },
                draw: rules::evidence,
                key_heading: say!("week4-a-key"),
                answers: rules::evidence_answer,
            },
            Sheet {
                entry: Entry {
                    letter: 'B',
                    name: "rules",
                    title: say!("week4-b-title"),
                    about: say!("week4-b-about"),
                    copies: Copies::EACH_PAIR,
                },
                draw: rules::tries,
                key_heading: say!("week4-b-key"),
                answers: rules::tries_answer,
            },
            Sheet {
                entry: Entry {
                    letter: 'C',
                    name: "games",
                    title: say!("week4-c-title"),
                    about: say!("week4-c-about"),
                    copies: Copies::EACH_PAIR,
                },
                draw: four_rows::games,
                key_heading: say!("week4-c-key"),
                answers: |lesson, width| key::first_moves(&lesson.games, width),
            },
            Sheet {
                entry: Entry {
                    letter: 'D',
                    name: "puzzles",
                    title: say!("week4-d-title"),
                    about: say!("week4-d-about"),
                    copies: Copies::EACH_PAIR,
                },
                draw: four_rows::puzzles,
                key_heading: say!("week4-d-key"),
                answers: four_rows::answers,
            },
            Sheet {
                entry: Entry {
                    letter: 'E',
                    name: "unknown",
                    title: say!("week4-e-title"),
                    about: say!("week4-e-about"),
                    copies: Copies::EACH_STUDENT,
                },
                draw: unknown::sheet,
                key_heading: say!("week4-e-key"),
                answers: unknown::answer,
            },
            Sheet {
                entry: Entry {
                    letter: 'F',
                    name: "exit",
                    title: say!("paper-exit-slips"),
                    about: say!("week4-f-about"),
                    copies: Copies::EXIT_SLIPS,
                },
                draw: rules::exit_slips,
                key_heading: say!("key-heading-exit", letter = "F"),
                answers: rules::exit_answer,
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

    fn briefing(&self, _: &Preparer) -> Result<Briefing> {
        Ok(plan::briefing(self))
    }
}
