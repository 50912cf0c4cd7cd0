use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::lessons::saved::Mark;
use crate::lessons::tab::Tab;
use crate::link;

type Shown = WithGame<NimView>;

/// Follows a link that is given as its changes.
fn follow(tab: &mut Tab, changes: &[Key]) -> Shown {
    let mut keys: Vec<_> =
        link::read(&tab.link).keys.into_iter().map(|(k, v)| (k, Some(v))).collect();
    for (key, value) in changes {
        keys.retain(|(other, _)| other != key);
        keys.push(((*key).into(), value.clone()));
    }
    tab.open::<Nim>(&link::write(keys)).view
}

/// Plays moves in turn, for the student and for the computer.
fn play(tab: &mut Tab, moves: &str) -> Shown {
    for text in moves.split_whitespace().map(String::from) {
        let take = tab.act::<Nim>(GameAction::Take { text: text.clone() });
        take.or_else(|_| tab.act::<Nim>(GameAction::Reply { taken: text })).unwrap();
    }
    follow(tab, &[])
}

#[test]
fn the_way_back_leads_to_the_latest_game_and_never_an_earlier_one() {
    let mut tab = Tab::default();
    tab.open::<Nim>("#page=nim&numbers=1,2,3,4,5,8,9");
    let lost = play(&mut tab, "2 9 5 3").lesson.challenge.unwrap();
    follow(&mut tab, &lost.to_other_starter);
    let latest = play(&mut tab, "8 5").link;
    let rule = follow(&mut tab, &[("idea", Some("0".into()))]);
    assert_eq!(follow(&mut tab.clone(), &rule.lesson.to_challenge).link, latest);
    let any = follow(&mut tab, &rule.lesson.to_any_board);
    let first_board = follow(&mut tab, &any.lesson.to_challenge);
    assert_eq!(follow(&mut tab, &first_board.way_back.unwrap()).link, latest);
}

#[test]
fn a_board_shows_that_it_is_won_and_the_record_says_how() {
    let cases = [
        ("", "8 4 9 2 3", None, Mark::FirstTry),
        ("&show=heaps", "8 4 9 2 3", None, Mark::FirstTry),
        ("&show=balance", "8 4 9 2 3", None, Mark::WithHelp),
        ("", "2 3", Some("8 4 9 2 3"), Mark::Done),
    ];
    for (show, first, second, mark) in cases {
        let mut tab = Tab::default();
        tab.open::<Nim>(&format!("#page=nim{show}"));
        let mut shown = play(&mut tab, first);
        if let Some(moves) = second {
            assert_eq!(tab.saved.mark(&task(0)), Some(Mark::Tried));
            tab.act::<Nim>(GameAction::Restart).unwrap();
            shown = play(&mut tab, moves);
        }
        let boards = shown.lesson.challenge.unwrap().boards;
        assert_eq!(
            boards.iter().map(|board| board.won).collect::<Vec<_>>(),
            [true, false, false, false]
        );
        assert_eq!(tab.saved.mark(&task(0)), Some(mark));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_last_game_played_is_on_the_screen_or_one_step_back(
        steps in prop::collection::vec((0..9_u8, 0..60_usize), 0..30),
    ) {
        let mut tab = Tab::default();
        let mut shown = tab.open::<Nim>("#page=nim&hints=off&view=grid").view;
        let mut latest = None;
        for (kind, pick) in steps {
            let moves = shown.link.moves.clone().unwrap();
            let game = crate::game::Game::from_typed(shown.link.n.as_ref().unwrap(), &moves, false).unwrap();
            let choices = crate::words::decimals(game.board(), &game.position().moves());
            shown = match (kind, &shown.lesson.challenge) {
                (0, _) => tab.act::<Nim>(GameAction::Restart).unwrap().view,
                (1, _) => follow(&mut tab, &shown.lesson.to_any_board),
                (2, Some(challenge)) => follow(&mut tab, &challenge.boards[pick % 4].link),
                (3, Some(challenge)) => follow(&mut tab, &challenge.to_other_starter),
                (2 | 3, None) => follow(&mut tab, &shown.lesson.to_challenge),
                (4, _) => follow(&mut tab, shown.way_back.as_deref().unwrap_or_default()),
                _ if game.winner().is_some() => continue,
                _ => play(&mut tab, &choices[pick % choices.len()]),
            };
            if shown.can_restart {
                latest = Some(shown.link.clone());
            } else {
                let back = shown.way_back.as_ref().map(|keys| follow(&mut tab.clone(), keys).link);
                prop_assert_eq!(&back, &latest);
            }
            let settings = link::write(link::read(&tab.link).link.settings.keys());
            prop_assert_eq!(settings, "#hints=off&view=grid");
        }
    }
}
