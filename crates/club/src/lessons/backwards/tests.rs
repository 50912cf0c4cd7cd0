use divisor_nim_engine::{Position, Rule};

use super::Backwards;
use super::labelling::{LabelAction, LabelView, Labelling};
use super::labels::Label;
use crate::lessons::lesson::Drawn;
use crate::lessons::tab::Tab;
use crate::oracle::Oracle;
use crate::{say, typed, words};

/// Acts on position `at` of `n`, when the first `known` positions have their labels.
fn act(n: u64, known: usize, at: usize, action: LabelAction) -> Drawn<LabelView> {
    let labelled: Vec<String> = (0..known).map(|at| at.to_string()).collect();
    let link = format!("#page=backwards&n={n}&at={at}&labelled={}", labelled.join(","));
    Tab { link, ..Tab::default() }.act::<Labelling>(action).unwrap()
}

#[test]
fn only_the_true_label_is_accepted() {
    for n in [12, 36, 60] {
        let mut oracle = Oracle::new(n, Rule::Standard);
        let board = typed::board(&n.to_string(), false).unwrap();
        let drawn = Backwards::compact(&Position::start(&board)).unwrap();
        for (at, node) in drawn.nodes.iter().enumerate() {
            let left = words::decimals(&board, &node.position.remaining());
            let left: Vec<u64> = left.iter().map(|text| text.parse().unwrap()).collect();
            let wins = oracle.wins(&left);
            let label = |action| act(n, at, at, action).view.labels[at];
            assert_eq!(label(LabelAction::Claim(Label::of(!wins))), Some(Label::of(!wins)));
            assert_eq!(label(LabelAction::Claim(Label::of(wins))), None);
            assert_eq!(label(LabelAction::ShowOne), Some(Label::of(!wins)));
        }
    }
}

#[test]
fn wrong_and_early_labels_point_at_a_move() {
    let wrong = act(12, 1, 1, LabelAction::Claim(Label::Losing));
    let reason = say!("backwards-wins", moves = "2");
    assert_eq!(wrong.remark.unwrap().text, say!("backwards-wrong", reason));
    assert_eq!(wrong.view.points_at, [0]);
    // The answer to an early guess must not show whether it was right.
    for label in [Label::Winning, Label::Losing] {
        let early = act(12, 1, 3, LabelAction::Claim(label));
        assert_eq!(early.remark.unwrap().text, say!("backwards-too-soon", take = "2"));
        assert_eq!((early.view.labels[3], early.view.points_at), (None, vec![2]));
    }
}

#[test]
fn each_board_keeps_its_labels_and_every_one_can_be_put_back() {
    let mut tab = Tab::default();
    for (game, count) in [("n=12", 3), ("n=12&rule=mirrored", 1), ("numbers=1..6", 2)] {
        tab.open::<Labelling>(&format!("#page=backwards&{game}"));
        assert_eq!(tab.value("labelled"), None);
        (0..count).for_each(|_| drop(tab.act::<Labelling>(LabelAction::ShowOne).unwrap()));
    }
    assert_eq!(tab.saved.work().len(), 3);
    tab.open::<Labelling>("#page=backwards&n=2^2*3");
    assert_eq!(tab.value("labelled").unwrap(), "0,1,2");

    tab.open::<Labelling>("#page=backwards&n=12&labelled=0&cleared=4,99");
    assert_eq!(tab.value("labelled").unwrap(), "0");
    for action in [LabelAction::StartAgain, LabelAction::ShowOne, LabelAction::StartAgain] {
        tab.act::<Labelling>(action).unwrap();
    }
    tab.open::<Labelling>("#page=backwards&n=12");
    assert_eq!(tab.value("labelled"), None);
    tab.act::<Labelling>(LabelAction::PutBack).unwrap();
    assert_eq!((tab.value("labelled").unwrap(), tab.value("cleared")), ("0,1,2,4".into(), None));
}
