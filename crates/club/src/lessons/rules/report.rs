//! The report on a rule that has been run over the whole atlas.

use divisor_nim_engine::{Budget, Solver, atlas};
use serde::{Deserialize, Serialize};

use super::rule::{Attempt, OpeningRule};
use crate::{Result, say, words};

/// How many later failures are named, as a clue to what they share.
const LATER_FAILURES: usize = 5;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RuleRequest {
    /// As a link carries it.
    rule: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RuleTest {
    rule: String,
    /// How far the rule gets.
    headline: String,
    /// What goes wrong there.
    cause: String,
    /// How it does on the whole atlas.
    overall: String,
    /// Each line, with how often it was used and where it first fails.
    lines: Vec<String>,
    failure: Option<RuleFailure>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RuleFailure {
    n: u64,
    /// The rule's move there, if it has one that leaves a game to play.
    taken: Option<u64>,
}

pub fn report(request: RuleRequest, _: &Solver, _: &Budget) -> Result<RuleTest> {
    let rule: OpeningRule = request.rule.parse()?;
    let attempts: Vec<Attempt> = rule.attempts().collect();
    let failures: Vec<Attempt> = attempts.iter().copied().filter(|attempt| !attempt.wins).collect();
    Ok(RuleTest {
        rule: rule.to_string(),
        headline: headline(failures.first()),
        cause: failures.first().map_or(say!("rules-no-proof"), Attempt::sentence),
        overall: overall(attempts.len(), &failures),
        lines: (rule.sentences().iter().enumerate())
            .map(|(line, says)| format!("{says} {}", remark(line, &attempts)))
            .collect(),
        failure: failures.first().map(|failure| RuleFailure {
            n: failure.n,
            taken: failure.taken.filter(|&taken| taken > 1),
        }),
    })
}

pub(super) fn headline(failure: Option<&Attempt>) -> String {
    let Some(&Attempt { n, .. }) = failure else {
        return say!("rules-never-fails", end = atlas::COMPLETE_TO);
    };
    let (worked, last, n) = (n - 2, (n - 1).to_string(), n.to_string());
    say!("rules-first-failure", worked, last, n)
}

fn overall(tried: usize, failures: &[Attempt]) -> String {
    let (won, end) = (tried - failures.len(), atlas::COMPLETE_TO);
    let count = say!("rules-overall", won, tried, end);
    let later = words::and(failures.iter().skip(1).take(LATER_FAILURES).map(|failure| failure.n));
    if later.is_empty() { count } else { say!("rules-later", count, later) }
}

fn remark(line: usize, attempts: &[Attempt]) -> String {
    let used = || attempts.iter().filter(|attempt| attempt.line == Some(line));
    match (used().count(), used().find(|attempt| !attempt.wins)) {
        (0, _) => say!("rules-unused"),
        (count, None) => say!("rules-line-wins", count),
        (count, Some(failure)) => say!("rules-line-fails", count, n = failure.n.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_test_says_how_far_a_rule_gets_and_which_lines_are_used() {
        let request = RuleRequest { rule: "else:n,prime:n".into() };
        let tested = report(request, &Solver::new(), &Budget::new()).unwrap();
        assert_eq!(tested.headline, "The rule works from 2 to 3, and first fails at 4.");
        assert!(tested.overall.ends_with("It next fails at 8, 9, 16, 25 and 27."));
        assert!(tested.lines[0].ends_with("First fails at 4."));
        assert!(tested.lines[1].starts_with("When N is a prime, take N. Never used"));
    }
}
