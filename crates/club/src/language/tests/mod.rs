mod calls;

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;

use super::{Language, Piece, lengthened};
use crate::{say, words};

fn spanish() -> Language {
    Language::find("es").unwrap()
}

fn keys(language: Language) -> Vec<&'static str> {
    let key = |entry: &Entry<&'static str>| match entry {
        Entry::Message(message) => Some(message.id.name),
        _ => None,
    };
    language.catalogue().resource().entries().filter_map(key).collect()
}

/// The arguments that are written out and, if `choosing`, those that only choose a variant.
fn arguments(pieces: &[Piece], choosing: bool) -> BTreeSet<String> {
    let of = |piece: &Piece| match piece {
        Piece::Text(_) => Vec::new(),
        Piece::Blank { argument } => vec![argument.clone()],
        Piece::Choice { argument, variants, .. } => {
            let inner = variants.iter().flat_map(|(_, pieces)| arguments(pieces, choosing));
            inner.chain(choosing.then(|| argument.clone())).collect()
        }
    };
    pieces.iter().flat_map(of).collect()
}

fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults: Vec<String> = faults.into_iter().collect();
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

#[test]
fn every_language_has_each_english_key_once() {
    let english = keys(Language::english());
    assert_none(Language::offered().flat_map(|language| {
        let mut counts: BTreeMap<&str, usize> = english.iter().map(|&key| (key, 0)).collect();
        for key in keys(language) {
            *counts.get_mut(key).unwrap_or_else(|| panic!("{key} is only in {language:?}")) += 1;
        }
        let wrong = counts.into_iter().filter(|&(_, count)| count != 1);
        wrong.map(move |(key, count)| format!("{language:?} has {key} {count} times"))
    }));
}

#[test]
fn a_translation_writes_out_what_english_does() {
    let english = Language::english().messages();
    for language in Language::offered() {
        assert_none(language.messages().iter().filter_map(|(key, pieces)| {
            let (needed, used) = (arguments(english.get(key)?, false), arguments(pieces, true));
            (!needed.is_subset(&used)).then(|| format!("{key} in {language:?} needs {needed:?}"))
        }));
    }
}

/// Each variant that is chosen by a word of the code's, with its argument.
fn named_variants(pieces: &[Piece]) -> BTreeSet<(&str, &str)> {
    let mut all = BTreeSet::new();
    for piece in pieces {
        let Piece::Choice { argument, variants, .. } = piece else { continue };
        for (name, inner) in variants {
            all.insert((argument.as_str(), name.as_str()));
            all.extend(named_variants(inner));
        }
    }
    let general = ["yes", "no", "zero", "one", "two", "few", "many", "other"];
    all.retain(|(_, name)| !general.contains(name) && name.parse::<u64>().is_err());
    all
}

#[test]
fn a_translation_does_not_translate_the_name_of_a_variant() {
    let english = Language::english().messages();
    let known: BTreeSet<_> = english.values().flat_map(|pieces| named_variants(pieces)).collect();
    for language in Language::offered() {
        assert_none(language.messages().iter().filter_map(|(key, pieces)| {
            let (argument, name) =
                named_variants(pieces).into_iter().find(|it| !known.contains(it))?;
            Some(format!("{key} in {language:?}: ${argument} is never [{name}]"))
        }));
    }
}

#[test]
fn every_call_names_a_key_and_gives_exactly_its_arguments() {
    let mut needs: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (key, pieces) in Language::offered().flat_map(Language::messages) {
        needs.entry(format!("{key:?}")).or_default().extend(arguments(&pieces, true));
    }
    assert_none(calls::all().into_iter().filter_map(|calls::Call { file, key, arguments }| {
        let fault = match needs.get(&key) {
            None => "is no key".to_owned(),
            Some(needed) if *needed != arguments => format!("takes {needed:?}, not {arguments:?}"),
            Some(_) => return None,
        };
        Some(format!("{}: {key} {fault}", file.display()))
    }));
}

#[test]
fn every_key_is_used() {
    let called: BTreeSet<String> = calls::all().into_iter().map(|call| call.key).collect();
    let source = Language::english().catalogue().resource().source();
    let is_used = |key: &&str| {
        let quoted = || source.contains(&format!("{{ {key} }}"));
        called.contains(&format!("{key:?}")) || *key == "thousands-mark" || quoted()
    };
    let unused = keys(Language::english()).into_iter().filter(|key| !is_used(key));
    assert_none(unused.map(|key| format!("{key} is unused")));
}

#[test]
fn a_tag_finds_its_language_whatever_its_region_or_case() {
    for tag in ["es", "ES", "es-MX", "es_419", " es "] {
        assert_eq!(Language::find(tag), Some(spanish()), "{tag}");
    }
    assert_eq!(Language::find("est"), None);
    assert_eq!(Language::find(""), None);
}

#[test]
fn a_language_lasts_only_for_its_own_work_on_its_own_thread() {
    let both = || words::and([2, 3]);
    spanish().speak(|| {
        assert_eq!(both(), "2 y 3");
        assert_eq!(std::thread::spawn(both).join().unwrap(), "2 and 3");
    });
    assert!(std::panic::catch_unwind(|| spanish().speak(|| panic!("a fault"))).is_err());
    assert_eq!(both(), "2 and 3");
}

#[test]
fn lists_and_counts_follow_the_language() {
    let said = || [[7, 8], [9, 11], [2, 110], [3, 84]].map(words::or);
    assert_eq!(spanish().speak(said), ["7 u 8", "9 u 11", "2 o 110", "3 u 84"]);
    let more = || say!("list-more", count = 184_320_u32);
    assert_eq!(more(), "184,320 more");
    assert_eq!(spanish().speak(more), "184\u{a0}320 más");
}

#[test]
fn the_made_up_language_is_longer_by_two_fifths_and_is_not_offered() {
    assert_eq!(lengthened::text("Take it up"), "Táákéé íít úúp");
    assert!(Language::offered().all(|language| language.code() != lengthened::CODE));
    let long = Language::find(lengthened::CODE).unwrap();
    assert_eq!(long.speak(|| words::and(["2", "3"])), "2 ááánd 3");
}
