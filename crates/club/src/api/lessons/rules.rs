//! Test a rule: the builder's menus, the class's best rules, and a run over the atlas.

use std::cmp::Reverse;

use divisor_nim_engine::{Budget, Solver, atlas};
use serde::{Deserialize, Serialize};

use crate::lessons::rules::{Attempt, MOST_LINES, OpeningRule, Take, When};
use crate::limits::at_most;
use crate::{Result, say, words};

/// How many later failures are named, as a clue to what they share.
const LATER_FAILURES: usize = 5;
/// More rules than a device keeps.
const MOST_RANKED: usize = 50;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RuleRequest {
    /// As a link carries it. Without one, the rule is "always take N".
    rule: Option<String>,
    /// The rules that the device keeps.
    kept: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RuleBuilder {
    rule: String,
    /// Why the rule that was asked for could not be used.
    problem: Option<String>,
    lines: Vec<RuleLine>,
    most_lines: usize,
    kinds: Vec<MenuItem>,
    shapes: Vec<MenuItem>,
    takes: Vec<MenuItem>,
    /// The best first.
    ranked: Vec<RankedRule>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RuleLine {
    when: String,
    take: String,
    /// What this line can take besides the usual.
    own_takes: Vec<MenuItem>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MenuItem {
    key: String,
    label: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RankedRule {
    rule: String,
    sentences: Vec<String>,
    /// The first N that breaks it, if one in the atlas does.
    score: Option<u64>,
}

pub fn builder(request: RuleRequest) -> Result<RuleBuilder> {
    let read = request.rule.as_deref().map(str::parse::<OpeningRule>).transpose();
    let problem = read.as_ref().err().map(|error| say!("rules-left-out", cause = error.message()));
    let rule = read.ok().flatten().unwrap_or_default();
    let when = |when: When| MenuItem { key: when.key(), label: when.label() };
    let take = |take: Take| MenuItem { key: take.key(), label: take.label() };
    let line = |&(when, chosen): &(When, Take)| RuleLine {
        when: when.key(),
        take: chosen.key(),
        own_takes: when.own_takes().into_iter().map(take).collect(),
    };
    Ok(RuleBuilder {
        rule: rule.to_string(),
        problem,
        lines: rule.lines().iter().map(line).collect(),
        most_lines: MOST_LINES,
        kinds: When::KINDS.map(when).into(),
        shapes: When::shapes().map(when).collect(),
        takes: Take::ALL.map(take).into(),
        ranked: ranked(&request.kept)?,
    })
}

fn ranked(kept: &[String]) -> Result<Vec<RankedRule>> {
    at_most(kept.len(), MOST_RANKED, |most| say!("rules-full", most))?;
    let scored = |text: &String| {
        let rule: OpeningRule = text.parse().ok()?;
        let score = rule.first_failure().map(|failure| failure.n);
        Some(RankedRule { rule: text.clone(), sentences: rule.sentences(), score })
    };
    let mut ranked: Vec<RankedRule> = kept.iter().filter_map(scored).collect();
    ranked.sort_by_key(|rule| (Reverse(rule.score.unwrap_or(u64::MAX)), rule.sentences.len()));
    Ok(ranked)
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
    /// Whether it gets further than every other rule that is kept.
    is_best: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RuleFailure {
    n: u64,
    /// The rule's move there, if it has one that leaves a game to play.
    taken: Option<u64>,
}

pub fn test(request: RuleRequest, _: &Solver, _: &Budget) -> Result<RuleTest> {
    let rule: OpeningRule = request.rule.as_deref().map_or(Ok(Default::default()), str::parse)?;
    let attempts: Vec<Attempt> = rule.attempts().collect();
    let failures: Vec<Attempt> = attempts.iter().copied().filter(|attempt| !attempt.wins).collect();
    let score = failures.first().map_or(u64::MAX, |failure| failure.n);
    let own = rule.to_string();
    let mut others = ranked(&request.kept)?.into_iter().filter(|other| other.rule != own);
    Ok(RuleTest {
        rule: own.clone(),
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
        is_best: others.all(|other| other.score.is_some_and(|other| other < score)),
    })
}

fn headline(failure: Option<&Attempt>) -> String {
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

    fn request(rule: &str, kept: &[&str]) -> RuleRequest {
        RuleRequest { rule: Some(rule.into()), kept: kept.iter().map(|&k| k.into()).collect() }
    }

    #[test]
    fn a_test_says_how_far_a_rule_gets_and_which_lines_are_used() {
        let request = request("else:n,prime:n", &["prime-power:smallest-prime,else:n"]);
        let tested = test(request, &Solver::new(), &Budget::new()).unwrap();
        assert_eq!(tested.headline, "The rule works from 2 to 3, and first fails at 4.");
        assert!(tested.overall.ends_with("It next fails at 8, 9, 16, 25 and 27."));
        assert!(tested.lines[0].ends_with("First fails at 4."));
        assert!(tested.lines[1].starts_with("When N is a prime, take N. Never used"));
        assert!(!tested.is_best);
    }

    #[test]
    fn kept_rules_are_ranked_and_a_broken_link_is_explained() {
        let kept = ["else:n", "from a later version", "prime-power:smallest-prime,else:n"];
        let built = builder(request("else:nine", &kept)).unwrap();
        assert_eq!(
            built.ranked.iter().map(|rule| rule.score).collect::<Vec<_>>(),
            [Some(36), Some(4)]
        );
        assert_eq!(built.rule, "else:n");
        assert!(built.problem.unwrap().contains("\"else:nine\" is not a line"));
    }
}
