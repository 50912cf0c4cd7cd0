//! The language of a request, and the catalogue that the page fills in.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::language::{Language, Piece};
use crate::{Result, link, say};

/// The public routes always answer in English.
pub(super) fn of_request(route: &str, body: &str) -> Language {
    #[derive(Deserialize)]
    struct Spoken {
        lang: Language,
    }
    let spoken = route.starts_with("/api/page/").then(|| serde_json::from_str(body).ok());
    spoken.flatten().map_or_else(Language::english, |Spoken { lang }| lang)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct CatalogueRequest {
    link: String,
    /// The languages to try if the link names none, the best first.
    wanted: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Catalogue {
    lang: Language,
    /// The language that the link names.
    linked: Option<Language>,
    offered: Vec<OfferedLanguage>,
    messages: BTreeMap<&'static str, Vec<Piece>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OfferedLanguage {
    lang: Language,
    /// In its own words.
    name: String,
}

pub(super) fn catalogue(request: CatalogueRequest) -> Result<Catalogue> {
    let linked = link::read(&request.link).link.lang;
    let wanted = || request.wanted.iter().find_map(|tag| Language::find(tag));
    let lang = linked.or_else(wanted).unwrap_or_else(Language::english);
    let named =
        |lang: Language| OfferedLanguage { lang, name: lang.speak(|| say!("language-name")) };
    let offered = Language::offered().map(named).collect();
    Ok(Catalogue { lang, linked, offered, messages: lang.messages() })
}
