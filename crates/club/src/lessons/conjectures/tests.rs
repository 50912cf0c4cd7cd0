use super::*;
use crate::lessons::tab::Tab;

fn row(n: &str, take: &str) -> Conjecture {
    Conjecture { n: n.into(), take: take.into() }
}

#[test]
fn rows_are_read_grouped_and_put_back_with_their_results() {
    let mut tab = Tab::default();
    tab.open::<Conjectures>("#page=conjectures&group=shape");
    let mut act = |action| tab.act::<Conjectures>(action).map(|drawn| drawn.view);
    for (n, take) in [("2²·3", "6"), ("36", "6"), ("18", "9"), ("12", "2*3")] {
        act(TableAction::Add(row(n, take))).unwrap();
    }
    for (n, take) in [("12", "5"), ("1", "1"), ("2^70", "2"), ("<b>", "2")] {
        assert!(act(TableAction::Add(row(n, take))).is_err(), "{n}");
    }
    act(TableAction::Note(row("18", "9"), Finding::Loses)).unwrap();
    let cleared = act(TableAction::Clear).unwrap();
    assert!(cleared.groups.is_empty() && cleared.put_back.is_some());

    let view = act(TableAction::PutBack).unwrap();
    let rows = view.groups[0].1.iter();
    let rows = rows.map(|row| (&*row.claim.n, &*row.patterns.as_ref().unwrap().1, row.finding));
    assert_eq!(Vec::from_iter(rows), [("12", "p·q", None), ("18", "p²", Some(Finding::Loses))]);
    assert_eq!((view.groups.len(), view.put_back), (2, None));
    assert_eq!(view.unsettled, [row("12", "6"), row("36", "6")]);
}

#[test]
fn a_check_never_calls_an_unsolved_board_lost() {
    let check = |(n, take)| check(row(n, take), &Solver::new(), &Budget::new().work(1)).unwrap();
    assert_eq!(
        [("720", "15"), ("720", "20"), ("36", "36"), ("735134400", "2"), ("735134400", "60")]
            .map(check),
        [Finding::Wins, Finding::Wins, Finding::Loses, Finding::Loses, Finding::TooBig]
    );
}
