mod calls;

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;

use super::{Language, Piece, grouped, lengthened, look_up, says};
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
        called.contains(&format!("{key:?}")) || quoted()
    };
    let unused = keys(Language::english()).into_iter().filter(|key| !is_used(key));
    assert_none(unused.map(|key| format!("{key} is unused")));
}

#[test]
fn a_tag_finds_its_language_whatever_its_region_or_case() {
    for tag in ["es", "ES", "es-MX", "es_419", " es ", "es-Latn-MX-u-nu-latn", "es_MX.UTF-8"] {
        assert_eq!(Language::find(tag), Some(spanish()), "{tag}");
    }
    assert_eq!(Language::find("est"), None);
    assert_eq!(Language::find(""), None);
}

#[test]
fn a_tag_finds_the_longest_code_that_it_starts_with() {
    let codes = ["zh", "zh-Hant", "pt-BR"];
    let find = |tag| look_up(tag, |tag| codes.into_iter().find(|code| *code == tag));
    assert_eq!(find("zh-Hant-TW"), Some("zh-Hant"));
    assert_eq!(find("zh-Hans-US"), Some("zh"));
    assert_eq!(find("pt-BR-x-private"), Some("pt-BR"));
    assert_eq!(find("pt-PT"), None);
}

#[test]
fn spanish_leaves_four_digits_ungrouped() {
    let counts = || [999, 1344, 9999, 10_000, 1_000_000, 1_234_567_890].map(grouped).join("; ");
    assert_eq!(counts(), "999; 1,344; 9,999; 10,000; 1,000,000; 1,234,567,890");
    let in_spanish = spanish().speak(counts).replace('\u{a0}', "_");
    assert_eq!(in_spanish, "999; 1344; 9999; 10_000; 1_000_000; 1_234_567_890");
}

#[test]
fn a_test_can_ask_which_message_a_text_has() {
    let text = say!("typed-negative", text = "-4", either_sign = true);
    assert!(says(&text, "typed-negative") && !says(&text, "typed-not-whole"));
    assert!(!spanish().speak(|| says(&text, "typed-negative")));
}

/// `docs/languages.md` warns translators of these. When this fails, the warning can go.
#[test]
fn the_plural_rules_are_still_wrong_for_lithuanian_and_romanian() {
    use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
    for (code, count) in [("lt", 22), ("ro", 102)] {
        let source = "m = { $n ->\n [few] few\n *[other] other\n}\n".to_owned();
        let mut bundle = FluentBundle::new(vec![code.parse().unwrap()]);
        bundle.add_resource(FluentResource::try_new(source).unwrap()).unwrap();
        let pattern = bundle.get_message("m").unwrap().value().unwrap();
        let plural = |n: i32| {
            let arguments = FluentArgs::from_iter([("n", n)]);
            bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
        };
        assert_eq!([plural(2), plural(count)], ["few", "other"], "{code}");
    }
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
