//! The leader's one-page plan for the hour.

use super::lesson::{Lesson, Solved};
use super::page::{Booklet, Header, SMALL, Table, prose, stack};
use crate::print::picture::Style;
use crate::words;

/// More numbers than this would push the plan past its page.
const NAMED_NUMBERS: usize = 6;

pub(super) fn plan(key: &mut Booklet, lesson: &Lesson) {
    let width = key.width();
    let columns = [("Minutes", 0.105), ("Do", 0.285), ("Ask", 0.28), ("Listen for", 0.33)];
    let table = Table { width, columns: &columns, style: Style::new(9.8), least_row_height: 0.0 };
    let steps = opening_steps(lesson).into_iter().chain(closing_steps(lesson));
    let after = "*If there is time,* or next week: sheet F finds the winning move on 12 by working \
                 backwards.\n*If they ask:* this is Schuh’s game of divisors, and with two primes \
                 it is Gale’s Chomp. Nobody knows a strategy that works for every N.";
    let block = stack([table.whole(steps.map(Vec::from)), prose(width, after, SMALL)], 8.0);
    let task = "*Copy* sheets B to G for each pair. Cut up a rule card (A) for each pair and an exit \
                slip (H) for each student. Hold each sheet back until its step: C gives away B.";
    key.flow(Header { letter: None, title: "A club hour of divisor nim", task }, vec![block], 0.0);
}

fn names(numbers: &[Solved], most: usize) -> String {
    let more = (numbers.len() > most).then(|| "more".to_owned());
    words::join(numbers.iter().take(most).map(Solved::n).chain(more), "and")
}

fn step(minutes: &str, activity: &str, ask: &str, listen_for: &str) -> [String; 4] {
    [&format!("*{minutes}*"), activity, ask, listen_for].map(str::to_owned)
}

fn opening_steps(lesson: &Lesson) -> [[String; 4]; 4] {
    let [start, after_first, ..] = &lesson.example[..] else {
        unreachable!("the example game has moves")
    };
    let bad_move = after_first.name(after_first.game.moves()[0]);
    let mut refuted = after_first.game.clone();
    refuted.play(after_first.winning_moves[0]).expect("a winning move is legal");
    let left = words::divisors(start.board(), &refuted.position().remaining(), "and");
    [
        step(
            "0–6",
            "Play the class on 12. Let them start. Hand out the *rule cards\u{a0}(A)*.",
            "What else goes if you take that? Who is stuck with the last number?",
            &format!("A move takes all its {} with it.", lesson.say("multiples", "divisors")),
        ),
        step(
            "6–14",
            &format!(
                "List the divisors of {} together, on *sheet\u{a0}B*.",
                names(&lesson.listing[..lesson.listing.len().min(2)], 2)
            ),
            "How do you know that you have them all? When may you stop?",
            "Try 1, 2, 3, … in turn. Divisors come in pairs, which meet at the square root.",
        ),
        step(
            "14–26",
            &format!(
                "Pairs finish sheet B, then play {} on *sheet\u{a0}C*.",
                names(&lesson.lists, NAMED_NUMBERS)
            ),
            "Would you rather go first or second? Which games felt alike?",
            "The first player can always win. A prime power takes one move.",
        ),
        step(
            "26–32",
            "Replay the game on the rule card.",
            &format!("Why was {bad_move} a bad move? What is the best reply?"),
            &format!(
                "The reply *{}* leaves {left}: they take one, you take the other. Starting with *{}* wins.",
                after_first.answer(),
                start.answer()
            ),
        ),
    ]
}

fn closing_steps(lesson: &Lesson) -> [[String; 4]; 5] {
    let nibble = lesson.say("N", "1");
    let verdicts = lesson.tests_of_taking_n.each_ref().map(|solved| {
        if solved.winning_moves.contains(&solved.nibble()) {
            format!("It works on {}.", solved.n())
        } else {
            format!("It fails on {}, where only *{}* wins.", solved.n(), solved.answer())
        }
    });
    let Lesson { square, exit, .. } = lesson;
    [
        step(
            "32–42",
            &format!(
                "Collect guesses on *sheet\u{a0}D*. Test “always take {nibble}” on {}.",
                names(&lesson.tests_of_taking_n, 2)
            ),
            "Does your rule always work? How many examples would prove it? How many would break it?",
            &format!("{} One counterexample is enough.", verdicts.join(" ")),
        ),
        step(
            "42–49",
            "Show 12, 18 and 20 as grids. Hand out *sheet\u{a0}E*.",
            "Why do these feel the same? Name another number like them.",
            "Each is a prime squared times another prime, like 28 and 45. Only the shape of the grid matters.",
        ),
        step(
            "49–52",
            &format!(
                "Play the class on {}, going first. Quick pairs start *sheet\u{a0}G*.",
                square.n()
            ),
            "What am I doing after each of your moves?",
            &format!(
                "You took *{}*, which left two equal arms. Now you copy us in the other arm.",
                square.answer()
            ),
        ),
        step(
            "52–56",
            "Show that the first player can win every N above 1, by stealing a strategy.",
            &format!(
                "Suppose taking {nibble} loses to some reply. What could you have done instead?"
            ),
            &format!(
                "Make that reply first: it removes {nibble} too. So some first move wins, though this does not say which."
            ),
        ),
        step(
            "56–60",
            &format!("*Exit slips (H)* on {}.", exit.n()),
            "Which number from today is this one like?",
            &format!("It has the shape of {}, so *{}* wins.", square.n(), exit.answer()),
        ),
    ]
}
