//! The key's first pages: what a leader must know beforehand, and then the plan.

use std::collections::BTreeMap;

use divisor_nim_engine::Rule;

use super::key::TEXT;
use super::page::{Booklet, HEADING, prose, stack};
use super::plan::LeaderStep;
use super::selection::Entry;
use super::solved::{Preparer, SolvedGame};
use super::table::Table;
use crate::print::picture::{Anchor, BLACK, Picture, SHADE, Style, WHITE};
use crate::{Result, say, words};

/// The share of the width for the labels of a step's lines, and of a crib's rows.
const LABELS: f64 = 0.15;

pub(super) struct Briefing {
    pub cribs: Vec<Crib>,
    /// Each explains a word that the week's core uses, beyond those of every week.
    pub terms: Vec<String>,
    /// The same for the words that only its extras use.
    pub extra_terms: Vec<String>,
    /// For a student who asks where this comes from.
    pub background: String,
}

/// Best moves, for a leader who plays the class.
pub(super) struct Crib {
    pub caption: String,
    pub label: String,
    /// What the leader is faced with, and the position that it is.
    pub cases: Vec<(String, SolvedGame)>,
}

impl Crib {
    /// The replies to each first move.
    pub fn of_replies(preparer: &Preparer, start: &SolvedGame) -> Result<Self> {
        let case = |after: SolvedGame| (after.name(after.game.moves()[0]), after);
        Ok(Self {
            caption: say!("key-crib-replies", n = start.n()),
            label: say!("key-they-take"),
            cases: preparer.replies(start)?.into_iter().map(case).collect(),
        })
    }

    /// Those, and every later position that can be won. Only a game as small as 12 has room.
    pub fn of_whole_game(preparer: &Preparer, start: &SolvedGame) -> Result<Vec<Self>> {
        let (mut waiting, mut cases) = (vec![start.clone()], Vec::<(String, SolvedGame)>::new());
        while let Some(next) = waiting.pop() {
            if cases.iter().all(|(left, _)| *left != next.left()) {
                waiting.extend(preparer.replies(&next)?);
                cases.push((next.left(), next));
            }
        }
        cases.retain(|(_, solved)| !solved.winning_moves.is_empty());
        cases.sort_by_key(|(left, _)| std::cmp::Reverse(left.matches(',').count()));
        let later = Self { caption: say!("key-crib-later"), label: say!("key-left"), cases };
        Ok(vec![Self::of_replies(preparer, start)?, later])
    }

    fn draw(&self, width: f64) -> Picture {
        // Each column has room for its longer line, and a margin.
        let room = |(case, solved): &(String, SolvedGame)| {
            (case.len().max(solved.answer().len()) + 4) as f64
        };
        let share = (1.0 - LABELS) / self.cases.iter().map(room).sum::<f64>();
        let mut columns = vec![(self.label.clone(), LABELS)];
        columns.extend(self.cases.iter().map(|case| (case.0.clone(), share * room(case))));
        let mut row = vec![format!("*{}*", say!("key-you-take"))];
        row.extend(self.cases.iter().map(|(_, solved)| solved.answer()));
        let table = Table::new(width, &columns, Style::new(9.5)).whole([row]);
        stack([prose(width, &self.caption, TEXT), table], 3.0)
    }
}

/// The rules of the game, in order.
pub fn rules(rule: Rule) -> [String; 5] {
    let mirrored = rule == Rule::Mirrored;
    [
        say!("week1-rule-pick"),
        say!("week1-rule-list"),
        say!("week1-rule-turns", mirrored),
        say!("week1-rule-crossed"),
        say!("week1-rule-loses", poison = if mirrored { "N" } else { "1" }),
    ]
}

pub(super) fn before(key: &mut Booklet, rule: Rule, briefing: Briefing, sheets: &[&Entry]) {
    let width = key.width();
    let lines = |lines: Vec<String>| stack(lines.iter().map(|it| prose(width, it, TEXT)), 1.5);
    let section = |heading: String, body| stack([prose(width, &heading, HEADING), body], 3.0);
    let rules = rules(rule).into_iter().zip(1..).map(|(rule, number)| format!("{number}. {rule}"));
    let mut alike: BTreeMap<_, Vec<char>> = BTreeMap::new();
    for sheet in sheets {
        alike.entry(sheet.copies.serves.unwrap_or(0)).or_default().push(sheet.letter);
    }
    let copy = |(serves, letters): (usize, Vec<char>)| {
        say!("key-copy", serves, letters = words::and(letters))
    };
    let copies = alike.into_iter().map(copy).collect::<Vec<_>>().join(" ");
    let terms = [say!("term-divisor"), say!("term-prime"), say!("term-winning-move")];
    let cribs = stack(briefing.cribs.iter().map(|crib| crib.draw(width)), 7.0);
    let blocks = vec![
        section(say!("key-rules"), lines(rules.collect())),
        section(say!("key-crib"), cribs),
        section(say!("key-copies"), lines(vec![copies, say!("key-hold-back")])),
        section(say!("key-terms"), lines(terms.into_iter().chain(briefing.terms).collect())),
        section(say!("key-if-they-ask"), lines(vec![briefing.background])),
    ];
    key.flow(&say!("key-before"), blocks, 8.0);
}

/// The core on a page of its own, down to the line at which to stop.
pub(super) fn core(key: &mut Booklet, steps: &[LeaderStep]) {
    key.begin(None, &say!("key-plan"));
    let (page, room) = key.page(&say!("key-plan-note"));
    let (core, extras): (Vec<_>, Vec<_>) = steps.iter().partition(|step| step.core);
    let titles = extras.iter().map(|step| format!("{}.\u{a0}{}", step.number, step.title));
    let spare = say!("key-spare-time", extras = titles.collect::<Vec<_>>().join(" · "));
    let set_in = |size: f64| {
        let steps = core.iter().map(|step| draw_step(step, room.width, Style::new(size)));
        let ending = [stop_line(room.width), prose(room.width, &spare, Style::new(size - 1.0))];
        stack(steps.chain(ending), 8.0)
    };
    // As large as fits, since it is read at arm's length in front of a class.
    let mut roomy = [11.0, 10.5, 10.0, 9.5, 9.0].into_iter().map(set_in);
    let block = roomy.find(|block| block.height <= room.height);
    let block = block.unwrap_or_else(|| set_in(8.3));
    page.place(&block.shrunk_to(room.width, room.height), (room.x, room.y));
}

pub(super) fn extras(key: &mut Booklet, steps: &[LeaderStep]) {
    let extras = steps.iter().filter(|step| !step.core);
    let blocks = extras.map(|step| draw_step(step, key.width(), Style::new(9.0))).collect();
    key.begin(None, &say!("key-extras"));
    key.flow(&say!("key-extras-note"), blocks, 6.0);
}

fn stop_line(width: f64) -> Picture {
    let mut line = Picture::new(width, 22.0);
    line.fill(line.bounds(), 5.0, BLACK);
    let style = HEADING.colour(WHITE).anchor(Anchor::Middle);
    line.text(line.bounds().centre(), &say!("lead-stop"), style);
    line
}

fn draw_step(step: &LeaderStep, width: f64, style: Style) -> Picture {
    let script = &step.script;
    let mut block = Picture::new(width, 2.0 * style.size);
    let head = block.bounds();
    block.fill(head, 4.0, SHADE);
    let title = format!("{}. {}", step.number, step.title);
    block.text_within(head.at(0.012, 0.5), 0.6 * width, &title, style.bold());
    block.text_within(head.at(0.988, 0.5), 0.35 * width, &step.needs, style.anchor(Anchor::End));

    let mut lines = vec![
        (say!("key-do"), &script.activity),
        (say!("key-ask"), &script.question),
        (say!("key-listen"), &script.answer),
    ];
    if let Some(tips) = &script.tips {
        lines.extend([(say!("lead-stuck"), &tips.stuck), (say!("lead-quick"), &tips.quick)]);
    }
    for (label, text) in lines {
        let (top, left) = (block.height + 2.0, LABELS * width);
        let middle = (0.012 * width, top + 0.675 * style.size);
        block.text_within(middle, left - 12.0, &label, style.bold());
        block.height = block.paragraph((left, top), width - left, text, style);
    }
    block
}
