//! Saved data in words, for My progress.

use serde::Serialize;

use super::{Finding, Mark, Saved, Work};
use crate::lessons::puzzles::Grade;
use crate::lessons::rules::OpeningRule;
use crate::lessons::strategies;
use crate::{say, words};

/// Characters in the name of a board, so that a long one does not crowd out the rest.
const BOARD_LENGTH: usize = 24;

/// One activity, such as Puzzles.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ProgressSection"))]
pub struct Section {
    pub title: String,
    pub groups: Vec<Group>,
}

/// What stands alike in an activity, such as the puzzles that were solved at the first try.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ProgressGroup"))]
pub struct Group {
    pub title: String,
    pub mark: Option<Mark>,
    pub entries: Vec<Entry>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ProgressEntry"))]
pub struct Entry {
    pub label: String,
    /// The keys of the link that opens it.
    pub keys: Vec<(String, String)>,
    /// For a piece of work, the link by which to remove it.
    pub piece: Option<String>,
}

fn entry(label: String, keys: &[(&str, &str)]) -> Entry {
    let keys = keys.iter().map(|&(key, value)| (key.into(), value.into())).collect();
    Entry { label, keys, piece: None }
}

/// Only what has something in it.
pub fn sections(saved: &Saved) -> Vec<Section> {
    let stages = strategies::stages();
    let stage = |id: &str| stages.iter().find(|stage| stage.id == id).map(|stage| &stage.title);
    let number =
        |page: &'static str| move |n: &str| Some(entry(board(n), &[("page", page), ("n", n)]));
    let game = |n: &str| Some(entry(board(n), &[("n", n)]));
    let nim = |heaps: &str| Some(entry(board(heaps), &[("page", "nim"), ("numbers", heaps)]));
    let challenge = |name: &str| {
        let (id, n) = name.split_once('/')?;
        let label = format!("{} ({})", stage(id)?, board(n));
        Some(entry(label, &[("page", "strategies"), ("stage", id), ("n", n)]))
    };
    let idea = |id: &str| Some(entry(stage(id)?.clone(), &[("page", "strategies"), ("stage", id)]));

    let mut games = by_mark(saved, "game", game);
    games.push(finished(saved, "friend", say!("progress-with-a-friend"), game));
    games.push(finished(saved, "same", say!("same-title"), number("same")));
    let mut steps = by_mark(saved, "strategy", challenge);
    steps.push(finished(saved, "strategy", say!("progress-ideas-read"), idea));
    let all = [
        (say!("progress-games"), games),
        (say!("progress-lists"), by_mark(saved, "listed", number("class-list"))),
        (say!("puzzles-title"), by_mark(saved, "puzzle", |id| Some(puzzle(id)))),
        (say!("strategies-title"), steps),
        (say!("nim-title"), by_mark(saved, "nim", nim)),
        (say!("conjectures-title"), guesses(saved)),
        (say!("progress-made"), pieces(saved)),
    ];
    let section = |(title, mut groups): (String, Vec<Group>)| {
        groups.retain(|group| !group.entries.is_empty());
        (!groups.is_empty()).then_some(Section { title, groups })
    };
    all.into_iter().filter_map(section).collect()
}

/// The tasks of one kind whose mark passes `test`: `72` for `puzzle/72`, and 9 before 10.
fn tasks<'a>(saved: &'a Saved, kind: &str, test: impl Fn(Mark) -> bool) -> Vec<&'a str> {
    let marked = saved.marks().iter().filter(|&(_, &mark)| test(mark));
    let mut names: Vec<&str> =
        marked.filter_map(|(task, _)| task.strip_prefix(kind)?.strip_prefix('/')).collect();
    names.sort_by_key(|name| {
        let (family, last) = name.rsplit_once('/').unwrap_or(("", *name));
        (grade(family), family, last.len(), last)
    });
    names
}

fn by_mark(saved: &Saved, kind: &str, describe: impl Fn(&str) -> Option<Entry>) -> Vec<Group> {
    let group = |(mark, title)| {
        // A student who has had a hint and is not yet done has simply tried.
        let fits = |other: Mark| other == mark || (mark, other) == (Mark::Tried, Mark::Hinted);
        let entries = tasks(saved, kind, fits).into_iter().filter_map(&describe).collect();
        Group { title, mark: Some(mark), entries }
    };
    let titles = [
        (Mark::FirstTry, say!("progress-first-try")),
        (Mark::Done, say!("progress-done")),
        (Mark::WithHelp, say!("progress-with-help")),
        (Mark::Tried, say!("progress-tried")),
    ];
    titles.map(group).into()
}

/// For tasks that cannot go wrong.
fn finished(
    saved: &Saved,
    kind: &str,
    title: String,
    describe: impl Fn(&str) -> Option<Entry>,
) -> Group {
    let names = tasks(saved, kind, Mark::is_finished);
    Group { title, mark: None, entries: names.into_iter().filter_map(describe).collect() }
}

/// A board is saved in its link's form, so it need not be parsed to be named.
fn board(form: &str) -> String {
    words::clipped(&form.replace("..", "–").replace(", ", ",").replace(',', ", "), BOARD_LENGTH)
}

fn grade(key: &str) -> Option<Grade> {
    Grade::ALL.into_iter().find(|grade| grade.key() == key)
}

fn puzzle(id: &str) -> Entry {
    let graded = id.split_once('/').and_then(|(key, seed)| Some((grade(key)?, board(seed))));
    let label =
        graded.map_or_else(|| board(id), |(grade, seed)| format!("{} {seed}", grade.name()));
    entry(label, &[("page", "puzzles"), ("puzzle", id)])
}

fn guesses(saved: &Saved) -> Vec<Group> {
    let claims = saved.conjectures.rows();
    let group = |title, findings: &[Option<Finding>]| {
        let found =
            claims.iter().filter(|claim| findings.contains(&saved.conjectures.finding(claim)));
        let entries = found.map(|(n, take)| {
            let label = say!("progress-claim", take = take.to_string(), n = n.to_string());
            entry(label, &[("page", "conjectures")])
        });
        Group { title, mark: None, entries: entries.collect() }
    };
    let rule = |rule: &String| {
        entry(rule_in_words(rule), &[("page", "conjectures"), ("show", "rule"), ("test", rule)])
    };
    let rules = saved.rules.rows().iter().map(rule).collect();
    vec![
        group(say!("progress-claims-right"), &[Some(Finding::Wins)]),
        group(say!("progress-claims-wrong"), &[Some(Finding::Loses)]),
        group(say!("progress-claims-open"), &[None, Some(Finding::TooBig)]),
        Group { title: say!("progress-rules"), mark: None, entries: rules },
    ]
}

/// A rule by its first line, since the whole of it can fill a page.
fn rule_in_words(text: &str) -> String {
    let sentences = text.parse::<OpeningRule>().map(|rule| rule.sentences()).unwrap_or_default();
    match &sentences[..] {
        [] => words::clipped(text, BOARD_LENGTH),
        [only] => only.clone(),
        [first, ..] => say!("progress-rule-lines", first, count = sentences.len()),
    }
}

fn pieces(saved: &Saved) -> Vec<Group> {
    let all = saved.work();
    let group = |page: &str, title| {
        let entries = all.iter().filter(|work| work.page == page).map(|work| Entry {
            label: piece_label(work),
            keys: work.keys.clone().into_iter().collect(),
            piece: Some(work.link.clone()),
        });
        Group { title, mark: None, entries: entries.collect() }
    };
    vec![
        group("build", say!("progress-boards")),
        group("backwards", say!("backwards-title")),
        group("conjectures", say!("progress-drafts")),
    ]
}

fn piece_label(work: &Work) -> String {
    let value = |key: &str| work.keys.get(key).map(String::as_str);
    let name = board(value("n").or(value("numbers")).unwrap_or("…"));
    match work.page.as_str() {
        "backwards" => {
            let count = value("labelled").map_or(0, |list| list.split(',').count());
            say!("progress-labels", name, count)
        }
        "conjectures" => rule_in_words(value("draft").or(value("test")).unwrap_or("…")),
        _ => name,
    }
}
