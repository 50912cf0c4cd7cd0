use divisor_nim_engine::Rule;

use super::*;
use crate::lessons::tab::Tab;
use crate::oracle::Oracle;

fn divisors(n: u64) -> Vec<u64> {
    Oracle::new(n, Rule::Standard).start()
}

fn values<'a>(found: impl IntoIterator<Item = &'a Found>) -> Vec<u64> {
    found.into_iter().map(|found| found.value).collect()
}

/// The view after each step.
fn steps(n: u64, by: &str) -> Vec<StepView> {
    let mut tab = Tab::default();
    tab.open::<Stepping>(&format!("#page=class-list&n={n}&by={by}"));
    let mut views: Vec<StepView> = Vec::new();
    while !views.last().is_some_and(|view| view.is_done) {
        assert!(tab.saved.mark(&format!("listed/{n}")).is_none());
        views.push(tab.act::<Stepping>(StepAction::Next).unwrap().view);
    }
    assert!(tab.saved.mark(&format!("listed/{n}")).is_some());
    views
}

#[test]
fn both_ways_of_listing_find_each_divisor_once() {
    for n in (1..=100).chain([720, 1001, 5040, 10_000]) {
        let by_pairs = steps(n, "pairs");
        for Rectangle { rows, columns, spare } in by_pairs.iter().map(|v| v.rectangle.unwrap()) {
            assert_eq!(rows * columns + spare, n);
        }
        assert_eq!(values(by_pairs.last().unwrap().found.iter().flatten()), divisors(n));

        // Each divisor is new in exactly one step.
        let by_primes = steps(n, "primes");
        let all = by_primes.iter().flat_map(|view| &view.rows).flat_map(|(_, row)| row);
        let mut fresh = values(all.filter(|found| found.fresh));
        fresh.sort_unstable();
        assert_eq!(fresh, divisors(n));
    }
}

#[test]
fn pairs_try_every_number_up_to_the_square_root() {
    let rows = steps(1009, "pairs").into_iter().map(|view| view.rectangle.unwrap().rows);
    assert!(rows.eq((1..=31).chain([1009])));
}

#[test]
fn a_lesson_about_one_number_says_so_to_a_list() {
    let refusal = |n: &str| number(Chosen { n: n.into() }).unwrap_err().to_string();
    assert_eq!(refusal("1..12"), say!("lesson-one-number"));
    assert_ne!(refusal("abc"), say!("lesson-one-number"));
}

#[test]
fn tapping_in_order_finds_every_divisor_and_no_other() {
    for n in (1..=45).chain([720, 1009, 10_000]) {
        let mut tab = Tab::default();
        let offered =
            tab.open::<Tapping>(&format!("#page=class-list&by=taps&n={n}")).view.pad.len();
        for number in 1..=offered as u64 {
            let view = tab.act::<Tapping>(TapAction::Tap(number)).unwrap().view;
            let mut found = divisors(n);
            found.retain(|d| *d.min(&(n / d)) <= number);
            assert_eq!(values(&view.found), found);
            assert_eq!(view.pad[number as usize - 1], Some(n % number == 0));
            assert_eq!(view.rectangle.unwrap().spare, n % number);
            let checked = tab.act::<Tapping>(TapAction::Check).unwrap().view;
            assert_eq!((view.is_done, checked.is_done), (false, found == divisors(n)));
        }
        assert!(tab.act::<Tapping>(TapAction::Check).unwrap().view.is_done);
    }
    let link = "#page=class-list&by=taps&n=10001".into();
    assert!(Tab { link, ..Tab::default() }.step::<Tapping>(None).is_err());
}

#[test]
fn undo_takes_back_the_last_tap_of_a_link() {
    let mut tab = Tab::default();
    tab.open::<Tapping>("#page=class-list&by=taps&n=12&tapped=3,x,5,0,99,3");
    tab.act::<Tapping>(TapAction::Undo).unwrap();
    assert_eq!(tab.value("tapped").unwrap(), "5");
}
