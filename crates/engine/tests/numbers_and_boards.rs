//! Numbers, boards and positions against plain arithmetic.

use divisor_nim_engine::{BigUint, Board, Error, Number, Position, Rule};

fn big(text: &str) -> Result<Number, Error> {
    Number::from_big(&text.parse().unwrap())
}

fn board(n: u64) -> Board {
    Board::new(Number::new(n).unwrap()).unwrap()
}

#[test]
fn large_numbers_factor_when_that_is_easy() {
    let max = [3, 5, 17, 257, 641, 65_537, 6_700_417].map(|prime| (prime, 1));
    assert_eq!(Number::new(u64::MAX).unwrap().factors(), max);
    assert_eq!(big("3541774862152233910272").unwrap().factors(), [(2, 70), (3, 1)]);
    assert_eq!(
        big("18446744073709551617").unwrap().factors(),
        [(274_177, 1), (67_280_421_310_721, 1)]
    );
    let mersenne = (1 << 61) - 1;
    for factors in
        [vec![(1_000_003, 4)], vec![(mersenne, 2)], vec![(3, 1), (1_000_000_007, 1), (mersenne, 1)]]
    {
        let value: BigUint =
            factors.iter().map(|&(p, e): &(u64, u32)| BigUint::from(p).pow(e)).product();
        assert_eq!(Number::from_big(&value).unwrap().factors(), factors);
    }
    let factorial = Number::factorial(3000).unwrap();
    assert_eq!(Number::from_big(factorial.value()).unwrap(), factorial);
}

#[test]
fn bad_numbers_and_shapes_are_refused_with_their_cause() {
    let ten = Number::new(10).unwrap();
    assert_eq!(Number::new(0), Err(Error::Zero));
    assert_eq!(big("618970019642690137449562111"), Err(Error::TooHardToFactor), "a prime");
    assert_eq!(big("0"), Err(Error::Zero));
    assert_eq!(
        big("100433627766186892221372630609062766858404681029709092356097"),
        Err(Error::TooHardToFactor)
    );
    assert_eq!(ten.pow(9_999).unwrap().to_string().len(), Number::MAX_DIGITS);
    assert_eq!(ten.pow(10_000), Err(Error::TooManyDigits));
    assert_eq!(ten.pow(9_999).unwrap().times(&ten), Err(Error::TooManyDigits));
    assert_eq!(ten.pow(u64::MAX), Err(Error::TooManyDigits));
    assert_eq!(Number::factorial(u64::MAX), Err(Error::TooManyDigits));
    assert_eq!(Board::new(ten.pow(2000).unwrap()), Err(Error::TooManyDivisors));
    assert_eq!(Board::from_shape(&[]), Err(Error::BadShape));
    assert_eq!(Board::from_shape(&[3, 0]), Err(Error::BadShape));
    assert_eq!(Board::from_shape(&[u32::MAX]), Err(Error::TooManyDivisors));
    for (length, is_past) in [(33_220, false), (33_221, true)] {
        assert_eq!(Board::from_shape(&[length]).unwrap().number().is_past_max_digits(), is_past);
    }
}

#[test]
fn boards_and_moves_agree_with_trial_division() {
    for (n, rule) in (1..400).flat_map(|n| [(n, Rule::Standard), (n, Rule::Mirrored)]) {
        let board = board(n).with_rule(rule).unwrap();
        let values = |all: &[_]| {
            all.iter().map(|&d| u64::try_from(board.value(d)).unwrap()).collect::<Vec<_>>()
        };
        let divisors: Vec<u64> = (1..=n).filter(|d| n % d == 0).collect();
        assert_eq!(values(board.divisors()), divisors);
        assert_eq!(values(&[board.poison()]), [if rule == Rule::Standard { 1 } else { n }]);
        for value in 0..=n + 1 {
            let Ok(taken) = board.divisor(&value.into()) else {
                assert!(!divisors.contains(&value));
                continue;
            };
            assert_eq!(values(&[taken, board.partner(taken).unwrap()]), [value, n / value]);
            let goes = |d: &u64| {
                if rule == Rule::Standard {
                    d.is_multiple_of(value)
                } else {
                    value.is_multiple_of(*d)
                }
            };
            let (gone, left): (Vec<u64>, Vec<u64>) = divisors.iter().partition(|d| goes(d));
            let start = Position::start(&board);
            assert_eq!(values(&start.removed_by(taken)), gone);
            assert_eq!(values(&start.play(taken).unwrap().remaining()), left);
            assert_eq!(
                board.divisors().iter().filter(|&&d| board.removes(taken, d)).count(),
                gone.len()
            );
        }
    }
}

#[test]
fn divisors_that_differ_in_their_last_digits_still_ascend() {
    let twins = Number::new(1_000_000_000_000_000_003)
        .unwrap()
        .times(&Number::new(1_000_000_000_000_000_009).unwrap());
    let board = Board::new(twins.unwrap().pow(6).unwrap()).unwrap();
    assert_eq!(board.divisor_count(), 49);
    assert!(board.divisors().is_sorted_by_key(|&d| board.value(d)));
}

#[test]
fn illegal_moves_are_refused() {
    let (twelve, eighteen) = (board(12), board(18));
    let four = twelve.divisor(&4u8.into()).unwrap();
    let position = Position::start(&twelve).play(four).unwrap();
    assert_eq!(position.play(twelve.divisor(&12u8.into()).unwrap()), Err(Error::AlreadyRemoved));
    assert_eq!(position.play(eighteen.divisor(&9u8.into()).unwrap()), Err(Error::NotADivisor));
}

#[test]
fn rows_and_numbers_make_a_position_exactly_when_moves_could() {
    for rule in [Rule::Standard, Rule::Mirrored] {
        let board = Board::from_shape(&[2, 3, 2]).unwrap().with_rule(rule).unwrap();
        let (all, mut legal) = (board.divisors(), 0);
        for set in 0..1 << all.len() {
            let left = || (0..all.len()).filter(move |at| set >> at & 1 == 1).map(|at| all[at]);
            let mut gone = all.iter().filter(|&&divisor| left().all(|other| other != divisor));
            let could = set > 0 && gone.all(|&gone| left().all(|d| !board.removes(gone, d)));
            let position = Position::from_divisors(&board, left());
            assert_eq!(position.is_ok(), could);
            if let Ok(position) = position {
                assert_eq!(position.remaining(), Vec::from_iter(left()));
                assert_eq!(Position::from_rows(&board, &position.rows()), Ok(position));
                legal += 1;
            }
        }
        assert_eq!(legal, 49);
        for rows in [&[2, 2][..], &[3, 0, 0, 0, 0, 0], &[0; 6], &[2, 1, 2, 0, 0, 0]] {
            assert_eq!(Position::from_rows(&board, rows), Err(Error::NotAPosition));
        }
    }
    let start = Position::start(&Board::from_shape(&[2, 3, 4]).unwrap());
    let bitten = start.play(start.board().divisor_at(&[0, 2, 1]).unwrap()).unwrap();
    assert_eq!(bitten.rows(), [4, 4, 1, 4, 4, 1]);
}

#[test]
fn a_board_of_long_chains_and_long_numbers_plays_by_divisibility() {
    for rule in [Rule::Standard, Rule::Mirrored] {
        let board = Board::from_shape(&[150, 3, 2]).unwrap().with_rule(rule).unwrap();
        let mut position = Position::start(&board);
        while let Some(&taken) = position.moves().get(position.remaining_count() * 3 / 5) {
            let value = board.value(taken);
            assert_eq!(board.divisor(&value), Ok(taken));
            assert!(board.divisor(&(&value * 7u8)).is_err());
            let stays = |&other: &_| match rule {
                Rule::Standard => board.value(other) % &value != 0u8.into(),
                Rule::Mirrored => &value % board.value(other) != 0u8.into(),
            };
            let expected: Vec<_> = position.remaining().into_iter().filter(stays).collect();
            position = position.play(taken).unwrap();
            assert_eq!(position.remaining(), expected);
        }
        assert!(position.remaining_count() < 3);
    }
}

#[test]
fn chosen_numbers_have_no_mirror_and_no_partners() {
    let board = Board::from_numbers([4, 6].map(|n| Number::new(n).unwrap())).unwrap();
    assert_eq!(board.with_rule(Rule::Mirrored), Err(Error::CannotMirror));
    assert_eq!(board.with_rule(Rule::Standard).as_ref(), Ok(&board));
    assert_eq!(board.partner(board.poison()), None);
}
