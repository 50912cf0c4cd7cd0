//! Messages as the page gets them: parsed, so that it only has to fill in the arguments.

use std::collections::BTreeMap;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde::Serialize;

use super::catalogue::Catalogue;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Piece {
    Text(String),
    Choice { argument: String, variants: Vec<(String, Vec<Piece>)>, otherwise: usize },
    Blank { argument: String },
}

struct Reader<'a> {
    catalogue: &'a Catalogue,
    patterns: BTreeMap<&'a str, &'a Pattern<&'a str>>,
}

/// # Panics
///
/// On terms, functions and attributes, which the page cannot fill in. The tests read every file.
pub fn of(catalogue: &Catalogue) -> BTreeMap<&str, Vec<Piece>> {
    let patterns = catalogue.resource().entries().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value.as_ref()?)),
        _ => None,
    });
    let reader = Reader { catalogue, patterns: patterns.collect() };
    reader.patterns.iter().map(|(&key, pattern)| (key, reader.pattern(pattern))).collect()
}

/// What is left of `text` after the first place where it has the words of `pieces`, in order.
pub fn after<'a>(text: &'a str, pieces: &[Piece]) -> Option<&'a str> {
    pieces.iter().try_fold(text, |text, piece| match piece {
        Piece::Text(words) => Some(text.split_once(words.as_str())?.1),
        Piece::Blank { .. } => Some(text),
        Piece::Choice { variants, .. } => variants
            .iter()
            .filter_map(|(_, inner)| after(text, inner))
            .max_by_key(|rest| rest.len()),
    })
}

impl Reader<'_> {
    fn pattern(&self, pattern: &Pattern<&str>) -> Vec<Piece> {
        let pieces = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } => {
                vec![Piece::Text((self.catalogue.transform)(value).into())]
            }
            PatternElement::Placeable { expression } => self.expression(expression),
        };
        pattern.elements.iter().flat_map(pieces).collect()
    }

    fn expression(&self, expression: &Expression<&str>) -> Vec<Piece> {
        use InlineExpression::{MessageReference, StringLiteral, VariableReference};
        match expression {
            Expression::Inline(StringLiteral { value }) => {
                vec![Piece::Text(unescape_unicode_to_string(value).into())]
            }
            Expression::Inline(VariableReference { id }) => {
                vec![Piece::Blank { argument: id.name.into() }]
            }
            Expression::Inline(MessageReference { id, attribute: None }) => {
                let quoted = self.patterns.get(id.name);
                self.pattern(quoted.unwrap_or_else(|| panic!("no message is called {}", id.name)))
            }
            Expression::Select { selector: VariableReference { id }, variants } => {
                vec![Piece::Choice {
                    argument: id.name.into(),
                    variants: variants.iter().map(|variant| self.variant(variant)).collect(),
                    otherwise: variants.iter().position(|variant| variant.default).unwrap_or(0),
                }]
            }
            _ => panic!("a message of {} has a term or a function", self.catalogue.code),
        }
    }

    fn variant(&self, variant: &Variant<&str>) -> (String, Vec<Piece>) {
        let (VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name }) =
            variant.key;
        (name.into(), self.pattern(&variant.value))
    }
}
