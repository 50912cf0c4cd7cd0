//! Decides which commas and spaces in a list mark thousands, and which part two numbers.
//!
//! Only a mark before exactly three digits is in doubt. It marks thousands if those digits start
//! with 0. Otherwise the reading that gives only divisors is taken. If several do, the spacing of
//! the rest of the list decides, and if that says nothing the person is asked.

use std::ops::Range;

use divisor_nim_engine::{BigUint, Board};

use super::literal;
use super::refusals::bad_list;
use crate::{Error, say, words};

/// The most groups in one number when commas both part numbers and mark thousands: 24 digits.
/// It keeps the search for a reading linear. A number that stands apart may have any length.
const GROUPS: usize = 8;

/// A stretch of digits, and the text between it and the stretch before.
struct Group<'a> {
    gap: &'a str,
    digits: &'a str,
    in_doubt: bool,
}

/// How a run of groups divides into numbers.
type Reading = Vec<Range<usize>>;

/// Rewrites a list without its thousands marks. With no board, any number will do. Digits that
/// could be read in two ways are left out, and the question about each is returned.
pub fn unmarked(text: &str, board: Option<&Board>) -> (String, Vec<Error>) {
    let text = board.map_or_else(|| text.into(), |board| settled_points(text, board));
    let (groups, tail) = groups(&text, board.is_some());
    let sure = || groups.iter().skip(1).filter(|group| !group.in_doubt);
    let tight = sure().any(|group| group.gap == ",");
    let spaced = !tight && sure().any(|group| group.gap.contains([' ', '\n', ';']));
    let marks_thousands =
        groups.iter().any(|group| group.in_doubt && group.digits.starts_with('0'));

    let mut out = String::with_capacity(text.len());
    let mut questions = Vec::new();
    for run in groups.chunk_by(|_, next| next.in_doubt) {
        let whole = || std::iter::once(0..run.len()).collect::<Reading>();
        let reading = if run.len() == 1 {
            whole()
        } else {
            let joined = spaced && can_join(run);
            match readings_of_divisors(run, board) {
                _ if joined && divides(run, board) => whole(),
                (0, _) if joined => whole(),
                (0, _) => finest(run),
                (1, reading) => reading,
                (_, reading) if tight && !marks_thousands => reading,
                _ => {
                    questions.push(ambiguous(run));
                    out.push_str(run[0].gap);
                    continue;
                }
            }
        };
        for number in reading {
            out.push_str(run[number.start].gap);
            out.extend(run[number].iter().map(|group| group.digits));
        }
    }
    (out + tail, questions)
}

/// Rewrites each number such as `1.200` or `2.000` as the one of its readings that is on the board.
/// Where both are, or neither, it is left to be refused.
pub fn settled_points(text: &str, board: &Board) -> String {
    let settled = |number: &str| {
        let (whole, fraction) = number.split_once('.')?;
        if !literal::is_like_thousands(whole, fraction) {
            return None;
        }
        let large: u32 = [whole, fraction].concat().parse().ok()?;
        let small = large.is_multiple_of(1000).then_some(large / 1000);
        let is_there = |value: &u32| board.divisor(&BigUint::from(*value)).is_ok();
        let there: Vec<u32> = small.into_iter().chain([large]).filter(is_there).collect();
        (there.len() == 1).then(|| there[0].to_string())
    };
    let is_inside = |c: char| c.is_alphanumeric() || c == '.';
    let piece = |piece: &str| {
        let number = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
        settled(number).map_or_else(|| piece.to_owned(), |value| value + &piece[number.len()..])
    };
    text.split_inclusive(|c| !is_inside(c)).map(piece).collect()
}

fn groups(text: &str, checkable: bool) -> (Vec<Group<'_>>, &str) {
    let mut groups: Vec<Group> = Vec::new();
    let mut rest = text;
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (gap, from) = rest.split_at(start);
        let end = from.find(|c: char| !c.is_ascii_digit()).unwrap_or(from.len());
        let digits = &from[..end];
        let may_lead = |before: &Group| {
            before.digits.len() <= 3 && !before.gap.ends_with('^') && before.gap != "."
        };
        let in_doubt =
            matches!(gap, "," | " ") && digits.len() == 3 && groups.last().is_some_and(may_lead);
        groups.push(Group { gap, digits, in_doubt });
        rest = &from[end..];
    }
    // A space parts numbers, unless the list plainly parts them in some other way, and there is a
    // board to check the result against.
    let sure = || groups.iter().skip(1).filter(|group| !group.in_doubt);
    if !checkable || sure().any(|group| group.gap == " ") || sure().next().is_none() {
        for group in groups.iter_mut().filter(|group| group.gap == " ") {
            group.in_doubt &= group.digits.starts_with('0');
        }
    }
    (groups, rest)
}

fn can_join(groups: &[Group]) -> bool {
    groups.len() == 1 || !groups[0].digits.starts_with('0')
}

fn can_start(run: &[Group], index: usize) -> bool {
    index == 0 || run.get(index).is_none_or(|group| !group.digits.starts_with('0'))
}

fn divides(groups: &[Group], board: Option<&Board>) -> bool {
    let Some(board) = board else { return true };
    let n = board.number().value();
    let digits: String = groups.iter().map(|group| group.digits).collect();
    // Each digit adds more than three bits, so anything longer is larger than N.
    digits.len() as u64 <= n.bits() / 3 + 3
        && digits
            .parse()
            .is_ok_and(|value: BigUint| value != BigUint::ZERO && n % value == BigUint::ZERO)
}

/// How many readings give only divisors (2 stands for more), and the one with the most numbers.
fn readings_of_divisors(run: &[Group], board: Option<&Board>) -> (u8, Reading) {
    let mut ways = vec![0u8; run.len() + 1];
    let mut ends = vec![run.len(); run.len()];
    ways[run.len()] = 1;
    for start in (0..run.len()).rev().filter(|&start| can_start(run, start)) {
        for end in (start + 1..=run.len().min(start + GROUPS)).rev() {
            let number = &run[start..end];
            if ways[end] > 0 && can_join(number) && divides(number, board) {
                ways[start] = (ways[start] + ways[end]).min(2);
                ends[start] = end;
            }
        }
    }
    let next = |number: &Range<usize>| Some(number.end..*ends.get(number.end)?);
    (ways[0], std::iter::successors(Some(0..ends[0]), next).collect())
}

/// The reading that joins only what it must.
fn finest(run: &[Group]) -> Reading {
    let cuts: Vec<usize> = (0..=run.len()).filter(|&index| can_start(run, index)).collect();
    cuts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

fn ambiguous(run: &[Group]) -> Error {
    let digits: Vec<&str> = run.iter().map(|group| group.digits).collect();
    let [typed, one, many] = [",", "", ", "].map(|gap| words::clipped(&digits.join(gap), 40));
    let message = say!("typed-one-or-many", typed, one, many);
    bad_list(message)
}
