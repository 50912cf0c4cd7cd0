//! Drives a session as the page does, with a browser's history, beside a plain model of the games.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Action, Changes, Session, apply};
use crate::diagram::View;
use crate::language::Language;
use crate::link::{self, Settings};
use crate::opponent::Level;

/// What the players have in their heads of one game.
#[derive(Clone, Debug, Default)]
struct Plain {
    n: Option<u64>,
    settings: Settings,
    list: Vec<u64>,
    moves: Vec<u64>,
    undone: Vec<u64>,
    /// The starter that was chosen, whatever rematches have done since.
    chosen_swap: bool,
    /// Whether a lesson opened it, with settings of its own.
    visit: bool,
    /// For a practice game, the score that it must keep.
    practice: Option<[u32; 2]>,
}

impl Plain {
    fn choices(&self) -> Vec<u64> {
        let (n, mirrored) = (self.n.unwrap_or(1), self.settings.mirrored);
        let removes = |taken: u64, d: u64| {
            if mirrored { taken.is_multiple_of(d) } else { d.is_multiple_of(taken) }
        };
        let is_left = |&d: &u64| n.is_multiple_of(d) && !self.moves.iter().any(|&m| removes(m, d));
        (1..=n).filter(is_left).filter(|&d| d != if mirrored { n } else { 1 }).collect()
    }

    fn is_computers(&self, turn: usize) -> bool {
        self.settings.opponent.is_some() && (turn % 2 == 1) != self.settings.swapped
    }

    fn chosen(&self) -> Settings {
        Settings { swapped: self.chosen_swap, ..self.settings }
    }

    fn fresh(n: Option<u64>, settings: Settings, visit: bool) -> Self {
        Self { n, settings, chosen_swap: settings.swapped, visit, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Screen {
    Home,
    List,
    Board,
    Review,
    Share,
    Lesson,
}

/// A step of the browser's history.
#[derive(Clone, Debug)]
struct Entry {
    hash: String,
    round: u32,
    screen: Screen,
    game: usize,
}

struct Browser {
    session: Session,
    games: Vec<Plain>,
    history: Vec<Entry>,
    at: usize,
    /// The settings last chosen outside a visit.
    tab: Settings,
    language: Option<Language>,
}

impl Browser {
    fn entry(&self) -> Entry {
        self.history[self.at].clone()
    }

    fn plain(&mut self) -> &mut Plain {
        &mut self.games[self.history[self.at].game]
    }

    /// Acts, and writes the address as the page does.
    fn act(&mut self, action: Action) {
        let (session, outcome) =
            apply(&self.session, action.clone()).unwrap_or_else(|e| panic!("{action:?}: {e}"));
        self.session = session;
        let entry = &mut self.history[self.at];
        entry.round = self.session.round().id();
        entry.hash = outcome.address.unwrap_or_else(|| self.session.link());
    }

    fn follow(&mut self, screen: Screen, game: Option<Plain>, link: String) {
        self.push(screen, game);
        self.act(Action::Open { link, round: None });
    }

    /// By the way back if there is one, and otherwise by a link with the tab's settings.
    fn open_lesson(&mut self) {
        let page = ("page", Some("build".to_owned()));
        let plain = link::write([page].into_iter().chain(self.session.standing()));
        let link = self.session.back().map_or(plain, |(_, link)| link);
        self.follow(Screen::Lesson, Some(Plain::fresh(None, self.tab, false)), link);
    }

    fn visit(&mut self, pick: usize) {
        let (opponent, swapped) = (Some(Level::Perfect), pick.is_multiple_of(2));
        let settings = Settings { opponent, swapped, hints: false, mirrored: false, ..self.tab };
        let keys = settings.keys().into_iter().chain([link::language_key(self.language)]);
        let link = link::write(keys) + "&n=24&moves=&from=build";
        self.follow(Screen::Board, Some(Plain::fresh(Some(24), settings, true)), link);
    }

    fn switch_language(&mut self, pick: usize) {
        let language = Language::find(["en", "es"][pick % 2]).unwrap();
        self.language = Some(language);
        self.session = apply(&self.session, Action::Speak { language }).unwrap().0;
        self.revisit(self.at);
    }

    fn play_on(&mut self) {
        let mut game = self.plain().clone();
        let at = self.session.study().unwrap().at;
        let practice = (at < game.moves.len()).then(|| {
            game.moves.truncate(at);
            Plain { undone: Vec::new(), practice: Some(self.session.round().score()), ..game }
        });
        self.push(Screen::Board, practice);
        self.act(Action::PlayOn);
    }

    /// Opens a game too long to share the room of the others, and comes back.
    fn look_at_a_long_game(&mut self) {
        let list = vec!["123456789"; 3000].join(",");
        let keys = [("n", Some("12".to_owned())), ("list", Some(list))];
        let link = link::write(keys.into_iter().chain(self.session.standing()));
        self.session = apply(&self.session, Action::Open { link, round: None }).unwrap().0;
        self.revisit(self.at);
    }

    fn push(&mut self, screen: Screen, game: Option<Plain>) {
        let mut entry = Entry { screen, ..self.entry() };
        if let Some(game) = game {
            entry.game = self.games.len();
            self.games.push(game);
        }
        self.at += 1;
        self.history.truncate(self.at);
        self.history.push(entry);
    }

    fn revisit(&mut self, at: usize) {
        self.at = at.min(self.history.len() - 1);
        let Entry { hash, round, screen, .. } = self.entry();
        let reviewed = link::read(&hash).link.moves.unwrap_or_default();
        let played: Vec<String> = self.plain().moves.iter().map(u64::to_string).collect();
        if screen == Screen::Review && !played.starts_with(&reviewed) {
            self.history[self.at].screen = Screen::Board;
        }
        self.act(Action::Open { link: hash, round: Some(round) });
    }

    /// The game begins again in place, and the old one goes to the end of the model's list.
    fn begin_again(&mut self) {
        let old = self.plain().clone();
        self.games.push(old);
        self.plain().moves.clear();
        self.plain().undone.clear();
        self.plain().practice = None;
    }

    fn make_move(&mut self, pick: usize) {
        let plain = self.plain();
        let choices = plain.choices();
        let Some(&taken) = choices.get(pick % choices.len().max(1)) else { return };
        let (by_computer, text) = (plain.is_computers(plain.moves.len()), taken.to_string());
        if plain.undone.pop() != Some(taken) {
            plain.undone.clear();
        }
        plain.moves.push(taken);
        self.act(if by_computer { Action::Reply { taken: text } } else { Action::Take { text } });
    }

    fn undo(&mut self) {
        let plain = self.plain();
        let turn = (0..plain.moves.len()).rfind(|&turn| !plain.is_computers(turn));
        let turn = turn.filter(|_| plain.settings.undo);
        while turn.is_some_and(|turn| plain.moves.len() > turn) {
            plain.undone.extend(plain.moves.pop());
        }
        assert_eq!(self.session.can_undo(), turn.is_some());
        turn.inspect(|_| self.act(Action::Undo));
    }

    fn redo(&mut self) {
        let plain = self.plain();
        let again = plain.undone.pop();
        plain.moves.extend(again);
        if again.is_some() && plain.is_computers(plain.moves.len()) {
            plain.moves.extend(plain.undone.pop());
        }
        assert_eq!(self.session.can_redo(), again.is_some());
        again.inspect(|_| self.act(Action::Redo));
    }

    fn change_option(&mut self, pick: usize) {
        let before = self.plain().clone();
        if pick % 4 < 2 && !(before.moves.is_empty() && before.undone.is_empty()) {
            self.begin_again();
        }
        let (plain, mut changes) = (self.plain(), Changes::default());
        let settings = &mut plain.settings;
        match pick % 4 {
            0 => {
                settings.swapped = *changes.swapped.insert(!settings.swapped);
                plain.chosen_swap = settings.swapped;
            }
            1 => settings.mirrored = *changes.mirrored.insert(!settings.mirrored),
            2 => settings.view = *changes.view.insert(View::ALL[pick % 3]),
            _ => settings.opponent = *changes.opponent.insert(Level::ALL.get(pick % 7).copied()),
        }
        // A score against the computer is not a score against a friend.
        if settings.opponent.is_some() != before.settings.opponent.is_some() {
            plain.practice = plain.practice.and(Some([0; 2]));
        }
        self.act(Action::Set(changes));
    }

    fn start(&mut self, n: Option<u64>) {
        let visit = self.plain().visit && n.is_some();
        let next = Plain::fresh(n, if visit { self.plain().chosen() } else { self.tab }, visit);
        self.push(if n.is_some() { Screen::List } else { Screen::Home }, Some(next));
        self.act(Action::Start { n: n.map(|n| n.to_string()), skip_listing: false });
    }

    fn go(&mut self, screen: Screen, action: Action) {
        self.push(screen, None);
        self.act(action);
    }

    fn step(&mut self, kind: u8, pick: usize) {
        match (self.entry().screen, kind) {
            (_, 0 | 1) => self.revisit(self.at.saturating_sub(1 + pick % 2)),
            (_, 2) => self.revisit(self.at + 1),
            (_, 3) => {
                let stored = serde_json::to_string(&self.session).unwrap();
                self.session = serde_json::from_str(&stored).unwrap();
                self.revisit(self.at);
            }
            (_, 15) if pick == 0 => self.look_at_a_long_game(),
            (_, 15) if pick < 20 => self.switch_language(pick),
            (Screen::Lesson, _) => self.visit(pick),
            (_, 15) => self.open_lesson(),
            (Screen::Review, 9..=11) => self.play_on(),
            (Screen::Home | Screen::Board, 4) => self.change_option(pick),
            (Screen::Home, _) => self.start(Some([12, 30, 72, 360][pick % 4])),
            (Screen::List, 4..=7) => {
                self.plain().list.push(pick as u64 + 1);
                self.act(Action::List { text: (pick + 1).to_string(), done: false, tidy: false });
            }
            (Screen::Review, 4..=8) => self.act(Action::Step { at: pick, seeking: false }),
            (Screen::List | Screen::Review | Screen::Share, _) => {
                self.go(Screen::Board, Action::Play)
            }
            (Screen::Board, 5 | 6) => self.undo(),
            (Screen::Board, 7) => self.redo(),
            (Screen::Board, 8) if pick.is_multiple_of(2) => self.go(Screen::Review, Action::Review),
            (Screen::Board, 8) => {
                let link = self.session.link().replace('#', "#page=share&");
                self.follow(Screen::Share, None, link);
            }
            (Screen::Board, 9) if pick.is_multiple_of(2) => {
                self.start((pick.is_multiple_of(4)).then_some(36))
            }
            (Screen::Board, 9) => {
                self.begin_again();
                self.plain().settings.swapped ^= true;
                self.act(Action::Rematch);
            }
            (Screen::Board, _) => self.make_move(pick),
        }
    }

    fn check(&mut self) {
        let (plain, screen) = (self.plain().clone(), self.entry().screen);
        let text = |numbers: &[u64]| numbers.iter().map(u64::to_string).collect::<Vec<_>>();
        let round = self.session.round();
        assert_eq!(round.link().n, plain.n.map(|n| n.to_string()));
        assert_eq!((round.moves(), round.list()), (&*text(&plain.moves), &*text(&plain.list)));
        assert_eq!(round.settings(), plain.settings);
        assert_eq!(self.session.study().is_some(), screen == Screen::Review);
        if !plain.visit {
            self.tab = plain.chosen();
        }
        assert_eq!(round.standing(), self.tab);
        assert_eq!(self.session.back().is_some(), plain.visit);
        assert_eq!(self.session.game_link().lang, self.language);
        assert!(plain.practice.is_none_or(|score| score == round.score()));

        let reading = link::read(&self.session.link());
        assert!(reading.dropped.is_empty(), "{:?}", reading.dropped);
        assert!(round.is(&reading.link) && reading.link.settings == plain.settings);

        let kept: Vec<_> = self.session.earlier().chain([round]).collect();
        for game in &self.games {
            let has_own_move = (0..game.moves.len()).any(|turn| !game.is_computers(turn));
            let found = kept.iter().any(|round| round.moves() == text(&game.moves));
            assert!(found || !has_own_move, "{game:?} was lost");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_run_of_actions_reloads_and_backs_loses_a_move_or_changes_a_setting(
        hints in any::<bool>(),
        undo in prop::bool::weighted(0.8),
        steps in prop::collection::vec((0..16_u8, 0..60_usize), 0..80),
    ) {
        let settings = Settings { hints, undo, ..Settings::default() };
        let hash = link::write(settings.keys());
        let mut browser = Browser {
            session: Session::new(7),
            games: vec![Plain { settings, ..Plain::default() }],
            history: vec![Entry { hash, round: 0, screen: Screen::Home, game: 0 }],
            at: 0,
            tab: settings,
            language: None,
        };
        browser.act(Action::Open { link: browser.entry().hash, round: None });
        for (kind, pick) in steps {
            browser.step(kind, pick);
            browser.check();
        }
    }
}
