use std::collections::BTreeSet;

use divisor_nim_engine::Rule;

use super::challenge::Onward;
use super::*;
use crate::lessons::game::GameAction;
use crate::lessons::saved::Mark;
use crate::lessons::tab::Tab;
use crate::oracle::Oracle;

#[test]
fn the_strategies_show_only_winning_play() {
    for page in stages().into_iter().flat_map(|stage| stage.pages) {
        let moves: Vec<u64> = page.moves.iter().map(|text| text.parse().unwrap()).collect();
        let mut oracle = Oracle::new(page.n.parse().unwrap(), Rule::Standard);
        let mut left = oracle.start();
        // Taking 36 is the mistake that two stages turn on, and there the second player wins.
        let winner = usize::from(moves.first() == Some(&36));
        for (index, &taken) in moves.iter().enumerate() {
            assert!(left.contains(&taken), "{}", page.text);
            left = oracle.after(&left, taken);
            assert_eq!(!oracle.wins(&left), index % 2 == winner, "{}", page.text);
        }
    }
}

#[test]
fn notches_and_balances_are_exactly_the_losing_positions() {
    for n in [30, 60, 120] {
        let mut oracle = Oracle::new(n, Rule::Standard);
        let (mut open, mut seen) = (vec![oracle.start()], BTreeSet::new());
        while let Some(left) = open.pop() {
            let row = |first| left.iter().filter(|&&d| d >> d.trailing_zeros() == first).count();
            let [one, three, five, fifteen] = [1, 3, 5, 15].map(row);
            let notch = [one, three, five] == [fifteen + 1; 3];
            let balance = one == three + five + 1 && fifteen == three.min(five);
            assert_eq!(notch || balance, !oracle.wins(&left), "{left:?}");
            let after = left[1..].iter().map(|&taken| oracle.after(&left, taken));
            open.extend(after.filter(|after| seen.insert(after.clone())));
        }
    }
}

fn openings(n: u64) -> Vec<u64> {
    let mut oracle = Oracle::new(n, Rule::Standard);
    oracle.winning_moves(&oracle.start())
}

#[test]
fn the_figures_that_the_strategies_quote_are_true() {
    assert_eq!((2..=100).filter(|&n| openings(n).contains(&n)).count(), 86);
    assert_eq!([36, 72, 360, 720].map(openings), [vec![6], vec![12], vec![6], vec![15, 20]]);
}

fn take(tab: &mut Tab, text: &str) -> ChallengeView {
    tab.act::<Challenge>(GameAction::Take { text: text.into() }).unwrap().view.lesson
}

#[test]
fn a_step_opens_on_the_first_board_not_won_and_records_how_each_went() {
    let (mut tab, step) = (Tab::default(), "#page=strategies&stage=one-prime");
    tab.open::<Challenge>(step);
    assert_eq!(take(&mut tab, "2").onward, Some(Onward::Board { n: 27 }));
    assert_eq!(tab.open::<Challenge>(step).view.lesson.n, 27);
    assert_eq!(take(&mut tab, "1").onward, Some(Onward::Again));
    assert!(!steps(&tab.saved)[0].done);
    tab.act::<Path>(PathAction::Read).unwrap();
    tab.open::<Challenge>(&format!("{step}&n=625"));
    let view = take(&mut tab, "5");
    assert_eq!(view.onward, Some(Onward::Idea));
    assert_eq!(view.boards.iter().map(|board| board.won).collect::<Vec<_>>(), [true, false, true]);
    let marks = [16, 27, 625].map(|n| tab.saved.mark(&format!("strategy/one-prime/{n}")));
    assert_eq!(marks, [Mark::FirstTry, Mark::Tried, Mark::WithHelp].map(Some));
    assert!(steps(&tab.saved)[0].done);
}

#[test]
fn a_step_keeps_to_the_usual_rule_and_its_own_view() {
    let link = "#page=strategies&stage=mirror&n=36&moves=36,6,12&rule=mirrored";
    let mut tab = Tab::default();
    let drawn = tab.open::<Challenge>(link);
    let game = drawn.view.link;
    assert_eq!(game.moves.unwrap(), ["36", "6"]);
    assert!(drawn.warning.is_some() && !game.settings.mirrored);
    assert_eq!((game.settings.view, tab.value("view")), (crate::diagram::View::Grid, None));
}
