//! Patterns and skipped periods, against the oracle and the sweeps that skip nothing.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::oracle::{self, Oracle};
use crate::solver::plan::{Breadth, Plan};
use crate::solver::solution;
use crate::solver::tests::{random_position, start};
use crate::{Listing, Position, Rule, Solver};

/// The position with these rows, the first two of which are `x` and `y`.
fn with_rows(across: &[u32], [x, y]: [u32; 2], fixed: &[u32]) -> Option<Position> {
    let shape = [across, &[x.max(1)]].concat();
    Position::from_rows(start(&shape).board(), &[&[x, y], fixed].concat()).ok()
}

fn pattern(across: &[u32], fixed: &[u32]) -> Pattern {
    let tallest = fixed.iter().copied().fold(1, u32::max);
    Solver::pattern(&with_rows(across, [tallest; 2], fixed).unwrap(), &Budget::new()).unwrap()
}

/// Seeded cross-sections, each with some fixed rows.
fn fixed_parts(most: u32, each: usize) -> Vec<(&'static [u32], Vec<u32>)> {
    let mut random = ChaCha8Rng::seed_from_u64(8);
    let sections: [&[u32]; 7] = [&[2], &[3], &[5], &[2, 2], &[3, 2], &[2, 3], &[2, 2, 2]];
    let parts = sections.into_iter().flat_map(|across| vec![across; each]).map(|across| {
        let whole = start(&[across, &[most]].concat());
        let size = random.random_range(whole.remaining_count() / 2..=whole.remaining_count());
        (across, random_position(&whole, size, &mut random).rows().split_off(2))
    });
    parts.collect()
}

#[test]
fn a_pattern_has_the_lost_positions_of_the_oracle() {
    for (across, fixed) in fixed_parts(3, 4) {
        let (pattern, mut oracle) = (pattern(across, &fixed), Oracle::new(Rule::Standard));
        for [x, y] in (1..9).flat_map(|x| (0..=x).map(move |y| [x, y])) {
            let left = with_rows(across, [x, y], &fixed).map(|it| oracle::left(&it));
            let is_lost = left.is_some_and(|left| oracle.truth(&left).winning_moves.is_empty());
            assert_eq!(pattern.lost_with(y.into()) == Some(x.into()), is_lost, "{x},{y},{fixed:?}");
        }
    }
}

#[test]
fn a_pattern_holds_in_the_sweep_well_past_its_period_and_is_as_short_as_can_be() {
    let (mut periods, longer) =
        (BTreeSet::new(), [(&[3][..], vec![120]), (&[3], vec![400]), (&[3, 2], vec![9, 9, 6, 5])]);
    for (across, fixed) in fixed_parts(4, 8).into_iter().chain(longer) {
        let pattern = pattern(across, &fixed);
        let (from, period) = match pattern.repeats() {
            Some(repeats) => (repeats.from(), repeats.offsets().len() as u32),
            None => (pattern.lost().last().map_or(0, |lost| lost[1]), 0),
        };
        let reach = from + 5 * period + 20 + 2 * fixed.iter().copied().fold(1, u32::max);
        let whole = with_rows(across, [reach; 2], &fixed).unwrap();
        let listed = Solver::positions(&whole, Listing::default().losing(true), &Budget::new());
        let rows = listed.unwrap().map(|listed| listed.rows().collect::<Vec<_>>());
        let lost = rows.filter(|rows| rows[2..] == fixed).map(|rows| [rows[1], rows[0]]);
        let expected = (0..=reach).filter_map(|y| Some([y, pattern.lost_with(y.into())? as u32]));
        let expected: BTreeSet<_> = expected.filter(|[_, x]| *x <= reach).collect();
        assert_eq!(lost.collect::<BTreeSet<_>>(), expected, "{across:?} {fixed:?}");
        if let Some(Repeats { .. }) = pattern.repeats() {
            let offset = |y: u32| pattern.lost_with(y.into()).map(|x| x - u64::from(y));
            assert!(from == 0 || offset(from - 1) != offset(from - 1 + period));
            let holds = |by| (from..from + period).all(|y| offset(y) == offset(y + by));
            assert!(!(1..period).any(holds));
        }
        periods.insert(period);
    }
    assert!(periods.is_superset(&[0, 1, 2, 6, 12].into()), "{periods:?}");
}

/// Brouwer found the first period above 1 at a third row of 120.
#[test]
fn the_known_patterns_are_found() {
    let period = |third| pattern(&[3], &[third]).repeats().map(|it| it.offsets().len());
    assert_eq!((1..200).find(|&third| period(third) > Some(1)), Some(120));
    assert_eq!(pattern(&[3], &[1]).lost(), [[3, 1], [2, 2]]);
    assert_eq!(pattern(&[3, 2], &[9, 9, 6, 5]).lost().last(), Some(&[1282, 1282]));
    // Taking p^k·q on p^a·q²·r wins if the pattern ends, for the one a where it does.
    let winning = (1..=12).filter_map(|k| {
        let pattern = pattern(&[3, 2], &[k; 4]);
        let end = pattern.lost().last().filter(|[x, y]| x == y && *y > k);
        end.map(|end| (k, end[0] - 1))
    });
    assert_eq!(winning.collect::<Vec<_>>(), [(1, 3), (2, 5), (5, 11), (8, 15), (12, 24)]);
}

#[test]
fn skipping_periods_gives_the_moves_and_counts_of_the_other_sweeps() {
    let mut random = ChaCha8Rng::seed_from_u64(9);
    for (across, fixed) in fixed_parts(5, 10) {
        let y =
            [random.random_range(5..30), random.random_range(200..900)][random.random_range(0..2)];
        let x = (y + [0, 1, 2, 5, 9, 300][random.random_range(0..6)]).max(50);
        let position = with_rows(across, [x, y], &fixed).unwrap();
        let plans = Plan::list(&position, Goal::Outcome, &Budget::new(), Breadth::All).unwrap();
        let [periodic, other] = [true, false].map(|wanted| {
            let is_wanted = |plan: &&Plan| (plan.spec() == PlanSpec::PeriodicSweep) == wanted;
            let plan = plans.iter().find(is_wanted).unwrap();
            let Solved { winning_moves, counts, .. } = plan.run(&Budget::new()).unwrap();
            solution(&position, &plan.down_set, &winning_moves, crate::Method::Sweep, Some(counts))
        });
        assert_eq!(periodic, other, "{x},{y},{fixed:?} on {across:?}");
    }
}

#[test]
fn with_no_repeat_within_the_budget_the_pattern_is_unknown() {
    let position = with_rows(&[3, 2], [9, 9], &[9, 9, 6, 5]).unwrap();
    let starved = Solver::pattern(&position, &Budget::new().work(1_000_000));
    assert_eq!(starved, Err(Allowance::OUT_OF_WORK));
    let Err(Unknown::Memory { needed }) = Solver::pattern(&position, &Budget::new().memory(9))
    else {
        panic!("it was not refused");
    };
    assert!(Solver::pattern(&position, &Budget::new().memory(needed)).is_ok());
}

#[test]
fn very_long_rows_go_to_this_sweep_under_any_budget_and_its_bound_is_its_own() {
    let position = with_rows(&[5], [100_000; 2], &[40; 3]).unwrap();
    let bounds = [u64::MAX, 30_000_000_000, 400_000_000].map(|work| {
        let plan = Plan::best(&position, Goal::Outcome, &Budget::new().work(work)).unwrap();
        assert!(plan.spec() == PlanSpec::PeriodicSweep && plan.estimate.is_bound);
        plan.estimate
    });
    assert_eq!(bounds, [bounds[0]; 3]);
}
