//! Drives the lessons as the page does, with a session, saved data and a browser's history, beside
//! a plain record of what the student has made.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::backwards::labelling::{LabelAction, Labelling};
use super::building::{BuildAction, Builder};
use super::conjectures::{Conjectures, TableAction};
use super::every_divisor::{TapAction, Tapping};
use super::game::GameAction;
use super::lesson::Lesson;
use super::nim::Nim;
use super::puzzles::{PuzzleAction, Solving};
use super::rules::{RuleAction, RuleBuilder};
use super::same_game::SameGame;
use super::saved::{Conjecture, Work};
use super::strategies::Challenge;
use super::tab::Tab;
use crate::link::{self, Key};
use crate::session::{self, Action, Session};

const BUILD: &str = "page=build";
const RULE: &str = "page=conjectures&show=rule";
/// Those from Explore, and those that a friend might send.
const LINKS: [&str; 14] = [
    BUILD,
    RULE,
    "page=backwards&n=12",
    "page=backwards&n=30",
    "page=conjectures",
    "page=class-list&by=taps&n=24",
    "page=puzzles&puzzle=36",
    "page=strategies&stage=mirror&n=36",
    "page=nim&numbers=1,2,3,4,5,8,9",
    "page=same&n=36",
    "page=build&numbers=1,2,4",
    "page=build&numbers=1,3,9&before=1,3",
    "page=conjectures&show=rule&test=prime:n,else:root",
    "page=backwards&n=12&labelled=0,1",
];
/// What Challenge and "Play 36" open.
const VISITS: [&str; 2] = [
    "page=share&numbers=1,2,3&moves=&opponent=perfect&first=computer&hints=off&view=lattice",
    "n=36&moves=&opponent=perfect",
];

struct Browser {
    tab: Tab,
    session: Session,
    /// Each step's address, and the session's round there.
    history: Vec<(String, u32)>,
    at: usize,
    settings: Vec<Key>,
    /// Every label that was ever made, by its board.
    labels: BTreeMap<String, BTreeSet<String>>,
    rows: BTreeSet<u64>,
}

impl Browser {
    fn tell(&mut self, action: Action) {
        let (session, outcome) = session::apply(&self.session, action).unwrap();
        self.tab.link = outcome.address.unwrap_or_else(|| session.link());
        self.history[self.at] = (self.tab.link.clone(), session.round().id());
        self.session = session;
    }

    fn follow(&mut self, link: String) {
        self.at += 1;
        self.history.truncate(self.at);
        self.history.push(Default::default());
        self.open(link, None);
    }

    fn revisit(&mut self, at: usize) {
        self.at = at.min(self.history.len() - 1);
        let (link, round) = self.history[self.at].clone();
        self.open(link, Some(round));
    }

    fn open(&mut self, link: String, round: Option<u32>) {
        let saved = self.tab.saved.clone();
        self.tell(Action::Open { link, round });
        self.work(None);
        assert_eq!(self.tab.saved, saved, "opening {} changed what is saved", self.tab.link);
    }

    /// With `pick`, does something in the lesson that is open. Without, only shows that lesson.
    fn work(&mut self, pick: Option<usize>) {
        match (self.tab.value("page").as_deref(), self.tab.value("show").is_some()) {
            (Some("build"), _) => self.build(pick),
            (Some("conjectures"), true) => self.rule(pick),
            (Some("conjectures"), false) => self.conjecture(pick),
            (Some("backwards"), _) => self.label(pick),
            (Some("class-list"), _) => {
                let tap = |pick: usize| TapAction::Tap(pick as u64 % 9);
                let actions = |pick| [tap(pick), tap(pick), TapAction::Undo, TapAction::Check];
                self.step::<Tapping>(pick.map(|pick| one_of(&actions(pick), pick)));
            }
            (Some("puzzles"), _) => {
                use PuzzleAction::*;
                self.play::<Solving>(pick, "played", |tile| [Take(tile), Hint], [Undo, Redo]);
            }
            (Some("strategies"), _) => self.game::<Challenge>(pick),
            (Some("nim"), _) => self.game::<Nim>(pick),
            (Some("same"), _) => self.game::<SameGame>(pick),
            _ => {}
        }
    }

    /// Opening keeps the moves in `key`, and those that are undone can be redone after a reload.
    fn play<L: Lesson>(
        &mut self,
        pick: Option<usize>,
        key: &str,
        tries: fn(String) -> [L::Action; 2],
        [undo, redo]: [L::Action; 2],
    ) {
        let old = self.tab.value(key);
        match pick {
            None => _ = self.step::<L>(None),
            Some(pick) if pick % 4 > 0 => {
                let tile = one_of(&[2, 3, 4, 6, 6, 8, 9], pick).to_string();
                tries(tile).into_iter().any(|action| self.step::<L>(Some(action)));
                return;
            }
            Some(_) => {
                if self.step::<L>(Some(undo)) {
                    self.revisit(self.at);
                    self.step::<L>(Some(redo));
                }
            }
        }
        assert_eq!(self.tab.value(key), old, "{}", self.tab.link);
    }

    fn game<L: Lesson<Action = GameAction>>(&mut self, pick: Option<usize>) {
        use GameAction::*;
        let old = self.tab.value("moves");
        if pick.is_some_and(|pick| pick % 5 == 0) && old.is_some() {
            self.step::<L>(Some(Restart));
            self.revisit(self.at);
            assert_eq!((self.tab.value("moves"), self.tab.value("left")), (None, old));
        } else {
            let tries = |tile: String| [Take { text: tile.clone() }, Reply { taken: tile }];
            self.play::<L>(pick, "moves", tries, [Undo, Redo]);
        }
    }

    /// Says whether the action was made. It may change only the piece of work that is on the screen.
    fn step<L: Lesson>(&mut self, action: Option<L::Action>) -> bool {
        let before = self.tab.clone();
        let is_made = self.tab.step::<L>(action).is_ok();
        for piece in before.saved.work().iter().filter(|piece| !shows(&before, piece)) {
            assert!(self.tab.saved.work().contains(piece), "{} lost {piece:?}", before.link);
        }
        self.tell(Action::Place { link: self.tab.link.clone() });
        is_made
    }

    /// An edit is what the lesson's bare link then opens, and Undo there takes it back.
    fn edit<L: Lesson>(&mut self, bare: &str, action: L::Action, undo: L::Action) {
        let old = made(&self.tab);
        if self.step::<L>(Some(action)) && made(&self.tab) != old {
            let mut tomorrow = self.tab.clone();
            tomorrow.open::<L>(&format!("#{bare}"));
            assert_eq!(made(&tomorrow), made(&self.tab));
            tomorrow.act::<L>(undo).unwrap();
            assert_eq!(made(&tomorrow), old);
        }
    }

    fn build(&mut self, pick: Option<usize>) {
        use BuildAction::*;
        let actions = |pick| [Add, Add, Remove, Pick("2".into()), Start(pick % 5), Undo, Redo];
        match pick.map(|pick| one_of(&actions(pick), pick)) {
            Some(edit @ (Add | Remove | Pick(_))) => self.edit::<Builder>(BUILD, edit, Undo),
            other => _ = self.step::<Builder>(other),
        }
    }

    fn rule(&mut self, pick: Option<usize>) {
        use RuleAction::*;
        let (take, open) = (Take(0, "product".into()), Open("square:root".into()));
        let actions = [AddLine, take, Raise(1), RemoveLine(0), open, Test, Undo, Redo];
        match pick.map(|pick| one_of(&actions, pick)) {
            other @ (None | Some(Open(_) | Test | Undo | Redo)) => {
                self.step::<RuleBuilder>(other);
            }
            Some(edit) => self.edit::<RuleBuilder>(RULE, edit, Undo),
        }
    }

    fn label(&mut self, pick: Option<usize>) {
        use LabelAction::*;
        let action = pick.map(|pick| one_of(&[ShowOne, ShowOne, StartAgain, PutBack, Next], pick));
        let old = labelled(&self.tab);
        self.step::<Labelling>(action);
        if pick.is_some() {
            let ever = self.labels.entry(self.tab.value("n").unwrap()).or_default();
            ever.extend(&labelled(&self.tab) - &old);
        }
    }

    fn conjecture(&mut self, pick: Option<usize>) {
        let Some(pick) = pick else {
            self.step::<Conjectures>(None);
            return;
        };
        let n = 2 + pick as u64 % 5;
        let row = Conjecture::from((n, n));
        if self.rows.insert(n) {
            self.step::<Conjectures>(Some(TableAction::Add(row)));
        } else {
            self.step::<Conjectures>(Some(TableAction::Clear));
            self.revisit(self.at);
            self.step::<Conjectures>(Some(TableAction::PutBack));
        }
    }

    fn is_visiting(&self) -> bool {
        self.tab.value("from").is_some()
    }

    fn visit(&mut self, keys: &str) {
        let (page, left) = (self.tab.value("page").unwrap(), self.tab.link.clone());
        self.follow(format!("{}&{keys}&from={page}", link::write(self.session.standing())));
        let keys = |link: &str| BTreeMap::from_iter(link::read(link).keys);
        assert_eq!(keys(&self.session.back().unwrap().1), keys(&left));
    }

    fn run(&mut self, kind: u8, pick: usize) {
        match kind {
            0 | 1 => self.revisit(self.at.saturating_sub(1 + pick % 2)),
            2 => self.revisit(self.at + 1),
            3 => self.revisit(self.at),
            4 | 5 => {
                let settings = link::write(self.session.standing());
                self.follow(format!("{settings}&{}", one_of(&LINKS, pick)));
            }
            _ if self.is_visiting() => self.follow(self.session.back().unwrap().1),
            6 => self.visit(one_of(&VISITS, pick)),
            _ => self.work(Some(pick)),
        }
    }

    fn check(&self) {
        assert_eq!(self.session.standing(), self.settings);
        if !self.is_visiting() {
            assert_eq!(link::read(&self.tab.link).link.settings.keys(), self.settings[..6]);
        }
        let rows = self.tab.saved.conjectures.rows().into_iter().map(|(n, _)| n);
        assert_eq!(BTreeSet::from_iter(rows), self.rows);
        for (n, ever) in &self.labels {
            let mut tomorrow = self.tab.clone();
            tomorrow.open::<Labelling>(&format!("#page=backwards&n={n}"));
            // It is refused when no label is missing.
            tomorrow.act::<Labelling>(LabelAction::PutBack).ok();
            assert!(labelled(&tomorrow).is_superset(ever), "{n} lost a label");
        }
    }
}

fn one_of<T: Clone>(options: &[T], pick: usize) -> T {
    options[pick % options.len()].clone()
}

/// The board or the rule on the screen.
fn made(tab: &Tab) -> Option<String> {
    ["numbers", "draft", "test"].iter().find_map(|key| tab.value(key))
}

fn labelled(tab: &Tab) -> BTreeSet<String> {
    let list = tab.value("labelled").unwrap_or_default();
    list.split(',').filter(|at| !at.is_empty()).map(String::from).collect()
}

fn shows(tab: &Tab, piece: &Work) -> bool {
    let is_shown = |(key, value): (&String, &String)| {
        Some(value) == if key == "draft" { made(tab) } else { tab.value(key) }.as_ref()
    };
    piece.keys.iter().all(is_shown)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(19),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_run_of_actions_links_reloads_and_backs_loses_work_or_changes_a_setting(
        settings in prop::sample::select(&["", "&hints=off", "&opponent=easy&undo=off&view=grid"]),
        first in 0..LINKS.len(),
        steps in prop::collection::vec((0..16_u8, 0..280_usize), 0..70),
    ) {
        let link = format!("#{}{settings}", LINKS[first]);
        let mut browser = Browser {
            tab: Tab::default(),
            session: Session::new(7),
            history: vec![Default::default()],
            at: 0,
            settings: [&link::read(&link).link.settings.keys()[..], &[("lang", None)]].concat(),
            labels: BTreeMap::new(),
            rows: BTreeSet::new(),
        };
        browser.open(link, None);
        for (kind, pick) in steps {
            browser.run(kind, pick);
            browser.check();
        }
    }
}
